"""Tests of a name's place among the cards, players, Icons and figures near it."""

import re

from chronicle.games.shared.stargazing import patterns as english
from chronicle.games.shared.stargazing.headings import is_title, names_an_icon
from chronicle.games.shared.stargazing.known import Known, once_a_look
from chronicle.games.shared.stargazing.patterns import DASH, compiled
from chronicle.games.shared.stargazing.phrasing import (
    ends_its_clause,
    is_a_word_of_the_game,
    is_an_answer,
    is_beside_a_card,
    is_called_a_constellation,
    is_identified,
    is_in_a_sentence_about_the_sky,
    is_named,
    is_near_a_card,
    is_not_told_as_true,
    is_table_talk,
    is_where_something_happens,
)
from chronicle.games.shared.stargazing.spots import Spot
from chronicle.log.titles import TITLES

_PUT_BY = compiled(rf",?(?: \w+){{0,3}} \(?{english.BESIDE} ")
_TOP = 8  # sentences at the start of a write-up
_A_TURN = 4  # sentences, from the drawing of a card to the naming of its figure


@once_a_look
def is_what_an_icon_brings(spot: Spot, known: Known) -> bool:
    """Whether it is the first new thing since its paragraph said who an Icon is. Each comes with a constellation."""
    paragraph = spot.remark.paragraph
    if not is_a_new_thing(spot, known) or any(remark.cards for remark in paragraph):
        return False
    spots = [other for remark in paragraph for other in known.spots[remark]]
    for earlier in reversed(spots[: spots.index(spot)]):
        if earlier in known.first_of_icons or is_a_new_thing(earlier, known):
            return earlier in known.first_of_icons
    return False


def is_like_another_icons(spot: Spot, known: Known) -> bool:
    """Whether an Icon brings it, in a write-up where another has brought a constellation."""
    others = (first for name, first in known.constellations.items() if name != spot.key)
    return is_what_an_icon_brings(spot, known) and any(is_what_an_icon_brings(first, known) for first in others)


def is_pointed_out_by_an_icon(spot: Spot, known: Known) -> bool:
    """Whether it is named or pointed out in a paragraph that tells of an Icon."""
    is_pointed_out = is_named(spot, known) or is_identified(spot, known)
    return bool(is_pointed_out) and any(names_an_icon(remark, known) for remark in spot.remark.paragraph)


def is_first_after_a_player(spot: Spot, known: Known) -> bool:
    """Whether it is the first name with an article after a player's own, or after `I`."""
    earlier = [other for other in known.spots[spot.remark] if other.stop <= (spot.list_head or spot).start]
    if earlier:
        return bool(spot.article) and earlier[-1].key in known.players
    return bool(spot.article and english.FIRST_PERSON.search(spot.before))


def has_a_player_in_brackets(spot: Spot, known: Known) -> bool:
    found = re.match(r" ?\((?:by |told by )?(\w+)", spot.after)
    return bool(found and found[1].lower() in {*known.players, "me", "mine"})


def is_an_epithet(spot: Spot, known: Known) -> bool:
    """Whether it is the end of someone's name, as in `Gorm the Bold`."""
    owners = (other for other in known.spots[spot.remark] if other.stop == spot.start - 1)
    return spot.article == "the" and any(other.key not in known.players for other in owners)


def is_short_for_an_earlier_one(spot: Spot, known: Known) -> bool:
    is_short = any(name.endswith(f" {spot.key}") for name in known.constellations)
    return is_short and not (is_title(spot, known) or is_named(spot, known))


def has_a_sure_archetype(spot: Spot, known: Known) -> bool:
    return spot in known.archetypes and known.archetypes[spot].is_sure


def is_what_a_card_brings(spot: Spot, known: Known) -> bool:
    """Whether it is the first new figure's name since a card was drawn. Every card brings one."""
    for remark in reversed(spot.remark.neighbours(_A_TURN, 0)):
        drawn = [card.stop for card in remark.cards if remark is not spot.remark or card.stop <= spot.start]
        start, stop = max(drawn, default=0), spot.start if remark is spot.remark else len(remark.words)
        if any(start <= other.start < stop and is_a_new_thing(other, known) for other in known.spots[remark]):
            return False
        if drawn:
            is_spent = any(
                other is not spot and is_beside_a_card(other, known) and other.key in known.constellations
                for other in known.spots[remark]
            )
            return not is_spent and is_a_new_thing(spot, known)
    return False


def is_put_by_another(spot: Spot, known: Known) -> bool:
    """Whether it is said to lie by a constellation: `the Ladder above the Teapot`."""
    others = (other for other in known.spots[spot.remark] if other.key in known.constellations)
    return any(_PUT_BY.fullmatch(spot.remark.words, spot.stop, other.start) for other in others)


def is_inside_a_tale(spot: Spot, known: Known) -> bool:
    """Whether its sentence is story, and goes on from a heading or sentence that brought in another figure."""
    remark, paragraph = spot.remark, spot.remark.paragraph
    heading = [each for each in remark.section.remarks[:1] if each.is_heading and each is not remark]
    earlier = [*heading, *paragraph[: paragraph.index(remark)]]
    is_told = any(first.remark in earlier for name, first in known.constellations.items() if name != spot.key)
    is_aside = is_table_talk(spot, known) or is_in_a_sentence_about_the_sky(spot, known) or spot.style
    return is_told and not (is_aside or is_an_answer(spot, known) or is_like_another_icons(spot, known))


