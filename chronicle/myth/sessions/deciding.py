"""Decides which files are sessions, from what all the files of a campaign show.

A file that says so is a session. Weaker evidence, such as a numbered series, counts only where few files say so.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial

from chronicle.log.problems import quoted
from chronicle.myth.reading.properties import FEWEST_FOR_A_CONSTANT
from chronicle.myth.rules.game import Game
from chronicle.myth.sessions import words as tables
from chronicle.myth.sessions.files import File
from chronicle.myth.sessions.long_files import Part, dated_parts, named_parts
from chronicle.myth.sessions.naming import read_name
from chronicle.myth.sessions.series import (
    Group,
    dated_series,
    grouped,
    in_record_folders,
    longest_series,
    named_series,
    numbers_of,
    unnumbered_evenings,
)
from chronicle.myth.sessions.stories import A_STORY, SURELY_A_STORY, stories

FEW = 3  # with fewer sessions than this, weaker evidence is heard
_ONE_IN = 3  # where one in so many files of a dated series is a session, the rest are too


@dataclass
class FoundSessions:
    """Which files are sessions and which are not, by path. Each reason can follow the word "because"."""

    sessions: dict[str, str] = field(default_factory=dict)  # with the reason
    passed_over: dict[str, str] = field(default_factory=dict)  # why a file that lies near them is none
    long_files: dict[str, list[Part]] = field(default_factory=dict)
    numbers: set[float] = field(default_factory=set)  # those that the sessions' names have

    @property
    def count(self) -> int:
        return len(self.sessions) + sum(map(len, self.long_files.values()))

    def add(self, group: Group) -> None:
        for file in group.files:
            if file.path not in self.long_files:
                self.sessions.setdefault(file.path, group.reason)
                self.passed_over.pop(file.path, None)
        self.numbers |= numbers_of(group.files)

    def split(self, file: File, parts: list[Part]) -> None:
        self.sessions.pop(file.path, None)
        self.passed_over.pop(file.path, None)
        self.long_files[file.path] = parts


def sessions_by_setting(files: Sequence[File], fits: Callable[[str], bool]) -> FoundSessions:
    """Takes the files that fit the setting `sessions`, and splits those that hold many."""
    found = FoundSessions()
    for file in files:
        if fits(file.path):
            found.add(Group([file], "it fits the setting `sessions`"))
            parts = named_parts(file) or dated_parts(file)
            if parts and not file.is_in_a_series:
                found.split(file, parts)
    return found


def find_sessions(files: Sequence[File], games: Sequence[Game]) -> FoundSessions:
    """Weighs the evidence from the strongest to the weakest."""
    found = FoundSessions()
    evidence = _Evidence(files)
    doubtful: list[Group] = []
    for file in files:
        reason = evidence.reason(file)
        if not reason:
            continue
        if doubt := evidence.doubt(file):
            found.passed_over[file.path] = doubt
            doubtful.append(Group([file], reason))
        else:
            found.add(Group([file], reason))
    for file in _strays([file for file in files if file.path in found.sessions]):
        del found.sessions[file.path]
        found.passed_over[file.path] = "another file has its number"
    _split_long_files(files, found, named_parts)
    for group in _misfiled(files, found):
        found.add(group)

    possible = [file for file in files if evidence.may_be_one(file)]
    _add_series(possible, files, found)
    if not found.count:
        _split_long_files([file for file in files if _is_named_as_a_log(file)], found, partial(named_parts, fewest=1))
    if found.count < 2:
        _split_long_files(files, found, dated_parts)
    if not found.count:
        for group in doubtful:
            if _is_a_last_resort(group.files[0]):
                found.add(group)
    _add_stories(possible, games, found)
    _add_transcripts(files, found)
    return found


class _Evidence:
    """What one file says, seen beside the others."""

    def __init__(self, files: Sequence[File]) -> None:
        plain = [file for file in files if file.surroundings.holds not in ("topic", "unplayed", "sister")]
        plain = [file for file in plain if file.name.is_session or file.surroundings.holds == "sessions"]
        self.taken = numbers_of(
            file for file in plain if not (file.name.is_topic or _has_prefix(file) or _is_a_copy(file))
        )
        self.series = Counter(file.name.series for file in files if file.name.is_session)
        self.numbered_folders = {file.folder for file in plain if file.is_in_a_series or file.has_date}
        systems = sum(map(_names_only_its_game, files))
        self.all_name_the_game = systems >= FEWEST_FOR_A_CONSTANT and systems * 2 > len(files) - len(plain)

    def reason(self, file: File) -> str:
        """Why it would be a session, if there were no doubt."""
        if stated := _stated(file):
            return stated
        if file.name.is_session:
            return "its name says so"
        if file.surroundings.holds in ("sessions", "sister") or read_name(file.surroundings.name).is_about_sessions:
            return f"it lies in the folder {quoted(file.surroundings.name)}"
        if file.title.is_session and file.title.words[0] in tables.SESSION:
            return "its title says so"
        return ""

    def doubt(self, file: File) -> str:
        """Why it is no session, though something says that it is."""
        holds, folder, _ = file.surroundings
        if file.name.is_unplayed or holds == "unplayed":
            return "it is named as a template or a draft is"
        if file.is_index:
            return "it is named as an index is"
        if file.denies_being_a_session:
            return "its header says that it is something else"
        is_a_subject = holds == "topic" and not (file.top.kinds or file.is_in_a_series or file.has_date)
        if _is_marked(file) and not is_a_subject:  # in a folder of events, the tag may mean "seen in play"
            return ""
        is_new = (file.name.is_session or bool(_stated(file))) and file.name.number not in self.taken
        if holds == "topic" or (holds == "sister" and not is_new):
            return f"the folder {quoted(folder)} seems to hold something else"
        if self.all_name_the_game and _names_only_its_game(file) and not (file.name.is_session or holds == "sessions"):
            return "most notes name the game as it does"
        return "" if _stated(file) else self._doubt_of_name(file)

    def may_be_one(self, file: File) -> bool:
        """Whether nothing speaks against a file's being a session."""
        is_elsewhere = file.surroundings.holds in ("topic", "unplayed")
        is_elsewhere = is_elsewhere or file.denies_being_a_session
        return not (is_elsewhere or file.is_typed or file.is_index or file.name.is_unplayed or file.is_attachment)

    def _doubt_of_name(self, file: File) -> str:
        name = file.name
        if file.is_attachment:
            return "another file in its folder tells of that session"
        if file.is_typed and not (name.is_session and not _has_prefix(file)):
            return "its type is another"
        is_alone = name.is_session and _has_prefix(file) and self.series[name.series] == 1
        if (name.is_topic or is_alone or _is_a_copy(file)) and name.number in self.taken:
            return "another file has its number"
        if not name.is_session and file.title.number in self.taken and file.surroundings.holds != "sessions":
            return "another file has its number"
        if file.is_in_a_series or file.has_date or file.title.is_session or file.top.get("players"):
            return ""
        if name.is_topic and name.words[0] not in tables.ARTICLES:
            return "its name is a topic's, and it has no number or date"
        return "it lies apart from the numbered sessions" if self._lies_apart(file) else ""

    def _lies_apart(self, file: File) -> bool:
        """Whether it is in a subfolder that has no numbered or dated session, where other folders have."""
        own = read_name(file.folder.rpartition("/")[2])
        is_an_arc = own.number is not None or any(word in tables.ARC for word in own.words)
        return bool(self.numbered_folders) and not (
            file.surroundings.is_parent or is_an_arc or file.folder in self.numbered_folders
        )


