"""Tests of a name's part in the whole course of a game: a few Icons come first, then one figure and tale a turn."""

import re
from collections.abc import Iterable, Iterator

from chronicle.games.shared.stargazing import patterns as english
from chronicle.games.shared.stargazing.company import (
    is_a_phrase_used_once,
    is_a_players,
    is_an_epithet,
    is_bare_in_a_sentence,
    is_one_of_a_run_of_paragraphs,
    is_put_by_another,
    is_short_for_an_earlier_one,
)
from chronicle.games.shared.stargazing.headings import is_title, names_an_icon
from chronicle.games.shared.stargazing.known import Known, once_a_look
from chronicle.games.shared.stargazing.phrasing import (
    AT_THE_TABLE,
    acts,
    is_a_landmark,
    is_a_word_of_the_game,
    is_identified,
    is_named,
    is_not_told_as_true,
    is_table_talk,
    opens_a_clause,
)
from chronicle.games.shared.stargazing.remarks import Remark
from chronicle.games.shared.stargazing.spots import Spot
from chronicle.log.dictionary import dictionary
from chronicle.myth.finding.prose.language import language

_WORDS_OF_A_TALE = 14
_SEVERAL = 2  # tales, turns or figures, from which something is a habit of the write-up
_MANY = 3
_CLEAR_LEAD = 3  # in weight
_OPENING = 0.25  # of a write-up's sentences
_BEFORE_A_CARD = 12  # characters, as in `Ada pulled the `
_USUAL = 0.75  # the share of a write-up's figures from which what they have is expected of the rest
_AT_THE_TABLE = english.compiled(AT_THE_TABLE)
_STAR_COUNT = english.compiled(english.STAR_COUNT)
_PLACED_BY = english.compiled(rf"\b(?:{english.BESIDE}|{english.JOINS}|extend\w*|off|onto|from|behind|past)\b[^.;:]*$")


def _spots_in(remarks: Iterable[Remark], known: Known) -> Iterator[Spot]:
    return (spot for remark in remarks for spot in known.spots[remark])


def _beside(paragraph: list[Remark], step: int) -> list[Remark]:
    """Gives the paragraph before (-1) or after (1) in the same section, if there is one."""
    edge = paragraph[-1].neighbours(0, 1)[-1] if step > 0 else paragraph[0].neighbours(1, 0)[0]
    return [] if edge.paragraph is paragraph else edge.paragraph


def _other_figures(spot: Spot, known: Known) -> list[Spot]:
    """Gives the spots that bring in the other constellations of its session."""
    figures = known.figures_by_log.get(spot.remark.log.path, ())
    return [first for first in figures if known.namesakes[first] is not known.namesakes[spot]]


def _has_another_figure(remarks: list[Remark], spot: Spot, known: Known) -> bool:
    return any(first.remark in remarks for first in _other_figures(spot, known))


def _turn_of(spot: Spot, known: Known) -> list[Remark]:
    """Gives the remarks in which a name's tale would be: its section, or its paragraph and the next."""
    remark = spot.remark
    if remark.is_heading or remark.section.is_row:
        return remark.section.remarks
    following = _beside(remark.paragraph, 1)
    is_taken = _has_another_figure(following, spot, known) or any(each.cards for each in following)
    return remark.paragraph if is_taken else remark.paragraph + following


@once_a_look
def has_a_tale(spot: Spot, known: Known) -> bool:
    """Whether an Icon is in its turn or, where there are none, enough words of story are."""
    turn = _turn_of(spot, known)
    if known.icons:
        return any(names_an_icon(remark, known) for remark in turn)
    if _has_another_figure(spot.remark.paragraph, spot, known):  # a round in one paragraph has one story for all
        return True
    others = (each for each in turn if each is not spot.remark)
    story = (each.words for each in others if not (each.speaks_of_the_game or known.names_a_player(each)))
    return len(" ".join([spot.remark.words[spot.stop :], *story]).split()) >= _WORDS_OF_A_TALE


