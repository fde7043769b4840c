"""Drawing one figure on the chart as it stands, in the way that its request asks."""

from dataclasses import replace
from itertools import islice

from chronicle.sky.base.figures import Board, Bounds, Figure, Point, Star
from chronicle.sky.base.requests import Request, Tile
from chronicle.sky.base.seeds import seeded
from chronicle.sky.notation.star_syntax import cell
from chronicle.sky.placing.boards import on_board
from chronicle.sky.placing.bridges import bridge
from chronicle.sky.placing.brightness import lit
from chronicle.sky.placing.chart import Chart, Room
from chronicle.sky.placing.free_sky import FreeSky
from chronicle.sky.placing.joining import spanning, sprouted, touching
from chronicle.sky.placing.shapes import LooseFigure, laid_out, shapes, usual_count
from chronicle.sky.placing.tiles import beside

_MOST_IN_A_BRIDGE = 10
_MOST_JOINED = 5
_MOST_SPROUTED = 30


class Placer:
    def __init__(self, chart: Chart) -> None:
        self.chart = chart
        self.free_sky = FreeSky(chart)
        self._last_board: str | None = None

    def draw(self, request: Request) -> Figure:
        hosts = [self.chart.figures[name].points for name in request.joins if name in self.chart.figures]
        if is_tile(request):
            return self._lay(request, request.tile or Tile())
        if request.drawing.drawn == "table":
            return self._put(request, LooseFigure(request.drawing.points, request.drawing.lines))
        if hosts:
            return self._put(request, self._joined(request, hosts[:_MOST_JOINED]))
        shape = _given(request) or next(shapes(request.name, _count(request, 5, 9)))
        room, distant = Room.around(request.name, shape), self.chart.figures.get(request.far_from or "")
        return self._put(
            request, shape.moved(*(self.free_sky.find_far(room, distant) if distant else self.free_sky.find(room)))
        )

    def grow(self, request: Request) -> Figure:
        """Adds a star to a figure, or as many as bring it to the number written."""
        figure = self.chart.figures[request.name]
        shape, dice = LooseFigure.of(figure), seeded(request.name, "growth", len(figure.stars))
        for _ in range(min(max(1, (request.drawing.count or 0) - len(figure.stars)), _MOST_SPROUTED)):
            shape = sprouted(self.chart, shape, dice)
        stars = self._stars(request, shape.points)
        return self._keep(replace(figure, stars=tuple(stars), lines=shape.lines))

    def _joined(self, request: Request, hosts: list[list[Point]]) -> LooseFigure:
        given, dice = _given(request), seeded(request.name, "joining")
        if len(hosts) == 1 or request.drawing.size == 1:
            choices = [given] if given else list(islice(shapes(request.name, _count(request, 4, 6)), 2))
            return touching(self.chart, choices, hosts[0], dice)
        if given:
            return spanning(self.chart, given, hosts[0], hosts[1])
        count = request.drawing.count
        most = _MOST_IN_A_BRIDGE // (len(hosts) - 1)
        counts = range(count, count + 1) if count else range(min(most, _count(request, 4, 6)), most + 1)
        shape = bridge(self.chart, hosts[0], hosts[1], counts, dice)
        for host in hosts[2:]:
            self._put(request, shape)
            shape = _united(shape, bridge(self.chart, shape.points, host, range(2, most + 1), dice))
        return shape

    def _lay(self, request: Request, tile: Tile) -> Figure:
        shape, board = on_board(request.name, request.drawing, tile.size)
        room = Room.of_tile(request.name, Bounds.around([*shape.points, *board.bounds.corners]))
        neighbour = next((name for name in (*tile.beside, self._last_board) if name in self.chart.figures), None)
        dx, dy = beside(self.free_sky, room, neighbour, tile.side) if neighbour else self.free_sky.find(room)
        stars = lit(request.name, shape.moved(dx, dy).points, request.session)
        stars = [replace(star, cell=cell(point)) for star, point in zip(stars, shape.points, strict=True)]
        board = Board(board.columns, board.rows, (1.0 + dx, 1.0 + dy), board.moves)
        self._last_board = request.name
        return self._keep(Figure(request.name, request.drawing.drawn, request.colour, tuple(stars), shape.lines, board))

    def _put(self, request: Request, shape: LooseFigure) -> Figure:
        stars = tuple(self._stars(request, shape.points))
        return self._keep(Figure(request.name, request.drawing.drawn, request.colour, stars, shape.lines))

    def _stars(self, request: Request, points: tuple[Point, ...]) -> list[Star]:
        """Makes a figure's stars at these points. A star that is on the chart already keeps its light."""
        near = (self.chart.figures[name] for name in self.chart.within(Bounds.around(points)))
        known = {star.point: star for figure in near for star in figure.stars}
        return [
            replace(known[star.point], cell=None) if star.point in known else star
            for star in lit(request.name, points, request.session)
        ]

    def _keep(self, figure: Figure) -> Figure:
        if figure.board:
            room = Room.of_tile(figure.name, figure.bounds)
        else:
            room = (Room.along if figure.colour == "gold" else Room.around)(figure.name, LooseFigure.of(figure))
        self.chart.put(figure, room)
        return figure


def is_tile(request: Request) -> bool:
    return request.tile is not None or request.drawing.drawn == "board"


def _given(request: Request) -> LooseFigure | None:
    """The shape, if the table gave one: a sketch, or lines between numbered stars."""
    drawing = request.drawing
    if drawing.drawn == "sketch":
        return LooseFigure(drawing.points, drawing.lines).at_usual_size()
    return laid_out(request.name, drawing.count, drawing.lines) if drawing.count and drawing.lines else None


def _count(request: Request, fewest: int, most: int) -> int:
    usual = usual_count(request.name, fewest, most)
    return request.drawing.count or (
        min(max(usual, request.counts[0]), request.counts[-1]) if request.counts else usual
    )


def _united(one: LooseFigure, other: LooseFigure) -> LooseFigure:
    points = tuple(dict.fromkeys([*one.points, *other.points]))
    return LooseFigure(points, (*one.lines, *((points.index(a), points.index(b)) for a, b in other.segments)))
