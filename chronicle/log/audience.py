"""Who a site is for, and so which secrets stay in it."""

from typing import NamedTuple


class Audience(NamedTuple):
    """Who a site is for: everyone, unless it names one player or is the game master."""

    player: str | None = None
    game_master: bool = False


EVERYONE = Audience()
GAME_MASTER = Audience(game_master=True)
