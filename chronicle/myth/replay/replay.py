"""Plays the logs through, in order, with each game keeping its own state."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from chronicle.keeping import Keeper
from chronicle.log.problems import Location
from chronicle.myth.linking.linking import Linker
from chronicle.myth.reading.logs import Log
from chronicle.myth.replay.events import common_events
from chronicle.myth.replay.sheets.facts import Facts, replay_facts
from chronicle.myth.replay.statements import IsNamed, IsPlayed, Statement, card_statements, lines_by_name
from chronicle.myth.rules.cast import Cast
from chronicle.myth.rules.effects import Death, Effect, Kind, Scene
from chronicle.myth.rules.game import Game


class Chapter(NamedTuple):
    """One log once it has been played: what it said, and how things stood after it."""

    session: int  # its place in the order of play, from 1; a note's is 0
    log: Log  # linked
    statements: list[Statement]
    effects: list[Effect]
    states: Mapping[str | None, object]  # of the games that have been played so far, by id
    cast: Cast


def replay(
    logs: Sequence[Log], games: Mapping[str | None, Game], linker: Linker, cast: Cast, keeper: Keeper
) -> Iterator[Chapter]:
    states: Mapping[str | None, object] = {}
    facts = Facts()
    session = 0
    for unlinked in logs:
        before, cast = cast, cast.entering(unlinked)
        log, effects = linker.link(unlinked, cast)
        facts, log, stated, changes = replay_facts(facts, log, cast)
        effects += [*_scenes(log), *common_events(log, cast, linker.mentions.statements(log)), *changes]
        if game := games.get(log.header.game):
            state, ruled = game.rules.replay(states[game.id] if game.id in states else game.rules.start(), log, cast)
            states = {**states, game.id: state}
            effects += ruled
        if deaths := {effect.name: effect.at for effect in reversed(effects) if isinstance(effect, Death)}:
            cast = replace(cast, deaths={**deaths, **cast.deaths})
        naming = keeper.keep("lines by name", log.path, log.lines, partial(lines_by_name, log))
        named = [IsNamed(lines[0].at, name, "stated", log, lines) for name, lines in naming.items()]
        statements = [*card_statements(log), *stated, *_new_parts(before, cast), *named]
        session += log.is_session
        effects = [_located(each, log) if isinstance(each, Kind) else each for each in effects]
        yield Chapter(session if log.is_session else 0, log, statements, effects, states, cast)


def _new_parts(before: Cast, after: Cast) -> Iterator[IsPlayed]:
    if after.parts is not before.parts:
        for name, part in after.parts.items():
            if before.parts.get(name) != part:
                yield IsPlayed(Location(after.path, 1), name, "stated", part[0])


def _located(kind: Kind, log: Log) -> Kind:
    return replace(kind, at=kind.at or Location(log.path, 1))


def _scenes(log: Log) -> Iterator[Scene]:
    for card in log.cards:
        if card.is_scene:
            yield Scene(card.at, card.name.plain or log.lexicon.cards[card.kind].label, card.kind)
