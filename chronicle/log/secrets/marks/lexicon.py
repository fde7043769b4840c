"""Reads a few words as their meanings, and finds the lines that have a word of any mark.

Both go through `plain_words`, so the quick look cannot miss a spelling that the judge would know.
"""

import html
import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache, reduce
from itertools import chain
from operator import or_
from typing import NamedTuple

from chronicle.log.secrets.marks.cues import CUES, RAREST_MEANINGS, Place, cues_in
from chronicle.log.secrets.marks.words import FIRST_HALVES, FLAGS, MEANINGS, NOT_MISSPELT, OFTEN_MISSPELT
from chronicle.log.spelling import all_slips, swaps, unaccented

LONGEST_READ = 300  # characters of a phrase
LONGEST_ENTRY = 5  # words in one entry of the tables
SIGNS = "🔒🔐🔏🤫🤐🙈"  # at either end of a line, these say what "secret" would

_WORD = re.compile(r"[^\W\d_]+")
_SIMPLE_WORD = re.compile(r'[*_"(\[]*+([A-Za-z][a-z]*+)[*_")\].,:;!?]*+')
_HUMP = re.compile(r"([A-Z])(?:(?<=[a-z].)|(?<=[GD]M.)(?=[a-z]))")  # as in isSecret and GMNotes
_DROPPED = re.compile(r"['’](?:s\b|(?=t\b))|\.(?<=\b[gd]\.)(?=m\b)")
_DENIED = re.compile(r"\bNOT (?:SECRET|PRIVATE|HIDDEN|SPOILER)\b(?! PLAYERS)|\bSPOILER free\b")
_OBJECT = re.compile(r"\b(KNOW|REVEAL|PUBLISH) IT$")  # as in "don't reveal it"
_IT = re.compile(r"\bIT\b")
_WITHOUT_A_CUE = frozenset({"GM", "ONLY", "ALONE", "WHISPER", "SECRETLY", "HOST", "SIGN"})  # a name or a place will do
_TELLING_MEANINGS = _WITHOUT_A_CUE.union(["FLAG"], *(group for cue in CUES for group in cue.groups))
_BEFORE_A_COMMAND = 12  # characters of bullets, quotes and emphasis
_NOWHERE = Place(0)
_EVERYDAY = frozenset({"THE", "OF", "FOR", "AND", "FILLER", "CLAUSE", "WE", "IT", "IF", "ASK", "PARTY", "NOT"})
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
    if simple := _SIMPLE_WORD.fullmatch(text):  # as most are
        return [simple[1].lower()]
    return _WORD.findall(_folded(text))


@lru_cache(maxsize=4096)
def read_phrase(text: str) -> Phrase:
    """Gives the meanings of the words, without articles, fillers and OF. FOR and ASK count only at the start."""
    meanings, misspelt = [], False
    words = plain_words(text[:LONGEST_READ].replace("&", " and "))
    while words:
        length, meaning = _first_meaning(words)
        if meaning == words[0] and meaning in _misspellings():
            meaning, misspelt = _misspellings()[meaning], True
        meanings.append(meaning)
        del words[:length]
    kept = [meaning for meaning in " ".join(meanings).split() if meaning not in ("THE", "OF", "FILLER")]
    kept[1:] = [meaning for meaning in kept[1:] if meaning not in ("FOR", "ASK")]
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
    return [index for index, text in enumerate(texts) if text and (has_marking_word(text) or _may_be_a_flag(text))]


def has_marking_word(text: str) -> bool:
    """Whether a line has the meanings of some cue anywhere in it. The cues of a file's name do not count."""
    may_be_a_command = "/" in text[:_BEFORE_A_COMMAND]  # a chat's, as "/w" is, which has no word
    return may_be_a_command or places_for(text) not in (_NOWHERE, Place.NAME)


def places_for(text: str) -> Place:
    """Gives the places in which some of these words could be a mark."""
    return _places_of(_meanings_in(text))


def _may_be_a_flag(text: str) -> bool:
    return "FLAG" in _meanings_in(text) and re.search("[:：=|]", text) is not None


@lru_cache(maxsize=4096)
def _places_of(meanings: frozenset[str]) -> Place:
    without_a_cue = _NOWHERE if meanings.isdisjoint(_WITHOUT_A_CUE) else Place.SET_APART
    return reduce(or_, (cue.places for cue in cues_in(meanings)), without_a_cue)


@lru_cache(maxsize=1024)
def _meanings_in(text: str) -> frozenset[str]:
    """Gives every meaning whose words are there, in any order; or none, if no mark can be made of them."""
    words = set(chain.from_iterable(map(_known_words_in, text.split())))
    if _telling_words().isdisjoint(words):
        return frozenset()
    entries = _entries_by_word()
    found = [meaning for word in entries.keys() & words for needed, meaning in entries[word] if needed <= words]
    return _TELLING_MEANINGS.intersection(" ".join(found).split())


@lru_cache(maxsize=65536)
def _known_words_in(typed: str) -> tuple[str, ...]:
    text = html.unescape(typed)
    signs = () if text.isascii() else text
    return tuple(_known_words().intersection(plain_words(text)).union(filter(SIGNS.__contains__, signs)))


def _folded(text: str) -> str:
    if not text.isascii():
        text = unaccented(unicodedata.normalize("NFKC", text)).replace("\u00ad", "")
    return _DROPPED.sub("", _HUMP.sub(r" \1", text).casefold())


@cache
def _entries_by_word() -> dict[str, list[tuple[frozenset[str], str]]]:
    """The words and the meaning of each entry, under the rarest of its words. A flag's key means FLAG."""
    flags = [(key, "FLAG") for key in (*_flag_keys(), *_misspelt_flag_keys())]
    signs = [(sign, "SIGN") for sign in SIGNS]
    found: dict[str, list[tuple[frozenset[str], str]]] = {}
    for entry, meaning in (*_meanings().items(), *_misspellings().items(), *flags, *signs):
        found.setdefault(max(entry.split(), key=_rarity), []).append((frozenset(entry.split()), meaning))
    return found


def _rarity(word: str) -> tuple[bool, int]:
    """Guesses how seldom a word stands in a story. A poor guess costs time, and loses no mark."""
    return _meanings().get(word, "").rpartition(" ")[2] not in _EVERYDAY, len(word)


@cache
def _known_words() -> frozenset[str]:
    return frozenset(word for entries in _entries_by_word().values() for needed, _ in entries for word in needed)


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
