"""Where each name stands, at each width that a plate may be shown at.

Letters keep their size in pixels however large a plate is shown. So a name is pinned to a point of its figure, with an
offset in pixels, and the names are set afresh for each of a few widths. A setting holds until the next width: the
browser only picks one, and the slider moves nothing.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice, product
from math import cos, dist, inf, sin, sqrt
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

from chronicle.pages.sky.art.name_rows import name_rows, name_width
from chronicle.pages.sky.plate import Plate, PlateMark, Sessions
from chronicle.sky.base.figures import Point

WIDTHS = (300, 420, 560, 700, 860, 1050, 1400, 1900, 2600, 3600, 5000, 7000, 10000, 14000, 20000)
"""In pixels."""
TYPE, SMALL_TYPE, SMALLEST_TYPE = 14, 12, 11
"""The sizes of the letters. A row is as high."""

_ROOM_FOR_ALL, _ROOM_FOR_TYPE = 68, 135  # pixels each way for a figure: to name them all, and in the largest letters
_SPECK = 25  # pixels across a figure that is too small to name among others
_FEW = 12
_MOST_LEADING = 24
_ATTEMPTS = 3
_CARRIES = 85  # pixels across a figure that can bear a name on its lines
_ADRIFT = 45  # pixels from its nearest star, past which a name seems to belong to nothing
_APART = 24  # pixels from another figure, past which a name beside a drawing is plainly that drawing's
_MISLEADS = 100  # to seem another figure's name is worse than to lie on any lines
_GAP = 11.5
_CELL = 400  # no name is as wide
_LIKELY, _FOR_A_NEIGHBOUR = 2, 7  # how many places are tried at first, and in all for a name that need not be there
_BATCH = 200  # names that are weighed at once, so that memory does not grow with the sky
_ROOMY_STRIDE = 45  # pixels to a stride, above which every figure is named
_WIDTH_FOR_TYPE = 480  # pixels. A narrower plate has `SMALL_TYPE`.
_PLACES_BY_DRAWING = 3  # the first of `_choices`, for a figure that has a drawing


class PlacedName(NamedTuple):
    rows: tuple[str, ...]
    pin: Point
    offset: Point  # from the pin to the middle of the letters
    size: Point
    type_size: int
    slack: float = 0  # from the pin to the nearest star
    is_by_drawing: bool = False
    is_led: bool = False  # it stands far off, and needs a line to its pin
    least: int = 0  # the width of the plate from which it stands so
    until: int | None = None

    def box(self, scale: float) -> tuple[float, float, float, float]:
        """Gives the name's box in the plate's units, where one unit is `scale` pixels."""
        x, y = self.pin[0] + self.offset[0] / scale, self.pin[1] + self.offset[1] / scale
        across, down = self.size[0] / 2 / scale, self.size[1] / 2 / scale
        return x - across, y - down, x + across, y + down

    def ever_meets(self, other: "PlacedName", first: float, last: float) -> bool:
        """Whether the two overlap at any scale from `first` to `last`."""
        for axis, margin in ((1, 3), (0, 6)):
            apart, shift = other.pin[axis] - self.pin[axis], other.offset[axis] - self.offset[axis]
            reach = (self.size[axis] + other.size[axis]) / 2 + margin
            if not apart:
                if abs(shift) >= reach:
                    return False
                continue
            low, high = (-reach - shift) / apart, (reach - shift) / apart
            if apart < 0:
                low, high = high, low
            if low > last or high < first:
                return False
            first, last = max(first, low), min(last, high)
        return first <= last


def letter(plate: Plate, widths: Sequence[int] = WIDTHS) -> dict[int, list[PlacedName]]:
    """Places each mark's name for each step of a plate's zoom. The result goes by the mark's index on the plate."""
    typesetter = NameSetter(plate)
    found: dict[int, list[PlacedName]] = defaultdict(list)
    before: dict[int, PlacedName] = {}
    for width, following in zip(widths, [*widths[1:], inf], strict=True):
        is_roomy = plate.stride * width / plate.frame.width > _ROOMY_STRIDE or following == inf
        now = typesetter.names(width, inf if is_roomy else following, must_name_all=is_roomy)
        for number in range(len(plate.marks)):
            if now.get(number) != before.get(number):
                if number in before:
                    found[number][-1] = found[number][-1]._replace(until=width)
                if number in now:
                    found[number].append(now[number]._replace(least=width))
        before = now
        if is_roomy and len(now) == len(plate.marks):
            break
    for number, mark in enumerate(plate.marks):
        if number not in found:  # it is named only when it is lit
            found[number].append(next(_choices(mark, SMALL_TYPE))._replace(least=widths[-1], until=widths[-1]))
    return dict(sorted(found.items()))


