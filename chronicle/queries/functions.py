"""Dataview's functions and operators. One that is given values of the wrong type raises, and so gives nothing."""

import math
import operator
import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import date, datetime, time, timedelta

from chronicle.log.text import Ref
from chronicle.messages import current
from chronicle.queries.syntax import QueryError
from chronicle.queries.values import NoteLink, Value, as_string, identity, leaves, order, read_duration, type_name

MOST_CHARACTERS = 100_000  # of a text that a query puts together

Function = Callable[..., Value]


def check_length(length: float) -> None:
    if length > MOST_CHARACTERS:
        raise QueryError(f"it makes a text or a list that is over {MOST_CHARACTERS:,} long")


def over_lists(function: Function, places: int = 1) -> Function:
    """Given lists as its first arguments, the function is applied to each item, and gives a list."""

    def apply(*arguments: Value) -> Value:
        lengths = [len(each) for each in arguments[:places] if isinstance(each, list)]
        if not lengths:
            return function(*arguments)
        found = []
        for index in range(min(lengths)):
            items = [each[index] if isinstance(each, list) else each for each in arguments[:places]]
            found.append(function(*items, *arguments[places:]))
        return found

    return apply


def _contains(container: Value, wanted: Value, fold: Callable[[str], str] = str) -> bool:
    if isinstance(container, list):
        return any(_contains(item, wanted, fold) for item in container)
    if isinstance(container, str) and isinstance(wanted, str):
        return fold(wanted) in fold(container)
    if isinstance(container, Mapping):
        return isinstance(wanted, str) and container.get(wanted) is not None
    return identity(container) == identity(wanted)


def _contains_exactly(container: Value, wanted: Value) -> bool:
    if isinstance(container, list):
        return identity(wanted) in map(identity, container)
    return _contains(container, wanted)


def _add(left: Value, right: Value) -> Value:
    if isinstance(left, str) or isinstance(right, str):
        left, right = as_string(left), as_string(right)
    total = left + right
    if isinstance(total, str | list):
        check_length(len(total))
    return total


def _multiply(left: Value, right: Value) -> Value:
    if isinstance(right, str):
        left, right = right, left
    if isinstance(left, str):
        check_length(len(left) * right)
        return left * int(right)
    return left * float(right)


def _replace(text: str, old: str, new: str) -> str:
    check_length(len(text) + text.count(old) * len(new))
    return text.replace(old, new)


def _join(items: Value, between: str = ", ") -> str:
    words = [as_string(item) for item in _listed(items)]
    check_length(sum(map(len, words)) + len(words) * len(between))
    return between.join(words)


def _listed(value: Value) -> list[Value]:
    if isinstance(value, list):
        return value
    return [] if value is None else [value]


def _number(value: Value) -> Value:
    match = re.search(r"-?\d+(\.\d+)?", as_string(value))
    return float(match[0]) if match else None


def _round(number: float, digits: float = 0) -> float:
    """Halves go up, as in JavaScript."""
    scale = 10.0**digits
    return float(math.floor(number * scale + 0.5) / scale)


def _format_date(day: date, pattern: str) -> str:
    from babel.dates import format_date, format_datetime

    presets = {"D": "short", "DD": "medium", "DDD": "long", "DDDD": "full"}
    midnight = datetime.combine(day, time())
    if pattern in presets:
        return format_date(midnight, presets[pattern], locale=current().language)
    return format_datetime(midnight, pattern, locale=current().language)


def _web_link(address: str, words: Value = "") -> NoteLink:
    address = address if re.match(r"https?://|mailto:", address) else f"https://{address}"
    return NoteLink(address, Ref("web", address), as_string(words) if words else address)


def _about_link(link: NoteLink) -> Value:
    fragment = link.ref.fragment if link.ref else ""
    return {"path": link.target, "subpath": fragment or None, "display": link.words or None, "embed": link.embed}


