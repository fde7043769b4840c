"""Breaks the name of a figure into rows, and measures them."""

import unicodedata
from functools import lru_cache
from textwrap import shorten

_LONGEST_ROW = 100  # pixels
_LONGEST_NAME = 44  # characters
_CUT_AT = 1.7  # times `_LONGEST_ROW`


@lru_cache(maxsize=4096)
def name_rows(title: str) -> tuple[str, ...]:
    """Breaks a name into one row, or two even ones. A name too long for that is cut short: its page has all of it."""
    if len(title) > _LONGEST_NAME:
        title = shorten(title[: 2 * _LONGEST_NAME], _LONGEST_NAME, placeholder="…").removeprefix("…") or title
    words = title.split()
    if name_width(title[:_LONGEST_NAME]) <= _LONGEST_ROW or len(words) < 2:
        return (_cut(title),)
    splits = [(" ".join(words[:at]), " ".join(words[at:])) for at in range(1, len(words))]
    return tuple(map(_cut, min(splits, key=lambda rows: max(map(name_width, rows)))))


def _cut(row: str) -> str:
    kept = row[:_LONGEST_NAME]
    while name_width(kept) > _CUT_AT * _LONGEST_ROW:
        kept = kept[:-1]
    return row if kept == row else f"{kept}…"


@lru_cache(maxsize=8192)
def name_width(text: str) -> float:
    """Measures a text in pixels at the size `lettering.TYPE`, in spaced small capitals, erring on the wide side."""
    return sum(map(_letter_width, text))


def _letter_width(letter: str) -> float:
    if unicodedata.combining(letter):
        return 0
    if unicodedata.east_asian_width(letter) in "WF" or letter in "MW@%":
        return 14.7
    if letter > "\u024f" and letter != "’":  # the site's own typeface lacks it, and most others are wider
        return 12 if letter.isupper() else 9
    if letter in " iIjJ.,'’":
        return 4.6
    return 9.8 if letter.isupper() or letter in "mw&" else 7
