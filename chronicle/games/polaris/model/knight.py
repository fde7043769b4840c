"""A knight, as their sheet stands at one point of the story."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from chronicle.games.polaris.model.guides import Guides
from chronicle.games.polaris.model.themes import Themes
from chronicle.games.polaris.model.values import Values
from chronicle.log.problems import Location
from chronicle.log.text import Text
from chronicle.messages import _, later

Standing = Literal["novice", "veteran", "dead", "fallen"]

_STANDINGS = {"novice": later("Novice"), "veteran": later("Veteran"), "dead": later("Dead"), "fallen": later("Fallen")}


class Member(NamedTuple):
    """One who stands in a Cosmos. Its regions are named as the roles that guide them."""

    name: str
    region: str
    note: Text
    at: Location


@dataclass(frozen=True)
class Knight:
    name: str
    made: Location
    guides: Guides = field(default_factory=Guides)
    values: Values = field(default_factory=Values)
    themes: Themes = field(default_factory=Themes)
    exhausted: frozenset[tuple[str, str]] = frozenset()  # side, Theme
    cosmos: tuple[Member, ...] = ()
    stars: tuple[tuple[str, Location], ...] = ()  # as each `Star:` field named it
    end: Literal["dead", "fallen"] | None = None
    has_card: bool = False
    has_sheet: bool = False  # a card of the group's own, or a loose sheet, gives more than who plays them
    checked: bool = False  # there has been an Experience line since the Values were last stated
    owes_checks: tuple[Location, ...] = ()  # the rolls that the Heart lost
    owes_meeting: Location | None = None  # where they became a veteran

    @property
    def standing(self) -> Standing:
        return self.end or ("veteran" if self.values.is_veteran else "novice")

    @property
    def status(self) -> str:
        """The standing as a page shows it."""
        return _(_STANDINGS[self.standing])
