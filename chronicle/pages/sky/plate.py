"""A plate of the atlas: a flat piece of sky, the chart's or the real one, and what is on it. x runs right, y down."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from math import dist, sqrt
from statistics import median
from typing import NamedTuple

from chronicle.myth.constellations.illustrations import Illustration
from chronicle.pages.sky.globe import Globe
from chronicle.sky.base.figures import Board, Bounds, Colour, Figure, Line, Point, RealFigure
from chronicle.sky.placing.fitting import Matrix

BORDER = 0.027
"""The width of a plate's border, as a share of the plate's own."""
MOST_NEIGHBOURS = 10
"""On a small plate, so that all of them together grow no faster than the sky does."""


class Sessions(NamedTuple):
    """The sessions from one up to, but not with, another. They count from 1, and 0 is before the first."""

    since: int = 0
    until: int | None = None  # None for what is still so

    def shared_with(self, other: "Sessions") -> "Sessions | None":
        since = max(self.since, other.since)
        until = min((end for end in (self.until, other.until) if end is not None), default=None)
        return Sessions(since, until) if until is None or since < until else None


class Subject(NamedTuple):
    """A figure for as long as it stayed the same, or the one star that an entry is named for."""

    name: str  # of its entry
    key: str  # what follows `#at=` in a link to it
    title: str
    figure: Figure | RealFigure
    when: Sessions
    illustration: Illustration | None = None
    is_namesake: bool = False


class Light(NamedTuple):
    """A star on a plate."""

    x: float
    y: float
    magnitude: float
    tint: str
    since: int = 0  # the session that brought a field star

    @property
    def point(self) -> Point:
        return self.x, self.y

    @property
    def radius(self) -> float:
        """The star's radius in pixels, where the sky has room."""
        return max(0.55, min(4.6 - 0.66 * self.magnitude, 5.2))


class Facet(NamedTuple):
    """A triangle of a picture, in its pixels, and what carries it onto a plate."""

    corners: Sequence[Point]
    matrix: Matrix


class Overlay(NamedTuple):
    """A drawing on a plate. One that spans much of the real sky is bent to it in facets; one facet is all of it."""

    path: str
    box: Bounds  # the inked part of the picture
    facets: Sequence[Facet]
    hull: tuple[Point, ...]  # round its ink, on the plate

    @property
    def bounds(self) -> Bounds:
        return Bounds.around(self.hull)


@dataclass(frozen=True)
class PlateMark:
    """A subject on one plate."""

    subject: Subject
    stars: tuple[Light, ...]
    overlay: Overlay | None = None

    @property
    def key(self) -> str:
        return self.subject.key

    @property
    def colour(self) -> Colour:
        return self.subject.figure.colour

    @property
    def lines(self) -> tuple[Line, ...]:
        return self.subject.figure.lines

    @property
    def board(self) -> Board | None:
        return self.subject.figure.board if isinstance(self.subject.figure, Figure) else None

    @property
    def is_past(self) -> bool:
        """Whether a later session changed it."""
        return self.subject.when.until is not None

    @cached_property
    def bounds(self) -> Bounds:
        """The box round its stars."""
        return Bounds.around(star.point for star in self.stars)

    @cached_property
    def extent(self) -> Bounds:
        """The box round its stars and its drawing."""
        return Bounds.around([*self.bounds.corners, *self.overlay.bounds.corners]) if self.overlay else self.bounds

    @property
    def is_ringed(self) -> bool:
        """Whether it gets a ring. A lone star does, having no line to set it apart from the field."""
        return len(self.stars) == 1

    @cached_property
    def segments(self) -> list[tuple[Light, Light]]:
        return [(self.stars[a], self.stars[b]) for a, b in self.lines]

    def nearest_star(self, point: Point) -> Light:
        return min(self.stars, key=lambda star: dist(star.point, point))


class TieCurve(NamedTuple):
    """A tie between two stories, drawn as a slack curve."""

    start: Point
    bend: Point
    end: Point
    when: Sessions

    @classmethod
    def between(cls, one: PlateMark, other: PlateMark, when: Sessions) -> "TieCurve":
        ax, ay = one.nearest_star(other.bounds.centre).point
        bx, by = other.nearest_star(one.bounds.centre).point
        bend = (ax + bx) / 2 + (by - ay) / 6, (ay + by) / 2 - (bx - ax) / 6
        return cls((ax, ay), bend, (bx, by), when)


@dataclass(frozen=True)
class Plate:
    sky: Bounds  # what lies within the border
    marks: Sequence[PlateMark]
    globe: Globe
    field: Sequence[Light] = ()  # the table's own dots, or real stars; brightest first
    threads: Sequence[TieCurve] = ()
    is_real: bool = False
    is_round: bool = False  # then its middle is (0, 0)
    scattered: Sessions | None = None  # when it has made-up field stars, for want of the table's

    @cached_property
    def frame(self) -> Bounds:
        """The box round the plate's sky and its border."""
        return self.sky.padded(self.sky.width * BORDER)

    @cached_property
    def present(self) -> list[PlateMark]:
        """The marks as of the last session."""
        return [mark for mark in self.marks if not mark.is_past]

    @cached_property
    def stride(self) -> float:
        """The length of a usual line, or more in an empty sky. Stars are smaller where it is short on the page."""
        marks = self.present or self.marks
        lengths = [length for mark in marks for a, b in mark.segments if (length := dist(a.point, b.point))]
        return max(median(lengths or [0]), self.sky.width / 9 / sqrt(len(marks)))


def framed(bounds: Bounds, least: float, shapes: tuple[float, float], margin: float) -> Bounds:
    """Adds a margin for names. The result is at least `least` high, and is `shaped` by `shapes`."""
    room = 2 * margin * max(bounds.width, bounds.height) + least / 4
    return shaped(bounds.centre, bounds.width + room, max(bounds.height + room, least), shapes)


def shaped(centre: Point, width: float, height: float, shapes: tuple[float, float]) -> Bounds:
    """The least bounds of this size or more whose width over their height is within `shapes`."""
    width, height = max(width, height * shapes[0]), max(height, width / shapes[1])
    x, y = centre
    return Bounds(x - width / 2, y - height / 2, x + width / 2, y + height / 2)
