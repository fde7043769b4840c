"""The colours of a plate, and how its numbers are written."""

from base64 import b64encode
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from math import ceil, log10
from typing import NamedTuple

from chronicle.pages.maps.still import when
from chronicle.pages.sky.plate import Sessions
from chronicle.sky.base.figures import Bounds, Colour, Point


class Inks(NamedTuple):
    is_night: bool
    mat: str  # round the border
    zenith: str  # the middle of the sky
    horizon: str  # its edge
    figures: Mapping[Colour, str]
    text: str
    quiet: str
    grid: str
    drawing: str
    drawing_strength: float

    @property
    def gold(self) -> str:
        return self.figures["gold"]


NIGHT = Inks(
    is_night=True,
    mat="#070b1c",
    zenith="#13204b",
    horizon="#090f2b",
    figures={"silver": "#d3dcf0", "gold": "#e2bd6b"},
    text="#e7e3d8",
    quiet="#97a3c4",
    grid="#8fa3d9",
    drawing="#bccdf4",
    drawing_strength=0.62,
)
PAPER = Inks(
    is_night=False,
    mat="#fff",
    zenith="#fff",
    horizon="#fff",
    figures={"silver": "#1c2440", "gold": "#8a5410"},
    text="#1c2033",
    quiet="#565c73",
    grid="#4a5a85",
    drawing="#6a5540",
    drawing_strength=0.72,
)


@dataclass(frozen=True)
class Pen:
    """What one drawing of a plate is made for."""

    inks: Inks
    scale: float  # pixels for a unit of the plate
    key: str  # keeps its ids apart from those of other plates on the page
    is_live: bool = False  # it is for the sky page, where it is zoomed and shown as of any session
    is_for_print: bool = False  # where nothing smooths a coarse picture

    def px(self, pixels: float) -> str:
        """Writes a length of so many pixels in the plate's units."""
        return f"{pixels / self.scale:.3g}"

    def number(self, value: float) -> str:
        """A coordinate, to a fraction of a pixel."""
        return format(value, self._form)

    @cached_property
    def _form(self) -> str:
        finest = self.scale * (5 if self.is_live else 2)
        return f"z.{max(ceil(log10(finest)), 0)}f"

    def at(self, point: Point) -> str:
        form = self._form
        return f"{point[0]:{form}} {point[1]:{form}}"

    def box(self, bounds: Bounds) -> str:
        """The attributes of a `rect` or an `image`."""
        x, y, width, height = map(self.number, (bounds.left, bounds.top, bounds.width, bounds.height))
        return f'x="{x}" y="{y}" width="{width}" height="{height}"'

    def specks(self, points: Iterable[Point], across: float, colour: str) -> str:
        """Draws many small stars as the round ends of one path, which is a fifth the size of as many circles."""
        form = self._form
        path = "".join([f"M{x:{form}} {y:{form}}h0" for x, y in points])
        size = f' class="sky-specks" style="--size:{across:g}"' if self.is_live else ""
        return f'<path{size} stroke="{colour}" stroke-width="{self.px(across)}" d="{path}"/>' if path else ""

    def during(self, sessions: Sessions) -> str:
        """The attributes that show an element in these sessions only."""
        return when(*sessions) if self.is_live else ""

    def shows(self, sessions: Sessions) -> bool:
        return self.is_live or sessions.until is None


def png_address(png: bytes) -> str:
    """Writes a picture as a `data:` address."""
    return f"data:image/png;base64,{b64encode(png).decode()}"
