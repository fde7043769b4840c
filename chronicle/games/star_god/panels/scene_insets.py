"""What a scene shows on its session's page: its gauges, its retelling and its outcome."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from chronicle.games.star_god.outcomes.scene import PlayedScene
from chronicle.games.star_god.outcomes.verdict import Verdict
from chronicle.games.star_god.panels.charts import ChartGauge, gauge_of
from chronicle.games.star_god.panels.fight_table import Fight
from chronicle.games.star_god.panels.retelling import retell
from chronicle.games.star_god.replay.context import Deed
from chronicle.myth.rules.effects import Inset, Panel


class EventPassage(NamedTuple):
    """Events that follow one another, each with its gauge if it has one, and the story that they tell."""

    lines: list[tuple[range, ChartGauge | None]]
    story: str


def outcome_insets(scene: PlayedScene, verdict: Verdict, fight: Fight | None) -> Iterator[Inset]:
    """Puts the fight's table and the outcome at the end of a scene. What was paid moves there too."""
    path, span = scene.card.at.path, scene.card.span
    if fight and (fight.rounds or fight.order):
        yield Inset(path, span, Panel("star_god/fight.html", fight), replaces=False, is_story=False)
    if verdict.says_anything:
        yield Inset(path, span, Panel("star_god/verdict.html", verdict), replaces=False, is_story=verdict.is_story)
    for line in (line for line in verdict.costs if line.source.shape == "text"):
        lines = range(line.position, max(line.parts, default=line.position) + 1)
        yield Inset(path, lines, Panel("star_god/passage.html", EventPassage([], "")), is_story=False)


def passage_insets(scene: PlayedScene) -> Iterator[Inset]:
    """Retells a fight blow by blow. In any other scene it draws the rolls, and the outcome tells the story."""
    is_fight = scene.card.kind == "fight"
    gauges = {roll.line.position: gauge for roll in scene.state.rolls if not is_fight and (gauge := gauge_of(roll))}
    told: dict[int, list[Deed]] = defaultdict(list)
    for deed in scene.state.deeds:
        if deed.line.key != "dies" and (is_fight or deed.line.key != "roll"):
            told[deed.line.position].append(deed)
    lines = scene.context.log.lines
    positions = sorted(at for at in {*told, *gauges} if lines[at].source.shape == "text")
    for _, run in groupby(enumerate(positions), lambda pair: pair[1] - pair[0]):
        span = [position for _, position in run]
        story = retell(scene.context, (deed for at in span for deed in told[at]))
        passage = EventPassage([(range(at, at + 1), gauges.get(at)) for at in span], story)
        yield Inset(
            scene.card.at.path,
            range(span[0], span[-1] + 1),
            Panel("star_god/passage.html", passage),
            is_story=bool(story),
        )
