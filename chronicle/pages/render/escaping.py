"""Escaping for the places where a site does it hundreds of thousands of times. Few texts need any."""


def needs_escaping(text: str) -> bool:
    return "&" in text or "<" in text or ">" in text or '"' in text or "'" in text
