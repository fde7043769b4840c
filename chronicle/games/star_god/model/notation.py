"""What the text of a roll says: `11 base vs 9, 7 damage, Midnight`."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from chronicle.games.star_god.model.numbers import START, SUM, added_up, read_amount, tidy, without_dice
from chronicle.games.star_god.model.tables import (
    DEGREES,
    DIFFICULTIES,
    DRAMAS,
    MANEUVERS,
    MIDNIGHT,
    POSITIONS,
    PURPOSES,
    SKILLS,
    SNAKE_EYES,
)
from chronicle.log.spelling import label_key

_SCORES = {name.casefold(): score for score, name in DIFFICULTIES.items()}
_SCORE_NAME = "|".join(_SCORES)
_BASE = r" ?\(?base\b\)?"
_RESULTS = {
    **dict.fromkeys(("success", "successful", "succeeds", "succeeded", "pass", "passes", "passed"), True),
    **dict.fromkeys(("failure", "fail", "fails", "failed", "no success"), False),
}
_OF_AN_ATTACK = {"hit": True, "hits": True, "miss": False, "misses": False, "missed": False}

_DAMAGE = re.compile(
    rf"(?:for )?(?P<lead>base )?{START}(?P<sum>{SUM})(?P<base>{_BASE})?"
    rf" ?(?:points? of )?(?:damage|dmg)\b(?P<end>{_BASE})?"
)
_DAMAGE_LABELLED = re.compile(rf"(?P<lead>base )?\b(?:damage|dmg):? ?(?P<sum>{SUM})(?P<base>{_BASE})?(?P<end>)")
_SORT_OF_DAMAGE = r"(?:(?!(?:vs?|versus|against|ds|no|half|double|less|more|for|hits?|base)\b)[^\W\d]{2,20} ){1,3}"
_DAMAGE_IN_WORDS = re.compile(  # `7 fire damage` and `loses 7 hp`, where the number is not that of a roll
    rf"(?:^|[,;:(] ?|\b(?:for|and|takes?|took|deals?|dealt|does|suffers?) )(?P<lead>base )?(?P<sum>{SUM})"
    rf"(?P<base>{_BASE})? (?:points? of )?{_SORT_OF_DAMAGE}(?:damage|dmg)\b(?P<end>{_BASE})?"
)
_HIT_POINTS_LOST = re.compile(
    rf"(?:\b(?:los(?:es?|t|ing)|takes?|took|drops?) |(?<=[,;] )(?=-))(?P<lead>)(?P<sum>{SUM})(?P<base>)"
    r" ?(?:hp|hit points?)\b(?P<end>)"
)
_VERSUS = re.compile(
    rf"(?:(?<![a-z])(?:vs?|versus|ds)|(?:(?<=\d )|(?<=base )|^)against)[.:]? ?(?:an? )?"
    rf"(?:(?:ds|difficulty|vigil|resist|sneaky|mobility|defen[cs]e):? ?)?"
    rf"(?:(?:(?:{_SCORE_NAME}) \(?)?(?P<sum>{SUM})|(?P<name>{_SCORE_NAME}))"
)
_TOTAL = re.compile(
    rf"(?:[\s,;:=(]|- |(?:rolled|rolls|got|gets|an?|total|of|with)\b){{0,12}}(?P<lead>base )?"
    rf"(?P<sum>{SUM})(?: ?= ?(?P<comes_to>{SUM}))?(?P<base>{_BASE})?"
)
_TOTAL_LAST = re.compile(rf"(?P<lead>base )?{START}(?P<sum>{SUM})(?P<comes_to>)(?P<base>{_BASE})? ?$")
_TOTAL_AFTER_RESULT = re.compile(  # but not `success, with 3 keys`
    rf"(?<=success|failure)[ ,:(]{{1,3}}(?:with |rolled )?(?:an? )?(?P<lead>)(?P<sum>{SUM})(?P<comes_to>)"
    rf"(?P<base>{_BASE})?(?! ?\w)"
)
_STRAY_NUMBER = re.compile(r"(?<![\w.])\d{1,9}(?: ?[^\W\d]{1,20})?")
_WHAT_IS_LEFT = re.compile(r"\b(?:to|at|now|leaving|leaves|round) \d+|\d+(?: ?hp)? (?:left|remain\w*)|\d+ ?/ ?\d+")
_HARMS = (_DAMAGE, _DAMAGE_IN_WORDS, _HIT_POINTS_LOST, _DAMAGE_LABELLED)
_CLAUSE_END = re.compile(r"[,;:.!()\[\]→—=>]| - ")
_EDGE = re.compile(rf"\b({'|'.join(DEGREES)})[ -](dis)?advantage")
_FORTUNES = {"midnight": MIDNIGHT, "snake eyes": SNAKE_EYES, "snakeeyes": SNAKE_EYES}
_GAME_WORDS = frozenset(
    {*DRAMAS, *MANEUVERS, *POSITIONS, *SKILLS, *PURPOSES, *_FORTUNES, *_RESULTS, *_OF_AN_ATTACK}
    | {"ranged", "melee", "base", "advantage", "disadvantage"}
)


class Number(NamedTuple):
    value: int
    is_base: bool = False  # otherwise it is final


class RollText(NamedTuple):
    total: Number | None
    ds: int | None
    result: bool | None
    damage: Number | None
    words: tuple[str, ...]  # its tags and short remarks, in lower case
    edges: tuple[tuple[str, int], ...]  # each advantage and disadvantage
    unclear: bool  # it has a number that could not be read
    stray: str  # another number after the roll, which may be meant for damage

    @property
    def fortunes(self) -> list[str]:
        return list(dict.fromkeys(_FORTUNES[word] for word in self.words if word in _FORTUNES))

    @property
    def maneuvers(self) -> list[str]:
        return [word for word in self.words if word in MANEUVERS]


def read_roll(typed: str, tags: Sequence[str], *, attack: bool = False) -> RollText:
    """Reads the text and tags of a roll, an attack or a defence."""
    text = without_dice(tidy(typed))
    harm = next(filter(None, (pattern.search(text) for pattern in _HARMS)), None)
    text = _cut(text, harm)
    versus = _VERSUS.search(text)
    before, text = text[: versus.start()] if versus else "", _cut(text, versus)
    versus = versus or _VERSUS.search(tidy(", ".join(tags)))
    total = _TOTAL.match(text) or _TOTAL_LAST.search(before) or _TOTAL_AFTER_RESULT.search(text)
    text = _cut(text, total)
    purposes = [word for tag in tags for word in label_key(tag).split() if word in PURPOSES]  # `find water`
    words = tuple(dict.fromkeys(_words([*tags, *purposes, *_CLAUSE_END.split(text)])))
    result = _result(words, _RESULTS | _OF_AN_ATTACK if attack else _RESULTS)
    damage = Number(abs(added_up(harm["sum"])), any(harm.group("lead", "base", "end"))) if harm else None
    edges = (found for word in words for found in _EDGE.finditer(word))
    stray = _STRAY_NUMBER.search(_WHAT_IS_LEFT.sub("", text)) if total or harm or result is not None else None
    return RollText(
        total=Number(added_up(total["comes_to"] or total["sum"]), any(total.group("lead", "base"))) if total else None,
        ds=_score(versus) if versus else None,
        result=result,
        damage=Number(0) if "no damage" in words else damage,
        words=words,
        edges=tuple((edge[0], DEGREES[edge[1]] * (-1 if edge[2] else 1)) for edge in edges),
        unclear=total is None and result is None and re.search(r"\d", text) is not None,
        stray=stray[0] if stray else "",
    )


def second_number(typed: str) -> str:
    """Finds a number after a line's first that is not said to be what is left: the 3 of `5 fire and 3 poison`."""
    text = re.sub(r"\([^()]*\)", "", without_dice(tidy(typed)))
    rest = re.sub(rf"{SUM}(?: ?(?:=|->|→) ?{SUM})?", "", text, count=1)
    stray = _STRAY_NUMBER.search(_WHAT_IS_LEFT.sub("", rest))
    return stray[0] if stray else ""


