"""What each event does to the knight that it is about."""

from collections.abc import Callable, Iterable, Mapping

from chronicle.games.polaris.conflicts.dice import read_check
from chronicle.games.polaris.conflicts.exhausting import Spent, themes_tagged
from chronicle.games.polaris.model.cosmos import read_changes, ties_changed
from chronicle.games.polaris.model.guides import HEART, SIDES, role_of
from chronicle.games.polaris.model.knight import Knight, Member
from chronicle.games.polaris.model.themes import THEMES
from chronicle.games.polaris.replay.aspects import gain_aspects, lose_aspects
from chronicle.games.polaris.replay.cards import state_values
from chronicle.games.polaris.replay.context import PolarisContext
from chronicle.games.polaris.replay.experience import check_experience
from chronicle.log.problems import quoted
from chronicle.log.spelling import key
from chronicle.log.text import Text
from chronicle.messages import _, later, listed
from chronicle.myth.reading.logs import Line
from chronicle.myth.rules.effects import Annotation, Death

_IF_A_VETERAN = "If Experience went unwritten, add “Values: Weariness 1” above."


def apply_event(context: PolarisContext, line: Line, knight: Knight | None) -> None:
    """Applies an event to the scene's `knight`, or to another that a tag names."""
    if line.key == "dies":
        _dies(context, line, knight)
    elif line.key in _EVENTS and (line.value or line.parts or line.key in ("experience", "world ends")):
        if knight := subject_of(context, line, knight):
            _EVENTS[line.key](context, line, knight)
            return
        cure = f"Name the knight in the scene's heading, or in a tag: {line.label} (Name): …"
        context.warn(line, "knight-unknown", f"It is not clear which knight this is about. {cure}")
        if line.key == "experience":
            context.effects += read_check(line).problems(line)


def subject_of(context: PolarisContext, line: Line, knight: Knight | None) -> Knight | None:
    """Finds the knight that an event is about.

    On an `Exhausts:` line, a player who guides a side of this knight's conflicts stands for that side.
    """
    tags = line.tags if line.key == "cosmos" else (*line.tags, *line.tail)
    for tag in tags:
        if knight and line.key == "exhausts" and (_side(tag, knight) or knight.themes.find(tag)):
            continue
        if name := context.knight_called(tag):
            return context.knights[name]
        if tag in line.tags and (player := context.log.header.table.find(tag)):
            return knight if knight and role_of(player, knight.guides.by_role()) in (HEART, None) else None
    return knight


def exhaust(context: PolarisContext, line: Line, knight: Knight, side: str, spent: Iterable[Spent]) -> None:
    """Marks Themes as exhausted for one side, and warns of any that already was."""
    for theme, _aspect in spent:
        if (side, theme) in knight.exhausted:
            message = (
                f"The {side} has already exhausted {theme} for {context.title(knight)}. "
                "Name another Theme, or add the Experience line that refreshed it."
            )
            context.warn(line, "theme-exhausted", message)
        knight = context.change(knight, exhausted=knight.exhausted | {(side, theme)})


def themes_of_event(context: PolarisContext, line: Line, knight: Knight | None) -> list[Spent]:
    """Finds the Themes of an `Exhausts:` line."""
    typed = [*(item.plain for item in context.log.items(line)), *line.tags]
    return themes_tagged(typed[:20], (knight or Knight("", line.at)).themes)


def _exhausts(context: PolarisContext, line: Line, knight: Knight) -> None:
    side = next(filter(None, (_side(tag, knight) for tag in (*line.tags, *line.tail))), HEART)
    if spent := themes_of_event(context, line, knight):
        exhaust(context, line, knight, side, spent)
        words = later("the Heart exhausts {themes}") if side == HEART else later("the Mistaken exhausts {themes}")
        context.annotation(line, knight, _(words, themes=listed(each.theme for each in spent)), change=False)
    else:
        message = f"{quoted(line.value.plain)} is no Theme, nor an Aspect of {context.title(knight)}'s. Name one of "
        context.warn(line, "aspect-unknown", f"{message}{', '.join(THEMES)}.")


def _side(tag: str, knight: Knight) -> str | None:
    role = next((side for side in SIDES if key(tag).removeprefix("the ") == key(side)), None)
    role = role or role_of(tag, knight.guides.by_role())
    return role if role in SIDES else None


def _cosmos(context: PolarisContext, line: Line, knight: Knight) -> None:
    cosmos: dict[str, list[Member]] = {}
    for member in knight.cosmos:
        cosmos.setdefault(member.name, []).append(member)
    changes = list(read_changes(context.log, line, context.known))
    done = []
    for text, region, note in changes:
        if name := context.cast.find(text):
            was = cosmos.pop(name, [])
            if region:
                cosmos[name] = [Member(name, region, note or (was[0].note if was else note), line.at)]
            done.append(_move_in_words(context.cast.title(name), was[0].region if was else None, region))
    if not changes:
        message = "This does not say who moves where. Write it like “Tarazed to Mistaken” or “Sadr leaves”."
        context.warn(line, "cosmos-unclear", message)
    elif done:
        after = tuple(member for members in cosmos.values() for member in members)
        context.effects += ties_changed(knight.name, knight.cosmos, after, line)
        context.change(knight, cosmos=after)
        context.annotation(line, knight, "; ".join(done))


def _move_in_words(name: str, before: str | None, after: str | None) -> str:
    if after is None:
        return _("{name} leaves the Cosmos", name=name)
    if before in (None, after):
        return _("{name}, in the {region}", name=name, region=after)
    return f"{name}, {before} → {after}"


def _dies(context: PolarisContext, line: Line, knight: Knight | None) -> None:
    """Replays a death. A line that names no one is about the scene's knight."""
    dying = [(named.entry, named.note) for named in line.named if named.entry]
    if not (dying or line.value or line.parts) and (knight := subject_of(context, line, knight)):
        dying = [(knight.name, Text())]
        context.effects.append(Death(line.at, knight.name))
        context.effects.append(Annotation(line, _("{name} dies", name=context.title(knight)), change=True))
    for name, note in dying:
        knight = context.knights.get(name)
        if knight is None or knight.end == "dead":
            continue
        if knight.standing == "novice":
            message = f"{context.title(knight)} is a novice, and only a veteran may die. "
            context.warn(line, "novice-dies", message + _IF_A_VETERAN)
        context.change(knight, end="dead", owes_checks=(), owes_meeting=None)
        context.remember(line.at, knight, "dead", "", note)


def _world_ends(context: PolarisContext, line: Line, knight: Knight) -> None:
    if not knight.values.is_veteran:
        message = f"{context.title(knight)} is a novice, and the world may end only in a veteran's scene. "
        context.warn(line, "novice-ends-world", message + _IF_A_VETERAN)
    context.effects.append(Annotation(line, _("The world ends"), change=True))
    context.remember(line.at, knight, "world ends", "", line.value)


_EVENTS: Mapping[str, Callable[[PolarisContext, Line, Knight], None]] = {
    "values": lambda context, line, knight: state_values(context, [line], knight),
    "experience": check_experience,
    "gains": gain_aspects,
    "loses": lose_aspects,
    "exhausts": _exhausts,
    "cosmos": _cosmos,
    "world ends": _world_ends,
}
