"""The state of a Polaris story between two sessions."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from chronicle.games.polaris.conflicts.conflict import Conflict
from chronicle.games.polaris.model.knight import Knight
from chronicle.games.polaris.model.themes import Themes
from chronicle.games.polaris.model.values import Values
from chronicle.log.problems import Location
from chronicle.log.text import Text
from chronicle.myth.reading.logs import Header
from chronicle.myth.rules.effects import Tie

Sort = Literal["stated", "check", "refresh", "advance", "veteran", "fallen", "dead", "gains", "loses", "world ends"]


class Moment(NamedTuple):
    """Something that happened to a knight, and their Values after it."""

    knight: str
    sort: Sort
    at: Location
    scene: str
    values: Values
    what: str = ""
    words: Text = Text()  # the reason, or the Aspect


class Bargain(NamedTuple):
    knight: str | None
    scene: str
    conflict: Conflict


class KnightsScene(NamedTuple):
    knight: str
    at: Location
    title: str


@dataclass(frozen=True)
class State:
    knights: Mapping[str, Knight] = field(default_factory=dict)
    sessions: tuple[tuple[str, Header], ...] = ()  # with their paths
    shared_fate: Text | None = None
    things: frozenset[str] = frozenset()  # the entries whose cards say that they are nobody, such as places
    narrator: str | None = None  # the player who writes "I"
    fate_ties: Mapping[tuple[str, str, str], Tie] = field(default_factory=dict)
    scenes: tuple[KnightsScene, ...] = ()
    moments: tuple[Moment, ...] = ()
    bargains: tuple[Bargain, ...] = ()

    def has_numbers(self, knight: Knight) -> bool:
        """Whether anything was written of a knight's sheet. If not, a new knight's numbers may long since be wrong."""
        is_touched = bool(knight.exhausted) or knight.themes != Themes()
        return knight.has_sheet or is_touched or any(moment.knight == knight.name for moment in self.moments)


def is_impatient(header: Header) -> bool:
    return any("impatient" in rule for rule in header.rules)
