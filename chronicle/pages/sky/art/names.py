"""The figures' names: as a map's labels, or as SVG for a plate that is not zoomed."""

from collections.abc import Collection, Iterator, Mapping
from functools import lru_cache
from itertools import groupby
from math import hypot

from markupsafe import Markup, escape

from chronicle.cache import cached
from chronicle.pages.maps.layers import MapLabel
from chronicle.pages.sky.art.lettering import WIDTHS, PlacedName, letter
from chronicle.pages.sky.art.pen import NIGHT, Pen
from chronicle.pages.sky.plate import Plate

_SMALL_CAPITAL = 0.74


@cached
def labels_of(plate: Plate) -> list[MapLabel]:
    """Lists each name at each of its places, with the scales between which it stands there."""
    return list(_labels(plate))


def _labels(plate: Plate) -> Iterator[MapLabel]:
    for number, names in letter(plate).items():
        mark = plate.marks[number]
        since, until = mark.subject.when
        for name in names:
            yield MapLabel(
                name.rows,
                *name.pin,
                name.type_size,
                NIGHT.figures[mark.colour],
                mark.key,
                spots=(name.offset,),
                since=since,
                until=until,
                least=0 if name.least == WIDTHS[0] else round(name.least / plate.frame.width, 3),
                most=name.until and round(name.until / plate.frame.width, 3),
                width=name.size[0],
            )


def names_svg(
    plate: Plate,
    names: Mapping[int, PlacedName],
    pen: Pen,
    lit: Collection[str] = (),
    urls: Mapping[str, str] | None = None,
) -> Markup:
    """Writes names in the plate's units, at the pen's scale. `urls` makes links of them, by key."""
    parts = []
    for number, name in names.items():
        mark = plate.marks[number]
        colour = pen.inks.quiet if lit and mark.key not in lit else pen.inks.figures[mark.colour]
        across, down = name.offset
        rows = [_leader(name, colour)] if name.is_led else []
        for index, row in enumerate(name.rows):
            baseline = down + (index - (len(name.rows) - 1) / 2 + 0.27) * name.type_size
            rows.append(f'<text x="{across:.0f}" y="{baseline:.1f}">{small_capitals(row, name.type_size)}</text>')
        group = (
            f'<g transform="translate({pen.at(name.pin)}) scale({1 / pen.scale:.5g})" font-size="{name.type_size}"'
            f' fill="{colour}">{"".join(rows)}</g>'
        )
        url = urls.get(mark.key) if urls else None
        parts.append(f'<a href="{escape(url)}" tabindex="-1">{group}</a>' if url else group)
    return Markup(
        f'<g class="sky-names" text-anchor="middle" letter-spacing=".7" stroke="{pen.inks.horizon}" stroke-width="3"'
        f' stroke-opacity=".5" stroke-linejoin="round" paint-order="stroke" aria-hidden="true">{"".join(parts)}</g>'
    )


@lru_cache(maxsize=4096)
def small_capitals(text: str, size: float) -> Markup:
    """Writes lower-case letters as smaller capitals. Not every program that reads SVG can make them itself."""
    parts = []
    for is_lower, letters in groupby(text, str.islower):
        run = "".join(letters)
        if is_lower:
            parts.append(Markup('<tspan font-size="{:.3g}">{}</tspan>').format(size * _SMALL_CAPITAL, run.upper()))
        else:
            parts.append(escape(run))
    return Markup().join(parts)


def _leader(name: PlacedName, colour: str) -> str:
    """A line from near the pin to the edge of the name."""
    (across, down), (width, height) = name.offset, name.size
    start = 7 / hypot(across, down)
    end = 1 - 1 / max(abs(across) / (width / 2 + 2), abs(down) / (height / 2 + 2), 1)
    path = f"M{across * start:.1f} {down * start:.1f}L{across * end:.1f} {down * end:.1f}"
    return f'<path d="{path}" stroke="{colour}" stroke-width=".5"/>' if end > start else ""
