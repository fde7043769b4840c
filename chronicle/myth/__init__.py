"""Documents to a Campaign: order, names, entries, relationships and the replay, with `Game` for a game to plug in."""
