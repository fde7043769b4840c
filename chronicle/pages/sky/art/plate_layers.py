"""A plate as the layers of a map. Pages, posters and plotly all draw from this one description."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from itertools import product
from math import dist, hypot, inf, sqrt
from zlib import crc32

from markupsafe import Markup, escape

from chronicle.pages.maps.layers import Dot, Growth, MapLayers
from chronicle.pages.sky.art.backdrop import backdrop, outline
from chronicle.pages.sky.art.border import border
from chronicle.pages.sky.art.pen import Pen
from chronicle.pages.sky.plate import Facet, Light, Plate, PlateMark
from chronicle.sky.base.figures import Point
from chronicle.sky.base.seeds import seeded

DrawingUrl = Callable[[str], str]
"""The address of a drawing's ink, by its picture's path."""

_STRIDE = 42  # pixels for a usual line, at which stars have their proper size
_CLEARANCE = 3.2  # pixels between a star and its lines
_GLOWING, _SPARKLING = 2.3, 3.65  # the radii from which a star does
_MOST_DOTS = 700  # that plotly is given at once; until the view is close enough, the rest are part of the art
_FAINT = 0.4
_BOARD_REACH = 2  # cells from a board's stars, within which its dots show
_STEPS = [(dx, dy, hypot(dx, dy)) for dx, dy in product(range(-_BOARD_REACH, _BOARD_REACH + 1), repeat=2)]
_MOST_BOARD_STARS = 60
_ROOM_FOR_DOTS = 15  # pixels to a stride, above which a board's dots are drawn


def growth_of(plate: Plate) -> Growth:
    return Growth(_STRIDE / plate.stride, 0.4, 1.35)


def layers_of(plate: Plate, pen: Pen, drawing_url: DrawingUrl, lit: Collection[str] = ()) -> MapLayers:
    """All of a plate but its names. If some keys are `lit`, the rest are faint and have no drawings."""
    marks = [mark for mark in plate.marks if pen.shows(mark.subject.when)]
    growth = growth_of(plate)
    crowding = sum(len(mark.stars) for mark in marks) / _MOST_DOTS
    all_stars_from = pen.scale * sqrt(crowding) if pen.is_live and crowding > 1 else 0
    gap = 1 / max(pen.scale, growth.scale) if pen.is_live else growth.at(pen.scale) / pen.scale
    strong = [mark for mark in marks if not lit or mark.key in lit]
    inside = [
        backdrop(plate, pen),
        *(drawing(mark, pen, drawing_url) for mark in strong),
        *(_board_dots(mark, pen, growth.at(pen.scale)) for mark in strong if plate.stride * pen.scale > _ROOM_FOR_DOTS),
        *_threads(plate, pen),
        *(_lines(mark, pen, gap, bool(lit) and mark.key not in lit, bool(all_stars_from)) for mark in marks),
    ]
    art = (
        f'<clipPath id="{pen.key}--sky">{outline(plate, pen)}</clipPath>'
        f'<g clip-path="url(#{pen.key}--sky)" stroke-linecap="round" fill="none">{"".join(inside)}</g>'
        f"{border(plate, pen)}"
    )
    dots = [
        dot
        for mark in marks
        for dot in _dots(mark, pen, growth, all_stars_from, is_faint=bool(lit) and mark.key not in lit)
        if plate.sky.holds((dot.x, dot.y))
    ]
    return MapLayers(plate.frame, Markup(art), dots, closest=200 / plate.stride, growth=growth)


def drawing(mark: PlateMark, pen: Pen, drawing_url: DrawingUrl) -> str:
    """Writes a mark's drawing as SVG, if it has one."""
    if not mark.overlay:
        return ""
    path, box, facets, _hull = mark.overlay
    image = (
        f'href="{escape(drawing_url(path))}" x="{box.left:.6g}" y="{box.top:.6g}" width="{box.width:.6g}"'
        f' height="{box.height:.6g}" preserveAspectRatio="none"'
    )
    if len(facets) == 1:
        parts = [f"<image {image} {_transform(facets[0])}/>"]
    else:
        name = f"{pen.key}--{crc32(repr((mark.key, mark.subject.when)).encode()):x}"
        parts = [f'<defs><image id="{name}" {image}/></defs>']
        for number, facet in enumerate(facets):
            corners = " ".join(f"{x:.5g} {y:.5g}" for x, y in facet.corners)
            parts.append(
                f'<clipPath id="{name}-{number}"><path d="M{corners}z" shape-rendering="crispEdges"/></clipPath>'
                f'<use href="#{name}" clip-path="url(#{name}-{number})" {_transform(facet)}/>'
            )
    bounds = f' data-bounds="{" ".join(map(pen.number, mark.overlay.bounds))}"' if pen.is_live else ""
    inked = f'<g opacity="{pen.inks.drawing_strength}">{"".join(parts)}</g>'
    return f'<g class="sky-drawing"{_item(mark, pen)}{bounds}>{inked}</g>'


