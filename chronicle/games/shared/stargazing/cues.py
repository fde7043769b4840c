"""What speaks for a name being a constellation, an Icon or a player, and how much."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from chronicle.games.shared.stargazing import patterns as english
from chronicle.games.shared.stargazing.archetypes import Archetype
from chronicle.games.shared.stargazing.patterns import ARCHETYPE, DASH, ROLE, compiled
from chronicle.games.shared.stargazing.remarks import Remark
from chronicle.games.shared.stargazing.spots import Spot

_ADVERB = r"(?: (?:\w+ly|now|also|just|of course|still|all|both))?"
_NO_MAYBE = r"(?!(?:might|may|could|should|would|will|not|never|\w+n't)\b)"
_CLAUSE_END = compiled(rf" ?(?:[.,;:!(–—]|- |$)| (?:and|which|in it|for|at|to|{english.BESIDE})\b")
_CAST_HEADING = compiled(r"\b(?:icons?|cast|characters|pantheon|heroes|gods|dramatis)\b")
_PUT_BY = compiled(rf",?(?: \w+){{0,3}} \(?{english.BESIDE} ")
_ICONS = compiled(r"\bicons\b")
_SKY_HEADING = compiled(r"\b(?:constellations?|sky|stars|boards|round|turns?|tales)\b")
_WORDS_OF_A_TALE = 2
_TOP = 8  # sentences at the start of a write-up
_A_TURN = 4  # sentences, from the drawing of a card to the naming of its figure
_NEAR = 2  # sentences before a name, in which a card or a word of the sky still counts


Form = tuple[str, int, int]  # a log's path, the level of a heading, and the depth in a list


def form_of(spot: Spot) -> Form:
    """Says how a title is typed, so that those of one series can be told."""
    remark = spot.remark
    return remark.log.path, remark.section.level if remark.is_heading else 0, remark.sentence.line.source.level


@dataclass
class Known:
    """What a first look has made of the names. A second look can lean on it."""

    has_icons: bool  # whether the game has
    spots: Mapping[Remark, Sequence[Spot]]
    players: set[str] = field(default_factory=set)
    icons: set[str] = field(default_factory=set)
    constellations: dict[str, Spot] = field(default_factory=dict)  # each with its first telling spot
    actors: set[str] = field(default_factory=set)  # the names that are somewhere the subject of a clause
    first_spots: set[Spot] = field(default_factory=set)  # at which each name first stands
    archetypes: Mapping[Spot, Archetype] = field(default_factory=dict)
    first_of_icons: list[Spot] = field(default_factory=list)
    titles: dict[Form, list[Spot]] = field(default_factory=dict)

    def names_a_player(self, remark: Remark) -> bool:
        return any(spot.key in self.players and not spot.article for spot in self.spots[remark])


Test = Callable[[Spot, Known], object]


class Cue(NamedTuple):
    """A sign at one spot, and its weight for each thing that the name may be."""

    name: str
    test: Test
    constellation: int = 0
    icon: int = 0
    player: int = 0


def follows(pattern: str) -> Test:
    """Makes a test of the words just before a name."""
    ending = compiled(rf"(?:{pattern})$")
    return lambda spot, _: ending.search(spot.before)


def precedes(pattern: str) -> Test:
    """Makes a test of the words just after a name."""
    opening = compiled(pattern)
    return lambda spot, _: opening.match(spot.after)


def in_sentence_with(pattern: str) -> Test:
    words = compiled(pattern)
    return lambda spot, _: words.search(spot.remark.words)


def in_column(pattern: str) -> Test:
    head = compiled(pattern)
    return lambda spot, _: spot.leads and head.search(spot.remark.column)


def both(first: Test, second: Test) -> Test:
    return lambda spot, known: first(spot, known) and second(spot, known)


def either(*tests: Test) -> Test:
    return lambda spot, known: any(test(spot, known) for test in tests)


def has_article(spot: Spot, _: Known) -> bool:
    return bool(spot.article)


def is_bare(spot: Spot, _: Known) -> bool:
    return not spot.article


def ends_its_clause(spot: Spot, _: Known) -> object:
    return _CLAUSE_END.match(spot.after)


def is_marked_as_a_name(spot: Spot, _: Known) -> bool:
    """Whether it has bold, quotation marks, or a capital on its article in the middle of a sentence."""
    return not spot.remark.is_heading and bool(spot.style)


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


def heads_a_part(spot: Spot, _: Known) -> bool:
    """Whether it stands as a title would, and is a word such as Setup or Snacks."""
    return spot.leads and not spot.remark.section.is_row and spot.key.split()[-1] in english.SECTIONS


def _is_addressed(spot: Spot) -> bool:
    """Whether a comma after it only goes on with a sentence, as it does outside a list."""
    return spot.after.startswith(",") and not (spot.remark.sentence.line.source.bullet or spot.is_set_apart)


def is_title_among_its_like(spot: Spot, known: Known) -> bool:
    """Whether another title of the same form is a constellation, or it and two more have articles."""
    if not is_title(spot, known):
        return False
    alike = [other for other in known.titles.get(form_of(spot), ()) if other.key != spot.key]
    if not spot.article and not any(_names_an_icon(remark, known) for remark in _under(spot)):
        alike = [other for other in alike if not other.article]
    with_articles = sum(bool(other.article) for other in alike)
    return any(other.key in known.constellations for other in alike) or (bool(spot.article) and with_articles > 1)


def heads_a_tale(spot: Spot, known: Known) -> bool:
    """Whether the words under a title speak of a card, the sky, an Icon, or the thing that the title names."""
    if not is_title(spot, known):
        return False
    under = _under(spot)
    return _repeats(spot, under) or any(
        remark.cards or english.OF_THE_SKY.search(remark.words) or _names_an_icon(remark, known) for remark in under
    )


def heads_another_figure(spot: Spot, known: Known) -> bool:
    """Whether it is the title of a story, in which a constellation gets another name."""
    under = spot.remark.section.remarks
    if not spot.remark.is_heading or spot.remark.cards or _repeats(spot, under):
        return False
    return any(first.remark in under[1:] for name, first in known.constellations.items() if name != spot.key)


def _under(title: Spot) -> list[Remark]:
    return title.remark.section.remarks if title.remark.is_heading else title.remark.paragraph


def is_a_label(spot: Spot, _: Known) -> bool:
    """Whether it is a word such as `Present:`, which a few words or some names follow."""
    value = re.fullmatch(r": (?:(?:\S+ ){0,2}\S+|(?:[A-Z]\w*(?: \(\w+\))?(?:, | and |\.?$))+)", spot.after)
    return bool(value) and not spot.article and not spot.remark.is_heading


def is_what_an_icon_brings(spot: Spot, known: Known) -> bool:
    """Whether it is the first new thing since its paragraph said who an Icon is. Each comes with a constellation."""
    paragraph = spot.remark.paragraph
    if not _is_a_new_thing(spot, known) or any(remark.cards for remark in paragraph):
        return False
    spots = [other for remark in paragraph for other in known.spots[remark]]
    for earlier in reversed(spots[: spots.index(spot)]):
        if earlier in known.first_of_icons or _is_a_new_thing(earlier, known):
            return earlier in known.first_of_icons
    return False


def is_like_another_icons(spot: Spot, known: Known) -> bool:
    """Whether an Icon brings it, in a write-up where another has brought a constellation."""
    others = (first for name, first in known.constellations.items() if name != spot.key)
    return is_what_an_icon_brings(spot, known) and any(is_what_an_icon_brings(first, known) for first in others)


def is_pointed_out_by_an_icon(spot: Spot, known: Known) -> bool:
    """Whether it is named or pointed out in a paragraph that tells of an Icon."""
    is_pointed_out = _is_named(spot, known) or _is_identified(spot, known)
    return bool(is_pointed_out) and any(_names_an_icon(remark, known) for remark in spot.remark.paragraph)


def does_something(spot: Spot, known: Known) -> bool:
    """Whether it opens a sentence as its subject, as the people and places of a tale do."""
    is_subject = not spot.before and re.match(r" [a-z]", spot.after) and not spot.is_set_apart
    return bool(is_subject) and not is_in_a_sentence_about_the_sky(spot, known)


def _repeats(spot: Spot, remarks: Sequence[Remark]) -> bool:
    noun = spot.key.split()[-1]
    texts = (remark.words[spot.stop :] if remark is spot.remark else remark.words for remark in remarks)
    return any(noun in text.lower() for text in texts)


def _names_an_icon(remark: Remark, known: Known) -> bool:
    return any(spot.key in known.icons for spot in known.spots[remark])


def is_table_talk(spot: Spot, known: Known) -> object:
    """Whether its sentence speaks of the players or the game."""
    remark = spot.remark
    return (
        known.names_a_player(remark)
        or remark.cards
        or english.OF_THE_TABLE.search(remark.words)
        or english.FIRST_PERSON.search(remark.unquoted)
        or (remark.speaker and is_near_a_card(spot, known))
    )


def is_near_a_card(spot: Spot, known: Known) -> bool:
    """Whether a card was just drawn, and has no other figure yet."""
    near = spot.remark.neighbours(_NEAR, 0)
    drawn = [remark for remark in near if remark.cards]
    others = (first.remark for name, first in known.constellations.items() if name != spot.key)
    return bool(drawn) and not any(remark in near[near.index(drawn[-1]) : -1] for remark in others)


def is_in_a_sentence_about_the_sky(spot: Spot, _: Known) -> object:
    return english.OF_THE_SKY.search(spot.remark.words.replace(spot.typed, ""))


def is_near_the_sky(spot: Spot, _: Known) -> bool:
    around = {*spot.remark.neighbours(1, 0), *spot.remark.paragraph}
    near = (remark.words.replace(spot.typed, "") for remark in around if remark.sentence.line.role != "title")
    return any(map(english.OF_THE_SKY.search, near))


def is_beside_a_card(spot: Spot, _: Known) -> bool:
    """Whether a card stands next to it, with nothing between but punctuation and a name or two."""
    words, start, stop = spot.remark.words, spot.start, spot.stop
    gaps = (words[stop : card.start] if card.start >= stop else words[card.stop : start] for card in spot.remark.cards)
    return any(re.fullmatch(rf"\W*(?:[(\[]|{DASH})\W*(?:[A-Z]\w+\W+){{0,2}}(?:the )?|\) ", gap) for gap in gaps)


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
    return is_short and not (is_title(spot, known) or _is_named(spot, known))


def is_a_word_of_the_game(spot: Spot, _: Known) -> bool:
    return spot.key in english.RANKS or bool(re.fullmatch(ARCHETYPE, spot.key, re.IGNORECASE))


def is_not_told_as_true(spot: Spot, _: Known) -> bool:
    return spot.remark.denies(spot.start, spot.stop)


def is_told_as_true(spot: Spot, known: Known) -> bool:
    return not (is_not_told_as_true(spot, known) or is_only_supposed(spot, known))


def is_only_supposed(spot: Spot, _: Known) -> bool:
    return spot.remark.sentence.doubt(spot.start, spot.stop) in ("hearsay", "condition")


def is_listed_under(heading: re.Pattern[str]) -> Test:
    """Makes a test of whether a name opens a line, or is a heading, in a part with such a title."""

    def test(spot: Spot, known: Known) -> object:
        titles = spot.remark.section.titles[: -1 if spot.remark.is_heading else None]
        is_listed = is_title(spot, known) or (spot.leads and spot.remark.sentence.line.source.bullet)
        return titles and is_listed and not spot.remark.section.is_row and heading.search(titles[-1])

    return test


def is_near_the_word_icon(spot: Spot, _: Known) -> bool:
    near = (*(remark.words for remark in spot.remark.neighbours(_NEAR, 0)), *spot.remark.section.titles[-1:])
    return any(_CAST_HEADING.search(words) for words in near)


def has_a_sure_archetype(spot: Spot, known: Known) -> bool:
    return spot in known.archetypes and known.archetypes[spot].is_sure


def is_what_a_card_brings(spot: Spot, known: Known) -> bool:
    """Whether it is the first new figure's name since a card was drawn. Every card brings one."""
    for remark in reversed(spot.remark.neighbours(_A_TURN, 0)):
        drawn = [card.stop for card in remark.cards if remark is not spot.remark or card.stop <= spot.start]
        start, stop = max(drawn, default=0), spot.start if remark is spot.remark else len(remark.words)
        if any(start <= other.start < stop and _is_a_new_thing(other, known) for other in known.spots[remark]):
            return False
        if drawn:
            is_spent = any(
                other is not spot and is_beside_a_card(other, known) and other.key in known.constellations
                for other in known.spots[remark]
            )
            return not is_spent and _is_a_new_thing(spot, known)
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
    return is_told and not (is_aside or is_an_answer(spot, known))


