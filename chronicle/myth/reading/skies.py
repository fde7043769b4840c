"""Which sheet of sky each session is drawn on, and which constellations share a name without being the same."""

import re
from collections import defaultdict
from collections.abc import Iterable

from chronicle.log.spelling import key
from chronicle.myth.reading.logs import Card, Log
from chronicle.myth.reading.vocabulary import Term

SKY_TERMS = (Term("Sky"), Term("Sheet", ("Photo",), "picture"))
"""The header's keys, in a game that is played on a sheet of stars."""

OF_ONE_SKY = ("constellation", "icon")
"""The kinds of entry that each sky has its own of."""

_OF_THE_TURN = re.compile(r"\d|[♠-♧🃁-🃞]|\b(?:hearts?|diamonds?|spades?|clubs?|stars?)\b|^[jqka] ?[hdsc]$")


def skies_of(logs: Iterable[Log]) -> dict[str, str]:
    """Gives each session's path the title of its sky: the last `Sky:` in its folder, or else an empty string."""
    titles: dict[str, str] = {}  # as first spelled
    current: dict[str, str] = {}  # by folder
    found = {}
    for log in logs:
        if not log.is_session:
            continue
        if (line := log.header_line("sky")) and (typed := " ".join(line.value.quotable.split())):
            current[log.document.folder] = titles.setdefault(key(typed), typed)
        found[log.path] = current.get(log.document.folder, "")
    return found


def told_apart(logs: Iterable[Log]) -> list[str]:
    """Gives the whole names of constellations that differ only in brackets, such as `The Hound (greater)`."""
    by_name: dict[str, dict[str, str]] = defaultdict(dict)
    for log in logs:
        for card in log.cards:
            if card.level and card.kind == "constellation" and _is_told_apart(log, card):
                by_name[key(card.name.plain)].setdefault(key(card.note.plain), f"{card.name} ({card.note})")
    return [whole for wholes in by_name.values() if len(wholes) > 1 for whole in wholes.values()]


def _is_told_apart(log: Log, card: Card) -> bool:
    """Whether a card's brackets describe the figure, and are no playing card, number of stars or player."""
    tags = [tag.strip() for tag in card.note.plain.split(",") if tag.strip()]
    return bool(tags) and not card.player and not any(_OF_THE_TURN.search(key(tag)) for tag in tags)
