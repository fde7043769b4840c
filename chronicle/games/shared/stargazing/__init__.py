"""Reads Icons and constellations from an ordinary write-up, for the games that tell of the stars."""
