"""Works out an expression for one row."""

from collections import ChainMap
from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import date, timedelta

from chronicle.log.problems import quoted
from chronicle.queries.functions import OPERATORS, PLAIN_FUNCTIONS, check_length, over_lists
from chronicle.queries.notes import Notes
from chronicle.queries.syntax import Call, Constant, Expression, Lambda, Name, QueryError
from chronicle.queries.times import part_of, read_date
from chronicle.queries.values import NoteLink, Value, as_string, leaves, type_name

MOST_STEPS = 1_000_000

Row = Mapping[str, Value]

_WORDS = {"true": True, "false": False, "null": None}
_WRONG_VALUES = (TypeError, ValueError, AttributeError, LookupError, ArithmeticError)


class Evaluator:
    """Works out the expressions of one query, which stands in the note at `path`."""

    def __init__(self, notes: Notes, path: str) -> None:
        self.notes, self.path = notes, path
        self._steps = 0
        self._worked: set[int] = set()  # the calls that have given a value, by their `id`
        self._failed: dict[int, str] = {}  # and those that could not, with what they were given
        self._functions: dict[str, Callable[..., Value]] = {
            **OPERATORS,
            **PLAIN_FUNCTIONS,
            ".": self._member,
            "link": over_lists(self._link, 2),
            "date": over_lists(self._date),
        }

    def value(self, expression: Expression, row: Row) -> Value:
        self._steps += 1
        if self._steps > MOST_STEPS:
            raise QueryError(f"it takes over {MOST_STEPS:,} steps")
        match expression:
            case Call(_, arguments):
                return self._call(expression, [self.value(argument, row) for argument in arguments])
            case Name("this"):
                return self.notes.by_path[self.path]
            case Name("row"):
                return row
            case Name(name):
                return _WORDS[name.lower()] if name.lower() in _WORDS else row.get(name)
            case Constant(typed, "link"):
                return self.notes.link(typed, self.path)
            case Constant(typed, sort):
                return float(typed) if sort == "number" else typed
            case Lambda(parameters, body):
                return lambda *values: self.value(body, with_fields(row, dict(zip(parameters, values, strict=False))))

    def check(self) -> None:
        """Refuses a query with a call that never worked. One note with an odd value only gets an empty cell."""
        for call, message in self._failed.items():
            if call not in self._worked:
                raise QueryError(message)

    def _call(self, call: Call, arguments: list[Value]) -> Value:
        try:
            found = self._functions[call.function](*arguments)
        except _WRONG_VALUES:
            if all(argument is not None for argument in leaves(arguments)):
                given = " and ".join(type_name(argument) for argument in arguments)
                self._failed[id(call)] = f"{quoted(call.function)} does not work on this {given}"
            return None
        self._worked.add(id(call))
        if isinstance(found, list):
            self._steps += len(found)
            check_length(len(found))
        return found

    def _member(self, owner: Value, index: Value) -> Value:
        """A name indexes each item of a list, and the note that a link leads to."""
        if isinstance(owner, NoteLink):
            owner = self.notes.at(owner)
        if isinstance(owner, Mapping):
            return owner.get(index)
        if isinstance(owner, list) and isinstance(index, str):
            return [self._member(item, index) for item in owner]
        if isinstance(owner, list | str):
            return owner[int(index)] if isinstance(index, float | int) and 0 <= index < len(owner) else None
        return part_of(owner, index) if isinstance(owner, date | timedelta) else None

    def _link(self, target: Value, words: Value = None) -> NoteLink:
        link = target if isinstance(target, NoteLink) else self.notes.link(target, self.path)
        return link if words is None else replace(link, words=as_string(words))

    def _date(self, value: Value) -> date | None:
        if isinstance(value, date):
            return value
        if not isinstance(value, str | NoteLink):
            return None
        if isinstance(value, NoteLink):
            found: date | None = read_date(value.target) or self._member(self._member(value, "file"), "day")
            return found
        return read_date(value) or _from_today(value, self.notes.today)


def with_fields(row: Row, fields: dict[str, Value]) -> Row:
    """A row with some fields added or replaced."""
    return ChainMap(fields, row)  # type: ignore[arg-type]  # nothing is ever written to it


def _from_today(word: str, today: date | None) -> date | None:
    """Reads `today`, `yesterday`, `som` for the start of the month, and their like."""
    if today is None:
        return None
    day, monday, first = timedelta(days=1), today - timedelta(days=today.weekday()), today.replace(day=1)
    days = {
        "today": today,
        "now": today,
        "tomorrow": today + day,
        "yesterday": today - day,
        "sow": monday,
        "eow": monday + 6 * day,
        "som": first,
        "eom": (first + 31 * day).replace(day=1) - day,
        "soy": date(today.year, 1, 1),
        "eoy": date(today.year, 12, 31),
    }
    return days.get(word)
