"""Finds each mark in a file's lines, and the lines that it hides."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import takewhile
from typing import Literal, NamedTuple

from chronicle.log.labels import looks_labelled
from chronicle.log.raw import Raw
from chronicle.log.secrets.headers import Headers
from chronicle.log.secrets.marks.cues import SURE, Mark
from chronicle.log.secrets.marks.flags import Flag, flag_of_line, flag_of_row, tags_mark
from chronicle.log.secrets.marks.lexicon import flag_sort, lines_with_marking_words, read_phrase
from chronicle.log.secrets.marks.lines import (
    CALLOUT,
    callout_mark,
    heading_mark,
    inner_mark,
    is_bold,
    line_mark,
    linked_title_mark,
    lone_mark,
    opening_mark,
    tags_of,
    titled_mark,
    undressed,
    unless_covered,
)
from chronicle.log.secrets.marks.phrases import is_listed_heading, judge_title
from chronicle.log.secrets.outline import Outline
from chronicle.log.secrets.tables import cells_of, column_marks, find_tables, row_gives_away, row_mark

MOST_OVERLAP = 200_000  # lines that are hidden by one mark after another; past this, the rest of the file is hidden

_ADMONITION = re.compile(r"(:{3,}+|!!!|\?\?\?\+?|===[+!]?(?= *\"))\s*\{?\.?([\w-]{0,40})\}?(.*)")
_FENCE_HEAD = re.compile(r"[`~]+\s*\{?(?:ad-)?([\w-]{1,40})\}?(.*)", re.IGNORECASE)
_BARE_FLAG = re.compile(r"\W*[\w -]+:+\W*\w+\W*")
_SPEECH = re.compile(r"\W*private: *\w+\W+\w", re.IGNORECASE)  # a soldier's, as in "Private: Yes, sir!"
_ENTRY_NAME = re.compile(r"(?:name|label|heading) ?:(.*)")


class Secret(NamedTuple):
    at: int  # the index of the line that has the mark
    lines: range
    mark: Mark
    column: int | None = None  # only this column of those lines
    reach: Literal["lines", "file", "stray flag"] = "lines"  # the last is a flag that stands in no header


class Found(NamedTuple):
    secrets: list[Secret]
    flags: dict[int, Flag]  # those of the file's header, by index


def find_secrets(lines: Sequence[Raw], headings: tuple[str, ...]) -> Found:
    """Finds the secrets, which may overlap. `headings` are those that the group adds to the usual ones."""
    found = Found([], {})
    candidates = lines_with_marking_words([raw.text for raw in lines])
    if headings:
        candidates = sorted({*candidates, *_possible_headings(lines)})
    plain = _Scan(Outline(lines), headings, found.flags)
    fenced = _Scan(Outline(lines, as_prose=True), headings, {})
    reach = 0
    for index in candidates:
        for secret in (fenced if lines[index].holds else plain).secrets_at(index):
            found.secrets.append(_within_drawing(secret, lines) if lines[index].holds == "drawing" else secret)
            reach += len(secret.lines)
        if reach > len(lines) + MOST_OVERLAP:
            found.secrets.append(Secret(index, range(index, len(lines)), SURE))
            break
    return found


def _possible_headings(lines: Sequence[Raw]) -> Iterator[int]:
    for index, raw in enumerate(lines):
        if "#" in raw.text or "<h" in raw.text:
            yield index
        if index and ("--" in raw.text or "==" in raw.text):
            yield index - 1


def _within_drawing(secret: Secret, lines: Sequence[Raw]) -> Secret:
    """It ends with the fence, or at the next line with the same key, such as a map's next `marker:`."""
    key = re.match(r"[\s>]*[a-z]+:", lines[secret.at].text)
    is_whole_fence = lines[secret.lines.start].fence == "opens"
    for index in range(secret.at + 1, secret.lines.stop):
        if not lines[index].holds or (key and not is_whole_fence and lines[index].text.startswith(key[0])):
            return secret._replace(lines=range(secret.lines.start, index))
    return secret


def _entry_mark(text: str) -> Mark | None:
    """Judges the name of an entry in a plugin's block, such as a trait of a stat block."""
    name = _ENTRY_NAME.match(text)
    return judge_title(name[1].strip(" '\"")) if name else None


