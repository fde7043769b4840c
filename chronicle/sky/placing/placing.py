"""Filling the sky: a fold over the requests in the order of play, so that a later one never moves an earlier figure.

The one exception is a figure that was placed for the table where they go on to draw. It is placed again, with those
that hang on it.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

import shapely

from chronicle.sky.base.figures import Bounds, Figure, FigureVersion, Point, RealFigure, Sky
from chronicle.sky.base.requests import Request
from chronicle.sky.notation import checks
from chronicle.sky.notation.written import MOST_STARS, Fault
from chronicle.sky.placing.chart import Chart
from chronicle.sky.placing.drawing import Placer, is_tile
from chronicle.sky.placing.field import table_field
from chronicle.sky.placing.growth import added_to
from chronicle.sky.placing.shapes import LooseFigure

_DRAWN_OVER = 0.6
"""The table has drawn over a figure when their lines come this close to its own, in cells."""


def place(requests: Sequence[Request]) -> tuple[Sky, list[list[Fault]]]:
    """Returns the sky, and for each request whatever is wrong with the table's drawing."""
    filling = _Filling()
    faults = []
    for session, its_requests in groupby(requests, lambda request: request.session):
        faults += [filling.take(request) for request in its_requests]
        filling.end_session(session)
    return filling.sky(), faults


class _Filling:
    def __init__(self) -> None:
        self.chart = Chart()
        self.placer = Placer(self.chart)
        self.real: dict[str, RealFigure] = {}
        self.dots: dict[Point, int] = {}
        self.history: dict[str, list[Request]] = {}
        """For each figure, the request that drew it and those that grew it."""
        self.hangers: dict[str, list[str]] = defaultdict(list)
        self.versions: list[FigureVersion] = []
        self.changed: dict[str, None] = {}
        """The figures that this session may have changed."""

    def take(self, request: Request) -> list[Fault]:
        for dot in request.drawing.field_stars:
            self.dots.setdefault(dot, request.session)
        if request.only_dots:
            return []
        self.changed[request.name] = None
        before = self.real.get(request.name) or self.chart.figures.get(request.name)
        if request.grows and before:
            return self._grow(request, before)
        faults = list(self._faults(request))
        self._draw(request, self._lift([request.name]))
        return faults

    def end_session(self, session: int) -> None:
        self.versions += [
            FigureVersion(session, self.real.get(name) or self.chart.figures[name]) for name in self.changed
        ]
        self.changed.clear()

    def sky(self) -> Sky:
        figures = tuple(self.chart.figures[name] for name in self.history if name in self.chart.figures)
        real_figures = tuple(self.real[name] for name in self.history if name in self.real)
        return Sky(figures, real_figures, table_field(self.dots.items()), tuple(self.versions))

    def _grow(self, request: Request, before: Figure | RealFigure) -> list[Fault]:
        size, drawn = len(before.stars), request.drawing.drawn
        request = replace(request, counts=request.counts and range(size + 1, size + 2), colour=before.colour)
        if drawn == "auto":
            if isinstance(before, Figure) and not before.board and size < MOST_STARS:
                self.history[request.name].append(request)
                self.placer.grow(request)
            return [] if request.drawing.count == 1 else list(self._faults(replace(request, checked=False)))
        if drawn != before.drawn or drawn not in ("table", "real") or (isinstance(before, Figure) and before.board):
            return self.take(replace(request, grows=False))
        request = replace(request, drawing=added_to(before, request.drawing))
        faults = list(self._faults(request))
        self._draw(request, [])
        return faults

    def _draw(self, request: Request, lifted: list[str]) -> None:
        name, drawing = request.name, request.drawing
        self.history[name] = [request]
        for other in (*request.joins, request.far_from):
            self.hangers[other or ""].append(name)
        if drawing.drawn == "real":
            self.real[name] = RealFigure(name, request.colour, drawing.real_stars, drawing.lines)
        else:
            self.real.pop(name, None)
            if self._is_on_paper(name):
                lifted += self._lift(self._under(LooseFigure(drawing.points, drawing.lines)))
            self.placer.draw(request)
        for other in lifted:
            self.changed[other] = None
            if other != name:
                first, *later = self.history[other]
                self.placer.draw(first)
                for growth in later:
                    self.placer.grow(growth)

    def _lift(self, names: list[str]) -> list[str]:
        """Takes figures off the chart, with those placed to touch or to shun them, and lists them oldest first."""
        waiting = [name for name in names if name in self.chart.figures]
        lifted = set(waiting)
        while waiting:
            hanging = {name for name in self.hangers[waiting.pop()] if name in self.chart.figures} - lifted
            waiting += [name for name in hanging if not self._is_on_paper(name)]
            lifted.update(waiting)
        in_order = [name for name in self.chart.figures if name in lifted] if lifted else []
        for name in in_order:
            self.chart.remove(name)
        return in_order

    def _under(self, shape: LooseFigure) -> list[str]:
        """The placed figures that the table draws over with this shape."""
        placed = [name for name in self._near(shape.points) if not self._is_on_paper(name)]
        figures = [self.chart.figures[name] for name in placed]
        areas = [shapely.box(*f.bounds) if f.board else LooseFigure.of(f).geometry for f in figures]
        drawn = shape.geometry
        return [name for name, area in zip(placed, areas, strict=True) if drawn.dwithin(area, _DRAWN_OVER)]

    def _near(self, points: Sequence[Point]) -> list[str]:
        return self.chart.within(Bounds.around(points).padded(_DRAWN_OVER))

    def _is_on_paper(self, name: str) -> bool:
        request = self.history[name][0]
        return request.drawing.drawn == "table" and not is_tile(request)

    def _faults(self, request: Request) -> Iterator[Fault]:
        name, drawing = request.name, request.drawing
        if request.counts and drawing.size:
            yield from checks.count_faults(name, drawing.size, request.counts, drawing.at)
        if request.checked and drawing.size and drawing.lines:
            yield from checks.pieces_faults(name, drawing.size, drawing.lines, drawing.at)
        if is_tile(request):
            if drawing.points:
                yield from checks.board_faults(drawing)
        elif request.checked and drawing.drawn == "sketch":
            yield from checks.paper_faults(drawing, [], [])
        elif request.checked and drawing.drawn == "table":
            paper = [other for other in self._near(drawing.points) if other != name and self._is_on_paper(other)]
            yield from checks.paper_faults(drawing, [self.chart.figures[other] for other in paper], list(self.dots))
