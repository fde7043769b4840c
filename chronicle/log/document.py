"""The shapes of one file. Blocks point into the flat list of lines, so that a later step can replace a line."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal, NamedTuple

from chronicle.log.front_matter import Property
from chronicle.log.labels import Label
from chronicle.log.problems import Problem
from chronicle.log.text import Text

Shape = Literal["text", "heading", "cell", "code", "rule", "property"]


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


class Paragraph(NamedTuple):
    lines: range
    html: bool = False  # it starts with a tag such as <div>, and brings its own structure
    footnote: str = ""
    loose: bool = False  # it was taken out of its list


class Heading(NamedTuple):
    lines: range


class Rule(NamedTuple):
    lines: range


class Code(NamedTuple):
    """Its one line holds all of the code."""

    lines: range
    language: str


class Table(NamedTuple):
    """Each line is a cell, row after row. The first row is the head."""

    lines: range
    alignments: tuple[str, ...]


class Quote(NamedTuple):
    """A callout's first line is its title."""

    lines: range
    blocks: tuple[Block, ...]
    callout: str = ""
    fold: str = ""


class Item(NamedTuple):
    blocks: tuple[Block, ...]
    done: bool | None = None  # of a task


class Bullets(NamedTuple):
    lines: range
    items: tuple[Item, ...]
    start: int | None = None  # of a numbered list


Block = Paragraph | Heading | Rule | Code | Table | Quote | Bullets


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

    @property
    def stem(self) -> str:
        return self.path.rpartition("/")[2].rpartition(".")[0]

    @property
    def folder(self) -> str:
        return self.path.rpartition("/")[0]
