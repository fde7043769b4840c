"""Where a file's header ends, and a section's: the facts that stand before any prose."""

import re
from functools import cached_property

from chronicle.log.labels import looks_labelled
from chronicle.log.secrets.marks.lexicon import read_phrase
from chronicle.log.secrets.marks.lines import CALLOUT, is_bold, lone_mark, undressed
from chronicle.log.secrets.outline import Outline

LONGEST_HEADER = 50  # lines

_NO_PROSE = re.compile(r"!?\[\[[^\[\]]*\]\]|!?\[[^\[\]]*\]\0|#[\w/-]+|^\w+ ?=.*")  # links, tags and TOML


class Headers:
    def __init__(self, outline: Outline) -> None:
        self._outline = outline

    def is_under_title(self, index: int) -> bool:
        """Whether no heading stands above this line but the file's title."""
        outline = self._outline
        heading = outline.heading_above(index)
        if heading is None:
            return True
        if heading and outline.heading_above(heading - 1) is not None:
            return False
        is_first = outline.next_filled(-1) == heading
        return outline[heading].level == 1 or (is_first and not looks_labelled(outline[heading].text.lstrip("# ")))

    def is_above_title(self, index: int) -> bool:
        """Whether the file's first heading is its title, and comes after this line with no prose between."""
        return self._title is not None and index < self._title

    def is_among_facts(self, index: int) -> bool:
        """Whether no prose stands between this line and the heading above it, or the top of the file."""
        return self._prose_above(index) == 0

    def is_after_a_remark(self, index: int, plain: str) -> bool:
        """Whether this flag would be in a header, but for one line of prose. `Hidden:` then tells of that line."""
        key, _, value = plain.partition(":")
        is_plain = len(value.split()) <= 1 and read_phrase(key).meaning != "HIDDEN"
        return is_plain and not self._outline[index].indent and self._prose_above(index) == 1

    @cached_property
    def _title(self) -> int | None:
        outline = self._outline
        first = next((at for at in range(min(outline.size, LONGEST_HEADER)) if outline[at].level), None)
        return (
            first
            if first is not None and outline[first].level == 1 and not any(map(self._is_prose, range(first)))
            else None
        )

    def _prose_above(self, index: int) -> int:
        heading = self._outline.heading_above(index)
        start = 0 if heading is None else heading + 1
        return LONGEST_HEADER if index - start > LONGEST_HEADER else sum(map(self._is_prose, range(start, index)))

    def _is_prose(self, index: int) -> bool:
        shape = self._outline[index]
        text = shape.text
        if shape.code or shape.rule or text.startswith("|") or CALLOUT.match(text) or looks_labelled(text):
            return False
        if is_bold(text) or (shape.depth and not shape.bullet) or (shape.bullet and self._is_value(index)):
            return False
        return re.search(r"\w", _NO_PROSE.sub("", undressed(text))) is not None and lone_mark(text) is None

    def _is_value(self, index: int) -> bool:
        """Whether a list's item is one of the values of the label over the list."""
        while self._outline[index].bullet and not looks_labelled(self._outline[index].text):
            index -= 1
        return self._outline[index].text.rstrip("*_").endswith(":")