class NameSetter:
    """Sets the names of one plate. Its first `leading` marks are named first, and the rest only where there is room."""

    def __init__(self, plate: Plate, leading: int = 0) -> None:
        self._plate, self._leading = plate, leading
        marks = plate.marks
        self._order = sorted(range(len(marks)), key=lambda n: (marks[n].is_past, n >= leading, -_span(marks[n])))
        drawn = plate.present or marks
        segments = [(a.point, b.point) for mark in drawn for a, b in mark.segments]
        points = [star.point for mark in drawn for star in mark.stars]
        self._ink = shapely.STRtree(
            np.concatenate([shapely.linestrings(np.reshape(segments, (-1, 2, 2))), shapely.points(points)])
        )
        illustrated = [(mark.key, mark.overlay.hull) for mark in drawn if mark.overlay]
        self._drawings = shapely.STRtree([shapely.MultiPoint(hull).convex_hull for _key, hull in illustrated])
        self._drawn_for = [key for key, _hull in illustrated]
        self._owners = [mark.key for mark in drawn for _ in mark.lines] + [m.key for m in drawn for _ in m.stars]

    def names(
        self, width: float, until: float | None = None, *, must_name_all: bool = False, may_lead: bool = False
    ) -> dict[int, PlacedName]:
        """The names that fit from one width up to another. With `may_lead`, none is left out for want of room."""
        plate = self._plate
        scale = width / plate.frame.width
        room = scale * sqrt(plate.sky.width * plate.sky.height / len(plate.present or plate.marks))
        must_name_all = must_name_all or (room > _ROOM_FOR_ALL and width >= WIDTHS[2])
        due, wanted = self._candidates(scale, must_name_all)
        type_size = TYPE if width >= _WIDTH_FOR_TYPE and room > _ROOM_FOR_TYPE else SMALL_TYPE
        first = [n for n in range(self._leading) if n in due]
        for _attempt in range(_ATTEMPTS):  # those that found no room choose first the next time
            taken = _Taken(scale, (until or width) / plate.frame.width)
            self._set(dict.fromkeys(first, _MISLEADS), type_size, taken)
            self._set({n: 0.1 for n in wanted if n not in taken.names}, type_size, taken, _LIKELY)
            rest = {n: _MISLEADS if n in due else 1 for n in wanted if n not in taken.names}
            self._set(rest, type_size, taken, _FOR_A_NEIGHBOUR if self._leading else None)
            if must_name_all or self._leading:
                self._fit_in([n for n in wanted if n in due], taken, may_lead)
            left_out = [n for n in wanted if n not in taken.names]
            if self._leading or not (must_name_all and 0 < len(left_out) <= _FEW):
                break
            first = [*left_out, *(n for n in first if n not in left_out)]
        return taken.names

    def _fit_in(self, numbers: Sequence[int], taken: "_Taken", may_lead: bool) -> None:
        """Names those that are still unnamed in the smallest letters, in ever worse places."""
        for worst in (_MISLEADS, inf):
            self._set({n: worst for n in numbers if n not in taken.names}, SMALLEST_TYPE, taken)
        for number in numbers:
            if number not in taken.names and not self._leading:
                self._squeeze(number, taken, may_lead)

    def _candidates(self, scale: float, must_name_all: bool) -> tuple[set[int], list[int]]:
        """The marks that are named even on their lines, and all that are named if there is a clear place."""
        plate, marks = self._plate, self._plate.marks
        if self._leading > _MOST_LEADING:  # the plate is a good part of the sky, and has no room for them all
            due, others = set(), set(range(self._leading))
        elif self._leading:
            due = set(range(self._leading))
            has_room = plate.frame.width * scale >= WIDTHS[1]
            others = {n for n in self._order if has_room and plate.sky.holds(marks[n].bounds.centre)}
        else:
            due = {n for n in self._order if must_name_all or _span(marks[n]) * scale > _CARRIES}
            others = set(self._order)
        if len(marks) > _FEW:  # by a figure that is a speck among others, nobody could tell which was meant
            others = {n for n in others if max(_span(marks[n]), plate.stride) * scale > _SPECK}
        return due, [n for n in self._order if n in due or n in others]

    def _set(self, limits: Mapping[int, float], type_size: int, taken: "_Taken", most: int | None = None) -> None:
        """Gives each mark the cleanest free place of its first `most`, if that has fewer blots than its limit."""
        numbers = list(limits)
        for start in range(0, len(numbers), _BATCH):
            batch = numbers[start : start + _BATCH]
            choices = {n: list(islice(_choices(self._plate.marks[n], type_size), most)) for n in batch}
            blots = iter(self._blots(choices, taken.scale))
            for number, names in choices.items():
                when = self._plate.marks[number].subject.when
                ranked = sorted((next(blots), rank) for rank in range(len(names)))
                fitting = (names[rank] for blot, rank in ranked if blot < limits[number])
                if name := next((name for name in fitting if taken.has_room_for(name, when)), None):
                    taken.add(number, name, when)

    def _squeeze(self, number: int, taken: "_Taken", may_lead: bool) -> None:
        """Looks for a free place along a spiral round a mark: close by, unless a line `may_lead` to it."""
        mark = self._plate.marks[number]
        name = next(_choices(mark, SMALLEST_TYPE))._replace(pin=mark.nearest_star(mark.bounds.centre).point)
        for step in range(1, 20_000 if may_lead else 90):
            reach = 5 * sqrt(step)
            led = name._replace(offset=(1.6 * reach * cos(2.4 * step), reach * sin(2.4 * step)), is_led=may_lead)
            if taken.has_room_for(led, mark.subject.when) and self._is_inside(np.array([led.box(taken.scale)]), 0)[0]:
                taken.add(number, led, mark.subject.when)
                return

    def _blots(self, choices: Mapping[int, list[PlacedName]], scale: float) -> list[float]:
        """How many lines and stars each name would lie on, and `_MISLEADS` more if it would seem to be another's.

        One that would run off the plate has no end of them.
        """
        names = [name for found in choices.values() for name in found]
        marks = [self._plate.marks[number] for number, found in choices.items() for _ in found]
        boxes = np.array([name.box(scale) for name in names])
        left, top, right, bottom = boxes.T
        middles = shapely.points((boxes[:, :2] + boxes[:, 2:]) / 2)
        nearest = self._ink.nearest(middles).tolist()
        on_drawings = self._drawings.query(middles, "within").T.tolist() if self._drawn_for else []
        on_others = {name for name, drawing in on_drawings if self._drawn_for[drawing] != marks[name].key}
        misleads = [
            self._owners[ink] != mark.key and not mark.is_past for ink, mark in zip(nearest, marks, strict=True)
        ]
        for n, name in enumerate(names):
            if name.is_by_drawing and misleads[n] and n not in on_others:
                misleads[n] = middles[n].distance(self._ink.geometries[nearest[n]]) * scale <= _APART
        clear = min(1.5 + self._plate.stride * scale / 9, 6) / scale
        hits = self._ink.query(shapely.box(left - clear, top - clear, right + clear, bottom + clear), "intersects")[0]
        blots = np.bincount(hits, minlength=len(names)) + _MISLEADS * np.array(misleads)
        blots = blots + 0.5 * np.array([name.slack * scale > _ADRIFT for name in names])
        if on_others:
            blots[list(on_others)] += 0.4
        return list(np.where(self._is_inside(boxes, 3 / scale), blots, inf).tolist())

    def _is_inside(self, boxes: NDArray[np.float64], margin: float) -> NDArray[np.bool_]:
        left, top, right, bottom = boxes.T
        edge = self._plate.sky.padded(-margin)
        if self._plate.is_round:
            return np.asarray(np.hypot(np.maximum(-left, right), np.maximum(-top, bottom)) < edge.right)
        return np.asarray((left >= edge.left) & (right <= edge.right) & (top >= edge.top) & (bottom <= edge.bottom))


