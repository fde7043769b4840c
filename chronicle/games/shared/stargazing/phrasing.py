"""Tests of the words round a name."""

import re

from chronicle.games.shared.stargazing import patterns as english
from chronicle.games.shared.stargazing.known import Known, both, either, follows, once_a_look, precedes
from chronicle.games.shared.stargazing.patterns import ARCHETYPE, DASH, ROLE, compiled
from chronicle.games.shared.stargazing.remarks import DENYING
from chronicle.games.shared.stargazing.spots import Spot

ADVERB = r"(?: (?:\w+ly|now|also|just|of course|still|all|both))?"
_NO_MAYBE = r"(?!(?:might|may|could|should|would|will|not|never|\w+n't)\b)"
_CLAUSE_END = compiled(rf" ?(?:[.,;:!(–—]|- |$)| (?:and|which|in it|for|at|to|{english.BESIDE})\b")
CAST_HEADING = compiled(r"(?<!\()\b(?:icons?|cast|characters|pantheon|heroes|gods|dramatis)\b")
_LONGEST_GAP = 32  # characters between a card and the name beside it
_NEAR = 2  # sentences before a name, in which a card or a word of the sky still counts
_REACH_OF_A_DENIAL = 5  # words before a name
_UNREAL = compiled(
    r"n't\b|\b(?:not?|never|nor|instead|rather|\w+ould|might|may|will|want\w*|wish\w*|hop\w+|nearly|almost)\b"
)
_NAMED = rf"\b{english.NAMES} (?:\w+(?:'s)? ){{0,2}}{english.SHAPE}(?: as| to be)?:?"
_NAMED_BY = rf"\b(?:which|{english.SHAPE}) (?:\w+){ADVERB} {english.NAMES}(?: as)?|\bnamed?(?: it| as)?:"
_NAMED_PASSIVE = rf"(?:'s|\b(?:is|was|are|were|got|being|we|they)){ADVERB} {english.NAMES}(?: \w+ly| to us)?(?: as)?"
_SOME_SHAPE = rf"(?:{english.SHAPE}|\w+'s(?: \w+)?)(?: \w+){{0,2}}"
_IDENTIFIED = rf"\b(?:{_SOME_SHAPE} {english.IS}|(?:it|that|there|here)'?s|the name(?: of)?){ADVERB}"
HAS_A_CONSTELLATION = r"(?:'s|,? whose|,? and (?:his|her))(?: \w+)? (?:constellation|stars)\b"
IS_MADE_UP = (
    rf"\b(?:(?:mine|\w+'s)(?: is| was|'s)|{english.MAKES_UP})(?: an? (?:\w+ ){{1,3}}(?:called|named|name of))?|\w ?="
)
IS_TOLD = r",? \(?(?:(?:which|that) \w+ (?:told|tells)|(?:that|which) was \w+'s (?:story|tale)|\w+ telling|told by)\b"
AT_THE_TABLE = (
    rf"(?:'s (?:\w+ )?(?:icon|turn|board|dots|go|shape|of [hdsc]\w+s)\b"
    rf"|,? \(?(?:was |is |as )?(?:the |our )?(?:first |next )?{ROLE}\b"
    rf"| ?= ?{ROLE}|{ADVERB} (?:"
    rf"(?:drew|draws|turned up|turned over|flipp?(?:ed|s)|pull(?:ed|s)|got|gets) (?:the |an? )?(?:\d|\w+ of [hdsc]|"
    r"jack|queen|king|ace)|(?:named|names|called|calls|christened|dubbed|told|tells) (?:it|us)\b|rolled|rolls|"
    r"interrupt|(?:went|goes) (?:first|next)|plays\b|gazed|(?:drew|named|told)[,.)]))"
)


def has_article(spot: Spot, _: Known) -> bool:
    return bool(spot.article)


def ends_its_clause(spot: Spot, _: Known) -> object:
    return _CLAUSE_END.match(spot.after)


def is_marked_as_a_name(spot: Spot, _: Known) -> bool:
    """Whether it has bold, quotation marks, or a capital on its article in the middle of a sentence."""
    return not spot.remark.is_heading and bool(spot.style)


def heads_a_part(spot: Spot, _: Known) -> bool:
    """Whether it stands as a title would, and is a word such as Setup or Snacks."""
    return spot.leads and not spot.remark.section.is_row and spot.key.split()[-1] in english.SECTIONS


def is_a_label(spot: Spot, _: Known) -> bool:
    """Whether it is a word such as `Present:`, which a few words or some names follow."""
    value = re.fullmatch(r": (?:(?:\S+ ){0,2}\S+|(?:[A-Z]\w*(?: \(\w+\))?(?:, | and |\.?$))+)", spot.after)
    return bool(value) and not spot.article and not spot.remark.is_heading


def does_something(spot: Spot, known: Known) -> bool:
    """Whether it opens a sentence as its subject, as the people and places of a tale do."""
    is_subject = not spot.before and re.match(r" [a-z]", spot.after) and not spot.is_set_apart
    return bool(is_subject) and not is_in_a_sentence_about_the_sky(spot, known)


