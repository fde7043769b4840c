"""One long file with a heading for each session, cut into a document for each."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from chronicle.log.dates import find_date
from chronicle.log.document import Block, Document, Heading, Paragraph, SourceLine
from chronicle.log.spelling import slug
from chronicle.log.text import Text
from chronicle.myth.reading.words import kind_of
from chronicle.myth.sessions import words as tables
from chronicle.myth.sessions.files import File
from chronicle.myth.sessions.naming import ParsedName, read_name


class Part(NamedTuple):
    """One session of a long file."""

    lines: range  # from its heading on
    name: ParsedName
    anchor: str  # what follows the file's path in its own
    arc: str  # the heading above it, if the file has several such


def named_parts(file: File, fewest: int = 2) -> list[Part]:
    """Finds headings such as `Session 1: The Ferry`. It gives none if there are too few."""
    return _parts(file, lambda name: name.is_session and name.words[0] not in name.own_words, fewest)


def dated_parts(file: File) -> list[Part]:
    """Finds headings that have a date, or are numbered as `Chapter 2` is, in a file with no date of its own."""
    if file.has_date and file.top.get("game", "system", "session", "players"):
        return []
    is_one_evening = file.surroundings.holds == "sessions" or file.top.get("game", "system", "session")
    return _parts(file, lambda name: name.is_dated or (_is_a_chapter(name) and not is_one_evening), 2)


def cut(document: Document, parts: Sequence[Part]) -> tuple[Document, list[Document]]:
    """Gives what is left of the file, and a document for each part, with the footnotes that it calls."""
    owners: list[int | None] = [None] * (len(document.lines) + 1)
    for number, part in enumerate(parts):
        owners[part.lines.start : part.lines.stop] = [number] * len(part.lines)
    callers: dict[str, dict[int | None, None]] = defaultdict(dict)
    for line, owner in zip(document.lines, owners, strict=False):
        for span in line.text.spans:
            if span.kind == "footnote":
                callers[span.detail.casefold()][owner] = None
    blocks: dict[int | None, list[Block]] = defaultdict(list)
    for block in document.blocks:
        called_from = callers.get(block.footnote.casefold()) if isinstance(block, Paragraph) else None
        for owner in called_from or [owners[block.lines.start]]:
            blocks[owner].append(block)
    sessions = []
    for number, part in enumerate(parts):
        own = _of_blocks(document, blocks[number])
        path = f"{document.path}#{part.anchor}"
        sessions.append(replace(own, path=path, properties=(), lines=_with_title(own.lines), source=""))
    return _of_blocks(document, blocks[None]), sessions


def _is_a_chapter(name: ParsedName) -> bool:
    return name.number is not None and len(name.series) == 1 and name.series[0] in tables.RECORD


def _parts(file: File, is_mark: Callable[[ParsedName], bool], fewest: int) -> list[Part]:
    lines = file.top.document.lines
    names = {index: read_name(lines[index].text.plain) for index in file.top.outer_headings}
    by_level: dict[int, list[int]] = defaultdict(list)
    for index, name in names.items():
        if is_mark(name):
            by_level[lines[index].level].append(index)
    levels = [level for level, marks in by_level.items() if len({_anchor(lines[mark]) for mark in marks}) >= fewest]
    if not levels:
        return []
    level = min(levels)
    siblings = [index for index in names if lines[index].level == level and not _is_a_card(lines[index])]
    starts = _starts(siblings, set(by_level[level]), names)
    parts: list[Part] = []
    anchors: dict[str, int] = defaultdict(int)
    arc, start, last = "", None, max(starts)
    for index in [*names, len(lines)]:
        is_above = index == len(lines) or lines[index].level < level
        is_appendix = index > last and index in siblings and names[index].is_topic and not _recurs(index, names)
        if start is not None and (is_above or is_appendix or index in starts):
            anchor = _anchor(lines[start])
            anchors[anchor] += 1
            anchor = anchor if anchors[anchor] == 1 else f"{anchor}--{anchors[anchor]}"
            parts.append(Part(range(start, index), names[start], anchor, arc))
            start = None
        if index in starts:
            start = index
        elif is_above and index < len(lines) and index != file.top.title_line:
            arc = lines[index].text.quotable.strip()
        elif is_above and sum(lines[other].level == 1 for other in names) > 1 and index < len(lines):
            arc = file.top.heading
    return parts


def _starts(siblings: list[int], marks: set[int], names: dict[int, ParsedName]) -> set[int]:
    """Adds the evenings that have no number to the headings that mark a session.

    Where evenings go by a title and a date, one with only a title counts too. Elsewhere that is a scene.
    """
    others = [index for index in siblings if index not in marks and not names[index].is_topic]
    titled = [index for index in siblings if names[index].is_dated and names[index].words]
    titled = [index for index in titled if not names[index].is_session]
    if len(titled) > 1 and len(set(others) - set(titled)) < len(marks | set(titled)):
        return marks | set(others)
    return marks | {
        index for index in others if names[index].is_dated or tables.UNNUMBERED & set(names[index].words[:2])
    }


def _is_a_card(line: SourceLine) -> bool:
    return line.label is not None and kind_of(line.label.key) is not None and bool(line.text[line.label.end :])


def _recurs(index: int, names: dict[int, ParsedName]) -> bool:
    return any(name == names[index] for other, name in names.items() if other != index)


def _anchor(heading: SourceLine) -> str:
    """Gives `session-1`, or the date, so that a session keeps its address when its title changes."""
    typed = heading.text.quotable
    name = read_name(typed)
    if name.number is not None and (name.is_session or _is_a_chapter(name)):
        return f"session-{name.number}".replace(".", "-")
    return slug(find_date(typed).typed if name.is_dated else typed) or "session"


def _of_blocks(document: Document, blocks: Iterable[Block]) -> Document:
    """Makes a document of some of another's blocks."""
    lines: list[SourceLine] = []
    moved = []
    for block in blocks:
        moved.append(_shifted(block, len(lines) - block.lines.start))
        for index in block.lines:
            line = document.lines[index]
            lines.append(line._replace(text=Text(line.text.spans, len(lines))))
    return replace(document, lines=tuple(lines), blocks=tuple(moved), secrets=(), problems=())


def _shifted(part: Any, by: int) -> Any:
    """Moves every range of lines in a block, however deep it lies."""
    if isinstance(part, range):
        return range(part.start + by, part.stop + by)
    if not isinstance(part, tuple):
        return part
    inner = (_shifted(each, by) for each in part)
    return type(part)(*inner) if hasattr(part, "_fields") else tuple(inner)


def _with_title(lines: tuple[SourceLine, ...]) -> tuple[SourceLine, ...]:
    """Makes the first heading a title, and brings the others up to stand directly under it."""
    title, *rest = lines
    highest = min((line.level for line in rest if line.shape == "heading"), default=2)
    moved = (
        line._replace(level=min(line.level - highest + 2, 6)) if line.shape == "heading" else line for line in rest
    )
    return (title._replace(level=1), *moved)


def with_named_title(document: Document) -> Document:
    """Makes a title of an opening heading such as `## Session 3: The Ferry`, whatever its level."""
    first = document.blocks[0] if document.blocks else None
    if not isinstance(first, Heading) or document.lines[0].level == 1:
        return document
    if not read_name(document.lines[0].text.plain).is_session:
        return document
    return replace(document, lines=(document.lines[0]._replace(level=1), *document.lines[1:]))
