"""Judges a conflict: which of its statements stand, and which phrases were out of place."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from chronicle.games.polaris.conflicts.bargaining import RULES, STATING, Cue, Ending, Start, answers_to
from chronicle.games.polaris.conflicts.exchanges import Exchange, Move, same_speaker
from chronicle.games.polaris.conflicts.exhausting import Spent, tags_of, without_mechanics
from chronicle.games.polaris.conflicts.phrases import KeyPhrase
from chronicle.games.polaris.conflicts.reported import last_sentence
from chronicle.games.polaris.conflicts.roll import ConflictRoll
from chronicle.games.polaris.conflicts.utterances import has_words
from chronicle.games.polaris.model.guides import MOONS, SIDES, opponent
from chronicle.games.polaris.model.themes import Themes
from chronicle.log.problems import Location, Problem
from chronicle.log.spelling import key
from chronicle.log.text import Text


@dataclass(eq=False)
class Statement:
    """Something that one side says happens. It stands unless it is struck."""

    move: Move
    text: Text
    made_with: Cue
    side: str | None  # None for a Moon's
    struck: bool = False

    @property
    def joint(self) -> str:
        """The words that lead into it when the conflict is retold. One that was said without a phrase needs none."""
        return self.made_with.words if self.made_with in STATING and self.move.utterance.phrase in STATING else ""


@dataclass(frozen=True, eq=False)
class Conflict:
    """An exchange that has been judged."""

    exchange: Exchange
    statements: Sequence[Statement]
    ending: Ending
    roll: ConflictRoll | None
    spent: Mapping[Move, Sequence[Spent]]

    @property
    def at(self) -> Location:
        return self.exchange.moves[0].utterance.line.at

    @property
    def is_known(self) -> bool:
        """Whether its page can say how it stands. Prose may tell how one ended in words that are no key phrase."""
        return self.ending != "open" or not self.exchange.is_told

    @property
    def stands(self) -> list[Statement]:
        return [statement for statement in self.statements if statement.text and not statement.struck]

    @property
    def struck(self) -> list[Statement]:
        return [statement for statement in self.statements if statement.text and statement.struck]


def judge(
    exchange: Exchange, themes: Themes, roll: ConflictRoll | None, spent: Mapping[Move, Sequence[Spent]]
) -> tuple[Conflict, list[Problem]]:
    """Plays an exchange's moves in turn, and gives the conflict with the warnings about it."""
    bargain = _Bargain(exchange, themes)
    for move in exchange.moves:
        bargain.hear(move)
    if roll and roll.winner:
        bargain.ending = "roll"
        if exchange.sides_known and roll.winner == exchange.moves[-1].side:
            bargain.strike_last()
    conflict = Conflict(exchange, bargain.statements, bargain.ending, roll, spent)
    return conflict, [] if exchange.is_told else [*bargain.problems, *_out_of_turn(exchange)]