def _tests(*arguments: Value) -> list[Value]:
    """What `any`, `all` and `none` look at: a list, a list through a function, or their arguments."""
    if len(arguments) == 2 and callable(arguments[1]):
        return [arguments[1](item) for item in _listed(arguments[0])]
    return list(leaves(list(arguments)))


def _present(*arguments: Value) -> list[Value]:
    return [value for value in leaves(list(arguments)) if value is not None]


def _compared(compare: Callable[[Value, Value], bool]) -> Function:
    return lambda left, right: compare(order(left), order(right))


OPERATORS: dict[str, Function] = {
    "=": lambda left, right: identity(left) == identity(right),
    "!=": lambda left, right: identity(left) != identity(right),
    "<": _compared(operator.lt),
    "<=": _compared(operator.le),
    ">": _compared(operator.gt),
    ">=": _compared(operator.ge),
    "+": _add,
    "-": operator.sub,
    "*": _multiply,
    "/": operator.truediv,
    "%": math.fmod,
    "!": operator.not_,
    "and": lambda left, right: bool(left and right),
    "or": lambda left, right: bool(left or right),
}

PLAIN_FUNCTIONS: dict[str, Function] = {
    "contains": _contains,
    "icontains": lambda container, wanted: _contains(container, wanted, str.casefold),
    "econtains": _contains_exactly,
    "containsword": over_lists(lambda text, word: word.casefold() in re.findall(r"\w+", text.casefold())),
    "choice": over_lists(lambda condition, if_so, if_not: if_so if condition else if_not),
    "default": over_lists(lambda value, other: other if value is None else value, 2),
    "ldefault": lambda value, other: other if value is None else value,
    "length": lambda value: 0 if value is None else len(value),
    "typeof": type_name,
    "list": lambda *items: list(items),
    "array": lambda *items: list(items),
    "string": as_string,
    "number": over_lists(_number),
    "dur": over_lists(lambda value: value if isinstance(value, timedelta) else read_duration(value)),
    "dateformat": over_lists(_format_date),
    "striptime": lambda day: day,
    "embed": over_lists(lambda link, embed=True: replace(link, embed=bool(embed))),
    "elink": over_lists(_web_link),
    "meta": over_lists(_about_link),
    "round": over_lists(_round),
    "floor": over_lists(lambda number: float(math.floor(number))),
    "ceil": over_lists(lambda number: float(math.ceil(number))),
    "min": lambda *values: min(_present(*values), key=order),
    "max": lambda *values: max(_present(*values), key=order),
    "sum": lambda values: sum(_present(values)),
    "average": lambda values: sum(_present(values)) / len(_present(values)),
    "any": lambda *values: any(_tests(*values)),
    "all": lambda *values: all(_tests(*values)),
    "none": lambda *values: not any(_tests(*values)),
    "nonnull": _present,
    "flat": lambda items, _depth=1: list(leaves(items)),
    "filter": lambda items, keep: [item for item in _listed(items) if keep(item)],
    "map": lambda items, change: [change(item) for item in _listed(items)],
    "sort": lambda items: sorted(_listed(items), key=order),
    "reverse": lambda items: _listed(items)[::-1],
    "unique": lambda items: list({identity(item): item for item in _listed(items)}.values()),
    "slice": lambda items, start=0, stop=None: items[int(start) : None if stop is None else int(stop)],
    "join": _join,
    "lower": over_lists(str.lower),
    "upper": over_lists(str.upper),
    "replace": over_lists(_replace),
    "split": lambda text, between: text.split(between),
    "startswith": over_lists(str.startswith),
    "endswith": over_lists(str.endswith),
    "substring": over_lists(lambda text, start, stop=None: text[int(start) : None if stop is None else int(stop)]),
    "truncate": over_lists(lambda text, most, end="…": text if len(text) <= most else text[: int(most) - 1] + end),
}

FUNCTIONS = frozenset({*PLAIN_FUNCTIONS, "link", "date"})  # those two need the notes, and are the evaluator's
