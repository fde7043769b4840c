"""The shapes of raw lines before any parsing, and how far a section, callout or paragraph reaches.

Where it is unclear how far a secret reaches, it reaches further.
"""

import re
from collections.abc import Callable, Sequence
from functools import cached_property

from chronicle.log.labels import looks_labelled
from chronicle.log.raw import Raw, margin
from chronicle.log.secrets.marks.lines import CALLOUT, is_bold, unescaped

FOOTNOTE = re.compile(r"\[\^([^\s\[\]]{1,60})\]:")

_HEADING = re.compile(r"(#{1,6})(?:\s|$)|(#{2,6})(?=\w)")
_HTML_HEADING = re.compile(r"<h([1-6])[\s>]", re.IGNORECASE)
_RULE = re.compile(r"[\s>]*+([-*_=])(?:\s*+\1){2,}+\s*$")
_QUOTES = re.compile(r"^(?:[ \t]*+> ?)*+")
_BOX = re.compile(r"<(/?)(?:details|div|section|aside|ul|ol|table)\b", re.IGNORECASE)


class Shape:
    """What a raw line looks like."""

    def __init__(self, raw: Raw, *, code: bool) -> None:
        self.raw = raw
        self.code = code
        self.source = raw.text if code else unescaped(raw.text)
        self.margin = margin(self.source)
        self.text = self.source[len(self.margin) :].strip()
        self.depth = self.margin.count(">")

    @cached_property
    def rule(self) -> bool:
        return not self.code and _RULE.match(self.raw.text) is not None

    @cached_property
    def bullet(self) -> bool:
        is_code = self.code and self.raw.fence == "inside"
        return not is_code and not self.rule and bool(self.margin.strip(" \t>"))

    @cached_property
    def indent(self) -> int:
        edge = _QUOTES.sub("", self.margin).expandtabs(4)
        return len(edge) - len(edge.lstrip())

    @property
    def blank(self) -> bool:
        return not (self.text or self.code or self.bullet or self.rule)

    @cached_property
    def level(self) -> int:
        """Of a heading that Markdown takes for one. Only these can end a secret."""
        match = None if self.code else _HEADING.match(self.raw.text[len(margin(self.raw.text)) :].strip())
        return len(match[1] or match[2]) if match else 0

    @cached_property
    def meant_level(self) -> int:
        """Also of a heading that is escaped, or written in HTML."""
        if self.code:
            return 0
        if match := _HEADING.match(self.text):
            return len(match[1] or match[2])
        match = _HTML_HEADING.match(self.text)
        return int(match[1]) if match else 0


