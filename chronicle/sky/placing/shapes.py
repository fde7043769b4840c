"""Figures drawn for a table that wrote down no stars.

People join stars into a few kinds of figure: a winding chain, limbs that fork from one star, and a closed body with a
tail or limbs. One of these is drawn loosely, again and again, until it comes out clear and well spread.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from math import atan2, cos, dist, hypot, pi, radians, sin, sqrt, tau
from random import Random
from statistics import median
from typing import cast

import shapely
from shapely.geometry.base import BaseGeometry

from chronicle.sky.base.figures import Figure, Line, Point
from chronicle.sky.base.seeds import seeded
from chronicle.sky.base.trees import neighbours, shortest_tree

LINE_LENGTH = 2.9
"""The usual length of a line, in cells."""

_CLEARANCE = 1.25
_LARGEST_GROWN = 16
_TRIES = 40
_MOST_CURL = 95  # degrees that a limb bends one way, before it bends the other
_CHANCE_OF_TURNING_BACK = 0.3  # at each star before that
_KNOT = 2.5  # the least span of a figure, over the root of its number of stars
_STRAGGLER = 4.6  # and the most
_LEAST_GIRTH = 0.19  # its area over the square of its span


@dataclass(frozen=True, slots=True)
class LooseFigure:
    """A figure that has no place yet."""

    points: tuple[Point, ...]
    lines: tuple[Line, ...]

    @classmethod
    def of(cls, figure: Figure) -> "LooseFigure":
        return cls(tuple(figure.points), figure.lines)

    @property
    def segments(self) -> list[tuple[Point, Point]]:
        return [(self.points[a], self.points[b]) for a, b in self.lines]

    @property
    def strokes(self) -> shapely.MultiLineString:
        """Its lines as one geometry, made by shapely's function, which is several times quicker than its class."""
        if not self.lines:
            return shapely.MultiLineString()
        return cast(shapely.MultiLineString, shapely.multilinestrings(shapely.linestrings(self.segments)))

    @property
    def geometry(self) -> BaseGeometry:
        joined = {star for line in self.lines for star in line}
        loose = [point for star, point in enumerate(self.points) if star not in joined]
        return shapely.GeometryCollection([self.strokes, shapely.multipoints(loose)]) if loose else self.strokes

    def moved(self, dx: float, dy: float) -> "LooseFigure":
        """Moves and rounds it, so that the numbers that are checked are the numbers that are published."""
        return LooseFigure(tuple((round(x + dx, 3) + 0.0, round(y + dy, 3) + 0.0) for x, y in self.points), self.lines)

    def at_usual_size(self) -> "LooseFigure":
        """Scales it to stand well beside the figures that are drawn here."""
        if not self.lines:
            return self
        scale = LINE_LENGTH / median(dist(*segment) for segment in self.segments)
        span = max(max(axis) - min(axis) for axis in zip(*self.points, strict=True))
        scale = min(scale, (12 + 4 * sqrt(len(self.points))) / span)
        return LooseFigure(tuple((x * scale, y * scale) for x, y in self.points), self.lines)


def usual_count(name: str, fewest: int = 5, most: int = 9) -> int:
    """How many stars a figure has when nothing says."""
    return seeded(name, "count").randint(fewest, most)


def shapes(name: str, count: int) -> Iterator[LooseFigure]:
    """Gives this name's figure, and then others without end in case that one does not fit."""
    dice = seeded(name, "shape")
    while True:
        yield _grown(dice, count) or _scattered(dice, count)


