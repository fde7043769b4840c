"""Reads a few words as their meanings, and finds the lines that have a word of any mark.

Both go through `plain_words`, so the quick look cannot miss a spelling that the judge would know.
"""

import html
import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from chronicle.log.secrets.marks.cues import RAREST_MEANINGS, cues_in
from chronicle.log.secrets.marks.words import FIRST_HALVES, FLAGS, MEANINGS, NOT_MISSPELT, OFTEN_MISSPELT
from chronicle.log.spelling import all_slips, swaps, unaccented

LONGEST_READ = 300  # characters of a phrase
LONGEST_ENTRY = 5  # words in one entry of the tables
SIGNS = "🔒🔐🔏🤫🤐🙈"  # at either end of a line, these say what "secret" would

_WORD = re.compile(r"[^\W\d_]+")
_HUMP = re.compile(r"([A-Z])(?:(?<=[a-z].)|(?<=[GD]M.)(?=[a-z]))")  # as in isSecret and GMNotes
_DROPPED = re.compile(r"['’](?:s\b|(?=t\b))|\.(?<=\b[gd]\.)(?=m\b)")
_DENIED = re.compile(r"\bNOT (?:SECRET|PRIVATE|HIDDEN|SPOILER)\b(?! PLAYERS)|\bSPOILER free\b")
_OBJECT = re.compile(r"\b(KNOW|REVEAL|PUBLISH) IT$")  # as in "don't reveal it"
_IT = re.compile(r"\bIT\b")
_WITHOUT_A_CUE = frozenset({"ONLY", "WHISPER", "HOST", "SIGN"})  # these need only a name or a place
_SECOND_HALVES = frozenset(
    {"NOTES", "ONLY", "SECRET", "KNOW", "ASIDE", "TRAIT", "PLAN", "PLOT", "PREP", "PUBLISH", "THING"}
)


class Phrase(NamedTuple):
    """A few words, with those that the tables know replaced by their meanings: "GM NOTES harl"."""

    meaning: str
    article: bool  # it began with one
    misspelt: bool
    joined: bool  # it has "of" or an article inside it, as "Secrets of the tower" has


def plain_words(text: str) -> list[str]:
    """Gives the words in lower case, without accents, punctuation, numbers or 's."""
    return _WORD.findall(_folded(text))


@lru_cache(maxsize=4096)
def read_phrase(text: str) -> Phrase:
    """Gives the meanings of the words. Articles, fillers and OF are left out, and so is FOR, unless it comes first."""
    meanings, misspelt = [], False
    words = plain_words(text[:LONGEST_READ].replace("&", " and "))
    while words:
        length, meaning = _first_meaning(words)
        if meaning == words[0] and meaning in _misspellings():
            meaning, misspelt = _misspellings()[meaning], True
        meanings.append(meaning)
        del words[:length]
    kept = [meaning for meaning in meanings if meaning not in ("THE", "OF", "FILLER")]
    kept[1:] = [meaning for meaning in kept[1:] if meaning != "FOR"]
    is_joined = not {"THE", "OF"}.isdisjoint(meanings[1:])
    meaning = _IT.sub("CLAUSE", _OBJECT.sub(r"\1", " ".join(kept)))
    return Phrase(_DENIED.sub("denied", meaning), meanings[:1] == ["THE"], misspelt, is_joined)


@lru_cache(maxsize=4096)
def flag_sort(key: str) -> tuple[str, bool]:
    """Says what a header's key does, if anything, and whether it is misspelt."""
    typed = " ".join(plain_words(key)).removeprefix("is ")
    if typed in _flag_keys():
        return _flag_keys()[typed], False
    return _misspelt_flag_keys().get(typed, ""), True


def flag_values(sort: str) -> list[str]:
    """Lists the ways to write "yes" or "no"."""
    return [value for table in FLAGS.values() if sort in table for value in table[sort].split(", ")]


def lines_with_marking_words(texts: Sequence[str]) -> list[int]:
    """Finds the indexes of the lines that could hold a mark or a flag."""
    telling = set(filter(_is_telling, set("\n".join(texts).split())))
    lines = (index for index, text in enumerate(texts) if not telling.isdisjoint(text.split()))
    return [index for index in lines if has_marking_word(texts[index])] if telling else []


