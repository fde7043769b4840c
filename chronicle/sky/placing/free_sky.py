"""Finding free sky for a figure, as near the middle of the plate as it will fit."""

from math import ceil, dist, sqrt

import numpy as np
from numpy.typing import NDArray

from chronicle.sky.base.figures import Bounds, Figure, Point
from chronicle.sky.placing.chart import Chart, Room

_FIRST_MIDDLE = (13, 10)
_PLATE = 4 / 3
_WIDEST_SEARCH = 280
_FAR = 0.8
"""Far is this share of the way to the furthest star, and never less than `_LEAST_FAR` cells."""
_LEAST_FAR = 22.0

_Shift = tuple[int, int]


class FreeSky:
    """The plate fills outward from its middle. Once it is very large, another is begun to its right."""

    def __init__(self, chart: Chart) -> None:
        self.chart = chart
        self._middle: _Shift | None = None
        self._reach = 24

    @property
    def middle(self) -> _Shift:
        """The middle of the chart. It is settled by whatever the table has drawn when it is first needed."""
        if self._middle is None:
            x, y = bounds.centre if (bounds := self.chart.bounds) else _FIRST_MIDDLE
            self._middle = round(x), round(y)
        return self._middle

    def find(self, room: Room) -> _Shift:
        """How far to move this room to bring it into free sky."""
        if found := self._search(room, self.middle, self._reach):
            shift, self._reach = found
            return shift
        sky = self.chart.bounds or room.bounds
        self._middle, self._reach = (ceil(sky.right + room.bounds.width / 2) + 8, self.middle[1]), 24
        return _shift(room, self._middle)

    def find_near(self, room: Room, point: Point) -> _Shift:
        found = self._search(room, (round(point[0]), round(point[1])), 32)
        return found[0] if found else self.find(room)

    def find_far(self, room: Room, figure: Figure) -> _Shift:
        furthest = max(self.chart.points(), key=lambda point: dist(point, figure.centre))
        distance = max(
            _LEAST_FAR, _FAR * dist(furthest, figure.centre) + max(room.bounds.width, room.bounds.height) / 4
        )
        if found := self._search(room, self.middle, self._reach * 3 // 2, (figure.centre, distance)):
            return found[0]
        sky, (x, y) = self.chart.bounds or room.bounds, figure.centre
        sky = sky.padded(max(room.bounds.width, room.bounds.height))
        return _shift(room, max(sky.corners, key=lambda corner: dist(corner, (x, y))))

    def _search(
        self, room: Room, middle: _Shift, reach: int, keep_from: tuple[Point, float] | None = None
    ) -> tuple[_Shift, int] | None:
        """The best shift, and how far out it was necessary to look."""
        left, top, mask = room.cells
        if max(mask.shape) > _WIDEST_SEARCH:
            return None
        while reach <= _WIDEST_SEARCH:
            across, down = reach + mask.shape[1] // 2 + 1, ceil(reach / _PLATE) + mask.shape[0] // 2 + 1
            window = Bounds(middle[0] - across, middle[1] - down, middle[0] + across, middle[1] + down)
            rows, columns = np.nonzero(_fits(self.chart.taken.within(window), mask))
            dx, dy = columns + int(window.left) - left, rows + int(window.top) - top
            x, y = dx + room.bounds.centre[0], dy + room.bounds.centre[1]
            out = (x - middle[0]) ** 2 + ((y - middle[1]) * _PLATE) ** 2
            if keep_from:
                (far_x, far_y), distance = keep_from
                out[(x - far_x) ** 2 + (y - far_y) ** 2 < distance**2] = np.inf
            if len(out) and sqrt(out[best := int(out.argmin())]) <= reach:
                return (int(dx[best]), int(dy[best])), reach
            reach += max(12, reach // 5)
        return None


def _fits(taken: NDArray[np.bool_], mask: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """For each place of its top left corner, whether a convex mask covers nothing that is taken."""
    height, width = taken.shape[0] - mask.shape[0] + 1, taken.shape[1] - mask.shape[1] + 1
    before = np.zeros((taken.shape[0], taken.shape[1] + 1), dtype=np.int16)
    np.cumsum(taken, axis=1, out=before[:, 1:])
    fits = np.ones((height, width), dtype=np.bool_)
    for row, cells in enumerate(mask):
        if len(run := np.flatnonzero(cells)):
            rows, start, end = before[row : row + height], run[0], run[-1] + 1
            fits &= rows[:, start : start + width] == rows[:, end : end + width]
    return fits


def _shift(room: Room, to: Point) -> _Shift:
    return round(to[0] - room.bounds.centre[0]), round(to[1] - room.bounds.centre[1])
