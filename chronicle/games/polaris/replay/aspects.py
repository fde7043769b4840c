"""`Gains:` and `Loses:`, which change the Aspects of a knight."""

from collections.abc import Iterable, Iterator

from chronicle.games.polaris.model.knight import Knight
from chronicle.games.polaris.model.themes import THEMES, Aspect, theme_named, theme_of_sort
from chronicle.games.polaris.replay.context import PolarisContext
from chronicle.log.problems import quoted
from chronicle.log.text import Text
from chronicle.messages import _
from chronicle.myth.reading.logs import Line

_LONGEST_THEME_LABEL = 12


def gain_aspects(context: PolarisContext, line: Line, knight: Knight) -> None:
    """Adds the Aspects of a `Gains:` line."""
    gained = []
    for theme, text in _aspects(context, line, context.log.items(line)):
        if theme := theme or theme_of_sort(text.plain):
            gained.append(Aspect(theme, text))
        else:
            cure = f"Write it like “Gains (Fate): …”, with one of {', '.join(THEMES)}."
            context.warn(line, "aspect-unknown", f"{quoted(text.plain)} needs a Theme to go in. {cure}")
    if gained := [aspect for aspect in gained if not knight.themes.holds(aspect)]:
        context.change(knight, themes=knight.themes.gaining(*gained))
        context.annotation(line, knight, _("gains {aspects}", aspects=_with_themes(gained)))
    for aspect in gained:
        context.remember(line.at, knight, "gains", aspect.theme, aspect.text)


def lose_aspects(context: PolarisContext, line: Line, knight: Knight) -> None:
    """Takes away the Aspects of a `Loses:` line.

    After an Aspect that is found, words in lower case tell how it went: `Loses: A white mare, to the wolves`.
    """
    is_one = not line.parts and knight.themes.find(line.value.plain)
    lost: dict[tuple[str, str], Aspect] = {}
    for theme, text in _aspects(context, line, [line.value] if is_one else context.log.items(line)):
        if aspect := knight.themes.find(text.plain, theme) or knight.themes.find(text.plain):
            lost[aspect.theme, aspect.key] = aspect
        elif not (lost and text.plain[:1].islower()):
            message = f"{context.title(knight)} has no Aspect {quoted(text.plain)}. Spell it as on the knight's card."
            context.warn(line, "aspect-unknown", message)
    if lost:
        context.change(knight, themes=knight.themes.losing(*lost.values()))
        context.annotation(line, knight, _("loses {aspects}", aspects=_with_themes(lost.values())))
    for aspect in lost.values():
        context.remember(line.at, knight, "loses", aspect.theme, aspect.text)


def _with_themes(aspects: Iterable[Aspect]) -> str:
    return "; ".join(f"{aspect.name} ({aspect.theme})" for aspect in aspects)


def _aspects(context: PolarisContext, line: Line, items: Iterable[Text]) -> Iterator[tuple[str | None, Text]]:
    """Gives each Aspect with its Theme, from the line's tag or from `Fate: Envy` or `Envy (Fate)`."""
    tagged = next(filter(None, map(theme_named, line.tags)), None)
    for item in items:
        text, theme = item.strip(" ."), tagged
        head, colon, _rest = text.plain[:_LONGEST_THEME_LABEL].partition(":")
        if colon and (named := theme_named(head)):
            text, theme = text[len(head) + 1 :].strip(), named
        rest, bracket, tail = text.plain.rpartition("(")
        if bracket and tail.endswith(")"):
            tags = [tag.strip() for tag in tail[:-1].split(",")]
            if all(theme_named(tag) or context.knight_called(tag) for tag in tags):
                text, theme = text[: len(rest)].strip(), next(filter(None, map(theme_named, tags)), theme)
        if text:
            yield theme, text
