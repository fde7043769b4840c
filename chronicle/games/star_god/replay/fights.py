"""A fight's rounds, actions and positions."""

import re

from chronicle.games.shared.rounds import as_mechanics
from chronicle.games.star_god.model.numbers import tidy
from chronicle.games.star_god.model.tables import ACTIONS, POSITIONS
from chronicle.games.star_god.replay.context import StarGodContext
from chronicle.log.spelling import label_key
from chronicle.messages import _
from chronicle.myth.reading.logs import Line
from chronicle.myth.rules.effects import Inset, Panel

_ACTIONS = {action.casefold(): action for action in ACTIONS}
_ROUND_ALONE = re.compile(r"round (\d{1,6})(?:$|[.:]| ?[-—(])")
_POSITION = re.compile(rf"(\b(?:not?|longer|out of|leaves|left|from) (?:\w+ )?)?\b({'|'.join(POSITIONS)})\b")


def start_round(context: StarGodContext, line: Line) -> None:
    state, amount = context.scene_state(line), context.amount(line, "Round: 2")
    state.round = abs(amount.value) if amount else (state.round or 0) + 1
    if line.source.shape == "text":
        own = line.span
        context.effects.append(Inset(line.at.path, own, Panel("star_god/round.html", own), is_story=False))


def round_in_words(context: StarGodContext, line: Line) -> None:
    """Starts a round at `### Round 2`, or at those words on a line of their own."""
    if line.text.plain[:5].casefold() != "round":
        return
    if found := _ROUND_ALONE.match(tidy(line.text.plain).replace(": ", " ", 1)):
        context.scene_state(line).round = int(found[1])
        context.effects += as_mechanics(line)


def act(context: StarGodContext, line: Line) -> None:
    """Records an `Action:` line, which changes no number."""
    typed = " ".join(line.value.plain.split()).rstrip(".")
    if not typed:
        return
    action = _ACTIONS.get(label_key(typed[:100]).rstrip("!"))
    for name in context.subjects(line):
        if action:
            context.deed(line, name, action, action)
        else:
            context.deed(line, name, typed, "acted", typed)


def take_position(context: StarGodContext, line: Line) -> None:
    """Replaces someone's positions with those of the line, so that `standing` clears them."""
    if not line.value:
        return
    held = positions_in(line)
    for name in context.affected(line):
        context.scene_state(line).positions[name] = held
        context.deed(line, name, " ".join(line.value.plain.split()), held[0] if held else "")
    for position in held:
        context.annotation(line, f"{position}: {_(POSITIONS[position].words)}")


def positions_in(line: Line) -> tuple[str, ...]:
    """Gives those that someone takes, and not those that they leave."""
    return tuple(dict.fromkeys(name for left, name in _POSITION.findall(tidy(line.value.plain)) if not left))