class _Taken:
    """The names so far, filed by the part of the plate that they stand in."""

    def __init__(self, scale: float, last_scale: float) -> None:
        self.scale, self._last_scale = scale, last_scale
        self.names: dict[int, PlacedName] = {}
        self._cells: dict[tuple[int, int], list[tuple[PlacedName, Sessions]]] = defaultdict(list)

    def add(self, number: int, name: PlacedName, when: Sessions) -> None:
        self.names[number] = name
        self._cells[self._cell(name)].append((name, when))

    def has_room_for(self, name: PlacedName, when: Sessions) -> bool:
        column, row = self._cell(name)
        for cell in product(range(column - 1, column + 2), range(row - 1, row + 2)):
            for other, its_sessions in self._cells.get(cell, ()):
                if name.ever_meets(other, self.scale, self._last_scale) and when.shared_with(its_sessions):
                    return False
        return True

    def _cell(self, name: PlacedName) -> tuple[int, int]:
        x, y = name.pin[0] * self.scale + name.offset[0], name.pin[1] * self.scale + name.offset[1]
        return int(x // _CELL), int(y // (_CELL / 4))


def _span(mark: PlateMark) -> float:
    return max(mark.bounds.width, mark.bounds.height)


def _choices(mark: PlateMark, type_size: int) -> Iterator[PlacedName]:
    """Offers places for a name, best first: under its figure, in its hollow, over it, beside it, by its outer stars."""
    rows = name_rows(mark.subject.title)
    size = max(map(name_width, rows)) * type_size / TYPE, type_size * len(rows)
    gap = (_GAP + 4 if mark.is_ringed else _GAP) * (type_size / TYPE) ** 2
    across, down, aside = size[0] / 2 + gap, size[1] / 2 + gap, size[0] / 2 - 4
    points = [star.point for star in mark.stars]
    lowest, highest = max(points, key=lambda p: p[1]), min(points, key=lambda p: p[1])
    first, last, (x, y) = min(points), max(points), mark.bounds.centre
    middle = sum(p[0] for p in points) / len(points), sum(p[1] for p in points) / len(points)
    places: list[tuple[Point, Point]] = []
    if mark.overlay:  # under its drawing, or else over it
        foot, head = (pick([*mark.overlay.hull, *points], key=lambda p: p[1]) for pick in (max, min))
        middle_x = mark.extent.centre[0]
        places += [((at, foot[1]), (0, size[1] / 2 + 5)) for at in ((middle_x + foot[0]) / 2, foot[0])]
        places.append((head, (0, -down)))
    places.append((((x + lowest[0]) / 2, lowest[1]), (0, down)))
    if len(points) > 2:
        places += [((x, y), (0, 0)), (middle, (0, down)), (middle, (0, -down))]
    places += [
        (((x + highest[0]) / 2, highest[1]), (0, -down)),
        (last, (across, 0)),
        (first, (-across, 0)),
        *((lowest, (shift, down)) for shift in (0, aside, -aside)),
        *((highest, (shift, -down)) for shift in (0, aside, -aside)),
        *((star, (0, shift)) for star in (first, last) for shift in (down, -down)),
        *((star, (shift, 0)) for star in (lowest, highest) for shift in (across, -across)),
    ]
    for number, (pin, offset) in enumerate(dict.fromkeys(places)):
        is_by_drawing = number < _PLACES_BY_DRAWING and mark.overlay is not None
        slack = 0 if is_by_drawing or pin in points else min(dist(pin, point) for point in points)
        yield PlacedName(rows, pin, offset, size, type_size, slack, is_by_drawing)
