"""What is said of an entry, one thing at a time. `fold_entry` makes the entry of them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from chronicle.log.problems import Basis, Location
from chronicle.log.text import Ref, Text
from chronicle.myth.linking.declare import aliases_of
from chronicle.myth.reading.card_picture import first_picture
from chronicle.myth.reading.logs import Card, Line, Log
from chronicle.myth.rules.effects import Death, Exhibit, Kind, Sheet


@dataclass(frozen=True)
class Said:
    """One thing that is said of a name, with where it is said and what it rests on."""

    at: Location
    name: str
    basis: Basis


@dataclass(frozen=True)
class HasCard(Said):
    """Says that a name has a card, or a note."""

    log: Log
    card: Card


@dataclass(frozen=True)
class IsNamed(Said):
    """Says which lines of a log hold a name."""

    log: Log
    lines: list[Line]


@dataclass(frozen=True)
class HasAliases(Said):
    """A card's list replaces the one before it, and an answer's adds to it. Found ones count if none is stated."""

    aliases: Sequence[str]
    replaces: bool = False


@dataclass(frozen=True)
class Fact(Said):
    """Says that a fact has this value from here on."""

    label: str
    value: Text
    line: Line


@dataclass(frozen=True)
class IsPlayed(Said):
    player: str


@dataclass(frozen=True)
class HasPicture(Said):
    """A picture that an `Image:` line chose replaces an earlier one. Any other counts only if it is the first."""

    picture: Ref
    is_chosen: bool


@dataclass(frozen=True)
class OpensWith(Said):
    """Says which sentence the group has chosen to tell who a name is. `quote` has its first words."""

    quote: str


Statement = HasCard | IsNamed | OpensWith | HasAliases | Fact | IsPlayed | HasPicture | Kind | Death | Sheet | Exhibit


class Dated(NamedTuple):
    session: int  # its place in the order of play, from 1; a note's is 0
    statement: Statement


def card_statements(log: Log) -> Iterator[Statement]:
    """Yields what a log's cards say, apart from their facts."""
    for card in log.cards:
        if not card.entry:
            continue
        at, name, basis = card.at, card.entry, card.basis
        yield HasCard(at, name, basis, log, card)
        kinds = (card.kind,) if card.level else log.header.kinds
        yield from (Kind(name, kind, at=at, basis=basis) for kind in kinds if kind)
        if aliases := aliases_of(log, card):
            yield HasAliases(at, name, basis, aliases, replaces=not card.implied)
        if card.player:
            yield IsPlayed(at, name, basis, card.player)
        image = log.field(card, "image")
        chosen = first_picture(log.with_parts(image)) if image else None
        if picture := chosen or first_picture(line for line in log.own_lines(card) if line.key != "drawing"):
            yield HasPicture(at, name, basis, picture, chosen is not None)


def lines_by_name(log: Log) -> dict[str, list[Line]]:
    """Gives each entry that a linked log names, with the lines that do."""
    found: dict[str, list[Line]] = defaultdict(list)
    for line in log.in_order():
        if line.names or line.named:
            for name in dict.fromkeys([*line.names, *(named.entry for named in line.named if named.entry)]):
                found[name].append(line)
    return found
