"""Constellations: reading their stars, drawing and placing their figures, and the real sky. It knows no game."""
