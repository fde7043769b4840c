"""The chart and its drawings on Stellarium's sky, where a picture hangs on three Hipparcos stars."""

import io
from math import dist, hypot
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from chronicle.log.ink import ink_of
from chronicle.myth.constellations.illustrations import Illustration
from chronicle.myth.rules.effects import Json
from chronicle.sky.base import catalogue
from chronicle.sky.base.figures import Bounds, Figure, Point, RealFigure, RealStar, Sky
from chronicle.sky.base.projection import Projection, radius
from chronicle.sky.placing.fitting import Matrix, pins

_CELL = radius(2)  # on the projection, so that a usual line spans six degrees
_FURTHEST = radius(80)
_INK = "#c9d6f2"
_SPREAD = ((0.2, 0.2), (0.8, 0.2), (0.5, 0.8))  # where in a picture stars are looked for, as shares of its sides
_ANCHORS = 3  # stars on which Stellarium hangs a picture


class Dome:
    """The chart, laid on the sky round the north pole as it is seen from the ground."""

    def __init__(self, sky: Sky) -> None:
        self._middle = sky.bounds.centre
        self._scale = min(_CELL, _FURTHEST / (hypot(sky.bounds.width, sky.bounds.height) / 2 or 1))
        self.projection = Projection()

    def place(self, point: Point) -> tuple[float, float]:
        """The right ascension and declination of a point of the chart."""
        (x, y), scale = self._middle, self._scale
        return self.projection.unproject((point[0] - x) * scale, (point[1] - y) * scale)


class ExportedArt(NamedTuple):
    png: bytes
    size: tuple[int, int]
    anchors: list[Json]


def artwork(figure: Figure | RealFigure, illustration: Illustration, dome: Dome, folder: Path) -> ExportedArt | None:
    """Makes pale ink on black, which Stellarium adds to its sky. A picture that cannot be read gives None.

    One that was not anchored to three Hipparcos stars is hung on three that happen to lie under it.
    """
    ink = ink_of(folder / illustration.path)
    if not ink:
        return None
    pale = Image.open(io.BytesIO(ink.coloured(_INK))).convert("RGBA")
    output = io.BytesIO()
    Image.alpha_composite(Image.new("RGBA", pale.size, "black"), pale).convert("RGB").save(output, "PNG")

    box = Bounds(*ink.box)
    held = pins(figure, illustration.anchors, ink.size, box)
    pixels = [((x - box.left) / box.width * pale.width, (y - box.top) / box.height * pale.height) for (x, y), _ in held]
    numbers = [star.hip if isinstance(star, RealStar) else None for _, star in held]
    hung = {hip: pixel for hip, pixel in zip(numbers, pixels, strict=True) if hip}
    if len(hung) < _ANCHORS:
        places = [(star.ra, star.dec) if isinstance(star, RealStar) else dome.place(star) for _, star in held]
        projection = Projection.centred_on(figure.stars) if isinstance(figure, RealFigure) else dome.projection
        to_pixels = Matrix.carrying([projection.project(*place) for place in places], pixels)
        stars = {hip: to_pixels.apply(projection.project(s.ra, s.dec)) for hip, s in catalogue.stars().items()}
        hung = {}
        for across, down in _SPREAD:
            nearest = min(stars, key=lambda hip: dist(stars[hip], (across * pale.width, down * pale.height)))
            hung[nearest] = stars.pop(nearest)
    anchors: list[Json] = [{"pos": [round(x), round(y)], "hip": hip} for hip, (x, y) in hung.items()]
    return ExportedArt(output.getvalue(), pale.size, anchors)
