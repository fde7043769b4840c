"""Asks each game what its prose means, and puts that into the logs."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from chronicle.log.problems import Problem, quoted
from chronicle.log.spelling import key
from chronicle.log.titles import untitled
from chronicle.myth.reading.implied import Implied, read_implied, with_implied
from chronicle.myth.reading.logs import Card, Log
from chronicle.myth.rules.game import Game


def read_prose(logs: Sequence[Log], games: Mapping[str | None, Game]) -> tuple[list[Log], list[Problem]]:
    """Gives the logs with the cards and events that were found in them, and a hint for each doubtful card.

    A name that has a card of the group's own gets none from prose.
    """
    by_path = {log.path: log for log in logs}
    stated = {_identity(card) for log in logs for card in log.cards if card.level and not card.is_scene}
    implied: dict[str, list[Implied]] = defaultdict(list)
    problems: list[Problem] = []
    for game in games.values():
        for found in game.rules.find([log for log in logs if log.header.game == game.id]):
            if isinstance(found, Problem):
                problems.append(found)
                continue
            log = by_path[found.line.at.path]
            cards = [card for card in read_implied(log, found).cards if not card.is_scene]
            if any(_identity(card) in stated for card in cards):
                continue
            if found.basis == "doubtful":
                problems += [_hint(log, card, found) for card in cards]
            else:
                implied[log.path].append(found)
    return [with_implied(log, implied[log.path]) for log in logs], problems


def _identity(card: Card) -> str:
    return untitled(key(card.name.plain))[1]


def _hint(log: Log, card: Card, found: Implied) -> Problem:
    name, kind = card.name.plain, log.lexicon.cards[card.kind].label
    message = f"{quoted(name)} may be one of the {card.kind}s. If so, give it a card: “## {kind}: {name}”."
    return Problem(card.at, "maybe-kind", message, "hint", (name,), found.quote, found.markdown)