def _stated(file: File) -> str:
    if _is_marked(file):
        return "its type or one of its tags says so"
    if not file.top.kinds and file.top.get("session"):
        return "its header has a session's number"
    if not file.top.kinds and file.top.get("game", "system"):
        return "its header names a game"
    return ""


def _is_marked(file: File) -> bool:
    """Whether a type or a tag is `session`, `session-notes` or the like."""
    names = (read_name(word) for word in (*file.top.kinds, *file.top.tags))
    return any(
        name.words and name.words[0] in tables.SESSION and not name.own_words and name.number is None for name in names
    )


def _is_a_last_resort(file: File) -> bool:
    """Whether a doubtful file counts in a campaign that has no other session."""
    is_sister = file.surroundings.holds == "sister" and not (file.name.is_topic or file.is_index)
    is_unplayed = file.name.is_unplayed or file.surroundings.holds == "unplayed"
    return not is_unplayed and bool(file.name.is_session or _stated(file) or is_sister)


def _names_only_its_game(file: File) -> bool:
    top = file.top
    return ("game" in top.properties or "system" in top.properties) and not top.get("session", "date", "players")


def _has_prefix(file: File) -> bool:
    """Whether words of its own stand before its number, as in `Loot from session 3`."""
    return any(word in file.name.series for word in file.name.own_words)


def _is_a_copy(file: File) -> bool:
    return bool(file.name.own_words) and set(file.name.own_words) <= tables.COPY


def _strays(sessions: Sequence[File]) -> Iterator[File]:
    """Finds papers that are named after a few sessions of another folder. A second campaign would count from 1."""
    folders = grouped(sessions, lambda file: file.folder)
    main = max(folders, key=len, default=[])
    for group in folders:
        numbers = numbers_of(group)
        is_named_only = all(file.name.number and not _stated(file) for file in group)
        is_named_only = is_named_only and not group[0].surroundings.holds
        if is_named_only and 2 * len(group) < len(main) and numbers <= numbers_of(main) and min(numbers) > 2:
            yield from group


