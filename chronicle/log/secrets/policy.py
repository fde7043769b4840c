"""What decides, for one edition, which secrets stay in a file."""

from collections.abc import Sequence
from typing import NamedTuple

from chronicle.log.audience import EVERYONE, Audience
from chronicle.log.spelling import key

Readers = tuple[str, ...]  # the players whom a secret is for, as typed; none if it is the game master's alone


class TitleName(str):
    """The title of a secret callout, which names its reader if a player is so called, and is otherwise a title."""

    __slots__ = ()


class Policy(NamedTuple):
    audience: Audience = EVERYONE
    headings: tuple[str, ...] = ()  # those that a group adds to the usual ones
    players: tuple[str, ...] = ()  # all of the campaign's; needed only for a player's edition

    def shows(self, readers: Readers) -> bool:
        """Whether the audience may read a secret. One that names anybody unknown is shown to no player."""
        if self.audience.game_master:
            return True
        if self.audience.player is None:
            return False
        found = [find_player(reader, self.players) for reader in readers]
        return None not in found and find_player(self.audience.player, self.players) in found


def find_player(typed: str, players: Sequence[str]) -> str | None:
    """The player with this name, or the only one with this first name."""
    wanted = key(typed)
    found = [player for player in players if key(player) == wanted]
    found = found or [player for player in players if key(player).partition(" ")[0] == wanted]
    return found[0] if len(found) == 1 else None
