"""What is asked of the sky: one request for each figure, or for each change to one, in the order of play."""

from dataclasses import dataclass, field
from typing import Literal

from chronicle.sky.base.figures import Colour, Drawn, Line, NightMove, Point, RealStar

Side = Literal["north", "east", "south", "west"]


@dataclass(frozen=True, slots=True)
class Drawing:
    """A figure as the table gave it, before it has a place in the sky. With no arguments, they gave nothing."""

    drawn: Drawn = "auto"
    points: tuple[Point, ...] = ()
    real_stars: tuple[RealStar, ...] = ()
    count: int | None = None
    """How many stars an `auto` figure is to have, if they said."""
    lines: tuple[Line, ...] = ()
    lines_at: tuple[int, ...] = ()
    """For each line, the mark of the text that drew it."""
    moves: tuple[NightMove, ...] = ()
    field_stars: tuple[Point, ...] = ()
    at: int = 0
    """The mark of the first text that gave stars."""
    labels: tuple[tuple[str, int], ...] = field(default=(), compare=False)
    """The sketch's letters and the numbers of `Stars:`, each with the star that it means."""

    @property
    def size(self) -> int | None:
        """The number of its stars, unless that was left open."""
        return len(self.points) or len(self.real_stars) or self.count


@dataclass(frozen=True, slots=True)
class Tile:
    """A request to lay the figure on a board of its own."""

    size: tuple[int, int] | None = None
    """Its columns and rows."""
    beside: tuple[str, ...] = ()
    """It is laid next to the first of these that is on the chart, or else next to the board before."""
    side: Side | None = None


@dataclass(frozen=True, slots=True)
class Request:
    """A figure to draw. A second request with the same name draws it anew, unless it `grows`.

    Other figures are named exactly as in their own requests. One that is not on the chart is passed over.
    """

    name: str
    drawing: Drawing = Drawing()
    session: int = 0
    colour: Colour = "silver"
    counts: range | None = None
    """How many stars it may have. An `auto` figure is given such a number, and any other is checked."""
    checked: bool = False
    """Hold the table's own drawing to the rules of the paper: in one piece, over no star, across no other figure."""
    joins: tuple[str, ...] = ()
    """It shares a star with each of these."""
    far_from: str | None = None
    grows: bool = False
    """It adds one line, to a new star, to the figure of this name."""
    tile: Tile | None = None
    only_dots: bool = False
    """It brings field stars, and leaves the figure as it is."""
