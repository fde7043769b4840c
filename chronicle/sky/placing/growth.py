"""Adding the table's second drawing of a figure to its first."""

from dataclasses import replace
from math import dist

from chronicle.sky.base.figures import Figure, Line, Point, RealFigure, RealStar
from chronicle.sky.base.projection import separation
from chronicle.sky.base.requests import Drawing


def added_to(figure: Figure | RealFigure, drawing: Drawing) -> Drawing:
    """Joins a second drawing to a figure.

    They may write just the new line, the new star, or the whole figure over again.
    """
    old: list[Point | RealStar] = [*figure.points] if isinstance(figure, Figure) else [*figure.stars]
    new: list[Point | RealStar] = [*drawing.points, *drawing.real_stars]
    numbers = {star: number for number, star in enumerate(dict.fromkeys([*old, *new]))}
    lines: dict[Line, int] = dict.fromkeys(figure.lines, drawing.at)
    for (a, b), at in zip(drawing.lines, drawing.lines_at, strict=True):
        if (numbers[new[b]], numbers[new[a]]) not in lines:
            lines.setdefault((numbers[new[a]], numbers[new[b]]), at)
    if len(new) == 1 and new[0] not in old:
        lines[numbers[min(old, key=lambda star: _apart(star, new[0]))], numbers[new[0]]] = drawing.at
    return replace(
        drawing,
        points=tuple(star for star in numbers if isinstance(star, tuple)),
        real_stars=tuple(star for star in numbers if isinstance(star, RealStar)),
        lines=tuple(lines),
        lines_at=tuple(lines.values()),
    )


def _apart(one: Point | RealStar, other: Point | RealStar) -> float:
    a, b = ((star.ra, star.dec) if isinstance(star, RealStar) else star for star in (one, other))
    return separation(*a, *b) if isinstance(one, RealStar) else dist(a, b)
