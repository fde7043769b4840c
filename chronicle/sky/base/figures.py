"""What is in the sky, as plain values to draw from.

The chart is measured in cells of the table's paper: x runs right and y down, and either may be negative. A line of a
figure that was drawn for the table is about three cells long, and room is left under each for its name, in letters
about one cell high.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple

Point = tuple[float, float]
Line = tuple[int, int]
"""Two stars of one figure, by their places in it, counting from 0."""

Colour = Literal["silver", "gold"]
Drawn = Literal["auto", "sketch", "table", "real", "board"]


class Bounds(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, points: Iterable[Point]) -> "Bounds":
        xs, ys = zip(*(list(points) or [(0.0, 0.0)]), strict=True)
        return cls(min(xs), min(ys), max(xs), max(ys))

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    @property
    def corners(self) -> tuple[Point, Point]:
        return (self.left, self.top), (self.right, self.bottom)

    def holds(self, point: Point) -> bool:
        return self.left <= point[0] <= self.right and self.top <= point[1] <= self.bottom

    def padded(self, margin: float) -> "Bounds":
        return Bounds(self.left - margin, self.top - margin, self.right + margin, self.bottom + margin)


@dataclass(frozen=True, slots=True)
class Star:
    """A star of the chart. Figures that share a star have it at exactly the same point."""

    x: float
    y: float
    magnitude: float
    """As astronomers count: about 1 for a figure's brightest star, 4 for its faintest, and 5 to 6.5 in the field."""
    bv: float = 0.3
    """Its colour index, for `tint`."""
    cell: str | None = None
    """Its cell on a board, such as `D6`."""
    since: int = 0
    """The session that brought it, counting from 1; 0 is a note. A two that grows has stars of several."""

    @property
    def point(self) -> Point:
        return self.x, self.y


@dataclass(frozen=True, slots=True)
class NightMove:
    """One roll of the night: `die` dots in a direction, from the star `start` to the star `end`."""

    die: int
    direction: str
    """N, NE, E, SE, S, SW, W or NW."""
    back: bool
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class Board:
    """A board of dots, one cell apart, laid in the sky as a tile."""

    columns: int
    rows: int
    origin: Point = (1.0, 1.0)
    """Where its dot `A1` lies on the chart."""
    moves: tuple[NightMove, ...] = ()
    """In the order rolled, starting from star 0. A line that no move drew is a free line."""

    @property
    def bounds(self) -> Bounds:
        x, y = self.origin
        return Bounds(x, y, x + self.columns - 1, y + self.rows - 1)


@dataclass(frozen=True, slots=True)
class Figure:
    """A constellation on the chart."""

    name: str
    drawn: Drawn
    colour: Colour
    stars: tuple[Star, ...]
    lines: tuple[Line, ...]
    board: Board | None = None

    @property
    def points(self) -> list[Point]:
        return [star.point for star in self.stars]

    @property
    def segments(self) -> list[tuple[Point, Point]]:
        return [(self.stars[a].point, self.stars[b].point) for a, b in self.lines]

    @property
    def centre(self) -> Point:
        return sum(s.x for s in self.stars) / len(self.stars), sum(s.y for s in self.stars) / len(self.stars)

    @property
    def bounds(self) -> Bounds:
        """The box round its stars, and its board if it has one."""
        return Bounds.around([*self.points, *(self.board.bounds.corners if self.board else ())])


@dataclass(frozen=True, slots=True)
class RealStar:
    """A star of the Hipparcos catalogue, with its J2000 place in degrees."""

    hip: int | None
    """None for one that was given by its place."""
    ra: float
    dec: float
    magnitude: float
    bv: float | None = None
    name: str | None = None


@dataclass(frozen=True, slots=True)
class RealFigure:
    """A constellation on the real sky."""

    name: str
    colour: Colour
    stars: tuple[RealStar, ...]
    lines: tuple[Line, ...]

    @property
    def drawn(self) -> Drawn:
        return "real"


class FigureVersion(NamedTuple):
    """A figure as it stood at the end of the session that drew, grew or moved it. Session 0 is the notes."""

    session: int
    figure: Figure | RealFigure


@dataclass(frozen=True, slots=True)
class Sky:
    """The chart and the real sky, each with its figures in the order of play."""

    figures: tuple[Figure, ...] = ()
    real_figures: tuple[RealFigure, ...] = ()
    field_stars: tuple[Star, ...] = ()
    """The dots that the table listed under `Field stars:`."""
    versions: tuple[FigureVersion, ...] = ()
    """Every change to a figure, in the order of play."""
    title: str = ""
    """What the group calls this sheet of sky, if it has said."""
    others: tuple["Sky", ...] = ()
    """The sheets that were last played on before this one, the oldest first."""

    @property
    def bounds(self) -> Bounds:
        """The box round the figures on the chart and the table's own field stars, with no margin."""
        dots = [star.point for star in self.field_stars]
        return Bounds.around([*dots, *(corner for figure in self.figures for corner in figure.bounds.corners)])
