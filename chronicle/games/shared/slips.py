"""Words that are nearly one of a game's own, and so would change a number if they were spelt rightly."""

import re
from collections.abc import Collection, Iterable, Iterator

from chronicle.log.dictionary import dictionary
from chronicle.log.lists import Known
from chronicle.log.problems import Location, Problem, quoted
from chronicle.log.spelling import key, slips_between

_MOST_WORDS = 60  # of a line
_LONG_WORD = 8  # from so many letters, two slips are forgiven
_WORD = re.compile(r"[^\W\d_]{3,20}")
_SHORT_WORD = 3  # letters. Only a swap is a slip for so short a word.


def misspelt(at: Location, texts: Iterable[str], words: Collection[str], is_name: Known) -> Iterator[Problem]:
    """Warns of each word that is no English word and no name, and is a slip for one of the game's `words`."""
    known = {key(word): word for word in words}
    found = [typed for text in texts for typed in _WORD.findall(text[:1000])]
    for typed in dict.fromkeys(found[:_MOST_WORDS]):
        if key(typed) not in known and (meant := _meant(key(typed), known)) and not is_name(typed):
            message = f"{quoted(typed)} means nothing here, so it is not counted. Did you mean {known[meant]}?"
            yield Problem(at, "unknown-word", message)


def _meant(typed: str, known: Collection[str]) -> str | None:
    by_sound = typed.replace("ite", "ight")
    for word in known:
        allowed = 2 if len(word) >= _LONG_WORD else 1
        if len(word) <= _SHORT_WORD and sorted(word) != sorted(typed):
            continue
        if typed[0] == word[0] and (by_sound == word or slips_between(typed, word) <= allowed):
            is_english = by_sound != word and typed in dictionary("en")
            return None if is_english else word
    return None
