"""A JSON Canvas file (jsoncanvas.org), as a picture whose cards keep their links."""

import json
import math
import re
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from chronicle.formats.format import UnsupportedError, Vault
from chronicle.log.document import stem_of
from chronicle.log.endings import without_ending
from chronicle.log.parse import MOST_BYTES
from chronicle.log.problems import quoted
from chronicle.log.text import Link, Piece, Ref, Span, Text
from chronicle.myth.names.targets import is_picture
from chronicle.myth.reading.logs import Log
from chronicle.myth.rules.effects import Panel

MOST_ITEMS = 2000  # cards, and likewise arrows
MARGIN = 60

_COLOURS = {"1": "#d0564b", "2": "#d9873b", "3": "#c9a227", "4": "#4c9f6c", "5": "#3f9fb0", "6": "#8f6fd1"}
_SIDES = {"top": (0, -1), "right": (1, 0), "bottom": (0, 1), "left": (-1, 0)}

Item = dict[str, Any]
Point = tuple[float, float]


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    def side(self, way: Point) -> Point:
        """Gives the middle of the side that faces this way, or the centre for no way."""
        return self.x + self.width * (1 + way[0]) / 2, self.y + self.height * (1 + way[1]) / 2

    def holds(self, point: Point) -> bool:
        return 0 <= point[0] - self.x <= self.width and 0 <= point[1] - self.y <= self.height


@dataclass(frozen=True)
class Card:
    box: Box
    colour: str
    is_group: bool = False
    passage: Log | None = None  # its text, or a group's label
    link: Text | None = None
    picture: Ref | None = None
    is_secret: bool = False  # in an edition that shows it


class Arrow(NamedTuple):
    path: str  # SVG's, with its heads
    colour: str
    middle: Point
    label: Log | None


class Canvas(NamedTuple):
    title: str
    frame: Box
    cards: list[Card]  # groups first
    arrows: list[Arrow]


def read(piece: Piece, vault: Vault) -> Panel | None:
    path = piece.source
    data = _opened(path, vault)
    if _is_private(data, path, vault):
        return None
    try:
        cards = _cards(data.get("nodes", []), path, vault)
        edges = [edge for edge in data.get("edges", []) if edge["fromNode"] in cards and edge["toNode"] in cards]
        arrows = [arrow for edge in edges if (arrow := _arrow(edge, cards, path, vault))]
    except (KeyError, TypeError, ValueError, AttributeError, OverflowError) as error:
        raise _unreadable(path, "has a card or an arrow that is incomplete") from error
    if not cards:
        return None
    ordered = sorted(cards.values(), key=lambda card: (not card.is_group, card.box.y, card.box.x))
    title = stem_of(path)
    return Panel("formats/canvas.html", Canvas(title, _frame(ordered), ordered, arrows))


def _opened(path: str, vault: Vault) -> Item:
    try:
        content = vault.read_file(path)
        if len(content) > MOST_BYTES:
            raise _unreadable(path, "is over 5 MB", "Split it up")
        data = json.loads(content.strip() or b"{}")
    except OSError as error:
        raise _unreadable(path, f"cannot be opened ({error.strerror})") from error
    except (ValueError, RecursionError) as error:
        raise _unreadable(path, "is not valid JSON") from error
    if not isinstance(data, dict) or not all(isinstance(data.get(part, []), list) for part in ("nodes", "edges")):
        raise _unreadable(path, "is not a JSON Canvas")
    if max(len(data.get("nodes", [])), len(data.get("edges", []))) > MOST_ITEMS:
        raise _unreadable(path, f"has over {MOST_ITEMS:,} cards or arrows", "Split it up")
    return data


def _unreadable(path: str, cause: str, cure: str = "Open it in Obsidian, and save it again") -> UnsupportedError:
    return UnsupportedError(f"The canvas {quoted(path.rpartition('/')[2])} {cause}, so it is left out. {cure}.")


def _is_private(data: Item, path: str, vault: Vault) -> bool:
    """Whether the properties that Advanced Canvas keeps would hide a note."""
    metadata = data.get("metadata")
    properties = metadata.get("frontmatter") if isinstance(metadata, dict) else None
    if not isinstance(properties, dict):
        return False
    lines = [f"{name}: {json.dumps(value)}" for name, value in properties.items()]
    return not vault.parse_text(path, "\n".join(["---", *lines, "---", "Text"]).encode(errors="replace")).lines


def _cards(nodes: list[Item], path: str, vault: Vault) -> dict[Any, Card]:
    """Reads the nodes by id, without those that lie in a group which is secret from this audience."""
    withheld, marked = [], []
    for group in (node for node in nodes if node.get("type") == "group" and node.get("label")):
        label = " ".join(str(group["label"]).split())
        lines = vault.parse_text(path, f"Text\n\n## {label}\n\nText".encode(errors="replace")).lines
        if len(lines) < 3:  # as a heading, its label hides what stands under it
            withheld.append(_box(group))
        elif lines[-1].secret:
            marked.append(_box(group))
    cards = {}
    for node in nodes:
        box = _box(node)
        if not _lies_in(box, withheld) and (card := _card(node, box, path, vault)):
            cards[node["id"]] = replace(card, is_secret=True) if _lies_in(box, marked) else card
    return cards


