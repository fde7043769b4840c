"""Rolls, attacks, defences and Curtain Calls: the total, the difficulty, and the result."""

from collections.abc import Iterator

from chronicle.games.star_god.model import tags
from chronicle.games.star_god.model.notation import RollText, read_roll
from chronicle.games.star_god.model.numbers import minus, signed
from chronicle.games.star_god.model.party import CurtainCall, Modifier
from chronicle.games.star_god.model.tables import (
    BARREN_WATER_DS,
    CURTAIN_CALLS,
    HARDEST_CURTAIN_CALL,
    HATLESS_BONUS,
    MANEUVERS,
    NEXT_ROLL,
    POSITIONS,
)
from chronicle.games.star_god.replay.context import SceneRoll, StarGodContext
from chronicle.games.star_god.replay.damage import apply_maneuvers, damage_of
from chronicle.games.star_god.replay.roll_words import AT_A_TARGET, WORDS, in_words
from chronicle.games.star_god.replay.wounds import hurt
from chronicle.log.problems import Problem, quoted
from chronicle.messages import _
from chronicle.myth.reading.logs import Line


def roll(context: StarGodContext, line: Line) -> None:
    """Plays a roll, an attack, a defence or a Curtain Call."""
    rollers = context.subjects(line)
    who = rollers[0] if len(rollers) == 1 else None
    second = tags.other(line, context.known)
    other = context.name(second) if second else None
    names = [*tags.subjects(line, context.known), *filter(None, [second])]
    starts = {name.start for name in names}  # someone called Midnight doubles nothing
    words = [tag.plain for tag in line.tag_texts if tag.start not in starts]
    written = read_roll(line.value.plain, words, attack=line.key == "attack")

    is_base = written.total is not None and written.total.is_base
    modifiers = tuple(_modifiers(context, line, written, who, other)) if is_base else ()
    total = written.total.value + sum(modifier.amount for modifier in modifiers) if written.total else None
    ds = written.ds if written.ds is not None else _difficulty(context, line, written, who)
    made = SceneRoll(line, who, total, ds, _judge(context, line, written, total, ds), modifiers, written.words)
    context.scene_state(line).rolls.append(made)
    if annotation := in_words(made):
        context.annotation(line, annotation)
    if who:
        _use_up_modifiers(context, line, written, who)
    _apply_result(context, made, written, rollers, other)


def _apply_result(
    context: StarGodContext, made: SceneRoll, written: RollText, rollers: list[str], other: str | None
) -> None:
    """Records the roll for each who made it, and deals its damage."""
    line, success = made.line, made.success
    if success is None and made.total is None and written.damage and line.key in ("attack", "defend"):
        success = line.key == "attack"  # the damage is all that the log kept of the blow
    target = context.title(other) if line.key == "attack" and other else ""
    words = AT_A_TARGET[success] if target else WORDS[line.key, success]
    brief = _(words.brief, other=target)
    if notes := ", ".join([*written.maneuvers, *written.fortunes]):
        brief += f" ({notes})"
    for name in rollers:
        context.deed(line, name, brief, words.story, target)
    if not rollers:
        context.deed(line, None, brief, words.story, target)

    if line.key == "attack" and success:
        damage = damage_of(context, line, written, made.who)
        apply_maneuvers(context, line, written, other)
        if other and damage:
            hurt(context, line, other, damage)
    elif line.key == "defend" and success is False:
        if damage := damage_of(context, line, written, other):
            for name in context.affected(line):
                hurt(context, line, name, damage)
    elif line.key == "curtain call":
        context.history += [CurtainCall(name, context.scene_of(line)[0], success) for name in rollers]


def _modifiers(
    context: StarGodContext, line: Line, written: RollText, who: str | None, other: str | None
) -> Iterator[Modifier]:
    """Gathers a base roll's modifiers from tags, positions and earlier rolls."""
    yield from map(Modifier._make, written.edges)
    if line.key == "attack":
        yield from (Modifier(name, MANEUVERS[name].attack) for name in written.maneuvers if MANEUVERS[name].attack)
    held = (*context.scene_state(line).positions.get(who or "", ()), *written.words)
    for name, position in POSITIONS.items():
        if name in held and position.roll == line.key and ("ranged" in written.words or not position.if_ranged):
            yield Modifier(name, position.modifier)
    if who:
        yield from context[who].next_roll
    if "intimidate" in written.words and _faces_the_hatless(context, line, who, other):
        yield Modifier("shoot hat", HATLESS_BONUS)


def _faces_the_hatless(context: StarGodContext, line: Line, who: str | None, other: str | None) -> bool:
    """Whether the target has lost a hat. A roll that names no one is aimed at those of its own scene."""
    if other:
        return other in context.hatless
    hatless = context.scene_state(line).hatless
    return bool(hatless) and who not in hatless


def _difficulty(context: StarGodContext, line: Line, written: RollText, who: str | None) -> int | None:
    """Finds the difficulty of a roll that does not give its own."""
    state = context.scene_state(line)
    if line.key == "curtain call" and who and (last_hit := context[who].last_hit):
        return next((ds for up_to, ds in CURTAIN_CALLS if last_hit <= up_to), HARDEST_CURTAIN_CALL)
    if state.barren and "water" in written.words:
        return max(BARREN_WATER_DS, state.ds or 0)
    return state.ds


def _judge(context: StarGodContext, line: Line, written: RollText, total: int | None, ds: int | None) -> bool | None:
    """Decides whether a roll succeeded. A tie succeeds, and a stated result stands."""
    has_a_slip = any(isinstance(effect, Problem) and effect.at == line.at for effect in context.effects[-1:])
    if written.unclear:
        context.unclear(line, "11 vs 9")
    elif written.stray and line.key in ("attack", "defend") and not has_a_slip:
        message = f"{quoted(written.stray)} is not counted. If it is the damage, write it like “7 damage”."
        context.warn(line, "number-unclear", message)
    elif written.damage and written.damage.value and line.key not in ("attack", "defend"):
        message = f"A {line.label} deals no damage. Put it on a line of its own, like “Damage (Kess): 5”."
        context.warn(line, "number-unclear", message)
    if total is None:
        return written.result
    if ds is None:
        if written.result is None:
            cure = (
                "the Damage that came before it" if line.key == "curtain call" else "a “DS:” line on the scene's card"
            )
            message = (
                f"This roll has no difficulty. Add one, like “{total} vs 9”, or {cure}, or “success” or “failure”."
            )
            context.warn(line, "ds-missing", message)
        return written.result
    if written.result is None:
        return total >= ds
    if written.result != (total >= ds):
        found, stated = ("failure", "success") if written.result else ("success", "failure")
        message = f"{minus(total)} against {ds} is a {found}. The {stated} stands; mend the numbers, or take it out."
        context.warn(line, "roll-disagrees", message)
    return written.result


def _use_up_modifiers(context: StarGodContext, line: Line, written: RollText, who: str) -> None:
    """Clears what was waiting for this roll, also when its number is final, and sets what waits for the next."""
    waiting = tuple(
        Modifier(_("after {fortune}", fortune=fortune), NEXT_ROLL[line.key, fortune])
        for fortune in written.fortunes
        if (line.key, fortune) in NEXT_ROLL
    )
    context.keep(context[who]._replace(next_roll=waiting, left_behind=None))
    for modifier in waiting:
        context.annotation(line, _("{amount} on the next roll", amount=signed(modifier.amount)))
    positions = context.scene_state(line).positions
    if line.key == "attack" and who in positions:
        positions[who] = tuple(position for position in positions[who] if position != "hidden")
