"""What the pages show of a turn, of an Icon, and at the table."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from chronicle.games.shared.deck import RANKS, SUITS, Rank, Suit, read_card
from chronicle.games.starlight.listening import Speech, exchanges
from chronicle.games.starlight.muse import PROMPTS, Prompts
from chronicle.games.starlight.roles import Roles
from chronicle.games.starlight.turns import Turn, card_in_heading
from chronicle.myth.constellations.icons import ARCHETYPES
from chronicle.myth.reading.logs import Card, Line, Log
from chronicle.myth.rules.effects import Aid, Aside, Inset, Panel

_MECHANICS = ("field", "fact", "item", "event")


class TurnInLog(NamedTuple):
    turn: Turn
    others: list[range]  # the lines beside it that say more than the turn's panel does


class ListenerExchange(NamedTuple):
    is_interruption: bool
    speeches: list[tuple[str, range]]  # each with its sort


class AtTheTable(NamedTuple):
    next_turn: Roles
    icons: Sequence[str]
    ranks: Sequence[Rank] = RANKS
    suits: Sequence[Suit] = SUITS
    archetypes: Sequence[str] = ARCHETYPES
    prompts: Sequence[tuple[str, Prompts]] = tuple(PROMPTS.items())


def turn_inset(log: Log, card: Card, turn: Turn) -> Inset:
    """Puts a turn's panel in place of the run of fields in which it is written."""
    start = stop = min((line.position for line in turn.lines), default=card.span.start + 1)
    while start - 1 in card.span and log.lines[start - 1].role in _MECHANICS:
        start -= 1
    while stop in card.span and log.lines[stop].role in _MECHANICS:
        stop += 1
    shown = {line.position for line in turn.lines if _says_no_more(line, turn)}
    runs = ([*run] for is_shown, run in groupby(range(start, stop), shown.__contains__) if not is_shown)
    others = [range(run[0], run[-1] + 1) for run in runs]
    panel = Panel("starlight/turn.html", TurnInLog(turn, others))
    if start == stop:  # the heading has it all
        return Inset(log.path, card.span[:1], panel, replaces=False)
    return Inset(log.path, range(start, stop), panel)


def heading_asides(log: Log, card: Card) -> Iterator[Aside]:
    """Marks the brackets of `The Heron (7 of hearts)` as mechanics."""
    heading = log.lines[card.span.start]
    if card_in_heading(log, card) and (brackets := re.search(r" ?\([^()]*\)$", heading.text.plain)):
        yield Aside(heading, heading.text[brackets.start() :])


def exchange_insets(log: Log, heard: Sequence[Speech]) -> Iterator[Inset]:
    """Sets interruptions and questions apart from the tale."""
    for run in exchanges(heard):
        for part in _by_opening(run):
            spans: list[tuple[str, range]] = [
                (speech.sort, range(speech.lines[0].position, speech.lines[-1].position + 1)) for speech in part
            ]
            panel = Panel("starlight/exchange.html", ListenerExchange(part[0].sort == "interruption", spans))
            yield Inset(log.path, range(spans[0][1].start, spans[-1][1].stop), panel)


def aid(next_turn: Roles, icons: Sequence[str]) -> Aid:
    return Aid("Told by Starlight", Panel("starlight/aid.html", AtTheTable(next_turn, icons)))


def _by_opening(run: list[Speech]) -> list[list[Speech]]:
    """Splits a run into interruptions with their answers, and questions with theirs."""
    parts: list[list[Speech]] = []
    for speech in run:
        if not parts or speech.sort not in ("answer", parts[-1][0].sort):
            parts.append([])
        parts[-1].append(speech)
    return parts


def _says_no_more(line: Line, turn: Turn) -> bool:
    if line.tags or line.source.secret:
        return False
    if line.key == "card":
        return turn.card is not None and not read_card(line.value.plain)[1]
    return "(" not in line.value.plain