def _is_a_new_thing(spot: Spot, known: Known) -> bool:
    is_someone = spot.key in known.players or spot.key in known.icons or is_a_word_of_the_game(spot, known)
    return spot in known.first_spots and not (is_someone or is_bare_in_a_sentence(spot, known))


def is_its_paragraphs_own(spot: Spot, known: Known) -> bool:
    """Whether it is the first new thing of a paragraph, and stands at its start or its end."""
    paragraph = spot.remark.paragraph
    things = (other for remark in paragraph for other in known.spots[remark] if _is_a_new_thing(other, known))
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


def lacks_the_card_of_its_like(spot: Spot, known: Known) -> bool:
    """Whether it is a title with no card under it, in a series where most have one."""
    alike = known.titles.get(form_of(spot), ())
    if spot not in alike or any(remark.cards for remark in _under(spot)):
        return False
    return 2 * sum(any(remark.cards for remark in _under(other)) for other in alike) > len(alike)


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


_NAMED = rf"\b{english.NAMES} (?:\w+(?:'s)? ){{0,2}}{english.SHAPE}(?: as| to be)?:?"
_NAMED_BY = rf"\bwhich \w+{_ADVERB} {english.NAMES}(?: as)?|\bnamed?(?: it| as)?:"
_NAMED_PASSIVE = rf"(?:'s|\b(?:is|was|are|were|got|being|we|they)){_ADVERB} {english.NAMES}(?: \w+ly| to us)?(?: as)?"
_SOME_SHAPE = rf"(?:{english.SHAPE}|\w+'s(?: \w+)?)(?: \w+){{0,2}}"
_IDENTIFIED = rf"\b(?:{_SOME_SHAPE} {english.IS}|(?:it|that|there|here)'?s|the name(?: of)?){_ADVERB}"
_is_identified = both(has_article, follows(rf"{_IDENTIFIED}|^\W*(?:t?here|that|those|these)\b.*\b(?:is|are|lies)"))
_is_named = either(
    follows(rf"{_NAMED}|{_NAMED_BY}|\b(?:shape|figure|one|stars|hers|his|mine)(?: \w+){{0,2}} ?{_NAMED_PASSIVE}"),
    both(has_article, follows(_NAMED_PASSIVE)),
    both(is_table_talk, follows(rf"\b{english.NAMES} (?:the|this|her|his|my|their) (?:\w+ )?(?!icon)\w+")),
)
_is_called_a_constellation = either(
    follows(
        r"\b(?:constellations?|const\.?|stars(?!,)|(?:her|his|their|whose) (?:sign|emblem|figure|mark))"
        rf"(?: (?:{english.IS}|make|form|called|named|of)){{0,2}}(?:, \w+ly)? ?(?:{DASH})?"
    ),
    precedes(rf"(?: {english.IS})?(?: (?:an?|the|our|her|his|their)(?: \w+)?)? constellation\b"),
)
_is_called_an_icon = either(
    follows(rf"\bicons?(?: \w+ly)?(?: (?:{english.IS}|called|named))?(?: ?\([^()]*\))? ?(?:{DASH})?"),
    precedes(rf",?(?: \(| who)?(?: (?:{english.IS}|as))?{_ADVERB} ?(?:{_NO_MAYBE}\w+(?:'s)?\W+){{1,4}}icon\b"),
    precedes(r"(?: \w+)? (?:got|gets|has|earned|was given) (?:an?|her|his|their)(?: \w+){0,2} card\b"),
)
_AT_THE_TABLE = (
    rf"(?:'s (?:\w+ )?(?:icon|turn|board|dots|go|shape|of [hdsc]\w+s)\b"
    rf"|,? \(?(?:was |is |as )?(?:the |our )?(?:first |next )?{ROLE}\b"
    rf"| ?= ?{ROLE}|{_ADVERB} (?:"
    rf"(?:drew|draws|turned up|turned over|flipp?(?:ed|s)|pull(?:ed|s)|got|gets) (?:the |an? )?(?:\d|\w+ of [hdsc]|"
    r"jack|queen|king|ace)|(?:named|names|called|calls|christened|dubbed|told|tells) (?:it|us)\b|rolled|rolls|"
    r"interrupt|(?:went|goes) (?:first|next|last)|plays\b|gazed|(?:drew|named|told)[,.)]))"
)


