"""The hints that are worth showing first, and the one for a tale that could be in the sky."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain, islice, zip_longest

from chronicle.log.problems import Problem, quoted
from chronicle.myth.answers.cards import set_kind
from chronicle.myth.reading.logs import Card, Log

FEW = 5

_FIRST = ("no-sessions", "other-language", "name-ambiguous", "same-name", "name-too-short")
_OF_THE_SKY = re.compile(
    r"constellation|sternbild|constelación|costellazione"
    r"|\b(?:set|put|placed|hung|lifted)\b[^.]{0,40} (?:among the stars|in(?:to)? the (?:night )?sky)",
    re.IGNORECASE,
)
_NAME = re.compile(r"(?:(?:[^\W\d_a-z][\w'’-]*|of|the)(?: |$)){1,5}")


def best_hints(hints: Iterable[Problem], most: int = FEW) -> list[Problem]:
    """Takes the first of each code, then the second of each, and so on. Each code's own keep their order."""
    by_code: dict[str, list[Problem]] = defaultdict(list, {code: [] for code in _FIRST})
    for hint in hints:
        by_code[hint.code].append(hint)
    return list(islice(filter(None, chain.from_iterable(zip_longest(*by_code.values()))), most))


def tale_hints(log: Log, *, of_stars: bool) -> list[Problem]:
    """Gives a hint for a plain heading that is a name, over a tale of the sky. A game `of_stars` reads those itself."""
    hints = []
    for card in () if of_stars else _named_scenes(log):
        lines = [line.text.quotable for line in log.own_lines(card)]
        name = card.name.plain
        if any(name.split()[-1].lower() in line.lower() for line in lines) and any(map(_OF_THE_SKY.search, lines)):
            heading = f"{'#' * card.level} Constellation: {name}"
            message = f"{quoted(name)} could be a constellation. To put it in the sky, write “{heading}”."
            answer = set_kind(name, "constellation")
            hints.append(Problem(card.at, "maybe-constellation", message, "hint", (name,), name, answer))
    return hints


def _named_scenes(log: Log) -> Iterator[Card]:
    """Finds the scenes under a plain heading that looks like a name, with no card in them."""
    for card in log.cards:
        is_plain = card.kind == "scene" and card.level and log.lines[card.span.start].source.label is None
        if is_plain and _NAME.fullmatch(card.name.plain) and len(card.lines) + 1 == len(card.span):
            yield card
