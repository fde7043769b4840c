"""A figure typed as a picture."""

import re
import unicodedata
from collections.abc import Iterator

from chronicle.sky.base.figures import Point

_MARK = re.compile(r"\S")
_TAB = 4


def sketched_stars(text: str) -> Iterator[tuple[str, Point]]:
    """Finds each star's character and place, in reading order.

    The unit is a character's width, and one is twice as tall.

    The top left of whatever was typed is (0, 0), so that dots typed round the stars can stand for a board.
    """
    rows = unicodedata.normalize("NFC", text).expandtabs(_TAB).splitlines()
    indents = {y: len(row) - len(row.lstrip()) for y, row in enumerate(rows) if row.strip()}
    top, left = min(indents, default=0), min(indents.values(), default=0)
    for y in indents:
        for mark in _MARK.finditer(rows[y]):
            if mark[0] == "*" or mark[0].isalnum():
                yield mark[0], (float(mark.start() - left), 2.0 * (y - top))
