"""A fact's value as a number, a track or a list, and the arithmetic on each."""

import re
from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from chronicle.log.lists import split_list
from chronicle.log.spelling import key
from chronicle.log.text import Text
from chronicle.log.titles import untitled

# A comma or a stop before three digits parts thousands, and any other is a decimal sign.
NUMBER = r"(?:[1-9]\d{0,2}(?:[,.]\d{3}){1,4}(?!\d)|\d{1,12}(?:[.,]\d{1,6})?)"
MINUS = "−–-"  # the hyphen is last, so that it makes no range in a pattern
_AMOUNT = re.compile(
    rf"""(?P<before>[$£€]?)(?P<sign>[+{MINUS}]?)(?P<number>{NUMBER})
    (?P<after>(?:\ ?(?:/|of\ |out\ of\ )\ ?(?P<most>\d{{1,6}}))?(?P<unit>\ ?[^\d/]{{0,40}}?))\.?""",
    re.VERBOSE,
)
_THOUSANDS = re.compile(r"[1-9]\d{0,2}(?:([,.])\d{3})+")
_COUNTED = re.compile(r"(?P<count>\d{1,6}) ?[x×]? (?P<what>.+)")


class NumberValue(NamedTuple):
    """A value that is one number, with whatever was typed round it: `4/9`, `+2`, `1,200 gp`."""

    number: Decimal
    most: int | None  # of a track
    unit: str
    typed: re.Match[str]

    @property
    def is_signed(self) -> bool:
        return bool(self.typed["sign"])

    @property
    def is_full(self) -> bool:
        return self.most is not None and self.number >= self.most

    def showing(self, number: Decimal) -> str:
        """Writes another number in the same way."""
        digits, plus = self.typed["number"], "+" if self.typed["sign"] == "+" else ""
        if grouped := _THOUSANDS.fullmatch(digits):
            signs = {",": grouped[1], ".": "," if grouped[1] == "." else "."}
            written = f"{number:{plus},f}".translate(str.maketrans(signs))
        else:
            written = f"{number:{plus}f}".replace(".", "," if "," in digits else ".")
        return f"{self.typed['before']}{written}{self.typed['after']}"


def read_number(digits: str) -> Decimal:
    return Decimal(re.sub("[,.]", "", digits) if _THOUSANDS.fullmatch(digits) else digits.replace(",", "."))


def read_amount(value: str) -> NumberValue | None:
    """Reads a value that is one number. `1d6`, `1-3` and a date are none."""
    typed = _AMOUNT.fullmatch(value.strip())
    if typed is None:
        return None
    number = read_number(typed["number"])
    is_negative = typed["sign"] not in ("", "+")
    most = int(typed["most"]) if typed["most"] else None
    return NumberValue(-number if is_negative else number, most or None, typed["unit"].strip(), typed)


def items_of(value: Text) -> list[Text]:
    """Gives a list's items. A dash, or a word for nothing, is the empty list."""
    is_empty = key(value.plain).strip(" .") in ("", "-", "–", "—", "none", "nothing", "empty")
    return [] if is_empty else split_list(value)


def as_list(items: Sequence[Text]) -> Text:
    between = "; " if any("," in item.plain for item in items) else ", "
    return Text.joined(items, between) if items else Text.of("—")


def with_item(items: Sequence[Text], item: Text) -> list[Text]:
    """Adds an item. `3 torches` after `2 torches` makes five."""
    index = _find(items, item)
    if index is None or not _COUNTED.fullmatch(items[index].plain):
        return [*items, item]
    return _recounted(items, index, _count(item))


def without_item(items: Sequence[Text], item: Text) -> list[Text] | None:
    """Takes an item out, or gives None if the list has no such item, or too few."""
    index = _find(items, item)
    if index is None:
        return None
    takes_all = not _COUNTED.fullmatch(item.plain) and _what(item) == _what(items[index])
    left = 0 if takes_all and not re.match(r"(?i)an? ", item.plain) else _count(items[index]) - _count(item)
    if left < 0:
        return None
    return _recounted(items, index, -_count(item)) if left else [*items[:index], *items[index + 1 :]]


def _find(items: Sequence[Text], wanted: Text) -> int | None:
    """Finds an item, whatever its case, article, number, or note in brackets."""
    what = _what(wanted)
    forms = {what, f"{what}s", f"{what}es", what.removesuffix("s"), what.removesuffix("es")}
    return next((index for index, item in enumerate(items) if _what(item) in forms), None)


def _what(item: Text) -> str:
    counted = _COUNTED.fullmatch(item.plain)
    words = key((counted["what"] if counted else item.plain).partition(" (")[0]).strip(" .")
    return untitled(re.sub(r"^(?:an?|her|his|their) ", "", words))[1]


def _count(item: Text) -> int:
    counted = _COUNTED.fullmatch(item.plain)
    return int(counted["count"]) if counted else 1


def _recounted(items: Sequence[Text], index: int, by: int) -> list[Text]:
    item = items[index]
    rest = item[len(re.split(r"\D", item.plain)[0]) :]
    return [*items[:index], Text.joined([Text.of(str(_count(item) + by)), rest], ""), *items[index + 1 :]]
