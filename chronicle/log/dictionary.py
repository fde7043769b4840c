"""The ordinary words of five languages. They are pyspellchecker's, and have many first names and towns too."""

from collections.abc import Collection
from functools import cache, cached_property

from spellchecker import SpellChecker

from chronicle.cache import cached
from chronicle.log.spelling import all_slips, slips

_ONLY_LISTED = 50  # the count of a word that comes from a list, and not from the text that was counted
_SHORT_WORD = 4  # letters. With one of them changed, such a word is usually another word.


class Dictionary:
    """The words of one language, each with how common it is. They are asked for in lower case."""

    def __init__(self, language: str) -> None:
        self._counts = _word_counts(language)
        self._total = sum(self._counts.values())

    def __contains__(self, word: str) -> bool:
        return word in self._counts

    def frequency(self, word: str) -> float:
        """Returns a word's share of a large body of text."""
        return self._counts.get(word, 0) / self._total

    def is_in_use(self, word: str) -> bool:
        """Whether a word was met in running text. The others, many of them names, come only from lists."""
        return self._counts.get(word, 0) > _ONLY_LISTED

    def has_near(self, word: str) -> bool:
        """Whether this is a word, or one slip of the keys away from one."""
        return not self._counts.keys().isdisjoint(all_slips(word, self._letters))

    @cached_property
    def _letters(self) -> set[str]:
        return set("".join(self._counts))


@cached
def _word_counts(language: str) -> dict[str, int]:
    return dict(SpellChecker(language).word_frequency.dictionary)


@cache
def dictionary(language: str) -> Dictionary:
    return Dictionary(language)


def label_slip(typed: str, known: Collection[str]) -> str | None:
    """Finds the known label that was probably meant. An ordinary word, such as Night or Prayer, is meant as it is."""
    for other in slips(typed, known):
        changed_short_word = len(other) == len(typed) <= _SHORT_WORD and sorted(other) != sorted(typed)
        if len(other) < _SHORT_WORD or changed_short_word:
            continue
        if not all(word in dictionary("en") or word.isdigit() for word in typed.split()):
            return other
    return None