@dataclass
class _Bargain:
    """A conflict while it is being judged."""

    exchange: Exchange
    themes: Themes
    statements: list[Statement] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    ending: Ending = "open"
    cue: Cue = Start.OPENING  # what the next phrase answers
    versions: tuple[Statement | None, Statement] | None = None  # between which the asker has yet to choose

    def __post_init__(self) -> None:
        opening, first = self.exchange.opening, self.exchange.moves[0]
        if first.phrase in (KeyPhrase.NO_MATTER, KeyPhrase.SHALL_SEE) and not (opening and opening.role in SIDES):
            self.cue = Start.MOON
        if opening:
            self._state(opening, self.cue, None if self.cue is Start.MOON else opening.side, whole=True)

    def hear(self, move: Move) -> None:
        if move.phrase is None:
            first = self._last()
            self.cue = first.made_with if first else Start.OPENING
            whole = move.utterance.phrase not in STATING
            self.versions = (first, self._state(move, self.cue, move.side, whole=whole))
            return
        self._choose(move)
        self._check(move, move.phrase)
        rule, cue, self.cue = RULES[move.phrase], self.cue, move.phrase
        if rule.states:
            self._state(move, move.phrase, move.side, whole=False)
        elif move.phrase is KeyPhrase.NOT_MEANT:
            self.strike_last(opponent(move.side))
            self.strike_last(move.side)
        elif move.phrase is cue is KeyPhrase.NO_MATTER:
            self.strike_last()
            self.ending = "dismissed"
        elif move.phrase is KeyPhrase.SHALL_SEE:
            self.cue = Start.OPENING
            if taken := self._last():
                taken.side, taken.made_with = move.side, Start.OPENING
        if rule.ends and rule.ends != "roll":
            self.ending = rule.ends

    def strike_last(self, side: str | None = None) -> None:
        if statement := self._last(side):
            statement.struck = True

    def _last(self, side: str | None = None) -> Statement | None:
        standing = (statement for statement in reversed(self.statements) if not statement.struck)
        return next((statement for statement in standing if side in (None, statement.side)), None)

    def _state(self, move: Move, made_with: Cue, side: str | None, *, whole: bool) -> Statement:
        said = move.goes_on or move.utterance
        start = said.start if whole or move.goes_on else said.stop - len(said.after)
        if whole and self.exchange.is_told and not (said.speaker or said.is_told):
            start = last_sentence(said.passage.plain, start, said.stop)
        text = said.passage.text[start : said.stop].strip()
        if self.exchange.is_told:
            text = text.strip(' ,;"“”')
        text = Text(span for span in text.spans if span.text)  # a picture or footnote stays where it was written
        text = without_mechanics(text if whole else _without_lead(text), self.themes)
        self.statements.append(Statement(move, text if has_words(text.plain) else Text(), made_with, side))
        return self.statements[-1]

    def _choose(self, move: Move) -> None:
        """Strikes the version of a revised statement that this move does not answer."""
        if self.versions:
            (first, revision), self.versions = self.versions, None
            keeps_first = any(key(tag).removeprefix("the ").startswith("original") for tag in tags_of(move.utterance))
            if dropped := revision if keeps_first else first:
                dropped.struck = True

    def _check(self, move: Move, phrase: KeyPhrase) -> None:
        backs_down = self.cue is KeyPhrase.NOT_PASS
        if self.cue in RULES[phrase].answers or backs_down:
            return
        if self.cue is KeyPhrase.TOO_MUCH:
            cure = "The opponent's revised statement comes first."
        else:
            cure = f"That is answered with {', '.join(_in_capitals(other) for other in answers_to(self.cue))}."
        message = f"{_in_capitals(phrase)} cannot answer {_in_capitals(self.cue)}. {cure} It counts as written."
        self.problems.append(Problem(move.utterance.line.at, "phrase-illegal", message))


def _out_of_turn(exchange: Exchange) -> Iterator[Problem]:
    """Warns of a phrase that a Moon says, and of two turns running by one side."""
    for before, move in pairwise([None, *exchange.moves]):
        if move is None or move.phrase is None:
            continue
        at, words = move.utterance.line.at, _in_capitals(move.phrase)
        if move.role in MOONS:
            cure = "If they spoke for a side, tag the line (Heart) or (Mistaken)."
            yield Problem(at, "phrase-speaker", f"A Moon says {words}, but only the Heart and Mistaken bargain. {cure}")
        elif before and _one_side(before, move):
            cure = "Write the opponent's turn between the two, or mend the speaker."
            yield Problem(at, "phrase-speaker", f"{words} is the second turn running by one side. {cure}")


def _one_side(one: Move, other: Move) -> bool:
    if one.role in SIDES and other.role in SIDES:
        return one.role == other.role
    return one.role not in MOONS and same_speaker(one.utterance, other.utterance)


def _without_lead(text: Text) -> Text:
    """Strips the punctuation that follows a phrase, and the quotation mark that closes it."""
    start = len(text.plain) - len(text.plain.lstrip(" \u00a0,:;.…!–—-"))
    text = text[start:]
    unpaired = text.plain.count('"') % 2 or text.plain.count("”") > text.plain.count("“")
    return text.strip(' "”') if unpaired else text


def _in_capitals(cue: Cue) -> str:
    return cue.words.upper() if isinstance(cue, KeyPhrase) else cue.words
