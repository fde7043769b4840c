"""Celestial Stories: boards of dots, joined by the roll of a die in the night and told of in the day."""
