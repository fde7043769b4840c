"""The labels that mean something, as plain data: those of every campaign, and the shape of a game's."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Literal

from chronicle.log.spelling import label_key
from chronicle.messages import later


@dataclass(frozen=True)
class Term:
    """A header key, a field or an event.

    `holds` says how its text is read. A `list`, `names` or `speakers` may also stand on the lines below an empty label.
    A `name` or `names` makes entries, of the `kind` given. A `player` is speech instead when its label is also a role
    and its text is a sentence. `speakers`, in the header, may speak but have no seat.
    """

    label: str
    also: tuple[str, ...] = ()
    holds: Literal["text", "list", "name", "names", "player", "speakers", "picture"] = "text"
    kind: str = ""
    plays: bool = False  # it names the one who plays the card's entry
    tagged: bool = False  # an event whose tag says who it is about; with no tag, it may be a fact: `Rank: Captain`
    item_labels: tuple[str, ...] = ()  # in lower case: these start an item of its list, though they be events elsewhere
    takes_name: bool = False  # an event that may say who it is about, as a `tagged` one always may
    is_story: bool = False  # an event that is still told when the mechanics are hidden
    bare: str = ""  # a pattern for a whole line that is this field with no colon; its group `label` may be missing

    @cached_property
    def key(self) -> str:
        return label_key(self.label)


@dataclass(frozen=True)
class CardKind:
    """A game adds fields to a common kind by naming it again. A card that is no entry is a scene."""

    label: str
    fields: tuple[Term, ...] = ()
    entry: bool = True
    nameless: bool = False  # the heading is the label alone
    names_game: bool = False  # in a file that names no game
    index_title: str = ""  # the label's plural; one that is left out gets an English ending
    also: tuple[str, ...] = ()  # other spellings of a scene's label

    @cached_property
    def key(self) -> str:
        return label_key(self.label)


@dataclass(frozen=True)
class Vocabulary:
    header: tuple[Term, ...] = ()
    cards: tuple[CardKind, ...] = ()
    events: tuple[Term, ...] = ()
    roles: tuple[str, ...] = ()


ENTRY_FIELDS = (
    Term("Aliases", ("Alias", "Also", "Also known as", "AKA"), "list"),
    Term("Player", ("Played by",), "player", plays=True),
    Term("Image", ("Picture", "Portrait"), "picture"),
    Term("Autolink"),
)
WHEN = Term("When")  # in a header, or at the top of a scene
ICON = CardKind(  # for the games that tell of constellations
    "Icon",
    (Term("Archetype"), Term("Constellation", ("Constellations",), "names", "constellation")),
    index_title=later("Cast of Characters"),
)
COMMON = Vocabulary(
    header=(
        Term("Title"),
        Term("Game", ("System",)),
        Term("Session"),
        Term("Campaign"),
        Term("Date"),
        Term("Session date"),
        Term("Played"),
        WHEN,
        Term("Published"),
        Term("Players", holds="list"),
        Term("Rules", holds="list"),
        Term("Type", ("Kind",)),
        Term("Tags", holds="list"),
        Term("Cover", holds="picture"),
    ),
    cards=(
        CardKind(later("Person"), index_title=later("People")),
        CardKind(later("Place"), index_title=later("Places")),
        CardKind(later("Faction"), index_title=later("Factions")),
        CardKind(later("Thing"), index_title=later("Things")),
        CardKind(later("Demon"), index_title=later("Demons")),
        CardKind(later("Clock"), index_title=later("Clocks")),
        CardKind(later("Vow"), index_title=later("Vows")),
        CardKind(later("Quest"), index_title=later("Quests")),
        CardKind(
            later("Constellation"),
            (
                Term("Icons", ("Icon",), "names", "icon"),
                Term("Stars", holds="list"),
                Term("Lines", holds="list"),
                Term("Field stars", holds="list"),
                Term("Start"),
                Term("Moves", holds="list"),
                Term("Drawing", ("Illustration",), "picture"),
                Term("Anchors", ("Anchor",), "list"),
            ),
            index_title=later("Constellations"),
        ),
        CardKind(later("Map"), (Term("Pin", holds="name"), Term("Pins", holds="names")), index_title=later("Maps")),
        CardKind(later("Scene"), entry=False),
    ),
    events=(
        Term("Relationship", ("Relationships",), "list"),
        Term("Dies", holds="names", is_story=True),
        Term("Next time", holds="list"),
    ),
)


class Lexicon:
    """The common vocabulary and one game's, ready for looking labels up."""

    def __init__(self, game: Vocabulary) -> None:
        kinds = (*COMMON.cards, *game.cards)
        self.header = _by_label((*COMMON.header, *game.header))
        self.events = _by_label((*COMMON.events, *game.events))
        self.roles = {label_key(role): role for role in game.roles}
        self.cards = {label_key(label): kind for kind in reversed(kinds) for label in (kind.label, *kind.also)}
        self._fields = {name: _by_label(ENTRY_FIELDS if first.entry else ()) for name, first in self.cards.items()}
        for kind in kinds:
            self._fields[kind.key] |= _by_label(kind.fields)
        self._of_any_entry = _by_label(ENTRY_FIELDS)
        self.naming_events = [label for label, term in self.events.items() if term.tagged or term.takes_name]
        self.bare_fields = {
            kind.key: [(term, re.compile(term.bare, re.IGNORECASE)) for term in kind.fields if term.bare]
            for kind in game.cards
        }

    def fields(self, kind: str) -> Mapping[str, Term]:
        """Gives the fields of a kind of card, by each of their labels."""
        return self._fields.get(kind, self._of_any_entry)


@lru_cache(maxsize=64)
def lexicon_of(game: Vocabulary, kinds: tuple[str, ...] = ()) -> Lexicon:
    """Gives a game's lexicon with the group's own kinds of card. A rebuild needs the same object each time."""
    return Lexicon(replace(game, cards=(*game.cards, *(CardKind(kind.strip()) for kind in kinds if label_key(kind)))))


def _by_label(terms: Iterable[Term]) -> dict[str, Term]:
    return {label_key(label): term for term in terms for label in (term.label, *term.also)}
