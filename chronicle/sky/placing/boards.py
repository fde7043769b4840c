"""Figures on boards of dots, and boards that are drawn for the table by legal moves."""

from itertools import combinations
from math import ceil, dist, gcd, sqrt
from random import Random

from chronicle.sky.base.figures import Board, Bounds, Line, NightMove, Point
from chronicle.sky.base.requests import Drawing
from chronicle.sky.base.seeds import seeded
from chronicle.sky.notation.moves import STEPS
from chronicle.sky.notation.written import Size
from chronicle.sky.placing.shapes import LooseFigure, usual_count

MOST_DOTS = 100
"""A board shows at most this many dots a side."""

_USUAL_SIZE = (11, 10)
_DICE = (1, 2, 2, 2, 3, 3, 3, 4, 4, 5, 6)
_MOST_ROLLED = 40
_FEWEST_TO_SPREAD = 4  # stars, for a figure to need some breadth, or to get a free line
_NARROW = 3  # dots across
_CHOOSY_ATTEMPTS = 40  # after these, a narrow figure will do
_CHANCE_OF_BACK = 0.3  # that a move starts from the other end of the line
_CHANCE_OF_FREE_LINE = 0.7
_CLEARANCE = 0.8  # in dots, between a star and any other line


def on_board(name: str, drawing: Drawing, size: Size | None) -> tuple[LooseFigure, Board]:
    """A drawing's stars and its board, with the board's `A1` at (1, 1)."""
    shape, moves = LooseFigure(drawing.points, drawing.lines), drawing.moves
    if drawing.drawn == "sketch":
        unit = gcd(2, *(round(axis) for point in drawing.points for axis in point))
        shape = LooseFigure(tuple((x / unit + 1, y / unit + 1) for x, y in drawing.points), drawing.lines)
    elif drawing.drawn == "auto":
        shape, moves = _night(seeded(name, "night"), drawing.count or usual_count(name, 6, 9), size)
        if drawing.lines:
            shape, moves = LooseFigure(shape.points, drawing.lines), ()
    extent = Bounds.around(shape.points)
    columns, rows = (max(1, ceil(edge)) for edge in (extent.right, extent.bottom))
    if size:
        columns, rows = size if drawing.drawn in ("board", "table") else (max(columns, size[0]), max(rows, size[1]))
    return shape, Board(min(columns, MOST_DOTS), min(rows, MOST_DOTS), moves=moves)


def _night(dice: Random, count: int, size: Size | None) -> tuple[LooseFigure, tuple[NightMove, ...]]:
    roomy = ceil(3 * sqrt(count))
    columns, rows = size or (max(roomy, _USUAL_SIZE[0]), max(roomy, _USUAL_SIZE[1]))
    for attempt in range(60 if count <= _MOST_ROLLED else 0):
        points, moves = _rolled(dice, count, min(columns, MOST_DOTS), min(rows, MOST_DOTS))
        extent = Bounds.around(points)
        is_spread = count < _FEWEST_TO_SPREAD or min(extent.width, extent.height) > _NARROW
        if len(points) == count and (is_spread or attempt > _CHOOSY_ATTEMPTS):
            lines = tuple((move.start, move.end) for move in moves)
            shape = LooseFigure(tuple(points), lines + _free_line(dice, points, lines))
            return (shape if size else shape.moved(1 - extent.left, 1 - extent.top)), tuple(moves)
    return _furrows(count, columns if columns * rows >= count else ceil(sqrt(count)))


def _rolled(dice: Random, count: int, columns: int, rows: int) -> tuple[list[Point], list[NightMove]]:
    """Rolls moves until there are enough stars, or the line has boxed itself in."""
    points: list[Point] = [(float(dice.randint(1, columns)), float(dice.randint(1, rows)))]
    moves: list[NightMove] = []
    ends, last = {False: 0, True: 0}, {False: "", True: ""}
    for _ in range(12 * count):
        if len(points) == count:
            break
        die, direction, back = (
            dice.choice(_DICE),
            dice.choice(list(STEPS)),
            bool(moves) and dice.random() < _CHANCE_OF_BACK,
        )
        (x, y), (dx, dy) = points[ends[back]], STEPS[direction]
        target = x + die * dx, y + die * dy
        lines = (*((move.start, move.end) for move in moves), (ends[back], len(points)))
        inside = 1 <= target[0] <= columns and 1 <= target[1] <= rows
        if (
            inside
            and direction != last[back]
            and target not in points
            and _is_legal(LooseFigure((*points, target), lines))
        ):
            moves.append(NightMove(die, direction, back, ends[back], len(points)))
            ends[back], last[back] = len(points), direction
            points.append(target)
    return points, moves


def _free_line(dice: Random, points: list[Point], lines: tuple[Line, ...]) -> tuple[Line, ...]:
    """Draws one more line, or none. Whoever ends up with a board often closes a shape."""
    pairs = [pair for pair in combinations(range(len(points)), 2) if pair not in lines]
    short = sorted(pairs, key=lambda pair: dist(points[pair[0]], points[pair[1]]))[:6]
    legal = [pair for pair in short if _is_legal(LooseFigure(tuple(points), (*lines, pair)))]
    return (
        (dice.choice(legal),)
        if legal and len(points) >= _FEWEST_TO_SPREAD and dice.random() < _CHANCE_OF_FREE_LINE
        else ()
    )


def _furrows(count: int, columns: int) -> tuple[LooseFigure, tuple[NightMove, ...]]:
    """Goes to and fro, a dot at a time: legal moves for more stars than chance can fit on a board."""
    points: list[Point] = [(1.0, 1.0)]
    moves = []
    for star in range(1, count):
        along_row = "W" if star // columns % 2 else "E"
        direction = "S" if star % columns == 0 else along_row
        points.append((points[-1][0] + STEPS[direction][0], points[-1][1] + STEPS[direction][1]))
        moves.append(NightMove(1, direction, False, star - 1, star))
    return LooseFigure(tuple(points), tuple((move.start, move.end) for move in moves)), tuple(moves)


def _is_legal(shape: LooseFigure) -> bool:
    strokes = shape.strokes
    return bool(strokes.is_simple and strokes.minimum_clearance > _CLEARANCE)