@once_a_look
def is_table_talk(spot: Spot, known: Known) -> object:
    """Whether its sentence speaks of the players or the game."""
    remark = spot.remark
    return known.names_a_player(remark) or remark.speaks_of_the_game or (remark.speaker and is_near_a_card(spot, known))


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
    gaps = (gap for gap in gaps if len(gap) <= _LONGEST_GAP)
    return any(re.fullmatch(rf"\W*(?:[(\[]|{DASH})\W*(?:[A-Z]\w+\W+){{0,2}}(?:the )?|\) ", gap) for gap in gaps)


def is_a_word_of_the_game(spot: Spot, _: Known) -> bool:
    is_a_rank = spot.key in english.RANKS or spot.key in english.NUMBERS
    return is_a_rank or bool(re.fullmatch(ARCHETYPE, spot.key, re.IGNORECASE))


def is_not_told_as_true(spot: Spot, _: Known) -> bool:
    """Whether it is asked, struck out or secret, or is denied or wished for by the words just before it."""
    if spot.after.startswith("?"):
        return True
    if spot.doubt in ("denial", "wish"):
        return bool(_UNREAL.search(" ".join(spot.before.split()[-_REACH_OF_A_DENIAL:])))
    return spot.doubt in DENYING


def is_in_a_doubtful_sentence(spot: Spot, _: Known) -> bool:
    return spot.doubt in DENYING


def is_told_as_true(spot: Spot, known: Known) -> bool:
    return not (is_in_a_doubtful_sentence(spot, known) or is_only_supposed(spot, known))


def is_only_supposed(spot: Spot, _: Known) -> bool:
    return spot.doubt in ("hearsay", "condition")


def is_near_the_word_icon(spot: Spot, _: Known) -> bool:
    near = (*(remark.words for remark in spot.remark.neighbours(_NEAR, 0)), *spot.remark.section.titles[-1:])
    return any(CAST_HEADING.search(words) for words in near)


def is_known_already(spot: Spot, known: Known) -> bool:
    return spot not in known.first_spots


is_a_landmark = follows(rf"\b(?:{english.BESIDE}|off|onto|extend\w*|from)")
is_where_something_happens = follows(r"\b(?:in|at|from|about|through|across|of|on|(?<!went )to)")
is_identified = both(has_article, follows(rf"{_IDENTIFIED}|^\W*(?:t?here|that|those|these)\b.*\b(?:is|are|lies)"))
is_named = either(
    follows(rf"{_NAMED}|{_NAMED_BY}|\b(?:shape|figure|one|stars|hers|his|mine)(?: \w+){{0,2}} ?{_NAMED_PASSIVE}"),
    both(has_article, follows(_NAMED_PASSIVE)),
    both(is_table_talk, follows(rf"\b{english.NAMES} (?:the|this|her|his|my|their) (?:\w+ )?(?!icon)\w+")),
)
is_called_a_constellation = either(
    follows(
        r"\b(?:constellations?|const\.?|stars(?!,)|^sign|(?:her|his|their|whose) (?:sign|emblem|figure|mark))"
        rf"(?:'s)?(?: (?:{english.IS}|make|form|called|named|of)){{0,2}}(?:, \w+ly)? ?(?:{DASH})?"
    ),
    precedes(rf"(?: {english.IS})?(?: (?:an?|the|our|her|his|their)(?: \w+)?)? constellation\b"),
)
is_called_an_icon = either(
    follows(rf"\bicons?(?: \w+ly)?(?: (?:{english.IS}|called|named))?(?: ?\([^()]*\))? ?(?:{DASH})?"),
    precedes(rf",?(?: \(| who)?(?: (?:{english.IS}|as))?{ADVERB} ?(?:{_NO_MAYBE}\w+(?:'s)?\W+){{1,4}}icon\b"),
    precedes(r"(?: \w+)? (?:got|gets|has|earned|was given) (?:an?|her|his|their)(?: \w+){0,2} card\b"),
)


def acts(spot: Spot) -> bool:
    """Whether it is the subject of a clause, and has no article."""
    return not spot.article and opens_a_clause(spot)


def opens_a_clause(spot: Spot) -> bool:
    """Whether it is the subject of a clause, as far as the words on each side of it show."""
    is_first = re.search(r"(?i)(?:^|[,;:–—-]|\b(?:and|but|so|when|until|then|that|while|how))$", spot.before)
    return bool(is_first and re.match(r",? [a-z]", spot.after))


def is_an_answer(spot: Spot, _: Known) -> bool:
    """Whether it is all that someone says, after other words: `The Pike, he said` or `The Loaded Dice.`"""
    is_all = re.match(r"[.!]?[\"”]?$|,[\"”]? (?:\w+ (?:said|says|declared|announced)|said|says)", spot.after)
    return bool(
        " " in spot.typed
        and (spot.article or spot.is_everyday)
        and is_all
        and not spot.before
        and (spot.after[1:] or not spot.remark.opens)
    )
