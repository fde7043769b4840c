"""How stars are spelled: cells, coordinates and numbers, and the lists and paths that hold them."""

import re
import unicodedata
from collections.abc import Iterator
from string import ascii_uppercase

from chronicle.sky.base.figures import Point
from chronicle.sky.notation.written import Size

_NUMBER = r"[-+]?(?:[0-9]{1,30}(?:\.[0-9]{0,30})?|\.[0-9]{1,30})"
_COORDINATES = re.compile(rf"[(\[] ?({_NUMBER})(?: ?[,;] ?| )({_NUMBER}) ?[)\]]")
_CELL = re.compile(r"(?!HIP)([A-Z]{1,3})([0-9]{1,30})")
_SIZE = re.compile(r"([0-9]{1,9})(?: ?(?:x|×|\*|by) ?([0-9]{1,9}))?(?: dots)?", re.IGNORECASE)
_BRACKETS = r"\([^()]{0,80}\)|\[[^\[\]]{0,80}\]"
_LIST_BREAK = re.compile(rf"{_BRACKETS}|(?P<mark>[,;\n、]| (?:and|&) )", re.IGNORECASE)
_PATH_BREAK = re.compile(rf"{_BRACKETS}|(?P<mark>-+>?|[→>]| to )", re.IGNORECASE)
_WORD = re.compile(rf"{_BRACKETS}|[^ (\[]+|[(\[]")
_DASHES = str.maketrans(dict.fromkeys("‐‑‒–—―−", "-") | dict.fromkeys("`\u200b\u200d\u2060\ufe0e\ufe0f\ufeff"))
_NUMBER_WORDS = "zero one two three four five six seven eight nine ten eleven twelve"


def tidy(text: str) -> str:
    """The text with plain dashes, digits and spaces, whatever a phone or word processor made of them."""
    rows = unicodedata.normalize("NFKC", text).translate(_DASHES).splitlines()
    return "\n".join(" ".join(row.split()) for row in rows)


def items(text: str) -> Iterator[str]:
    """Splits a list into its items."""
    return filter(None, _split(tidy(text), _LIST_BREAK))


def steps(path: str) -> list[str]:
    """What stands between the dashes of a path."""
    return [step for step in _split(path, _PATH_BREAK) if step]


def words(text: str) -> list[str]:
    """What stands between spaces, coordinates being one word."""
    return _WORD.findall(text)


def place(word: str) -> Point | None:
    """The point that `B2` or `(12.5, 40)` means."""
    if found := _COORDINATES.fullmatch(word):
        return round(float(found[1]), 3) + 0.0, round(float(found[2]), 3) + 0.0
    if found := _CELL.fullmatch(word.upper()):
        column = 0
        for letter in found[1]:
            column = column * 26 + ascii_uppercase.index(letter) + 1
        return float(column), float(found[2])
    return None


def cell(point: Point) -> str | None:
    """The name of the cell at this point, if there is one."""
    column, row = round(point[0]), round(point[1])
    if (column, row) != point or column < 1 or row < 1:
        return None
    letters = ""
    while column:
        column, letter = divmod(column - 1, 26)
        letters = ascii_uppercase[letter] + letters
    return f"{letters}{row}"


def spelled(point: Point) -> str:
    """Spells a point as the table would write it."""
    return cell(point) or f"({point[0]:g}, {point[1]:g})"


def number(word: str) -> int | None:
    """Reads the number that `7` or `seven` means."""
    if word.isascii() and word.isdigit():
        return int(word.lstrip("0")[:12] or 0)
    names = _NUMBER_WORDS.split()
    return names.index(word.lower()) if word.lower() in names else None


def board_size(text: str) -> Size | None:
    """The columns and rows of `13x13`, or of a square board's `13`."""
    found = _SIZE.fullmatch(tidy(text).strip(" ."))
    size = (int(found[1]), int(found[2] or found[1])) if found else None
    return size if size and min(size) > 0 else None


def _split(text: str, breaks: re.Pattern[str]) -> Iterator[str]:
    """Splits at the pattern's marks. It also matches brackets, so that no mark is found inside them."""
    start = 0
    for found in breaks.finditer(text):
        if found["mark"]:
            yield text[start : found.start()].strip(" .")
            start = found.end()
    yield text[start:].strip(" .")
