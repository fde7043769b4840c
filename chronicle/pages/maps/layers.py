"""The one description of a map, from which its still picture, its poster and its live view are all made.

What grows with the zoom is `art`, in SVG. What keeps its size in pixels is a `Dot` or a `MapLabel`: `still.py` draws
those as SVG, and the scripts in `assets/js/map/` hand them to plotly.

Places are in the map's own units, with y running down. A scale is in pixels a unit. An `item` is the key of something
that can be chosen, such as a constellation. A dot or a label is there as of session N if `since <= N < until`.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from math import ceil, log10, sqrt
from typing import Literal, NamedTuple
from unicodedata import east_asian_width

from markupsafe import Markup

Frame = tuple[float, float, float, float]  # left, top, right, bottom
Offset = tuple[float, float]  # in pixels

LINE_HEIGHT = 1.05  # of a label's rows; plot.js has the same
_MARGIN = 4  # pixels, so that two names do not read as one


class Dot(NamedTuple):
    x: float
    y: float
    size: float  # across, in pixels
    colour: str
    item: str = ""
    shape: Literal["disc", "ring", "glow", "sparkle", "pin"] = "disc"
    since: int = 0
    until: int | None = None
    least: float = 0  # the scale from which it shows


class MapLabel(NamedTuple):
    """Words on a map.

    Its middle is at the first of `spots` that is free. An item gets one label, though it may offer several.
    """

    rows: tuple[str, ...]
    x: float
    y: float
    size: float  # of its letters, in pixels
    colour: str
    item: str = ""
    spots: tuple[Offset, ...] = ((0, 0),)
    since: int = 0
    until: int | None = None
    least: float = 0  # the scales between which it shows, unless its item is lit
    most: float | None = None
    italic: bool = False
    width: float | None = None  # in pixels, if it is known better than `text_width` knows it

    @property
    def extent(self) -> Offset:
        """Its width and height in pixels."""
        width = self.width or max(text_width(row, self.size) for row in self.rows) + _MARGIN
        return round(width, 1), round(len(self.rows) * self.size * LINE_HEIGHT, 1)


class LinkTarget(NamedTuple):
    """Where an item leads in the still picture."""

    title: str
    url: str


class Growth(NamedTuple):
    """Dots have their stated size at `scale`, and grow with its square root between `least` and `most` times that."""

    scale: float = 1
    least: float = 1
    most: float = 1

    def at(self, scale: float) -> float:
        return min(max(sqrt(scale / self.scale), self.least), self.most)


@dataclass(frozen=True)
class MapLayers:
    """Elements of `art` may have `data-item`, `data-since` and `data-until`. Earlier labels are placed first."""

    frame: Frame
    art: Markup = field(default_factory=Markup)
    dots: Sequence[Dot] = ()
    labels: Sequence[MapLabel] = ()
    targets: Mapping[str, LinkTarget] = field(default_factory=dict)
    closest: float = 200  # the largest scale
    growth: Growth = field(default_factory=Growth)
    spacing: float = 0  # pixels: a dot that is nearer to an earlier one waits for a closer view, and so does its label
    hidden: Collection[str] = ()  # the items that are left out until the page's script says otherwise

    @property
    def width(self) -> float:
        return self.frame[2] - self.frame[0]

    @property
    def height(self) -> float:
        return self.frame[3] - self.frame[1]

    @cached_property
    def digits(self) -> int:
        """How many decimal places put a point within a pixel, at the closest."""
        return max(ceil(log10(self.closest)), 1)

    def as_json(self) -> dict[str, object]:
        """What `layers.js` reads. Dots and labels are bare lists, since there may be thousands."""
        digits = self.digits
        return {
            "frame": self.frame,
            "closest": self.closest,
            "growth": self.growth,
            "spacing": self.spacing,
            "dots": [
                [round(dot.x, digits), round(dot.y, digits), round(dot.size, 1), *_showing(dot), dot.shape]
                for dot in self.dots
            ],
            "labels": [
                [
                    *(round(label.x, digits), round(label.y, digits), label.size, *_showing(label)),
                    *(label.most, label.rows, label.extent, int(label.italic)),
                    [[round(across), round(down)] for across, down in label.spots],
                ]
                for label in self.labels
            ],
        }


def _showing(mark: Dot | MapLabel) -> tuple[object, ...]:
    return mark.colour, mark.item, mark.since, mark.until, round(mark.least, 3)


def text_width(text: str, size: float) -> float:
    """Estimates how many pixels a text takes in the site's serif."""
    return size * sum(map(_letter_width, text))


def _letter_width(letter: str) -> float:
    if letter in " .,:;'’!|ijlftrI":
        return 0.28
    if letter in "mwMW":
        return 0.8
    if letter.isupper():
        return 0.64
    if letter.isascii():
        return 0.48
    return 1.0 if east_asian_width(letter) in "WF" else 0.55


def beside(text: str, size: float, gap: float) -> tuple[Offset, ...]:
    """The spots below, above, right and left of a point, for a label of one row that keeps `gap` pixels from it."""
    across, down = gap + 2 + text_width(text, size) / 2, gap + size * LINE_HEIGHT / 2
    return (0, down), (0, -down), (across, 0), (-across, 0)
