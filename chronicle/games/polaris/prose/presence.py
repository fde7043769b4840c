"""Measures how a story uses each name, whatever its sentences are like.

The knights have the scenes in turn. So they are named early, throughout and more than others, they come first in
paragraphs, and they stand near the players and the terms of the game. Demons have an article, and places a preposition.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from chronicle.games.polaris.conflicts.titles import is_title
from chronicle.games.polaris.model.people import ANY_NAME, FIRST_PERSON, NO_NAMES, Person, is_a_relation, person
from chronicle.log.dictionary import dictionary
from chronicle.myth.reading.logs import Log
from chronicle.myth.reading.words import word_set
from chronicle.myth.telling.sentences import Passage, Sentence

Told = Sequence[tuple[Log, Sequence[Sentence]]]

NEAR, CLOSE = 6, 4  # words
OPENING = range(120, 400)  # words; within these bounds, a story's opening is its first quarter

_WORD = re.compile(r"[^\W\d_]+(?:['’-](?!(?:s|m|ll|d|ve)\b)[^\W\d_]+)*")
_OF_A_SHEET = word_set("zeal, weariness, experience, exp, xp, advance, advanced, advances, veteran, cosmos, scene")
_OF_PLAYING = word_set(
    "knight, knights, protagonist, protagonists, character, characters, pc, pcs, play, plays, played, playing, players"
)
_OF_FOES = word_set("demon, demons, villain, fate")
_OF_THE_TABLE = word_set("rolled, played, plays, playing, mistaken, moon, chose, picked, narrated, framed, hosted")
_BEFORE_A_PLACE = word_set("in, at, of, from, into, near, outside, remnant, city")
_OWNERS = word_set("his, her, their, whose, my, s")
_OPENS_A_SCENE = re.compile(r"so it was,? that|\bscene\b|^\W*\d+[.):] ", re.IGNORECASE)
_RITUAL = re.compile(r"so it was,? that|hope was", re.IGNORECASE)


class Use(NamedTuple):
    """One use of a name, with the words around it in lower case."""

    who: Person
    sentence: Sentence
    before: list[str]  # up to its titles
    after: list[str]
    place: int  # the number of words before it in the story

    def is_near(self, words: Container[str], reach: int = NEAR) -> bool:
        return any(word in words for word in (*self.before[-reach:], *self.after[:reach]))

    @property
    def is_someones(self) -> bool:
        """Whether it is met as kin or a servant: `her old master Sir Orm`, or `Sir Orm, her master`."""
        before, after = self.before[-CLOSE:], self.after[:CLOSE]
        is_led_by_it = any(map(is_a_relation, before[-1:])) and not _OWNERS.isdisjoint(before)
        is_set_off = f"{self.who.name}," in self.sentence.plain or f"{self.who.name} (" in self.sentence.plain
        is_followed_by_it = is_set_off and not _OWNERS.isdisjoint(after[:1]) and any(map(is_a_relation, after[1:3]))
        return is_led_by_it or is_followed_by_it


@dataclass
class Presence:
    """How much of the story one name has."""

    uses: list[Use] = field(default_factory=list)
    leads: int = 0  # paragraphs that name it first
    scenes: int = 0  # that name it first
    follows_the_ritual: bool = False

    @property
    def who(self) -> Person:
        """Its commonest spelling, and one with `Sir` or `Dame` if it has any."""
        spellings = Counter(use.who for use in self.uses)
        return max(spellings, key=lambda who: (who.is_dubbed, spellings[who]))

    @property
    def is_a_being(self) -> bool:
        """Whether it is mostly used as people's names are: with no article, and not as a place."""
        before = [word for use in self.uses for word in use.before[-1:]]
        most = max(before.count("the"), sum(word in _BEFORE_A_PLACE for word in before))
        return most * 2 < len(self.uses) or self.who.is_dubbed or (self.who.is_star and most == 1)


def presences(
    told: Told, known: Iterable[str], knights: Container[str], players: Container[str]
) -> dict[str, Presence]:
    """Follows each name but the players' through the story.

    `known` are ids to look for even with no capital, and `knights` those of the knights who are already sure.
    """
    sentences = [sentence for _, own in told for sentence in own]
    found: dict[str, Presence] = defaultdict(Presence)
    named: dict[Passage, list[str]] = defaultdict(list)
    for use in _uses(sentences, {*known, *_names(sentences)}):
        if use.who.id not in players:
            found[use.who.id].uses.append(use)
            named[use.sentence.passage].append(use.who.id)
    beings = {name: (name in knights, each.who.looks_knightly) for name, each in found.items() if each.is_a_being}
    for log, own in told:
        is_opening = False
        for passage, _ in groupby(own, lambda each: each.passage):
            is_opening = is_opening or _opens_a_scene(log, passage)
            if names := [name for name in named[passage] if name in beings]:
                first = found[max(names[:2], key=beings.__getitem__)]  # the first may be a player, or a visitor
                first.leads += 1
                first.scenes += is_opening
                first.follows_the_ritual |= _RITUAL.search(passage.plain) is not None
                is_opening = False
    return dict(found)


