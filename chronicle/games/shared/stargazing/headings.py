"""Tests of whether a name heads a section, a line or a row, and of what it heads."""

import re
from collections.abc import Sequence

from chronicle.games.shared.stargazing import patterns as english
from chronicle.games.shared.stargazing.known import Known, Test, form_of, once_a_look
from chronicle.games.shared.stargazing.patterns import compiled
from chronicle.games.shared.stargazing.remarks import Remark
from chronicle.games.shared.stargazing.spots import Spot

_ICONS = compiled(r"(?<!\()\bicons\b")
SKY_HEADING = compiled(r"\b(?:constellations?|sky|stars|boards|round|turns?|tales)\b")
_WORDS_OF_A_TALE = 2


@once_a_look
def is_title(spot: Spot, known: Known) -> bool:
    """Whether it heads what follows: in a heading, or opening a line after a card, a number or a player's name."""
    remark = spot.remark
    if remark.section.is_row or spot.is_possessive or spot.key.split()[-1] in english.SECTIONS:
        return False
    if remark.is_heading:
        return spot.is_whole and remark.sentence.line.role != "title"
    rest = remark.words[: spot.start]
    for start, stop, _ in remark.cards:
        rest = rest[:start] + " " * len(rest[start:stop]) + rest[stop:]
    is_first = spot.leads or (remark.opens and set(re.findall(r"[^\W\d]{2,}", rest.lower())) <= known.players)
    is_a_word_alone = not spot.article and not spot.is_set_apart and spot.after.startswith(".") and not remark.cards
    return (
        is_first
        and not is_a_word_alone
        and bool(re.match(r" ?(?:[.:(\[–—,|]|- |$)", spot.after))
        and not _is_addressed(spot)
    )


def _is_addressed(spot: Spot) -> bool:
    """Whether a comma after it only goes on with a sentence, as it does outside a list."""
    return spot.after.startswith(",") and not (spot.remark.sentence.line.source.bullet or spot.is_set_apart)


def is_title_among_its_like(spot: Spot, known: Known) -> bool:
    """Whether another title of the same form is a constellation, or it and two more have articles."""
    if not is_title(spot, known):
        return False
    alike = [other for other in known.titles.get(form_of(spot), ()) if other.key != spot.key]
    if not spot.article and not any(names_an_icon(remark, known) for remark in _under(spot)):
        alike = [other for other in alike if not other.article]
    with_articles = sum(bool(other.article) for other in alike)
    return any(other.key in known.constellations for other in alike) or (bool(spot.article) and with_articles > 1)


def heads_the_cast(spot: Spot, _: Known) -> object:
    return spot.remark.is_heading and _ICONS.search(spot.remark.words)


def is_in_small_letters(spot: Spot, _: Known) -> bool:
    return spot.remark.is_heading and spot.bare.islower()


def heads_a_tale(spot: Spot, known: Known) -> bool:
    """Whether the words under a title speak of a card, the sky, an Icon, or the thing that the title names."""
    if not is_title(spot, known):
        return False
    under = _under(spot)
    return _repeats(spot, under) or any(
        remark.cards or english.OF_THE_SKY.search(remark.words) or names_an_icon(remark, known) for remark in under
    )


def heads_another_figure(spot: Spot, known: Known) -> bool:
    """Whether it is the title of a story, in which a constellation gets another name."""
    under = spot.remark.section.remarks
    if not spot.remark.is_heading or spot.remark.cards or _repeats(spot, under):
        return False
    return any(first.remark in under[1:] for name, first in known.constellations.items() if name != spot.key)


def _under(title: Spot) -> list[Remark]:
    return title.remark.section.remarks if title.remark.is_heading else title.remark.paragraph


def _repeats(spot: Spot, remarks: Sequence[Remark]) -> bool:
    noun = spot.key.split()[-1]
    texts = (remark.words[spot.stop :] if remark is spot.remark else remark.words for remark in remarks)
    return any(noun in text.lower() for text in texts)


def names_an_icon(remark: Remark, known: Known) -> bool:
    return any(spot.key in known.icons for spot in known.spots[remark])


def is_listed_under(heading: re.Pattern[str]) -> Test:
    """Makes a test of whether a name opens a line, or is a heading, in a part with such a title."""

    def test(spot: Spot, known: Known) -> object:
        titles = spot.remark.section.titles[: -1 if spot.remark.is_heading else None]
        is_listed = is_title(spot, known) or (spot.leads and spot.remark.sentence.line.source.bullet)
        return titles and is_listed and not spot.remark.section.is_row and heading.search(titles[-1])

    return test


def lacks_the_card_of_its_like(spot: Spot, known: Known) -> bool:
    """Whether it is a title with no card under it, in a series where most have one."""
    alike = known.titles.get(form_of(spot), ())
    if spot not in alike or any(remark.cards for remark in _under(spot)):
        return False
    return 2 * sum(any(remark.cards for remark in _under(other)) for other in alike) > len(alike)


def is_the_name_of_its_row(spot: Spot, known: Known) -> bool:
    """Whether it is the first cell of its row that is only a name, and no player's, in a row that tells a tale."""
    section = spot.remark.section
    if not section.is_row or all(len(cell.words.split()) < _WORDS_OF_A_TALE for cell in section.remarks):
        return False
    cells = (other for cell in section.remarks for other in known.spots[cell] if other.leads and other.is_whole)
    return next((other for other in cells if other.key not in known.players), None) is spot
