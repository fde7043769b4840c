"""A file's title: the one that it states, its opening heading, or its name."""

import re
from collections import Counter
from collections.abc import Iterable

from chronicle.log.spelling import key, slug
from chronicle.myth.reading.header import Top, unlinked
from chronicle.myth.sessions import words as tables
from chronicle.myth.sessions.files import File
from chronicle.myth.sessions.naming import INDEX_FILES, read_name, tidied

RECURS = 3  # a heading that opens this many sessions is part of their template


def recurring_headings(sessions: Iterable[File]) -> set[str]:
    """Finds the headings with which many sessions open."""
    counts = Counter(key(file.top.heading) for file in sessions if file.top.heading)
    return {heading for heading, count in counts.items() if count >= RECURS}


def opens_with_a_section(file: File, recurring: set[str]) -> bool:
    """Whether a session's first heading belongs to one of its parts, as `Characters` does, and is no title."""
    top = file.top
    if top.title_line is None or slug(top.heading) == slug(file.stem):
        return False
    lines, name = top.document.lines, read_name(top.heading)
    under = lines[top.title_line + 1 : top.title_line + 2]
    if name.is_session or name.is_dated or (under and under[0].label and top.get(under[0].label.key)):
        return False
    if key(top.heading) in recurring or _is_a_section(top.heading):
        return True
    peers = (lines[index] for index in top.outer_headings if index != top.title_line and lines[index].level == 1)
    has_peers = any(not peer.label and not _is_a_section(peer.text.plain) for peer in peers)
    return has_peers and bool(under) and under[0].shape != "heading"


def session_title(file: File) -> str:
    """Chooses a session's title. Without a title or a heading, `session_3` is shown as Session 3."""
    if stated := _stated(file.top):
        return stated
    if file.top.heading:
        return file.top.heading
    name = _name(file)
    if " " in name or file.name.is_dated or not re.search(r"[^\W\d_][-_]", name):
        return name
    spaced = " ".join(re.sub(r"_|(?<!\d)-|-(?!\d)", " ", name).split())
    return spaced[:1].upper() + spaced[1:]


def index_title(file: File) -> str:
    is_unnamed = key(file.stem) in ("index", "_index")
    folder = tidied(file.folder.rpartition("/")[2])
    return _stated(file.top) or file.top.heading or (folder if is_unnamed else _name(file))


def note_title(file: File) -> str:
    """Chooses a note's title.

    A heading may spell the file's name better, or stand for a slug such as `mires-end`, but gives no other name.
    """
    if stated := file.top.properties.get("title"):
        return unlinked(stated.text)
    name = tidied(file.folder.rpartition("/")[2]) if file.stem in INDEX_FILES and file.folder else _name(file)
    heading = file.top.heading
    of_name, of_heading = slug(name).split("-"), slug(heading).split("-")
    if heading and "".join(of_name) == "".join(of_heading):
        return heading
    is_slug = name.islower() and " " not in name
    if is_slug and heading and set(of_name) & set(of_heading) - tables.FILLER and not _is_a_section(heading):
        return heading
    return name


def _stated(top: Top) -> str:
    stated = top.get("title")
    return unlinked(stated.text) if stated else ""


def _name(file: File) -> str:
    return " ".join(file.stem.removesuffix(".excalidraw").split()) or "Untitled"


def _is_a_section(heading: str) -> bool:
    name = read_name(heading)
    if name.number is not None or not name.words or name.words[0] in tables.ARTICLES:
        return False
    return name.is_topic or all(word in tables.SECTION or word in tables.SESSION for word in name.words)