def presence_cues(found: Mapping[str, Presence], players: Iterable[str]) -> Iterator[tuple[str, set[str]]]:
    """Gives the cues that hold for each name. Much and little are measured against the being that has most."""
    beings = [each for each in found.values() if each.is_a_being]
    most_named = max((len(each.uses) for each in beings), default=0)
    most_leads = max((each.leads for each in beings), default=0)
    most_scenes = max((each.scenes for each in beings), default=0)
    length = max((each.uses[-1].place for each in found.values()), default=0)
    opening = min(max(length // 4, OPENING.start), OPENING.stop)
    at_the_table = {*players, *FIRST_PERSON, "your"}
    for name, presence in found.items():
        uses, first = presence.uses, presence.uses[0]
        is_early = first.place <= opening
        holds = {
            "is among the most named": len(uses) > 1 and len(uses) * 2 >= most_named,
            "is much named": len(uses) > 1 and len(uses) * 3 >= most_named,
            "is named early": is_early,
            "is named throughout": first.place < length / 2 < uses[-1].place,
            "leads a paragraph": presence.leads > 0,
            "leads many paragraphs": presence.leads > 1 and presence.leads * 2 >= most_leads,
            "leads a scene": presence.scenes > 0 and presence.scenes * 3 >= most_scenes,
            "follows the ritual words": presence.follows_the_ritual,
            "is first met beside a player": is_early and first.is_near(at_the_table),
            "is first met among words of play": is_early and not _OF_PLAYING.isdisjoint(first.sentence.vocabulary),
            "stands near the terms of a sheet": any(use.is_near(_OF_A_SHEET, CLOSE) for use in uses),
            "is a place or a thing": not presence.is_a_being,
            "is first met as a foe": first.is_near(_OF_FOES, CLOSE),
            "is called an NPC": any(use.is_near(("npc",), 2) for use in uses),
            "is met as someone else's": first.is_someones,
            "has another title": any(use.who.titles for use in uses) and not presence.who.is_dubbed,
            "has a rank": any(use.who.has_a_rank for use in uses),
            "acts at the table": not presence.who.looks_knightly
            and any(not _OF_THE_TABLE.isdisjoint(use.after[:2]) for use in uses),
        }
        yield name, {cue for cue, is_so in holds.items() if is_so}


def _opens_a_scene(log: Log, passage: Passage) -> bool:
    line = passage.lines[0]
    follows_a_rule = line.position > 0 and log.lines[line.position - 1].source.shape == "rule"
    is_a_heading = line.source.shape == "heading" and line.role != "title"
    return follows_a_rule or is_a_heading or _OPENS_A_SCENE.search(passage.plain) is not None or is_title(log, line)


def _names(sentences: Sequence[Sentence]) -> Iterator[str]:
    """Finds the ids of names. An everyday word is none for opening a sentence, and a star's needs no capital."""
    counts = Counter(word for sentence in sentences for word in sentence.vocabulary)
    yield from (word for word, count in counts.items() if count > 1 and not _is_everyday(word) and person(word).is_star)
    for sentence in sentences:
        for match in ANY_NAME.finditer(sentence.plain):
            who = person(match[0])
            if len(who.id) > 1 and (match.start() or who.looks_knightly or not _is_everyday(who.id)):
                yield who.id


def _is_everyday(word: str) -> bool:
    return word in NO_NAMES or dictionary("en").is_in_use(word)


def _uses(sentences: Sequence[Sentence], names: Container[str]) -> Iterator[Use]:
    """Finds each use of the names. An everyday word needs its capital, unless the sentence opens with none."""
    place = 0
    for sentence in sentences:
        plain = sentence.plain
        words = list(_WORD.finditer(plain))
        lowered = [word[0].lower() for word in words]
        whole = {match.start(): match[0] for match in ANY_NAME.finditer(plain) if person(match[0]).id in names}
        stop = 0
        for index, word in enumerate(words):
            typed = whole.get(word.start())
            if typed is None and lowered[index] in names:
                is_a_word = word[0].islower() and not plain[0].islower() and _is_everyday(word[0])
                typed = None if is_a_word else word[0]
            if typed and index >= stop:
                stop = index + len(typed.split())
                before, after = lowered[max(index - NEAR, 0) : index], lowered[stop : stop + NEAR]
                yield Use(person(typed), sentence, before, after, place + index)
        place += len(words)
