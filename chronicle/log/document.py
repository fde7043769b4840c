"""The shapes of one file. Blocks point into the flat list of lines, so that a later step can replace a line."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from chronicle.log.front_matter import Property
from chronicle.log.labels import Label
from chronicle.log.problems import Problem
from chronicle.log.text import Piece, Text

Shape = Literal["text", "heading", "cell", "code", "rule", "property"]


class Field(NamedTuple):
    """Dataview's `name:: value`, on a line of its own or in brackets. The value is a slice of its line."""

    name: str
    value: Text


class SourceLine(NamedTuple):
    number: int
    text: Text
    label: Label | None = None
    shape: Shape = "text"
    level: int = 0  # of a heading; or how many lists the line stands in
    opens: bool = True  # it is the first line of its paragraph
    bullet: bool = False  # it is the first line of a list's item
    anchor: str = ""  # of a heading, or `^id` for a block
    secret: bool = False  # only in the game master's edition
    task: str = ""  # the character in its box, on the first line of a task
    quoted: bool = False  # it stands in a quote or a callout
    fields: tuple[Field, ...] = ()


class Paragraph(NamedTuple):
    lines: range
    html: bool = False  # it starts with a tag such as <div>, and brings its own structure
    footnote: str = ""
    loose: bool = False  # it was taken out of its list


class Heading(NamedTuple):
    lines: range
    identifier: str = ""  # from `{#identifier}`


class Rule(NamedTuple):
    lines: range


class Code(NamedTuple):
    """Its one line holds all of the code, or else the piece that a format draws."""

    lines: range
    language: str


class Table(NamedTuple):
    """Each line is a cell, row after row. The first row is the head."""

    lines: range
    alignments: tuple[str, ...]


class Quote(NamedTuple):
    """A callout's first line is its title. A `<details>` is a callout of the type `details`."""

    lines: range
    blocks: tuple[Block, ...]
    callout: str = ""
    fold: str = ""
    titled: bool = True  # false after `[!note|no-title]`


class Item(NamedTuple):
    blocks: tuple[Block, ...]
    task: str = ""  # the character in its box

    @property
    def done(self) -> bool | None:
        """Whether a task is ticked or struck out. It is None for any other item."""
        return self.task in "xX-" if self.task else None


class Bullets(NamedTuple):
    lines: range
    items: tuple[Item, ...]
    start: int | None = None  # of a numbered list


Block = Paragraph | Heading | Rule | Code | Table | Quote | Bullets


def walk(blocks: tuple[Block, ...]) -> Iterator[Block]:
    """Yields each block, and then the blocks inside it."""
    for block in blocks:
        yield block
        if isinstance(block, Quote):
            yield from walk(block.blocks)
        elif isinstance(block, Bullets):
            for item in block.items:
                yield from walk(item.blocks)


@dataclass(frozen=True)
class Document:
    path: str
    properties: tuple[Property, ...] = ()
    lines: tuple[SourceLine, ...] = ()
    blocks: tuple[Block, ...] = ()
    hidden: bool = False
    secrets: tuple[int, ...] = ()  # the lines on which they start
    problems: tuple[Problem, ...] = ()
    source: str = ""  # the public text below the front matter
    opts_in: bool = False  # it asks another program to publish it, as with `dg-publish: true`

    @cached_property
    def pieces(self) -> tuple[Piece, ...]:
        """The plugins' blocks and inline code, in order."""
        return tuple(span.piece for line in self.lines for span in line.text.spans if span.piece)

    @cached_property
    def fields(self) -> tuple[Field, ...]:
        return tuple(field for line in self.lines for field in line.fields)

    @property
    def size(self) -> int:
        """In characters. A session that was cut out of a long file has no source of its own."""
        return len(self.source) or sum(len(line.text.plain) for line in self.lines)

    @property
    def stem(self) -> str:
        return stem_of(self.path)

    @property
    def folder(self) -> str:
        return self.path.rpartition("/")[0]


def stem_of(path: str) -> str:
    """Gives `Tarn` for `places/Tarn.md`."""
    return path.rpartition("/")[2].rpartition(".")[0]