def _misfiled(files: Sequence[File], found: FoundSessions) -> Iterator[Group]:
    """Finds the folders that have a topic's name, but hold sessions which no other folder has."""
    named = (file for file in files if file.name.is_session and file.surroundings.holds == "topic")
    named = (file for file in named if not (file.name.is_topic or file.name.is_unplayed or file.is_typed))
    for group in grouped(named, lambda file: file.folder):
        is_sister = read_name(group[0].surroundings.name).is_about_sessions
        if not is_sister and not numbers_of(group) & found.numbers:
            yield Group(group, "its name says so")


def _add_series(possible: Sequence[File], files: Sequence[File], found: FoundSessions) -> None:
    """Adds the series among the files against which nothing speaks."""
    rest = [file for file in possible if file.path not in found.sessions]
    homes = {file.folder.rpartition("/")[2] for file in files if file.path in found.sessions}
    for groups in ([*in_record_folders(rest), *named_series(rest)], list(dated_series(rest)), longest_series(rest)):
        _add_weaker(found, groups, homes)
    for group in dated_series(possible):
        if sum(file.path in found.sessions for file in group.files) * _ONE_IN >= len(group.files):
            found.add(group)
    found.add(unnumbered_evenings(possible, found.sessions, found.passed_over))


def _add_stories(possible: Sequence[File], games: Sequence[Game], found: FoundSessions) -> None:
    """Adds the files that tell of play, if few others are sessions."""
    if found.count < FEW:
        rest = [file for file in possible if file.path not in found.passed_over]
        told = list(stories(rest, games, SURELY_A_STORY if found.count else A_STORY))
        series = {(file.folder, file.name.series) for group in told for file in group.files if file.name.number}
        later = [file for file in rest if file.name.number and (file.folder, file.name.series) in series]
        for group in (*told, Group(later, "it is numbered as a file that tells of play is")):
            found.add(group)


def _add_transcripts(files: Sequence[File], found: FoundSessions) -> None:
    """Adds a folder of transcripts that outnumbers the few sessions there are."""
    verbatim = [file for file in files if file.is_verbatim and file.is_in_a_series and not file.is_typed]
    if found.count < min(FEW, len(verbatim)) and not numbers_of(verbatim) & found.numbers:
        found.add(Group(verbatim, "it is a transcript, and few other files tell of play"))


def _add_weaker(found: FoundSessions, groups: list[Group], homes: set[str]) -> None:
    """Adds the groups that lie where the sessions do, and the others if they outnumber a few sessions."""
    fresh = {file.path for group in groups for file in group.files} - found.sessions.keys()
    outnumber = found.count < FEW and len(fresh) > found.count
    taken = set(found.numbers)
    for group in groups:
        first = group.files[0]
        is_beside = first.folder.rpartition("/")[2] in homes
        repeats = bool(numbers_of(group.files) & taken)
        goes_on = is_beside and len(group.files) >= FEW and bool(numbers_of(group.files))
        is_theirs = is_beside and first.surroundings.holds == "record"
        if is_theirs or (not repeats and (outnumber or goes_on)):
            found.add(group)


def _split_long_files(files: Sequence[File], found: FoundSessions, parts_of: Callable[[File], list[Part]]) -> None:
    """Splits the files that have a heading for each session, unless other files tell of the same ones."""
    of_files = numbers_of(file for file in files if file.path in found.sessions and not _is_a_range(file))
    of_folders: dict[str, set[float]] = defaultdict(set)
    candidates = []
    for file in files:
        is_log = _is_named_as_a_log(file) or file.path in found.sessions
        is_single = file.is_in_a_series and not _is_a_range(file)
        is_other = file.is_typed or file.name.is_topic or file.name.is_unplayed or is_single
        if is_other or file.surroundings.holds in ("topic", "unplayed") or (found.count and not is_log):
            continue
        if parts := parts_of(file):
            candidates.append((is_log, file, parts))
    for is_log, file, parts in sorted(candidates, key=lambda each: (not each[0], -len(each[2]))):
        numbers = {part.name.number for part in parts if part.name.number}
        if numbers & (of_files | of_folders[file.folder]) or (found.long_files and not is_log):
            found.passed_over[file.path] = "other files tell of the sessions that its headings name"
            continue
        found.split(file, parts)
        found.numbers |= numbers
        of_folders[file.folder] |= numbers


def _is_named_as_a_log(file: File) -> bool:
    name = file.name
    return name.is_about_sessions or name.is_a_record or not name.own_words


def _is_a_range(file: File) -> bool:
    """Whether it is named as `Sessions 1-10` or `Log 2` is."""
    name = file.name
    return any(word in tables.SESSIONS for word in name.words) or (name.is_a_record and not name.is_about_sessions)
