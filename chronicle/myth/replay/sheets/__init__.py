"""The sheet of any game: facts, and the lines that change them."""
