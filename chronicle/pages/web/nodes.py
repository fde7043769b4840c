"""The web's names, each with its place and its circle."""

from typing import NamedTuple

from chronicle.graph.layout import Layout, lay_out
from chronicle.myth.web.edges import WebEdges
from chronicle.pages.render.context import SiteContext, once_per_site

_TIE, _OFTEN, _SLIGHT = 2, 1, 0.3  # how hard each sort of edge pulls in the layout


class Node(NamedTuple):
    number: int  # the most prominent is 0
    x: float
    y: float
    size: float  # across, in pixels
    circle: int  # the largest is 0
    since: int  # the session of its first edge
    met: int | None  # the first session that names it


@once_per_site
def edges_of(site: SiteContext) -> WebEdges:
    return WebEdges(site.campaign)


@once_per_site
def numbers_of(site: SiteContext) -> dict[str, int]:
    """The number of each name's node, which is known before the layout is."""
    return {name: number for number, name in enumerate(site.by_prominence(edges_of(site).joined))}


@once_per_site
def nodes_of(site: SiteContext) -> dict[str, Node]:
    """Gives the web's nodes by name, the most prominent first."""
    campaign, joined, layout = site.campaign, edges_of(site).joined, _layout(site)
    names = list(joined)
    places = {names[node]: (x, y) for node, x, y in layout.places}
    circles = {names[node]: number for number, members in enumerate(layout.communities) for node in members}
    most = max(len(campaign.entries[name].mentions) for name in names) or 1
    nodes = {}
    for name, number in numbers_of(site).items():
        entry = campaign.entries[name]
        size = 7 + 14 * (len(entry.mentions) / most) ** 0.5
        met = campaign.ordinals[entry.appears[0]] if entry.appears else None
        nodes[name] = Node(number, *places[name], round(size), circles[name], joined[name], met)
    return nodes


def _layout(site: SiteContext) -> Layout:
    edges = edges_of(site)
    numbers = {name: number for number, name in enumerate(edges.joined)}
    pulls: list[tuple[str, str, float]] = [(tie.bond.tie.source, tie.bond.tie.target, _TIE) for tie in edges.ties]
    pulls += [
        (one, other, _OFTEN if is_often else _SLIGHT)
        for one, other, _, until, _, is_often in edges.company
        if until is None
    ]
    return lay_out([(numbers[one], numbers[other], pull) for one, other, pull in pulls])
