"""The star-god game: a party of chosen, the god that they serve, and a game master."""