def is_bare_in_a_sentence(spot: Spot, known: Known) -> bool:
    """Whether it stands as a person's name does, with no article and nothing to set it apart."""
    is_apart = spot.is_set_apart or spot.remark.section.is_row or is_title(spot, known)
    if spot.article or is_apart or _is_named(spot, known) or _is_called_a_constellation(spot, known):
        return False
    is_a_thing = spot.key not in known.actors and spot.key not in known.players and ends_its_clause(spot, known)
    return not (is_a_players(spot, known) or (is_a_thing and spot.before and is_table_talk(spot, known)))


def is_named_before_an_icon(spot: Spot, known: Known) -> bool:
    """Whether it stands as the player does in `Erin - Sunniva (Artist)`."""
    following = (other for other in known.spots[spot.remark] if other in known.archetypes and other is not spot)
    return any(re.fullmatch(r" ?[-–—:=] ?", spot.remark.words[spot.stop : other.start]) for other in following)


def is_the_name_of_its_row(spot: Spot, known: Known) -> bool:
    """Whether it is the first cell of its row that is only a name, and no player's, in a row that tells a tale."""
    section = spot.remark.section
    if not section.is_row or all(len(cell.words.split()) < _WORDS_OF_A_TALE for cell in section.remarks):
        return False
    cells = (other for cell in section.remarks for other in known.spots[cell] if other.leads and other.is_whole)
    return next((other for other in cells if other.key not in known.players), None) is spot


