"""The web as the layers of a map."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import groupby
from math import dist

from markupsafe import Markup

from chronicle.myth.web.edges import DatedTie
from chronicle.pages.maps.layers import Dot, Frame, Growth, LinkTarget, MapLabel, MapLayers, beside, text_width
from chronicle.pages.maps.still import WIDE, when
from chronicle.pages.render.view import View
from chronicle.pages.web.descriptions import DatedCard, cards_of
from chronicle.pages.web.nodes import Node, edges_of, nodes_of

COLOURS = 8  # web.css has them
_NAME, _MAIN_NAME, _TIE_WORDS = 15, 17, 13  # sizes of type
_MAIN = 6  # how many names are the main ones
_LONGEST_LABEL = 26
_SMALLEST_FRAME = 9
_CROWD = 800  # lines; web/lines.js has the same

_ARROW = (
    '<marker id="web--arrow" viewBox="-5 -5 10 10" markerWidth="7" markerHeight="7" orient="auto">'
    '<path d="M-3-3.5 2 0-3 3.5"/></marker>'
)


def web_layers(view: View, opening: Collection[str]) -> MapLayers:
    """Describes the web as a map's layers.

    A name's item is its number, and a tie's is `t` and its number. The still picture shows the `opening` names.
    """
    nodes, ties = nodes_of(view.site), edges_of(view.site).ties
    frame = _frame(list(nodes.values()))
    stood = {f"t{number}": tie for number, tie in enumerate(ties) if tie.since != tie.until}
    shown = {str(nodes[name].number) for name in opening}
    shown |= {item for item, tie in stood.items() if tie.bond.tie.source in opening and tie.bond.tie.target in opening}
    names = [label for name, node in nodes.items() for label in _titles(cards_of(view.site)[name], node)]
    return MapLayers(
        frame,
        art=Markup("".join(_art(view, stood, shown, unit=(frame[2] - frame[0]) / WIDE))),
        dots=[
            Dot(node.x, node.y, node.size, f"var(--c{node.circle % COLOURS})", str(node.number), since=node.since)
            for node in nodes.values()
        ],
        labels=[*names, *(_words(item, tie, nodes) for item, tie in stood.items())],
        targets={str(node.number): LinkTarget(view.title(name), view.url(name)) for name, node in nodes.items()},
        closest=190,
        growth=Growth(60, 0.6, 1.15),
        spacing=34,
        hidden={*(str(node.number) for node in nodes.values()), *stood} - shown,
    )


def _frame(nodes: list[Node]) -> Frame:
    xs, ys = [node.x for node in nodes], [node.y for node in nodes]
    x, y = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
    across, down = (max(1.04 * (max(axis) - min(axis)) + 2, _SMALLEST_FRAME) / 2 for axis in (xs, ys))
    return round(x - across, 2), round(y - down, 2), round(x + across, 2), round(y + down, 2)


def _short(text: str) -> str:
    return text if len(text) <= _LONGEST_LABEL else f"{text[: _LONGEST_LABEL - 1].rstrip()}…"


def _titles(cards: Sequence[DatedCard], node: Node) -> Iterator[MapLabel]:
    """Yields a label for each title that a name has had, which stands until the next."""
    starts = [next(alike) for _, alike in groupby(cards, lambda card: card.title)]
    size = _MAIN_NAME if node.number < _MAIN else _NAME
    for card, until in zip(starts, [*(card.since for card in starts[1:]), None], strict=True):
        text = _short(card.title)
        spots = beside(text, size, node.size / 2 + 1)
        yield MapLabel((text,), node.x, node.y, size, "var(--ink)", str(node.number), spots, card.since, until)


def _words(item: str, dated: DatedTie, nodes: Mapping[str, Node]) -> MapLabel:
    """Makes the label of a tie's words.

    They show from the scale at which the line is long enough to carry them, and later between two circles.
    """
    tie = dated.bond.tie
    start, end, text = nodes[tie.source], nodes[tie.target], _short(tie.words.rstrip(":"))
    length = max(dist((start.x, start.y), (end.x, end.y)), 0.1)
    return MapLabel(
        (text,),
        (start.x + end.x) / 2,
        (start.y + end.y) / 2,
        _TIE_WORDS,
        "var(--gold)",
        item,
        spots=((0, 0), (0, -_TIE_WORDS), (0, _TIE_WORDS)),
        since=dated.since,
        until=dated.until,
        least=(text_width(text, _TIE_WORDS) * 0.6 + 30) / min(length, 3 if start.circle == end.circle else 1.2),
        italic=True,
    )


def _art(view: View, ties: Mapping[str, DatedTie], shown: Collection[str], unit: float) -> Iterator[str]:
    """The lines, and a speck for each name that has no room yet. web/lines.js keeps the shared paths up to date."""
    nodes = nodes_of(view.site)
    present = {name: node for name, node in nodes.items() if str(node.number) in shown}
    pairs = [
        (present[pair.one], present[pair.other])
        for pair in edges_of(view.site).company
        if pair.until is None and pair.one in present and pair.other in present
    ]
    is_crowded = len(pairs) > _CROWD
    if is_crowded:
        pairs = [(one, other) for one, other in pairs if one.circle == other.circle]
    yield f'{_ARROW}<g class="web-lines{" web-crowded" if is_crowded else ""}" style="--still-unit:{unit:.4g}">'
    for sort, is_near in (("web-far", False), ("web-near", True)):
        lines = (f"M{a.x} {a.y} {b.x} {b.y}" for a, b in pairs if (a.circle == b.circle) == is_near)
        yield f'<path class="{sort}" d="{"".join(lines)}"/>'
    yield '<g class="web-ties">'
    for item, dated in ties.items():
        tie = dated.bond.tie
        start, end = nodes[tie.source], nodes[tie.target]
        classes = ["web-tie" if start.circle == end.circle else "web-tie web-long"]
        if not tie.mutual:
            classes.append("web-arrow")
        if item not in shown:
            classes.append("map-absent")
        arrow = f"{start.x + 0.72 * (end.x - start.x):.3f} {start.y + 0.72 * (end.y - start.y):.3f}"
        yield (
            f'<path class="{" ".join(classes)}" data-item="{item}"{when(dated.since, dated.until)}'
            f' d="M{start.x} {start.y} {arrow} {end.x} {end.y}"/>'
        )
    yield '</g><path class="web-lit"/>'
    for colour in range(COLOURS):
        specks = (f"M{node.x} {node.y}h0" for node in present.values() if node.circle % COLOURS == colour)
        yield f'<path class="web-specks c{colour}" d="{"".join(specks)}"/>'
    yield "</g>"
