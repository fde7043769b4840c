"""Finds the conflicts in a scene: their phrases, their openings, and which side said each."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from chronicle.games.polaris.conflicts.bargaining import RULES, STATING
from chronicle.games.polaris.conflicts.dice import read_roll
from chronicle.games.polaris.conflicts.phrases import FILLER, KeyPhrase
from chronicle.games.polaris.conflicts.utterances import Step, Utterance, has_words
from chronicle.games.polaris.model.guides import HEART, MOONS, SIDES, opponent
from chronicle.log.spelling import key
from chronicle.myth.reading.logs import Line

RoleOf = Callable[[Utterance], str | None]

_CHATTER = re.compile(rf"\W*(?:{FILLER}\b\W*){{0,6}}|\([^()]*\)\W*", re.IGNORECASE)
_TALK_KEPT = 20
_MOST_TOLD_BETWEEN = 2  # paragraphs between two turns of a bargain that prose reports
_QUIET_ENDINGS = (KeyPhrase.NOT_MEANT, KeyPhrase.HAPPENED, KeyPhrase.NO_MATTER)


@dataclass(eq=False)
class Move:
    """A turn: a key phrase, or a revised statement."""

    utterance: Utterance
    role: str | None  # of its speaker
    revises: bool = False
    side: str = HEART  # for which it counts
    goes_on: Utterance | None = None  # its statement, if that came only after some talk

    @property
    def phrase(self) -> KeyPhrase | None:
        return None if self.revises else self.utterance.phrase


@dataclass(eq=False)
class Exchange:
    """A conflict as it was written, before it is judged."""

    before: list[Utterance]  # the talk since any earlier conflict
    moves: list[Move] = field(default_factory=list)
    events: list[Line] = field(default_factory=list)  # its `Exhausts:` and `Roll:` lines
    opening: Move | None = None
    sides_known: bool = False

    @property
    def is_told(self) -> bool:
        """Whether prose reports it. Such a report may leave out turns, so it is held to no rule."""
        return any(move.utterance.is_told for move in self.moves)

    @property
    def awaits_roll(self) -> bool:
        return self.moves[-1].phrase is KeyPhrase.NOT_PASS

    @property
    def roll(self) -> Line | None:
        return next((line for line in reversed(self.events) if line.key == "roll"), None) if self.awaits_roll else None

    @property
    def last(self) -> Step:
        return self.roll or self.moves[-1].utterance


def same_speaker(one: Utterance, other: Utterance) -> bool:
    if one.speaker is None or other.speaker is None:
        return False
    return key(one.speaker.player or one.speaker.label) == key(other.speaker.player or other.speaker.label)


class ExchangeFinder:
    """Groups a scene's steps into exchanges.

    `prose` holds the utterances whose phrase turned out to be an ordinary sentence.
    """

    def __init__(self, role_of: RoleOf) -> None:
        self.role_of = role_of
        self.exchanges: list[Exchange] = []
        self.prose: set[Utterance] = set()
        self._open: Exchange | None = None
        self._talk: list[Utterance] = []

    def read(self, steps: Iterable[Step]) -> None:
        for step in steps:
            if isinstance(step, Line):
                self._event(step)
            elif step.phrase in RULES and self._is_prose(step):
                if not (step.found and step.found.emphatic):
                    self.prose.add(step)
                self._talk.append(step)
            elif step.phrase in RULES:
                self._move(step)
            elif step.phrase is None or (step.phrase is KeyPhrase.SO_IT_WAS and has_words(step.after)):
                self._talk.append(step)
        self._catch_up(None)
        self._close()
        self._talk = []

    def _is_prose(self, utterance: Utterance) -> bool:
        """Whether a phrase is only narration, as `It was no matter.` may be."""
        last = self._open.moves[-1].phrase if self._open else None
        if utterance.speaker and not (utterance.teller and utterance.phrase in _QUIET_ENDINGS):
            return False
        if utterance.phrase is KeyPhrase.SHALL_SEE:
            return last is not KeyPhrase.NO_MATTER
        dismisses = utterance.phrase is KeyPhrase.NO_MATTER and utterance.found and utterance.found.emphatic
        return utterance.phrase in _QUIET_ENDINGS and not dismisses and (not self._open or self._open.awaits_roll)

    def _event(self, line: Line) -> None:
        if self._open is None or line.role != "event":
            return
        if line.key == "exhausts" or (line.key == "roll" and self._open.awaits_roll):
            self._open.events.append(line)
        if line.key == "roll" and self._open.awaits_roll and ((stated := read_roll(line)).die or stated.result):
            self._close()

    def _move(self, utterance: Utterance) -> None:
        move = Move(utterance, self.role_of(utterance))
        self._catch_up(move)
        if self._open and self._open.awaits_roll and move.phrase is KeyPhrase.NOT_PASS and not self._talk:
            return  # said again, for emphasis
        if self._open and self._starts_anew(self._open, move):
            self._close()
        if self._open is None:
            self._open = Exchange(self._talk)
        moves, self._talk = self._open.moves, []
        dismissed = bool(moves) and moves[-1].phrase is move.phrase is KeyPhrase.NO_MATTER
        moves.append(move)
        if dismissed or move.phrase in (KeyPhrase.NOT_MEANT, KeyPhrase.HAPPENED):
            self._close()

    def _starts_anew(self, exchange: Exchange, move: Move) -> bool:
        if exchange.awaits_roll:
            return move.phrase is not KeyPhrase.HAPPENED
        last = exchange.moves[-1]
        if (exchange.is_told or move.utterance.is_told) and len(self._talk) > _MOST_TOLD_BETWEEN:
            return True
        if last.phrase is KeyPhrase.NO_MATTER and last.utterance.speaker is None and len(exchange.moves) == 1:
            return move.phrase not in (KeyPhrase.NO_MATTER, KeyPhrase.SHALL_SEE)
        is_seconded = last.phrase is KeyPhrase.NO_MATTER and not same_speaker(last.utterance, move.utterance)
        moon_spoke = any(self.role_of(talk) in MOONS for talk in self._talk)
        return move.phrase is KeyPhrase.NO_MATTER and moon_spoke and not is_seconded

    def _catch_up(self, coming: Move | None) -> None:
        """Looks in the talk since the last phrase for a revision, or for a statement that was left unfinished."""
        if self._open is None:
            return
        last = self._open.moves[-1]
        if last.phrase is KeyPhrase.TOO_MUCH:
            self._revise(self._open, last, coming)
        elif last.phrase in STATING and not has_words(last.utterance.after):
            own = (talk for talk in self._talk if same_speaker(talk, last.utterance) or not talk.speaker)
            last.goes_on = next(own, None)

    def _revise(self, exchange: Exchange, asking: Move, coming: Move | None) -> None:
        """Finds the opponent's answer to YOU ASK FAR TOO MUCH, in the talk or in the coming move."""

        def may_revise(move: Move) -> bool:
            if move.role in SIDES and asking.role in SIDES:
                return move.role != asking.role
            return move.role not in MOONS and not same_speaker(move.utterance, asking.utterance)

        def doubt(move: Move) -> tuple[bool, ...]:
            words = move.utterance.plain.strip()
            unlike = (move.utterance.speaker is None) != (asking.utterance.speaker is None)
            return move.role not in SIDES, unlike, words.endswith("?") or _CHATTER.fullmatch(words[:200]) is not None

        offers = filter(may_revise, (Move(talk, self.role_of(talk), revises=True) for talk in self._talk))
        offer = min(offers, key=doubt, default=None)
        if coming and coming.phrase in STATING and may_revise(coming):
            by_name = coming.utterance.speaker and asking.utterance.speaker
            coming.revises = bool(offer is None or by_name or same_speaker(coming.utterance, offer.utterance))
        if offer and not (coming and coming.revises):
            exchange.moves.append(offer)

    def _close(self) -> None:
        """Ends the open exchange, and keeps it unless it is a lone phrase with nothing to answer."""
        exchange, self._open = self._open, None
        if exchange is None:
            return
        talk = [Move(utterance, self.role_of(utterance)) for utterance in exchange.before]
        exchange.sides_known = _take_sides(exchange.moves, talk)
        exchange.opening = next(_openings(exchange, talk[::-1]), None)
        [first, *others] = exchange.moves
        if others or first.phrase not in _QUIET_ENDINGS or (exchange.opening and first.utterance.speaker):
            self.exchanges.append(exchange)
            if exchange.roll:  # what followed one that was left open may open the next
                self._talk = []
        else:  # an echo, with nothing to answer
            self._talk = exchange.before[-_TALK_KEPT:] + self._talk


