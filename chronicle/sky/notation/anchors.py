"""Reading `Anchors: B2 at (120, 40), Vega at (61%, 80%)`: where two or three stars lie in a figure's picture."""

import re
from collections.abc import Callable, Mapping, Sequence
from math import dist
from typing import NamedTuple

from chronicle.log.problems import quoted
from chronicle.sky.base import catalogue
from chronicle.sky.base.figures import Figure, Point, RealFigure, RealStar
from chronicle.sky.base.projection import Projection
from chronicle.sky.notation.star_syntax import number, place, tidy

_LONGEST = 500
_AMOUNT = r"([-+]?[0-9]{1,6}(?:\.[0-9]{1,9})?) ?(%|px)?"
_PAIR = rf"{_AMOUNT}(?: ?[,;x] ?| ){_AMOUNT}"
_ANCHOR = re.compile(
    rf"[ ,;.]*(?:and )?(.+?) ?(?:(?:\bat\b|[=@:]) ?[(\[]? ?{_PAIR} ?[)\]]?|[(\[] ?{_PAIR} ?[)\]])", re.IGNORECASE
)
_EXAMPLE = "as in `Anchors: top at (40%, 10%), bottom at (55%, 90%)`"
_FURTHEST_DEGREES = 80
_EXTREMES: dict[str, Callable[[Point], float]] = {
    "top": lambda point: point[1],
    "bottom": lambda point: -point[1],
    "left": lambda point: point[0],
    "right": lambda point: -point[0],
}
_FLATTEST = 0.02  # a triangle's height over its longest side, up to which its corners lie in a row


class Anchor(NamedTuple):
    """A place in the sky, and where it lies in a picture: in pixels from the top left, or in percent."""

    star: Point | RealStar
    x: float
    y: float
    in_percent: bool = False


class _Unreadable(Exception):
    """An anchor that cannot be read. Its text says what is wrong, and how to mend it."""


def read_anchors(
    text: str, figure: Figure | RealFigure, labels: Mapping[str, int]
) -> tuple[tuple[Anchor, ...], list[str]]:
    """Returns two or three anchors, or else none and a complaint. `labels` are the table's own words for its stars."""
    try:
        anchors = _read(" ".join(tidy(text[:_LONGEST]).split()), figure, labels)
        _check(anchors, figure)
    except _Unreadable as error:
        return (), [f"{error} Until then, the drawing is fitted for you."]
    return tuple(anchors), []


def flat_points(stars: Sequence[Point | RealStar], figure: Figure | RealFigure) -> list[Point]:
    """Places these stars as the figure's own page shows them."""
    projection = Projection.centred_on(figure.stars) if isinstance(figure, RealFigure) else Projection()
    return [projection.project(star.ra, star.dec) if isinstance(star, RealStar) else star for star in stars]


def is_triangle(points: Sequence[Point]) -> bool:
    """Whether three points are far enough from lying in a row to hold a picture by."""
    (ax, ay), (bx, by), (cx, cy) = points
    longest = max(dist(points[0], points[1]), dist(points[1], points[2]), dist(points[0], points[2]))
    return abs((bx - ax) * (cy - ay) - (by - ay) * (cx - ax)) > _FLATTEST * longest**2


def _read(text: str, figure: Figure | RealFigure, labels: Mapping[str, int]) -> list[Anchor]:
    anchors = []
    while text.strip(" ,;."):
        found = _ANCHOR.match(text)
        if not found:
            raise _Unreadable(f"{quoted(text.strip(' ,;'))} is no anchor. Give a star and its place, {_EXAMPLE}.")
        x, x_unit, y, y_unit = found.groups()[1:5] if found[2] else found.groups()[5:]
        anchors.append(Anchor(_star(found[1].strip(), figure, labels), float(x), float(y), "%" in (x_unit, y_unit)))
        text = text[found.end() :]
    return anchors


def _star(word: str, figure: Figure | RealFigure, labels: Mapping[str, int]) -> Point | RealStar:
    stars: Sequence[Point | RealStar] = figure.stars if isinstance(figure, RealFigure) else figure.points
    index = labels.get(word, labels.get(word.swapcase()))
    if index is None and (position := number(word)):
        index = position - 1
    if index is not None and index < len(stars):
        return stars[index]
    if rank := _EXTREMES.get(word.lower().removeprefix("the ").removesuffix(" star").removesuffix("most")):
        points = flat_points(stars, figure)
        return stars[points.index(min(points, key=rank))]
    star = _real_star(word, figure) if isinstance(figure, RealFigure) else _point(word, figure)
    if star is None:
        cure = "Name it as in `Lines:`, or write top, bottom, left or right."
        raise _Unreadable(f"{quoted(word)} is no star of this figure, or near it. {cure}")
    return star


def _real_star(word: str, figure: RealFigure) -> RealStar | None:
    star = catalogue.find(word)
    if star and Projection.centred_on(figure.stars).angle_to(star.ra, star.dec) < _FURTHEST_DEGREES:
        return star
    return None


def _point(word: str, figure: Figure) -> Point | None:
    """A cell of the figure's own board, or of the table's paper."""
    point = place(word)
    if not point or not (figure.board or figure.drawn == "table"):
        return None
    if figure.board:
        point = point[0] + figure.board.origin[0] - 1, point[1] + figure.board.origin[1] - 1
    bounds = figure.bounds
    return point if dist(point, bounds.centre) <= 2 * max(bounds.width, bounds.height, 25) else None


def _check(anchors: Sequence[Anchor], figure: Figure | RealFigure) -> None:
    if len(anchors) not in (2, 3):
        raise _Unreadable(f"A drawing is held by two or three stars. Give that many, {_EXAMPLE}.")
    if len({anchor.in_percent for anchor in anchors}) > 1:
        raise _Unreadable("Some anchors are in percent and some in pixels. Write them all one way.")
    in_sky = flat_points([anchor.star for anchor in anchors], figure)
    in_picture = [(anchor.x, anchor.y) for anchor in anchors]
    if min(len(set(in_sky)), len(set(in_picture))) < len(anchors):
        raise _Unreadable("Two anchors have the same star, or the same place. Choose stars that are far apart.")
