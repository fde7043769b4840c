"""A board of Celestial Stories, and its night move by move, ready for `sky/board.html`."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from chronicle.messages import _, later, ngettext
from chronicle.sky.base.figures import Board, Figure, Line, Point
from chronicle.sky.notation.star_syntax import cell, spelled

DOT = 30
"""From one dot to the next, in the picture."""

_COMPASS = {
    "N": later("north"),
    "NE": later("north-east"),
    "E": later("east"),
    "SE": later("south-east"),
    "S": later("south"),
    "SW": later("south-west"),
    "W": later("west"),
    "NW": later("north-west"),
}
_MOST_DOTS = 2500
_MOST_HEADINGS = 26


class NightStep(NamedTuple):
    words: str
    lines: str  # the data of a path
    stars: list[Point]
    die: tuple[int, Point] | None = None  # the roll, and where to write it
    is_free: bool = False


@dataclass(frozen=True)
class Night:
    figure: Figure
    board: Board

    @property
    def box(self) -> tuple[float, float, float, float]:
        """The picture's left, top, width and height. Dot `A1` is at (0, 0), and a star may lie off the board."""
        left, top, right, bottom = self.figure.bounds
        x, y = self._pixel((left, top))
        return x - 1.5 * DOT, y - 1.5 * DOT, (right - left + 2.5) * DOT, (bottom - top + 2.5) * DOT

    @property
    def dots(self) -> str:
        """A line for each row, to be dashed into dots."""
        if self.board.columns * self.board.rows > _MOST_DOTS:
            return ""
        return "".join(f"M0 {row * DOT}h{(self.board.columns - 1) * DOT + 1}" for row in range(self.board.rows))

    @property
    def headings(self) -> Iterator[tuple[str, Point]]:
        if max(self.board.columns, self.board.rows) <= _MOST_HEADINGS:
            for column in range(self.board.columns):
                yield (cell((column + 1, 1)) or "")[:-1], (column * DOT, -0.75 * DOT)
            for row in range(self.board.rows):
                yield str(row + 1), (-0.9 * DOT, row * DOT + 4)

    @property
    def steps(self) -> list[NightStep]:
        """The first star, each roll, and then whatever was added. A board without moves is one step."""
        figure, moves = self.figure, self.board.moves
        stars = [self._pixel(star.point) for star in figure.stars]
        if not moves:
            return [NightStep("", self._lines(figure.lines), stars)]
        steps = [NightStep(_("The first star, at {cell}", cell=self._cell(0)), "", stars[:1])]
        for move in moves:
            parts = {"die": move.die, "way": _(_COMPASS[move.direction]), "cell": self._cell(move.end)}
            if move.back:
                words = _("{die} {way} from the back end, to {cell}", **parts)
            else:
                words = _("{die} {way}, to {cell}", **parts)
            (ax, ay), (bx, by) = stars[move.start], stars[move.end]
            aside = 11 / max(abs(complex(bx - ax, by - ay)), 1)
            beside = round((ax + bx) / 2 + (by - ay) * aside), round((ay + by) / 2 - (bx - ax) * aside + 5)
            steps.append(
                NightStep(words, self._lines(((move.start, move.end),)), [stars[move.end]], (move.die, beside))
            )
        rolled, reached = {frozenset((move.start, move.end)) for move in moves}, {0, *(move.end for move in moves)}
        free = tuple(line for line in figure.lines if frozenset(line) not in rolled)
        added = [star for index, star in enumerate(stars) if index not in reached]
        if free or added:
            joined = ", ".join(_("{first} to {last}", first=self._cell(a), last=self._cell(b)) for a, b in free)
            words = _("Stars are added")
            if free:
                words = ngettext("A free line: {lines}", "Free lines: {lines}", len(free), lines=joined)
            steps.append(NightStep(words, self._lines(free), added, is_free=True))
        return steps

    def _lines(self, lines: tuple[Line, ...]) -> str:
        strokes = []
        for line in lines:
            a, b = (complex(*self._pixel(self.figure.stars[end].point)) for end in line)
            gap = (b - a) * min(9 / abs(b - a), 0.35) if a != b else 0
            strokes.append("M" + "L".join(f"{end.real:.1f} {end.imag:.1f}" for end in (a + gap, b - gap)))
        return "".join(strokes)

    def _cell(self, index: int) -> str:
        x, y = self._pixel(self.figure.stars[index].point)
        return spelled((x / DOT + 1, y / DOT + 1))

    def _pixel(self, point: Point) -> Point:
        return round((point[0] - self.board.origin[0]) * DOT), round((point[1] - self.board.origin[1]) * DOT)