def laid_out(name: str, count: int, lines: tuple[Line, ...]) -> LooseFigure:
    """A figure whose lines the table gave, between stars that they only numbered."""
    import networkx as nx  # slow to import, and seldom needed

    dice = seeded(name, "layout")
    if count > 4 * _LARGEST_GROWN:
        return LooseFigure(_scattered(dice, count).points, lines)
    graph: nx.Graph[int] = nx.empty_graph(count)
    graph.add_edges_from(lines)
    if not nx.is_connected(graph):  # an unseen line holds each loose piece near
        graph.add_edges_from((0, min(piece)) for piece in list(nx.connected_components(graph))[1:])
    tried = []
    for attempt in range(_TRIES // 2):
        planar = attempt == _TRIES // 2 - 1 and nx.is_planar(graph)
        places = nx.planar_layout(graph) if planar else nx.spring_layout(graph, seed=dice.getrandbits(30))
        neat = tuple((round(float(places[star][0]), 4), round(float(places[star][1]), 4)) for star in graph)
        shape = LooseFigure(
            _shaken(LooseFigure(neat, lines).at_usual_size().points, dice, 0.0 if planar else 0.8), lines
        )
        if _passes(shape):
            return shape
        tried.append(shape)
    return max(tried, key=lambda shape: (_is_plain(shape), shapely.minimum_clearance(shape.geometry)))


class _Pen:
    """Draws one attempt."""

    def __init__(self, dice: Random) -> None:
        self.dice = dice
        self.points: list[Point] = []
        self.lines: list[Line] = []

    def star(self, point: Point = (0.0, 0.0)) -> int:
        self.points.append(point)
        return len(self.points) - 1

    def limb(self, root: int, heading: float, turns: Sequence[float], taper: float = 1.0) -> int:
        """A run of lines from a star, turning before each by so many degrees. Returns its last star."""
        length = LINE_LENGTH
        for turn in turns:
            heading += radians(turn)
            reach = length * self.dice.choice((0.62, 0.8, 1.0, 1.0, 1.25, 1.55)) * self.dice.uniform(0.92, 1.08)
            x, y = self.points[root]
            tip = self.star((x + reach * cos(heading), y + reach * sin(heading)))
            self.lines.append((root, tip))
            root = tip
            length *= taper
        return root

    def bends(self, count: int) -> list[float]:
        """The turns of an arm or a tail, which curls one way for a while."""
        side, curl, turns = self.dice.choice((-1, 1)), 0.0, [self.dice.uniform(-35, 35)]
        for _ in range(count - 1):
            if curl > _MOST_CURL or self.dice.random() < _CHANCE_OF_TURNING_BACK:
                side, curl = -side, 0.0
            turns.append(side * self.dice.uniform(16, 78))
            curl += abs(turns[-1])
        return turns[:count]

    def ring(self, count: int) -> None:
        """Draws a lopsided closed body."""
        size = LINE_LENGTH / (2 * sin(pi / count)) * self.dice.uniform(0.9, 1.2)
        stretch, first = self.dice.uniform(1.05, 1.45), self.dice.uniform(0, tau)
        for corner in range(count):
            angle = first + tau * (corner + self.dice.uniform(-0.24, 0.24)) / count
            reach = size * self.dice.uniform(0.8, 1.15)
            self.star((reach * cos(angle) * stretch, reach * sin(angle) / stretch))
            self.lines.append((corner, (corner + 1) % count))

    def outward(self, star: int) -> float:
        x, y = self.points[star]
        return atan2(y, x)

    def shares(self, count: int, ways: int) -> list[int]:
        """Deals so many stars unevenly among limbs."""
        cuts = [0, *sorted(self.dice.sample(range(1, count), ways - 1)), count]
        return [cuts[way + 1] - cuts[way] for way in range(ways)]


def _chain(pen: _Pen, count: int) -> None:
    """Draws a serpent, a zigzag, or a hook."""
    dice, turns, side = pen.dice, [0.0], 1
    low, high, flips = dice.choice(((25, 75, 0.35), (50, 105, 0.85), (28, 62, 0.08)))
    for _ in range(count - 2):
        turns.append(side * dice.uniform(low, high))
        side *= -1 if dice.random() < flips else 1
    pen.limb(pen.star(), 0, turns[: count - 1], taper=0.97)


def _fork(pen: _Pen, count: int) -> None:
    """Draws limbs from one star: a Y, or a bird on the wing."""
    ways = 4 if count > 5 and pen.dice.random() < 0.35 else 3
    hub = pen.star()
    for way, share in enumerate(pen.shares(count - 1, ways)):
        pen.limb(hub, tau * way / ways, pen.bends(share))


def _walker(pen: _Pen, count: int) -> None:
    """Draws a spine that forks at both ends."""
    spine = pen.dice.randint(1, 2) if count > 7 else 1
    hips = pen.star()
    neck = pen.limb(hips, 0, pen.bends(spine))
    limbs = ((hips, pi - 0.8), (hips, pi + 0.8), (neck, -0.95), (neck, 0.95))
    for (root, heading), share in zip(limbs, pen.shares(count - spine - 1, 4), strict=True):
        pen.limb(root, heading, pen.bends(share))


def _ladle(pen: _Pen, count: int) -> None:
    """Draws a head or bowl, and one long tail."""
    body = pen.dice.randint(3, min(5, max(3, count - 2)))
    pen.ring(body)
    pen.limb(0, pen.outward(0), pen.bends(count - body))


def _beast(pen: _Pen, count: int) -> None:
    """Draws a body with limbs."""
    body = pen.dice.randint(3 if count < 7 else 4, min(6, count - 2))
    pen.ring(body)
    ways = pen.dice.randint(2, min(4, body, count - body))
    for root, share in zip(pen.dice.sample(range(body), ways), pen.shares(count - body, ways), strict=True):
        pen.limb(root, pen.outward(root), pen.bends(share), taper=0.85)


def _house(pen: _Pen, count: int) -> None:
    """A closed outline, which may be braced across and have a short tail."""
    body = min(count, pen.dice.randint(5, 7))
    pen.ring(body)
    if body > 4 and pen.dice.random() < 0.7:
        pen.lines.append((1, body - pen.dice.randint(1, 2)))
    pen.limb(0, pen.outward(0), pen.bends(count - body))


_KINDS: tuple[tuple[Callable[[_Pen, int], None], int, int], ...] = (  # each with its fewest stars and its weight
    (_chain, 1, 4),
    (_fork, 4, 3),
    (_walker, 7, 2),
    (_ladle, 4, 4),
    (_beast, 5, 6),
    (_house, 3, 2),
)


def _grown(dice: Random, count: int) -> LooseFigure | None:
    if count > _LARGEST_GROWN:
        return None
    kinds, weights = zip(*((kind, weight) for kind, fewest, weight in _KINDS if count >= fewest), strict=True)
    for _ in range(4):
        [kind] = dice.choices(kinds, weights)
        for _ in range(_TRIES):
            kind(pen := _Pen(dice), count)
            shape = LooseFigure(_turned(pen.points, dice, 1.3 if count < 4 else 1.0), tuple(pen.lines))
            if _passes(shape):
                return shape
    return None


def _scattered(dice: Random, count: int) -> LooseFigure:
    """Stars shaken off a honeycomb and joined by the shortest tree, which is clear however many there are."""
    reach = range(-int(sqrt(count)) - 2, int(sqrt(count)) + 3)
    comb = [(LINE_LENGTH * (i + j % 2 / 2), LINE_LENGTH * 0.87 * j) for i in reach for j in reach]
    comb.sort(key=lambda point: hypot(point[0] / 1.3, point[1]) * dice.uniform(0.6, 1.4))
    points = _turned(_shaken(comb[:count], dice, 0.5), dice, 1.0)
    shape = LooseFigure(points, shortest_tree(points))
    spare = [(a, b) for a, b in neighbours(points) if dist(points[a], points[b]) < 1.2 * LINE_LENGTH]
    for line in dice.sample(spare, min(len(spare), count // 4, 12)):
        closed = LooseFigure(points, (*shape.lines, line))
        if line not in shape.lines and _is_clear(closed):
            shape = closed
    return shape


def _shaken(points: Sequence[Point], dice: Random, by: float) -> tuple[Point, ...]:
    return tuple((x + dice.uniform(-by, by), y + dice.uniform(-by, by)) for x, y in points)


def _turned(points: Sequence[Point], dice: Random, scale: float) -> tuple[Point, ...]:
    angle, mirror = dice.uniform(0, tau), dice.choice((-1, 1))
    c, s = scale * cos(angle), scale * sin(angle)
    return tuple((x * c - mirror * y * s, x * s + mirror * y * c) for x, y in points)


def _passes(shape: LooseFigure) -> bool:
    return len(shape.points) < 3 or (_is_spread(shape) and _is_clear(shape))


def _is_plain(shape: LooseFigure) -> bool:
    return bool(shape.strokes.is_simple)


def _is_clear(shape: LooseFigure) -> bool:
    """Whether no line crosses another, and no star is close to another star or line."""
    return _is_plain(shape) and bool(shapely.minimum_clearance(shape.geometry) >= _CLEARANCE)


def _is_spread(shape: LooseFigure) -> bool:
    """Whether a figure is neither a row of dots, nor a knot, nor a straggler."""
    count = len(shape.points)
    span = max(dist(a, b) for a, b in combinations(shape.points, 2))
    girth = shapely.multipoints(shape.points).convex_hull.area / span**2
    return _KNOT * sqrt(count) <= span <= _STRAGGLER * sqrt(count) and girth >= _LEAST_GIRTH