class Outline:
    """A file's lines, each shaped only when it is asked for. With `as_prose`, drawings and scenes are no code."""

    def __init__(self, lines: Sequence[Raw], *, as_prose: bool = False) -> None:
        self.lines = lines
        self.size = len(lines)
        self._as_prose = as_prose
        self._shapes: dict[int, Shape] = {}
        self._headings_above: list[int | None] = []

    def __getitem__(self, index: int) -> Shape:
        if index not in self._shapes:
            raw = self.lines[index] if 0 <= index < self.size else Raw(0, "")
            self._shapes[index] = Shape(raw, code=bool(raw.fence) and not (self._as_prose and raw.holds))
        return self._shapes[index]

    def level(self, index: int) -> int:
        """Of the heading on this line, however it is written; or 0."""
        return self[index].meant_level or self._underlined(index)

    def heading_above(self, index: int) -> int | None:
        """The index of the nearest heading at or above this line."""
        while len(self._headings_above) <= index:
            at = len(self._headings_above)
            above = self._headings_above[-1] if at else None
            self._headings_above.append(at if "#" in self.lines[at].text and self[at].level else above)
        return self._headings_above[index]

    def next_filled(self, index: int) -> int:
        """The first line after this one that is not blank, or the size."""
        return next((at for at in range(index + 1, self.size) if not self[at].blank), self.size)

    def starts_block(self, index: int) -> bool:
        shape, above = self[index], self[index - 1]
        ends_above = above.blank or above.rule or above.code or above.level or CALLOUT.match(above.text)
        return bool(ends_above) or shape.bullet or shape.depth > above.depth

    def section_end(self, start: int) -> int:
        first, level = self[start], self.level(start)
        for index in range(start + 1, self.size):
            shape = self[index]
            if shape.depth < first.depth and shape.blank:
                return index
            found = shape.level if first.level else shape.meant_level
            # A rule typed right under secret prose must not turn that prose into a public heading.
            if not first.meant_level and shape.text and not shape.code and self[index - 1].blank:
                found = found or self._underlined(index)
            is_nested = shape.depth > first.depth or shape.bullet
            if 0 < found <= level and not is_nested:
                return index
        return self.size

    def quote_end(self, start: int) -> int:
        depth = self[start].depth
        for index in range(start + 1, self.size):
            shape = self[index]
            runs_on = shape.text and self[index - 1].text and not (shape.level or shape.bullet or shape.rule)
            if shape.depth < depth and not runs_on and not (shape.code and shape.raw.fence == "inside"):
                return index
        return self.size

    def paragraph_start(self, index: int, is_marked: Callable[[int], bool]) -> int:
        """Where the paragraph or item starts that this line is part of. A labelled line starts its own."""
        while not (self.starts_block(index) or self._starts_statement(index) or is_marked(index - 1)):
            index -= 1
        return index

    def paragraph_end(self, start: int, last: int, is_marked: Callable[[int], bool]) -> int:
        """Past the rest of the paragraph after `last`, and a list right under it. A bullet's neighbours stay."""
        first = self[start]
        introduces = self[last].text.rstrip("*_ ").endswith((":", "："))
        is_item = first.bullet and (not introduces or self[last + 1].indent > first.indent)
        is_footnote = FOOTNOTE.match(first.text) is not None
        end, in_list = last + 1, first.bullet or is_footnote
        for index in range(last + 1, self.size):
            shape = self[index]
            if shape.blank:
                if shape.depth < first.depth:
                    break
                continue
            inside = in_list and shape.indent > first.indent
            if not inside and (shape.level or shape.rule or (is_footnote and FOOTNOTE.match(shape.text))):
                break
            if shape.bullet and (shape.indent < first.indent + is_item or shape.depth < first.depth):
                break
            if index > end and not (shape.bullet or inside or (introduces and end == last + 1)):
                break
            if not introduces and not shape.bullet and shape.margin == first.margin and is_marked(index):
                break
            end, in_list = index + 1, in_list or shape.bullet
        return end

    def titled_end(self, start: int) -> int:
        """Past what a mark alone on its line stands over: a list or a table, or else prose down to the next title."""
        first, body = self[start], self.next_filled(start)
        if self[body].rule:
            body = self.next_filled(body)
        opening = self[body]
        if body == self.size or (opening.level and not self._is_subheading(body, start)):
            return start + 1
        if opening.level:
            return self.section_end(body)
        if (first.bullet or opening.bullet) and opening.depth >= first.depth:
            return self.paragraph_end(start, body - 1 if self[body - 1].rule else start, lambda _: False)
        if opening.text.startswith("|"):
            return self.paragraph_end(body, body, lambda _: False)
        ends_at_bold = is_bold(first.text) and not is_bold(opening.text)
        for index in range(body + 1, self.size):
            shape = self[index]
            is_title = ends_at_bold and not shape.code and not shape.margin and is_bold(shape.text)
            is_heading = shape.level and not shape.margin and not self._is_subheading(index, start)
            if is_heading or shape.rule or is_title or (shape.blank and shape.depth < min(first.depth, opening.depth)):
                return index
        return self.size

    def box_end(self, start: int, end: int) -> int:
        """`end`, or past the closing tag of a `<details>` or the like that opens before it."""
        depth = 0
        for index in range(start, self.size):
            if index >= end and depth == 0:
                return index
            if "<" in self.lines[index].text and not self[index].code:
                for closing in _BOX.findall(re.sub("`[^`]*`", "", self.lines[index].text)):
                    depth = max(depth - 1, 0) if closing else depth + 1
        return self.size

    def _is_subheading(self, index: int, under: int) -> bool:
        """Whether this heading is a small one, deeper than the section that the line `under` stands in."""
        above = self.heading_above(under)
        return self[index].level > max(2, 0 if above is None else self[above].level)

    def _starts_statement(self, index: int) -> bool:
        text, above = self[index].text, self[index - 1].text
        if FOOTNOTE.match(text) or above.startswith("|"):
            return True
        return looks_labelled(text) and (looks_labelled(above) or not text.lstrip("*_")[:1].islower())

    def _underlined(self, index: int) -> int:
        """The level of a heading that is made by a line of `===` or `---` under it."""
        shape, under = self[index], self[index + 1]
        mark = "" if under.code else under.raw.text.strip(" \t>")
        if len(mark) < 2 or set(mark) not in ({"="}, {"-"}) or shape.bullet or re.search("[:：]", shape.text):
            return 0
        return 1 if mark[0] == "=" else 2
