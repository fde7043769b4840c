"""Reads what the prose of a log tells: its sentences, whether they assert, and the ties and deaths in them."""
