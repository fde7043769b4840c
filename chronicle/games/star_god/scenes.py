"""What a scene leaves when it ends: its export, its panels, its ties and its loose ends."""

from chronicle.games.star_god.model.notation import read_difficulty
from chronicle.games.star_god.model.numbers import has_digits
from chronicle.games.star_god.model.party import ASTRAY, OWED
from chronicle.games.star_god.model.tables import DRAMAS, OTHER_OUTCOMES, TRAVEL_DS
from chronicle.games.star_god.outcomes.judging import judge
from chronicle.games.star_god.outcomes.scene import PlayedScene
from chronicle.games.star_god.outcomes.verdict import Verdict
from chronicle.games.star_god.panels.fight_table import Fight, fight_of
from chronicle.games.star_god.panels.scene_insets import outcome_insets, passage_insets
from chronicle.games.star_god.replay.context import SceneRoll, StarGodContext
from chronicle.messages import _, later
from chronicle.myth.reading.logs import Line
from chronicle.myth.rules import effects
from chronicle.myth.rules.effects import Json, LooseEnd, Tie


def open_scene(context: StarGodContext, heading: Line) -> None:
    """Sets a scene's difficulty, and ties up the loose ends that waited for its kind."""
    scene = _scene(context, heading.scene or 0)
    scene.state.ds = TRAVEL_DS if scene.card.kind == "travel" else None
    scene.state.barren = scene.says("terrain", "barren")
    for line in scene.fields["ds"][:1]:  # it holds for the rolls above it too
        set_difficulty(context, line)
    context.pending.pop(scene.card.kind, None)


def set_difficulty(context: StarGodContext, line: Line) -> None:
    if (ds := read_difficulty(line.value.plain)) is not None:
        context.scene_state(line).ds = ds
    elif has_digits(line.value.plain):
        context.unclear(line, "DS: 9")


def close_scene(context: StarGodContext, index: int) -> None:
    """Judges a scene that has ended, and gives its export and its insets."""
    scene = _scene(context, index)
    card = scene.card
    title = context.scene_of(context.log.lines[card.span.start])[1]
    data: dict[str, object] = {"rolls": [_roll_json(roll) for roll in scene.state.rolls]}
    if card.kind in DRAMAS or card.kind in OTHER_OUTCOMES:
        verdict = judge(scene)
        fight = fight_of(scene) if card.kind == "fight" else None
        data |= _verdict_json(verdict, fight)
        _record_consequences(scene, verdict, title)
        context.effects += outcome_insets(scene, verdict, fight)
    context.effects.append(effects.Scene(card.at, title, card.kind, data))
    context.effects += passage_insets(scene)


def _scene(context: StarGodContext, index: int) -> PlayedScene:
    return PlayedScene(context, context.log.cards[index], context.scenes[index])


def _roll_json(roll: SceneRoll) -> Json:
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


def _record_consequences(scene: PlayedScene, verdict: Verdict, title: str) -> None:
    """Notes what a scene leaves owed, who is left behind or lost, and the tie between a journey's ends."""
    context, at = scene.context, scene.card.at
    if verdict.owed == "fight":
        text = _with_demand(_("{scene}: it has come to a fight", scene=title), verdict)
        context.pending["fight"].append(LooseEnd(_(OWED), text, at=at))
    elif verdict.price and not verdict.costs:
        text = _with_demand(_(verdict.price.loose_end, scene=title), verdict)
        context.pending[""].append(LooseEnd(_(OWED), text, at=at))
    for name in verdict.left_behind or ():
        context.keep(context[name]._replace(left_behind=at))
    note = title
    if verdict.kind == "travel" and verdict.outcome == "lost":
        note = _("{scene}, where they lost their way", scene=title)
        if verdict.goal:
            text = _("{scene}: the party is lost on the way to {place}", scene=title, place=context.title(verdict.goal))
        else:
            text = _("{scene}: the party is lost", scene=title)
        context.pending["travel"].append(LooseEnd(_(ASTRAY), text, at=at))
    if verdict.start and verdict.goal and verdict.start != verdict.goal:
        context.effects.append(Tie(at, verdict.start, later("journey to"), verdict.goal, later("journeys"), note=note))


def _with_demand(debt: str, verdict: Verdict) -> str:
    if verdict.demand and verdict.demand.value:
        return _("{debt} (the demand: {demand})", debt=debt, demand=verdict.demand.value.plain)
    return debt
