"""What a scene leaves when it ends: its export, its panels, its ties and its loose ends."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from chronicle.games.star_god.evening import Deed, Evening, Roll
from chronicle.games.star_god.fights import Fight, fight_of
from chronicle.games.star_god.notation import read_difficulty
from chronicle.games.star_god.numbers import has_digits
from chronicle.games.star_god.party import Pending
from chronicle.games.star_god.tables import DRAMAS, OTHER_OUTCOMES, TRAVEL_DS
from chronicle.games.star_god.verdicts import Scene, Verdict, judge
from chronicle.myth import effects
from chronicle.myth.effects import Inset, Json, LooseEnd, Panel, Tie
from chronicle.myth.logs import Line

OWED = "What is owed"
ASTRAY = "Left behind, lost or unconscious"


class Passage(NamedTuple):
    """Events that follow one another, each with its roll if it is to be drawn, and the story that they tell."""

    lines: list[tuple[range, Roll | None]]
    story: str


def open_scene(evening: Evening, heading: Line) -> None:
    scene = _scene(evening, heading.scene or 0)
    scene.stage.ds = TRAVEL_DS if scene.card.kind == "travel" else None
    scene.stage.barren = scene.says("terrain", "barren")
    for line in scene.fields["ds"][:1]:  # it holds for the rolls above it too
        set_difficulty(evening, line)
    evening.pending = [pending for pending in evening.pending if pending.until != scene.card.kind]


def set_difficulty(evening: Evening, line: Line) -> None:
    if (ds := read_difficulty(line.value.plain)) is not None:
        evening.stage(line).ds = ds
    elif has_digits(line.value.plain):
        evening.unclear(line, "DS: 9")


def close_scene(evening: Evening, index: int) -> None:
    scene = _scene(evening, index)
    card = scene.card
    title = evening.scene_of(evening.log.lines[card.span.start])[1]
    data: dict[str, object] = {"rolls": [_roll_json(roll) for roll in scene.stage.rolls]}
    if card.kind in DRAMAS or card.kind in OTHER_OUTCOMES:
        verdict = judge(scene)
        fight = fight_of(scene) if card.kind == "fight" else None
        data |= _verdict_json(verdict, fight)
        _leave_ends(scene, verdict, title)
        if fight and (fight.rounds or fight.order):
            evening.effects.append(Inset(card.at.path, card.span, Panel("star_god/fight.html", fight), replaces=False))
        if (
            any(value is not None for value in (verdict.outcome, verdict.winner, verdict.face))
            or verdict.costs
            or verdict.sides
        ):
            evening.effects.append(
                Inset(card.at.path, card.span, Panel("star_god/verdict.html", verdict), replaces=False)
            )
    evening.effects.append(effects.Scene(card.at, title, card.kind, data))
    evening.effects += _passages(scene)


def _scene(evening: Evening, index: int) -> Scene:
    return Scene(evening, evening.log.cards[index], evening.stages[index])


def _roll_json(roll: Roll) -> Json:
    return {"who": roll.who, "total": roll.total, "ds": roll.ds, "success": roll.success}


def _verdict_json(verdict: Verdict, fight: Fight | None) -> Json:
    as_it_has_them = {
        "owed": verdict.owed,
        "left_behind": verdict.left_behind,
        "winner": verdict.winner,
        "face": verdict.face,
        "days": verdict.days,
        "harm": verdict.harm,
        "order": list(fight.order) if fight else None,
    }
    found = {name: value for name, value in as_it_has_them.items() if value is not None}
    return {"successes": verdict.successes, "outcome": verdict.outcome, **found}


def _leave_ends(scene: Scene, verdict: Verdict, title: str) -> None:
    evening, at = scene.evening, scene.card.at
    demand = f" (the demand: {verdict.demand.value.plain})" if verdict.demand and verdict.demand.value else ""
    if verdict.owed == "fight":
        evening.pending.append(Pending(LooseEnd(OWED, f"{title}: it has come to a fight{demand}", at=at), "fight"))
    elif verdict.owed in ("small", "big") and not verdict.costs:
        debt = f"a {verdict.owed} {'favor in return' if verdict.kind == 'favor' else 'cost'}"
        evening.pending.append(Pending(LooseEnd(OWED, f"{title}: {debt}{demand}", at=at)))
    for name in verdict.left_behind or ():
        evening.keep(evening[name]._replace(left_behind=at))
    is_lost = verdict.kind == "travel" and verdict.outcome == "lost"
    if is_lost:
        way = f" on the way to {evening.title(verdict.goal)}" if verdict.goal else ""
        evening.pending.append(Pending(LooseEnd(ASTRAY, f"{title}: the party is lost{way}", at=at), "travel"))
    if verdict.start and verdict.goal and verdict.start != verdict.goal:
        note = f"{title}, where they lost their way" if is_lost else title
        evening.effects.append(Tie(at, verdict.start, "journey to", verdict.goal, "journeys", note=note))


def _passages(scene: Scene) -> Iterator[Inset]:
    """A fight is told blow by blow. In any other scene the rolls are drawn, and the verdict tells the story."""
    is_fight = scene.card.kind == "fight"
    drawn = {roll.line.position: roll for roll in scene.stage.rolls if roll.total is not None and roll.ds is not None}
    told = _by_line([deed for deed in scene.stage.deeds if is_fight or deed.line.key != "roll"])
    lines = scene.evening.log.lines
    positions = sorted(at for at in {*told, *(() if is_fight else drawn)} if lines[at].source.shape == "text")
    for _, run in groupby(enumerate(positions), lambda pair: pair[1] - pair[0]):
        span = [position for _, position in run]
        shown = [(range(at, at + 1), None if is_fight else drawn.get(at)) for at in span]
        story = " ".join(told[at] for at in span if told.get(at))
        panel = Panel("star_god/passage.html", Passage(shown, story))
        yield Inset(scene.card.at.path, range(span[0], span[-1] + 1), panel)


def _by_line(deeds: Sequence[Deed]) -> dict[int, str]:
    by_position = groupby((deed for deed in deeds if deed.line.key != "dies"), lambda deed: deed.line.position)
    return {position: " ".join(deed.story for deed in same if deed.story) for position, same in by_position}
