"""A line or heading that only numbers a round, which is no part of the story."""

import re
from collections.abc import Iterator

from chronicle.myth.reading.logs import Line
from chronicle.myth.rules.effects import Inset, Panel

_ROUND_ALONE = re.compile(r"round[ :#]{1,3}\w{1,9}[.:]?", re.IGNORECASE)


def as_mechanics(line: Line) -> Iterator[Inset]:
    """Hides `Round 2` with the mechanics. `Round 2: The flood` is a title, and stays."""
    if line.source.shape in ("heading", "text") and _ROUND_ALONE.fullmatch(line.text.plain):
        own = line.span
        yield Inset(line.at.path, own, Panel("mechanics.html", own), is_story=False)
