"""Constellations belong to no game. Their cards, and what the games say of them, make the sky."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, reduce
from typing import TypeVar

from chronicle.keeping import KEEP_NOTHING, Keeper
from chronicle.log.problems import Location, Problem
from chronicle.messages import ngettext
from chronicle.myth.constellations.card_requests import place_figures
from chronicle.myth.constellations.icons import Icons
from chronicle.myth.constellations.illustrations import Illustration, StatedDrawing
from chronicle.myth.constellations.occurrences import Occurrence, TalePart, occurrences_in, opening, tale
from chronicle.myth.reading.logs import Log
from chronicle.myth.reading.skies import skies_of
from chronicle.myth.rules.effects import Draw, Effect, Json, Sheet
from chronicle.sky.base.figures import Figure, RealFigure, Sky

V = TypeVar("V")


@dataclass(frozen=True)
class Constellation:
    """All that has been said of a constellation. Each mapping is by the session that said it, in the order of play."""

    name: str  # of its entry
    sky: str  # the title of the sheet that it is on, if that has one
    occurrences: Sequence[Occurrence]
    figures: Mapping[int, Figure | RealFigure]
    labels: Mapping[int, Mapping[str, int]]  # what its stars are called
    belongings: Mapping[int, tuple[str, ...]]  # its Icons

    def as_of(self, session: int) -> "Constellation":
        """Gives it as `Campaign.as_of` would, without placing the whole sky again. It must have come by then."""
        return replace(
            self,
            occurrences=[each for each in self.occurrences if each.session <= session],
            figures=_until(self.figures, session),
            labels=_until(self.labels, session),
            belongings=_until(self.belongings, session),
        )

    @property
    def changes(self) -> list[int]:
        """Gives the sessions after which it may differ, from the one in which it came."""
        sessions = {*(each.session for each in self.occurrences), *self.figures, *self.belongings}
        return sorted(session for session in sessions if session >= self.session)

    @property
    def at(self) -> Location:
        """Where it came."""
        return self.occurrences[0].draw.at

    @property
    def session(self) -> int:
        """The session in which it came, counting from 1; 0 is a note."""
        return self.occurrences[0].session

    @property
    def figure(self) -> Figure | RealFigure:
        return self.figures[max(self.figures)]

    @property
    def icons(self) -> tuple[str, ...]:
        return next(reversed([*self.belongings.values()]), ())

    @cached_property
    def opening(self) -> str:
        """The first sentence of its tale, or else of what was said on its cards."""
        told = (opening(each, "prose") for each in self.occurrences)
        said = (opening(each, "speech") for each in self.occurrences)
        return next(filter(None, told), "") or next(filter(None, said), "")

    @property
    def threads(self) -> tuple[str, ...]:
        """The constellations that its story is tied to, without sharing a star."""
        return next((each.draw.threads for each in reversed(self.occurrences) if each.draw.threads), ())

    @property
    def illustration(self) -> Illustration | None:
        return self.drawn_over[0]

    @cached_property
    def drawn_over(self) -> tuple[Illustration | None, list[Problem]]:
        """The picture behind its stars, and the problems with how that is fixed to them."""
        drawing = reduce(StatedDrawing.after, self.occurrences, StatedDrawing())
        return drawing.on(self.figure, self.labels[max(self.labels)] if self.labels else {})

    @property
    def tale(self) -> list[TalePart]:
        """All that its cards tell, in the order of play."""
        return [part for occurrence in self.occurrences for part in tale(occurrence)]


def _until(by_session: Mapping[int, V], last: int) -> dict[int, V]:
    return {session: value for session, value in by_session.items() if session <= last}


def fill_sky(
    logs: Sequence[Log], effects: Sequence[Effect], keeper: Keeper = KEEP_NOTHING
) -> tuple[Sky, dict[str, Constellation], list[Effect]]:
    """Returns the latest sky, all constellations in the order of play, and their sheets, ties and problems."""
    icons = Icons(logs)
    found = list(icons.effects())
    occurrences = list(occurrences_in(logs, [effect for effect in effects if isinstance(effect, Draw)]))
    histories: dict[str, list[Occurrence]] = defaultdict(list)
    for occurrence in occurrences:
        histories[occurrence.name].append(occurrence)
    homes = _homes(histories, skies_of(logs))
    skies: list[Sky] = []
    made: dict[str, Constellation] = {}
    for title in reversed(dict.fromkeys(homes[each.name] for each in reversed(occurrences))):
        own = [each for each in occurrences if homes[each.name] == title]
        sky, problems, labels = place_figures(own, title, keeper)
        skies.append(replace(sky, title=title))
        found += problems
        figures: dict[str, dict[int, Figure | RealFigure]] = defaultdict(dict)
        for session, figure in sky.versions:
            figures[figure.name][session] = figure
        for name, its_figures in figures.items():
            made[name] = Constellation(name, title, histories[name], its_figures, labels[name], icons.history[name])
    constellations = {name: made[name] for name in histories}
    found += [effect for constellation in constellations.values() for effect in _effects(constellation)]
    return replace(skies[-1], others=tuple(skies[:-1])) if skies else Sky(), constellations, found


def _homes(histories: Mapping[str, Sequence[Occurrence]], skies: Mapping[str, str]) -> dict[str, str]:
    """Gives each constellation the sky of its first session. One that has only a note is in the first sky."""
    first = next(iter(skies.values()), "")
    return {
        name: next((skies[each.log.path] for each in history if each.log.is_session), first)
        for name, history in histories.items()
    }


def _effects(constellation: Constellation) -> Iterator[Effect]:
    for session in constellation.changes:
        yield from constellation.as_of(session).drawn_over[1]
    data = {key: value for occurrence in constellation.occurrences for key, value in occurrence.draw.data.items()}
    sheet = {"icons": list(constellation.icons), "connects": [], "turns": [], **data}
    sheet["figure"] = _figure(constellation.figure)
    if constellation.illustration:
        sheet["drawing"] = constellation.illustration.path
    if constellation.sky:
        sheet["sky"] = constellation.sky
    count = len(constellation.figure.stars)
    yield Sheet(constellation.name, "constellation", sheet, ngettext("{n} star", "{n} stars", count))


def _figure(figure: Figure | RealFigure) -> Json:
    stars: list[Json]
    if isinstance(figure, RealFigure):
        stars = [{"hip": star.hip, "name": star.name, "ra": star.ra, "dec": star.dec} for star in figure.stars]
    else:
        stars = [{"x": star.x, "y": star.y} | ({"cell": star.cell} if star.cell else {}) for star in figure.stars]
    return {"drawn": figure.drawn, "colour": figure.colour, "lines": [*map(list, figure.lines)], "stars": stars}
