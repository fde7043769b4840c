"""Turning and scaling a figure so that it shares stars with others."""

from collections.abc import Iterator, Sequence
from itertools import permutations, product
from math import dist, tau
from random import Random

import numpy as np
import shapely
from numpy.typing import NDArray

from chronicle.sky.base.figures import Bounds, Point
from chronicle.sky.placing.chart import Chart
from chronicle.sky.placing.obstacles import CROSSING, Obstacles, Points
from chronicle.sky.placing.shapes import LINE_LENGTH, LooseFigure

_SCALES = (0.95, 0.75, 0.58, 0.42, 0.28, 0.16, 0.08)
_TURNS = 12
_MOST_POSED_STARS = 4000
_STRAIGHT = 0.97  # the distance between the ends of two lines over their length, above which they look like one


def touching(chart: Chart, shapes: Sequence[LooseFigure], host: Sequence[Point], dice: Random) -> LooseFigure:
    """One of these shapes, as large as will fit, with a star on one of the host's and clear of everything else."""
    span = max(max(bounds.width, bounds.height) for bounds in map(Bounds.around, (s.points for s in shapes)))
    anchors = _outermost(host, 10)
    obstacles = Obstacles(chart, Bounds.around(anchors).padded(1.5 * span + 2))
    tried = []
    for scale, shape in product(_SCALES, shapes):
        poses, shared = _poses_about(shape, anchors, scale, dice)
        costs = obstacles.shape_costs(poses, shape, shared, room=1.6 * scale)
        away = np.hypot(*(poses.mean(axis=1) - np.mean(host, axis=0)).T)
        hemmed_in = (obstacles.star_costs(poses.reshape(-1, 2), room=2.8) > 0).reshape(shared.shape).sum(axis=1)
        best = int((costs + 4 * hemmed_in - np.minimum(away, span)).argmin())
        tried.append((costs[best] // CROSSING, _posed(shape, poses[best])))
        if costs[best] < CROSSING:
            break
    return min(tried, key=lambda attempt: attempt[0])[1]


def spanning(chart: Chart, shape: LooseFigure, one: Sequence[Point], other: Sequence[Point]) -> LooseFigure:
    """The shape with a star on each of two figures, crossing as few lines as it can, and near its own size."""
    own = _complex(shape.points)
    ends = [shape.points.index(point) for point in _outermost(shape.points, 4)]
    landings = [(a, b) for a in nearest(one, other, 6) for b in nearest(other, one, 6) if a != b]
    ways = list(product(landings, permutations(ends, 2)))[: _MOST_POSED_STARS // len(own)]
    if not ways:
        return shape.moved(one[0][0] - shape.points[0][0], one[0][1] - shape.points[0][1])
    turns = np.array([(complex(*b) - complex(*a)) / (own[j] - own[i]) for (a, b), (i, j) in ways])
    poses = _real(
        np.array([complex(*a) + (own - own[i]) * turn for ((a, _), (i, _)), turn in zip(ways, turns, strict=True)])
    )
    shared = np.array([[star in pair for star in range(len(own))] for _, pair in ways])
    obstacles = Obstacles(chart, Bounds(*poses.min(axis=(0, 1)), *poses.max(axis=(0, 1))).padded(2))
    tried = []
    for room in (1.0, 0.5, 0.2):
        costs = obstacles.shape_costs(poses, shape, shared, room) + 20 * np.abs(np.log(np.abs(turns)))
        tried.append((costs.min() // CROSSING, _posed(shape, poses[costs.argmin()])))
    return min(tried, key=lambda attempt: attempt[0])[1]


def sprouted(chart: Chart, shape: LooseFigure, dice: Random, roots: Sequence[int] = ()) -> LooseFigure:
    """The shape with one more line, from any of its stars or one of these, to a new star."""
    roots = roots or range(len(shape.points))[-12:]
    obstacles = Obstacles(chart, Bounds.around(shape.points[root] for root in roots).padded(8), also=[shape])
    tried = []
    for scale in _SCALES:
        twigs = [(root, tip) for root in roots for tip in _around(shape.points[root], scale * LINE_LENGTH, dice)]
        segments = np.array([(shape.points[root], tip) for root, tip in twigs])
        costs = obstacles.star_costs(segments[:, 1], 2 * scale) + obstacles.line_costs(segments, scale)
        costs += [dice.random() + 8 * _in_line(shape, root, tip) for root, tip in twigs]
        root, tip = twigs[int(costs.argmin())]
        tried.append(
            (costs.min() // CROSSING, LooseFigure((*shape.points, tip), (*shape.lines, (root, len(shape.points)))))
        )
        if costs.min() < CROSSING:
            break
    return min(tried, key=lambda attempt: attempt[0])[1]


def nearest(points: Sequence[Point], to: Sequence[Point], count: int) -> list[Point]:
    """The stars of one figure that are nearest another, leaving out any that the two share if there are others."""
    centre = Bounds.around(to).centre
    return sorted(sorted(set(points) - set(to)) or points, key=lambda point: dist(point, centre))[:count]


def _in_line(shape: LooseFigure, root: int, tip: Point) -> bool:
    """Whether a line from this star to the tip would only carry on one that is there."""
    here = shape.points[root]
    others = [shape.points[a + b - root] for a, b in shape.lines if root in (a, b)]
    return any(dist(other, tip) > _STRAIGHT * (dist(other, here) + dist(here, tip)) for other in others)


def _poses_about(
    shape: LooseFigure, anchors: list[Point], scale: float, dice: Random
) -> tuple[Points, NDArray[np.bool_]]:
    own = _complex(shape.points)
    ends = [star for star in range(len(own)) if sum(star in line for line in shape.lines) == 1][:2]
    ends = ends or [shape.points.index(point) for point in _outermost(shape.points, 2)]
    first = dice.random()
    ways = list(product(anchors, ends, range(_TURNS)))
    ways = dice.sample(ways, min(len(ways), _MOST_POSED_STARS // len(own)))
    poses = [
        complex(*at) + (own - own[end]) * scale * np.exp(1j * tau * (first + turn) / _TURNS) for at, end, turn in ways
    ]
    return _real(np.array(poses)), np.array([end for _, end, _ in ways])[:, None] == np.arange(len(own))


def _around(centre: Point, length: float, dice: Random) -> Iterator[Point]:
    first = dice.random()
    for turn in range(2 * _TURNS):
        x, y = _real(np.array(complex(*centre) + length * np.exp(0.5j * tau * (first + turn) / _TURNS))).tolist()
        yield x, y


def _outermost(points: Sequence[Point], count: int) -> list[Point]:
    centre = shapely.MultiPoint(points).centroid
    return sorted(points, key=lambda point: -dist(point, (centre.x, centre.y)))[:count]


def _posed(shape: LooseFigure, pose: Points) -> LooseFigure:
    return LooseFigure(tuple((x, y) for x, y in pose.tolist()), shape.lines).moved(0, 0)


def _complex(points: Sequence[Point]) -> NDArray[np.complex128]:
    """Gives points as complex numbers, which one multiplication both turns and scales."""
    return np.array([complex(x, y) for x, y in points])


def _real(numbers: NDArray[np.complex128]) -> Points:
    return np.stack([numbers.real, numbers.imag], axis=-1).round(3)
