"""What the name of a file, a folder or a heading says: whether it is a session's, and its number and date."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from chronicle.log.dates import find_date
from chronicle.myth.reading.words import kind_of, plain_key
from chronicle.myth.sessions import words as tables
from chronicle.myth.sessions.days import day_of_the_fiction, day_of_the_year

INDEX_FILES = ("index", "_index", "README", "readme", "Index", "Readme")
INDEX_KEYS = ("index", "_index", "readme")  # the same, for a name in lower case

_TOKEN = re.compile(r"\d+(?:\.\d{1,3}(?![\d.]))?|[^\W\d_]+")
_FOREIGN_DATE = re.compile(r"^[0-3]?\d\.? [^\W\d_]{3,12} 20[0-3]\d\b")  # with a month in yet another language
_ROMAN = re.compile(r"^[IVX]{1,5}(?= ?[-–—.:_)] |_)")  # as in `IV - The Salt Stair`
_YEAR = re.compile(r"(?:19[7-9]|20\d)\d")
_NOTION_ID = re.compile(r" [0-9a-f]{32}(?=/|$)")
_SEASON_AND_EPISODE = re.compile(r"\b[sc]\d{1,2} ?e(?=\d)")
_ORDINAL_ENDINGS = ("st", "nd", "rd", "th", "e", "er", "re", "ere", "eme", "a", "o")
_BEFORE_A_NUMBER = ("no", "nr", "n", "number", "notes", "note", "log", "recap", "summary", "report", "journal")
_OF_A_SHELF = (tables.SESSIONS | tables.RECORD | tables.FILLER | tables.TOPIC | tables.UNPLAYED) - tables.ARTICLES
_LONGEST_NUMBER = 6


class ParsedName(NamedTuple):
    words: tuple[str, ...]  # as the tables spell them, without numbers and dates
    number: float | None  # the one beside the word for a session, or else the first
    series: tuple[str, ...]  # the words before the number
    is_dated: bool
    is_session: bool  # it has a word for a session, with a number or a date

    @property
    def own_words(self) -> list[str]:
        """The words that tell it from any other session's name."""
        return [word for word in self.words if word not in _COMMON]

    @property
    def is_about_sessions(self) -> bool:
        return any(word in tables.SESSION or word in tables.SESSIONS for word in self.words)

    @property
    def is_a_record(self) -> bool:
        """Whether it has a word such as `Journal`."""
        return any(word in tables.RECORD for word in self.words)

    @property
    def is_unplayed(self) -> bool:
        """Whether it is that of a template or a draft."""
        own = self.own_words
        if self.number is None and not self.is_dated:
            return any(word in tables.UNPLAYED for word in own)
        return bool(own) and all(word in tables.UNPLAYED for word in own)

    @property
    def is_index(self) -> bool:
        own = self.own_words
        return bool(own) and all(word in tables.INDEX for word in own) and not (self.is_session or self.is_dated)

    @property
    def is_topic(self) -> bool:
        """Whether it names only what is kept beside the sessions: `Loot`, `Session Combats`, `NPCs and Places`."""
        own = [word for word in self.own_words if word not in ("and", "und", "et", "y", "e", "from", "for")]
        return bool(own) and (all(map(_is_topic, own)) or kind_of(" ".join(own)) is not None)


_COMMON = tables.SESSION | tables.SESSIONS | tables.RECORD | tables.FILLER


def tidied(path: str) -> str:
    """Composes the accents of a path that has no ending, and drops the id that Notion adds to each name."""
    return _NOTION_ID.sub("", unicodedata.normalize("NFC", path))


@lru_cache(maxsize=16384)
def read_name(typed: str) -> ParsedName:
    found = find_date(tidied(typed)[:200])
    rest, foreign_dates = _FOREIGN_DATE.subn("", found.rest)
    loose = None if found.readings else day_of_the_year(rest)
    if day := loose[0] if loose else day_of_the_fiction(rest):
        rest = rest.replace(day, " ", 1)
    rest = _ROMAN.sub(lambda numeral: str(tables.NUMBERS.get(numeral[0].lower(), numeral[0])), rest)
    tokens = _TOKEN.findall(_SEASON_AND_EPISODE.sub(" episode ", plain_key(rest)))
    marks = [index for index, token in enumerate(tokens) if token in tables.SESSION or token in tables.SESSIONS]
    beside = _number_beside(tokens, marks)
    first = next((index for index, token in enumerate(tokens) if _counts(token)), None)
    at = first if beside is None else beside
    words = tuple(token for index, token in enumerate(tokens) if index != at and not token[0].isdecimal())
    number = None if at is None else _number(tokens[at])
    series = words if at is None else tuple(token for token in tokens[:at] if not token[0].isdecimal())
    is_dated = bool(found.readings or foreign_dates or day)
    has_year = any(map(_YEAR.fullmatch, tokens)) and any(token in tables.SESSION for token in tokens)
    is_session = (beside is not None and number is not None) or (bool(marks) and is_dated) or has_year
    return ParsedName(words, number, series, is_dated, is_session)


def names_a_session(typed: str) -> bool:
    """Whether a link's text, such as `Session 2` or `Sitzung 12: Das Tor`, names a session."""
    name = read_name(typed)
    return name.is_session and name.words[0] in _COMMON


def in_sessions_folder(path: str) -> bool:
    """Whether any folder above a file has a word for sessions in its name."""
    return any(read_name(folder).is_about_sessions for folder in path.split("/")[:-1])


def _number_beside(tokens: list[str], marks: list[int]) -> int | None:
    """Finds the number in `Session 3`, `Session Notes 3`, `Session Three` or `3rd session`."""
    for mark in marks:
        after = mark + 1
        while after < len(tokens) and tokens[after] in _BEFORE_A_NUMBER:
            after += 1
        if after < len(tokens) and (_counts(tokens[after]) or tokens[after] in tables.NUMBERS):
            return after
    for mark in marks:
        before = mark - 2 if mark > 1 and tokens[mark - 1] in _ORDINAL_ENDINGS else mark - 1
        is_a_shelf = any(word in _OF_A_SHELF for word in tokens[mark : mark + 2])  # as in `02 Session Notes`
        if before == 0 and _counts(tokens[before]) and not is_a_shelf:
            return before
    return None


def _counts(token: str) -> bool:
    """Whether a token is a number, and no year."""
    return token[0].isdecimal() and not _YEAR.fullmatch(token)


def _number(token: str) -> float | None:
    if token in tables.NUMBERS:
        return tables.NUMBERS[token]
    if len(token.partition(".")[0]) > _LONGEST_NUMBER:
        return None
    number = float(token)
    return int(number) if number.is_integer() else number


def _is_topic(word: str) -> bool:
    return word in tables.TOPIC or word in tables.UNPLAYED or kind_of(word) is not None