def is_a_players(spot: Spot, known: Known) -> bool:
    """Whether it is what a player has, where players have only figures: `Noor's Paper Boat`, `my Kite`."""
    owner = re.search(r"\b(?:(\w+)'s|[Mm]y|(whose|her|his))(?: own)?$", spot.before)
    if not owner or known.has_icons or spot.is_possessive:
        return False
    if owner[2]:
        return known.names_a_player(spot.remark)
    return not owner[1] or owner[1].lower() in known.players


def acts(spot: Spot) -> bool:
    """Whether it is the subject of a clause, as far as the words on each side of it show."""
    opens_a_clause = re.search(r"(?i)(?:^|[,;:]|\b(?:and|but|so|when|until|then|that|while|how))$", spot.before)
    return bool(opens_a_clause and not spot.article and re.match(r",? [a-z]", spot.after))


def is_an_answer(spot: Spot, _: Known) -> bool:
    """Whether it is all that someone says, after other words: `The Pike, he said` or `The Loaded Dice.`"""
    is_all = re.match(r"[.!]?[\"”]?$|,[\"”]? (?:\w+ (?:said|says|declared|announced)|said|says)", spot.after)
    return bool(spot.article and is_all and not spot.before and (spot.after[1:] or not spot.remark.opens))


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


CUES = (
    Cue("has an article", has_article, constellation=1, icon=-1),
    Cue("is set apart as a name", is_marked_as_a_name, constellation=1),
    Cue("is a title", is_title, constellation=2),
    Cue("is a title among its like", is_title_among_its_like, constellation=1),
    Cue("is a label", is_a_label, constellation=-3),
    Cue("heads the cast", lambda spot, _: spot.remark.is_heading and _ICONS.search(spot.remark.words), -2),
    Cue("is what an Icon brings", is_what_an_icon_brings, constellation=1),
    Cue("is like another Icon's", is_like_another_icons, constellation=2),
    Cue("is pointed out in an Icon's tale", is_pointed_out_by_an_icon, constellation=1),
    Cue("does something", does_something, constellation=-1),
    Cue("is a heading in small letters", lambda spot, _: spot.remark.is_heading and spot.bare.islower(), -1),
    Cue("heads a tale", heads_a_tale, constellation=1),
    Cue("heads another figure's tale", heads_another_figure, constellation=-3),
    Cue("is listed under the sky", is_listed_under(_SKY_HEADING), constellation=1),
    Cue("is what a shape is named", _is_named, constellation=2),
    Cue("is a bare name in a sentence", is_bare_in_a_sentence, constellation=-2),
    Cue("is given as an answer", is_an_answer, constellation=2),
    Cue("is what another is placed by", follows(rf"\b(?:{english.BESIDE}|off|onto|extend\w*|from)"), constellation=-2),
    Cue("is what a shape is", _is_identified, constellation=2),
    Cue(
        "is seen, or laid down",
        both(ends_its_clause, follows(rf"\b(?:{english.SEES}|{english.PLACES})(?: down| in| up| him| her| us)?")),
        constellation=1,
    ),
    Cue("is laid down as a board is", follows(r"\b(?:plac(?:ed|es)|laid|lays)(?: down)?"), constellation=1),
    Cue("is put by another figure", is_put_by_another, constellation=2),
    Cue("is the first thing after a player", is_first_after_a_player, constellation=1),
    Cue("has a player in brackets", has_a_player_in_brackets, constellation=1, icon=1),
    Cue("is called a constellation", _is_called_a_constellation, constellation=3),
    Cue("is what a shape turns into", both(is_table_talk, follows(r"\b(?:as|into)")), constellation=2),
    Cue("is in a table's column of names", is_the_name_of_its_row, constellation=3),
    Cue("is in a sentence about constellations", in_sentence_with(r"\bconstellations?\b"), constellation=1),
    Cue("has a number of stars", precedes(rf"[ ,:(–—-]+(?:\w+, )?{english.STAR_COUNT}"), constellation=2),
    Cue("is put in the sky", precedes(r"(?: \w+)? (?:in|into|among) the (?:\w+ )?(?:sky|stars)"), constellation=2),
    Cue("stands beside a card", is_beside_a_card, constellation=3),
    Cue("is near a card", is_near_a_card, constellation=1),
    Cue("is what a card brings", is_what_a_card_brings, constellation=2),
    Cue("lacks the card of its like", lacks_the_card_of_its_like, constellation=-3),
    Cue("is inside a tale", is_inside_a_tale, constellation=-2),
    Cue("heads a part of any write-up", heads_a_part, constellation=-3),
    Cue("is its paragraph's own", is_its_paragraphs_own, constellation=1),
    Cue("is one of a run of paragraphs", is_one_of_a_run_of_paragraphs, constellation=1),
    Cue("is typed like the figures", is_typed_like_the_figures, constellation=2),
    Cue("is a player's", is_a_players, constellation=2),
    Cue("is in a sentence about the sky", is_in_a_sentence_about_the_sky, constellation=1),
    Cue("is near a word of the sky", is_near_the_sky, constellation=1),
    Cue("is in table talk", is_table_talk, constellation=1, icon=1),
    Cue("is in a column of figures", in_column(r"const|stars$|figure|name|shape|title|called|became"), constellation=4),
    Cue("is in a game with no Icons", lambda _, known: not known.has_icons, constellation=1, icon=-4),
    Cue(
        "is where something happens",
        follows(r"\b(?:in|at|from|about|through|across|of|on|(?<!went )to)"),
        constellation=-1,
        icon=-1,
    ),
    Cue("is a people or a land", lambda spot, _: spot.key.split()[-1] in english.PEOPLES_AND_LANDS, constellation=-1),
    Cue("owns something", lambda spot, _: spot.is_possessive, constellation=-5),
    Cue("is someone's epithet", is_an_epithet, constellation=-6, icon=-3),
    Cue("is short for an earlier one", is_short_for_an_earlier_one, constellation=-4),
    Cue("is a word of the game", is_a_word_of_the_game, constellation=-4, icon=-9, player=-9),
    Cue("stands on a typed card", lambda spot, _: spot.remark.is_on_a_card, constellation=-9),
    Cue("is only thought of", follows(r"\b(?:(?:thought|talked) (?:about|of)|considered|rejected)\b[^,;]*"), -3),
    Cue("is only supposed", is_only_supposed, constellation=-1, icon=-1),
    Cue("is not told as true", is_not_told_as_true, constellation=-5, icon=-1),
    Cue("has an archetype", lambda spot, known: spot in known.archetypes, constellation=-2, icon=2),
    Cue("is next to an archetype", precedes(rf"\W+(?:the )?{english.ARCHETYPE}\b"), player=-3),
    Cue("has an archetype beyond doubt", has_a_sure_archetype, icon=3),
    Cue("is called an Icon", both(_is_called_an_icon, is_told_as_true), constellation=-2, icon=4),
    Cue("is named before an Icon", is_named_before_an_icon, icon=-4, player=4),
    Cue("is near the word Icon", is_near_the_word_icon, icon=1),
    Cue("is listed in the cast", is_listed_under(_CAST_HEADING), constellation=-2, icon=4),
    Cue("is in a column of Icons", in_column(r"icon|character|hero"), constellation=-4, icon=5),
    Cue(
        "is a player's own",
        both(is_table_talk, follows(rf"\b(?:(?:mine|\w+'s) (?:is|was)|{english.MAKES_UP})|\w ?=")),
        icon=2,
    ),
    Cue("has a constellation", precedes(r"(?:'s(?: \w+)?|,? whose(?: \w+)?) (?:constellation|stars)\b"), icon=3),
    Cue("does what a player does", precedes(_AT_THE_TABLE), player=4),
    Cue("has a role", follows(rf"\b(?:{ROLE}(?: was| is|:| ?=)?|(?:told|drawn|named|played|made) by)"), player=4),
    Cue(
        "is at the table",
        follows(
            r"\b(?:players?|present|attend(?:ing|ance|ees)|of us|at the table|played(?: \w+){0,3} with|joined by|w/)"
            r"(?: were| was| are)?:?(?: (?:me|myself),)?"
        ),
        player=4,
    ),
    Cue("is listed with the writer", precedes(r"(?:, \w+)*,? and (?:me|I|myself)\b"), player=4),
    Cue("is in a column of players", in_column(rf"player|{ROLE}|who|\bby\b"), player=4),
    Cue("is listed with a player", is_listed_with_a_player, player=3),
    Cue("is listed at the top", is_listed_at_the_top, player=2),
    Cue("speaks before a figure", speaks_before_a_figure, player=2),
    Cue("is in a sentence about the game", in_sentence_with(english.OF_THE_TABLE.pattern), player=1),
    Cue("is the writer's own friend", both(is_table_talk, follows(r"\b(?:my|our) (?!icon)\w+")), player=2),
    Cue(
        "is near the game's things", in_sentence_with(r"\b(?:rolled|rolls?|dice|dots|boards?|stars|lines?)\b"), player=1
    ),
    Cue("talks", precedes(rf"{_ADVERB} {english.TALKS}\b"), player=1),
    Cue("brings a figure", brings_a_figure, player=4),
)