def _is_usual(answers: list[bool]) -> bool:
    return len(answers) >= _MANY and sum(answers) >= _USUAL * len(answers)


def _is_pointed_out(spot: Spot, known: Known) -> bool:
    return any(test(spot, known) for test in (is_title, is_named, is_identified, is_a_players))


def lacks_the_tale_of_its_like(spot: Spot, known: Known) -> bool:
    if has_a_tale(spot, known) or _is_pointed_out(spot, known):
        return False
    return _is_usual([has_a_tale(first, known) for first in _other_figures(spot, known)])


def lacks_the_article_of_its_like(spot: Spot, known: Known) -> bool:
    if spot.article or spot.style or "'s " in spot.key or _is_pointed_out(spot, known):
        return False
    is_drawn = any(remark.cards for remark in spot.remark.neighbours(1, 0))
    if is_drawn or is_a_phrase_used_once(spot, known):
        return False
    return _is_usual([bool(first.article) for first in _other_figures(spot, known)])


def is_recalled_as_a_neighbour(spot: Spot, known: Known) -> bool:
    """Whether it is new here, and a later figure is placed by it, under its name or the last word of it."""
    if spot not in known.first_spots or spot.key in known.icons or spot.key in known.actors:
        return False
    return any(other.remark is not spot.remark and _is_placed_by(other, known) for other in _recalls(spot, known))


def _recalls(spot: Spot, known: Known) -> Iterator[Spot]:
    """Gives the later spots in its log of a name with an article, or of the last word of it."""
    for name in dict.fromkeys([spot.key, spot.key.split()[-1]]):
        for other in known.by_key.get(name, ()):
            if other.article and other.remark.log is spot.remark.log and other.remark.number > spot.remark.number:
                yield other


def _is_placed_by(landmark: Spot, known: Known) -> bool:
    """Whether something is said to lie by a name, in a sentence with a card or a new thing."""
    others = (other for other in known.spots[landmark.remark] if other is not landmark)
    is_a_turn = landmark.remark.cards or any(other.article and other in known.first_spots for other in others)
    return bool(is_a_turn and _PLACED_BY.search(landmark.before))


def is_placed_by_an_earlier_figure(spot: Spot, known: Known) -> bool:
    """Whether it is the new thing in a sentence that says where it lies among those in the sky."""
    if not (spot.article and _may_be_a_figure(spot, known)) or is_put_by_another(spot, known):
        return False
    earlier = (first.key for first in _other_figures(spot, known) if first.remark is not spot.remark)
    names = {short for name in earlier for short in (name, name.split()[-1])}
    is_taken = _has_another_figure([spot.remark], spot, known)
    return not is_taken and any(
        other.key in names and is_a_landmark(other, known) for other in known.spots[spot.remark]
    )


def is_a_thing_with_a_tale(spot: Spot, known: Known) -> bool:
    """Whether it is `the` and everyday words with capitals, new in a paragraph of story, as most figures are."""
    is_a_thing = (spot.article or is_a_phrase_used_once(spot, known)) and spot.is_everyday and not spot.bare.islower()
    if not is_a_thing or spot.remark.is_heading or spot.remark.is_on_a_card or not _may_be_a_figure(spot, known):
        return False
    is_other = spot.key.split()[-1] in english.PEOPLES_AND_LANDS or is_an_epithet(spot, known)
    return not (is_other or is_not_told_as_true(spot, known) or _is_under_a_figure(spot, known)) and has_a_tale(
        spot, known
    )


def _is_under_a_figure(spot: Spot, known: Known) -> bool:
    """Whether its row, or the heading over it, is already another figure's."""
    section = spot.remark.section
    heads = section.remarks if section.is_row else [each for each in section.remarks[:1] if each.is_heading]
    return _has_another_figure(heads, spot, known)


def _is_at_the_table(spot: Spot) -> bool:
    """Whether it does what only a player does, or stands just before a card."""
    is_drawing = any(0 <= card.start - spot.stop <= _BEFORE_A_CARD for card in spot.remark.cards)
    return is_drawing or bool(_AT_THE_TABLE.match(spot.after))


