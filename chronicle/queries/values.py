"""The values that a query works with: how they are read from a note, and how they compare."""

import re
from collections.abc import Hashable, Iterator, Mapping
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from typing import Any

from chronicle.log.spelling import key, natural, unaccented
from chronicle.log.text import Ref, Text
from chronicle.messages import long_date
from chronicle.queries.times import duration_in_words, moment, read_date, read_duration

# None, a bool, a number, a str, a date, a timedelta, a NoteLink, or a list or mapping of these.
Value = Any

_NUMBER = re.compile(r"-?(?!0\d)\d{1,15}(\.\d{1,15})?")
_THOUSANDS = re.compile(r"\d{1,3}(?:,\d{3})+")
_ITEM = re.compile(r'\s*("[^"]*"|[^,"]+?)\s*(?:,|$)')


@dataclass(frozen=True)
class NoteLink:
    """A link as a value. `ref` is where it leads, if anywhere. `words` are shown in place of the target's title."""

    target: str
    ref: Ref | None
    words: str = ""
    embed: bool = False
    fragment: str = ""

    @property
    def note(self) -> tuple[str, str]:
        """A key that is equal for links to one note, however they were typed."""
        return (self.ref.sort, self.ref.target) if self.ref else ("", key(self.target))

    @property
    def is_on_the_web(self) -> bool:
        return self.ref is not None and self.ref.sort == "web"


class Formatted(str):
    """Words from a note's text, which keep their emphasis and links when they are shown."""

    text: Text

    def __new__(cls, text: Text) -> "Formatted":
        made = super().__new__(cls, text.plain)
        made.text = text
        return made


def read_scalar(typed: str, *, is_text: bool = False) -> Value:
    """Reads a field that is no link as a truth, a number, a date or a duration, or else as text.

    A property that YAML takes for text, since it has quotes round it, is no truth or number. Nor is `007`.
    """
    if not is_text and typed.lower() in ("true", "false"):
        return typed.lower() == "true"
    if not is_text and _NUMBER.fullmatch(typed):
        return float(typed)
    return read_date(typed) or read_duration(typed) or typed or None


def read_inline(typed: str) -> Value:
    """Reads a field in a line. With commas it is a list, unless an item is text with no quotes round it."""
    items = _ITEM.findall(typed) if not _ITEM.sub("", typed) else []
    values = [item[1:-1] if item.startswith('"') else read_scalar(item) for item in items]
    whole = read_scalar(typed)
    has_bare_text = any(value == item for value, item in zip(values, items, strict=True))
    if not items or has_bare_text or not isinstance(whole, str) or _THOUSANDS.fullmatch(typed):
        return whole
    return values if len(values) > 1 else values[0]


def type_name(value: Value) -> str:
    for sort, name in _TYPE_NAMES:
        if isinstance(value, sort):
            return name
    return "null" if value is None else "object"


_TYPE_NAMES: tuple[tuple[type | tuple[type, ...], str], ...] = (
    (str, "string"),
    (NoteLink, "link"),
    (bool, "boolean"),
    ((int, float), "number"),
    (list, "array"),
    (date, "date"),
    (timedelta, "duration"),
)


def identity(value: Value) -> Hashable:
    """Gives a key that is equal for values that are equal to Dataview."""
    if isinstance(value, NoteLink):
        return value.note, key(value.ref.fragment) if value.ref else ""
    if isinstance(value, list):
        return "array", tuple(identity(item) for item in value)
    if isinstance(value, dict):
        return "object", frozenset((name, identity(item)) for name, item in value.items())
    if isinstance(value, Mapping):
        return "object", id(value)
    return isinstance(value, bool), value


def order(value: Value) -> tuple[Any, ...]:
    """A sort key. Nothing comes first, values of unlike types go by the type's name, and 2 comes before 10."""
    name = type_name(value)
    if name == "null":
        return ()
    if name == "string":
        return name, natural(unaccented(value))
    if name == "link":
        return name, natural(unaccented(value.ref.target if value.ref else value.target))
    if name == "array":
        return name, [order(item) for item in value]
    if name == "date":
        return name, moment(value)
    return (name,) if name == "object" else (name, value)


def leaves(value: Value) -> Iterator[Value]:
    """The value itself, or all that is in a list and in the lists inside it."""
    if isinstance(value, list):
        for item in value:
            yield from leaves(item)
    else:
        yield value


def as_string(value: Value) -> str:
    """Writes a value as Markdown, which is what `+` and `join` put together."""
    if isinstance(value, NoteLink):
        words = f"|{value.words}" if value.words else ""
        return f"{'!' if value.embed else ''}[[{value.target}{words}]]"
    if isinstance(value, list):
        return ", ".join(as_string(item) for item in value)
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int | float):
        return f"{value:.15g}"
    if isinstance(value, timedelta):
        return duration_in_words(value)
    if isinstance(value, dict):
        return ", ".join(f"{name}: {as_string(item)}" for name, item in value.items())
    if isinstance(value, date):
        return f"{long_date(value)}, {value:%H:%M}" if isinstance(value, datetime) else long_date(value)
    return value if isinstance(value, str) else "-"
