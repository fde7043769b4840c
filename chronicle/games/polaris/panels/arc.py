"""The arc of a knight's Values over the sessions, as a chart. Across it is in percent, so that it fits any page."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from math import ceil
from typing import NamedTuple

from chronicle.games.polaris.model.values import HIGHEST, ICE, LIGHT, Values
from chronicle.games.polaris.replay.state import Moment
from chronicle.messages import _, later
from chronicle.myth.reading.logs import Header

LEFT, RIGHT = 6.0, 98.0
TOP, HORIZON, BOTTOM = 34, 226, 296
MOST_LABELS = 10

_LEVEL_OF_FIVE, _RISE, _SINK = 46, 20, 15
_APART = {ICE: 1.5, LIGHT: -1.5}  # so that neither hides the other
_MILESTONES = {"veteran": later("Veteran"), "dead": later("Dies"), "fallen": later("Falls")}
_MILESTONE_WIDTH = 16  # one that stands nearer than this to the last is raised


class Segment(NamedTuple):
    value: str
    x1: float
    y1: float
    x2: float
    y2: float


class Milestone(NamedTuple):
    sort: str
    words: str
    x: float
    y: float


class Band(NamedTuple):
    path: str
    label: str  # empty where labels would crowd
    x: float
    width: float


class Arc(NamedTuple):
    bands: list[Band]
    levels: list[tuple[int, float]]
    segments: list[Segment]
    dots: list[Milestone]
    milestones: list[Milestone]
    first: Values
    last: Values
    top: int = TOP
    horizon: int = HORIZON
    bottom: int = BOTTOM


def arc_of(moments: Sequence[Moment], sessions: Sequence[tuple[str, Header]], made_in: str) -> Arc | None:
    """Charts a knight's Values from their first session to their last. It gives None if nothing has changed."""
    order = {path: index for index, (path, _) in enumerate(sessions)}
    first = Values()
    turns: list[Moment] = []
    for moment in moments:
        is_first_sheet = moment.sort == "stated" and moment.at.path == made_in
        if not turns and (is_first_sheet or moment.at.path not in order):
            first = moment.values
        elif moment.sort in (*_MILESTONES, "advance", "stated") and moment.at.path in order:
            turns.append(moment)
    if not turns:
        return None
    end = next((index for index, moment in enumerate(turns) if moment.sort in ("dead", "fallen")), None)
    if end is not None:
        turns = turns[: end + 1]
    start = min(order.get(made_in, 0), order[turns[0].at.path])
    bands = _bands(sessions, start, len(sessions) if end is None else order[turns[-1].at.path] + 1)
    placed = list(_placed(turns, {band.path: band for band in bands}))
    steps = [(LEFT, first), *((x, moment.values) for x, moment in placed)]
    if end is None:
        steps.append((RIGHT, steps[-1][1]))
    dots = [
        Milestone(value, "", x, y)
        for (_, before), (x, after) in pairwise(steps)
        for (value, y), (_, was) in zip(_heights(after), _heights(before), strict=True)
        if y != was
    ]
    return Arc(bands, list(_levels()), list(_segments(steps)), dots, _milestones(first, placed), first, steps[-1][1])


def _bands(sessions: Sequence[tuple[str, Header]], start: int, stop: int) -> list[Band]:
    width, every = (RIGHT - LEFT) / (stop - start), ceil((stop - start) / MOST_LABELS)
    bands = []
    for index, (path, header) in enumerate(sessions[start:stop]):
        number = start + index + 1 if header.number is None else header.number
        label = "" if index % every else str(number)
        bands.append(Band(path, label, round(LEFT + width * index, 2), round(width, 2)))
    return bands


def _placed(turns: Sequence[Moment], bands: dict[str, Band]) -> Iterator[tuple[float, Moment]]:
    """Spreads the moments evenly within their session."""
    for path, run in groupby(turns, lambda moment: moment.at.path):
        band, own = bands[path], list(run)
        for index, moment in enumerate(own, 1):
            yield round(band.x + band.width * index / (len(own) + 1), 2), moment


def _heights(values: Values) -> list[tuple[str, float]]:
    """Gives the height of each line. Zeal and Weariness are one line, which sinks through the horizon."""

    def level(value: str) -> int:
        return min(max(values.of(value), 0), HIGHEST[value])

    upper = [(value, _LEVEL_OF_FIVE + _RISE * (5 - max(level(value), 1)) + _APART[value]) for value in (ICE, LIGHT)]
    if values.is_veteran:
        return [*upper, ("weariness", HORIZON + _SINK * level("weariness"))]
    return [*upper, ("zeal", HORIZON - _SINK * level("zeal"))]


def _levels() -> Iterator[tuple[int, float]]:
    yield from ((number, _LEVEL_OF_FIVE + _RISE * (5 - number)) for number in range(1, 6))
    yield from ((number, HORIZON + sign * _SINK * number) for sign in (-1, 1) for number in range(1, 5))


def _segments(steps: Sequence[tuple[float, Values]]) -> Iterator[Segment]:
    for (x1, before), (x2, after) in pairwise(steps):
        for (value, y1), (becomes, y2) in zip(_heights(before), _heights(after), strict=True):
            yield Segment(value, x1, y1, x2, y1)
            if value != becomes:
                yield from (Segment(value, x2, y1, x2, HORIZON), Segment(becomes, x2, HORIZON, x2, y2))
            elif y1 != y2:
                yield Segment(value, x2, y1, x2, y2)


def _milestones(first: Values, placed: Sequence[tuple[float, Moment]]) -> list[Milestone]:
    marks: list[Milestone] = []
    for x, moment in placed:
        turns = moment.values.is_veteran and not first.is_veteran and not marks
        sort = "veteran" if turns and moment.sort == "stated" else moment.sort
        if sort in _MILESTONES:
            crowded = bool(marks) and x - marks[-1].x < _MILESTONE_WIDTH
            marks.append(Milestone(sort, _(_MILESTONES[sort]), x, TOP - (20 if crowded else 6)))
    return marks
