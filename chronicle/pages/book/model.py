"""What a book holds, whichever way it is set. All of its text is plain text."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")

VERDICT = "verdict"  # the value of a remark in which Chronicle says what the rules made of a scene

Kind = Literal[
    "paragraph",
    "verse",  # a paragraph of short lines
    "ritual",  # a centred phrase
    "speech",  # its first runs have the mark `speaker`
    "label",  # a few words above what follows
    "remark",  # centred and in italics, such as how a scene came out
    "heading",  # its value is its level: 2 for a scene, or 3
    "code",
    "rule",
    "picture",  # its value is its file, and its runs are its caption
    "plate",  # its value is its file, and its run is its constellation's name
    "quote",
    "aside",
    "bullets",
    "numbers",  # its value is its first number
    "notes",
    "item",
    "table",  # its value is `headed` if its first row is its head
    "row",
    "cell",
]


class Run(NamedTuple):
    """Words that are all set alike. A newline breaks the line."""

    text: str
    marks: tuple[str, ...] = ()
    url: str = ""
    name: str = ""  # the key of the entry that it names, for the index


class Block(NamedTuple):
    kind: Kind
    runs: Sequence[Run] = ()
    blocks: Sequence["Block"] = ()
    value: str = ""
    right_to_left: bool = False


class BookChapter(NamedTuple):
    number: str  # the session's, if it has one
    kicker: str  # `Session 3`, unless the title says as much
    title: str
    date: str
    arc: str  # of which it is the first chapter
    blocks: Sequence[Block]


class CastMember(NamedTuple):
    """One of the cast."""

    title: str
    about: str
    line: str
    portrait: str  # a file


class CastGroup(NamedTuple):
    title: str
    members: Sequence[CastMember]


class IndexEntry(NamedTuple):
    letter: str
    title: str
    name: str  # the key that runs have
    see: str = ""  # for an alias: the words that lead to its entry


class SkyMap(NamedTuple):
    title: str
    file: str
    is_wide: bool


class BookSky(NamedTuple):
    maps: Sequence[SkyMap] = ()
    blocks: Sequence[Block] = ()  # the constellations that no chapter tells of


class Book(NamedTuple):
    title: str
    language: str  # a tag such as `pt-BR`
    authors: Sequence[str]
    tellers: str
    dates: str
    last_day: str  # ISO, if any session has a date
    words: Mapping[str, str]  # Chronicle's own, in the group's language
    credits: Sequence[str]
    preface: Sequence[Block]
    chapters: Sequence[BookChapter]
    sky: BookSky
    cast: Sequence[CastGroup]
    names: Sequence[IndexEntry]


def runs_in(blocks: Iterable[Block]) -> Iterator[Run]:
    for block in blocks:
        yield from block.runs
        yield from runs_in(block.blocks)


def printable(text: str) -> str:
    """Takes out the control characters, which no font has and XML cannot hold."""
    return _UNPRINTABLE.sub("", text)
