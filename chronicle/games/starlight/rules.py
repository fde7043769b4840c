"""Told by Starlight, as Chronicle plugs it in."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from chronicle.games.shared.deck import ANY_COUNT, TWO
from chronicle.games.shared.stargazing.cards import read_stars
from chronicle.games.starlight import panels
from chronicle.games.starlight.gazing import figure_effects
from chronicle.games.starlight.listening import too_many_interruptions
from chronicle.games.starlight.muse import muse_effects, read_muse, unreadable
from chronicle.games.starlight.roles import Roles, in_turn
from chronicle.games.starlight.turns import Turn, heard_in, read_turn
from chronicle.log.problems import Problem
from chronicle.messages import _
from chronicle.myth.reading.implied import AtTheTable, Implied
from chronicle.myth.reading.logs import Card, Log
from chronicle.myth.rules.cast import Cast
from chronicle.myth.rules.effects import Draw, Effect, Exhibit, LooseEnd, Panel
from chronicle.myth.rules.game import Rules
from chronicle.sky.base.requests import Request


@dataclass(frozen=True)
class StarlightState:
    turns: Mapping[str, tuple[Turn, ...]] = field(default_factory=dict)  # by constellation
    icons: tuple[str, ...] = ()
    next_turn: Roles = field(default_factory=Roles)


class ToldByStarlight(Rules[StarlightState]):
    def find(self, logs: Sequence[Log]) -> Iterable[Implied | AtTheTable | Problem]:
        return read_stars(logs, has_icons=True)

    def start(self) -> StarlightState:
        return StarlightState()

    def replay(self, state: StarlightState, log: Log, cast: Cast) -> tuple[StarlightState, Iterable[Effect]]:
        turns, roles = dict(state.turns), Roles()
        effects: list[Effect] = []
        for card in log.cards:
            if card.entry and card.kind == "icon":
                effects += _own_constellations(log, card)
            elif card.entry and card.kind == "constellation":
                turn, earlier = read_turn(log, card, roles), turns.get(card.entry, ())
                effects += [*figure_effects(log, card, card.entry, turn, earlier, cast), *_telling(log, card, turn)]
                if turn:
                    turns[card.entry], roles = (*earlier, turn), turn.roles
        for line in log.lines:
            if line.role == "event" and line.key == "muse":
                effects += muse_effects(read_muse(line))
        next_turn = in_turn(Roles(), roles, [player.name for player in log.header.table.players])
        return StarlightState(turns, tuple(dict.fromkeys([*state.icons, *_icons(log)])), next_turn), effects

    def conclude(self, state: StarlightState, cast: Cast) -> Iterator[Effect]:
        for name, turns in state.turns.items():
            yield Exhibit(name, Panel("starlight/turns.html", turns))
            if len(turns) == 1 and turns[0].card and turns[0].card.rank == TWO:
                yield LooseEnd(_("Twos that may grow"), _("the next two may add a star to it"), name, turns[0].at)
        yield panels.aid(state.next_turn, state.icons)


def _telling(log: Log, card: Card, turn: Turn | None) -> Iterator[Effect]:
    """Gives a tale's insets, and the warnings about its card and its interruptions."""
    if turn:
        if card.level and not card.implied:  # a note's page leads with its turn, and prose has told it
            yield panels.turn_inset(log, card, turn)
            yield from panels.heading_asides(log, card)
        yield from (unreadable(line) for line in turn.lines if line.key == "card" and not turn.card)
    heard = heard_in(log, card, turn)
    yield from too_many_interruptions(heard, len(log.header.table.players))
    yield from panels.exchange_insets(log, heard)


def _own_constellations(log: Log, card: Card) -> Iterator[Draw]:
    """Puts an Icon's constellation in the sky, though it may never get a card."""
    for line in log.own_lines(card):
        if line.role == "field" and line.key == "constellation":
            names = (name for name, _, _ in line.named if name)
            yield from (Draw(line.at, Request(name, counts=ANY_COUNT, checked=True)) for name in names)


def _icons(log: Log) -> Iterator[str]:
    yield from (card.entry for card in log.cards if card.entry and card.kind == "icon")
    yield from (name for line in log.lines if line.key == "icons" for name, _, _ in line.named if name)


RULES = ToldByStarlight()
