"""Escaping for the places where a site does it hundreds of thousands of times. Few texts need any."""

from markupsafe import Markup, escape


def needs_escaping(text: str) -> bool:
    return "&" in text or "<" in text or ">" in text or '"' in text or "'" in text


def escaped(value: object) -> str:
    """Gives the text that markupsafe's `escape` would, without the cost of making Markup of it."""
    if type(value) is Markup or (type(value) is str and not needs_escaping(value)):
        return value
    if type(value) is int or type(value) is float:
        return str(value)
    return escape(value)
