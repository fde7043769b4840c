"""A drawing while it is being read: its stars in the order first written, its lines, and its faults."""

from chronicle.sky.base.figures import Line, Point, RealStar
from chronicle.sky.notation.star_syntax import spelled
from chronicle.sky.notation.written import CHART_LIMIT, MOST_LINES, MOST_STARS, Fault

_MOST_FAULTS = 20

Spot = Point | RealStar | int
"""A star of a drawing: a place, a real star, or only a number."""


class TooLarge(Exception):
    """Ends the reading of a figure that is past a limit. `read` turns it into a fault."""

    def __init__(self, why: str, at: int) -> None:
        self.fault = Fault("too-large", f"{why} Until then, a figure is drawn for you.", at)


class Draft:
    def __init__(self) -> None:
        self.stars: dict[Spot, int] = {}
        self.lines: dict[Line, int] = {}
        self.faults: list[Fault] = []

    @property
    def points(self) -> tuple[Point, ...]:
        return tuple(star for star in self.stars if isinstance(star, tuple))

    @property
    def has_complained_enough(self) -> bool:
        return len(self.faults) >= _MOST_FAULTS

    def star(self, spot: Spot, at: int) -> int:
        """The number of the star at this spot, which is added if it is new."""
        if isinstance(spot, tuple) and not on_chart(spot):
            raise TooLarge(off_chart(spot), at)
        if spot not in self.stars and len(self.stars) == MOST_STARS:
            raise TooLarge(f"A figure has at most {MOST_STARS} stars. Split it into several constellations.", at)
        return self.stars.setdefault(spot, len(self.stars))

    def join(self, a: int, b: int, at: int) -> None:
        if a != b and (b, a) not in self.lines:
            self.lines.setdefault((a, b), at)
        if len(self.lines) > MOST_LINES:
            raise TooLarge(f"A figure has at most {MOST_LINES} lines. Split it into several constellations.", at)

    def complain(self, code: str, message: str, at: int) -> None:
        fault = Fault(code, message, at)
        if not self.has_complained_enough and fault not in self.faults:
            self.faults.append(fault)


def on_chart(point: Point) -> bool:
    return max(map(abs, point)) <= CHART_LIMIT


def off_chart(point: Point) -> str:
    return f"{spelled(point)} is off the chart, which ends at {CHART_LIMIT:,} each way. Use smaller numbers."
