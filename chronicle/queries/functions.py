"""Dataview's functions and operators. One that is given values of the wrong type raises."""

import math
import operator
import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import date, timedelta
from functools import reduce, wraps
from inspect import signature

from chronicle.log.problems import quoted
from chronicle.log.text import Ref
from chronicle.queries.syntax import QueryError
from chronicle.queries.times import formatted, moment, read_duration, shifted
from chronicle.queries.values import NoteLink, Value, as_string, identity, leaves, order, type_name

MOST_CHARACTERS = 100_000  # of a text that a query puts together

_ONE_SIGN = r"(?:\\.|\[[^\]\\]+\]|[^\\()\[\]{}*+?])"
_SIMPLE_PATTERN = re.compile(rf"{_ONE_SIGN}*(?:[*+?]{_ONE_SIGN}*)?")  # with no group, and one repeat at most

Function = Callable[..., Value]


def check_length(length: float) -> None:
    if length > MOST_CHARACTERS:
        raise QueryError(f"it makes a text or a list that is over {MOST_CHARACTERS:,} long")


def over_lists(function: Function, places: int = 1) -> Function:
    """Makes a function that, given lists as its first arguments, is applied to each item and gives a list."""

    @wraps(function)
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
    if isinstance(left, date) or isinstance(right, date):
        return shifted(left, right, 1) if isinstance(left, date) else shifted(right, left, 1)
    total = left | right if isinstance(left, dict) else left + right
    if isinstance(total, str | list):
        check_length(len(total))
    return total


def _subtract(left: Value, right: Value) -> Value:
    if isinstance(left, date):
        return moment(left) - moment(right) if isinstance(right, date) else shifted(left, right, -1)
    return left - right


def _multiply(left: Value, right: Value) -> Value:
    if isinstance(right, str | timedelta):
        left, right = right, left
    if isinstance(left, str):
        check_length(len(left) * right)
        return left * int(right)
    return left * float(right)


def _reduced(combine: Callable[[Value, Value], Value]) -> Function:
    """Makes a function that combines all the values of a list. Of none it gives nothing."""
    return lambda values: reduce(combine, _present(values)) if _present(values) else None


def _flat(items: list[Value], depth: float = 1) -> list[Value]:
    nested = (_flat(item, depth - 1) if isinstance(item, list) and depth >= 1 else [item] for item in items)
    return [item for each in nested for item in each]


def _split(text: str, between: str, most: float | None = None) -> list[str]:
    """Cuts at a pattern. Only a simple one is run, since others can take for ever."""
    if not _SIMPLE_PATTERN.fullmatch(between):
        raise QueryError(f"Chronicle cannot split at the pattern {quoted(between)}")
    try:
        parts = re.split(between, text) if between else list(text)
    except re.error as error:
        raise QueryError(f"{quoted(between)} is no pattern") from error
    return parts[: None if most is None else int(most)]


def _truncate(text: str, most: float, end: str = "...") -> str:
    return text if len(text) <= most else text[: max(int(most) - len(end), 0)] + end


def _object(*pairs: Value) -> dict[str, Value]:
    return {as_string(name): value for name, value in zip(pairs[::2], pairs[1::2], strict=True)}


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


def _web_link(address: str, words: Value = "") -> NoteLink:
    address = address if re.match(r"https?://|mailto:", address) else f"https://{address}"
    return NoteLink(address, Ref("web", address), as_string(words) if words else address)


def _about_link(link: NoteLink) -> Value:
    sort = "block" if link.fragment.startswith("^") else "header"
    return {
        "path": link.target,
        "subpath": link.fragment.removeprefix("^") or None,
        "display": link.words or None,
        "embed": link.embed,
        "type": sort if link.fragment else "file",
    }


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
    "-": _subtract,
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
    "containsword": over_lists(lambda text, word: bool(re.search(rf"(?i)\b{re.escape(word)}\b", text)), 2),
    "choice": over_lists(lambda condition, if_so, if_not: if_so if condition else if_not),
    "default": over_lists(lambda value, other: other if value is None else value, 2),
    "ldefault": lambda value, other: other if value is None else value,
    "length": lambda value: 0 if value is None else len(value),
    "typeof": type_name,
    "list": lambda *items: list(items),
    "array": lambda *items: list(items),
    "object": _object,
    "string": as_string,
    "number": over_lists(_number),
    "dur": over_lists(lambda value: value if isinstance(value, timedelta) else read_duration(value)),
    "dateformat": over_lists(formatted),
    "striptime": over_lists(lambda day: moment(day).date()),
    "embed": over_lists(lambda link, embed=True: replace(link, embed=bool(embed))),
    "elink": over_lists(_web_link),
    "meta": over_lists(_about_link),
    "round": over_lists(_round),
    "trunc": over_lists(lambda number: float(math.trunc(number))),
    "floor": over_lists(lambda number: float(math.floor(number))),
    "ceil": over_lists(lambda number: float(math.ceil(number))),
    "min": lambda *values: min(_present(*values), key=order, default=None),
    "max": lambda *values: max(_present(*values), key=order, default=None),
    "sum": _reduced(_add),
    "product": _reduced(_multiply),
    "average": lambda values: reduce(_add, _present(values)) / len(_present(values)) if _present(values) else None,
    "any": lambda *values: any(_tests(*values)),
    "all": lambda *values: all(_tests(*values)),
    "none": lambda *values: not any(_tests(*values)),
    "nonnull": lambda items: [item for item in _listed(items) if item is not None],
    "firstvalue": lambda items: next((item for item in _listed(items) if item is not None), None),
    "flat": _flat,
    "filter": lambda items, keep: [item for item in _listed(items) if keep(item)],
    "map": lambda items, change: [change(item) for item in _listed(items)],
    "sort": lambda items, by=None: sorted(_listed(items), key=lambda item: order(by(item) if by else item)),
    "reverse": lambda items: items[::-1] if isinstance(items, str | list) else items,
    "unique": lambda items: list({identity(item): item for item in _listed(items)}.values()),
    "slice": lambda items, start=0, stop=None: items[int(start) : None if stop is None else int(stop)],
    "join": _join,
    "lower": over_lists(str.lower),
    "upper": over_lists(str.upper),
    "replace": over_lists(_replace, 3),
    "split": _split,
    "startswith": over_lists(lambda text, start: text.startswith(start), 2),
    "endswith": over_lists(lambda text, end: text.endswith(end), 2),
    "substring": over_lists(lambda text, start, stop=None: text[int(start) : None if stop is None else int(stop)]),
    "truncate": over_lists(_truncate),
}

# How each function is called. The last two need the notes, and are the evaluator's.
FUNCTIONS = {
    **{name: signature(function) for name, function in PLAIN_FUNCTIONS.items()},
    "link": signature(lambda target, words=None: None),
    "date": signature(lambda value: None),
}
