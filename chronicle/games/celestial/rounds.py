"""Rounds: a night of rolling, and a day of telling."""

import re
from collections.abc import Iterator

from chronicle.log.spelling import key
from chronicle.myth.reading.logs import Card, Line, Log
from chronicle.sky.notation.star_syntax import number

Round = int | str
"""Its number, or else its name as typed."""

_HEADING = re.compile(r"round ?[:#]? ?(\w+)\b")
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
_NUMERALS = ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x")


def with_rounds(log: Log) -> Iterator[tuple[Card, Round | None]]:
    """Gives each card with the round that was last begun above it, or among its own fields."""
    body = log.lines[: len(log.document.lines)]
    begun = [(line.position, found) for line in reversed(body) if (found := round_of(line)) is not None]
    current = next((found for line in log.lines[len(body) :] if (found := round_of(line)) is not None), None)
    for card in log.cards:
        fields = (line.position for line in log.own_lines(card) if line.role == "field" and card.level)
        reached = max(fields, default=card.span.start)
        while begun and begun[-1][0] <= reached:
            current = begun.pop()[1]
        yield card, current


def round_of(line: Line) -> Round | None:
    """Reads the round that a `Round:` line begins, or a heading such as `Round 2`."""
    if line.source.shape == "heading":
        found = _HEADING.match(key(line.text.plain[:60]))
        return _number(found[1]) if found else None
    if line.role != "event" or line.key != "round" or not line.value:
        return None
    words = re.findall(r"\w+", key(line.value.plain[:60]))
    first = next((word for word in words if word not in ("the", "round")), "")
    return counted if (counted := _number(first)) is not None else line.value.plain


def _number(word: str) -> int | None:
    spelled = (names.index(word) + 1 for names in (_ORDINALS, _NUMERALS) if word in names)
    return next(spelled, number(re.sub(r"(?<=[0-9])(?:st|nd|rd|th)$", "", word)))
