"""Finds the places that say who plays whom: a sentence, a line of a list, or a name in brackets."""

import re
from collections.abc import Container, Iterator
from typing import Literal, NamedTuple

from chronicle.games.polaris.model.people import FIRST_PERSON, NO_NAMES, OWNS, Person, person
from chronicle.games.polaris.prose.patterns import NAME, NAME_OR_WORD, NAMES, Hit, NamePattern
from chronicle.myth.telling.sentences import Sentence

Way = Literal["said", "listed", "passing", "loose"]

_ME = rf"\b(?:I|i|[Mm]e|[Mm]yself|[Yy]ours truly)\b(?: \({NAME_OR_WORD}\)|, {NAME},)?"
_ANYONE = rf"(?:{_ME}|{NAME_OR_WORD})"
_PLAYER = rf"(?P<player>{_ANYONE})"
_KNIGHT = rf"(?P<knight>{NAME})"
_ASIDE = r"(?: \([^()]{1,40}\)|, [a-z][^,.]{1,60},)?"
_WHO_THEY_ARE = r"(?P<about>(?:(?:an?|the|this|his|her|their|my|one|young|old) (?:[a-z'’-]+,? ){0,7})?)"
_HELPERS = r"(?:['’](?:m|s|ll)|,? who| (?:am|is|was|will|be|has|been|now|again|also|still|then|to|chose|decided))*"
_PLAYS = r"(?:play(?:s|ed|ing)?|r[au]n(?:s|ning)?|portray\w*|guid(?:es?|ed|ing)|t(?:ook|akes?) the (?:role|part) of)"
_MAKES = (
    r"(?:ma[dk]es?|created?s?|(?:roll|wr[io]te|came|dream|dreamt)\w* up(?: with)?|(?:went|goes|go) (?:with|for)|chose|"
    r"pick(?:s|ed)|took(?: on)?|takes?|brought|brings|built|gave us|ha(?:s|ve|d)|got|is|was|am|were|(?:\w+ )?as)"
)
_CHARACTER = r"(?:own |new |first |second )?(?:knight|character|protagonist|hero|heroine|PC|pc)"
_ENDS = r"(?=\s*(?:$|[,.;(:–—]|- |and |who |whose |with |from |the ))"
_WHOSE = rf"(?P<player>{_ANYONE}(?={OWNS} )|\b[Mm]y)(?:{OWNS})?"
_FRIEND = r"(?:(?:my|our) (?:[a-z]+ ){1,2})?"
_NO_STOP = r"(?:[a-z'’-]+,? |\(){1,12}"
_IS_CALLED = rf"(?:{OWNS} name)?(?: is| was| will be|[,:]| [–—-])? (?:called |named )?"
_HEART = r"(?:the )?[Hh]eart"

