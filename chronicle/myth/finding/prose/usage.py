"""How a whole campaign uses its words: which are ordinary, and what stands round each use of a name."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property, partial
from itertools import accumulate
from typing import NamedTuple
from zlib import crc32

from chronicle.keeping import KEEP_NOTHING, Keeper
from chronicle.log.dictionary import dictionary
from chronicle.log.problems import Location
from chronicle.myth.finding.prose.evidence import Evidence, count_words
from chronicle.myth.finding.prose.language import Language, rank_languages

_COMMON = 1e-6  # the least frequency of an everyday word
_VERY_COMMON = 1e-5  # few first names are as frequent
_SAMPLE = 20  # files that are enough to tell the language
_SMALL_WORDS_AT_LEAST = 0.2  # of all words, in a text of a language that is known
_FEW_WORDS = 200  # too few to doubt the language by
_SMALL_WORDS_OF_A_SECOND = 0.35  # of those that a language has, for notes to be partly in it
_FREE_CAPITALS = 0.04  # of the words in lower case also have a capital inside a sentence; most writers stay under 0.02
_FEW_CAPITALS = 20  # too few such words to go by
_SHORTEST_SLIP = 4  # letters
_LONGEST_WORD = 30
_TALLIES = 16
_BEFORE, _AFTER = 50, 70  # characters round a use that are looked at
_CAPITALS_KEPT = 5  # a name keeps its capital so many times as often as it loses it
_CAPITALS_TO_OPEN = 3  # times as many uses with a capital as without, for one that opens a sentence to be the name


class PhraseUse(NamedTuple):
    """One place where a phrase stands."""

    file: Evidence
    start: int
    stop: int
    opens: bool  # a sentence, so that its first capital says nothing

    @property
    def at(self) -> Location:
        return Location(self.file.path, self.file.line_at(self.start))

    @property
    def quote(self) -> str:
        """The sentence that it stands in, as far as its line has it."""
        return self.file.sentence_at(self.start)

    @property
    def before(self) -> str:
        """The last few words of its line before it."""
        return self.file.text[max(self.start - _BEFORE, 0) : self.start].rpartition("\n")[2]

    @property
    def after(self) -> str:
        """The next few words of its line."""
        return self.file.text[self.stop : self.stop + _AFTER].partition("\n")[0]


class Usage:
    """The words of a campaign's story, counted, and the language that they are in."""

    def __init__(self, files: Sequence[Evidence], stated_language: str, keeper: Keeper = KEEP_NOTHING) -> None:
        self.files = files
        self._tallies = _tallies(files, keeper)
        self._spelled = set[str]().union(*self._tallies)
        self._counts: dict[str, int] = {}
        sessions = [file for file in files if file.is_session]
        so_far = accumulate(len(count_words([file])) for file in sessions)
        are_enough = any(count >= _FEW_WORDS // 2 for count in so_far)
        sample = count_words(sorted(sessions if are_enough else files, key=lambda file: -len(file.text))[:_SAMPLE])
        ranked = rank_languages(lambda word: sample[word] + sample[word.capitalize()], stated_language)
        self.language, small = ranked[0]
        self._second = next((each for each, _ in ranked[1:] if each.capitalises_nouns and self._also_uses(each)), None)
        self.knows_language = sample.total() < _FEW_WORDS or small >= _SMALL_WORDS_AT_LEAST * sample.total()

    def _also_uses(self, other: Language) -> bool:
        own = other.small_words - self.language.small_words
        return len(own & self._spelled) > _SMALL_WORDS_OF_A_SECOND * len(own)

    @cached_property
    def capitalises_freely(self) -> bool:
        """Whether the writer puts capitals on everyday words, as in `we fought a Crocodile`."""
        inside = {run for file in self.files for run in file.inside if " " not in run}
        both_ways = sum(self.is_spelled(run.lower()) for run in inside)
        return both_ways > max(_FEW_CAPITALS, _FREE_CAPITALS * sum(map(str.islower, self._spelled)))

    def is_spelled(self, word: str) -> bool:
        """Whether any file has it, with just these capitals."""
        return word in self._spelled

    def count(self, word: str) -> int:
        if word not in self._spelled:
            return 0
        if word not in self._counts:
            self._counts[word] = sum([tally[word] for tally in self._tallies if word in tally])
        return self._counts[word]

    def count_elsewhere(self, name: str) -> int:
        """Counts the uses of a name in the sessions' headings, and those where a tired hand dropped its capital."""
        lower = name.lower()
        dropped = 0 if self.is_a_word(lower) else self.count(lower) + self.count(f"{lower}'s")
        return self._headed[name] + dropped

    @cached_property
    def _headed(self) -> Counter[str]:
        counts = Counter[str]()
        for file in self.files:
            counts.update(file.headed if file.is_session else ())
        return counts

    def in_dictionary(self, word: str) -> bool:
        return self.knows_language and word.lower() in dictionary(self.language.code)

    def is_common(self, word: str) -> bool:
        """Whether it is an everyday word of the language. Where nouns have capitals, any in the dictionary is."""
        if self.language.capitalises_nouns or not self.knows_language:
            return self.in_dictionary(word)
        return dictionary(self.language.code).frequency(word.lower()) > _COMMON

    def is_very_common(self, word: str) -> bool:
        """Whether it is among the few thousand words that the language uses most."""
        return self.knows_language and dictionary(self.language.code).frequency(word.lower()) > _VERY_COMMON

    def is_borrowed(self, word: str) -> bool:
        """Whether it is a word of another language: English for the rules, or German notes among English ones."""
        lower = word.lower()
        if lower in self.language.given:
            return False
        if self._second and self.knows_language and lower in dictionary(self._second.code):
            return not self.in_dictionary(word)  # what both have is mostly a first name
        if self.knows_language and self.language.code == "en":
            return False
        return dictionary("en").frequency(lower) > _COMMON

    def is_misspelled(self, word: str) -> bool:
        return _SHORTEST_SLIP <= len(word) < _LONGEST_WORD and dictionary(self.language.code).has_near(word.lower())

    def is_ordinary(self, word: str) -> bool:
        """Whether a capital may be all that sets it apart: it is common, or this campaign writes it without one."""
        lower = word.lower()
        if lower in self.language.small_words:
            return True
        if self.is_common(word):
            return True
        return self.is_written_small(word) and _CAPITALS_KEPT * self.count(lower) > self.count(word)

    def may_be_a_first_name(self, word: str) -> bool:
        """Whether a word is a known first name, in no dictionary, or a rare one that can own things: `Rudolph's`."""
        if word.lower() in self.language.given or not self.in_dictionary(word):
            return True
        return not self.is_ordinary(word) and self.in_dictionary(f"{word}'s")

    def is_written_small(self, word: str) -> bool:
        """Whether the campaign has it in lower case, and not just because a name lost its capital."""
        return self.is_spelled(word.lower()) and self.is_a_word(word.lower())

    def is_a_word(self, lower: str) -> bool:
        """Whether letters in lower case may be a word of the language, as against a name that lost its capital."""
        if not self.knows_language or self.language.capitalises_nouns:
            return not self.knows_language or self.in_dictionary(lower)
        words = dictionary(self.language.code)
        return words.is_in_use(lower) or (lower in words and f"{lower}s" in words)

    def may_open(self, name: str) -> bool:
        """Whether a name is likely to be meant even at the start of a sentence."""
        if " " in name or not self.is_written_small(name):
            return name.lower() not in self.language.small_words
        return self.count(name) > _CAPITALS_TO_OPEN * self.count(name.lower())


def _tallies(files: Sequence[Evidence], keeper: Keeper) -> list[Counter[str]]:
    """Counts the words in a few groups of files, so that after a save the preview counts only one group again."""
    groups: list[list[Evidence]] = [[] for _ in range(_TALLIES)]
    for file in files:
        groups[crc32(file.path.encode(errors="replace")) % _TALLIES].append(file)
    return [keeper.keep("tally", number, group, partial(count_words, group)) for number, group in enumerate(groups)]
