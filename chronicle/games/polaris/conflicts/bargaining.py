"""What may answer what in a conflict. The rules read this table, and so does the aid that is drawn for the players."""

from collections.abc import Mapping
from enum import Enum
from typing import Literal, NamedTuple

from chronicle.games.polaris.conflicts.phrases import KeyPhrase
from chronicle.messages import later

Ending = Literal["accepted", "withdrawn", "roll", "dismissed", "open"]


class Start(Enum):
    """What a conflict's first phrase answers."""

    OPENING = "an opening statement"
    MOON = "a Moon's statement"

    @property
    def words(self) -> str:
        return self.value


Cue = KeyPhrase | Start


class BargainingRule(NamedTuple):
    answers: tuple[Cue, ...]
    does: str  # in a few words, for the aid
    states: bool = False
    exhausts: bool = False
    ends: Ending | None = None


_STATEMENTS = (Start.OPENING, KeyPhrase.ONLY_IF, KeyPhrase.FURTHERMORE)

RULES: Mapping[KeyPhrase, BargainingRule] = {
    KeyPhrase.ONLY_IF: BargainingRule(
        (Start.OPENING, KeyPhrase.ONLY_IF),
        later("Grant it, and name your price."),
        states=True,
    ),
    KeyPhrase.FURTHERMORE: BargainingRule(
        _STATEMENTS,
        later("Grant it, and press for more."),
        states=True,
        exhausts=True,
    ),
    KeyPhrase.TOO_MUCH: BargainingRule(
        _STATEMENTS,
        later("They offer something else. Answer the version that you prefer."),
        exhausts=True,
    ),
    KeyPhrase.NOT_PASS: BargainingRule(
        _STATEMENTS,
        later("Roll. If you win, their last statement is struck."),
        ends="roll",
    ),
    KeyPhrase.NOT_MEANT: BargainingRule(
        (KeyPhrase.ONLY_IF,),
        later("Their last statement and your own are both struck."),
        ends="withdrawn",
    ),
    KeyPhrase.HAPPENED: BargainingRule(
        (*_STATEMENTS, Start.MOON, KeyPhrase.NO_MATTER),
        later("Everything stands."),
        ends="accepted",
    ),
    KeyPhrase.NO_MATTER: BargainingRule(
        (Start.MOON, KeyPhrase.NO_MATTER),
        later("Said by you and then by your opponent, it strikes the Moon's statement."),
    ),
    KeyPhrase.SHALL_SEE: BargainingRule(
        (KeyPhrase.NO_MATTER,),
        later("Take the Moon's statement as your own opening."),
    ),
}
STATING = tuple(phrase for phrase, rule in RULES.items() if rule.states)


def answers_to(cue: Cue) -> list[KeyPhrase]:
    """Lists the phrases that may answer what was last said."""
    return [phrase for phrase, rule in RULES.items() if cue in rule.answers]
