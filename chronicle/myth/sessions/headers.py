"""What a file's header comes to: its title, number, date, players and arc."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from chronicle.log.dates import FoundDate, find_date, is_day_first, is_impossible
from chronicle.log.endings import file_of
from chronicle.log.problems import Location, Problem, quoted
from chronicle.log.spelling import key
from chronicle.messages import _
from chronicle.myth.reading.header import Stated, Top, read_players, unlinked
from chronicle.myth.reading.logs import Header, Seating, Sort
from chronicle.myth.sessions.files import File
from chronicle.myth.sessions.naming import read_name, tidied
from chronicle.myth.sessions.titles import index_title, note_title, session_title


def common_header(file: File, sort: Sort, reason: str = "") -> Header:
    """Reads what any file's header may have, apart from its game."""
    top = file.top
    aliases = top.properties.get("aliases") or top.properties.get("alias")
    players, rules = top.get("players"), top.get("rules")
    titles = {"session": session_title, "note": note_title, "index": index_title, "plain": _plain_title}
    return Header(
        sort,
        titles[sort](file),
        table=Seating(read_players(players.values) if players else ()),
        rules=tuple(key(item) for item in rules.items) if rules else (),
        kinds=top.kinds,
        tags=top.tags,
        aliases=aliases.items if aliases else (),
        reason=reason,
    )


class SessionHeaders:
    """Reads each session's header in the light of the others: how they write dates, and how they are numbered."""

    def __init__(self, sessions: Sequence[File], language: str) -> None:
        self.day_first = is_day_first(_date(file)[1] for file in sessions)
        if self.day_first is None and language[:2] in ("de", "fr", "es", "it"):
            self.day_first = True
        self.series = Counter((file.folder, file.name.series) for file in sessions if file.name.number is not None)
        self.sizes = Counter(file.folder for file in sessions)
        self.problems: list[Problem] = []

    def read(self, file: File, reason: str) -> Header:
        header = replace(common_header(file, "session", reason), number=self._number(file), arc=_arc(file.folder))
        if header.number is not None and key(file.stem) != f"session {header.number}":
            header = replace(header, aliases=(*header.aliases, f"Session {header.number}"))
        if header.title.isdecimal() and read_name(header.title).number == header.number:
            header = replace(header, title=_("Session {number}", number=header.number))
        stated, found = _date(file)
        typed = unlinked(stated.text) if stated else found.typed
        readings = found.settled(self.day_first)
        if len(readings) == 1:
            return replace(header, day=readings[0], date=readings[0].isoformat())
        if stated and is_impossible(found):
            message = f"There is no such day as {quoted(found.typed)}. Mend the date."
            self.problems.append(Problem(stated.at, "date-impossible", message))
        if not readings:
            return replace(header, date=typed if stated else None)
        message = f"The date {quoted(typed)} can be read two ways. Write {readings[0]} or {readings[1]}."
        self.problems.append(Problem(stated.at if stated else _start(file.top), "date-ambiguous", message))
        return replace(header, date=typed)

    def _number(self, file: File) -> float | None:
        """Takes the stated number, or else the name's, or else the title's."""
        stated = file.top.get("session") or file.top.properties.get("number")
        typed = re.match(r"\D{0,10}(\d{1,6}(?:\.\d{1,3})?)(?!\d)", find_date(stated.text).rest) if stated else None
        name = file.name
        if typed and (file.top.get("session") or not name.is_session):
            return read_name(typed[1]).number
        is_usual = self.series[file.folder, name.series] * 2 > self.sizes[file.folder] > 1
        is_plain = not any(word in name.series for word in name.own_words)
        if name.number is not None and (name.is_session or is_usual or is_plain or _is_padded(file)):
            return name.number
        return file.title.number if file.title.is_session else None


def _plain_title(file: File) -> str:
    return file.top.heading or (index_title(file) if file.is_folders_own else note_title(file))


def _is_padded(file: File) -> bool:
    """Whether its number is written as only a series' is: `Wren 01`."""
    return re.search(r"(?<![\d.])0\d", find_date(file.stem).rest) is not None


def _date(file: File) -> tuple[Stated | None, FoundDate]:
    """Finds the date in the header, or else in the file's name or its title."""
    for name in ("session date", "date", "played", "published"):
        stated = file.top.get(name)
        if stated and key(stated.text) not in ("true", "yes", "false", "no"):
            return stated, find_date(unlinked(stated.text))
    in_name = find_date(file.stem)
    return None, in_name if in_name.readings else find_date(file.top.heading)


def _start(top: Top) -> Location:
    """The first line of a file, or of a session in a long one."""
    is_part = file_of(top.document.path) != top.document.path
    return Location(top.document.path, top.document.lines[0].number if is_part else 1)


def _arc(folder: str) -> str:
    """Gives the nearest folder that says more than `Sessions` or `Notes` does, or one above that has its words too."""
    arc, words = "", set[str]()
    for typed in reversed(folder.split("/")):
        name = read_name(typed)
        if not arc and (name.own_words or name.number is not None):
            arc, words = typed, set(name.own_words) if name.number is None else set()
        elif words and words <= set(name.words):
            arc = typed
    return tidied(arc)
