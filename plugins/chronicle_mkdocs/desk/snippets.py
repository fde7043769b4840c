"""What the editor's buttons write: the cards and lines of a session's game, taken from its vocabulary."""

from collections.abc import Iterable
from typing import NamedTuple

from chronicle.messages import _, word
from chronicle.myth.reading.vocabulary import COMMON, CardKind, Term, Vocabulary
from chronicle.myth.rules.game import Game

# The lines whose shape nobody could guess. The editor selects what stands in « », to be typed over.
EXAMPLES = {
    "Relationship": "Relationship: «{name}» loves {other}",
    "Values": "Values: Ice «1», Light 1, Zeal 4",
    "Experience": "Experience: «2», Light",
    "Gains": "Gains (Fate): «{name}»",
    "Cosmos": "Cosmos: «{name}» to Mistaken",
    "Card": "Card: «7 of Spades»",
    "Start": "Start: «D6»",
    "Moves": "Moves: «3 NE», 2 E, 3 SE",
    "Pin": "Pin: «{name}» (50%, 50%)",
    "Round": "Round: «1»",
    "Roll (": "Roll («{name}»): 9+2 vs 8",
    "Attack (": "Attack («{name}», {other}): 12 vs 9, 7 damage",
    "Defend (": "Defend («{name}»): 6 vs 10, 7 damage",
    "Damage (": "Damage («{name}»): 3",
    "Heal (": "Heal («{name}»): 3",
}


class Snippet(NamedTuple):
    title: str
    text: str


class Snippets(NamedTuple):
    cards: list[Snippet]
    lines: dict[str, list[Snippet]]  # by the heading under which they are offered


def snippets_for(game: Game | None) -> Snippets:
    """The game's own come first."""
    own = game.vocabulary if game else Vocabulary()
    kinds = (*own.cards, *COMMON.cards)
    lines = {_("Events"): _lines((*own.events, *COMMON.events))}
    for kind in kinds:
        if kind.fields:
            lines.setdefault(word(kind.label), []).extend(_lines(kind.fields))
    return Snippets(list(dict.fromkeys(map(_card, kinds))), lines)


def _card(kind: CardKind) -> Snippet:
    return Snippet(word(kind.label), f"## {kind.label}: «{_('Name')}»")


def _lines(terms: Iterable[Term]) -> list[Snippet]:
    return [Snippet(term.label, _line(term).format(name=_("Name"), other=_("Another"))) for term in terms]


def _line(term: Term) -> str:
    if term.tagged:
        return EXAMPLES.get(f"{term.label} (", f"{term.label} («{{name}}»): ")
    return EXAMPLES.get(term.label, f"{term.label}: «»")
