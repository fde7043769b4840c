"""Patterns over a sentence in which each name is masked, so that they are short to write and quick to compile."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from chronicle.games.polaris.model.people import ANY_NAME

_FIRST, _REST = "Ʃ", "ʃ"  # letters, so that a masked name is still a word
NAME = f"{_FIRST}{_REST}*+"
NAMES = rf"{NAME}(?:(?:,|,? and| &) {NAME}){{0,7}}"
# A name, or any word in lower case, which hasty notes use for one.
NAME_OR_WORD = rf"(?:{NAME}|(?<![\w'’-])[a-zß-ÿ]\w*+(?:-\w+)*+)"


class Hit(NamedTuple):
    """A match, whose groups are read from the words as they were typed."""

    match: re.Match[str]
    words: str

    def text(self, group: int | str = 0) -> str:
        return self.words[slice(*self.match.span(group))]

    def span(self, group: int | str = 0) -> tuple[int, int]:
        return self.match.span(group)


class NamePattern:
    """A regular expression that may hold `NAME`. With `needs`, it is tried only on words that match that first."""

    def __init__(self, pattern: str, needs: str = "") -> None:
        self._pattern = re.compile(pattern)
        self._needs = re.compile(needs, re.IGNORECASE)

    def all(self, words: str) -> Iterator[Hit]:
        matches = self._pattern.finditer(_masked(words)) if self._needs.search(words) else ()
        return (Hit(match, words) for match in matches)

    def first(self, words: str) -> Hit | None:
        return next(self.all(words), None)


@lru_cache(maxsize=8)
def _masked(words: str) -> str:
    return ANY_NAME.sub(lambda name: _FIRST.ljust(len(name[0]), _REST), words)
