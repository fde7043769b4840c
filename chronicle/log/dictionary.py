"""The ordinary words of five languages. They are pyspellchecker's, and have many first names and towns too.

Its files have a line `"word": 50,` for each word, in order. A campaign asks for few, so the lines are searched as they
are: to parse them all would take a twentieth of a build.
"""

import gzip
from bisect import bisect_left
from collections.abc import Collection
from functools import cache, cached_property
from importlib.resources import files

from chronicle.log.spelling import all_slips, slips

_ONLY_LISTED = 50  # the count of a word that comes from a list, and not from the text that was counted
_TOTALS = {"en": 1_646_569_324, "de": 123_710_846, "fr": 353_876_198, "es": 688_805_284, "it": 445_269_334}


class Dictionary:
    """Words are asked for in lower case."""

    def __init__(self, language: str) -> None:
        self._text = gzip.decompress(files("spellchecker").joinpath("resources", f"{language}.json.gz").read_bytes())
        self._last_line = self._text.rindex(b'\n"')
        self._total = _TOTALS[language]
        self._count = cache(self._look_up)

    def __contains__(self, word: str) -> bool:
        return self._count(word) > 0

    def frequency(self, word: str) -> float:
        """Its share of the words of a large body of text."""
        return self._count(word) / self._total

    def is_in_use(self, word: str) -> bool:
        """Whether that text has it. The others, many of them names, come only from lists."""
        return self._count(word) > _ONLY_LISTED

    def has_near(self, word: str) -> bool:
        """Whether it is a word, or one slip away from one."""
        return not self._words.isdisjoint(all_slips(word, self._letters))

    def _look_up(self, word: str) -> int:
        wanted = word.encode(errors="replace")
        offset = bisect_left(range(self._last_line), wanted, key=lambda offset: self._line_after(offset)[0])
        found, count = self._line_after(offset)
        return int(count.rstrip(b",")) if found == wanted else 0

    def _line_after(self, offset: int) -> tuple[bytes, bytes]:
        """The word and the count of the first line that starts after an offset."""
        start = self._text.index(b'\n"', offset) + 2
        word, _, count = self._text[start : self._text.index(b"\n", start)].partition(b'": ')
        return word, count

    @cached_property
    def _words(self) -> set[str]:
        return set(self._text.decode().split('"')[1::2])

    @cached_property
    def _letters(self) -> set[str]:
        return set("".join(self._words))


@cache
def dictionary(language: str) -> Dictionary:
    return Dictionary(language)


def label_slip(typed: str, known: Collection[str]) -> str | None:
    """The known label that was probably meant. An ordinary word, such as Night or Prayer, is meant as it is."""
    for other in slips(typed, known):
        changed_short_word = len(other) == len(typed) <= 4 and sorted(other) != sorted(typed)
        if len(other) <= 3 or changed_short_word:
            continue
        if not all(word in dictionary("en") or word.isdigit() for word in typed.split()):
            return other
    return None
