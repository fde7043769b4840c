"""The Cosmos as a diagram: the knight at the centre, each region on an orbit, and its members round about it."""

from collections.abc import Mapping, Sequence
from math import cos, radians, sin
from textwrap import wrap
from typing import NamedTuple

from chronicle.games.polaris.model.guides import FULL_MOON, MISTAKEN, MOON, NEW_MOON
from chronicle.games.polaris.model.knight import Member
from chronicle.games.polaris.panels.sheet import CosmosRegion
from chronicle.log.titles import untitled
from chronicle.myth.rules.cast import Cast

ORBIT, OUTER_ORBIT = 66, 118
MOST_MEMBERS = 3  # of a region; the list below the diagram has all
BEARINGS: Mapping[str, int] = {MISTAKEN: 0, NEW_MOON: 120, MOON: 180, FULL_MOON: 240}  # clockwise from the top

# By the number of members: their bearings from that of their region. The two lower fans lean away from the sides,
# where a name would not fit.
_FANS: Mapping[int, Sequence[int]] = {0: (), 1: (0,), 2: (-27, 27), 3: (-52, 0, 52)}
_LOWER_FANS: Mapping[int, Sequence[int]] = {0: (), 1: (12,), 2: (-10, 30), 3: (-30, 0, 36)}
_LETTERS, _LEADING = 13, 14  # in a line of a name, and between its lines
_LETTERS_AT_CENTRE = 10
_LONGEST_WORD = 18  # up to this, a word is set smaller and not cut


class Point(NamedTuple):
    x: float
    y: float


class MemberNode(NamedTuple):
    name: str
    at: Point
    label: list[tuple[str, Point]]  # line by line
    scale: float  # of its letters
    is_dead: bool


class RegionNode(NamedTuple):
    region: str
    at: Point
    members_shown: list[MemberNode]


class Centre(NamedTuple):
    name: str
    scale: float


def centre(title: str) -> Centre:
    """Shortens a knight's name for the middle of the diagram: `Sir Rigel the Bold` is `Rigel`."""
    name = untitled(title)[1].partition(" the ")[0].partition(" of ")[0]
    if len(name) > _LETTERS:
        name = _cut(name.split()[0])
    return Centre(name, _scale(len(name), _LETTERS_AT_CENTRE))


def diagram(regions: Sequence[CosmosRegion], cast: Cast) -> list[RegionNode]:
    """Places each region, and its first few members."""
    nodes = []
    for region in regions:
        bearing, members = BEARINGS[region.name], region.members[:MOST_MEMBERS]
        lean = {NEW_MOON: 1, FULL_MOON: -1}.get(region.name)
        if region.name == MOON and len(regions) > 2:  # between the two other Moons there is no room
            members = []
        fan = [turn * lean for turn in _LOWER_FANS[len(members)]] if lean else _FANS[len(members)]
        members_shown = [_member_node(member, bearing + turn, cast) for member, turn in zip(members, fan, strict=True)]
        nodes.append(RegionNode(region.name, _point(bearing, ORBIT), members_shown))
    return nodes


def _member_node(member: Member, bearing: int, cast: Cast) -> MemberNode:
    """Places a member, with their name on the side that faces away from the knight. No word of it is broken."""
    at = _point(bearing, OUTER_ORBIT)
    words = [_cut(part) for part in cast.title(member.name).split()]
    width = max(_LETTERS, *map(len, words))
    lines = wrap(" ".join(words), width, break_long_words=False)
    if len(lines) > 2:
        lines = [lines[0], f"{lines[1]}…"]
    top = at.y - 10 - _LEADING * (len(lines) - 1) if at.y < -1 else at.y + 19
    x = round(at.x * 1.1, 1)
    label = [(line, Point(x, round(top + _LEADING * row, 1))) for row, line in enumerate(lines)]
    return MemberNode(member.name, at, label, _scale(width, _LETTERS), member.name in cast.deaths)


def _cut(name: str) -> str:
    return name if len(name) <= _LONGEST_WORD else f"{name[: _LONGEST_WORD - 1]}…"


def _scale(letters: int, room: int) -> float:
    return round(room / letters, 2) if letters > room else 1


def _point(bearing: int, radius: int) -> Point:
    return Point(round(radius * sin(radians(bearing)), 1), round(-radius * cos(radians(bearing)), 1))
