"""Looks words up in the tables of `words.py`, and finds quickly the few lines that have any of them."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from string import ascii_lowercase
from typing import Literal, NamedTuple

from chronicle.log.secrets.marks.words import FLAGS, MEANINGS, NOT_MISSPELT, OFTEN_MISSPELT
from chronicle.log.spelling import all_slips, swaps, unaccented

_LONGEST_PHRASE = 6
_WORD = re.compile(r"[^\W\d_]+")
_DROPPED = re.compile(r"['’]s\b|(?<=\b[gd])\.(?=m\b)|['’](?=t\b)")
_ONLY_LETTERS = bytes(byte if chr(byte) in f"{ascii_lowercase}\n" else ord(" ") for byte in range(256))
_MEANINGS_OF_MARKS = frozenset(
    {"GM", "HOST", "SECRET", "PRIVATE", "HIDDEN", "SPOILER", "DRAFT", "KEEPOUT", "BEWARE", "PREP"}
)

_Triggers = dict[bytes, list[frozenset[bytes]]]  # the words of phrases, under the longest word of each


class Phrase(NamedTuple):
    """A few words, with those that the tables know replaced by their meanings: "GM NOTES harl"."""

    meaning: str
    article: bool  # it began with one
    misspelt: bool


def plain_words(text: str) -> list[str]:
    """In lower case, without accents, punctuation, numbers or 's."""
    return _WORD.findall(_DROPPED.sub("", unaccented(text.casefold())).replace("&", " and "))


@lru_cache(maxsize=4096)
def read_phrase(text: str) -> Phrase:
    """Articles and fillers are left out, and so is FOR, unless it comes first."""
    meanings, misspelt = [], False
    words = plain_words(text[:300])
    while words:
        length, meaning = _first_meaning(words)
        if meaning == words[0] and meaning in _misspellings():
            meaning, misspelt = _misspellings()[meaning], True
        meanings.append(meaning)
        del words[:length]
    kept = [meaning for meaning in meanings if meaning not in ("THE", "FILLER")]
    kept[1:] = [meaning for meaning in kept[1:] if meaning != "FOR"]
    return Phrase(" ".join(kept), meanings[:1] == ["THE"], misspelt)


@lru_cache(maxsize=4096)
def flag_sort(key: str) -> tuple[str, bool]:
    """What a header's key does, if anything, and whether it is misspelt."""
    typed = " ".join(plain_words(key))
    if typed in _flag_keys():
        return _flag_keys()[typed], False
    return _misspelt_flag_keys().get(typed, ""), True


def flag_values(sort: str) -> list[str]:
    """The ways to write "yes" or "no"."""
    return [value for table in FLAGS.values() if sort in table for value in table[sort].split(", ")]


def lines_with_marking_words(texts: Sequence[str]) -> list[int]:
    """The indexes of the lines that could hold a mark. Most files have none, and cost only this look."""
    return _with_any(texts, _triggers("lines"))


def has_marking_word(text: str) -> bool:
    """Whether one line could hold a mark other than a flag."""
    return bool(_with_any([text], _triggers("prose")))


def names_with_marking_words(paths: Sequence[str]) -> list[int]:
    """The indexes of the paths in which a name could be a mark."""
    return _with_any(paths, _triggers("names"))


def _with_any(texts: Sequence[str], triggers: _Triggers) -> list[int]:
    letters = _letters("\n".join(texts))
    in_any = triggers.keys() & letters.split()
    if not in_any:
        return []
    found = []
    for index, line in enumerate(letters.split(b"\n")):
        if hits := [hit for hit in in_any if hit in line]:
            words = set(line.split())
            if any(hit in words and needed <= words for hit in hits for needed in triggers[hit]):
                found.append(index)
    return found


def _letters(text: str) -> bytes:
    """Only a to z, spaces and line ends. Bytes are several times quicker to sift than text."""
    lower = text.encode(errors="replace").lower()
    return lower.replace(b"g.m", b"gm").replace(b"d.m", b"dm").translate(_ONLY_LETTERS)


@cache
def _triggers(where: Literal["lines", "prose", "names"]) -> _Triggers:
    """The phrases of which every mark has one, as they are typed with accents and without."""
    meanings = _MEANINGS_OF_MARKS | {"PLANNING"} if where == "names" else _MEANINGS_OF_MARKS
    phrases = [phrase for phrase, meaning in _entries(MEANINGS) if meaning.partition(" ")[0] in meanings]
    phrases += ["for only", "display none"]
    slips = list(_misspellings())
    if where == "lines":
        phrases += [phrase for phrase, sort in _entries(FLAGS) if sort not in ("yes", "no")]
        slips += _misspelt_flag_keys()
    triggers: _Triggers = {slip.encode(): [frozenset()] for slip in slips}
    for phrase in phrases:
        for spelling in {phrase, unaccented(phrase), phrase.replace("'", "")}:
            words = _letters(spelling).split()
            triggers.setdefault(max(words, key=len), []).append(frozenset(words))
    return triggers


def _first_meaning(words: list[str]) -> tuple[int, str]:
    """How many words the longest known phrase at the start has, and its meaning."""
    for length in range(min(len(words), _LONGEST_PHRASE), 0, -1):
        if meaning := _meanings().get(" ".join(words[:length])):
            return length, meaning
    return 1, words[0]


def _entries(tables: Mapping[str, Mapping[str, str]]) -> Iterator[tuple[str, str]]:
    for table in tables.values():
        for meaning, phrases in table.items():
            for phrase in phrases.split(", "):
                yield phrase, meaning


@cache
def _meanings() -> dict[str, str]:
    return {" ".join(plain_words(phrase)): meaning for phrase, meaning in _entries(MEANINGS)}


@cache
def _flag_keys() -> dict[str, str]:
    return {" ".join(plain_words(key)): sort for key, sort in _entries(FLAGS) if sort not in ("yes", "no")}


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
