"""All the plates that one campaign has."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, partial
from itertools import groupby
from pathlib import Path
from typing import TypeVar

from chronicle.log.spelling import slug
from chronicle.messages import _, later
from chronicle.myth.campaign import Campaign
from chronicle.myth.constellations.asterisms import sort_of
from chronicle.myth.constellations.constellations import Constellation
from chronicle.myth.constellations.illustrations import Illustration
from chronicle.myth.constellations.namesakes import namesakes
from chronicle.myth.rules.effects import AtStar
from chronicle.pages.sky.chart import ChartPlates, ThreadBetween
from chronicle.pages.sky.drawings import Drawings
from chronicle.pages.sky.plate import Plate, PlateMark, Sessions, Subject
from chronicle.pages.sky.real import RealSky, real_mark
from chronicle.sky.base.figures import Figure, RealFigure, RealStar

S = TypeVar("S")

_FIRST_SKY = later("The first sky")
TITLES = {
    "chart": later("The chart"),
    "real": later("The real sky"),
    "north": later("The northern sky"),
    "south": later("The southern sky"),
    "real-asterisms": later("The asterisms"),
    "north-asterisms": later("The northern asterisms"),
    "south-asterisms": later("The southern asterisms"),
}


class Atlas:
    """The star maps of a campaign.

    It is cheap to make and to ask for its `maps`. Pictures are read from `folder` when a plate first needs them.
    """

    def __init__(self, campaign: Campaign, folder: Path) -> None:
        self.campaign, self.drawings = campaign, Drawings(folder)
        keys = Keys()
        self.figures = {name: self._subjects(name, keys.new(name)) for name in campaign.constellations}
        """By name, each constellation in all the forms that it has had."""
        self.namesakes: dict[str, list[Subject]] = {}
        """Likewise for those who stand at a star. A knight may be both a star and a constellation."""
        said: dict[str, list[AtStar]] = defaultdict(list)
        for effect in campaign.all(AtStar):
            said[effect.name].append(effect)
        for name in (each.name for each in campaign.namesakes):
            key = keys.new(f"{name} star" if name in self.figures else name)
            self.namesakes[name] = self._at_a_star(name, key, said[name])
        self.subjects = [each for forms in (*self.figures.values(), *self.namesakes.values()) for each in forms]
        titles = dict.fromkeys(each.sky for each in campaign.constellations.values())
        self.chart_keys = {title: f"chart-{n}" if n > 1 else "chart" for n, title in enumerate(titles, 1)}
        """By a sky's title, the key of its chart."""
        self._skies = {self.chart_keys[sky.title]: sky for sky in (campaign.sky, *campaign.sky.others[::-1]) if titles}
        self._plates: dict[tuple[str, bool], Plate] = {}

    @cached_property
    def maps(self) -> dict[str, bool]:
        """The sky page's maps by their keys: whether each still has a figure. Those that have come first."""
        found = {key: subjects for key in self._skies if (subjects := self._charted(key))}
        found |= {key: list(real.parts[part][1]) for key, (real, part) in self._round_maps.items()}
        in_use = {key: any(subject.when.until is None for subject in subjects) for key, subjects in found.items()}
        return dict(sorted(in_use.items(), key=lambda item: not item[1]))

    def title(self, key: str) -> str:
        """Gives a map's title, which for a chart may be the group's own."""
        if not self.is_chart(key):
            return _(TITLES[key])
        return self._skies[key].title or _(_FIRST_SKY if len(self._skies) > 1 else TITLES["chart"])

    def is_chart(self, key: str) -> bool:
        """Whether a map is one of the group's own sheets, and no part of the real sky."""
        return key in self._skies

    def plate(self, key: str, *, with_past: bool = False) -> Plate:
        """Gives the whole plate of one of `maps`."""
        if (key, with_past) not in self._plates:
            if self.is_chart(key):
                self._plates[key, with_past] = self._charts[key].whole(with_past=with_past)
            else:
                real, part = self._round_maps[key]
                self._plates[key, with_past] = real.whole(part, with_past=with_past)
        return self._plates[key, with_past]

    def plates_of(self, subjects: Sequence[Subject]) -> list[tuple[Plate, list[Subject]]]:
        """Gives plates of these subjects among their neighbours: one for each chart, and one for the real sky."""
        found = []
        for key in self._skies:
            if charted := [subject for subject in subjects if self.map_of(subject) == key]:
                found.append((self._charts[key].around([subject.key for subject in charted]), charted))
        if real := [subject for subject in subjects if isinstance(subject.figure, RealFigure)]:
            found.append((self._real.around(real), real))
        return found

    def map_of(self, subject: Subject) -> str:
        """The key of the map that is a subject's own."""
        if isinstance(subject.figure, Figure):
            return self.chart_keys[self.campaign.constellations[subject.name].sky]
        return self._round_map_of[subject.key, subject.when]

    def title_as_of(self, name: str, session: int) -> str:
        """Gives what an entry was called after a session."""
        entry = self.campaign.entries[name]
        return entry.as_of(session).title if len(entry.cards) > 1 else entry.title

    def alone(self, subject: Subject) -> PlateMark:
        """Gives a subject's mark with nothing round it."""
        if isinstance(subject.figure, Figure):
            return self._charts[self.map_of(subject)].mark_of(subject)
        return real_mark(subject, None, self.drawings)

    @cached_property
    def constellations_of(self) -> dict[str, list[str]]:
        """Each Icon's constellations, in the order of play."""
        found = defaultdict(list)
        for name, constellation in self.campaign.constellations.items():
            for icon in constellation.icons:
                found[icon].append(name)
        return dict(found)

    @cached_property
    def icon_keys(self) -> dict[str, str]:
        """What follows `#icon=` in a link that lights an Icon's constellations, for all who ever had one."""
        keys = Keys()
        constellations = self.campaign.constellations.values()
        ever = (icon for each in constellations for icons in each.belongings.values() for icon in icons)
        return {icon: keys.new(icon) for icon in dict.fromkeys([*self.constellations_of, *ever])}

    def _subjects(self, name: str, key: str) -> list[Subject]:
        constellation = self.campaign.constellations[name]

        def form(session: int) -> tuple[str, Figure | RealFigure, Illustration | None]:
            then = constellation.as_of(session)
            return self.title_as_of(name, session), then.figure, then.illustration

        forms = lasting(form, {*constellation.changes, *self.campaign.entries[name].changes}, constellation.session)
        return [Subject(name, key, title, figure, when, drawing) for (title, figure, drawing), when in forms]

    def _at_a_star(self, name: str, key: str, said: Sequence[AtStar]) -> list[Subject]:
        ordinals = self.campaign.ordinals

        def form(session: int) -> tuple[str, list[RealStar]]:
            so_far = [effect for effect in said if ordinals.get(effect.at.path, 0) <= session]
            return self.title_as_of(name, session), [each.star for each in namesakes(so_far, ordinals)]

        changes = {*(ordinals.get(effect.at.path, 0) for effect in said), *self.campaign.entries[name].changes}
        return [
            Subject(name, key, title, RealFigure(name, "gold", tuple(stars), ()), when, is_namesake=True)
            for (title, stars), when in lasting(form, changes, 0)
            if stars
        ]

    def _ties(self) -> Iterator[ThreadBetween]:
        for name, each in self.campaign.constellations.items():
            for others, when in lasting(partial(_threads, each), each.changes, each.session):
                keys = (self.figures[other][0].key for other in others if other in self.figures)
                yield from ((self.figures[name][0].key, key, when) for key in keys)

    def _charted(self, key: str) -> list[Subject]:
        return [each for each in self.subjects if isinstance(each.figure, Figure) and self.map_of(each) == key]

    def _real_sky(self, *, of_asterisms: bool) -> RealSky:
        real = (subject for subject in self.subjects if isinstance(subject.figure, RealFigure))
        return RealSky([subject for subject in real if self._is_asterism(subject) == of_asterisms], self.drawings)

    def _is_asterism(self, subject: Subject) -> bool:
        return not subject.is_namesake and bool(sort_of(self.campaign.entries[subject.name]))

    @cached_property
    def _charts(self) -> dict[str, ChartPlates]:
        ties = list(self._ties())
        charted = ((key, sky, self._charted(key)) for key, sky in self._skies.items())
        return {key: ChartPlates(own, sky.field_stars, ties, self.drawings) for key, sky, own in charted if own}

    @cached_property
    def _real(self) -> RealSky:
        return self._real_sky(of_asterisms=False)

    @cached_property
    def _round_maps(self) -> dict[str, tuple[RealSky, str]]:
        """Asterisms would cross everything, so they are apart."""
        asterisms = self._real_sky(of_asterisms=True)
        found = {part: (self._real, part) for part in self._real.parts}
        return found | {f"{part}-asterisms": (asterisms, part) for part in asterisms.parts}

    @cached_property
    def _round_map_of(self) -> dict[tuple[str, Sessions], str]:
        maps = self._round_maps.items()
        return {(subject.key, subject.when): key for key, (real, part) in maps for subject in real.parts[part][1]}


class Keys:
    """Short words for names, of which no two are alike. The first comer keeps the plain one."""

    def __init__(self) -> None:
        self._uses: dict[str, int] = defaultdict(int)

    def new(self, name: str) -> str:
        word = slug(name) or "star"
        self._uses[word] += 1
        return word if self._uses[word] == 1 else f"{word}_{self._uses[word]}"  # no slug has an underscore


def lasting(state: Callable[[int], S], changes: Iterable[int], first: int) -> list[tuple[S, Sessions]]:
    """Asks how something stood after each session that may have changed it, and gives each state with its sessions."""
    states = ((session, state(session)) for session in sorted(changes) if session >= first)
    starts = [next(alike) for _state, alike in groupby(states, lambda pair: pair[1])]
    ends = [*(since for since, _state in starts[1:]), None]
    return [(each, Sessions(since, until)) for (since, each), until in zip(starts, ends, strict=False)]


def _threads(constellation: Constellation, session: int) -> tuple[str, ...]:
    return constellation.as_of(session).threads
