"""What an attack does when it hits, and what a failed defence lets through."""

from collections.abc import Iterator

from chronicle.games.star_god.model.notation import RollText
from chronicle.games.star_god.model.numbers import signed
from chronicle.games.star_god.model.tables import HAMPERED_DAMAGE, MANEUVERS, MIDNIGHT, SNAKE_EYES, SNAKE_EYES_DAMAGE
from chronicle.games.star_god.replay.context import StarGodContext
from chronicle.messages import _
from chronicle.myth.reading.logs import Line


def damage_of(context: StarGodContext, line: Line, written: RollText, attacker: str | None) -> int | None:
    """Works out a hit's damage. The hit uses up a hamper, also when its number is final."""
    hampered = context.scene_state(line).hampered
    is_hampered = attacker in hampered
    hampered.discard(attacker or "")
    if written.damage is None or not written.damage.is_base:
        return written.damage.value if written.damage else None
    steps = list(_steps(line, written, written.damage.value, is_hampered))
    if not steps:
        return written.damage.value
    damage = steps[-1][1]
    reckoning = ", ".join([str(written.damage.value), *(step[0] for step in steps)])
    context.annotation(line, _("{sum}: {damage} damage", sum=reckoning, damage=damage))
    return damage


def apply_maneuvers(context: StarGodContext, line: Line, written: RollText, target: str | None) -> None:
    """Leaves the target of a hit prone, hampered or hatless."""
    state = context.scene_state(line)
    for name in written.maneuvers:
        maneuver = MANEUVERS[name]
        if not maneuver.more:
            context.annotation(line, f"{name}: {_(maneuver.words)}")
        if target and maneuver.leaves == "prone":
            state.positions[target] = tuple(dict.fromkeys([*state.positions.get(target, ()), "prone"]))
        elif target and maneuver.leaves == "hampered":
            state.hampered.add(target)
        elif target and maneuver.leaves == "hatless":
            state.hatless.add(target)
            context.hatless.add(target)


def _steps(line: Line, written: RollText, damage: int, is_hampered: bool) -> Iterator[tuple[str, int]]:
    """Gives each change to base damage in words, with the damage after it. Maneuvers come before Midnight doubles."""
    is_attack = line.key == "attack"
    maneuvers = written.maneuvers if is_attack else []
    for name in sorted(maneuvers, key=lambda name: -MANEUVERS[name].more):
        maneuver = MANEUVERS[name]
        if maneuver.more:
            damage += maneuver.more
            yield _("{amount} for {cause}", amount=signed(maneuver.more), cause=name), damage
        elif maneuver.damage == "half":
            damage //= 2
            yield _("half for {cause}", cause=name), damage
        elif maneuver.damage == "none":
            damage = 0
            yield _("none for {cause}", cause=name), damage
    if is_hampered:
        damage = max(damage + HAMPERED_DAMAGE, 0)
        yield _("{amount} for {cause}", amount=signed(HAMPERED_DAMAGE), cause="hamper"), damage
    if is_attack and MIDNIGHT in written.fortunes:
        yield _("doubled by {cause}", cause=MIDNIGHT), damage * 2
    if not is_attack and SNAKE_EYES in written.fortunes:
        yield _("{amount} for {cause}", amount=signed(SNAKE_EYES_DAMAGE), cause=SNAKE_EYES), damage + SNAKE_EYES_DAMAGE
