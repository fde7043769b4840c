"""Rolls, attacks, defences and Curtain Calls: the total, the difficulty, and what follows from a hit."""

from collections.abc import Iterator

from chronicle.games.star_god import tags
from chronicle.games.star_god.evening import Evening, Roll, Stage
from chronicle.games.star_god.notation import Number, Written, read_roll
from chronicle.games.star_god.numbers import minus, signed
from chronicle.games.star_god.party import CurtainCall, Modifier
from chronicle.games.star_god.tables import (
    BARREN_WATER_DS,
    CURTAIN_CALLS,
    DIFFICULTIES,
    HAMPERED_DAMAGE,
    HARDEST_CURTAIN_CALL,
    HATLESS_BONUS,
    MANEUVERS,
    MIDNIGHT,
    NEXT_ROLL,
    POSITIONS,
    SNAKE_EYES,
    SNAKE_EYES_DAMAGE,
)
from chronicle.games.star_god.wounds import hurt
from chronicle.myth.logs import Line

_VERDICTS = {  # for a success and a failure: in the table, and in the story
    "roll": (("success", "{who} succeeded."), ("failure", "{who} failed.")),
    "attack": (("hit", "{who} struck {other}."), ("miss", "{who} missed {other}.")),
    "defend": (("defended", "{who} turned a blow aside."), ("not defended", "{who} took a blow.")),
    "curtain call": (("success", "{who} made the Curtain Call."), ("failure", "{who} failed the Curtain Call.")),
}


def roll(evening: Evening, line: Line) -> None:
    written = read_roll(line.value.plain, line.tags, attack=line.key == "attack")
    stage = evening.stage(line)
    who = next(iter(evening.subjects(line)[:1]), None) if not (line.tags and tags.is_party(line.tags[0])) else None
    other = evening.name(tag) if (tag := tags.other(line, evening.known)) else None

    is_base = written.total is not None and written.total.is_base
    modifiers = tuple(_modifiers(evening, line, written, who, other)) if is_base else ()
    total = written.total.value + sum(amount for _, amount in modifiers) if written.total else None
    ds = written.ds if written.ds is not None else _difficulty(evening, line, written, who)
    made = Roll(line, who, total, ds, _judge(evening, line, written, total, ds), modifiers, written.words)
    stage.rolls.append(made)
    if words := _in_words(made):
        evening.gloss(line, words)
    if who:
        _move_on(evening, line, written, who)

    # With no total and no result, the damage is all that the log kept of the blow.
    only_damage = made.success is None and total is None and written.damage is not None
    dealt, fell = None, ""
    if line.key == "attack" and (made.success or only_damage):
        dealt = _attack_damage(evening, line, written, who)
        if other:
            _leave_marks(stage, written, other)
            fell = hurt(evening, line, other, dealt or 0)
    elif line.key == "defend" and (made.success is False or only_damage):
        dealt = _defend_damage(evening, line, written, other)
        fell = "".join(hurt(evening, line, name, dealt) for name in evening.affected(line)) if dealt else ""
    elif line.key == "curtain call" and who:
        evening.history.append(CurtainCall(who, evening.scene_of(line)[0], made.success))
    _tell(evening, made._replace(success=line.key == "attack") if only_damage else made, written, other, dealt, fell)


def _modifiers(
    evening: Evening, line: Line, written: Written, who: str | None, other: str | None
) -> Iterator[Modifier]:
    """From tags, positions and earlier rolls."""
    yield from map(Modifier._make, written.edges)
    if line.key == "attack":
        yield from (Modifier(name, MANEUVERS[name].attack) for name in written.maneuvers if MANEUVERS[name].attack)
    held = (*evening.stage(line).positions.get(who or "", ()), *written.words)
    for name, position in POSITIONS.items():
        if name in held and position.roll == line.key and ("ranged" in written.words or not position.if_ranged):
            yield Modifier(name, position.modifier)
    if who:
        yield from evening[who].next_roll
    if "intimidate" in written.words and _faces_the_hatless(evening, line, who, other):
        yield Modifier("shoot hat", HATLESS_BONUS)


def _faces_the_hatless(evening: Evening, line: Line, who: str | None, other: str | None) -> bool:
    """A roll that names no one is aimed at those of its own scene."""
    if other:
        return any(other in stage.hatless for stage in evening.stages.values())
    hatless = evening.stage(line).hatless
    return bool(hatless) and who not in hatless


def _difficulty(evening: Evening, line: Line, written: Written, who: str | None) -> int | None:
    stage = evening.stage(line)
    if line.key == "curtain call" and who and (last_hit := evening[who].last_hit):
        return next((ds for up_to, ds in CURTAIN_CALLS if last_hit <= up_to), HARDEST_CURTAIN_CALL)
    if stage.barren and "water" in written.words:
        return max(BARREN_WATER_DS, stage.ds or 0)
    return stage.ds


def _judge(evening: Evening, line: Line, written: Written, total: int | None, ds: int | None) -> bool | None:
    """A tie succeeds, and a stated result stands."""
    if written.unclear:
        evening.unclear(line, "11 vs 9")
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
            evening.warn(line, "ds-missing", message)
        return written.result
    if written.result is None:
        return total >= ds
    if written.result != (total >= ds):
        found, stated = ("failure", "success") if written.result else ("success", "failure")
        message = f"{minus(total)} against {ds} is a {found}. The {stated} stands; mend the numbers, or take it out."
        evening.warn(line, "roll-disagrees", message)
    return written.result


