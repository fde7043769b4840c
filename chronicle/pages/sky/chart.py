"""Plates of the chart, where the table's own constellations are."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from math import dist

import shapely

from chronicle.pages.sky.drawings import Drawings
from chronicle.pages.sky.globe import Globe
from chronicle.pages.sky.plate import MOST_NEIGHBOURS, Light, Plate, PlateMark, Sessions, Subject, TieCurve, framed
from chronicle.sky.base.figures import Bounds, Figure, Star
from chronicle.sky.base.tint import tint

ThreadBetween = tuple[str, str, Sessions]
"""The keys of two constellations whose stories are connected, and when they were."""


class ChartPlates:
    def __init__(
        self, subjects: Iterable[Subject], field: Sequence[Star], ties: Iterable[ThreadBetween], drawings: Drawings
    ) -> None:
        """`subjects` must have one on the chart."""
        self._marks = [chart_mark(subject, drawings) for subject in subjects if isinstance(subject.figure, Figure)]
        self._present = [mark for mark in self._marks if not mark.is_past]
        self._by_key: dict[str, list[PlateMark]] = defaultdict(list)
        for mark in self._marks:
            self._by_key[mark.key].append(mark)
        self._ties: dict[str, list[ThreadBetween]] = defaultdict(list)
        for tie in ties:
            self._ties[tie[0]].append(tie)
        self._field = sorted(map(_light, field), key=lambda light: light.magnitude)
        first_dots = min((star.since for star in field), default=None)
        self._scattered = None if first_dots == 0 else Sessions(0, first_dots)
        self._globe = Globe.made_up(self._around_all(self._present or self._marks), self._marks[0].subject.name)
        self._mark_tree = shapely.STRtree([shapely.box(*mark.bounds.padded(0.1)) for mark in self._present])
        self._field_tree = shapely.STRtree([shapely.Point(light.point) for light in self._field])

    def mark_of(self, subject: Subject) -> PlateMark:
        return next(mark for mark in self._by_key[subject.key] if mark.subject.when == subject.when)

    def whole(self, *, with_past: bool) -> Plate:
        """All the figures. The sky page also has them as they were before a later session changed them."""
        marks = self._marks if with_past else self._present
        return self._plate(self._around_all(marks), marks, self._field)

    def around(self, keys: Sequence[str]) -> Plate:
        """Gives a plate of these figures among their neighbours."""
        subjects = [self._by_key[key][-1] for key in keys]
        sky = framed(
            Bounds.around(corner for mark in subjects for corner in mark.extent.corners), 14, (1.35, 1.7), 0.06
        )
        window, own = shapely.box(*sky), set(keys)
        seen = (self._present[number] for number in sorted(self._mark_tree.query(window)))
        others = sorted((mark for mark in seen if mark.key not in own), key=lambda m: dist(m.bounds.centre, sky.centre))
        field = [self._field[number] for number in sorted(self._field_tree.query(window))]
        return self._plate(sky, [*subjects, *others[:MOST_NEIGHBOURS]], field)

    def _around_all(self, marks: Sequence[PlateMark]) -> Bounds:
        corners = [corner for mark in marks for corner in mark.extent.corners]
        bounds = Bounds.around([*corners, *(light.point for light in self._field)])
        return framed(bounds, least=22, shapes=(1.3, 1.7), margin=0.015)

    def _plate(self, sky: Bounds, marks: Sequence[PlateMark], field: Sequence[Light]) -> Plate:
        return Plate(sky, marks, self._globe, field, list(self._threads_among(marks)), scattered=self._scattered)

    def _threads_among(self, marks: Sequence[PlateMark]) -> Iterator[TieCurve]:
        shown: dict[str, list[PlateMark]] = defaultdict(list)
        for mark in marks:
            shown[mark.key].append(mark)
        for key in shown:
            for _, other_key, when in self._ties.get(key, ()):
                for one, other in product(shown[key], shown.get(other_key, ())):
                    both = one.subject.when.shared_with(other.subject.when)
                    if both and (tied := both.shared_with(when)):
                        yield TieCurve.between(one, other, tied)


def chart_mark(subject: Subject, drawings: Drawings) -> PlateMark:
    """Makes the mark of a subject whose figure is on the chart."""
    stars = tuple(_light(star) for star in subject.figure.stars if isinstance(star, Star))
    return PlateMark(subject, stars, drawings.overlay(subject))


def _light(star: Star) -> Light:
    return Light(star.x, star.y, star.magnitude, tint(star.bv), star.since)
