"""Damage, healing, falling and reviving."""

import re

from chronicle.games.star_god.model.notation import second_number
from chronicle.games.star_god.model.numbers import Amount, minus, read_amount, tidy
from chronicle.games.star_god.model.party import Character, Wound
from chronicle.games.star_god.model.tables import LOWEST_TO_REVIVE, REVIVALS
from chronicle.games.star_god.replay.context import HitPointChange, StarGodContext
from chronicle.games.star_god.replay.sheets import state_hit_points
from chronicle.log.problems import quoted
from chronicle.messages import _, later
from chronicle.myth.reading.logs import Line

_WAKES = {
    None: (later("{name} wakes, prone"), later("wakes")),
    "MediJolt": (later("{name} wakes by MediJolt, prone"), later("wakes by MediJolt")),
    "treatment": (later("{name} wakes by treatment, prone"), later("wakes by treatment")),
    "rest": (later("{name} wakes by rest, prone"), later("wakes by rest")),
    "miracle": (later("{name} wakes by a miracle, prone"), later("wakes by a miracle")),
}


def hurt(context: StarGodContext, line: Line, name: str, damage: int, story: str = "") -> None:
    """Takes hit points from someone, who falls unconscious at 0."""
    before = context[name]
    after = before._replace(last_hit=damage)
    if before.hp is not None and not before.dead:
        after = after._replace(hp=before.hp - damage)
        context.history.append(Wound(name, line.at, *context.scene_of(line), before.hp - damage, before.most_hp or 0))
    falls = before.state == "well" and after.state == "unconscious"
    _set_hit_points(context, line, before, after._replace(fell=line.at) if falls else after)
    context.deed(line, name, _("takes {damage}", damage=damage), story)
    if falls:
        context.annotation(line, _("{name} falls unconscious", name=context.title(name)), change=True)
        context.deed(line, name, _("falls"), "fell")


def damage(context: StarGodContext, line: Line) -> None:
    """Applies a `Damage:` line."""
    amount = _one_amount(context, line, "Damage (Kess): 5")
    if amount and amount.value:
        for name in context.affected(line):
            hurt(context, line, name, abs(amount.value), "was hurt")


def heal(context: StarGodContext, line: Line) -> None:
    """Applies a `Heal:` line. Healing someone unconscious is a miracle."""
    amount = _one_amount(context, line, "Heal (Kess): 5")
    if amount is None or amount.value == 0:
        return
    for name in context.affected(line):
        _heal(context, line, name, abs(amount.value))


def hit_points(context: StarGodContext, line: Line) -> None:
    """Applies an `HP` line. `HP (Kess): -3` is damage, `+3` healing, and `9` or `9/20` what she has now."""
    if not line.tags and line.role == "event":
        message = f"{quoted(line.label)} changes nothing here. Say whose it is, like “HP (Kess): -3”."
        context.warn(line, "unknown-label", message)
    elif not line.tags:
        state_hit_points(context, line)
    elif amount := context.amount(line, "HP (Kess): -3"):
        is_a_sheet = line.role == "field" or "/" in line.value.plain
        if not amount.signed and (is_a_sheet or any(context[name].hp is None for name in context.subjects(line))):
            state_hit_points(context, line)
            return
        for name in context.affected(line):
            step = amount.value if amount.signed else amount.value - (context[name].hp or 0)
            if step < 0:
                hurt(context, line, name, -step, "was hurt")
            elif step > 0:
                _heal(context, line, name, step)


def _heal(context: StarGodContext, line: Line, name: str, healed: int) -> None:
    character = context[name]
    if character.state != "well":
        _wake(context, line, character, healed, "miracle")
        return
    hp = None if character.hp is None else min(character.hp + healed, character.most_hp or character.hp)
    _set_hit_points(context, line, character, character._replace(hp=hp))
    context.deed(line, name, _("heals {amount}", amount=healed), "healed")


def revive(context: StarGodContext, line: Line) -> None:
    """Applies a `Revive:` line, with the hit points that its means gives."""
    typed = tidy(", ".join([line.value.plain, *line.tags[1:]]))
    words = re.findall(r"\w+", re.sub("medi[ -]jolt", "medijolt", typed))
    means = next((means for means in REVIVALS if {means.casefold(), f"{means.casefold()}s"} & set(words)), None)
    stated = re.search(r"(?<![\d.])(\d{1,9}) ?(?:hp|hit points?)\b", typed)
    miracle = read_amount(typed.partition("miracle")[2]) or read_amount(typed)
    if miracle and ("miracle" in words or miracle.alone):
        hp, means = miracle.value, "miracle"
    elif means or stated:
        hp = int(stated[1]) if stated else REVIVALS[means or ""]
    else:
        hp = min(REVIVALS.values())
        if line.value:
            message = "Write MediJolt, treatment, rest, or a miracle with its number, like “miracle 8”."
            context.warn(line, "revive-unclear", f"This does not say how many HP they wake with, so it is 1. {message}")
    for name in context.affected(line):
        _wake(context, line, context[name], max(hp, 1), means)


def die(context: StarGodContext, line: Line) -> None:
    """Records the deaths that the core has read."""
    names = [named.entry for named in line.named if named.entry]
    if line.tags and not (names or line.value or line.parts):
        context.warn(line, "name-missing", "This names no one, so nothing changes. Write it like “Dies: Kess”.")
    for name in names:
        context.keep(context[name]._replace(dead=True))
        context.deed(line, name, _("dies"))


def _one_amount(context: StarGodContext, line: Line, example: str) -> Amount | None:
    """Reads a line's number, and warns of a second one."""
    amount = context.amount(line, example)
    if amount and (stray := second_number(line.value.plain)):
        message = (
            f"Only the {abs(amount.value)} is counted, and not {quoted(stray)}. To add them, write it like “5 + 3”."
        )
        context.warn(line, "number-unclear", message)
    return amount


def _wake(context: StarGodContext, line: Line, character: Character, hp: int, means: str | None) -> None:
    """Wakes someone, prone, and warns if the rules do not allow it."""
    name, title = character.name, context.title(character.name)
    if character.dead:
        message = f"{title} is dead, and stays so. If they only fell unconscious, take out the “Dies:” line."
        context.warn(line, "revive-rule", message)
        return
    if character.hp is not None and not LOWEST_TO_REVIVE <= character.hp <= 0:
        found = f"{title} is at {minus(character.hp)} HP, and can be revived only from 0 to {minus(LOWEST_TO_REVIVE)}"
        context.warn(line, "revive-rule", f"{found}. It stands as written; check the Damage lines above it.")
    hp = min(hp, character.most_hp or hp)
    woken = character._replace(hp=hp if character.most_hp else None, fell=None)
    _set_hit_points(context, line, character, woken)
    context.scene_state(line).positions[name] = ("prone",)
    beside_the_line, in_the_table = _WAKES[means]
    context.annotation(line, _(beside_the_line, name=title), change=True)
    context.deed(line, name, _(in_the_table), "woke")


def _set_hit_points(context: StarGodContext, line: Line, before: Character, after: Character) -> None:
    state = context.scene_state(line)
    context.keep(after)
    state.hp_changes.append(HitPointChange(line, after.name, state.round, before.hp, after.hp))
    if before.hp is not None and after.hp is not None and not after.dead:
        context.annotation(line, f"{context.title(after.name)}: {minus(before.hp)} → {minus(after.hp)} HP")
