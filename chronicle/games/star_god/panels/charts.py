"""The geometry of what is drawn: a roll against its difficulty, and hit points over a fight."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from chronicle.games.star_god.model.party import Character
from chronicle.games.star_god.replay.context import SceneRoll, SceneState

WIDTH = 100  # the strips stretch to the page, so all of these are percentages
_TOP, _BOTTOM = 8, 92
_CLOSEST_MARKS = 7
_GAUGE_SCALE = 18  # just past the hardest difficulty, so that the gauges of a scene can be compared


class ChartGauge(NamedTuple):
    total: float
    ds: float
    success: bool


class Strip(NamedTuple):
    who: str
    line: str  # an SVG path
    area: str
    values: list[int]  # the first, and after each change


class ChartPoint(NamedTuple):
    x: float
    round: int


class HitPointChart(NamedTuple):
    strips: list[Strip]
    zero: float
    marks: list[ChartPoint]


def gauge_of(roll: SceneRoll) -> ChartGauge | None:
    """Measures a roll against its difficulty, if it has both numbers."""
    if roll.total is None or roll.ds is None:
        return None
    scale = max(_GAUGE_SCALE, roll.total, roll.ds + 1)
    total, ds = (round(WIDTH * max(number, 0) / scale, 1) for number in (roll.total, roll.ds))
    return ChartGauge(total, ds, bool(roll.success))


def chart_of(state: SceneState, fighters: Sequence[Character]) -> HitPointChart | None:
    """Charts the hit points of each chosen on one scale, or gives None if nobody's changed."""
    points: dict[str, list[tuple[int, int]]] = defaultdict(list)
    for change in state.hp_changes:
        if change.before is not None and change.after is not None:
            if change.who not in points:
                points[change.who].append((-1, change.before))
            points[change.who].append((change.line.position, change.after))
    if not points:
        return None
    shown = {c.name: points.get(c.name) or [(-1, c.hp)] for c in fighters if c.hp is not None}
    values = [0, 1, *(hp for found in shown.values() for _, hp in found)]
    lowest, highest = min(values), max(values)
    moments = sorted(
        {deed.line.position for deed in state.deeds} | {change.line.position for change in state.hp_changes}
    )
    starts = {position: WIDTH * index / len(moments) for index, position in enumerate(moments)}

    def height(hp: int) -> float:
        return round(_BOTTOM - (_BOTTOM - _TOP) * (hp - lowest) / (highest - lowest), 2)

    strips = []
    for name, ((_, first), *changes) in shown.items():
        steps = "".join(f"H{starts[at] + WIDTH / len(moments) / 2:.2f}V{height(hp)}" for at, hp in changes)
        line = f"M0 {height(first)}{steps}H{WIDTH}"
        strips.append(Strip(name, line, f"{line}V{height(0)}H0Z", [first, *(hp for _, hp in changes)]))

    marks: list[ChartPoint] = []
    for number, deeds in groupby(state.deeds, lambda deed: deed.round):
        x = round(starts[next(deeds).line.position], 2)
        if number is not None and (not marks or x - marks[-1].x >= _CLOSEST_MARKS):
            marks.append(ChartPoint(x, number))
    return HitPointChart(strips, height(0), marks)
