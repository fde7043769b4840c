"""What a new line or star has to keep clear of, in one part of the chart."""

from collections.abc import Sequence

import numpy as np
import shapely
from numpy.typing import NDArray

from chronicle.sky.base.figures import Bounds
from chronicle.sky.placing.chart import Chart
from chronicle.sky.placing.shapes import LooseFigure

Points = NDArray[np.float64]
"""Any array whose last axis is x and y."""

CROSSING = 10_000.0
"""What it costs to cross a line. To pass over a star is worse, and to come close to one or cross a name is far less."""
_OVER_A_STAR = 10 * CROSSING
_CLOSE_TO_A_STAR = 6.0
_ACROSS_A_NAME = 6.0
_SLANT = 1 / 120
"""A long line looks as if it passes over a star that is within this share of its length."""


class Obstacles:
    def __init__(self, chart: Chart, bounds: Bounds, also: Sequence[LooseFigure] = ()) -> None:
        names = chart.within(bounds)
        shapes = [*(LooseFigure.of(chart.figures[name]) for name in names), *also]
        self._points = np.array([*dict.fromkeys(point for shape in shapes for point in shape.points)]).reshape(-1, 2)
        self._segments = np.array([segment for shape in shapes for segment in shape.segments]).reshape(-1, 2, 2)
        self._lines = _strokes(self._segments)
        self._line_tree = shapely.STRtree(self._lines)
        self._star_tree = shapely.STRtree(np.asarray(shapely.points(self._points)))
        self._name_tree = shapely.STRtree([caption for name in names if (caption := chart.rooms[name].caption)])

    def line_costs(self, segments: Points, room: float = 0.55) -> Points:
        """Scores how badly each segment lies. It passes over any star within `room` that it does not end at."""
        lines, costs = _strokes(segments), np.zeros(len(segments))
        line, other = self._line_tree.query(lines, "intersects")  # many times quicker than "crosses"
        shared_ends = (segments[line, :, None] == self._segments[other, None]).all(axis=3).sum(axis=(1, 2))
        np.add.at(costs, line[shared_ends != 1], CROSSING)
        np.add.at(costs, self._name_tree.query(lines, "intersects")[0], _ACROSS_A_NAME)
        reach = np.maximum(room, shapely.length(lines) * _SLANT)
        line, star = self._star_tree.query(_bands(segments, reach + room), "intersects")
        passed = ~(segments[line] == self._points[star, None]).all(axis=2).any(axis=1)
        line, star = line[passed], star[passed]
        over = shapely.distance(lines[line], self._star_tree.geometries[star]) < reach[line]
        np.add.at(costs, line, np.where(over, _OVER_A_STAR, _CLOSE_TO_A_STAR))
        return costs

    def star_costs(self, points: Points, room: float = 1.2) -> Points:
        """Scores how badly each new star lies. It lies on any line or star within `room`."""
        stars, costs = np.asarray(shapely.points(points)), np.zeros(len(points))
        reach = np.maximum(room, shapely.length(self._lines) * _SLANT)
        np.add.at(costs, shapely.STRtree(stars).query(self._lines, "dwithin", distance=reach)[1], _OVER_A_STAR)
        np.add.at(costs, self._star_tree.query(stars, "dwithin", distance=room)[0], _OVER_A_STAR)
        return costs

    def shape_costs(self, poses: Points, shape: LooseFigure, shared: NDArray[np.bool_], room: float) -> Points:
        """The cost of each pose of a shape's stars. `shared` marks, for each pose, those that are not new."""
        stars = self.star_costs(poses.reshape(-1, 2), room).reshape(shared.shape)
        costs: Points = np.where(shared, 0, stars).sum(axis=1)
        hopeful = costs == costs.min()
        segments = poses[hopeful][:, np.array(shape.lines, dtype=np.intp).reshape(-1, 2)].reshape(-1, 2, 2)
        costs[hopeful] += self.line_costs(segments, 0.7 * room).reshape(hopeful.sum(), -1).sum(axis=1)
        return np.where(hopeful, costs, np.inf)


def _strokes(segments: Points) -> NDArray[np.object_]:
    return np.asarray(shapely.linestrings(segments))


def _bands(segments: Points, reach: Points) -> NDArray[np.object_]:
    """A rectangle along each segment. To ask what lies in it is far quicker than to ask what is near the segment."""
    start, end = segments[:, 0], segments[:, 1]
    along = end - start
    aside = along[:, ::-1] * (1, -1) * (reach / np.maximum(np.hypot(*along.T), 1e-9))[:, None]
    return np.asarray(shapely.polygons(np.stack([start + aside, end + aside, end - aside, start - aside], axis=1)))