def _take_sides(moves: list[Move], talk: list[Move]) -> bool:
    """Gives each move its side, and says whether the sides are known.

    A move with no side of its own alternates from one that has. With none, the sides only take turns.
    """
    anchor = next((index for index, move in enumerate(moves) if move.role in SIDES), None)
    above = next((move for move in reversed(talk) if move.role in SIDES or not move.utterance.speaker), None)
    if anchor is not None:
        moves[anchor].side = moves[anchor].role or HEART
    elif above and above.role and not _answers_a_moon(moves[0]):
        anchor, moves[0].side = 0, opponent(above.role)
    start = anchor or 0
    for run in (moves[start:], moves[start::-1]):
        for known, move in pairwise(run):
            turn = known.side if same_speaker(known.utterance, move.utterance) else opponent(known.side)
            move.side = move.role if move.role in SIDES else turn
    return anchor is not None


def _openings(exchange: Exchange, latest_first: list[Move]) -> Iterator[Move]:
    """Yields the statements that the first phrase could answer, the likeliest first."""
    first = exchange.moves[0]
    others = [
        move for move in latest_first if move.role != first.side and not same_speaker(move.utterance, first.utterance)
    ]
    for move in others:
        move.side = opponent(first.side)
    spoken = [move for move in others if move.utterance.speaker]
    if _answers_a_moon(first):
        yield from (move for move in latest_first if move.role in MOONS)
        yield from (move for move in others if move.role is None)
    lead = latest_first[0].utterance if latest_first else None
    if lead and not lead.speaker and (lead.passage is first.utterance.passage or exchange.is_told):
        yield latest_first[0]
    if exchange.sides_known:
        yield from (move for move in spoken if move.role in SIDES)
    if first.utterance.speaker and first.role is None:
        yield from (move for move in spoken if move.role is None)
    yield from (move for move in others if not move.utterance.speaker)
    yield from (move for move in spoken if move.role is None)


def _answers_a_moon(move: Move) -> bool:
    return move.phrase in (KeyPhrase.NO_MATTER, KeyPhrase.SHALL_SEE)
