"""The whole myth, as of the last session."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TypeVar

from chronicle.log.problems import Location, Problem
from chronicle.log.text import Piece, Text
from chronicle.myth.addresses import HOME, Addresses
from chronicle.myth.constellations.constellations import Constellation
from chronicle.myth.constellations.namesakes import Namesake, namesakes
from chronicle.myth.finding.results import NameFindings
from chronicle.myth.names.targets import Targets
from chronicle.myth.reading.logs import Log
from chronicle.myth.replay.entries import Entry
from chronicle.myth.replay.ties import Bond
from chronicle.myth.rules.effects import AtStar, Effect, Panel, Scene
from chronicle.myth.rules.game import Game
from chronicle.myth.settings import Settings
from chronicle.myth.story import Story, fold
from chronicle.sky.base.figures import Sky

E = TypeVar("E")


@dataclass(frozen=True)
class Campaign:
    settings: Settings
    games: Mapping[str | None, Game]  # those that were played, by id
    known_games: Sequence[Game]  # played or not, since one may borrow another's templates
    story: Story  # all that has been said, of which the next four fields and the sky are folded
    logs: Mapping[str, Log]  # by path: notes, then sessions in the order of play
    entries: Mapping[str, Entry]
    bonds: Sequence[Bond]
    effects: Sequence[Effect]
    problems: Sequence[Problem]
    hints: Sequence[Problem]
    secrets: Sequence[Location]  # where they were held back; line 0 is a whole file
    files: Sequence[str]  # the public files that are not Markdown, used or not
    addresses: Addresses
    log_addresses: Mapping[str, str]
    entry_addresses: Mapping[str, str]
    targets: Targets  # where any link leads
    findings: NameFindings
    sky: Sky  # a figure's name is its entry's
    constellations: Mapping[str, Constellation]  # in the order of play
    drawings: Mapping[Piece, Panel | Text] = field(default_factory=dict)  # of other programs' blocks
    confidants: frozenset[str] = frozenset()  # the players for whom some secret is meant

    @cached_property
    def sessions(self) -> list[Log]:
        return [log for log in self.logs.values() if log.is_session]

    @cached_property
    def home(self) -> Log | None:
        """The file that stands on the home page."""
        return next((self.logs[path] for path, address in self.log_addresses.items() if address == HOME), None)

    @cached_property
    def ordinals(self) -> dict[str, int]:
        """Each session's place in the order of play, from 1. A note, which is read before all, has none."""
        return {log.path: number for number, log in enumerate(self.sessions, 1)}

    @cached_property
    def scenes(self) -> dict[str, list[Scene]]:
        """The scenes of each log, by its path. A later effect adds to an earlier one at its place."""
        merged: dict[Location, Scene] = {}
        for scene in self.all(Scene):
            earlier = merged.get(scene.at, scene)
            merged[scene.at] = Scene(scene.at, earlier.title, earlier.kind, {**earlier.data, **scene.data})
        found: dict[str, list[Scene]] = {path: [] for path in self.logs}
        for at in sorted(merged):
            found[at.path].append(merged[at])
        return found

    @cached_property
    def namesakes(self) -> list[Namesake]:
        """The entries that stand on the real sky. The star catalogue is read only when this is asked for."""
        return namesakes(self.all(AtStar), self.ordinals)

    def as_of(self, session: int) -> "Campaign":
        """Gives the myth as it stood after the session that has this place in the order of play, or 0 for none."""
        return replace(self, **fold(self.story, session, self.entries)._asdict())

    def all(self, sort: type[E]) -> list[E]:
        return [effect for effect in self.effects if isinstance(effect, sort)]

    def entry_url(self, name: str) -> str:
        return self.addresses.url(self.entry_addresses[name])

    def log_url(self, path: str) -> str:
        return self.addresses.url(self.log_addresses[path])