def _tales_of(first: Spot, known: Known) -> int:
    """Counts the later paragraphs in whose story a name stands, if it acts in any."""
    if any(map(_is_at_the_table, known.namesakes[first])):
        return 0
    told = [
        spot
        for spot in known.namesakes[first]
        if spot.remark.paragraph is not first.remark.paragraph and not (spot.remark.is_heading or spot.remark.cards)
    ]
    figures = {figure.remark for figure in known.constellations.values()}
    told = [
        spot
        for spot in told
        if ": " in f"{spot.before} " or not (spot.remark in figures or spot.remark.speaks_of_the_game)
    ]
    return len({spot.remark.paragraph[0] for spot in told}) if any(map(opens_a_clause, told)) else 0


@once_a_look
def acts_in_several_tales(spot: Spot, known: Known) -> bool:
    """Whether it is brought in here, and goes on as an Icon does."""
    return known.has_icons and spot in known.first_spots and _tales_of(spot, known) >= _SEVERAL


def acts_in_many_tales(spot: Spot, known: Known) -> bool:
    return acts_in_several_tales(spot, known) and _tales_of(spot, known) >= _MANY


def is_of_the_opening_cast(spot: Spot, known: Known) -> bool:
    """Whether it is brought in before the first turn, or with an Icon who is, and is heard of in a tale."""
    if not known.has_icons or spot not in known.first_spots or not _tales_of(spot, known):
        return False
    firsts = _other_figures(spot, known)
    turns = [first.remark.paragraph[0].number for first in firsts if not _brings_in_an_icon(first.remark, known)]
    remarks = [remark for remark in known.spots if remark.log is spot.remark.log]
    drawn = [remark.paragraph[0].number for remark in remarks if remark.cards]
    play_starts = drawn[0] if drawn else max(min(turns, default=0), _OPENING * len(remarks))
    return spot.remark.number < play_starts


def _brings_in_an_icon(remark: Remark, known: Known) -> bool:
    is_drawn = any(each.cards for each in remark.paragraph)
    return not is_drawn and any(first.remark in remark.paragraph for first in known.first_of_icons)


def is_brought_in_like_an_icon(spot: Spot, known: Known) -> bool:
    """Whether it goes on to act, and is brought in by a player, or in the same breath as an Icon."""
    if not known.has_icons or spot not in known.first_spots or not _tales_of(spot, known):
        return False
    paragraph = spot.remark.paragraph
    if any(remark.cards for remark in paragraph):
        return False
    near = [*_beside(paragraph, -1), *paragraph, *_beside(paragraph, 1)] if spot.leads else paragraph
    fellows = (first for first in known.first_of_icons if first is not spot)
    return known.names_a_player(spot.remark) or any(first.remark in near for first in fellows)


def is_an_icon_acting(spot: Spot, known: Known) -> bool:
    return spot.key in known.icons and opens_a_clause(spot)


def stands_for_an_archetype(spot: Spot, known: Known) -> bool:
    """Whether it is one word, used once, straight after an Icon who has no archetype of the rules: `Oru, a Ruler`."""
    if " " in spot.key or spot.list_head or not spot.is_everyday or len(known.namesakes[spot]) > 1:
        return False
    icons = (first for first in known.first_of_icons if first.remark is spot.remark and first not in known.archetypes)
    return any(
        re.fullmatch(r",? ?[-–—(]? ?", spot.remark.words[icon.stop : spot.start])
        for icon in icons
        if icon.stop < spot.start
    )


def is_an_icons_calling(spot: Spot, known: Known) -> bool:
    """Whether it is a word for a person, used once and in passing, as a group's own archetype is: `she's the Judge`."""
    if not (known.has_icons and spot.article and len(known.namesakes[spot]) == 1) or spot.remark.cards:
        return False
    return not (is_title(spot, known) or is_named(spot, known)) and _is_a_calling(spot.key)