def _transform(facet: Facet) -> str:
    numbers = " ".join(f"{round(number, 9) + 0.0:.7g}" for number in facet.matrix)
    return f'transform="matrix({numbers})"'


def strokes(mark: PlateMark, pen: Pen, gap: float) -> str:
    """The data of a path of its lines. Each stops short of its stars, by `gap` units for each pixel of their size."""
    parts = []
    clearances = [(star.radius + _CLEARANCE) * gap for star in mark.stars]
    for (first, second), (a, b) in zip(mark.lines, mark.segments, strict=True):
        if length := dist(a.point, b.point):
            start, end = min(clearances[first] / length, 0.35), min(clearances[second] / length, 0.35)
            parts.append(f"M{pen.at(_along(a, b, start))}L{pen.at(_along(b, a, end))}")
    return "".join(parts)


def _lines(mark: PlateMark, pen: Pen, gap: float, is_faint: bool, with_stars: bool) -> str:
    path, colour = strokes(mark, pen, gap), pen.inks.figures[mark.colour]
    strength = _FAINT * 0.8 if is_faint else 0.8
    lines = (
        f'<path class="sky-lines" d="{path}" stroke="{colour}" stroke-opacity="{strength:.2g}"'
        f' stroke-width="{pen.px(1)}"/>'
    )
    if not pen.is_live:
        return lines
    stars = pen.specks((star.point for star in mark.stars), 3.5, pen.inks.text) if with_stars else ""
    return f'<g{_item(mark, pen)}>{lines}{stars}<path class="sky-reach" d="{path}"/></g>'


def _threads(plate: Plate, pen: Pen) -> Iterator[str]:
    for start, bend, end, when in plate.threads:
        if pen.shows(when):
            yield (
                f'<path class="sky-thread" d="M{pen.at(start)}Q{pen.at(bend)} {pen.at(end)}" stroke="{pen.inks.gold}"'
                f' stroke-opacity=".7" stroke-width="{pen.px(1.4)}" stroke-dasharray="0 {pen.px(6)}"'
                f"{pen.during(when)}/>"
            )


def _board_dots(mark: PlateMark, pen: Pen, size: float) -> str:
    """The dots of a board that lie near its stars, as faint stars that die away. So a board has no edge."""
    board = mark.board
    if not board or len(mark.stars) > _MOST_BOARD_STARS:
        return ""
    left, top, right, bottom = board.bounds
    nearness: dict[Point, float] = {}
    for star in mark.stars:
        column, row = round(star.x), round(star.y)
        for dx, dy, away in _STEPS:
            x, y = column + dx, row + dy
            if left <= x <= right and top <= y <= bottom and away < nearness.get((x, y), inf):
                nearness[x, y] = away
    dice = seeded(mark.subject.name, "dots")
    by_width: dict[float, list[Point]] = defaultdict(list)
    for point, away in nearness.items():
        if away and (across := round(2 * (2.1 - 0.55 * away + dice.uniform(-0.5, 0.3))) / 2) >= 1:
            by_width[across].append(point)
    factor = 1 if pen.is_live else size
    paths = (pen.specks(points, across * factor, pen.inks.grid) for across, points in sorted(by_width.items()))
    return f'<g class="sky-dots" stroke-opacity=".6"{_item(mark, pen)}>{"".join(paths)}</g>'


def _dots(mark: PlateMark, pen: Pen, growth: Growth, all_stars_from: float, *, is_faint: bool) -> Iterator[Dot]:
    since, until = mark.subject.when
    brightest = min(mark.stars, key=lambda star: star.magnitude)
    shining_from = max(growth.scale / 4, all_stars_from)
    for star in mark.stars:
        radius, colour = star.radius, star.tint if pen.inks.is_night else pen.inks.text
        least = 0 if star is brightest else all_stars_from
        disc = Dot(star.x, star.y, 2 * radius, colour, mark.key, "disc", since, until, least)
        if pen.inks.is_night and radius > _GLOWING and not is_faint:
            halo = "#ffd9a0" if _is_warm(star) else "#b4c8ff"
            yield disc._replace(size=8 * radius, colour=halo, shape="glow", least=shining_from)
        yield disc
        if radius > _SPARKLING and not is_faint:
            white = "#fff" if pen.inks.is_night else colour
            across = 4.7 if pen.is_live else 5.8  # plotly's sparkle is stouter
            yield disc._replace(size=across * radius, colour=white, shape="sparkle", least=all_stars_from)
        if mark.is_ringed:
            yield disc._replace(size=2 * radius + 10, colour=pen.inks.figures[mark.colour], shape="ring")


def _item(mark: PlateMark, pen: Pen) -> str:
    return f' data-item="{escape(mark.key)}"{pen.during(mark.subject.when)}' if pen.is_live else ""


def _is_warm(star: Light) -> bool:
    """Whether its tint has more red than blue."""
    return star.tint[1:3] > star.tint[5:7]


def _along(start: Light, end: Light, share: float) -> Point:
    return start.x + (end.x - start.x) * share, start.y + (end.y - start.y) * share
