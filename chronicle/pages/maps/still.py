"""A map's layers as SVG with real links: for a page before plotly has come or without scripts, and for a poster."""

import json
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from math import dist

from markupsafe import Markup, escape

from chronicle.pages.maps.layers import LINE_HEIGHT, Dot, MapLabel, MapLayers, Offset

NARROW, WIDE = 330, 900  # the widths in pixels for which a page's names are placed; map.css shows one set
TALLEST = 640  # a map on a page is seldom more pixels high
FAINT = ' opacity=".35"'
_REACH = 14  # pixels more than a dot's size that still follow its link
_EARLY = 6  # so many dots come before the crowd, and need less room; layers.js has the same
_CELL = 80  # pixels; placed names are filed by such squares

Box = tuple[float, float, float, float]


def map_html(layers: MapLayers, label: str, key: str) -> Markup:
    """The element that `openMap` brings to life. `key` keeps its ids apart from those of another map on the page."""
    narrow, wide = (min(width / layers.width, TALLEST / layers.height) for width in (NARROW, WIDE))
    pen, small_pen = _MapPen(layers, wide, key), _MapPen(layers, narrow, f"{key}--narrow")
    if layers.spacing:  # the two widths have room for different dots
        shared, small, large = "", small_pen.everything(), pen.everything()
    else:
        shared, small, large = pen.dots() + pen.links(), small_pen.labels(), pen.labels()
    left, top, _, _ = layers.frame
    data = json.dumps(layers.as_json(), ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
    return Markup(
        f'<div class="map" role="group" aria-label="{escape(label)}" data-pagefind-ignore'
        f' style="--shape:{layers.width / layers.height:.4f}">'
        f'<svg class="map-art" viewBox="{left:g} {top:g} {layers.width:g} {layers.height:g}">{layers.art}'
        f'<g data-map-still>{shared}<g class="map-narrow">{small}</g><g class="map-wide">{large}</g>'
        f'</g></svg><script type="application/json">{data}</script></div>'
    )


def map_svg(layers: MapLayers, width: float, key: str, lit: Collection[str] = (), *, links: bool = True) -> Markup:
    """The contents of an `<svg>` whose view box is the frame and which is `width` pixels wide, as of the last session.

    It needs no style sheet. If some items are `lit`, the dots and names of the rest are faint.
    """
    pen = _MapPen(layers, width / layers.width, key, links, lit, only_latest=True)
    return Markup(f"{layers.art}{pen.everything()}")


def placed(layers: MapLayers, scale: float, lit: Collection[str] = ()) -> Iterator[tuple[MapLabel, Offset]]:
    """The labels that fit at a scale as of the last session, each with its spot. labels.js follows the same rule."""
    absent = {*layers.hidden, *_crowded_out(layers, scale)}
    standing = [label for label in layers.labels if label.until is None and label.item not in absent]
    due = [label for label in standing if label.least <= scale and (label.most is None or scale < label.most)]
    first = [label for label in (*due, *standing) if label.item in lit]
    left, right = layers.frame[0] * scale, layers.frame[2] * scale
    taken: dict[tuple[int, int], list[Box]] = defaultdict(list)
    named = set()
    for label in (*first, *due):
        if label.item and label.item in named:
            continue
        width, height = label.extent
        for across, down in label.spots:
            x = min(max(label.x * scale + across, left + width / 2), right - width / 2)
            y = label.y * scale + down
            box = (x - width / 2, y - height / 2, x + width / 2, y + height / 2)
            if not any(_overlap(box, other) for cell in _cells(box) for other in taken[cell]):
                for cell in _cells(box):
                    taken[cell].append(box)
                named.add(label.item)
                yield label, (x - label.x * scale, down)
                break


def _crowded_out(layers: MapLayers, scale: float) -> set[str]:
    """The items whose dots are too near to earlier ones at a scale."""
    if not layers.spacing:
        return set()
    crowded = set()
    taken: dict[tuple[int, int], list[Offset]] = defaultdict(list)
    for number, dot in enumerate(dot for dot in layers.dots if dot.item not in layers.hidden):
        room = layers.spacing / 4 if number < _EARLY else layers.spacing
        x, y = point = dot.x * scale, dot.y * scale
        near = (other for cell in _cells((x - room, y - room, x + room, y + room)) for other in taken[cell])
        if any(dist(point, other) < room for other in near):
            crowded.add(dot.item)
        else:
            taken[int(x // _CELL), int(y // _CELL)].append(point)
    return crowded


def _cells(box: Box) -> Iterator[tuple[int, int]]:
    left, top, right, bottom = (int(edge // _CELL) for edge in box)
    return ((column, row) for column in range(left, right + 1) for row in range(top, bottom + 1))


def _overlap(one: Box, other: Box) -> bool:
    return one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3]


@dataclass(frozen=True)
class _MapPen:
    """Draws dots and labels in the map's units, at the sizes that they have at one scale."""

    layers: MapLayers
    scale: float
    key: str
    links_wanted: bool = True
    lit: Collection[str] = ()
    only_latest: bool = False

    def everything(self) -> str:
        return self.dots() + self.links() + self.labels()

    def dots(self) -> str:
        """Discs that look alike are the round ends of one path, which is far smaller than as many circles."""
        discs: dict[tuple[float, str, str], list[Dot]] = defaultdict(list)
        glows = {colour: number for number, colour in enumerate(self._glow_colours())}
        below = [_gradient(f"{self.key}--glow-{number}", colour) for colour, number in glows.items()]
        above = []
        for dot in self._shown:
            if dot.shape == "disc":
                discs[max(round(dot.size * 2) / 2, 0.5), dot.colour, self._state(dot)].append(dot)
            elif dot.shape == "glow":
                below.append(self._sign(dot, f"url(#{self.key}--glow-{glows[dot.colour]})"))
            else:
                above.append(self._sign(dot, dot.colour))
        paths = [
            f'<path class="map-discs" style="--size:{size:g}" stroke="{escape(colour)}"'
            f' stroke-width="{size * self._dot_unit:.4g}"{state} d="{self._points(dots)}"/>'
            for (size, colour, state), dots in discs.items()
        ]
        return "".join([*below, '<g stroke-linecap="round">', *paths, "</g>", *above])

    def links(self) -> str:
        """An unseen patch over the dots of each item."""
        patches: dict[tuple[str, str], list[Dot]] = defaultdict(list)
        for dot in self._shown:
            if self.links_wanted and dot.item in self.layers.targets and dot.shape != "glow":
                patches[dot.item, self._when(dot)].append(dot)
        parts = []
        for (item, when), dots in patches.items():
            size = round(max(dot.size for dot in dots) + _REACH)
            patch = f'<path stroke-width="{size}" vector-effect="non-scaling-stroke" d="{self._points(dots)}"/>'
            title = escape(self.layers.targets[item].title)
            parts.append(f'<a {self._link(item)} aria-label="{title}"{when}>{patch}</a>')
        return f'<g stroke="#000" stroke-opacity="0" stroke-linecap="round" fill="none">{"".join(parts)}</g>'

    def labels(self) -> str:
        parts = []
        for label, (across, down) in placed(self.layers, self.scale, self.lit):
            first_baseline = down + label.size * (0.27 - LINE_HEIGHT * (len(label.rows) - 1) / 2)
            rows = "".join(
                f'<text transform="scale({1 / self.scale:.4g})" x="{across:.0f}"'
                f' y="{first_baseline + number * label.size * LINE_HEIGHT:.1f}">{escape(row)}</text>'
                for number, row in enumerate(label.rows)
            )
            style = ' font-style="italic"' if label.italic else ""
            group = (
                f'<g transform="translate({self._at(label)})" font-size="{label.size:g}" fill="{escape(label.colour)}"'
                f"{style}{self._state(label)}>{rows}</g>"
            )
            is_link = self.links_wanted and label.item in self.layers.targets
            parts.append(f"<a {self._link(label.item)}>{group}</a>" if is_link else group)
        return f'<g class="map-names" text-anchor="middle" aria-hidden="true">{"".join(parts)}</g>'

    @cached_property
    def _shown(self) -> list[Dot]:
        due = (dot for dot in self.layers.dots if dot.least <= self.scale or dot.item in self.lit)
        absent = {*self.layers.hidden, *_crowded_out(self.layers, self.scale)}
        return [dot for dot in due if dot.item not in absent and (dot.until is None or not self.only_latest)]

    def _glow_colours(self) -> list[str]:
        return sorted({dot.colour for dot in self.layers.dots if dot.shape == "glow"})

    @property
    def _dot_unit(self) -> float:
        return self.layers.growth.at(self.scale) / self.scale

    def _sign(self, dot: Dot, paint: str) -> str:
        """Draws a dot that is no plain disc."""
        radius, paint = f"{dot.size / 2:.1f}", escape(paint)
        if dot.shape == "sparkle":
            points = f"M0-{radius}Q0 0 {radius} 0Q0 0 0 {radius}Q0 0-{radius} 0Q0 0 0-{radius}z"
            shape = f'path d="{points}" fill="{paint}"'
        elif dot.shape == "ring":
            shape = f'circle r="{radius}" fill="none" stroke="{paint}"'
        elif dot.shape == "pin":
            shape = f'circle r="{radius}" fill="{paint}" stroke="#fff" stroke-width="2"'
        else:
            shape = f'circle r="{radius}" fill="{paint}"'
        return (
            f'<g transform="translate({self._at(dot)})"{self._state(dot)}>'
            f'<{shape} class="map-sign" transform="scale({self._dot_unit:.4g})"/></g>'
        )

    def _link(self, item: str) -> str:
        return f'href="{escape(self.layers.targets[item].url)}" data-item="{escape(item)}" tabindex="-1"'

    def _state(self, mark: Dot | MapLabel) -> str:
        is_faint = bool(self.lit) and bool(mark.item) and mark.item not in self.lit
        return self._when(mark) + (FAINT if is_faint else "")

    def _when(self, mark: Dot | MapLabel) -> str:
        return "" if self.only_latest else when(mark.since, mark.until)

    def _points(self, dots: Iterable[Dot]) -> str:
        return "".join(f"M{self._at(dot)}h0" for dot in dots)

    def _at(self, mark: Dot | MapLabel) -> str:
        digits = self.layers.digits
        return f"{round(mark.x, digits):g} {round(mark.y, digits):g}"


def when(since: int, until: int | None) -> str:
    """The attributes that tell a map's script in which sessions an element is there."""
    start = f' data-since="{since}"' if since else ""
    return start if until is None else f'{start} data-until="{until}"'


def _gradient(name: str, colour: str) -> str:
    stops = "".join(
        f'<stop offset="{offset}" stop-color="{escape(colour)}" stop-opacity="{opacity}"/>'
        for offset, opacity in ((0, 0.5), (0.4, 0.16), (1, 0))
    )
    return f'<radialGradient id="{escape(name)}">{stops}</radialGradient>'
