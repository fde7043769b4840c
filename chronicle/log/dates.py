"""The date of an evening, however it is spelled."""

import re
import warnings
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime
from functools import lru_cache
from typing import NamedTuple

from dateutil import parser

from chronicle.log.spelling import unaccented

# In English, German, French, Spanish and Italian.
_MONTH_NAMES = (
    "jan january  januar jänner  janvier janv  enero ene  gennaio gen",
    "feb february  februar  février févr fév  febrero  febbraio",
    "mar march  märz maerz mär mrz  mars  marzo",
    "apr april  avril avr  abril abr  aprile",
    "may  mai  mayo  maggio mag",
    "jun june  juni  juin  junio  giugno giu",
    "jul july  juli  juillet juil  julio  luglio lug",
    "aug august  août  agosto ago",
    "sep sept september  septembre  septiembre setiembre  settembre set",
    "oct october  oktober okt  octobre  octubre  ottobre ott",
    "nov november  novembre  noviembre",
    "dec december  dezember dez  décembre déc  diciembre dic  dicembre",
)
MONTHS = {
    spelling: number
    for number, names in enumerate(_MONTH_NAMES, 1)
    for name in names.split()
    for spelling in (name, unaccented(name))
}

_YEARS_OF_PLAY = range(1970, 2101)  # any other year belongs to the fiction
_MONTH = rf"(?:{'|'.join(sorted(MONTHS, key=len, reverse=True))})\.?"
_DAY = r"\d\d?(?:st|nd|rd|th|er|º|°)?"
_DATE = re.compile(
    rf"""(?<!\d)(?:
      \d{{4}}[-/._ ](?:\d\d?|{_MONTH})[-/._ ]\d\d? | 20\d\d[01]\d[0-3]\d
    | {_DAY}(?:\ of\ |\ de\ |\.\ ?|[-_ ]){_MONTH}(?:\ del?)?,?[-_ ]\d{{4}} | {_DAY}-{_MONTH}-\d\d
    | (?<![a-z]){_MONTH}[-_ ]{_DAY},?[-_ ]\d{{4}}
    | (?P<figures>\d\d?(?P<mark>[-/._])\d\d?(?P=mark)(?:\d{{4}}|\d\d) | \d\d[-/.]\d\d[-/.]\d{{4}}
      | [0-3]?\d\ [0-3]?\d\ (?:20)?[1-3]\d(?!\ \d))
    )(?!\d)""",
    re.VERBOSE | re.IGNORECASE,
)
_WORD = re.compile(r"[^\W\d_]+|°")
_ENGLISH = [names.split()[0] for names in _MONTH_NAMES]
_LAST_MONTH = 12  # a higher number can only be the day
_CLEAR_MAJORITY = 4  # dates in one order for each in the other, so that one slip among many does not count


class FoundDate(NamedTuple):
    readings: tuple[date, ...]  # none for a date of the fiction, and two for 03/04/2026
    rest: str  # the text without the date
    typed: str = ""  # the date without the rest
    day_first: bool | None = None  # what a date in figures proves of its writer, as 30.12.2021 does

    def settled(self, day_first: bool | None) -> tuple[date, ...]:
        """The readings that are left once it is known whether the writer puts the day first."""
        if len(self.readings) < 2 or day_first is None:
            return self.readings
        return tuple(day for day in self.readings if day == _parse(self.typed, day_first))


@lru_cache(maxsize=16384)
def find_date(text: str) -> FoundDate:
    """Finds the first date in the first 200 characters of a text."""
    text = " ".join(text.split())
    match = _DATE.search(text, 0, 200) if re.search(r"\d\d", text) else None
    if match is None:
        return FoundDate((), text)
    orders = (True, False) if match["figures"] else (False,)
    days = {_parse(match[0], day_first) for day_first in orders}
    readings = tuple(sorted(day for day in days if day and day.year in _YEARS_OF_PLAY))
    if not readings:
        return FoundDate((), text, match[0])
    rest = f"{text[: match.start()]} {text[match.end() :]}".strip()
    day_first = None
    if match["figures"] and readings[0].day > _LAST_MONTH:
        day_first = int(re.findall(r"\d+", match[0])[0]) == readings[0].day
    return FoundDate(readings, rest, match[0], day_first)


def is_impossible(found: FoundDate) -> bool:
    """Whether a date has a year of play, and a day that its month has not."""
    years = map(int, re.findall(r"\d{4}", found.typed))
    return not found.readings and any(year in _YEARS_OF_PLAY for year in years)


def is_day_first(dates: Iterable[FoundDate]) -> bool | None:
    """Whether a campaign's dates put the day first. It is None if none of them shows it, or if they disagree."""
    proofs = [found.day_first for found in dates if found.day_first is not None]
    day_first, month_first = proofs.count(True), proofs.count(False)
    if max(day_first, month_first) <= _CLEAR_MAJORITY * min(day_first, month_first):
        return None
    return day_first > month_first


def _parse(typed: str, day_first: bool) -> date | None:
    with suppress(ValueError):
        return date.fromisoformat(typed)
    english = re.sub(r"[-/._]", " ", _WORD.sub(_in_english, typed))
    try:
        with warnings.catch_warnings(action="ignore"):
            return parser.parse(english, default=datetime(1, 1, 1), dayfirst=day_first).date()
    except (ValueError, OverflowError):
        return None


def _in_english(word: re.Match[str]) -> str:
    """Gives a month's English name, and drops any other word, such as `de` or the `th` of 4th."""
    month = MONTHS.get(word[0].lower())
    return f" {_ENGLISH[month - 1]} " if month else " "
