"""Decides which files are sessions, from what all the files of a campaign show.

A file that says so is a session. Weaker evidence, such as a numbered series, counts only where few files say so.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial

from chronicle.myth.rules.game import Game
from chronicle.myth.sessions import words as tables
from chronicle.myth.sessions.files import File
from chronicle.myth.sessions.long_files import Part, dated_parts, named_parts
from chronicle.myth.sessions.naming import read_name
from chronicle.myth.sessions.reasons import Reasons, is_a_last_resort, stated_reason
from chronicle.myth.sessions.series import (
    Group,
    beside_their_like,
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
    reasons = Reasons(files)
    doubtful: list[Group] = []
    for file in files:
        reason = reasons.reason(file)
        if not reason:
            continue
        if doubt := reasons.doubt(file):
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

    possible = [file for file in files if reasons.may_be_one(file)]
    _add_series(possible, files, found)
    if not found.count:
        _split_long_files([file for file in files if _is_named_as_a_log(file)], found, partial(named_parts, fewest=1))
    if found.count < 2:
        _split_long_files(files, found, dated_parts)
    if not found.count:
        for group in doubtful:
            if is_a_last_resort(group.files[0]):
                found.add(group)
    _add_stories(possible, games, found)
    _add_drafts(files, games, found)
    _add_transcripts(files, found)
    return found


def _strays(sessions: Sequence[File]) -> Iterator[File]:
    """Finds papers that are named after a few sessions of another folder. A second campaign would count from 1."""
    folders = grouped(sessions, lambda file: file.folder)
    main = max(folders, key=len, default=[])
    for group in folders:
        numbers = numbers_of(group)
        is_named_only = all(file.name.number and not stated_reason(file) for file in group)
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
    if found.count < FEW:
        for group in list(
            beside_their_like([file for file in possible if file.path not in found.passed_over], found.sessions)
        ):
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


def _add_drafts(files: Sequence[File], games: Sequence[Game], found: FoundSessions) -> None:
    """Adds a story that is called a draft, as that of a post is, if there is no other."""
    drafts = [] if found.count else [file for file in files if file.name.is_unplayed]
    for group in stories(drafts, games, SURELY_A_STORY):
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
