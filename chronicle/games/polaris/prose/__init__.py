"""Reads knights, their sheets and the titles of scenes from a write-up that has no cards."""
