"""Plays the logs through, in order, with each game keeping its own state."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from chronicle.log.problems import Location
from chronicle.myth.linking.linking import Linker
from chronicle.myth.reading.logs import Log
from chronicle.myth.replay.events import common_events, stated_deaths
from chronicle.myth.rules.cast import Cast
from chronicle.myth.rules.effects import Death, Effect, Kind, Scene
from chronicle.myth.rules.game import Game


class Replayed(NamedTuple):
    logs: list[Log]  # linked
    effects: list[Effect]
    cast: Cast


def replay(logs: Sequence[Log], games: Mapping[str | None, Game], linker: Linker, cast: Cast) -> Replayed:
    states = {name: game.rules.start() for name, game in games.items()}
    linked: list[Log] = []
    effects: list[Effect] = []
    for unlinked in logs:
        cast, game = cast.entering(unlinked), games.get(unlinked.header.game)
        log, found = linker.link(unlinked, cast)
        found += [*_scenes(log), *common_events(log, cast, linker.mentions.statements(log))]
        if game:
            states[game.id], ruled = game.rules.replay(states[game.id], log, cast)
            found += ruled
        if deaths := {effect.name: effect.at for effect in reversed(found) if isinstance(effect, Death)}:
            cast = replace(cast, deaths={**deaths, **cast.deaths})
        linked.append(log)
        effects += [_located(each, log) if isinstance(each, Kind) else each for each in found]
    # A note says how things stand now, so its `status: dead` must not reach back into the sessions.
    of_notes = [death for log in linked if not log.is_session for death in stated_deaths(log)]
    effects += [death for death in of_notes if death.name not in cast.deaths]
    cast = replace(cast, deaths={**{death.name: death.at for death in of_notes}, **cast.deaths})
    for name, game in games.items():
        effects += game.rules.conclude(states[name], cast)
    return Replayed(linked, effects, cast)


def _located(kind: Kind, log: Log) -> Kind:
    return replace(kind, path=log.path, at=kind.at or Location(log.path, 1))


def _scenes(log: Log) -> Iterator[Scene]:
    for card in log.cards:
        if card.is_scene:
            yield Scene(card.at, card.name.plain or log.lexicon.cards[card.kind].label, card.kind)
