"""The date of an evening, however it is spelled."""

import re
import warnings
from contextlib import suppress
from datetime import date, datetime
from typing import NamedTuple

_YEARS_OF_PLAY = range(1970, 2101)  # any other year belongs to the fiction
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.?"
_DAY = r"\d\d?(?:st|nd|rd|th)?"
_DATE = re.compile(
    rf"""(?<!\d)(?:
      (?P<year_first>\d{{4}}[-/._ ](?:\d\d?|{_MONTH})[-/._ ]\d\d? | 20\d\d[01]\d[0-3]\d)
    | {_DAY}(?:\ of\ |\.\ |[-_ ]){_MONTH},?[-_ ]\d{{4}} | {_DAY}-{_MONTH}-\d\d
    | (?<![a-z]){_MONTH}[-_ ]{_DAY},?[-_ ]\d{{4}}
    | (?P<figures>\d\d?(?P<mark>[-/._])\d\d?(?P=mark)(?:\d{{4}}|\d\d))
    )(?!\d)""",
    re.VERBOSE | re.IGNORECASE,
)


class Found(NamedTuple):
    readings: tuple[date, ...]  # none for a date of the fiction, and two for 03/04/2026
    rest: str  # the text without the date
    typed: str = ""  # the date without the rest


def find_date(text: str) -> Found:
    text = " ".join(text.split())
    match = _DATE.search(text, 0, 200)
    if match is None:
        return Found((), text)
    orders = (True, False) if match["figures"] else (False,)
    days = {_parse(match[0], day_first) for day_first in orders}
    readings = tuple(sorted(day for day in days if day and day.year in _YEARS_OF_PLAY))
    return Found(readings, f"{text[: match.start()]} {text[match.end() :]}".strip() if readings else text, match[0])


def _parse(typed: str, day_first: bool) -> date | None:
    with suppress(ValueError):
        return date.fromisoformat(typed)
    from dateutil import parser  # slow to load

    try:
        with warnings.catch_warnings(action="ignore"):
            return parser.parse(typed.replace("_", "-"), default=datetime(1, 1, 1), dayfirst=day_first).date()
    except (ValueError, OverflowError):
        return None
