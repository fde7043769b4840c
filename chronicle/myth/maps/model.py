"""A picture with pins in it, from a Map card or from a `leaflet` block."""

from typing import NamedTuple

from chronicle.log.problems import Location
from chronicle.log.text import Ref

MOST_PINS = 2000  # on one map
PIN_FIELDS = ("pin", "pins")


class Pin(NamedTuple):
    """A named point on a map. `x` and `y` run from 0 to 1, from the top left."""

    name: str  # an entry's, or only words
    x: float
    y: float
    is_entry: bool = True
    secret: bool = False  # only in an edition that shows secrets
    link: Ref | None = None  # of one that is no entry, but a heading or a session


class Corners(NamedTuple):
    """A Leaflet map's own coordinates, at the picture's edges."""

    north: float
    west: float
    south: float
    east: float


class PictureMap(NamedTuple):
    at: Location
    entry: str | None  # whose page it is on; a block may also stand in a session or an index
    picture: str  # a path
    pins: tuple[Pin, ...]
    corners: Corners | None = None  # of a `leaflet` block
