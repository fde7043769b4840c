"""Before a log is played: its new knights get their sheets, and everyone's guides take their seats."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from chronicle.games.polaris.conflicts.utterances import Step, Utterance, line_of
from chronicle.games.polaris.mentions import knights_brought_in
from chronicle.games.polaris.model.knight import Knight
from chronicle.games.polaris.model.themes import FATE, Aspect
from chronicle.games.polaris.replay.cards import guides_on
from chronicle.games.polaris.replay.context import PolarisContext
from chronicle.log.problems import Location
from chronicle.log.text import Text


def bring_in_knights(context: PolarisContext, steps: Sequence[Step], shared_fate: Text | None, has_begun: bool) -> None:
    """Gives new knights their sheets, and seats everyone's guides.

    A knight who was made in a note joins the story with its first session.
    """
    log, cast, knights = context.log, context.cast, context.knights
    joining = [] if has_begun or not log.is_session else list(knights)
    for name, at in _brought_in(context, steps):
        if name not in knights:
            knights[name] = Knight(name, at)
            joining.append(name)
    if shared_fate:
        for name in joining:
            themes = knights[name].themes
            context.change(knights[name], themes=replace(themes, given=(*themes.given, Aspect(FATE, shared_fate))))
    cards = {card.entry: card for card in reversed(log.cards) if card.kind == "knight"}
    players = [player.name for player in log.header.table.players]
    for name, knight in knights.items():
        if name in cast.deaths and knight.end != "dead":
            knight = context.change(knight, end="dead", owes_checks=(), owes_meeting=None)
        guides = knight.guides if knight.end else knight.guides.seated(players)
        if name in cards and not knight.has_card:
            guides = guides_on(log, cards[name], guides)
        if name in cast.parts and not (name in cards and cards[name].player):
            guides = guides.handed_to(cast.parts[name][0])
        if guides != knight.guides:
            context.change(knight, guides=guides)


def _brought_in(context: PolarisContext, steps: Sequence[Step]) -> Iterator[tuple[str, Location]]:
    """Finds the knights that a card, a scene's `Knight:` field or the ritual phrase brings in."""
    log, cast = context.log, context.cast
    cards = {card.span.start: card for card in log.cards if card.kind == "knight" and card.level}
    if log.entry and log.cards[0].kind == "knight":
        yield log.entry, log.cards[0].at
    for step in steps:
        names: list[str | None] = []
        if isinstance(step, Utterance):
            typed = knights_brought_in(step, context.known)
            names += [cast.find(name) for name in typed if not log.header.table.find(name.plain)]
        elif step.position in cards:
            names.append(cards[step.position].entry)
        elif step.role == "field" and step.key == "knight":
            names += [named.entry for named in step.named if not log.header.table.find(named.text.plain)]
        yield from ((name, line_of(step).at) for name in names if name)
