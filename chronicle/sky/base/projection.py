"""The real sky on a flat chart, as it is seen from the ground."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from math import atan2, cos, degrees, hypot, radians, sin, tan

from chronicle.sky.base.figures import Point, RealStar

_Vector = tuple[float, float, float]
_ALL_ROUND = 0.4  # stars whose mean direction is shorter than this have no middle
_SOUTHERLY = -0.1  # the height of that mean, up to which they get the south pole


@dataclass(frozen=True)
class Projection:
    """A stereographic projection about a centre, which is the north pole unless another is given. Angles are degrees.

    x runs right and y down, as on the chart. North is up and east is to the left. The centre is (0, 0), and what lies
    90 degrees from it is on the circle of radius 1. About the north pole, the centre's right ascension points down.
    """

    ra: float = 0.0
    dec: float = 90.0

    @classmethod
    def centred_on(cls, stars: Iterable[RealStar]) -> "Projection":
        """Centres a projection on these stars or, if they lie all round the sky, on the nearer pole."""
        vectors = [_vector(star.ra, star.dec) for star in stars]
        if not vectors:
            return cls()
        x, y, z = (sum(axis) / len(vectors) for axis in zip(*vectors, strict=True))
        if hypot(x, y, z) < _ALL_ROUND:
            return cls(dec=90.0 if z > _SOUTHERLY else -90.0)
        return cls(*_angles((x, y, z)))

    def project(self, ra: float, dec: float) -> Point:
        """Gives a place's point on the chart.

        The point opposite the centre has no place on the chart; it is given one very far out.
        """
        x, y, z = _vector(ra, dec)
        east, north, ahead = [a * x + b * y + c * z for a, b, c in self.axes]
        reach, bearing = radius(degrees(atan2(hypot(east, north), ahead))), atan2(north, east)
        return -reach * cos(bearing), -reach * sin(bearing)

    def unproject(self, x: float, y: float) -> tuple[float, float]:
        """The right ascension (0 to 360) and declination of a point of the chart."""
        weights = (-2 * x, -2 * y, 1 - x * x - y * y)
        a, b, c = (_dot(weights, column) for column in zip(*self.axes, strict=True))
        return _angles((a, b, c))

    def angle_to(self, ra: float, dec: float) -> float:
        """Measures how far from the centre a place is."""
        return separation(self.ra, self.dec, ra, dec)

    @cached_property
    def axes(self) -> tuple[_Vector, _Vector, _Vector]:
        """East, north and straight ahead, at the centre."""
        return _vector(self.ra + 90, 0), _vector(self.ra, self.dec + 90), _vector(self.ra, self.dec)


def radius(angle: float) -> float:
    """The radius, on any such chart, of the circle that lies this far from its centre."""
    return tan(radians(min(angle, 179.9)) / 2)


def separation(ra: float, dec: float, other_ra: float, other_dec: float) -> float:
    """Measures the angle between two places."""
    pairs = list(zip(_vector(ra, dec), _vector(other_ra, other_dec), strict=True))
    return degrees(2 * atan2(hypot(*(a - b for a, b in pairs)), hypot(*(a + b for a, b in pairs))))


def _vector(ra: float, dec: float) -> _Vector:
    across = cos(radians(dec))
    return across * cos(radians(ra)), across * sin(radians(ra)), sin(radians(dec))


def _angles(vector: _Vector) -> tuple[float, float]:
    x, y, z = vector
    return round(degrees(atan2(y, x)), 9) % 360, degrees(atan2(z, hypot(x, y)))


def _dot(one: Iterable[float], other: Iterable[float]) -> float:
    return sum(a * b for a, b in zip(one, other, strict=True))
