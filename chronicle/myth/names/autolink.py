"""Finds the known names in a text, by looking up the word that each of them starts with."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from itertools import takewhile
from typing import NamedTuple, Protocol

from chronicle.log.spelling import evened
from chronicle.log.text import Text
from chronicle.log.titles import untitled
from chronicle.myth.names.index import Names

SHORTEST = 3

Found = tuple[int, int, str]  # start, stop, entry

_UNSPACED = "\u2e80"  # from here on come Chinese, Japanese and Korean, which put no space round a name
_LETTER = rf"[^\W_{_UNSPACED}-\U0010ffff]"
_A_LETTER = re.compile(_LETTER)
_NEXT_WORD = re.compile(r" (\w+)")
_INSIDE_A_SENTENCE = re.compile(r"[\w,;&\0] $")


class Spelling(NamedTuple):
    """Words to look for. With no owner they link nowhere, and keep the names within them from linking."""

    text: str
    owners: tuple[str, ...]
    opens: bool = True  # it is a name also at the start of a sentence, where any word has a capital
    is_everyday: bool = False  # one common word, with or without an article: The Moth


Match = tuple[int, int, Spelling]  # start, stop, and what is spelled there


class Grammar(Protocol):
    """What the finder needs to know of a language."""

    @property
    def bare_genitive(self) -> bool:
        """Whether Harls is Harl's, as in German."""

    @property
    def of(self) -> Collection[str]:
        """The language's words for `of`."""

    def is_verb(self, word: str) -> bool: ...


class Finder:
    """Finds the spellings of entries in a text."""

    def __init__(self, names: Names, spellings: Iterable[Spelling], grammar: Grammar) -> None:
        """Indexes the spellings by their first words. Of two equal spellings the first counts."""
        self._names = names
        self._grammar = grammar
        self._spellings: dict[str, Spelling] = {}
        lengths: dict[str, set[int]] = defaultdict(set)  # of the spellings that start with a word
        self._starting: dict[str, list[Spelling]] = defaultdict(list)  # by their first word, if that has a capital
        for spelling in spellings:
            if self._spellings.setdefault(spelling.text, spelling) is not spelling:
                continue
            first = "".join(takewhile(_is_letter, spelling.text)) or spelling.text[0]
            lengths[first].add(len(spelling.text))
            self._starting[first if "A" <= first[0] <= "Z" else ""].append(spelling)
            if grammar.bare_genitive and first == spelling.text:
                self._starting[f"{first}s"].append(spelling)
                lengths[f"{first}s"].add(len(first))
        self._lengths = {word: sorted(found, reverse=True) for word, found in lengths.items()}
        initials = re.escape("".join(sorted({word[0] for word in self._lengths})))
        self._first_words = re.compile(rf"[\n{initials}](?:(?<!{_LETTER})|(?<!{_LETTER}.){_LETTER}*)")

    def find(self, text: Text, origin: str) -> list[Found]:
        """Finds whole words with their own capitals, the longest first, and none in a link or code."""
        haystack = searchable(text)
        found = []
        for start, stop, spelling in _longest(self._matches(haystack)):
            owners = spelling.owners if len(spelling.owners) < 2 else self._names.closest(spelling.owners, origin)
            if len(owners) == 1 and self._is_meant(spelling, haystack, start, stop):
                found.append((start, stop, owners[0]))
        return found

    def is_everyday(self, words: str) -> bool:
        """Whether words that `find` gave could be just a common word, where every word has a capital."""
        spelling = self._spellings.get(evened(words))
        return spelling is not None and spelling.is_everyday

    def _is_meant(self, spelling: Spelling, haystack: str, start: int, stop: int) -> bool:
        """Whether words that are spelled as a name are one here, and not just everyday words."""
        if spelling.opens and not spelling.text.islower():
            return True
        after = _NEXT_WORD.match(haystack, stop)
        if spelling.text.islower():  # in the shadow of
            return not (after and " " in spelling.text and after[1] in self._grammar.of)
        is_inside = _INSIDE_A_SENTENCE.match(haystack, max(start - 2, 0), start)
        return bool(is_inside or (after and self._grammar.is_verb(after[1])))

    def spellings_for(self, words: Collection[str]) -> object:
        """Gives all that `find` depends on in a text with these `capitalised_words`."""
        starting = self._starting
        return self._grammar, starting.get(""), {word: starting[word] for word in starting.keys() & words}

    def _matches(self, haystack: str) -> list[Match]:
        """Finds every match, by where they start and the longer first."""
        lengths, spellings = self._lengths, self._spellings
        matches = []
        for word in self._first_words.finditer(haystack):
            if word[0] not in lengths:
                continue
            start = word.start()
            for length in lengths[word[0]]:
                stop = start + length
                spelling = spellings.get(haystack[start:stop])
                if spelling is None or stop > len(haystack):
                    continue
                after = haystack[stop : stop + 1]
                if not (_is_letter(after) and _is_letter(haystack[stop - 1])):
                    matches.append((start, stop, spelling))
                elif self._grammar.bare_genitive and after == "s" and not _is_letter(haystack[stop + 1 : stop + 2]):
                    matches.append((start, stop + 1, spelling))
        return matches


def explicit_names(text: Text) -> list[Found]:
    """Finds the entries that a text has links to."""
    found, stop = [], 0
    for span in text.spans:
        stop += len(span.text)
        if (ref := span.ref) and ref.sort == "entry":
            found.append((stop - len(span.text), stop, ref.target))
    return found


def capitalised_words(text: str) -> frozenset[str]:
    return frozenset(re.findall(rf"[A-Z](?<!{_LETTER}.){_LETTER}*", text))


def searchable(text: Text) -> str:
    """Gives the plain text, with a null character for each character of a link or of code."""
    parts = [
        span.text if span.link is None and span.kind in ("text", "html") else "\0" * len(span.text)
        for span in text.spans
    ]
    return evened("".join(parts))


def stated_spellings(names: Names, opens: Callable[[str, Sequence[str]], bool] = lambda *_: True) -> list[Spelling]:
    """Lists each name and alias, and then each without its titles. `opens` is asked of those, with the lost titles."""
    whole: dict[str, dict[str, None]] = defaultdict(dict)
    untitled_ones = []
    for name, spellings in names.spellings.items():
        if name in names.reference:
            continue
        for spelling in spellings:
            if name in names.stated_candidates(spelling):
                whole[evened(spelling)][name] = None
            titles, bare = untitled(spelling)
            if titles and not bare[0].islower() and name in names.stated_candidates(bare):
                untitled_ones.append(Spelling(evened(bare), (name,), opens(bare, titles)))
    found = [*(Spelling(text, tuple(owners)) for text, owners in whole.items()), *untitled_ones]
    return [spelling for spelling in found if len(spelling.text) >= SHORTEST]


def _is_letter(char: str) -> bool:
    return _A_LETTER.fullmatch(char) is not None


def _longest(matches: list[Match]) -> list[Match]:
    """Keeps the matches that no longer one overlaps, in the order of the text."""
    kept = []
    taken = bytearray(max((stop for _, stop, _ in matches), default=0))
    for start, stop, spelling in sorted(matches, key=lambda match: (match[0] - match[1], -len(match[2].text))):
        if not (taken[start] or taken[stop - 1]):
            taken[start:stop] = b"\1" * (stop - start)
            kept.append((start, stop, spelling))
    return sorted(kept)