# Each is tried only on a sentence that has one of its words.
_PATTERNS: tuple[tuple[Way, str, str], ...] = (
    ("said", _PLAYS, rf"{_PLAYER}{_ASIDE}{_HELPERS} {_PLAYS}(?: as)?:? {_WHO_THEY_ARE}{_KNIGHT}(?!{OWNS} )"),
    ("said", "play", rf"{_PLAYER}{_HELPERS} play(?:s|ed|ing)? (?P<knight>{NAME_OR_WORD}){_ENDS}"),
    (
        "said",
        " by ",
        rf"{_KNIGHT}(?:,[^,.()]{{1,60}})?[, (–—-]+(?:who |is |was |as )*(?:played|run|guided) by {_FRIEND}{_PLAYER}",
    ),
    (
        "said",
        _CHARACTER,
        rf"{_WHOSE} {_CHARACTER}{_IS_CALLED}{_WHO_THEY_ARE}{_KNIGHT}",
    ),
    ("said", _CHARACTER, rf"{_KNIGHT}(?:,| is| was| \() ?{_WHOSE} {_CHARACTER}\b"),
    ("said", "my ", rf"{_KNIGHT},? \(?(?:is |was )?(?P<player>my) (?:guy|girl|own|boy|lad)\b"),
    (
        "said",
        _CHARACTER,
        rf"{_PLAYER} {_MAKES} an? (?:[a-z'’-]+,? ){{0,4}}{_CHARACTER},? (?:\w+ )?(?:named|called) {_KNIGHT}",
    ),
    ("said", "that", rf"{_KNIGHT}\W{{1,4}}that(?:{OWNS}| is| was) (?P<player>me\b|{NAME})"),
    ("said", "ine", rf"\b(?P<player>[Mm]ine)(?:{OWNS}| is| was|[,:]) (?:called )?{_WHO_THEY_ARE}{_KNIGHT}"),
    ("said", _HEART, rf"{_PLAYER}(?:,? as| is| was| am| plays?| played) {_HEART} (?:for|of|to) {_KNIGHT}"),
    ("said", "Heart", rf"{_KNIGHT}(?:{OWNS} Heart(?: is| was|,)|[, (–—-]+Heart:?) {_PLAYER}"),
    ("passing", "", rf"{_PLAYER}{_ASIDE}(?:['’]m| {_MAKES}) {_WHO_THEY_ARE}{_KNIGHT}{_ENDS}"),
    (
        "loose",
        "",
        rf"(?:^|[,;:] (?:and |while )?| and )(?P<player>{_ME}|{NAME}){_ASIDE} {_NO_STOP}{_KNIGHT}",
    ),
    ("passing", "['’]s ", rf"\b(?P<player>{NAME_OR_WORD}){OWNS} (?:is|was) (?:called )?{_WHO_THEY_ARE}{_KNIGHT}"),
    ("passing", "['’]s ", rf"(?P<player>{NAME}){OWNS} {_WHO_THEY_ARE}{_KNIGHT}"),
    ("passing", " for | is | was ", rf"{_KNIGHT}(?:,? for| is| was) (?P<player>me\b|mine\b|{NAME})(?:{OWNS})?{_ENDS}"),
    ("passing", _PLAYS, rf"(?:,| and) (?P<player>{NAME}|I),? {_KNIGHT}{_ENDS}"),
)
_COMPILED = [(way, NamePattern(pattern, word)) for way, word, pattern in _PATTERNS]
_OF_ONESELF = NamePattern(rf"^(?:(?i:(?:and )?(?:i['’]?m|i am)|playing|as) |(?={NAME} here\b))(?P<knight>{NAME})")
_IN_TURN = NamePattern(rf"(?P<players>{NAMES}(?:,? and I)?) (?:are |were )?{_PLAYS} (?P<knights>{NAMES})")
_SIDE = rf"(?:{_ANYONE}(?: \((?:me|host|new)\))?)"
_SEPARATOR = r"(?: ?(?:=>?|:|→|->|[–—|]) ?| -+ | ?/ ?| as )"
_LISTED = NamePattern(rf"(?:^\W{{0,3}}|[,;] )(?P<one>{_SIDE}){_SEPARATOR}(?P<other>{_SIDE}){_ENDS}")
_IN_BRACKETS = NamePattern(
    rf"(?P<one>{_ME}|{NAME}|^{NAME_OR_WORD}) [(\[](?:as |playing )?(?P<other>{_ANYONE})(?=[)\],;])"
)
_OF_ANOTHER_ROLE = re.compile(r"\b(?:mistaken|moons?|npc|demon)\b", re.IGNORECASE)


class Pair(NamedTuple):
    """A player and a name that may be their knight's. The player of `I` is empty until the writer's name is known."""

    player: str
    knight: Person
    way: Way
    sentence: Sentence


def pairs_in(sentence: Sentence, players: Container[str]) -> Iterator[Pair]:
    """Finds the pairs that a sentence may make. `players` are the ids of those who are known to be at the table."""
    words = sentence.plain
    yield from _in_turn(sentence)
    for way, pattern in _COMPILED:
        for match in pattern.all(words):
            if _is_told(sentence, match, way):
                yield from _pair(match.text("player"), match.text("knight"), way, sentence, players)
    for match in _IN_BRACKETS.all(words):
        if _is_told(sentence, match, "listed") and (not match.text("other").islower() or words[match.span()[1]] == ")"):
            yield from _either_way(match, sentence, players)
    if sentence.offset == 0:
        yield from _in_chat(sentence, players)
        for match in _LISTED.all(sentence.line.text.plain[: sentence.line.starts] + words):
            if _is_told(sentence, match, "listed"):
                yield from _either_way(match, sentence, players)