def _lies_in(box: Box, groups: list[Box]) -> bool:
    return any(group.holds(box.side((0, 0))) for group in groups)


def _box(node: Item) -> Box:
    x, y, width, height = (round(float(node[name])) for name in Box._fields)
    return Box(x, y, max(width, 1), max(height, 1))


def _colour(item: Item) -> str:
    typed = str(item.get("color", ""))
    return typed if re.fullmatch("#[0-9a-fA-F]{6}", typed) else _COLOURS.get(typed, "")


def _card(node: Item, box: Box, path: str, vault: Vault) -> Card | None:
    """Reads a node. One that is secret, or that shows a file which is not published, gives nothing."""
    colour, kind = _colour(node), node.get("type")
    if kind == "file":
        return _file_card(node, box, vault)
    if kind == "link":
        address = str(node["url"])
        ref = vault.resolve(Link(address), path)
        return Card(box, colour, link=Text([Span(address, link=Link(address), ref=ref)]))
    markdown = str(node.get("label" if kind == "group" else "text") or "")
    passage = vault.passage(markdown, path)
    return Card(box, colour, kind == "group", passage) if passage or not markdown.strip() else None


def _file_card(node: Item, box: Box, vault: Vault) -> Card | None:
    file, fragment = str(node["file"]), str(node.get("subpath") or "").lstrip("#")
    ref = vault.resolve(Link(file, fragment), "")
    if ref is None:
        return None
    if ref.sort == "file" and is_picture(ref.target):
        return Card(box, _colour(node), picture=ref)
    entry = vault.campaign.entries[ref.target] if ref.sort == "entry" else None
    name = entry.title if entry else without_ending(file.rpartition("/")[2]).removesuffix(".canvas")
    link = Text([Span(name, ref=ref)])
    vault.show(link)
    log = vault.log_at(Link(file), "")
    is_secret = log is not None and log.document.hidden
    return Card(box, _colour(node), link=link, picture=entry.image if entry else None, is_secret=is_secret)


def _arrow(edge: Item, cards: dict[Any, Card], path: str, vault: Vault) -> Arrow | None:
    """Draws an edge as a curve from side to side. One whose label is secret gives nothing."""
    typed = str(edge.get("label") or "")
    label = vault.passage(typed, path)
    if typed.strip() and label is None:
        return None
    one, other = cards[edge["fromNode"]].box, cards[edge["toNode"]].box
    leaves = _SIDES.get(edge.get("fromSide", "")) or _facing(one, other)
    enters = _SIDES.get(edge.get("toSide", "")) or _facing(other, one)
    start, end = one.side(leaves), other.side(enters)
    reach = min(math.dist(start, end) / 2, 150)
    bends = _moved(start, leaves, reach), _moved(end, enters, reach)
    drawn = f"M{_at(start)}C{_at(bends[0])} {_at(bends[1])} {_at(end)}"
    if edge.get("fromEnd") == "arrow":
        drawn += _head(start, leaves)
    if edge.get("toEnd", "arrow") == "arrow":
        drawn += _head(end, enters)
    x, y = ((start[axis] + 3 * bends[0][axis] + 3 * bends[1][axis] + end[axis]) / 8 for axis in (0, 1))
    return Arrow(drawn, _colour(edge), (x, y), label)


def _facing(box: Box, other: Box) -> Point:
    (x, y), (other_x, other_y) = box.side((0, 0)), other.side((0, 0))
    if abs(other_x - x) >= abs(other_y - y):
        return _SIDES["right" if other_x > x else "left"]
    return _SIDES["bottom" if other_y > y else "top"]


def _moved(point: Point, way: Point, distance: float) -> Point:
    return point[0] + way[0] * distance, point[1] + way[1] * distance


def _head(tip: Point, way: Point) -> str:
    base, across = _moved(tip, way, 12), (way[1], way[0])
    return f"M{_at(_moved(base, across, 7))}L{_at(tip)}L{_at(_moved(base, across, -7))}"


def _at(point: Point) -> str:
    return f"{round(point[0])} {round(point[1])}"


def _frame(cards: list[Card]) -> Box:
    left, top = min(card.box.x for card in cards) - MARGIN, min(card.box.y for card in cards) - MARGIN
    right = max(card.box.x + card.box.width for card in cards) + MARGIN
    bottom = max(card.box.y + card.box.height for card in cards) + MARGIN
    return Box(left, top, right - left, bottom - top)
