"""Files that are named by a day with no year, or by a day of the fiction, and the order that their names give them."""

import re
from collections.abc import Iterator, Sequence

from chronicle.log.dates import MONTHS
from chronicle.log.problems import Location, Problem
from chronicle.myth.reading.calendar import read_when
from chronicle.myth.reading.logs import Log, When

_FULL_MONTHS = "|".join(name for name in MONTHS if len(name) > 3)
_ORDINAL = r"(?P<day>[0-3]?\d)(?:st|nd|rd|th|er|\.)?"
_DAY_OF_THE_YEAR = (
    re.compile(rf"(?i)(?<![\w.]){_ORDINAL}(?:[ _-]of|[ _-]de)?[ _-](?P<month>{_FULL_MONTHS}|may)(?![^\W_])"),
    re.compile(rf"(?i)(?<![^\W_])(?P<month>{_FULL_MONTHS})[ _-]{_ORDINAL}(?![^\W_])"),
)
_MONTH = r"[^\W\d_][^\W\d_'’]{2,20}"
_DAY_OF_THE_FICTION = re.compile(
    rf"""(?:\d{{1,2}}(?:st|nd|rd|th|\.)?(?:\ of)?\ {_MONTH},?\ \d{{3,5}}
    | {_MONTH}\ \d{{1,2}}(?:st|nd|rd|th)?,?\ \d{{3,5}}
    | \d{{3,5}}-(?:\d\d?|{_MONTH})-\d\d? | \d{{3,5}}\.\d\d?\.\d\d?
    )(?:\ ?[A-Z]{{2,3}}\b)?(?!\d)""",
    re.VERBOSE,
)


def day_of_the_year(name: str) -> re.Match[str] | None:
    """Finds `14 March` or `March 14th` in a name."""
    return next(filter(None, (pattern.search(name) for pattern in _DAY_OF_THE_YEAR)), None)


def day_of_the_fiction(name: str) -> str:
    """Gives the date that a name such as `12 Mirtul 1492 The ford` starts with, if any."""
    found = _DAY_OF_THE_FICTION.match(name)
    return found[0] if found else ""


def when_of(name: str, months: Sequence[str]) -> When | None:
    typed = day_of_the_fiction(name)
    return read_when(typed, months) if typed else None


def order_of_days(names: Sequence[str], months: Sequence[str]) -> list[int] | None:
    """Gives the indexes of these names in the order of their days, or None unless all have one that can be placed.

    Days with no year start after the longest gap between them, so a winter's games run over New Year.
    """
    whens = [when_of(name, months) for name in names]
    places = [(when.year, when.month or 0, when.day or 0) for when in whens if when and when.year is not None]
    if len(places) == len(names):
        return sorted(range(len(names)), key=places.__getitem__)
    days = [31 * MONTHS[found["month"].lower()] + int(found["day"]) for found in map(day_of_the_year, names) if found]
    if len(days) < len(names):
        return None
    order = sorted(range(len(names)), key=days.__getitem__)
    start = max(range(len(order)), key=lambda at: (days[order[at]] - days[order[at - 1]]) % (31 * 12))
    return [*order[start:], *order[:start]]


def unordered_days(logs: Sequence[Log], months: Sequence[str]) -> Iterator[Problem]:
    """Warns once if sessions are named by days in several months, and the calendar does not give their order."""
    named = ((log, when_of(log.document.stem, months)) for log in logs if log.is_session and not log.header.day)
    unplaced = [(log, when.text) for log, when in named if when and when.year is None]
    words = dict.fromkeys(
        word for _, text in unplaced for word in re.findall(rf"\b{_MONTH}", text) if not word.isupper()
    )
    if len(words) > 1:
        message = (
            "These sessions are named by days whose order Chronicle does not know. "
            f"Name the months in their order in chronicle.yml: calendar: {{months: [{', '.join(words)}]}}"
        )
        yield Problem(Location(unplaced[0][0].path, 1), "order-unknown", message)