def player_called(typed: str) -> str:
    """Gives a player's name as a page should show it, or an empty one for the writer."""
    name = re.sub(r"^M[rs]s? | \(.*|,.*", "", typed)
    return "" if name.lower() in FIRST_PERSON else person(name).name


def _in_chat(sentence: Sentence, players: Container[str]) -> Iterator[Pair]:
    """Reads a message that leaves out its `I`: `Ada: playing Vega again`."""
    label = sentence.line.source.label
    match = _OF_ONESELF.first(sentence.line.text.plain[label.end :]) if label else None
    if label and match and person(label.name).id in players and person(match.text("knight")).looks_knightly:
        yield Pair(person(label.name).name, person(match.text("knight")), "said", sentence)


def _in_turn(sentence: Sentence) -> Iterator[Pair]:
    """Reads `Ada and Ben played Vega and Sir Rigel`."""
    match = _IN_TURN.first(sentence.plain) if " and " in sentence.plain and "play" in sentence.plain else None
    if match and sentence.asserts(*match.span()):
        players, knights = (re.split(r",? and |, | & ", match.text(side)) for side in ("players", "knights"))
        if len(players) == len(knights) > 1:
            for player, knight in zip(players, knights, strict=True):
                yield Pair(player_called(player), person(knight), "said", sentence)


def _is_told(sentence: Sentence, match: Hit, way: Way) -> bool:
    """Whether a match is told as true, and not of a part that the Mistaken or a Moon plays."""
    start, stop = match.span()
    if _OF_ANOTHER_ROLE.search(sentence.plain, max(start - len("As the Full Moon, "), 0), stop):
        return False
    doubt = sentence.doubt(*match.span())
    if way == "listed" and doubt == "question":  # a question mark may belong to a remark after the pair
        return not sentence.plain.startswith("?", stop)
    return not doubt or (way == "said" and doubt == "condition" and "would" not in match.text())


def _either_way(match: Hit, sentence: Sentence, players: Container[str]) -> Iterator[Pair]:
    """Reads `Ada - Sir Vega` and `Sir Vega - Ada` alike. If nothing tells the two apart, the player is the first."""

    def knightliness(typed: str) -> tuple[bool, ...]:
        name = player_called(typed)
        who = person(name or typed)
        return bool(name) and who.id not in players, bool(who.titles), who.is_star

    player, knight = sorted((match.text("one"), match.text("other")), key=knightliness)
    if player_called(knight):
        yield from _pair(player, player_called(knight), "listed", sentence, players)


def _pair(player: str, knight: str, way: Way, sentence: Sentence, players: Container[str]) -> Iterator[Pair]:
    """Keeps a pair whose sides could be a player and a knight. A name with no capital needs more to show for it."""
    name, who = player_called(player), person(knight)
    if name.lower() in NO_NAMES or who.id in NO_NAMES:
        return
    speaker = sentence.line.speaker or sentence.line.source.label
    if not name and speaker and person(speaker[0]).id in players:
        name = person(speaker[0]).name
    is_known = not name or person(name).id in players
    is_a_player = is_known or (person(name).may_be_a_player and (way == "said" or not person(name).is_star))
    is_a_name = who.id not in players and (who.looks_knightly or who.name in sentence.line.text.plain + sentence.plain)
    is_a_name &= way != "loose" or who.looks_knightly
    is_a_word = player.islower() and not is_known and not (way == "listed" or sentence.plain[0].islower())
    if is_a_player and is_a_name and not is_a_word and who.id != person(name or "I").id:
        yield Pair(name, who, way, sentence)