@lru_cache(maxsize=256)
def has_marking_word(text: str) -> bool:
    """Whether a line has the meanings of some cue anywhere in it, or the key of a flag."""
    if not any(map(_is_telling, text.split())):
        return False
    words = set().union(*map(_words_in, text.split()))
    entries = _entries_by_word()
    found = {meaning for word in words & entries.keys() for needed, meaning in entries[word] if needed <= words}
    meanings = set(" ".join(found).split())
    if "FLAG" in meanings and re.search("[:：=|]", text):
        return True
    return not meanings.isdisjoint(_WITHOUT_A_CUE) or bool(cues_in(meanings))


@lru_cache(maxsize=65536)
def _words_in(typed: str) -> list[str]:
    text = html.unescape(typed)
    return plain_words(text) + [sign for sign in SIGNS if sign in text]


@lru_cache(maxsize=65536)
def _is_telling(typed: str) -> bool:
    return not _telling_words().isdisjoint(_words_in(typed))


def _folded(text: str) -> str:
    if not text.isascii():
        text = unaccented(unicodedata.normalize("NFKC", text)).replace("\u00ad", "")
    return _DROPPED.sub("", _HUMP.sub(r" \1", text).casefold())


@cache
def _entries_by_word() -> dict[str, list[tuple[frozenset[str], str]]]:
    """The words and the meaning of each entry, under the longest of its words. A flag's key means FLAG."""
    flags = [(key, "FLAG") for key in (*_flag_keys(), *_misspelt_flag_keys())]
    signs = [(sign, "SIGN") for sign in SIGNS]
    found: dict[str, list[tuple[frozenset[str], str]]] = {}
    for entry, meaning in (*_meanings().items(), *_misspellings().items(), *flags, *signs):
        found.setdefault(max(entry.split(), key=len), []).append((frozenset(entry.split()), meaning))
    return found


@cache
def _telling_words() -> frozenset[str]:
    """The words of which every mark and flag has one."""
    telling = _WITHOUT_A_CUE | RAREST_MEANINGS | {"FLAG"}
    entries = _entries_by_word()
    return frozenset(word for word in entries if any(telling.intersection(it.split()) for _, it in entries[word]))


def _first_meaning(words: list[str]) -> tuple[int, str]:
    """How many words the longest known entry at the start has, and its meaning."""
    for length in range(min(len(words), LONGEST_ENTRY) if words[0] in _first_words() else 1, 0, -1):
        if meaning := _meanings().get(" ".join(words[:length])):
            return length, meaning
    return 1, words[0]


@cache
def _first_words() -> frozenset[str]:
    """The words with which the entries of several words begin."""
    return frozenset(entry.partition(" ")[0] for entry in _meanings() if " " in entry)


def _entries(tables: Mapping[str, Mapping[str, str]]) -> Iterator[tuple[str, str]]:
    for table in tables.values():
        for meaning, entries in table.items():
            for entry in entries.split(", "):
                yield " ".join(plain_words(entry)), meaning


@cache
def _meanings() -> dict[str, str]:
    """Where two languages spell a word alike, the first in the tables has it."""
    single = dict(reversed(list(_entries(MEANINGS))))
    compounds = {
        first + second: f"{single[first]} {meaning}".removeprefix("FILLER ")
        for first in FIRST_HALVES.split(", ")
        for second, meaning in single.items()
        if meaning in _SECOND_HALVES and " " not in second
    }
    return compounds | single


@cache
def _flag_keys() -> dict[str, str]:
    return {key: sort for key, sort in _entries(FLAGS) if sort not in ("yes", "no")}


@cache
def _misspellings() -> dict[str, str]:
    found = {slip: _meanings()[word] for word in OFTEN_MISSPELT.split(", ") for slip in all_slips(word)}
    for word in ("notes", "only"):  # too short for any slip but a swap to be told from another word
        found |= dict.fromkeys(swaps(word), _meanings()[word])
    for word in NOT_MISSPELT.split(", "):
        found.pop(word, None)
    return found


@cache
def _misspelt_flag_keys() -> dict[str, str]:
    found = {slip: _flag_keys()[key] for key in ("secret", "private", "publish", "public") for slip in all_slips(key)}
    return found | dict.fromkeys([*swaps("draft"), "drft", "draf", "drafts"], _flag_keys()["draft"])
