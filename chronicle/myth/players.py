"""The players of a whole campaign, each of whom can be told a secret."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from chronicle.log.problems import Location, Problem
from chronicle.log.secrets.policy import Readers, TitleName, find_player
from chronicle.log.spelling import key

if TYPE_CHECKING:
    from chronicle.myth.campaign import Campaign


def players_of(campaign: Campaign) -> tuple[str, ...]:
    """Everyone in a `Players:` line or named as a character's player, once each, in the order of play."""
    names: dict[str, str] = {}
    for log in campaign.logs.values():
        for player in log.header.table.players:
            names.setdefault(key(player.name), player.name)
    first_names = {name.partition(" ")[0] for name in names}
    for entry in campaign.entries.values():
        if entry.player and key(entry.player) not in first_names:
            names.setdefault(key(entry.player), entry.player)
    return tuple(names.values())


def unknown_players(addressed: Iterable[tuple[Location, Readers]], players: Sequence[str]) -> Iterator[Problem]:
    """The name is not quoted: in `(secret: Harl Lies)` it is the secret itself."""
    known = f"The players are {', '.join(players[:20])}." if players else "No log has a line `Players:`."
    message = (
        f"This secret is for somebody who is not a player, so no player is shown it. {known} "
        "If it is no secret, add `(public)` to its label."
    )
    for at, readers in addressed:
        found = [find_player(reader, players) for reader in readers]
        if None in found and (any(found) or all(map(_looks_like_a_name, readers))):
            yield Problem(at, "player-unknown", message)


def _looks_like_a_name(reader: str) -> bool:
    """Unlike "he is the king" or "DC 15"."""
    words = reader.split()
    is_title_case = len(words) <= 3 and all(word[0].isupper() for word in words)
    is_one_word = re.fullmatch(r"[^\W\d]\w*", reader) is not None
    return (is_title_case or is_one_word) and not isinstance(reader, TitleName)
