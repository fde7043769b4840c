"""Plates of the real sky. One unit is a degree at a plate's middle."""

from collections.abc import Iterable, Sequence
from functools import cache, cached_property, partial
from math import atan, atan2, degrees, hypot

import numpy as np

from chronicle.pages.sky.drawings import Drawings
from chronicle.pages.sky.globe import Array, Globe, directions
from chronicle.pages.sky.plate import MOST_NEIGHBOURS, Light, Plate, PlateMark, Subject, framed
from chronicle.sky.base import catalogue
from chronicle.sky.base.figures import Bounds, Point, RealStar
from chronicle.sky.base.projection import Projection, radius
from chronicle.sky.base.tint import tint

_UNITS = degrees(2)
_WIDEST = 110.0
"""Further than this from its middle, a stereographic chart is too stretched: the sky is shown as two halves."""
_FAINTEST_FIGURE_STAR = 4.9
_FIELD_OF_A_ROUND_PLATE, _FIELD_OF_A_SMALL_PLATE = 2200, 260
_WORTH_TILTING = 0.9  # of a polar plate's radius: what another centre must get below


class RealSky:
    def __init__(self, subjects: Sequence[Subject], drawings: Drawings) -> None:
        self.subjects, self._drawings = subjects, drawings
        self._present = [subject for subject in subjects if subject.when.until is None]

    @cached_property
    def parts(self) -> dict[str, tuple[Projection, Sequence[Subject]]]:
        """Each round plate's centre and its own subjects: `real`, or `north` and `south` if they lie all round."""
        stars = _stars_of(self.subjects)
        if not stars:
            return {}
        projection = _tightest(stars)
        if _furthest(stars, projection) <= _WIDEST:
            return {"real": (projection, self.subjects)}
        halves = {"north": Projection(dec=90), "south": Projection(dec=-90)}
        own = {key: [subject for subject in self.subjects if _half(subject) == key] for key in halves}
        return {key: (halves[key], own[key]) for key in halves if own[key]}

    def whole(self, key: str, *, with_past: bool) -> Plate:
        """One of `parts`, wide enough for its own figures. A half also has those of the other that happen to fit."""
        projection, own = self.parts[key]
        margin = 1.2 if key == "real" else 1.06
        rim = max(radius(_furthest(_stars_of(own), projection)) * margin, radius(24)) * _UNITS
        subjects = self.subjects if with_past else self._present
        own_keys = {(each.key, each.when) for each in own}
        inside = [
            each
            for each in subjects
            if (each.key, each.when) in own_keys or _furthest(_stars_of([each]), projection) < _angle(rim * 0.98)
        ]
        marks = [real_mark(subject, projection, self._drawings) for subject in inside]
        field = _field(projection, _angle(rim * 0.995), _FIELD_OF_A_ROUND_PLATE)
        globe = Globe.real(projection, _UNITS)
        return Plate(Bounds(-rim, -rim, rim, rim), marks, globe, field, is_real=True, is_round=True)

    def around(self, subjects: Sequence[Subject]) -> Plate:
        """Gives a plate of these subjects among their neighbours, with north up."""
        projection = Projection.centred_on(_stars_of(subjects))
        marks = [real_mark(subject, projection, self._drawings) for subject in subjects]
        least = 42 if all(subject.is_namesake for subject in subjects) else 22
        sky = framed(Bounds.around(corner for mark in marks for corner in mark.extent.corners), least, (1.35, 1.7), 0.1)
        closeness = self._middles @ _directions([projection])[0]
        nearest = (self._present[n] for n in np.argsort(-closeness, kind="stable")[: len(marks) + MOST_NEIGHBOURS])
        keys = {subject.key for subject in subjects}
        others = [real_mark(other, projection, self._drawings) for other in nearest if other.key not in keys]
        marks += [mark for mark in others[:MOST_NEIGHBOURS] if any(sky.holds(star.point) for star in mark.stars)]
        reach = _angle(max(hypot(x, y) for x in (sky.left, sky.right) for y in (sky.top, sky.bottom)))
        field = [light for light in _field(projection, reach, _FIELD_OF_A_SMALL_PLATE) if sky.holds(light.point)]
        return Plate(sky, marks, Globe.real(projection, _UNITS), field, is_real=True)

    @cached_property
    def _middles(self) -> Array:
        return np.reshape([_directions(_stars_of([subject])).mean(axis=0) for subject in self._present], (-1, 3))


def real_mark(subject: Subject, projection: Projection | None, drawings: Drawings) -> PlateMark:
    """Makes the mark of a subject whose figure is on the real sky.

    With no projection, it is seen from straight below.
    """
    stars = _stars_of([subject])
    project = partial(_point, projection or Projection.centred_on(stars))
    lights = [
        Light(*project(star.ra, star.dec), min(star.magnitude, _FAINTEST_FIGURE_STAR), tint(star.bv)) for star in stars
    ]
    return PlateMark(subject, tuple(lights), drawings.overlay(subject, project))


def _stars_of(subjects: Iterable[Subject]) -> list[RealStar]:
    return [star for subject in subjects for star in subject.figure.stars if isinstance(star, RealStar)]


def _tightest(stars: Sequence[RealStar]) -> Projection:
    """Centres a projection on the smallest circle round these stars, or on the north pole if that is as good."""
    vectors = _directions(stars)
    middle = _directions([Projection.centred_on(stars)])[0]
    for step in range(2, 200):  # ever shorter steps towards whichever star is furthest
        middle = middle + (vectors[np.argmin(vectors @ middle)] - middle) / step
    x, y, z = middle.round(9).tolist()
    found = Projection(round(degrees(atan2(y, x)), 3) % 360, round(degrees(atan2(z, hypot(x, y))), 3))
    return found if _furthest(stars, found) < _WORTH_TILTING * _furthest(stars, Projection()) else Projection()


def _furthest(stars: Sequence[RealStar], projection: Projection) -> float:
    """How many degrees the furthest of these stars is from the centre."""
    return float(np.degrees(np.arccos(np.clip((_directions(stars) @ _directions([projection])[0]).min(), -1, 1))))


def _half(subject: Subject) -> str:
    declinations = [star.dec for star in _stars_of([subject])]
    return "north" if min(declinations) + max(declinations) >= 0 else "south"


def _field(projection: Projection, angle: float, most: int) -> list[Light]:
    """The brightest stars within an angle of the centre, a little fainter than life so that the figures stand out."""
    stars, vectors = _catalogue()
    numbers = np.flatnonzero(vectors @ _directions([projection])[0] >= np.cos(np.radians(angle)))[:most]
    points = Globe.real(projection, _UNITS).points(vectors[numbers]).tolist()
    chosen = (stars[number] for number in numbers.tolist())
    return [Light(x, y, 2.1 + 0.8 * star.magnitude, tint(star.bv)) for star, (x, y) in zip(chosen, points, strict=True)]


def _point(projection: Projection, ra: float, dec: float) -> Point:
    x, y = projection.project(ra, dec)
    return x * _UNITS, y * _UNITS


def _angle(units: float) -> float:
    """How far from the middle of a plate a point is that lies this many units from it."""
    return degrees(2 * atan(units / _UNITS))


@cache
def _catalogue() -> tuple[list[RealStar], Array]:
    stars = list(catalogue.stars().values())
    return stars, _directions(stars)


def _directions(places: Sequence[RealStar | Projection]) -> Array:
    return directions([(place.ra, place.dec) for place in places])
