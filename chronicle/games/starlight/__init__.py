"""Told by Starlight: constellations drawn by the turn of a card, and the tales told of them."""
