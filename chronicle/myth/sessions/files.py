"""A file as evidence: what its name, its folders and its header say."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Literal, NamedTuple

from chronicle.log.dates import find_date
from chronicle.log.secrets.marks.flags import is_no
from chronicle.log.spelling import key
from chronicle.myth.reading.header import Top, unlinked
from chronicle.myth.reading.words import kind_of
from chronicle.myth.sessions import words as tables
from chronicle.myth.sessions.naming import INDEX_FILES, INDEX_KEYS, ParsedName, read_name, tidied


class Surroundings(NamedTuple):
    """The nearest folder above a file whose name says what it holds."""

    holds: Literal["sessions", "sister", "record", "topic", "unplayed", ""] = ""
    name: str = ""
    is_parent: bool = False  # the file lies directly in it


@dataclass(frozen=True)
class File:
    """A file, with the evidence of whether it is a session.

    A session may have a folder of its own. Then `stem` is that folder's name, and `folder` is the one above.
    """

    top: Top
    stem: str
    folder: str
    is_attachment: bool = False  # it lies in the folder of a session that is another file

    @property
    def path(self) -> str:
        return self.top.document.path

    @cached_property
    def name(self) -> ParsedName:
        return read_name(self.stem)

    @cached_property
    def title(self) -> ParsedName:
        """What its stated title, or else its opening heading, says."""
        stated = self.top.get("title")
        return read_name(unlinked(stated.text) if stated else self.top.heading)

    @property
    def surroundings(self) -> Surroundings:
        return surroundings_of(self.folder)

    @cached_property
    def is_folders_own(self) -> bool:
        """Whether it is named as a folder's page is."""
        return key(self.stem) in (*INDEX_KEYS, key(tidied(self.folder.rpartition("/")[2])))

    @property
    def is_index(self) -> bool:
        """Whether its name is that of a list of sessions or of other files."""
        name = self.name
        if name.is_session:
            return False
        is_bare = name.number is None and not name.is_dated and not name.own_words
        return self.is_folders_own or name.is_index or (is_bare and name.is_about_sessions)

    @property
    def is_about_play(self) -> bool:
        """Whether it is named as a template, a list or a session's papers are, and so tells of nobody."""
        name, (holds, folder, _) = self.name, self.surroundings
        if self.is_typed or kind_of(folder):
            return False
        in_a_sister_folder = holds != "sessions" and read_name(folder).is_about_sessions
        return self.is_index or name.is_unplayed or name.is_session or name.is_topic or in_a_sister_folder

    @property
    def is_verbatim(self) -> bool:
        """Whether it lies in a folder of transcripts."""
        return bool(tables.VERBATIM.intersection(read_name(self.surroundings.name).words))

    @property
    def is_a_days_record(self) -> bool:
        """Whether it is a transcript or a journal's page that is named by its day, and so tells of nobody."""
        is_a_record = self.is_verbatim or self.surroundings.holds == "record"
        return is_a_record and not self.is_typed and (self.name.is_dated or (self.is_verbatim and self.is_in_a_series))

    @property
    def denies_being_a_session(self) -> bool:
        """Whether it says `session: no`; or has no number or date, and a type or status such as `handout`."""
        stated = self.top.get("session")
        if stated and (is_no(stated.text) or key(stated.text) in ("none", "n/a", "-")):
            return True
        sorts = [*self.top.kinds, *(found.text for name in ("status", "category") if (found := self.top.get(name)))]
        is_placed = self.is_in_a_series or self.title.is_session or stated is not None
        return not is_placed and any(
            read_name(sort).is_topic and not read_name(sort).is_about_sessions for sort in sorts
        )

    @property
    def is_typed(self) -> bool:
        """Whether its `type` is that of a person, a place or the like."""
        return any(kind_of(kind) not in (None, "scene") for kind in self.top.kinds)

    @property
    def has_date(self) -> bool:
        stated = self.top.get("session date", "date", "played")
        return self.name.is_dated or bool(stated and find_date(unlinked(stated.text)).readings)

    @property
    def is_in_a_series(self) -> bool:
        return self.name.number is not None or self.name.is_dated


def files_of(tops: Sequence[Top]) -> list[File]:
    """Gives a File for each, in the same order."""
    by_folder: dict[str, list[Top]] = defaultdict(list)
    for top in tops:
        by_folder[top.document.folder].append(top)
    owners = {folder: _owner(folder, inside) for folder, inside in by_folder.items()}
    files = []
    for top in tops:
        folder, stem = top.document.folder, tidied(top.document.stem)
        above, _, name = folder.rpartition("/")
        if owners[folder] is top:
            files.append(File(top, tidied(name), above))
        else:
            files.append(File(top, stem, folder, is_attachment=owners[folder] is not None))
    return files


def _owner(folder: str, inside: list[Top]) -> Top | None:
    """Finds the file that tells the story in a folder such as `Session 3`, or `sessions/the-thaw` with its index.md."""
    above, _, typed = folder.rpartition("/")
    name = read_name(typed)
    names = [read_name(top.document.stem) for top in inside]
    if not name.is_session or any(word in tables.SESSIONS for word in name.words):
        is_bundle = (
            len(inside) == 1 and inside[0].document.stem == "index" and surroundings_of(above).holds == "sessions"
        )
        return inside[0] if is_bundle and not name.is_topic else None
    if any(other.is_session and other.number != name.number for other in names):
        return None
    if sum(other.is_dated for other in names) > 1:
        return None
    for top, other in zip(inside, names, strict=True):
        if top.document.stem in INDEX_FILES or key(top.document.stem) == key(typed) or not other.own_words:
            return top if other.number in (None, name.number) else None
    return inside[0] if len(inside) == 1 and not (names[0].is_topic or names[0].is_unplayed) else None


@lru_cache(maxsize=4096)
def surroundings_of(folder: str) -> Surroundings:
    """Says what a folder holds, by its own name or by that of one above it."""
    if not folder:
        return Surroundings()
    above, _, typed = folder.rpartition("/")
    name, outer = read_name(typed), surroundings_of(above)
    if name.is_unplayed or outer.holds == "unplayed":
        return Surroundings("unplayed", typed) if name.is_unplayed else outer
    if name.is_topic:
        return Surroundings("topic", typed, True)
    if name.is_about_sessions:
        is_compound = name.words[0] in tables.SESSION and bool(name.own_words) and not name.is_session
        return Surroundings("sister" if is_compound else "sessions", typed, True)
    if name.is_a_record and outer.holds not in ("topic", "sessions"):
        return Surroundings("record", typed, True)
    return outer._replace(is_parent=outer.is_parent and not name.own_words and name.number is None)
