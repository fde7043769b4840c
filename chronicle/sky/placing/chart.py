"""The chart while it is being filled: the figures so far, and the room that each takes."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from math import ceil, floor

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from chronicle.sky.base.figures import Bounds, Figure, Point
from chronicle.sky.placing.shapes import LooseFigure

MARGIN = 2.0  # cells that a figure keeps clear all round it
_TILE_MARGIN = 1.25
_LETTER = 0.5
_LARGEST_MASK = 600
_BLOCK = 128

_Part = tuple[slice, slice]
_MOST_WINDING_LINES = 30  # a figure with more takes its whole hull
_SMALLEST_WINDING = 12  # and so does one that spans less, in the chart's units


@dataclass(frozen=True)
class Room:
    """The part of the sky that a figure keeps for itself and its name."""

    area: BaseGeometry
    caption: BaseGeometry | None = None

    @classmethod
    def around(cls, name: str, shape: LooseFigure) -> "Room":
        caption = _caption(name, Bounds.around(shape.points))
        margin = MARGIN + (0.8 if len(shape.points) < 3 else 0)  # two stars may yet grow
        hull = shapely.MultiPoint(shape.points).convex_hull.buffer(margin, quad_segs=3)
        return cls(shapely.GeometryCollection([hull, caption.buffer(0.8, quad_segs=1)]).convex_hull, caption)

    @classmethod
    def along(cls, name: str, shape: LooseFigure) -> "Room":
        """Makes the room for a figure that winds between others, and leaves its hollows free."""
        bounds = Bounds.around(shape.points)
        if len(shape.lines) > _MOST_WINDING_LINES or max(bounds.width, bounds.height) < _SMALLEST_WINDING:
            return cls.around(name, shape)
        return cls(shape.geometry.buffer(MARGIN, quad_segs=3))

    @classmethod
    def of_tile(cls, name: str, bounds: Bounds) -> "Room":
        caption = _caption(name, bounds)
        tile = shapely.box(*bounds.padded(_TILE_MARGIN))
        return cls(shapely.GeometryCollection([tile, caption.buffer(0.3, quad_segs=1)]).envelope, caption)

    @cached_property
    def bounds(self) -> Bounds:
        return Bounds(*self.area.bounds)

    @cached_property
    def cells(self) -> tuple[int, int, NDArray[np.bool_]]:
        """The whole-numbered points that it covers: the x and y of the top left one, and a mask by row and column."""
        left, top, right, bottom = self.bounds
        xs, ys = np.arange(floor(left), ceil(right) + 1), np.arange(floor(top), ceil(bottom) + 1)
        if max(len(xs), len(ys)) > _LARGEST_MASK:
            return floor(left), floor(top), np.broadcast_to(True, (len(ys), len(xs)))
        shapely.prepare(self.area)
        return floor(left), floor(top), np.asarray(shapely.intersects_xy(self.area, xs[None, :], ys[:, None]))


class Taken:
    """How many rooms cover each whole-numbered point. It is kept in square blocks, since the chart may be vast."""

    def __init__(self) -> None:
        self._blocks: dict[tuple[int, int], NDArray[np.int16]] = defaultdict(lambda: np.zeros((_BLOCK, _BLOCK), "i2"))
        self._vast: list[Room] = []

    def add(self, room: Room) -> None:
        self._count(room, 1)

    def remove(self, room: Room) -> None:
        self._count(room, -1)

    def within(self, window: Bounds) -> NDArray[np.bool_]:
        """Whether each point of a window with whole-numbered edges is covered, by row and column."""
        left, top = int(window.left), int(window.top)
        taken = np.zeros((int(window.height) + 1, int(window.width) + 1), dtype=np.bool_)
        for block, in_block, in_window in _blocks_under(left, top, taken.shape):
            if block in self._blocks:
                taken[in_window] = self._blocks[block][in_block] > 0
        for room in self._vast:
            x, y, mask = room.cells
            rows = slice(max(y - top, 0), max(y - top + mask.shape[0], 0))
            columns = slice(max(x - left, 0), max(x - left + mask.shape[1], 0))
            taken[rows, columns] = True
        return taken

    def _count(self, room: Room, step: int) -> None:
        left, top, mask = room.cells
        if max(mask.shape) <= _LARGEST_MASK:
            for block, in_block, in_mask in _blocks_under(left, top, mask.shape):
                self._blocks[block][in_block] += mask[in_mask] * np.int16(step)
        elif step > 0:
            self._vast.append(room)
        else:
            self._vast.remove(room)


def _blocks_under(left: int, top: int, shape: tuple[int, ...]) -> Iterator[tuple[tuple[int, int], _Part, _Part]]:
    """Each block that an array at this place overlaps, with the overlap as a part of the block and of the array."""
    for row, rows_in_block, rows in _overlaps(top, shape[0]):
        for column, columns_in_block, columns in _overlaps(left, shape[1]):
            yield (row, column), (rows_in_block, columns_in_block), (rows, columns)


def _overlaps(start: int, length: int) -> Iterator[tuple[int, slice, slice]]:
    for block in range(start // _BLOCK, (start + length - 1) // _BLOCK + 1):
        edge = block * _BLOCK
        first, last = max(start, edge), min(start + length, edge + _BLOCK)
        yield block, slice(first - edge, last - edge), slice(first - start, last - start)


class Chart:
    def __init__(self) -> None:
        self.taken = Taken()
        self.figures: dict[str, Figure] = {}
        self.rooms: dict[str, Room] = {}
        self._rows: dict[str, int] = {}
        self._names: list[str] = []
        self._bounds = np.full((64, 4), np.nan)

    @property
    def bounds(self) -> Bounds | None:
        """The box round all rooms."""
        if not self.figures:
            return None
        return Bounds(
            *np.nanmin(self._bounds[:, :2], axis=0).tolist(), *np.nanmax(self._bounds[:, 2:], axis=0).tolist()
        )

    def put(self, figure: Figure, room: Room) -> None:
        if self._rows.setdefault(figure.name, len(self._names)) == len(self._names):
            self._names.append(figure.name)
        if len(self._names) > len(self._bounds):
            self._bounds = np.vstack([self._bounds, np.full_like(self._bounds, np.nan)])
        if figure.name in self.rooms:
            self.taken.remove(self.rooms[figure.name])
        self.taken.add(room)
        self.figures[figure.name], self.rooms[figure.name] = figure, room
        self._bounds[self._rows[figure.name]] = room.bounds

    def remove(self, name: str) -> None:
        if self.figures.pop(name, None):
            self.taken.remove(self.rooms.pop(name))
            self._bounds[self._rows[name]] = np.nan

    def within(self, bounds: Bounds) -> list[str]:
        """The figures whose rooms may reach into these bounds."""
        left, top, right, bottom = self._bounds.T
        hits = (left <= bounds.right) & (right >= bounds.left) & (top <= bounds.bottom) & (bottom >= bounds.top)
        return [self._names[row] for row in np.flatnonzero(hits).tolist()]

    def is_free(self, bounds: Bounds) -> bool:
        box = shapely.box(*bounds)
        return not any(self.rooms[name].area.intersects(box) for name in self.within(bounds))

    def points(self) -> list[Point]:
        return [star.point for figure in self.figures.values() for star in figure.stars]


def _caption(name: str, figure: Bounds) -> shapely.Polygon:
    half, middle = min(len(name), 28) * _LETTER / 2 + 0.3, figure.centre[0]
    return shapely.box(middle - half, figure.bottom + 0.8, middle + half, figure.bottom + 2.2)
