"""Where a picture lies in the sky: by its anchors, or else over the middle of its figure."""

from collections.abc import Sequence
from itertools import combinations
from math import dist, sqrt
from typing import NamedTuple

import numpy as np
import shapely

from chronicle.sky.base.figures import Bounds, Figure, Point, RealFigure, RealStar
from chronicle.sky.base.projection import Projection, radius
from chronicle.sky.notation.anchors import Anchor, flat_points, is_triangle
from chronicle.sky.placing.chart import MARGIN

_OVERHANG = 1.35  # how much larger than its figure a picture is drawn
_LEAST_CELLS, _LEAST_DEGREES = 4.0, 5.0  # across a lone star's picture


class PicturePin(NamedTuple):
    """A pixel of a picture, and the place in the sky at which it lies. Three of them hold a picture."""

    pixel: Point
    star: Point | RealStar


class Matrix(NamedTuple):
    """A stretch, turn and shift of the plane, in the order of SVG's `matrix()`."""

    a: float
    b: float
    c: float
    d: float
    e: float
    f: float

    @classmethod
    def carrying(cls, sources: Sequence[Point], targets: Sequence[Point]) -> "Matrix":
        """Finds the matrix that takes three points to three others."""
        solved = np.linalg.lstsq(np.array([(x, y, 1) for x, y in sources]), np.array(targets), rcond=None)[0]
        return cls(*solved.flatten().tolist())

    def apply(self, point: Point) -> Point:
        x, y = point
        return self.a * x + self.c * y + self.e, self.b * x + self.d * y + self.f


def pins(figure: Figure | RealFigure, anchors: Sequence[Anchor], size: Point, inked: Bounds) -> tuple[PicturePin, ...]:
    """Returns the three pins of a picture of this size, whose ink lies within these bounds."""
    if not anchors:
        return _fitted(figure, inked)
    across, down = (size[0] / 100, size[1] / 100) if anchors[0].in_percent else (1, 1)
    pixels = [(anchor.x * across, anchor.y * down) for anchor in anchors]
    points = flat_points([anchor.star for anchor in anchors], figure)
    if len(anchors) == 3 and is_triangle(pixels) and is_triangle(points):
        return tuple(PicturePin(pixel, anchor.star) for pixel, anchor in zip(pixels, anchors, strict=True))
    one, other = max(combinations(range(len(anchors)), 2), key=lambda pair: dist(pixels[pair[0]], pixels[pair[1]]))
    corner = PicturePin(
        _square_corner(pixels[one], pixels[other]), _place(_square_corner(points[one], points[other]), figure)
    )
    return PicturePin(pixels[one], anchors[one].star), PicturePin(pixels[other], anchors[other].star), corner


def _fitted(figure: Figure | RealFigure, inked: Bounds) -> tuple[PicturePin, ...]:
    """Lays a picture upright and unstretched, with about the figure's area, and on a chart within the figure's room."""
    if isinstance(figure, RealFigure):
        stars, least = Bounds.around(flat_points(figure.stars, figure)), radius(_LEAST_DEGREES)
    else:
        stars, least = Bounds.around(figure.points), _LEAST_CELLS
    longer = max(stars.width, stars.height, least)
    width, height = (max(side, 0.6 * longer) for side in (stars.width, stars.height))
    scale = _OVERHANG * min(
        sqrt(width * height / (inked.width * inked.height)), 1.1 * longer / max(inked.width, inked.height)
    )
    (x, y), (sky_x, sky_y) = inked.centre, stars.centre
    if isinstance(figure, Figure) and figure.drawn == "table":  # the table has left it what room it likes
        scale = min(scale, (width + 2 * MARGIN) / inked.width, (height + 2 * MARGIN) / inked.height)
    elif isinstance(figure, Figure):
        (sky_x, sky_y), most = _room_for(figure, inked)
        scale = min(scale, most)
    reach = max(inked.width, inked.height) / 4
    shifts = ((-reach, -reach), (reach, -reach), (0, reach))
    return tuple(
        PicturePin((x + dx, y + dy), _place((sky_x + dx * scale, sky_y + dy * scale), figure)) for dx, dy in shifts
    )


def _room_for(figure: Figure, inked: Bounds) -> tuple[Point, float]:
    """Finds the middle of the sky that a figure keeps clear, and the scale at which an oval of ink just fills it."""
    room = shapely.MultiPoint(figure.points).convex_hull.buffer(MARGIN)
    squeezed = shapely.transform(room, lambda points: points / (inked.width / 2, inked.height / 2))
    return (room.centroid.x, room.centroid.y), squeezed.exterior.distance(squeezed.centroid)


def _square_corner(one: Point, other: Point) -> Point:
    """A third corner of the square of which these two are opposite corners."""
    (ax, ay), (bx, by) = one, other
    return (ax + bx + by - ay) / 2, (ay + by + ax - bx) / 2


def _place(point: Point, figure: Figure | RealFigure) -> Point | RealStar:
    """Gives the place in a figure's sky of a flat point: the reverse of `flat_points`."""
    if isinstance(figure, Figure):
        return point
    ra, dec = Projection.centred_on(figure.stars).unproject(*point)
    return RealStar(None, ra, dec, magnitude=0)