def _is_a_calling(word: str) -> bool:
    """Whether a word is for someone: one that is listed, or one such as `Provider` that is made of a verb."""
    is_a_doer = word.endswith(("er", "or")) and dictionary("en").is_in_use(f"{word[:-2]}ing")
    return " " not in word and (is_a_doer or language("en").kind_of(word) == "person")


def opens_several_turns(spot: Spot, known: Known) -> bool:
    """Whether it is the first name of more than one paragraph that goes on to name a figure, as a teller's is."""
    if spot not in known.first_spots or spot.key in known.icons or len(known.namesakes[spot]) < _SEVERAL:
        return False
    opened = {
        first.remark.paragraph[0]
        for first in known.constellations.values()
        if (opener := next(_spots_in(first.remark.paragraph, known))) is not first and opener in known.namesakes[spot]
    }
    return len(opened) >= _SEVERAL


def _may_be_a_figure(spot: Spot, known: Known) -> bool:
    is_someone = spot.key in known.players or spot.key in known.icons or is_a_word_of_the_game(spot, known)
    if is_someone or spot.is_possessive or spot not in known.first_spots:
        return False
    goes_on_to_act = any(map(acts, known.namesakes[spot][1:]))
    is_a_person = is_bare_in_a_sentence(spot, known) and (goes_on_to_act or " " not in spot.key)
    return not (is_a_person or is_short_for_an_earlier_one(spot, known) or stands_for_an_archetype(spot, known))


@once_a_look
def is_the_likeliest_of_its_turn(spot: Spot, known: Known) -> bool:
    """Whether its paragraph has a tale, in a write-up with figures, and no name there is more like a figure's."""
    remark = spot.remark
    if remark.is_heading or not _may_be_a_figure(spot, known):
        return False
    if remark.section.is_row or _is_under_a_figure(spot, known):
        return False
    rivals = [other for other in _spots_in(remark.paragraph, known) if _may_be_a_figure(other, known)]
    is_best = max(rivals, key=lambda rival: known.so_far.get(rival, 0)) is spot
    return is_best and has_a_tale(spot, known) and not _has_another_figure(remark.paragraph, spot, known)


def is_outdone_in_its_turn(spot: Spot, known: Known) -> bool:
    """Whether its paragraph draws one card, and another new name there is much more like that card's figure."""
    paragraph = spot.remark.paragraph
    if sum(len(remark.cards) for remark in paragraph) != 1 or _is_pointed_out(spot, known):
        return False
    rivals = (first for first in _other_figures(spot, known) if first.remark in paragraph)
    return any(known.so_far.get(rival, 0) >= known.so_far[spot] + _CLEAR_LEAD for rival in rivals)


def fills_a_turn(spot: Spot, known: Known) -> bool:
    """Whether it is the likeliest name of a paragraph in which a card is drawn or stars are counted."""
    marks = (remark.cards or _STAR_COUNT.search(remark.words) for remark in spot.remark.paragraph)
    return is_the_likeliest_of_its_turn(spot, known) and any(marks)


def fills_a_gap_in_the_turns(spot: Spot, known: Known) -> bool:
    """Whether it is the likeliest name of a paragraph, in a write-up that gives each figure one such paragraph."""
    if not is_the_likeliest_of_its_turn(spot, known):
        return False
    if lacks_the_article_of_its_like(spot, known):
        return False
    others = [first.remark for first in _other_figures(spot, known)]
    if len(others) < _MANY:
        return bool(spot.article) and len(spot.remark.paragraph) > 1 and is_one_of_a_run_of_paragraphs(spot, known)
    is_under_way = any(other.number < spot.remark.number for other in others) or is_table_talk(spot, known)
    turns = [other.paragraph for other in others]
    is_alike = [not each[0].is_heading and len(each) > 1 for each in turns]
    return bool(is_under_way) and len(spot.remark.paragraph) > 1 and _is_usual(is_alike)
