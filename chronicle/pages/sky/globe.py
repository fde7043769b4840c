"""The sphere behind a plate, which gives it its graticule and its Milky Way. The chart has a made-up one."""

from collections.abc import Sequence
from math import cos, radians, sin
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from chronicle.sky.base.figures import Bounds, Point
from chronicle.sky.base.projection import Projection, radius
from chronicle.sky.base.seeds import seeded

Array = NDArray[np.float64]

_GALACTIC_CENTRE, _GALACTIC_POLE = (266.405, -28.936), (192.859, 27.128)  # J2000, in degrees
_CHART_REACH = 54  # degrees from the middle of the chart to its side


class Globe(NamedTuple):
    projection: Projection
    middle: Point  # where on the plate the projection's centre lies
    units: float  # of the plate, for one of the projection
    galaxy: list[list[float]]  # three rows: towards the Milky Way's heart, along it, and to its pole
    seed: int = 0

    @classmethod
    def real(cls, projection: Projection, units: float) -> "Globe":
        heart, pole = directions([_GALACTIC_CENTRE, _GALACTIC_POLE])
        return cls(projection, (0, 0), units, np.array([heart, np.cross(pole, heart), pole]).tolist())

    @classmethod
    def made_up(cls, bounds: Bounds, word: str) -> "Globe":
        """Makes up a globe for the chart, with the Milky Way slanting across it. One word always gives the same."""
        dice = seeded(word, "globe")
        projection = Projection(dice.uniform(0, 360), dice.uniform(22, 30))
        reach = radius(_CHART_REACH)
        flat = cls(projection, bounds.centre, bounds.width / 2 / reach, np.eye(3).tolist(), dice.getrandbits(30))
        slant, side = radians(dice.uniform(24, 36)), dice.choice((-1, 1))
        (x, y), half = bounds.centre, bounds.width / 2
        along = np.array([-0.45, 0.5]) * half
        heart, other = flat.directions(x + side * along * cos(slant), y - along * sin(slant) - 0.04 * half)
        pole = np.cross(heart, other)
        pole /= np.linalg.norm(pole)
        return flat._replace(galaxy=np.array([heart, np.cross(pole, heart), pole]).tolist())

    def directions(self, xs: Array, ys: Array) -> Array:
        """The unit vector of each point of the plate, along a new last axis."""
        x, y = (xs - self.middle[0]) / self.units, (ys - self.middle[1]) / self.units
        square = x * x + y * y
        local = np.stack([-2 * x, -2 * y, 1 - square], axis=-1) / (1 + square)[..., None]
        return np.asarray(local @ np.array(self.projection.axes))

    def points(self, vectors: Array) -> Array:
        """The reverse of `directions`. What is opposite the middle is put very far out."""
        local = vectors @ np.array(self.projection.axes).T
        return np.asarray(self.middle - self.units * local[..., :2] / np.maximum(1 + local[..., 2:], 1e-6))


def directions(places: Sequence[tuple[float, float]] | Array) -> Array:
    """The unit vectors of right ascensions and declinations, which lie along the last axis."""
    ra, dec = np.moveaxis(np.radians(places), -1, 0)
    return np.stack([np.cos(dec) * np.cos(ra), np.cos(dec) * np.sin(ra), np.sin(dec)], axis=-1)