@once_a_look
def is_a_new_thing(spot: Spot, known: Known) -> bool:
    is_someone = spot.key in known.players or spot.key in known.icons or is_a_word_of_the_game(spot, known)
    is_a_guess = is_not_told_as_true(spot, known)
    return spot in known.first_spots and not (is_someone or is_a_guess or is_bare_in_a_sentence(spot, known))


@once_a_look
def is_its_paragraphs_own(spot: Spot, known: Known) -> bool:
    """Whether it is the first new thing of a paragraph, and stands at its start or its end."""
    paragraph = spot.remark.paragraph
    things = (other for remark in paragraph for other in known.spots[remark] if is_a_new_thing(other, known))
    is_running_text = not (spot.remark.is_heading or spot.remark.section.is_row or is_title(spot, known))
    return is_running_text and spot.remark in (*paragraph[:2], paragraph[-1]) and next(things, None) is spot


def is_one_of_a_run_of_paragraphs(spot: Spot, known: Known) -> bool:
    """Whether the paragraph before or after it has a thing of its own too, as when each tells of one figure."""
    if not is_its_paragraphs_own(spot, known):
        return False
    paragraph = spot.remark.paragraph
    edges = {*paragraph[0].neighbours(1, 0), *paragraph[-1].neighbours(0, 1)} - {*paragraph}
    beside = (other for edge in edges for remark in edge.paragraph for other in known.spots[remark])
    return any(is_its_paragraphs_own(other, known) for other in beside)


def is_typed_like_the_figures(spot: Spot, known: Known) -> bool:
    """Whether it has the bold, italics or capitals that this writer gives to constellations, and not to Icons."""
    if not spot.style or spot.remark.is_heading or spot.style in {first.style for first in known.first_of_icons}:
        return False
    others = (first for name, first in known.constellations.items() if name != spot.key)
    return any(first.style == spot.style for first in others) and bool(spot.article or not spot.leads)


def brings_a_figure(spot: Spot, known: Known) -> bool:
    """Whether it stands by a constellation as a player does: `Leo – The Kite`, `Leo laid the Kite`."""
    if known.has_icons and not spot.remark.cards:
        return False
    for other in known.spots[spot.remark]:
        if other.key in known.constellations or is_title(other, known) or (other.article and other.is_set_apart):
            before, after = spot.remark.words[spot.stop : other.start], spot.remark.words[other.stop : spot.start]
            if re.fullmatch(rf" ?{DASH} |(?:'s)?(?: \w+)? (?:{english.PLACES}|{english.IS})(?: down)? ", before):
                return True
            if re.fullmatch(r" \((?:by )?", after):
                return True
    return False


@once_a_look
def is_bare_in_a_sentence(spot: Spot, known: Known) -> bool:
    """Whether it stands as a person's name does, with no article and nothing to set it apart."""
    is_apart = spot.is_set_apart or spot.remark.section.is_row or is_title(spot, known)
    is_alone = is_near_a_card(spot, known) and not spot.before and spot.after in ("", ".", "!")
    is_apart = is_apart or is_alone or is_a_phrase_used_once(spot, known)
    has_an_article = any(other.article for other in known.namesakes[spot])
    if has_an_article or is_apart or is_named(spot, known) or is_called_a_constellation(spot, known):
        return False
    is_a_thing = spot.key not in known.actors and spot.key not in known.players and ends_its_clause(spot, known)
    return not (is_a_players(spot, known) or (is_a_thing and spot.before and is_table_talk(spot, known)))


def is_a_phrase_used_once(spot: Spot, known: Known) -> bool:
    """Whether it is everyday words with capitals, as `Rope Bridge` is, and neither acts nor is a place."""
    first_word = spot.key.split()[0]
    is_a_phrase = " " in spot.key and spot.is_everyday and first_word not in TITLES
    is_idle = len(known.namesakes[spot]) == 1 and spot.key not in known.actors
    return is_a_phrase and is_idle and not is_where_something_happens(spot, known)


def is_named_before_an_icon(spot: Spot, known: Known) -> bool:
    """Whether it stands as the player does in `Erin - Sunniva (Artist)`."""
    following = (other for other in known.spots[spot.remark] if other in known.archetypes and other is not spot)
    return any(re.fullmatch(r" ?[-–—:=] ?", spot.remark.words[spot.stop : other.start]) for other in following)


def is_a_players(spot: Spot, known: Known) -> bool:
    """Whether it is what a player has, where players have only figures: `Noor's Paper Boat`, `my Kite`."""
    owner = re.search(r"\b(?:(\w+)'s|[Mm]y|(whose|her|his))(?: own)?$", spot.before)
    if not owner or known.has_icons or spot.is_possessive:
        return False
    if owner[2]:
        return known.names_a_player(spot.remark)
    return not owner[1] or owner[1].lower() in known.players


def is_listed_with_a_player(spot: Spot, known: Known) -> bool:
    head = spot.list_head or spot
    fellows = (other for other in known.spots[spot.remark] if (other.list_head or other) is head and other is not spot)
    return any(other.key in known.players for other in fellows)


def is_listed_at_the_top(spot: Spot, known: Known) -> bool:
    """Whether it is one of several names in the first lines, where a write-up says who came."""
    is_listed = spot.list_head or any(other.list_head is spot for other in known.spots[spot.remark])
    return bool(is_listed) and spot.remark.number < _TOP


def speaks_before_a_figure(spot: Spot, known: Known) -> bool:
    """Whether it is the first name in a sentence that brings in a constellation or draws a card."""
    is_first = spot is known.spots[spot.remark][0]
    brings = any(first.remark is spot.remark for first in known.constellations.values())
    return is_first and (brings or bool(spot.remark.cards))