def _score(versus: re.Match[str]) -> int:
    return added_up(versus["sum"]) if versus["sum"] else _SCORES[versus["name"]]


def read_difficulty(typed: str) -> int | None:
    """Reads a score, or its name."""
    name = re.search(rf"\b(?:{_SCORE_NAME})\b", label_key(tidy(typed)))
    if amount := read_amount(typed):
        return amount.value
    return _SCORES[name[0]] if name else None


def is_game_word(tag: str) -> bool:
    word = label_key(tag[:100])
    return word in _GAME_WORDS or _EDGE.fullmatch(word) is not None or _VERSUS.fullmatch(word) is not None


def _cut(text: str, found: re.Match[str] | None) -> str:
    return f"{text[: found.start()]}, {text[found.end() :]}" if found else text


def _words(clauses: Iterable[str]) -> Iterable[str]:
    for clause in clauses:
        for part in re.split(r" (?:and|&|\+) ", label_key(clause)):
            if word := re.sub(r"^(?:(?:and|an?|with|for|in|it's) )+", "", part):
                yield word


def _result(words: Sequence[str], results: dict[str, bool]) -> bool | None:
    """Finds a stated result. The word must stand alone: `she fails to notice the cut` states none."""
    for word in words:
        noun = re.match(r"(success|failure) (?:but|at|with|thanks|by|because|due|anyway|though)\b", word)
        if noun or word in results:
            return results[noun[1] if noun else word]
    return None
