"""When two spellings are the same word, and when one is a slip for another."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from functools import cached_property, lru_cache
from string import ascii_lowercase

from rapidfuzz import process
from rapidfuzz.distance import OSA

_VARIANTS = re.compile("[’‘ʼ`´\u00a0\u202f\u2009\t]")


def evened(text: str) -> str:
    """One style of apostrophe and space. The length stays, so offsets hold."""
    if text.isascii():
        return text.replace("`", "'").replace("\t", " ")
    return _VARIANTS.sub(lambda match: " " if match[0].isspace() else "'", text)


@lru_cache(maxsize=65536)
def key(name: str) -> str:
    """Gives a key that is equal for spellings that differ in case, composition, spacing or apostrophe.

    Accents count.
    """
    return " ".join(unicodedata.normalize("NFC", evened(name).casefold()).split())


def label_key(label: str) -> str:
    """Gives a label's `key`, with hyphens and underscores as spaces: `full_moon` is `Full Moon`."""
    return key(label.replace("_", " ").replace("-", " "))


def unaccented(text: str) -> str:
    return text if text.isascii() else re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text))


@lru_cache(maxsize=65536)
def slug(text: str) -> str:
    """A short, lower-case form for an address or anchor. It may be empty."""
    letters = unicodedata.normalize("NFC", unaccented(key(text[:200]))).replace("'", "")
    if letters.isascii():
        words = re.findall("[a-z0-9]+", letters)
    else:
        words = "".join(char if unicodedata.category(char)[0] in "LMN" else " " for char in letters).split()
    return "-".join(words)[:60].rstrip("-")


def natural(text: str) -> tuple[list[tuple[str, int, str]], str]:
    """Gives a sort key that puts 2 before 10."""
    parts = re.findall(r"([^0-9]*)0*([0-9]*)", text.casefold())
    return [(words, len(digits), digits) for words, digits in parts], text


def slips(typed: str, known: Collection[str]) -> Iterator[str]:
    """The known keys that are one letter added, dropped, changed or swapped away."""
    if not known:
        return
    for other, distance, _ in process.extract(typed, known, scorer=OSA.distance, score_cutoff=1, limit=5):
        if distance == 1:
            yield other


def slips_between(one: str, other: str) -> int:
    """How many letters must be added, dropped, changed or swapped."""
    return OSA.distance(one, other)


def swaps(word: str) -> list[str]:
    """The word with each pair of neighbouring letters swapped."""
    return [word[:at] + word[at + 1] + word[at] + word[at + 2 :] for at in range(len(word) - 1)]


def all_slips(word: str, letters: Collection[str] = ascii_lowercase) -> Iterator[str]:
    """The word with one letter swapped, dropped, changed or added."""
    yield from swaps(word)
    for at in range(len(word) + 1):
        yield word[:at] + word[at + 1 :]
        for letter in letters:
            yield word[:at] + letter + word[at + 1 :]
            yield word[:at] + letter + word[at:]


class Neighbours:
    """An index of many words, for finding those one slip from another. Two such words share a shortened form."""

    def __init__(self, known: Iterable[str]) -> None:
        self._known = known

    def of(self, typed: str) -> Iterator[str]:
        near = {word for form in _less_a_letter(typed) for word in self._by_form.get(form, ())}
        return slips(typed, sorted(near))

    @cached_property
    def _by_form(self) -> dict[str, list[str]]:
        words = defaultdict(list)
        for word in self._known:
            for form in _less_a_letter(word):
                words[form].append(word)
        return words


def _less_a_letter(word: str) -> set[str]:
    return {word[:index] + word[index + 1 :] for index in range(len(word) + 1)}
