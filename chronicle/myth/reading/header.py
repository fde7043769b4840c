"""The top of a file: its front matter, its title, and the lines above its first card or subheading."""

import re
from collections.abc import Callable, Container, Iterator
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from chronicle.log.dates import find_date
from chronicle.log.document import Document, Heading, SourceLine
from chronicle.log.lists import outside_brackets, split_list, split_names
from chronicle.log.problems import Location
from chronicle.log.spelling import key
from chronicle.log.text import Text
from chronicle.myth.reading.logs import Player
from chronicle.myth.reading.words import card_key, header_key, line_key

MOST_PLAYERS = 100


class Stated(NamedTuple):
    """What the header says under one key."""

    at: Location
    values: tuple[str, ...]
    listed: bool

    @property
    def text(self) -> str:
        return ", ".join(self.values)

    @property
    def items(self) -> tuple[str, ...]:
        return self.values if self.listed else tuple(item.plain for item in split_list(Text.of(self.text)))


class Top:
    """Reads the top of a document. In `self.document` each label has its key in Chronicle's own words.

    `kinds` are the keys of all cards. Without `titled`, the first heading is taken for a section's.
    """

    def __init__(self, document: Document, kinds: Container[str], *, titled: bool = True) -> None:
        lines = [_with_key(line, _body_key(line, kinds)) if line.label else line for line in document.lines]
        self.outer_headings = [block.lines.start for block in document.blocks if isinstance(block, Heading)]
        self.title_line = _title_line(lines, self.outer_headings, kinds) if titled else None
        self.end = _header_end(lines, self.title_line, kinds)
        for index, line in enumerate(document.lines[: self.end]):
            if line.label and line.shape == "text":
                lines[index] = _with_key(line, key_in_header(line.label.key, line.text.plain[line.label.end :]))
        self.document = document if tuple(lines) == document.lines else replace(document, lines=tuple(lines))
        self.properties = {
            key_in_header(found.key, " ".join(found.values)): Stated(
                Location(document.path, found.number), found.values, found.listed
            )
            for found in document.properties
            if found.values
        }
        self._stated = dict(reversed(list(self._lines()))) | self.properties

    def get(self, *keys: str) -> Stated | None:
        """What is stated under the first of these keys that the header has."""
        return next((self._stated[name] for name in keys if name in self._stated), None)

    @cached_property
    def heading(self) -> str:
        """The words of the heading that opens the file."""
        return "" if self.title_line is None else self.document.lines[self.title_line].text.literal().quotable.strip()

    @cached_property
    def kinds(self) -> tuple[str, ...]:
        """The file's `type`, in lower case."""
        stated = self.get("type", "kind")
        return tuple(key(unlinked(item)) for item in stated.items) if stated else ()

    @cached_property
    def tags(self) -> tuple[str, ...]:
        stated = self.get("tags") or self.properties.get("tag")
        if stated is None:
            return ()
        text = unlinked(stated.text.replace("]] [[", "]], [["))
        is_a_list = stated.listed or "," in text or text != stated.text  # in which a tag may have a space
        found = re.findall(r"[^,#]+" if is_a_list else r"[^\s,#]+", text)
        return tuple(filter(None, map(str.strip, found)))

    def _lines(self) -> Iterator[tuple[str, Stated]]:
        lines = self.document.lines
        for index, line in enumerate(lines[: self.end]):
            if line.label and line.shape == "text":
                at = Location(self.document.path, line.number)
                if value := line.text[line.label.end :].literal().plain.strip():
                    yield line.label.key, Stated(at, (value,), False)
                elif under := items_under(lines, index, lambda other: other.label is not None):
                    yield line.label.key, Stated(at, tuple(lines[item].text.plain for item in under), True)


def key_in_header(label: str, value: str) -> str:
    """Gives the key that a label stands for in a header. The Italian `Data` is an English word too."""
    if label == "data" and not find_date(value).readings:
        return label
    return header_key(label)


def items_under(lines: tuple[SourceLine, ...], index: int, ends: Callable[[SourceLine], bool]) -> range:
    """Finds the list under an empty label: the bullets that follow, or else the lines up to a blank one."""
    head, stop = lines[index], index + 1
    bulleted = stop < len(lines) and lines[stop].bullet and lines[stop].level > head.level
    while stop < len(lines):
        line = lines[stop]
        if line.shape != "text" or not line.text or ends(line):
            break
        if bulleted and line.level <= head.level:
            break
        if not bulleted and line.opens and not (line.bullet and line.level == head.level):
            break
        stop += 1
    return range(index + 1, stop)


def read_players(values: tuple[str, ...]) -> tuple[Player, ...]:
    """Reads a list such as `Ada (Mira), Ben and Cleo`."""
    lists = (_first_sentence(Text.of(unlinked(value))) for value in values)
    found = [item for text in lists for item in split_names(text, str.isalpha)]
    return tuple(
        Player(name.plain, tuple(part.name.plain for part in split_names(note, str.isalpha)))
        for name, note in found[:MOST_PLAYERS]
        if name
    )


def _first_sentence(text: Text) -> Text:
    stop = re.search(r"(?<=[^\W\d_]{3})(?<!Mrs)(?<!Prof)\. ", outside_brackets(text))
    return text[: stop.start()] if stop else text


def unlinked(text: str) -> str:
    """Takes the brackets off the links in a value of the front matter."""
    return re.sub(r"\[\[(?:[^\[\]|]{0,300}\|)?([^\[\]]{0,300})\]\]", r"\1", text)


def _body_key(line: SourceLine, kinds: Container[str]) -> str:
    typed = line.label.key if line.label else ""
    if line.shape != "heading":
        return line_key(typed)
    return card_key(typed) if typed not in kinds and card_key(typed) in kinds else typed


def _with_key(line: SourceLine, new: str) -> SourceLine:
    if line.label is None or line.label.key == new:
        return line
    return line._replace(label=line.label._replace(key=new))


def _title_line(lines: list[SourceLine], outer_headings: list[int], kinds: Container[str]) -> int | None:
    """Finds the `#` heading that has no prose above it, and is neither a card's nor in a callout."""
    for index, line in enumerate(lines):
        if line.shape == "heading":
            is_title = line.level == 1 and outer_headings[:1] == [index] and not _is_card(line, kinds)
            return index if is_title and line.text.plain.strip() else None
        if _is_prose(line):
            return None
    return None


def _header_end(lines: list[SourceLine], title_line: int | None, kinds: Container[str]) -> int:
    """Finds the first heading, apart from a first `#` one that is no card's."""
    headings = (index for index, line in enumerate(lines) if line.shape == "heading")
    first = next(headings, len(lines))
    if first == title_line or (first < len(lines) and lines[first].level == 1 and not _is_card(lines[first], kinds)):
        return next(headings, len(lines))
    return first


def _is_card(line: SourceLine, kinds: Container[str]) -> bool:
    return line.label is not None and line.label.key in kinds


def _is_prose(line: SourceLine) -> bool:
    words = (span for span in line.text.spans if span.kind != "tag")
    return line.label is None and any(span.text.strip() for span in words)
