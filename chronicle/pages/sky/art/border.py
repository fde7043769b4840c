"""A plate's engraved border: a chequered scale, the hours in Roman numerals, and an outer rule."""

from collections.abc import Iterator
from math import atan2, degrees, pi

import shapely

from chronicle.pages.sky.art.backdrop import meridians, outline
from chronicle.pages.sky.art.pen import Pen
from chronicle.pages.sky.plate import BORDER, Plate
from chronicle.sky.base.figures import Point

_UNITS = ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")
_SCALE, _INNER_RULE, _OUTER_RULE = 0.17, 0.8, 0.93  # how far out they reach, as shares of the border
_STAR = (
    "M0-10 1.4-3.4 4.6-4.6 3.4-1.4 10 0 3.4 1.4 4.6 4.6 1.4 3.4 0 10"
    "-1.4 3.4-4.6 4.6-3.4 1.4-10 0-3.4-1.4-4.6-4.6-1.4-3.4z"
)
_LEAST_FOR_NUMERALS = 16  # pixels across the border
_NUMERALS_APART = 1.6  # in widths of the border
_UPSIDE_DOWN = 100  # degrees of turn, past which a numeral is set the other way up


def border(plate: Plate, pen: Pen) -> str:
    band, gold = plate.sky.width * BORDER, pen.inks.gold
    rules = [(0, 0.024), (_SCALE, 0.024), (_INNER_RULE, 0.02), (_OUTER_RULE, 0.06)]
    parts = [outline(plate, pen, out * band, f'stroke-width="{weight * band:.3g}"') for out, weight in rules]
    parts.append(f'<g stroke-width="{_SCALE * band:.3g}" stroke-opacity=".7">{"".join(_chequers(plate, pen))}</g>')
    marks = list(_corners(plate, pen))
    if band * pen.scale >= _LEAST_FOR_NUMERALS:
        marks += _numerals(plate, pen)
    return (
        f'<g fill="none" stroke="{gold}" stroke-opacity=".85">{"".join(parts)}</g>'
        f'<g fill="{gold}" font-size="10" text-anchor="middle" aria-hidden="true">{"".join(marks)}</g>'
    )


def _chequers(plate: Plate, pen: Pen) -> Iterator[str]:
    """Draws the border's scale as dashed lines, which begin and end on a full block."""
    out = plate.sky.width * BORDER * _SCALE / 2
    if plate.is_round:
        yield outline(plate, pen, out, f'stroke-dasharray="{(plate.sky.right + out) * pi / 72:.6g}"')
        return
    left, top, right, bottom = plate.sky
    sides = (
        (plate.sky.width, f"M{pen.at((left, top - out))}H{pen.number(right)}"),
        (plate.sky.width, f"M{pen.at((left, bottom + out))}H{pen.number(right)}"),
        (plate.sky.height, f"M{pen.at((left - out, top))}V{pen.number(bottom)}"),
        (plate.sky.height, f"M{pen.at((right + out, top))}V{pen.number(bottom)}"),
    )
    for length, path in sides:
        blocks = 2 * round(30 * length / plate.sky.width) + 1
        yield f'<path d="{path}" stroke-dasharray="{length / blocks:.6g}"/>'


def _corners(plate: Plate, pen: Pen) -> Iterator[str]:
    """Draws a star of eight points in each corner."""
    if plate.is_round:
        return
    band = plate.sky.width * BORDER
    left, top, right, bottom = plate.sky.padded(band * 0.46)
    for corner in ((left, top), (right, top), (right, bottom), (left, bottom)):
        yield (
            f'<g transform="translate({pen.at(corner)}) scale({band / 27:.4g})">'
            f'<rect x="-12.5" y="-12.5" width="25" height="25" fill="{pen.inks.mat}" stroke="{pen.inks.gold}"'
            f' stroke-width=".9"/><path d="{_STAR}"/></g>'
        )


def _numerals(plate: Plate, pen: Pen) -> Iterator[str]:
    """Writes each hour, where its line meets the border."""
    band, sky = plate.sky.width * BORDER, plate.sky
    edge = shapely.Point(0, 0).buffer(sky.right).exterior if plate.is_round else shapely.box(*sky).exterior
    written = [(x, y) for x in (sky.left, sky.right) for y in (sky.top, sky.bottom)]
    for hour, line in enumerate(plate.globe.points(meridians())):
        for x, y in shapely.get_coordinates(shapely.LineString(line).intersection(edge)).tolist():
            if all(abs(complex(x - other[0], y - other[1])) > _NUMERALS_APART * band for other in written):
                written.append((x, y))
                turn = _outward(plate, (x, y))
                tens, units = divmod(hour or 24, 10)
                is_inverted = abs(turn) > _UPSIDE_DOWN
                yield (
                    f'<text transform="translate({pen.at((x, y))}) rotate({turn - 180 * is_inverted:.1f})'
                    f' scale({band / 24:.4g})" y="{14.6 if is_inverted else -8.8}" letter-spacing=".6">'
                    f"{'X' * tens}{_UNITS[units]}</text>"
                )


def _outward(plate: Plate, point: Point) -> float:
    """Which way is out at a point of the edge, in degrees clockwise from up."""
    x, y = point
    if plate.is_round:
        return degrees(atan2(x, -y))
    left, top, right, bottom = plate.sky
    gaps = {0: abs(y - top), 90: abs(x - right), 180: abs(y - bottom), -90: abs(x - left)}
    return min(gaps, key=gaps.__getitem__)
