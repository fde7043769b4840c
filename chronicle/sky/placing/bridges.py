"""Drawing a figure from one constellation to another, by the way that crosses fewest lines.

Stepping stones are strewn over the open sky between the two. The cheapest walk over them shows which side of each
figure to pass, and a few of its stones become the stars.
"""

from collections.abc import Sequence
from itertools import pairwise
from math import dist, sqrt
from random import Random

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from chronicle.sky.base.figures import Bounds, Point
from chronicle.sky.base.trees import neighbours
from chronicle.sky.placing.chart import Chart
from chronicle.sky.placing.joining import nearest, sprouted
from chronicle.sky.placing.obstacles import CROSSING, Obstacles, Points
from chronicle.sky.placing.shapes import LooseFigure

_SEARCHES = (  # how far to each side to look, how many stones to strew, and how many off the walk may be stars
    (12, 600, 0),
    (40, 2200, 50),
)
_MOST_FIGURES_TO_SEARCH_WIDELY = 80
_MOST_WALKED = 40
_EASY_LENGTH = 4.0
_LONG = 40.0
"""A longer line is not tried unless the figures are so far apart that it may be needed."""

_SHORTEST_TO_BEND = 3  # a shorter line, in the chart's units, gets no star in its middle


def bridge(chart: Chart, one: Sequence[Point], other: Sequence[Point], counts: range, dice: Random) -> LooseFigure:
    """A figure with a star of each, and a number of stars that is among `counts`."""
    starts = nearest(one, other, 10)
    ends = [point for point in nearest(other, one, 10) if point not in starts]
    ways: list[tuple[float, list[Point]]] = []
    for width, strewn, strays in _SEARCHES:
        if not ends:
            break
        strip = shapely.MultiPoint([*starts, *ends]).convex_hull.buffer(width, quad_segs=3)
        obstacles = Obstacles(chart, Bounds(*strip.bounds))
        stones = _stones(obstacles, strip, strewn, dice)
        least, walk = _walk(obstacles, starts, stones, ends)
        if ways and least // CROSSING >= ways[0][0]:
            break
        stars = [*walk[:: len(walk) // _MOST_WALKED + 1], *dice.sample(stones, min(strays, len(stones)))]
        cost, way = _cheapest(obstacles, starts, list(dict.fromkeys(stars)), ends, max(1, counts[-1] - 1))
        ways.append((cost // CROSSING, _loosened(obstacles, way, counts[0], dice)))
        if cost < CROSSING or len(chart.figures) > _MOST_FIGURES_TO_SEARCH_WIDELY:
            break
    way = min(ways, key=lambda found: found[0])[1] if ways else starts[:1]
    shape = LooseFigure(tuple(way), tuple(pairwise(range(len(way)))))
    while len(shape.points) < counts[0]:
        shape = sprouted(
            chart, shape, dice, [star for star in range(1, len(shape.points)) if star != len(way) - 1][-8:]
        )
    return shape


def _stones(obstacles: Obstacles, strip: BaseGeometry, count: int, dice: Random) -> list[Point]:
    """Points of a shaken grid that are clear of every line and star."""
    left, top, right, bottom = strip.bounds
    step = max(1.7, sqrt(strip.area / count))
    grid = np.stack(np.meshgrid(np.arange(left, right, step), np.arange(top, bottom, step)), axis=-1).reshape(-1, 2)
    grid = grid[shapely.intersects_xy(strip, grid[:, 0], grid[:, 1])]
    grid = (grid + step * np.array([dice.uniform(-0.3, 0.3) for _ in range(grid.size)]).reshape(-1, 2)).round(3)
    return [(x, y) for x, y in grid[obstacles.star_costs(grid) == 0].tolist()]


def _walk(
    obstacles: Obstacles, starts: list[Point], stones: list[Point], ends: list[Point]
) -> tuple[float, list[Point]]:
    """The cost and the stones of the cheapest walk from any start to any end."""
    import networkx as nx  # slow to import, and seldom needed

    points = [*starts, *ends, *stones]
    pairs = neighbours(points)
    segments = np.array(points)[np.array(pairs)]
    costs = obstacles.line_costs(segments) + _lengths(segments)
    graph: nx.Graph[int] = nx.Graph()
    graph.add_weighted_edges_from((a, b, cost) for (a, b), cost in zip(pairs, costs.tolist(), strict=True))
    graph.add_weighted_edges_from((-1 if star < len(starts) else -2, star, 0) for star in range(len(starts + ends)))
    cost, walk = nx.bidirectional_dijkstra(graph, -1, -2)
    return cost, [points[stone] for stone in walk if stone >= len(starts + ends)]


def _cheapest(
    obstacles: Obstacles, starts: list[Point], stones: list[Point], ends: list[Point], most_lines: int
) -> tuple[float, list[Point]]:
    """The best way with at most so many lines (Bellman-Ford, stopped early). Lines of an easy length cost least."""
    points = [*starts, *stones, *ends]
    a, b = np.triu_indices(len(points), 1)
    wanted = (b >= len(starts)) & (a < len(starts + stones))
    apart = _lengths(np.array(points)[np.stack([a, b], axis=1)])
    wanted &= apart <= max(_LONG, dist(starts[0], ends[0]) * 3.5 / most_lines, apart.max() * 2 / most_lines)
    a, b = a[wanted], b[wanted]
    segments = np.array(points)[np.stack([a, b], axis=1)]
    lengths = _lengths(segments)
    step = np.full((len(points), len(points)), np.inf)
    step[a, b] = step[b, a] = obstacles.line_costs(segments) + 2 + 2 * np.minimum(lengths / _EASY_LENGTH, 20) ** 2
    step[len(starts + stones) :] = np.inf
    np.fill_diagonal(step, 0)
    costs = np.where(np.arange(len(points)) < len(starts), 0, np.inf)
    came_from = []
    for _ in range(min(most_lines, len(points))):
        totals = costs[:, None] + step
        came_from.append(totals.argmin(axis=0))
        costs = totals.min(axis=0)
    if np.isinf(costs[-len(ends) :].min()):
        return np.finfo(float).max, [starts[0], ends[0]]
    way = [len(starts + stones) + int(costs[-len(ends) :].argmin())]
    for before in reversed(came_from):
        way.append(int(before[way[-1]]))
    return float(costs[way[0]]), [points[star] for star in dict.fromkeys(reversed(way))]


def _loosened(obstacles: Obstacles, way: list[Point], fewest: int, dice: Random) -> list[Point]:
    """The way with its stars pushed out of line, and with more of them while it has too few and there is room."""
    way = list(way)
    for star in range(1, len(way) - 1):
        if bend := _bend(obstacles, way, star, star + 1, dice):
            way[star] = bend
    while len(way) < fewest:
        star = max(range(1, len(way)), key=lambda star: dist(way[star - 1], way[star]))
        if dist(way[star - 1], way[star]) < _SHORTEST_TO_BEND or not (bend := _bend(obstacles, way, star, star, dice)):
            break
        way.insert(star, bend)
    return way


def _bend(obstacles: Obstacles, way: list[Point], start: int, stop: int, dice: Random) -> Point | None:
    """A star to put in place of `way[start:stop]` that makes a real corner, and is as clear as what it replaces."""
    before, after = complex(*way[start - 1]), complex(*way[stop])
    offsets = (complex(dice.uniform(0.3, 0.7), dice.choice((-1, 1)) * dice.uniform(0.13, 0.4)) for _ in range(16))
    bends = [(round(z.real, 3), round(z.imag, 3)) for z in (before + (after - before) * offset for offset in offsets)]
    segments = np.array([[(way[start - 1], bend), (bend, way[stop])] for bend in bends]).reshape(-1, 2, 2)
    costs = obstacles.line_costs(segments).reshape(-1, 2).sum(axis=1) + obstacles.star_costs(np.array(bends))
    allowed = obstacles.line_costs(np.array(list(pairwise(way[start - 1 : stop + 1])))).sum()
    for bend, cost in zip(bends, costs.tolist(), strict=True):
        line = shapely.LineString([*way[:start], bend, *way[stop:]])
        if cost <= allowed and line.is_simple and line.minimum_clearance > max(1.2, line.length / 150):
            return bend
    return None


def _lengths(segments: Points) -> Points:
    lengths: Points = np.sqrt(((segments[:, 0] - segments[:, 1]) ** 2).sum(axis=1))
    return lengths
