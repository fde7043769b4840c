"""The web of names: its page, its picture, and the data that its script reads."""

from chronicle.pages.web.page import web_routes

__all__ = ["web_routes"]
