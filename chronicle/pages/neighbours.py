"""The small graph on an entry's page: its closest ties, in a ring round it."""

from typing import NamedTuple

from chronicle.pages.render.context import SiteContext
from chronicle.pages.web.nodes import edges_of

WIDTH, ROW = 360, 46
MOST = 8
_LONGEST_LABEL = 20  # characters


class Neighbour(NamedTuple):
    name: str
    label: str
    card_file: int
    x: float
    y: float
    stated: bool  # otherwise they only often share a scene


class Ring(NamedTuple):
    neighbours: list[Neighbour]
    height: int
    title: str
    key: str  # what follows `#at=` in the web's address

    @property
    def has_unstated(self) -> bool:
        return not all(other.stated for other in self.neighbours)


def neighbours(site: SiteContext, name: str) -> Ring:
    """Places an entry's closest in two arcs, left and right, so that every name has a row to itself."""
    standing = (bond.tie for bond in site.bonds.get(name, ()) if bond.until is None)
    tied = [tie.target if tie.source == name else tie.source for tie in standing]
    others = [other for other in dict.fromkeys([*tied, *edges_of(site).companions.get(name, ())]) if other != name][
        :MOST
    ]
    rows = (len(others) + 1) // 2
    found = []
    for index, other in enumerate(others):
        side, count = (-1, rows) if index % 2 == 0 else (1, len(others) - rows)
        rise = index // 2 - (count - 1) / 2
        title = site.campaign.entries[other].title
        label = title if len(title) <= _LONGEST_LABEL else f"{title[: _LONGEST_LABEL - 1].rstrip()}…"
        x, y = WIDTH / 2 + side * (112 - 15 * rise**2), ROW * (rows / 2 + rise) + 8
        found.append(Neighbour(other, label, site.card_file(other), x, y, other in tied))
    return Ring(found, ROW * rows + 16, site.campaign.entries[name].title, site.entry_urls[name])
