"""Reads what a sentence says of a knight's sheet: `Vega is down to Zeal 3`, `Her Mistaken holds Envy`."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from chronicle.games.polaris.model.cosmos import REGION_BY_KEY
from chronicle.games.polaris.model.people import ANY_NAME, OWNS, person
from chronicle.games.polaris.prose.patterns import NAME, NamePattern
from chronicle.log.spelling import label_key
from chronicle.myth.telling.sentences import Sentence

KnightOf = Callable[[str], str | None]  # a word to the knight whose name it is, or whose Heart's

_VALUE = r"(?P<value>ice|light|zeal|weariness)"
_BECOMES = (
    r"(?:(?:is|was|has|had|of|now|still|up|down|at|to|from \d|by one|\d ?(?:→|->|to)|"
    r"went|goes|gone|drop\w*|f[ae]ll\w*|r[io]se\w*|stands|hit|hits|reach\w*) ?){0,5}"
)
_NUMBERS = {"zero": 0, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5}
_NUMBER = rf"(?P<number>\d|{'|'.join(_NUMBERS)})(?![\w/:]|[.,]\d| ?(?:→|->|to \d))"
_VALUE_FIRST = re.compile(rf"\b{_VALUE}[ :=]{{0,2}}{_BECOMES}{_NUMBER}", re.IGNORECASE)
_NUMBER_FIRST = re.compile(rf"(?<![\w+−-]){_NUMBER} {_VALUE}\b", re.IGNORECASE)
_STANDS_AT = re.compile(r"\b(?:at|on|to|with|has|have|had|now) $", re.IGNORECASE)
_OF_EVERYONE = re.compile(r"\b(?:every\w+|all|each|both|others|start\w*|beg[iau]n\w*|needs?|needed)\b", re.IGNORECASE)
_HAS_A_VALUE = re.compile(rf"\b{_VALUE}\b", re.IGNORECASE)
_TERSE = 8  # words; in a longer sentence, "ice" and "light" with no capital are the story's

_REGION = r"(?P<region>Mistaken|(?:Full |New )?Moon|(?:full|new) moon|mistaken)"
_OWNER = rf"(?:(?P<owner>{NAME}){OWNS}|\b(?:[Hh]is|[Hh]er|[Tt]heir|[Mm]y))"
_SECTION = rf"{_OWNER} {_REGION}(?: section| side)?"
_COSMOS = [
    NamePattern(pattern)
    for pattern in (
        rf"\b[Ii]n(?:to)? {_SECTION},? (?:{NAME} |\w+ )?(?:are|is|was|were|ha[sd]|have|put|puts|wrote|goes|go|went|"
        r"sits?|stands?) (?P<who>.+)",
        rf"{_SECTION}(?: holds| held| ha[sd]| contain\w*| includ\w+| is| was| are| were|:) (?P<who>.+)",
        rf"(?:\b(?:put|puts|wrote|writes|adds?|added|moves?|moved|ha[sd]|have) |^)(?P<who>[^;]+?)"
        rf"(?: goes| went| is| are| was| were| moves| moved| now)* (?:in|into|to|under) {_SECTION}",
    )
]
_NEXT_REGION = re.compile(rf"(?:[,;]| and| while)(?: in)? (?:his|her|their|my) {_REGION}")
_CLAUSE_END = re.compile(r"[;(]|,? (?:who|whom|which|because|but|so|since|after|when)\b")


class ToldChange(NamedTuple):
    """Values, or some names in a region of the Cosmos. With no knight, it is about the scene's."""

    knight: str | None
    values: dict[str, int]
    region: str = ""
    names: tuple[str, ...] = ()


def value_changes(sentence: Sentence, knight_of: KnightOf) -> Iterator[ToldChange]:
    """Gives each Value to the knight who is named last before it."""
    words = sentence.plain
    if not _HAS_A_VALUE.search(words):
        return
    after = list(_NUMBER_FIRST.finditer(words))
    found = list(_VALUE_FIRST.finditer(words))
    if after and not (found and found[0].start() < after[0].start()):
        found = after if _STANDS_AT.search(words, 0, after[0].start()) else []
    is_terse = len(words.split()) <= _TERSE
    is_of_the_game = is_terse or any(match["value"] not in ("ice", "light") for match in found)
    stated: dict[str | None, dict[str, int]] = {}
    for match in found:
        is_spelt_out = match["number"].isalpha()
        if _OF_EVERYONE.search(words, 0, match.start()):
            break
        names = ANY_NAME.findall(words, 0, match.start())
        if (
            names
            and not any(knight_of(word) for name in names for word in name.split())
            and person(names[-1]).looks_knightly
        ):
            continue  # it is about someone who is no known knight
        if is_of_the_game and sentence.asserts(*match.span()) and not (is_spelt_out and match["value"].islower()):
            number = _NUMBERS[match["number"].lower()] if is_spelt_out else int(match["number"])
            stated.setdefault(_subject(sentence, match.start(), knight_of), {})[match["value"].lower()] = number
    yield from (ToldChange(knight, values) for knight, values in stated.items() if knight or is_terse)


def cosmos_changes(sentence: Sentence, knight_of: KnightOf) -> Iterator[ToldChange]:
    """Finds who is put in which region. A clause that names another region is read by itself."""
    words = sentence.plain
    if "oon" not in words and "istaken" not in words:
        return
    starts = [0, *(match.start() for match in _NEXT_REGION.finditer(words))]
    for start, stop in zip(starts, [*starts[1:], len(words)], strict=True):
        match = next(filter(None, (pattern.first(words[start:stop]) for pattern in _COSMOS)), None)
        if match is None or not sentence.asserts(*(start + edge for edge in match.span("region"))):
            continue
        owner = match.text("owner")
        knight = knight_of(owner) if owner else _owner(sentence, start + match.span("who")[0], knight_of)
        who = _CLAUSE_END.split(match.text("who"), maxsplit=1)[0]
        names = [name[0] for name in ANY_NAME.finditer(who) if not who.startswith(("'", "’"), name.end())]
        if knight and names:
            yield ToldChange(knight, {}, REGION_BY_KEY[label_key(match.text("region"))], tuple(names))


def _owner(sentence: Sentence, offset: int, knight_of: KnightOf) -> str | None:
    return (
        knight_of("my") if re.search(rf"\b[Mm]y {_REGION}", sentence.plain) else _subject(sentence, offset, knight_of)
    )


def _subject(sentence: Sentence, offset: int, knight_of: KnightOf) -> str | None:
    """Finds the knight of the last clause that names one, or else the paragraph's only knight so far."""

    def knights(words: str) -> list[str]:
        return [knight for word in re.findall(r"[^\W\d_]+(?:['’-][^\W\d_]{3,})*", words) if (knight := knight_of(word))]

    for clause in reversed(re.split(r"[,;]| and | but | while ", sentence.plain[:offset])):
        if named := knights(clause):
            return named[0]
    earlier = knights(sentence.passage.plain[: sentence.offset])
    return earlier[0] if len(set(earlier)) == 1 else None