def _move_on(evening: Evening, line: Line, written: Written, who: str) -> None:
    """A roll uses up what was waiting for it, also when its number is final."""
    waiting = tuple(
        Modifier(f"after {fortune}", NEXT_ROLL[line.key, fortune])
        for fortune in written.fortunes
        if (line.key, fortune) in NEXT_ROLL
    )
    evening.keep(evening[who]._replace(next_roll=waiting, left_behind=None))
    for _, amount in waiting:
        evening.gloss(line, f"{signed(amount)} on the next roll")
    positions = evening.stage(line).positions
    if line.key == "attack" and who in positions:
        positions[who] = tuple(position for position in positions[who] if position != "hidden")


def _attack_damage(evening: Evening, line: Line, written: Written, attacker: str | None) -> int | None:
    """A maneuver changes base damage before Midnight doubles it."""
    hampered = _spend_hamper(evening.stage(line), attacker)
    if written.damage is None or not written.damage.is_base:
        return written.damage.value if written.damage else None
    damage, steps = written.damage.value, []
    for name in sorted(written.maneuvers, key=lambda name: -MANEUVERS[name].more):
        maneuver = MANEUVERS[name]
        if maneuver.more:
            damage += maneuver.more
            steps.append(f"{signed(maneuver.more)} for {name}")
        elif maneuver.damage != "full":
            damage = damage // 2 if maneuver.damage == "half" else 0
            steps.append(f"{maneuver.damage} for {name}")
    if hampered:
        damage = max(damage + HAMPERED_DAMAGE, 0)
        steps.append(f"{signed(HAMPERED_DAMAGE)} for hamper")
    if MIDNIGHT in written.fortunes:
        damage *= 2
        steps.append(f"doubled by {MIDNIGHT}")
    return _shown(evening, line, written.damage, steps, damage)


def _defend_damage(evening: Evening, line: Line, written: Written, attacker: str | None) -> int | None:
    hampered = _spend_hamper(evening.stage(line), attacker)
    if written.damage is None or not written.damage.is_base:
        return written.damage.value if written.damage else None
    damage, steps = written.damage.value, []
    if hampered:
        damage = max(damage + HAMPERED_DAMAGE, 0)
        steps.append(f"{signed(HAMPERED_DAMAGE)} for hamper")
    if SNAKE_EYES in written.fortunes:
        damage += SNAKE_EYES_DAMAGE
        steps.append(f"{signed(SNAKE_EYES_DAMAGE)} for {SNAKE_EYES}")
    return _shown(evening, line, written.damage, steps, damage)


def _spend_hamper(stage: Stage, attacker: str | None) -> bool:
    hampered = attacker in stage.hampered
    stage.hampered.discard(attacker or "")
    return hampered


def _shown(evening: Evening, line: Line, base: Number, steps: list[str], damage: int) -> int:
    if steps:
        evening.gloss(line, f"{base.value}, {', '.join(steps)}: {damage} damage")
    return damage


def _leave_marks(stage: Stage, written: Written, target: str) -> None:
    for mark in (MANEUVERS[name].leaves for name in written.maneuvers):
        if mark == "prone":
            stage.positions[target] = tuple(dict.fromkeys([*stage.positions.get(target, ()), "prone"]))
        elif mark == "hampered":
            stage.hampered.add(target)
        elif mark == "hatless":
            stage.hatless.add(target)


def _in_words(made: Roll) -> str:
    """`9 + 1 (cover) = 10 against 10 (Challenging): defended`"""
    verdict = "" if made.success is None else _VERDICTS[made.line.key][not made.success][0]
    if made.total is None:
        return ""
    total = minus(made.total)
    if made.modifiers:
        base = minus(made.total - sum(amount for _, amount in made.modifiers))
        terms = (f"{signed(amount)[0]} {abs(amount)} ({reason})" for reason, amount in made.modifiers)
        total = f"{base} {' '.join(terms)} = {total}"
    if made.ds is None:
        return total if made.modifiers else ""
    named = f" ({DIFFICULTIES[made.ds]})" if made.line.key == "roll" and made.ds in DIFFICULTIES else ""
    return f"{total} against {minus(made.ds)}{named}: {verdict}"


def _tell(evening: Evening, made: Roll, written: Written, other: str | None, dealt: int | None, fell: str) -> None:
    line = made.line
    if made.success is None:
        evening.deed(
            line,
            made.who,
            {"roll": "rolls", "attack": "attacks", "defend": "defends"}.get(line.key, "Curtain Call"),
            "",
        )
        return
    target = evening.title(other) if other else "home" if made.success else "the mark"
    story = _VERDICTS[line.key][not made.success][1].format(who=evening.title(made.who), other=target)
    if line.key == "attack":
        brief = (
            f"{'hits' if made.success else 'misses'}{f' {target}' if other else ''}{f' for {dealt}' if dealt else ''}"
        )
        if made.success:
            for name in written.maneuvers:
                evening.gloss(line, f"{name}: {MANEUVERS[name].words}")
    elif line.key == "defend":
        brief = "defends" if made.success else f"takes {dealt or 'a blow'}"
    else:
        brief = f"{'makes' if made.success else 'fails'} {'a roll' if line.key == 'roll' else 'the Curtain Call'}"
    notes = ", ".join([*written.maneuvers, *written.fortunes])
    evening.deed(line, made.who, f"{brief} ({notes})" if notes else brief, story + fell)