class _Scan:
    def __init__(self, outline: Outline, headings: tuple[str, ...], flags: dict[int, Flag]) -> None:
        self.outline = outline
        self.headers = Headers(outline)
        self.headings = headings
        self.flags = flags
        self._marks: dict[int, Mark | None] = {}

    def secrets_at(self, index: int) -> Iterator[Secret]:
        """The secrets whose marks stand on this line."""
        shape = self.outline[index]
        if shape.raw.fence == "opens":
            yield from self._fence(index)
        elif shape.code or not shape.text:
            return
        elif shape.raw.holds == "drawing" and shape.text.lower().startswith("title:"):
            yield from self._fence_title(index)
        elif shape.raw.holds == "drawing" and (mark := _entry_mark(shape.text)):
            yield Secret(index, self._item_round(index) if shape.margin else self._whole_fence(index), mark)
        elif self._is_row(index):
            yield from self._row(index)
        elif not shape.meant_level and (flag := self._flag(index)):
            yield from self._flagged(index, flag)
        elif reach := self._reach(index):
            lines, mark = reach
            yield Secret(index, range(lines.start, self.outline.box_end(lines.start, lines.stop)), mark)
            yield from self._all_that_it_heads(index, lines, mark)

    def _reach(self, index: int) -> tuple[range, Mark] | None:
        shape = self.outline[index]
        if shape.meant_level:
            return self._section(index)
        if CALLOUT.match(shape.text):
            return self._callout(index)
        if (box := _ADMONITION.match(shape.text)) and (mark := titled_mark(box[2], box[3].strip(' "[]'))):
            return range(index, self._admonition_end(index, box[1])), mark
        if self.outline.level(index) and self.outline.starts_block(index):
            return self._section(index)
        return self._under_lone_mark(index) or self._paragraph(index)

    def _all_that_it_heads(self, index: int, lines: range, mark: Mark) -> Iterator[Secret]:
        """Widens a mark above or alone under the title to the file, and one alone under a heading to the section."""
        outline, headers, text = self.outline, self.headers, self.outline[index].text
        if outline.level(index) or outline[index].raw.holds or not headers.is_among_facts(index):
            return
        is_callout, is_label = CALLOUT.match(text), undressed(text).endswith((":", "："))
        is_bare = is_callout and not outline[index + 1].depth and lone_mark(CALLOUT.sub("", text).strip())
        is_alone = bool(is_bare or (not is_callout and not outline[index].bullet and lone_mark(text)))
        may_head_a_passage = is_label or re.search(r"notes?\b|secrets|spoilers", text, re.IGNORECASE) is not None
        heading = outline.heading_above(index)
        if headers.is_above_title(index):
            yield Secret(index, lines, mark if is_alone else Mark(sure=False, words=mark.words), reach="file")
        elif not is_alone or is_label or (may_head_a_passage and not outline[index + 1].blank):
            return
        elif headers.is_under_title(index):
            yield Secret(index, lines, replace(mark, sure=mark.sure and not may_head_a_passage), reach="file")
        elif heading is not None and not may_head_a_passage:
            yield Secret(index, range(heading, max(outline.section_end(heading), lines.stop)), mark)

    def _flagged(self, index: int, flag: Flag) -> Iterator[Secret]:
        """A flag takes the file or the section in whose header it stands, and elsewhere no more than its own item."""
        outline, headers = self.outline, self.headers
        plain, heading = undressed(outline[index].text), outline.heading_above(index)
        mark, is_in_a_header = flag.mark and replace(flag.mark, words=plain), headers.is_among_facts(index)
        if mark and headers.is_after_a_remark(index, plain):
            mark, is_in_a_header = replace(mark, sure=False), True
        is_speech = _SPEECH.match(plain) is not None
        if self._closes_file(index) or (headers.is_under_title(index) and (is_in_a_header or not mark)):
            self.flags[index] = flag._replace(mark=mark)
        elif mark and is_in_a_header and heading is not None and not is_speech:
            yield Secret(index, range(heading, max(outline.section_end(heading), index + 1)), mark)
        elif mark and tags_of(plain):
            yield Secret(index, range(index, outline.titled_end(index)), mark)
        elif mark and (mark.sure or self._mark(index)):
            yield Secret(index, self._item_round(index), replace(mark, sure=False), reach="stray flag")
        # A flag can be made public, but a secret on its line cannot.
        own = self._paragraph(index)
        has_more = not (is_speech or _BARE_FLAG.fullmatch(plain)) or inner_mark(outline[index].text) == SURE
        is_shown = index not in self.flags and mark is None
        if own and (is_shown or outline[index].raw.holds or (own[1].sure and has_more and not tags_of(plain))):
            yield Secret(index, *own)

    def _item_round(self, index: int) -> range:
        """The list's item that a line is part of, or else the line."""
        outline, start = self.outline, index
        while outline[index].indent and not outline[start].bullet and not outline.starts_block(start):
            start -= 1
        if not outline[start].bullet:
            return range(index, index + 1)
        return range(start, outline.paragraph_end(start, index, lambda _: False))

    def _section(self, index: int) -> tuple[range, Mark] | None:
        mark = self._heading_mark(self.outline[index].text)
        return (range(index, self.outline.section_end(index)), mark) if mark else None

    def _is_row(self, index: int) -> bool:
        """Right under a table, a line with a bar in it may yet be a paragraph or a callout."""
        text = self.outline[index].text
        if text.startswith("|") or "|" not in text:
            return text.startswith("|")
        table = self._tables.get(index)
        return table is not None and not CALLOUT.match(text) and not self.outline[table.start].text.startswith("|")

    def _heading_mark(self, text: str) -> Mark | None:
        mark = heading_mark(text)
        if (mark and mark.readers) or not is_listed_heading(undressed(text).strip("# "), self.headings):
            return mark
        return SURE

    def _callout(self, index: int) -> tuple[range, Mark] | None:
        shape = self.outline[index]
        mark = unless_covered(callout_mark(shape.text), self.outline[self.outline.next_filled(index)].text)
        head = CALLOUT.match(shape.text)
        if mark is None or head is None:
            return None
        end = (
            self.outline.quote_end(index) if shape.depth else self.outline.paragraph_end(index, index, lambda _: False)
        )
        title = shape.text[head.end() :].strip()
        is_bare = not any(self.outline[at].text for at in range(index + 1, end))
        if is_bare and (not title or mark.readers or lone_mark(title)):  # its > were forgotten
            end = max(end, self.outline.titled_end(index))
        return range(index, end), mark

    def _admonition_end(self, start: int, sign: str) -> int:
        """One that opens with ::: ends at another. One that opens with !!! holds the lines indented under it."""
        outline, depth = self.outline, 1
        for index in range(start + 1, outline.size):
            shape = outline[index]
            if not sign.startswith(":"):
                if not shape.blank and shape.indent <= outline[start].indent and outline[index - 1].blank:
                    return index if index > outline.next_filled(start) else outline.titled_end(start)
            elif shape.text.startswith(":::") and not shape.code:
                depth += 1 if shape.text.strip(": ") else -1
                if depth == 0:
                    return index + 1
        return outline.size

    def _flag(self, index: int) -> Flag | None:
        shape = self.outline[index]
        if shape.raw.holds == "drawing" or CALLOUT.match(shape.text):
            return None
        plain = undressed(shape.text)
        if tags := tags_of(plain):
            mark = tags_mark(tags)
            return Flag("hides", mark) if mark and not self._ends_prose(index) else None
        if plain.endswith(":") and flag_sort(plain)[0] in ("tags", "readers", "audience"):
            plain += ", ".join(takewhile(bool, (self._item(at) for at in range(index + 1, index + 20))))
        flag = flag_of_line(plain)
        if flag and flag.sort == "password" and not (plain[0].islower() or self._is_metadata(index)):
            return None  # a password of the story, such as a guild's
        return flag

    def _item(self, index: int) -> str:
        return self.outline[index].text if self.outline[index].bullet else ""

    def _ends_prose(self, index: int) -> bool:
        """Whether tags stand right under a paragraph, far from any header, and so belong to it."""
        if self.outline.starts_block(index) or self._closes_file(index) or self._is_in_header(index):
            return False
        return not looks_labelled(self.outline[index - 1].text)

    def _is_metadata(self, index: int) -> bool:
        """Whether only labelled lines stand above it. MkDocs takes such lines for front matter."""
        return index < 50 and all(looks_labelled(self.outline[at].text) for at in range(index))

    def _is_in_header(self, index: int) -> bool:
        return self.headers.is_under_title(index) and self.headers.is_among_facts(index)

    def _closes_file(self, index: int) -> bool:
        """Whether it is a line of tags at the very end, where many people keep a note's tags."""
        is_last = self.outline.next_filled(index) == self.outline.size
        return is_last and self.outline.starts_block(index) and bool(tags_of(undressed(self.outline[index].text)))

    def _under_lone_mark(self, index: int) -> tuple[range, Mark] | None:
        outline, shape = self.outline, self.outline[index]
        below = outline[outline.next_filled(index)]
        has_items = shape.bullet and below.indent > shape.indent
        linked = linked_title_mark(shape.text) if has_items else None
        mark = unless_covered(linked or lone_mark(shape.text), below.text)
        if mark is None:
            return None
        is_label = undressed(shape.text).endswith((":", "："))
        is_title = is_label or is_bold(shape.text) or outline.starts_block(index)
        if not is_title and (self._mark(index) or shape.text[0].islower()):
            return None  # "(secret)" or "secret" ends the paragraph above it
        if shape.bullet and not is_label:
            if not has_items and not self._mark(index):
                return None  # "Secrets" is one of a list of things
            return range(index, outline.paragraph_end(index, index, lambda _: False)), mark
        if "BELOW" in read_phrase(shape.text).meaning or re.search(r"[-=_]{3}|\bstop\b", shape.text, re.IGNORECASE):
            return range(index, outline.size), mark
        end = max(outline.titled_end(index), self._quote_end(index))
        if mark.readers:  # it ends where another player's begins
            end = next((at for at in range(index + 1, end) if self._heads_a_players_secret(at)), end)
        return range(index, end), mark

    def _heads_a_players_secret(self, index: int) -> bool:
        shape = self.outline[index]
        mark = None if shape.code or shape.margin or not self.outline[index - 1].blank else lone_mark(shape.text)
        return mark is not None and bool(mark.readers)

    def _paragraph(self, index: int) -> tuple[range, Mark] | None:
        mark = self._mark(index)
        if mark is None:
            return None

        def is_marked(other: int) -> bool:
            """Whether a line has a mark of its own, which takes over from this one."""
            found = self._mark(other)
            if found is None or not found.sure or self._is_row(other) or self._flag(other):
                return False
            return bool(found.readers or mark.readers or found == mark)

        def hides_as_much(other: int) -> bool:
            return is_marked(other) if mark.readers else self._mark(other) == SURE

        if opening_mark(self.outline[index].text):
            end = self.outline.paragraph_end(index, index, is_marked)
            return range(index, max(end, self._quote_end(index))), mark
        start = self.outline.paragraph_start(index, hides_as_much)
        return range(start, self.outline.paragraph_end(start, index, is_marked)), mark

    def _quote_end(self, index: int) -> int:
        """A label that opens a quote is its title, and hides all of it."""
        opens = self.outline[index].depth > self.outline[index - 1].depth
        mark = self._mark(index)
        return self.outline.quote_end(index) if opens and not (mark and mark.readers) else index

    def _mark(self, index: int) -> Mark | None:
        if index not in self._marks:
            shape, below = self.outline[index], self.outline[self.outline.next_filled(index)]
            self._marks[index] = None if shape.code else unless_covered(line_mark(shape.text), below.text)
        return self._marks[index]

    def _fence(self, index: int) -> Iterator[Secret]:
        """A fence whose language is a mark, as in ```` ```ad-secret ````."""
        head = _FENCE_HEAD.match(self.outline[index].text)
        if head and (mark := titled_mark(head[1], head[2])):
            yield Secret(index, self._whole_fence(index), mark)

    def _fence_title(self, index: int) -> Iterator[Secret]:
        if mark := titled_mark("", self.outline[index].text.partition(":")[2]):
            is_its_title = any(raw.fence == "opens" for raw in self.outline.lines[max(index - 5, 0) : index])
            if is_its_title:
                yield Secret(index, self._whole_fence(index), mark)
            else:
                yield Secret(index, range(index, self.outline.paragraph_end(index, index, lambda _: False)), mark)

    def _whole_fence(self, index: int) -> range:
        lines, start, stop = self.outline.lines, index, index + 1
        while start and lines[start].fence != "opens":
            start -= 1
        while stop < len(lines) and lines[stop].fence == "inside":
            stop += 1
        return range(start, stop)

    def _row(self, index: int) -> Iterator[Secret]:
        lines, table = self.outline.lines, self._tables.get(index)
        head = lines[table.start].text if table else ""
        flag = flag_of_row([undressed(cell) for cell in cells_of(lines[index].text)])
        if flag and self._is_in_header(index):
            self.flags[index] = flag
        if table is None or index != table.start:
            if mark := row_mark(lines[index].text, head):
                yield Secret(index, range(index, index + 1), mark)
            return
        columns = dict(column_marks(head, [lines[row].text for row in table[2:]]))
        for column, mark in columns.items():
            # In two columns, the first names what the second holds.
            if len(columns) == len(cells_of(head)) or (column == 0 and len(cells_of(head)) == 2):
                yield Secret(index, table, mark)
                continue
            yield Secret(index, table, mark, column)
            for row in table[2:]:
                if row_gives_away(lines[row].text, head, column):
                    yield Secret(index, range(row, row + 1), mark)

    @cached_property
    def _tables(self) -> dict[int, range]:
        return find_tables(self.outline)
