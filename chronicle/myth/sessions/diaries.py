"""Finds the diaries that characters keep beside the sessions, and the session that each entry follows."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import date
from typing import NamedTuple

from chronicle.log.dates import find_date
from chronicle.log.document import Document
from chronicle.myth.reading.header import read_players, unlinked
from chronicle.myth.reading.logs import Header, Player
from chronicle.myth.reading.words import plain_key, word_set
from chronicle.myth.sessions.files import File
from chronicle.myth.sessions.naming import read_name
from chronicle.myth.sessions.signs import spoken_words

_WRITER = r"(?P<writer>(?-i:[^\W\d_a-z])[^\W\d_]*(?:[ -](?-i:[^\W\d_a-z])[^\W\d_]*){0,3}?)"
_DIARY = "(?:diary|diaries|journals?|logs?|logbook|memoirs|tagebuch|tagebücher|diarios?|diari|journaux|carnets?)"
_NAMED_DIARY = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"(?:the |das |le |el |il )?{_DIARY}[ _-]+(?:of |von |de |di |d['’]){_WRITER}(?:$|\W*[\d,(]| [-–—] )",
        rf"{_WRITER}(?:['’]s?|s(?= tagebuch))[ _-]+(?:\w+ )?{_DIARY}\b",
    )
]
_NUMBERED = re.compile(rf"{_WRITER}\W+(?:(?:after|nach|après|tras|dopo)\b.*|(?:session|sitzung|entry)? ?\d.*)", re.I)
_BY = ("by", "written by", "von", "par", "por", "di")
_FIRST_PERSON = word_set("i, my, me", "ich, mein, meine, mich", "je, j, mon, ma", "yo, mi, me", "io, mio, mia")
_AFTER = word_set("after", "nach", "après", "tras", "dopo")


class Diary(NamedTuple):
    file: File
    writer: str

    @property
    def number(self) -> float | None:
        """Gives the number of the session that it follows, if it says."""
        stated = self.file.top.get("after", "session")
        return read_name(unlinked(stated.text)).number if stated else self.file.name.number

    @property
    def days(self) -> tuple[date, ...]:
        stated = self.file.top.get("date")
        return find_date(unlinked(stated.text) if stated else self.file.stem).readings


def possible_diaries(files: Sequence[File]) -> list[Diary]:
    """Finds the files that name one writer. A thing of the story, such as a journal that was found, is none."""
    own = (file for file in files if not file.is_typed and file.surroundings.holds not in ("topic", "unplayed"))
    return [Diary(file, writer) for file in own if (writer := _writer(file))]


def kept_beside(diaries: Sequence[Diary], sessions: Sequence[File], count: int, notes: Sequence[File]) -> list[Diary]:
    """Keeps the diaries of those who are in the story, where `count` sessions are the record and they are not."""
    if not diaries:
        return []
    text = "\n".join(line.text.plain for file in sessions for line in file.top.document.lines)
    players = {player.name for file in sessions for player in _players(file)}
    numbers, folders = {file.name.number for file in sessions}, {file.folder for file in sessions}
    written = Counter(diary.writer for diary in diaries)
    all_are_journals = 2 * sum(map(_lies_among_journals, sessions)) > len(sessions)
    titles = {file.stem for file in notes}

    def is_kept(diary: Diary) -> bool:
        is_someone = diary.writer in titles or re.search(rf"\b{re.escape(diary.writer)}\b", text)
        is_an_evening = diary.file.folder in folders and diary.file.is_in_a_series and diary.number not in numbers
        is_the_record = written[diary.writer] > 2 * count + 1 or (all_are_journals and _lies_among_journals(diary.file))
        return bool(count and is_someone) and not (diary.writer in players or is_an_evening or is_the_record)

    return list(filter(is_kept, diaries))


def session_before(diary: Diary, sessions: Sequence[tuple[Document, Header]]) -> str:
    """Gives the path of the session that a diary follows, by its number or else its date. Sessions are in order.

    In a world of several campaigns, the writer's own is that which names them most.
    """
    mentions: Counter[str] = Counter()
    for document, header in sessions:
        mentions[header.campaign] += sum(diary.writer in line.text.plain for line in document.lines)
    campaign = max(mentions, key=mentions.__getitem__)
    own = [(document.path, header) for document, header in sessions if header.campaign == campaign]
    numbered = [path for path, header in own if diary.number is not None and header.number == diary.number]
    earlier = [path for path, header in own if header.day and len(diary.days) == 1 and header.day <= diary.days[0]]
    return next(iter([*numbered, *earlier[-1:]]), "")


def _writer(file: File) -> str:
    stated = file.top.get(*_BY)
    if stated and (not file.name.is_session or _AFTER.intersection(file.name.words)):
        writer = unlinked(stated.text).strip()
        return writer if re.fullmatch(_WRITER, writer) else ""
    if file.name.is_session and not (_AFTER.intersection(file.name.words) or _lies_among_diaries(file)):
        return ""
    writer = next(_writers_by_name(file), "")
    is_own_voice = _lies_among_diaries(file) or _says_i(file)
    return writer if is_own_voice and read_name(writer).own_words else ""


def _writers_by_name(file: File) -> Iterator[str]:
    """Yields the names in `Alcyone's diary.md`, `Alcyone's diary/3.md`, `diaries/Alcyone/3.md` and `Alcyone 3.md`."""
    *above, folder = file.folder.split("/")
    for typed in (file.stem, folder):
        yield from (found["writer"] for pattern in _NAMED_DIARY if (found := pattern.match(typed)))
    if above and re.fullmatch(_DIARY, plain_key(above[-1])) and re.fullmatch(_WRITER, folder):
        yield folder
    if found := _NUMBERED.fullmatch(file.stem):
        yield found["writer"]
    if re.fullmatch(_DIARY, plain_key(folder)) and re.fullmatch(_WRITER, file.stem) and _says_i(file):
        yield file.stem


def _says_i(file: File) -> bool:
    return bool(_FIRST_PERSON.intersection(spoken_words(file.top).split()))


def _lies_among_journals(file: File) -> bool:
    return file.surroundings.holds == "record" and not _lies_among_diaries(file) and not file.name.is_session


def _lies_among_diaries(file: File) -> bool:
    return re.search(r"\b(?:diar(?:y|ies)|tageb[uü]ch)", file.folder, re.IGNORECASE) is not None


def _players(file: File) -> Iterator[Player]:
    if stated := file.top.get("players"):
        yield from read_players(stated.values)
