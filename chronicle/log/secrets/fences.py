"""Where each code fence closes, and whether its lines are code."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence
from itertools import accumulate
from typing import Literal, NamedTuple

from chronicle.log.markdown.claims import is_claimed
from chronicle.log.raw import margin

_FENCE = re.compile(r"(`{3,}+)([^`]*+)$|(~{3,}+)(.*)")
# Plugins that Chronicle does not draw, and whose blocks hold a note's ordinary text.
_HOLDS_MARKDOWN = re.compile(
    r"(?:multi-?)?col(?:umn)?s?(?:-.*)?|.*-(?:md|markdown)|tabs?(?:-.*)?|(?:note|card|spoiler|callout|admonition)s?(?:-.*)?"
    r"|dialogue|kanban|infobox|sidebar|grid|blur|\{\w+\}"
)

_Family = tuple[str, int, int]  # the fence's sign, how deep it is quoted, and which quote it stands in


class Fence(NamedTuple):
    last: int  # the index of its last line
    closed: bool  # by a line of its own, and not by the end of its quote
    holds: Literal["", "drawing", "scene"]


class _Opener(NamedTuple):
    family: _Family
    length: int
    language: str


class Fences:
    """Pairs a file's fences without a search from every line."""

    def __init__(self, sources: Sequence[str]) -> None:
        self._sources = sources
        self._openers: dict[int, _Opener] = {}
        self._closers: dict[_Family, list[tuple[int, int]]] = defaultdict(list)
        last_unquoted = -1
        for index, source in enumerate(sources):
            if ">" not in source:
                last_unquoted = index
            if "```" in source or "~~~" in source:
                self._note(index, last_unquoted)
        self._longest_from = {
            family: list(accumulate((length for _, length in reversed(closers)), max))[::-1]
            for family, closers in self._closers.items()
        }

    def opening_at(self, index: int) -> Fence | None:
        """The fence that opens on this line, if it is one and has an end."""
        if index not in self._openers:
            return None
        opener = self._openers[index]
        sign, depth, _ = opener.family
        holds: Literal["", "drawing", "scene"] = ""
        if is_claimed(opener.language) or _HOLDS_MARKDOWN.fullmatch(opener.language):
            holds = "drawing"
        elif sign == "~" and not opener.language:
            holds = "scene"
        if (closer := self._closer(index, opener)) is not None:
            return Fence(closer, True, holds)
        if sign == "`" and depth and holds:
            return Fence(self._end_of_quote(index, depth), False, holds)
        return None

    def _note(self, index: int, last_unquoted: int) -> None:
        edge = margin(self._sources[index])
        match = _FENCE.match(self._sources[index], len(edge))
        if match is None:
            return
        run, info = match[1] or match[3], (match[2] or match[4] or "").strip()
        depth = edge.count(">")
        family = (run[0], depth, last_unquoted if depth else -1)
        self._openers[index] = _Opener(family, len(run), info.lower().partition(" ")[0])
        if not info and not edge.strip(" \t>"):
            self._closers[family].append((index, len(run)))

    def _closer(self, index: int, opener: _Opener) -> int | None:
        closers = self._closers.get(opener.family, [])
        first = bisect_right(closers, (index, opener.length))
        if first == len(closers) or self._longest_from[opener.family][first] < opener.length:
            return None
        return next(closers[at][0] for at in range(first, len(closers)) if closers[at][1] >= opener.length)

    def _end_of_quote(self, index: int, depth: int) -> int:
        """Obsidian closes a plugin's fence where its quote ends."""
        while index + 1 < len(self._sources) and margin(self._sources[index + 1]).count(">") >= depth:
            index += 1
        return index
