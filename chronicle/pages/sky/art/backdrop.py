"""What lies behind the figures: the night, the Milky Way, the graticule and the field stars."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache

import numpy as np

from chronicle.pages.sky.art.milky_way import dust, glow
from chronicle.pages.sky.art.pen import NIGHT, PAPER, Pen, png_address
from chronicle.pages.sky.globe import Array, directions
from chronicle.pages.sky.plate import Light, Plate, Sessions
from chronicle.sky.base.figures import Bounds
from chronicle.sky.base.tint import tint

_SMALL = 700  # pixels across a plate that has only a little detail
_MOST_DUST = 24_000
_SKY_FOR_A_STAR = 1300  # square pixels
_MOST_SCATTERED = 3000
_TINTS = tuple(map(tint, (-0.1, 0.1, 0.35, 1.0)))
_STOCK, _STOCK_FIELDS = Bounds(0, 0, 1200, 900), 7  # in half pixels


def outline(plate: Plate, pen: Pen, outset: float = 0, attributes: str = "") -> str:
    """The edge of the sky as a shape, or a line that many units outside it."""
    if plate.is_round:
        return f'<circle r="{pen.number(plate.sky.right + outset)}" {attributes}/>'
    return f"<rect {pen.box(plate.sky.padded(outset))} {attributes}/>"


def backdrop(plate: Plate, pen: Pen) -> str:
    inks, width = pen.inks, plate.frame.width * pen.scale
    parts = []
    if inks.is_night:
        stops = f'<stop stop-color="{inks.zenith}"/><stop offset="1" stop-color="{inks.horizon}"/>'
        parts.append(f'<radialGradient id="{pen.key}--night" r=".72">{stops}</radialGradient>')
        parts.append(outline(plate, pen, attributes=f'fill="url(#{pen.key}--night)"'))
    columns = 56 if width < _SMALL else 300
    if pen.is_for_print:
        columns = min(round(width / 2), 600)
    if band := glow(plate.globe, plate.sky, columns, inks):
        parts.append(f'<image {pen.box(plate.sky)} preserveAspectRatio="none" href="{png_address(band)}"/>')
    parts.append(
        f'<path class="sky-grid" d="{"".join(_graticule(plate, pen))}" fill="none" stroke="{inks.grid}"'
        f' stroke-opacity="{0.26 if inks.is_night else 0.3}" stroke-width="{pen.px(0.6)}"/>'
    )
    if not plate.is_real and width >= _SMALL:
        parts.append(_dust(plate, pen))
    parts.append(_field(plate.field, pen))
    if plate.scattered and pen.shows(plate.scattered):
        stars = _scattered(plate.sky, pen, plate.globe.seed) if width >= _SMALL else _stock_field(plate, pen)
        parts.append(f"<g{pen.during(plate.scattered)}>{stars}</g>")
    return "".join(parts)


def meridians() -> Array:
    """Points of the 24 hour lines as unit vectors, by hour. Every other one stops further from the poles."""
    return _lines()[0]


def _dust(plate: Plate, pen: Pen) -> str:
    area = plate.sky.width * plate.sky.height * pen.scale**2
    points = dust(plate.globe, plate.sky, min(round(area / 85), _MOST_DUST))
    larger = pen.specks(points[::3], 1.1, pen.inks.text)
    return f'<g stroke-opacity=".42">{larger}{pen.specks([*points[1::3], *points[2::3]], 0.75, pen.inks.text)}</g>'


def _scattered(bounds: Bounds, pen: Pen, seed: int) -> str:
    """Draws made-up field stars, of which most are faint."""
    count = min(round(bounds.width * bounds.height * pen.scale**2 / _SKY_FOR_A_STAR), _MOST_SCATTERED)
    draws = np.random.RandomState(seed + 1).random_sample((count, 4)).tolist()
    lights = (
        Light(
            bounds.left + x * bounds.width, bounds.top + y * bounds.height, 6.5 - 1.7 * light**3, _TINTS[int(hue * 4)]
        )
        for x, y, light, hue in draws
    )
    return _field(lights, pen)


def _stock_field(plate: Plate, pen: Pen) -> str:
    """One of a few scatterings, laid over a small plate. A site has many such plates, and each must be quick."""
    left, top, _right, _bottom = plate.sky
    stars = _stock(round(left + top) % _STOCK_FIELDS, pen.inks.is_night)
    return f'<g transform="translate({pen.at((left, top))}) scale({plate.sky.width / _STOCK.width:.5g})">{stars}</g>'


@cache
def _stock(number: int, is_night: bool) -> str:
    return _scattered(_STOCK, Pen(NIGHT if is_night else PAPER, 0.5, ""), number)


def _field(lights: Iterable[Light], pen: Pen) -> str:
    alike: dict[tuple[int, float, str], list[Light]] = defaultdict(list)
    for light in lights:
        colour = "#" + light.tint[1::2] if pen.inks.is_night else pen.inks.text
        alike[light.since, max(round(light.radius * 3.4) / 2, 1), colour].append(light)
    by_session: dict[int, list[str]] = defaultdict(list)
    for (since, across, colour), group in alike.items():
        by_session[since].append(pen.specks((light.point for light in group), across, colour))
    return "".join(
        f'<g stroke-opacity=".72"{pen.during(Sessions(since))}>{"".join(paths)}</g>'
        for since, paths in by_session.items()
    )


def _graticule(plate: Plate, pen: Pen) -> Iterator[str]:
    """The pieces of the hour lines and the parallels that come near the plate, each as a curve through three points."""
    sky = plate.sky
    for lines in _lines():
        points = plate.globe.points(lines)
        starts, middles, ends = points[:, :-2:2], points[:, 1:-1:2], points[:, 2::2]
        low, high = np.minimum(np.minimum(starts, ends), middles), np.maximum(np.maximum(starts, ends), middles)
        is_near = ((low < (sky.right, sky.bottom)) & (high > (sky.left, sky.top))).all(axis=-1)
        is_near &= (high - low).max(axis=-1) < 2 * plate.globe.units  # not by the point opposite the middle
        bends = 2 * middles - (starts + ends) / 2
        last = None
        for start, bend, end in zip(*(part[is_near].tolist() for part in (starts, bends, ends)), strict=True):
            if start != last:
                yield f"M{pen.at(start)}"
            yield f"Q{pen.at(bend)} {pen.at(end)}"
            last = end


@cache
def _lines() -> tuple[Array, Array]:
    """The hour lines, and the parallels of every 15 degrees."""
    hours = [[(15 * hour, dec) for dec in np.linspace(-1, 1, 21) * (60 if hour % 2 else 75)] for hour in range(24)]
    parallels = [[(ra, dec) for ra in np.linspace(0, 360, 37)] for dec in range(-75, 90, 15)]
    return directions(np.array(hours)), directions(np.array(parallels))
