"""Series of files that may be sessions, though none of them says so."""

from collections import Counter, defaultdict
from collections.abc import Callable, Container, Hashable, Iterable, Iterator, Sequence
from typing import NamedTuple

from chronicle.log.problems import quoted
from chronicle.myth.sessions import words as tables
from chronicle.myth.sessions.files import File
from chronicle.myth.sessions.naming import read_name

DATED_SERIES = 3  # files that share nothing but a date in their names
LONG_SERIES = 5  # files that share nothing but a word and a number
_LATEST_START = 2  # a count of sessions may lack its first
_FEW_GAPS = 1.3  # how many numbers such a count may span for each that it uses


class Group(NamedTuple):
    """Files that are sessions together or not at all."""

    files: list[File]
    reason: str


def in_record_folders(files: Sequence[File]) -> Iterator[Group]:
    """Finds the folders such as `Journals` in which most files have a number or a date."""
    inside = (file for file in files if file.surroundings.holds == "record")
    for group in grouped(inside, lambda file: file.folder):
        ordered = sum(file.is_in_a_series or file.has_date for file in group)
        if ordered * 2 >= len(group):
            kept = [file for file in group if file.is_in_a_series or not file.name.is_topic]
            yield Group(kept, f"it is one of a series in the folder {quoted(group[0].surroundings.name)}")


def named_series(files: Sequence[File]) -> Iterator[Group]:
    """Finds numbered files that share a word such as `Chapter`, or that have dates too; and headers of an evening."""
    numbered = (file for file in files if file.name.number is not None)
    for group in grouped(numbered, lambda file: file.name.series):
        prefix = read_name(" ".join(group[0].name.series))
        dated = sum(file.name.is_dated for file in group)
        if dated > 1 and dated * 2 >= len(group):
            yield Group(group, "it is one of a numbered series with dates")
        elif prefix.is_a_record or (len(group) > 1 and prefix.words and not prefix.own_words):
            yield Group(group, "it is one of a numbered series")
    headed = [file for file in files if file.has_date and file.top.get("players")]
    if headed:
        yield Group(headed, "its header has a date and players")


def dated_series(files: Sequence[File]) -> Iterator[Group]:
    """Finds the folders in which files are named by their dates."""
    sizes = Counter(file.folder for file in files)
    dated = (file for file in files if file.name.is_dated and file.name.number is None)
    for group in grouped(dated, lambda file: file.folder):
        fills_its_folder = len(group) == sizes[group[0].folder] > 1
        if len(group) >= DATED_SERIES or fills_its_folder or not any(file.name.own_words for file in group):
            yield Group(group, "it is one of a series named by dates")


def longest_series(files: Sequence[File]) -> list[Group]:
    """Finds the longest run of files that count up from the start, under a word that is no topic."""
    numbered = (file for file in files if file.name.number is not None)
    runs = []
    for group in grouped(numbered, lambda file: (_above_its_arc(file), file.name.series)):
        numbers = numbers_of(group)
        counts_up = (
            len(numbers) >= LONG_SERIES and min(numbers) <= _LATEST_START and max(numbers) <= _FEW_GAPS * len(numbers)
        )
        if counts_up and not read_name(" ".join(group[0].name.series)).is_topic:
            runs.append(Group(group, "it is one of a long numbered series"))
    return sorted(runs, key=lambda run: -len(run.files))[:1]


def unnumbered_evenings(files: Sequence[File], found: Container[str], passed_over: Container[str]) -> Group:
    """Finds the evenings with no number that lie among the sessions: a prologue, or a file with a date of play."""
    sessions = Counter(file.folder for file in files if file.path in found)
    sizes = Counter(file.folder for file in files)
    near = {*sessions, *(folder.rpartition("/")[0] for folder in sessions)}
    evenings = []
    for file in files:
        if file.folder not in near or file.path in passed_over or file.name.is_topic:
            continue
        is_an_interlude = bool(tables.UNNUMBERED & set(file.name.words[:2]))
        if is_an_interlude or (file.has_date and sessions[file.folder] * 2 > sizes[file.folder]):
            evenings.append(file)
    return Group(evenings, "it is an evening among the other sessions")


def beside_their_like(files: Sequence[File], found: Container[str]) -> Iterator[Group]:
    """Finds the folders in which every name opens with a number or a date, and some are sessions."""
    for group in grouped(files, lambda file: file.folder):
        is_alike = all(file.is_in_a_series and not (file.name.series or file.name.is_topic) for file in group)
        if is_alike and any(file.path in found for file in group):
            yield Group(group, "it is numbered or dated, as the sessions beside it are")


def numbers_of(files: Iterable[File]) -> set[float]:
    return {file.name.number for file in files if file.name.number}


def grouped(files: Iterable[File], by: Callable[[File], Hashable]) -> list[list[File]]:
    groups: dict[Hashable, list[File]] = defaultdict(list)
    for file in files:
        groups[by(file)].append(file)
    return list(groups.values())


def _above_its_arc(file: File) -> str:
    """Gives a file's folder, or the one above if that is named as `Act 2` is."""
    above, _, name = file.folder.rpartition("/")
    return above if tables.ARC & set(read_name(name).words) else file.folder
