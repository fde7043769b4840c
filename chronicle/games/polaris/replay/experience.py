"""The Experience check: the road from novice to veteran, and from there to the fall."""

from chronicle.games.polaris.conflicts.dice import ADVANCE, REFRESH, DieLine, read_check
from chronicle.games.polaris.model.knight import Knight
from chronicle.games.polaris.model.themes import BETRAYAL, FATE
from chronicle.games.polaris.replay.context import PolarisContext
from chronicle.messages import _
from chronicle.myth.reading.logs import Line
from chronicle.myth.rules.effects import Kind


def check_experience(context: PolarisContext, line: Line, knight: Knight) -> None:
    """Applies an `Experience:` line, which is an advance or a refresh."""
    if knight.end:
        state = "is dead" if knight.end == "dead" else "has fallen"
        cure = "If this is another knight's, name them: Experience (Name): …"
        context.warn(line, "knight-ended", f"{context.title(knight)} {state}, and takes no more Experience. {cure}")
        return
    stated = read_check(line)
    context.effects += stated.problems(line)
    result = _result(context, line, knight, stated)
    if result or not stated.typed:
        knight = context.change(knight, owes_checks=knight.owes_checks[1:])
    knight = context.change(knight, checked=True)
    if result == ADVANCE:
        _advance(context, line, knight, stated)
    elif result == REFRESH:
        context.change(knight, exhausted=frozenset())
        context.annotation(line, knight, _("all Themes refreshed"), change=False)
        context.remember(line.at, knight, "refresh", _("Themes refreshed"), stated.reason)
    elif stated.reason:
        context.remember(line.at, knight, "check", "", stated.reason)


def _result(context: PolarisContext, line: Line, knight: Knight, stated: DieLine) -> str | None:
    """Decides between an advance and a refresh. With no die and no word for it, a named Value means an advance."""
    if stated.die is None:
        return stated.result or (ADVANCE if stated.value and not stated.typed else None)
    highest = knight.values.highest_advance(impatient=context.impatient)
    rolled = ADVANCE if stated.die <= highest else REFRESH
    if stated.result and stated.result != rolled:
        message = (
            f"{context.title(knight)} advances on {highest} or less, so a {stated.die} would {rolled}. "
            f"Mend the die or the word. It counts as written: {stated.result}."
        )
        context.warn(line, "roll-disagrees", message)
    return stated.result or rolled


def _advance(context: PolarisContext, line: Line, knight: Knight, stated: DieLine) -> None:
    before = knight.values
    if before.falls_next:
        context.change(knight, end="fallen", owes_checks=(), owes_meeting=None)
        context.effects.append(Kind(knight.name, "demon", at=line.at))
        context.annotation(line, knight, _("falls, and is a demon now"))
        context.remember(line.at, knight, "fallen", "", stated.reason)
        return
    if stated.value is None and before.needs_a_choice():
        message = "This is an advance, which raises Ice or Light. Say which, as in “Experience: 2, Light”."
        context.warn(line, "advance-needs-value", message)
    knight = context.change(knight, values=before.advanced(stated.value))
    changes = ", ".join(before.changes_to(knight.values))
    context.annotation(line, knight, _("{changes}; now a veteran", changes=changes) if before.turns_next else changes)
    context.remember(line.at, knight, "veteran" if before.turns_next else "advance", changes, stated.reason)
    if before.turns_next:
        context.change(knight, owes_meeting=line.at)
        if not knight.themes.find(BETRAYAL.name, FATE):
            context.change(knight, themes=knight.themes.gaining(BETRAYAL))
            context.remember(line.at, knight, "gains", FATE, BETRAYAL.text)
