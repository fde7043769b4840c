"""Whose each archetype in a write-up is. An archetype is the surest sign of an Icon, however the sentence runs."""

import re
from collections.abc import Container, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from chronicle.games.shared.stargazing import patterns as english
from chronicle.games.shared.stargazing.remarks import DENYING, Remark
from chronicle.games.shared.stargazing.spots import Spot

_NEAR = 4  # remarks on each side, within which archetypes make a cast list
_FEWEST_IN_A_CAST = 3
_REMEMBERED = 4096  # sentences, since each look asks again

_ARCHETYPE = english.compiled(rf"(?<!\bher )(?<!\bhis )\b{english.ARCHETYPE}\b(?!'s| of\b|-)")
_JOINED_TO_THE_LAST = english.compiled(r"[\"”]?(?:\W|\b(?:the|an?|our|who|as|is|was|archetype)\b)*")
_JOINED_TO_THE_NEXT = english.compiled(
    rf"(?:(?P<called>,?(?: whom? \w+)? (?:called|named))| is| was| ?{english.DASH})? "
)
_PREPOSITION = english.compiled(r"\b(?:in|at|of|from|to|with|for|on)$")


class Archetype(NamedTuple):
    """An archetype that is said of someone."""

    word: str
    is_sure: bool  # it has a capital or brackets, or stands among others; `he was a fool` is not


def archetypes_of(spots: Mapping[Remark, Sequence[Spot]], players: Container[str]) -> dict[Spot, Archetype]:
    """Gives the spot of each name that an archetype is said of."""
    remarks = list(spots)
    words = [_archetypes_in(remark.words) for remark in remarks]
    names = {remark: [spot for spot in spots[remark] if _may_be_someone(spot, players)] for remark in remarks}
    found: dict[Spot, Archetype] = {}
    for place, remark in enumerate(remarks):
        for word in words[place]:
            around = {each[0].lower() for near in words[max(place - _NEAR, 0) : place + _NEAR + 1] for each in near}
            is_marked = word[0][0].isupper() or re.search(r"[(/|=–—-] ?(?:the )?$", remark.words[: word.start()])
            owners = chain(_owners(word, remark, remarks[max(place - 1, 0)], names), _named_next(remark, names))
            if owner := next((spot for spot in owners if spot not in found), None):
                is_sure = bool(is_marked) or len(around) >= _FEWEST_IN_A_CAST
                is_denied = remark.sentence.doubt(*word.span()) in DENYING
                found[owner] = Archetype(word[0].capitalize(), is_sure and not is_denied)
    return found


@lru_cache(_REMEMBERED)
def _archetypes_in(words: str) -> list[re.Match[str]]:
    return list(_ARCHETYPE.finditer(words))


def _may_be_someone(spot: Spot, players: Container[str]) -> bool:
    last_word = re.search(r"[A-Z][\w'-]+$", spot.before) if spot.article == "the" else None
    is_epithet = last_word and last_word[0].lower() not in english.GRAMMAR and last_word[0].lower() not in players
    return not (spot.key in players or spot.is_possessive or is_epithet or _ARCHETYPE.fullmatch(spot.key))


def _owners(
    word: re.Match[str], remark: Remark, previous: Remark, names: Mapping[Remark, Sequence[Spot]]
) -> Iterator[Spot]:
    """Gives those whom an archetype may be said of, the likeliest first."""
    before = [spot for spot in names[remark] if spot.stop <= word.start()]
    after = [spot for spot in names[remark] if spot.start >= word.end()]
    if before and _JOINED_TO_THE_LAST.fullmatch(remark.words, before[-1].stop, word.start()):
        yield before[-1]
    joined = _JOINED_TO_THE_NEXT.fullmatch(remark.words, word.end(), after[0].start) if after else None
    if joined and (joined["called"] or not after[0].article):
        yield after[0]
    people = [spot for spot in before if _is_a_subject(spot)]
    if people:
        yield people[-1]
    elif named := [spot for spot in after if not spot.article and not _PREPOSITION.search(spot.before)]:
        yield named[0]
    elif remark.section.is_row:
        yield from [spot for cell in remark.section.remarks for spot in names[cell] if spot.leads][:1]
    elif remark.is_heading:
        yield from [spot for each in remark.neighbours(0, 1) for spot in names[each] if _is_a_subject(spot)][:1]
    elif previous is not remark and previous.section is remark.section:
        leading = [spot for spot in names[remark.paragraph[0]] if spot.leads and remark.paragraph[0] is not remark]
        yield from [*leading, *(spot for spot in names[previous] if _is_a_subject(spot) or previous.is_heading)][:1]


def _named_next(remark: Remark, names: Mapping[Remark, Sequence[Spot]]) -> Iterator[Spot]:
    """Gives the name that stands apart at the start of the next sentence: `Ada chose the Fool. Oru, a baker.`"""
    for following in remark.neighbours(0, 1)[1:]:
        if following.paragraph is remark.paragraph:
            yield from (spot for spot in names[following][:1] if not spot.before and spot.after.startswith(","))


def _is_a_subject(spot: Spot) -> bool:
    return not spot.article and (spot.is_set_apart or not _PREPOSITION.search(spot.before))
