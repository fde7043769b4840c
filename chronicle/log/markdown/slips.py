"""Markdown that was nearly typed right, and so is shown as text."""

import re
from collections.abc import Iterator, Sequence

from chronicle.log.problems import Location, Problem, quoted
from chronicle.log.raw import Raw

_UNSPACED_HEADING = re.compile(r"[ >]{0,8}(#{2,6})([*_\[\"“]{0,3}\w.*)")
_QUOTED_LENGTH = 40


def unspaced_headings(path: str, raws: Sequence[Raw]) -> Iterator[Problem]:
    """Warns of each `##The gate`. With one `#` it is a tag."""
    for raw in raws:
        if "##" in raw.text and not raw.fence and (match := _UNSPACED_HEADING.match(raw.text)):
            meant = quoted(f"{match[1]} {match[2][:_QUOTED_LENGTH].rstrip()}")
            message = f"This is no heading, since it has no space after {match[1]}. Write {meant}."
            yield Problem(Location(path, raw.number), "heading-unspaced", message)
