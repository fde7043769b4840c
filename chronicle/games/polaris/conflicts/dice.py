"""The lines that hold a die: `Roll: 5, lost` and `Experience: 2, Light, for mocking the dead`."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from chronicle.games.polaris.model.guides import HEART, MISTAKEN, SIDES, opponent
from chronicle.games.polaris.model.values import ICE, LIGHT
from chronicle.log.problems import Problem, quoted
from chronicle.log.text import Text
from chronicle.myth.reading.logs import Line

ADVANCE, REFRESH = "advance", "refresh"

_LONGEST_PART = 60
_FACES = {
    **{word: str(face) for face, word in enumerate(("one", "two", "three", "four", "five", "six"), 1)},
    **{pips: str(face) for face, pips in enumerate("⚀⚁⚂⚃⚄⚅", 1)},
}
_ROLL_RESULTS = {
    **dict.fromkeys(("won", "win", "wins", "success", "successful", "succeeds", "succeeded"), HEART),
    **dict.fromkeys(("lost", "lose", "loses", "loss", "fail", "fails", "failed", "failure"), MISTAKEN),
}
_CHECK_RESULTS = {
    **dict.fromkeys(("advance", "advances", "advanced"), ADVANCE),
    **dict.fromkeys(("refresh", "refreshes", "refreshed"), REFRESH),
}
_ASIDES = frozenset(
    """a an the and so to in on of is it he she they roll rolls rolled die raise raises raised raising up goes gains
    takes with heart mistaken zeal weariness vs versus against under over target needed needing needs""".split()  # noqa: SIM905
)
_BEFORE_A_TARGET = frozenset("vs versus against under over target needed needing needs zeal weariness".split())  # noqa: SIM905
_WORD = re.compile(r"\d?d6\b|\+\d|(?<!\S)[-−]?\d+(?:\.\d+)?|\d+|[^\W\d_]+|[⚀-⚅]")
_PART = re.compile(r"[^,，;()]+")
_REASON_STARTS = re.compile(r"\s*(?:$|[^\w\s']|(?:for|because|after|since|as|when|from)\b)")
_MOST_DIGITS = 3  # a longer number is not read


class DieLine(NamedTuple):
    """What a `Roll:` or `Experience:` line states."""

    typed: str | None  # the die
    result: str | None  # the winner of a roll; advance or refresh
    value: str | None  # Ice or Light
    reason: Text

    @property
    def die(self) -> int | None:
        """The number rolled, or None if no die could show it."""
        number = int(self.typed) if self.typed and self.typed.isdecimal() and len(self.typed) <= _MOST_DIGITS else 0
        return number if 1 <= number <= 6 else None

    def problems(self, line: Line) -> Iterator[Problem]:
        if self.typed and self.die is None:
            message = f"A die shows 1 to 6, so {quoted(self.typed)} is ignored. Write the number that was rolled."
            yield Problem(line.at, "die-range", message)


def read_roll(line: Line) -> DieLine:
    """Reads a `Roll:` line."""
    return _read(line, _ROLL_RESULTS)


def read_check(line: Line) -> DieLine:
    """Reads an `Experience:` line."""
    return _read(line, _CHECK_RESULTS)


def _read(line: Line, results: Mapping[str, str]) -> DieLine:
    """Reads the mechanics, which stand first or by themselves between commas.

    So `for breaking the ice` names no Value.
    """
    text = line.value
    plain = text.plain
    end = _end_of_mechanics(plain, results)
    words = _words(plain[:end])
    stop = len(plain)
    for part in reversed(list(_PART.finditer(plain, end))[-6:]):
        if len(part[0]) < _LONGEST_PART and _is_all_mechanics(part[0], results):
            words += _words(part[0])
            if not _WORD.search(plain, part.end(), stop):
                stop = part.start() - 1
    words += [word for tag in line.tags if _is_all_mechanics(tag, results) for word in _words(tag) if word.isalpha()]
    pairs = list(zip(["", *words], words, strict=False))
    dice = (_FACES.get(word, word) for before, word in pairs if _is_number(word) and not _is_a_sum(before, words))
    stated = (_result(results[word], before) for before, word in pairs if word in results)
    value = next((word for word in words if word in (ICE, LIGHT)), None)
    return DieLine(next(dice, None), next(stated, None), value, _trimmed(text[end : max(stop, end)]))


def _result(result: str, subject: str) -> str:
    """Gives a stated result, which is the knight's unless the line says `the Mistaken wins`."""
    return opponent(result) if subject == "mistaken" and result in SIDES else result


def _trimmed(reason: Text) -> Text:
    if reason.plain.lstrip().startswith(")"):
        reason = reason.strip()[1:]
    reason = reason.strip(" ,，;:.–—-")
    return reason[1:-1] if reason.plain[:1] + reason.plain[-1:] == "()" else reason


def _end_of_mechanics(plain: str, results: Mapping[str, str]) -> int:
    end = 0
    for match in _WORD.finditer(plain, 0, 300):
        word = match[0].casefold()
        is_plain_english = word in (ICE, LIGHT, *_FACES) and not _stands_alone(plain, match, results)
        if is_plain_english or not _is_mechanics(word, results):
            break
        if word not in _ASIDES:
            end = match.end()
    return end


def _stands_alone(plain: str, match: re.Match[str], results: Mapping[str, str]) -> bool:
    """Whether a word is meant as mechanics, as in `Ice, for doubt`, and not as in `ice in her heart`."""
    following = _WORD.search(plain, match.end(), match.end() + 30)
    if following is None or _REASON_STARTS.match(plain, match.end()):
        return True
    if following[0].casefold() in (*results, ICE, LIGHT) or not following[0].isalpha():
        return True
    return match[0][0].isupper() and following[0].casefold() != "maiden"


def _words(plain: str) -> list[str]:
    return [word.casefold() for word in _WORD.findall(plain)]


def _is_all_mechanics(plain: str, results: Mapping[str, str]) -> bool:
    words = _words(plain)
    return all(_is_mechanics(word, results) for word in words) and not _ASIDES.issuperset(words)


def _is_mechanics(word: str, results: Mapping[str, str]) -> bool:
    return not word.isalpha() or word in (ICE, LIGHT) or word in results or word in _ASIDES or word in _FACES


def _is_number(word: str) -> bool:
    return word in _FACES or (word[-1].isdecimal() and word[0] != "+" and "d" not in word)


def _is_a_sum(before: str, words: list[str]) -> bool:
    """Whether a number is not the die: the 3 of `vs 3`, and the 2 of `Ice 2, rolled 5`."""
    return before in _BEFORE_A_TARGET or (before in (ICE, LIGHT) and any(word.startswith("roll") for word in words))
