"""Dataview's dates and durations: how they are read, added, taken apart and written."""

import re
from datetime import date, datetime, time, timedelta
from typing import Self

from babel.dates import format_date, format_datetime
from babel.units import format_unit
from dateutil.relativedelta import relativedelta

from chronicle.log.problems import quoted
from chronicle.messages import current
from chronicle.queries.syntax import QueryError

_DATE = re.compile(r"(\d{4})-(\d\d)(?:-(\d\d)(?:T(\d\d)(?::(\d\d)(?::(\d\d))?)?[\d:.+Z-]*)?)?")
_SPAN_OF_TIME = re.compile(r"(\d{1,6}(?:\.\d+)?)\s*([a-z]+)[\s,]*")
_DAY = 86_400
_SECONDS = {
    "year": 365 * _DAY,
    "month": 30 * _DAY,
    "week": 7 * _DAY,
    "day": _DAY,
    "hour": 3600,
    "minute": 60,
    "second": 1,
}
_SHORT_UNITS = {
    "yr": "year",
    "mo": "month",
    "wk": "week",
    "w": "week",
    "d": "day",
    "hr": "hour",
    "h": "hour",
    "min": "minute",
    "m": "minute",
    "sec": "second",
    "s": "second",
}
_PRESETS = {"D": "short", "DD": "medium", "DDD": "long", "DDDD": "full"}
_SHARED_TOKENS = re.compile(r"(?:'[^']*'|[yMLdEcHhmsaq\W\d_])*")  # those that mean the same in Luxon and in Babel


class Duration(timedelta):
    """A length of time. Its `months` are 30 days in a comparison, and those of the calendar beside a date."""

    months: int = 0
    rest: timedelta = timedelta()

    @classmethod
    def of(cls, amounts: list[tuple[float, str]]) -> Self:
        made = cls(seconds=sum(amount * _SECONDS[unit] for amount, unit in amounts))
        whole = [(int(amount), unit) for amount, unit in amounts if unit in ("year", "month")]
        made.months = sum(amount * (12 if unit == "year" else 1) for amount, unit in whole)
        made.rest = made - timedelta(seconds=sum(amount * _SECONDS[unit] for amount, unit in whole))
        return made


def read_date(typed: str) -> date | None:
    """Reads an ISO date. It keeps its time of day, and loses its zone."""
    if match := _DATE.fullmatch(typed):
        year, month, day, hour, minute, second = (int(part or 0) for part in match.groups())
        try:
            return _plainest(datetime(year, month, day if match[3] else 1, hour, minute, second))
        except ValueError:
            return None
    return None


def read_duration(typed: str) -> Duration | None:
    """Reads a text that is all lengths of time, such as `2 days, 4 hours`."""
    typed = typed.strip().lower()
    amounts = [(float(amount), _unit(word)) for amount, word in _SPAN_OF_TIME.findall(typed)]
    if not amounts or _SPAN_OF_TIME.sub("", typed) or any(unit not in _SECONDS for _, unit in amounts):
        return None
    return Duration.of(amounts)


def _unit(word: str) -> str:
    single = word if word == "s" else word.removesuffix("s")
    return _SHORT_UNITS.get(single, single) if word != "ms" else word


def moment(day: date) -> datetime:
    return day if isinstance(day, datetime) else datetime.combine(day, time())


def _plainest(when: datetime) -> date:
    """Gives midnight as a bare date, so that equal moments are equal values."""
    return when if when.time() != time() else when.date()


def shifted(day: date, by: timedelta, sign: int) -> date:
    months, rest = (by.months, by.rest) if isinstance(by, Duration) else (0, by)
    return _plainest(moment(day) + relativedelta(months=sign * months) + sign * rest)


def part_of(whole: date | timedelta, name: str) -> float:
    """Gives a date's `year` or `weekday`, or a duration in `hours`."""
    if isinstance(whole, timedelta):
        return whole.total_seconds() / _SECONDS[name.removesuffix("s")]
    when = moment(whole)
    parts = {"weekday": when.isoweekday(), "weekyear": when.isocalendar().week, "week": when.day // 7 + 1}
    if name not in parts and name not in _SECONDS:
        raise KeyError(name)
    return parts[name] if name in parts else getattr(when, name)


def formatted(day: date, pattern: str) -> str:
    if pattern in _PRESETS:
        return format_date(moment(day), _PRESETS[pattern], locale=current().language)
    if not _SHARED_TOKENS.fullmatch(pattern):
        raise QueryError(f"Chronicle cannot write a date as {quoted(pattern)}")
    return format_datetime(moment(day), pattern, locale=current().language)


def duration_in_words(length: timedelta) -> str:
    """Writes every part, from the largest, as in `1 day, 3 hours`."""
    left = round(abs(length.total_seconds()))
    parts: list[str] = []
    for unit, size in _SECONDS.items():
        count, left = divmod(left, size)
        if count or (unit == "second" and not parts):
            parts.append(format_unit(count, f"duration-{unit}", locale=current().language))
    return ("-" if length < timedelta() else "") + ", ".join(parts)
