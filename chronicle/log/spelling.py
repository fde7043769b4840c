"""When two spellings are the same word, and when one is a slip for another."""

import gzip
import re
import unicodedata
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from functools import cache, cached_property, lru_cache
from importlib.resources import files
from string import ascii_lowercase

_VARIANTS = re.compile("[’‘ʼ`´\u00a0\u202f\u2009\t]")
_NO_FIGURES = bytes(byte for byte in range(256) if byte not in b"0123456789\n")


def evened(text: str) -> str:
    """One style of apostrophe and space. The length stays, so offsets hold."""
    if text.isascii():
        return text.replace("`", "'").replace("\t", " ")
    return _VARIANTS.sub(lambda match: " " if match[0].isspace() else "'", text)


@lru_cache(maxsize=65536)
def key(name: str) -> str:
    """Equal for spellings that differ in case, composition, spacing or apostrophe. Accents count."""
    return " ".join(unicodedata.normalize("NFC", evened(name).casefold()).split())


def label_key(label: str) -> str:
    """As `key`, and hyphens and underscores are spaces: `full_moon` is `Full Moon`."""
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
    """A sort key that puts 2 before 10."""
    parts = re.findall(r"([^0-9]*)0*([0-9]*)", text.casefold())
    return [(words, len(digits), digits) for words, digits in parts], text


def slips(typed: str, known: Collection[str]) -> Iterator[str]:
    """The known keys that are one letter added, dropped, changed or swapped away."""
    if not known:
        return
    from rapidfuzz import distance as metrics  # loaded only when there is something to compare
    from rapidfuzz import process

    for other, distance, _ in process.extract(typed, known, scorer=metrics.OSA.distance, score_cutoff=1, limit=5):
        if distance == 1:
            yield other


def slips_between(one: str, other: str) -> int:
    """How many letters must be added, dropped, changed or swapped."""
    from rapidfuzz.distance import OSA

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
    """As `slips`, for asking many times among many words. Two that are one slip apart share a shortened form."""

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


def label_slip(typed: str, known: Collection[str]) -> str | None:
    """The known label that was probably meant. An ordinary word, such as Night or Prayer, is meant as it is."""
    for other in slips(typed, known):
        changed_short_word = len(other) == len(typed) <= 4 and sorted(other) != sorted(typed)
        if len(other) <= 3 or changed_short_word:
            continue
        if not all(word in dictionary("en") or word.isdigit() for word in typed.split()):
            return other
    return None


class Dictionary:
    """The words of a language, in lower case. It has many first names and towns too.

    They are pyspellchecker's, whose file has a line `"word": 50,` for each. A campaign asks for few of them, so those
    lines are searched as they are: to parse them all would take a twentieth of a build.
    """

    def __init__(self, language: str) -> None:
        packed = files("spellchecker").joinpath("resources", f"{language}.json.gz").read_bytes()
        self._text = gzip.decompress(packed)
        self._lines = sorted(self._text.splitlines())

    def __contains__(self, word: str) -> bool:
        return self._count(word) > 0

    def frequency(self, word: str) -> float:
        """Its share of the words of a large body of text."""
        count = self._count(word)
        return count / self._least_and_total[1] if count else 0

    def is_in_use(self, word: str) -> bool:
        """Whether that text has it. The others, many of them names, come only from lists."""
        return word in self and self._count(word) > self._least_and_total[0]

    def has_near(self, word: str) -> bool:
        """Whether it is a word, or one slip away from one."""
        return not self._words.isdisjoint(all_slips(word, self._letters))

    def _count(self, word: str) -> int:
        start = f'"{word}": '.encode(errors="replace")
        line = self._lines[bisect_left(self._lines, start)]  # the file's last brace sorts after any word
        return int(line[len(start) :].rstrip(b",")) if line.startswith(start) else 0

    @cached_property
    def _least_and_total(self) -> tuple[int, int]:
        counts = list(map(int, self._text.translate(None, _NO_FIGURES).split()))  # no word has a figure in it
        return min(counts), sum(counts)

    @cached_property
    def _words(self) -> set[str]:
        return set(self._text.decode().split('"')[1::2])

    @cached_property
    def _letters(self) -> set[str]:
        return set("".join(self._words))


@cache
def dictionary(language: str) -> Dictionary:
    return Dictionary(language)
