"""What is wrong with a figure that the table drew. It stands all the same."""

from collections.abc import Iterator, Sequence
from itertools import islice

import shapely

from chronicle.sky.base.figures import Figure, Line, Point
from chronicle.sky.base.requests import Drawing
from chronicle.sky.notation.star_syntax import spelled
from chronicle.sky.notation.written import Fault

_TOUCH = 0.08
"""A line this close to a star, in cells, is over it."""
_MOST_OF_A_KIND = 5


def count_faults(name: str, count: int, counts: range, at: int) -> Iterator[Fault]:
    if count not in counts:
        allowed = f"its card calls for {counts[0]}" if len(counts) == 1 else f"it may have {counts[0]} to {counts[-1]}"
        has = f"{name} has {count} star{'' if count == 1 else 's'}"
        yield Fault("star-count", f"{has}, but {allowed}. Check the stars and the card; shared stars count.", at)


def pieces_faults(name: str, count: int, lines: Sequence[Line], at: int) -> Iterator[Fault]:
    import networkx as nx  # slow to import, and seldom needed

    graph: nx.Graph[int] = nx.empty_graph(count)
    graph.add_edges_from(lines)
    if (pieces := nx.number_connected_components(graph)) > 1:
        cure = "Add a line that joins them, or list a lone dot under “Field stars:”."
        yield Fault("figure-disconnected", f"{name} is in {pieces} pieces. {cure}", at)


def paper_faults(drawing: Drawing, earlier: Sequence[Figure], dots: Sequence[Point]) -> Iterator[Fault]:
    """Finds lines over stars, and across the lines of the earlier figures on the same paper."""
    stars = [*drawing.points, *dots, *(point for figure in earlier for point in figure.points)]
    yield from islice(_over_stars(drawing, list(dict.fromkeys(stars))), _MOST_OF_A_KIND)
    yield from islice(_against(drawing, earlier), _MOST_OF_A_KIND)


def board_faults(drawing: Drawing) -> Iterator[Fault]:
    """Finds lines that cross or run along earlier ones of the same board."""
    return islice(_self_crossings(drawing), _MOST_OF_A_KIND)


def _over_stars(drawing: Drawing, stars: list[Point]) -> Iterator[Fault]:
    tree = shapely.STRtree([shapely.Point(star) for star in stars])
    for line, stroke, at in zip(drawing.lines, _strokes(drawing), drawing.lines_at, strict=True):
        near = [stars[star] for star in sorted(tree.query(stroke, "dwithin", distance=_TOUCH).tolist())]
        if passed := [star for star in near if star not in (drawing.points[line[0]], drawing.points[line[1]])]:
            star = f"the star {_star(drawing, passed[0])}"
            cure = "Make that star a step of the line, or take the line round it."
            yield Fault("line-over-star", f"The line {_line(drawing, line)} passes over {star}. {cure}", at)


def _against(drawing: Drawing, earlier: Sequence[Figure]) -> Iterator[Fault]:
    tree = shapely.STRtree(_strokes(drawing))
    for figure in earlier:
        strokes = [shapely.LineString(segment) for segment in figure.segments]
        if crossed := [hits.min() for stroke in strokes if len(hits := tree.query(stroke, "crosses"))]:
            line, at = drawing.lines[min(crossed)], drawing.lines_at[min(crossed)]
            message = f"The line {_line(drawing, line)} crosses a line of {figure.name}."
            yield Fault("lines-cross", f"{message} Check its stars against the paper.", at)
        new = sorted(set(drawing.points) - set(figure.points))
        covered = shapely.dwithin(shapely.MultiLineString(figure.segments), shapely.points(new or [(0, 0)]), _TOUCH)
        if under := [star for star, is_covered in zip(new, covered, strict=False) if is_covered]:
            message = f"A line of {figure.name} passes over the star {spelled(under[0])}."
            yield Fault("line-over-star", f"{message} Check that star against the paper.", drawing.at)


def _self_crossings(drawing: Drawing) -> Iterator[Fault]:
    strokes = _strokes(drawing)
    tree, dots = shapely.STRtree(strokes), shapely.STRtree([shapely.Point(point) for point in drawing.points])
    for number, (line, stroke) in enumerate(zip(drawing.lines, strokes, strict=True)):
        met = [other for other in sorted(tree.query(stroke, "intersects").tolist()) if other < number]
        clashes = [other for other in met if not stroke.touches(strokes[other])]
        for star in sorted(dots.query(stroke, "contains").tolist()):
            arms = [other for other in met if star in drawing.lines[other]]
            tips = [drawing.points[sum(drawing.lines[other]) - star] for other in arms]
            if len({shapely.LinearRing([*stroke.coords, tip]).is_ccw for tip in tips}) > 1:
                clashes += arms  # it slips through a star, from one side of the line to the other
        if clashes:
            message = (
                f"The line {_line(drawing, line)} crosses or runs along {_line(drawing, drawing.lines[clashes[0]])}."
            )
            yield Fault("lines-cross", f"{message} Check its stars against the board.", drawing.lines_at[number])


def _strokes(drawing: Drawing) -> list[shapely.LineString]:
    return [shapely.LineString((drawing.points[a], drawing.points[b])) for a, b in drawing.lines]


def _line(drawing: Drawing, line: Line) -> str:
    if drawing.drawn == "sketch":
        return f"{line[0] + 1}-{line[1] + 1}"
    return "-".join(spelled(drawing.points[star]) for star in line)


def _star(drawing: Drawing, point: Point) -> str:
    return f"numbered {drawing.points.index(point) + 1}" if drawing.drawn == "sketch" else f"at {spelled(point)}"
