"""The group's drawings, as the plates use them."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from hashlib import sha256
from itertools import pairwise, product
from math import atan2, degrees, dist, hypot
from pathlib import Path

import numpy as np

from chronicle.log.ink import Ink, ink_of
from chronicle.log.spelling import slug
from chronicle.pages.sky.globe import directions
from chronicle.pages.sky.plate import Facet, Overlay, Subject
from chronicle.sky.base.figures import Bounds, Point, RealStar
from chronicle.sky.base.projection import Projection
from chronicle.sky.placing.fitting import Matrix, PicturePin, pins

_ABOUT_THE_POLE = Projection().project
_BENT = 0.06  # of a picture's diagonal: if it would lie further than this from its place, it is cut into facets
_FACETS = 4  # each way


class Drawings:
    """Reads pictures from a campaign's folder. One that cannot be read is left out; `Attachments` reports it."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def overlay(self, subject: Subject, project: Callable[[float, float], Point] = _ABOUT_THE_POLE) -> Overlay | None:
        """Lays a subject's drawing on a plate. `project` places a real star there."""
        if not subject.illustration:
            return None
        path = subject.illustration.path
        if not (ink := ink_of(self._folder / path)):
            return None
        box = Bounds(*ink.box)
        held = pins(subject.figure, subject.illustration.anchors, ink.size, box)
        carry = partial(_carried, held, project)
        return Overlay(path, box, _facets(box, [pin.pixel for pin in held], carry), tuple(map(carry, ink.hull)))

    def png(self, path: str, colour: str) -> bytes:
        """A drawing's ink in a colour. It is empty if the picture cannot be read."""
        ink = ink_of(self._folder / path)
        return _coloured(ink, colour) if ink else b""


@lru_cache(maxsize=256)
def _coloured(ink: Ink, colour: str) -> bytes:
    """Gives a drawing's ink a colour. The result is kept, since a drawing is on several plates."""
    return ink.coloured(colour)


def _carried(held: Sequence[PicturePin], project: Callable[[float, float], Point], pixel: Point) -> Point:
    """Where a pixel comes on the plate. On the real sky, the picture lies flat between its pins, as in Stellarium."""
    weights = np.linalg.lstsq(np.array([(*pin.pixel, 1) for pin in held]).T, (*pixel, 1), rcond=None)[0]
    places = [(star.ra, star.dec) if isinstance(star, RealStar) else star for _pixel, star in held]
    if not isinstance(held[0].star, RealStar):
        x, y = (weights @ np.array(places)).tolist()
        return x, y
    x, y, z = (weights @ directions(places)).tolist()
    return project(degrees(atan2(y, x)), degrees(atan2(z, hypot(x, y))))


def _facets(box: Bounds, pinned: Sequence[Point], carry: Callable[[Point], Point]) -> list[Facet]:
    whole = Facet(pinned, Matrix.carrying(pinned, [carry(pixel) for pixel in pinned]))
    checked = (*box.corners, (box.left, box.bottom), (box.right, box.top), box.centre)
    error = max(dist(whole.matrix.apply(pixel), carry(pixel)) for pixel in checked)
    if error <= _BENT * dist(*map(carry, box.corners)):
        return [whole]
    xs, ys = (np.linspace(*ends, _FACETS + 1).tolist() for ends in ((box.left, box.right), (box.top, box.bottom)))
    carried = {pixel: carry(pixel) for pixel in product(xs, ys)}
    facets = []
    for (left, right), (top, bottom) in product(pairwise(xs), pairwise(ys)):
        for corner in ((left, top), (right, bottom)):
            corners = [corner, (right, top), (left, bottom)]
            facets.append(Facet(corners, Matrix.carrying(corners, [carried[pixel] for pixel in corners])))
    return facets


def drawing_key(path: str) -> str:
    """The route of a picture's pale ink."""
    digest = sha256(path.encode(errors="replace")).hexdigest()[:8]
    return f"sky/drawings/{slug(Path(path).stem)[:40]}-{digest}.png"
