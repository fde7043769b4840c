"""Patterns over a sentence in which each name and each role is one symbol, filled with the words of its language."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from chronicle.log.titles import BYNAMES, RANKS
from chronicle.myth.telling.roles import RoleWord, role_words
from chronicle.myth.telling.sentences import NameAt, Sentence
from chronicle.myth.telling.wording import alternatives, phrases, section

# A symbol is padded to the length of its words, so that the offsets of a match are those of the sentence.
_NAME, _ROLE, _GENITIVE, _PADDING = "\ue000", "\ue001", "\ue002", "\ue003"
_SYMBOLS = re.compile("[\ue000-\ue003]")
_NOT_WITHIN_A_WORD = rf"(?!(?<=[\w\ue000-\ue003])[\w{_PADDING}])"  # which spares most of a search
_WORD_BEFORE = re.compile(r"(\w+)\.? $")
_SURNAME = re.compile(r" [A-Z][a-z]\w+")
_BARE_GENITIVE = ("de", "en")  # `Harls Boot`; in English, from a tired hand
_LONGEST_TITLE = 16  # characters
_MOST_LISTED = 6  # names in a row

# A slot is written `<name>`. Besides these, each list of a language's `[ties]` is one, and a space is any or none.
_SLOTS = {
    "epithet": r"<article> (?:(?!\w+ing\b)(?:<adjective>|<role>) ){0,3}?(?:<named> )?|<byname> ",  # the old smith Oru
    "name": f'(?:<article> )?["“]?{_NAME}{_PADDING}*+["”]?',
    "someone": "<epithet>?<name>",
    "names": f"<someone>(?:(?:,? <and>|,) <name>){{0,{_MOST_LISTED}}}",
    "s": rf"(?:['’´`]s?(?!\w)|{_GENITIVE})",
    "role": f"{_ROLE}{_PADDING}*+",
    "adjective": r"(?:(?<![\w-])(?!<never_before_a_role>)[^\W\d][\w-]*+|<role>(?=\s<role>))",
    "adverbs": r"(?:(?:<adverb>|<ended>|(?<!\w)\w{3,}ly\b) ){0,2}",
    "aside": r"(?:\([^()]{1,60}\)|, <by_the_way>,)?",
    "pause": r"(?:[,:(=–—]|(?<=\s)--?(?=\s))",
    "closed": r"(?= (?:[^\w\s'’´\ue000-\ue003]|$|<next>|\w{3,}ly\b))",
}

# Who is meant: a name, the offsets of a pronoun or of a noun such as `baker`, or one of the two below.
End = str | tuple[int, int]
CARD: End = (-1, -1)  # the entry on whose card or note the sentence stands
COUPLE: End = (-2, -2)  # the two who were last told to be married or in love


class Shape(NamedTuple):
    """A sentence with its names and roles as symbols."""

    sentence: Sentence
    words: str
    names: list[NameAt]  # each with any title before it
    roles: dict[int, RoleWord]  # by offset

    def names_in(self, match: re.Match[str], group: str) -> list[str]:
        start, stop = match.span(group)
        return [each.name for each in self.names if start <= each.start < stop]

    def role_stop(self, start: int) -> int:
        """Gives the offset at which the role that starts here ends."""
        return len(self.words) - len(self.words[start + 1 :].lstrip(_PADDING))


@lru_cache(maxsize=1)  # each reader asks in turn
def shape_of(sentence: Sentence) -> Shape:
    words, language = _SYMBOLS.sub("?", sentence.plain), sentence.language
    names = []
    for each in sentence.names:
        start, stop = _whole_name(words, each, language)
        last = words[start:stop].split()[-1].lower()
        is_genitive = language in _BARE_GENITIVE and last.endswith("s") and last not in each.name.lower()
        symbol = _NAME.ljust(stop - start - is_genitive, _PADDING) + _GENITIVE * is_genitive
        words = words[:start] + symbol[: stop - start] + words[stop:]
        names.append(NameAt(start, stop, each.name))
    roles, known = {}, role_words(language)
    for found in _role_pattern(language).finditer(words):
        if role := known.get(found[0].lower()):
            roles[found.start()] = role
            words = words[: found.start()] + _ROLE.ljust(len(found[0]), _PADDING) + words[found.end() :]
    return Shape(sentence, words, names, roles)


@cache
def _role_pattern(language: str) -> re.Pattern[str]:
    """Compiles a pattern for a role of several words, or else for any one word."""
    long_ones = [role for role in role_words(language) if not role.isalpha()]
    return re.compile(rf"\b(?:{alternatives(long_ones)}|\w++)(?!-)", re.IGNORECASE)


class Cue:
    """Tells quickly whether a sentence may have a phrase of some lists. Each is filed under its longest word."""

    def __init__(self, listed: Iterable[str]) -> None:
        self._filed: dict[str, list[list[str]]] = defaultdict(list)
        for phrase in map(str.lower, listed):
            whole_words = [word for word in re.findall(r"[\w*]+", phrase) if "*" not in word]
            self._filed[max(whole_words, key=len, default=phrase)].append(re.split(r"[*']", phrase))
        self._keys = frozenset(self._filed)

    def is_in(self, sentence: Sentence) -> bool:
        keys = self._keys & sentence.vocabulary
        if not keys:
            return False
        plain = sentence.plain.lower()
        return any(all(part in plain for part in parts) for key in keys for parts in self._filed[key])


class Patterns:
    """Compiles the patterns of one reader, which has slots of its own and a table of words in each language."""

    def __init__(self, table: str, slots: Mapping[str, str]) -> None:
        self._table = table
        self._slots = {**_SLOTS, **slots}
        self._compiled: dict[tuple[str, str], re.Pattern[str]] = {}

    def compiled(self, pattern: str, language: str) -> re.Pattern[str]:
        if (pattern, language) not in self._compiled:
            filled = self._filled(pattern, language)
            self._compiled[pattern, language] = re.compile(f"{_NOT_WITHIN_A_WORD}(?:{filled})", re.IGNORECASE)
        return self._compiled[pattern, language]

    def _filled(self, pattern: str, language: str) -> str:
        return re.sub(r"(?<!\?P)<(\w+)>", lambda slot: self._slot(slot[1], language), pattern.replace(" ", r"\s*+"))

    def _slot(self, name: str, language: str) -> str:
        if name in self._slots:
            return f"(?:{self._filled(self._slots[name], language)})"
        table = self._table if name in section("en", self._table) else "ties"
        return rf"(?:(?:(?<!\w)|(?=['’])){alternatives(phrases(language, table, name))})"


def _whole_name(words: str, name: NameAt, language: str) -> tuple[int, int]:
    """Widens a mention by a title before it, and by a surname that no entry has."""
    start, stop = name.start, name.stop
    before = _WORD_BEFORE.search(words, max(start - _LONGEST_TITLE, 0), start)
    word = before[1].lower() if before and before[1][0].isupper() else ""
    if before and (word in RANKS or word in BYNAMES) and word not in role_words(language):
        start = before.start()
    surname = _SURNAME.match(words, stop) if language != "de" else None
    return start, surname.end() if surname and words[stop + 1 :].split()[0] not in name.name else stop
