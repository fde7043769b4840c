"""Reads what any game's prose says in passing: ties, deaths, and who someone is."""
