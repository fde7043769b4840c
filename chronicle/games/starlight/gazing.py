"""What a card asks of a constellation's figure: how many stars, in which colour, and where."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from chronicle.games.shared.deck import ANY_COUNT, JACK, KING, QUEEN, TWO, Rank
from chronicle.games.starlight.turns import Turn
from chronicle.log.problems import Location, Problem
from chronicle.messages import later
from chronicle.myth.constellations.icons import CONSTELLATIONS
from chronicle.myth.reading.logs import Card, Line, Log
from chronicle.myth.rules.cast import Cast
from chronicle.myth.rules.effects import Draw, Effect, Tie
from chronicle.sky.base.requests import Request


class Reference(NamedTuple):
    """A field by which a face card points at other constellations."""

    rank: Rank
    label: str
    most: int
    tie: str


REFERENCES = {
    "extends": Reference(JACK, "Extends", 1, later("extends")),
    "distant from": Reference(QUEEN, "Distant from", 1, later("distant from")),
    "connects": Reference(KING, "Connects", 2, later("connects")),
}


def figure_effects(
    log: Log, card: Card, name: str, turn: Turn | None, earlier: Sequence[Turn], cast: Cast
) -> Iterator[Effect]:
    """Asks the sky for the figure that a turn calls for. `earlier` are this constellation's turns so far."""
    drawn = turn.card if turn else None
    lines = [line for line in log.own_lines(card) if line.role == "field" and line.key in REFERENCES]
    named = {key: _named(lines, key) for key in REFERENCES}
    rank = drawn.rank if drawn else next((REFERENCES[key].rank for key in REFERENCES if named[key]), None)
    for key, others in named.items():
        for other, at in others.items():
            if other != name:
                yield Tie(at, name, REFERENCES[key].tie, other, CONSTELLATIONS)
        yield from _misuse(REFERENCES[key], others, rank)

    data: dict[str, object] = {key.replace(" ", "_"): next(iter(others)) for key, others in named.items() if others}
    if named["connects"]:
        data["connects"] = list(named["connects"])
    request = Request(
        name,
        colour="gold" if rank in (JACK, KING) else "silver",
        counts=rank.stars if rank else ANY_COUNT,
        checked=True,
        joins=tuple(other for other in named["extends"] | named["connects"] if other != name),
        far_from=next(iter(named["distant from"]), None),
        grows=rank == TWO,
    )
    at = line.at if (line := log.field(card, "card")) else card.at
    earlier_cards = [other.card for other in earlier if other.card]
    if drawn and rank != TWO and earlier_cards and drawn not in earlier_cards:
        cure = "Give this one a name of its own, or with a Jack write “Extends:”."
        yield Problem(at, "card-rule", f"{cast.title(name)} is in the sky already, and only a two adds to it. {cure}")
    yield Draw(
        card.at,
        request,
        data | {"turns": [each.exported for each in (*earlier, turn) if each]},
        anew=rank is not None and not earlier_cards,
        unless_earlier={
            other: _not_earlier(cast.title(other), at) for found in named.values() for other, at in found.items()
        },
        unless_two=Problem(
            at,
            "card-rule",
            f"A two adds only to a constellation that began with two stars, and {cast.title(name)} did not. "
            "Check the card, or give the new stars a name of their own.",
        ),
    )


def _named(lines: list[Line], key: str) -> dict[str, Location]:
    return {name: line.at for line in lines if line.key == key for name, _, _ in line.named if name}


def _misuse(reference: Reference, others: dict[str, Location], rank: Rank | None) -> Iterator[Problem]:
    """Warns of a field that belongs to another face card, or that names too many."""
    if not others or rank is None:
        return
    at, label = [*others.values()][-1], f"“{reference.label}:”"
    if rank != reference.rank:
        message = f"{label} is for a {reference.rank.name}, and this is the {rank.name}'s turn."
        yield Problem(at, "card-rule", f"{message} Check the card, or tell of it in the tale instead.")
    elif len(others) > reference.most:
        most = "two constellations" if reference.most == 2 else "one constellation"
        yield Problem(at, "card-rule", f"{label} names {most}. Take out the others.")


def _not_earlier(title: str, at: Location) -> Problem:
    cure = "Check the name, or put its card above this one."
    return Problem(at, "card-rule", f"{title} is not a constellation that is already in the sky. {cure}")
