"""One log while it is being replayed: a working copy of the party, and what has come of the lines so far."""

from collections import defaultdict
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple

from chronicle.games.star_god.model import tags
from chronicle.games.star_god.model.numbers import Amount, has_digits, read_amount
from chronicle.games.star_god.model.party import Character, Modifier, Party, Record
from chronicle.log.problems import Location, Problem, quoted
from chronicle.log.text import Text
from chronicle.messages import _
from chronicle.myth.reading.logs import Line, Log
from chronicle.myth.rules.cast import Cast
from chronicle.myth.rules.effects import Annotation, Effect

_NAMED_IN_THE_TEXT = ("damage", "heal", "revive", "favor", "frames", "rank")  # as in `Damage: 5 to Kess`


class SceneRoll(NamedTuple):
    line: Line
    who: str | None
    total: int | None
    ds: int | None
    success: bool | None
    modifiers: tuple[Modifier, ...]  # those that were added to a base
    words: tuple[str, ...]


class Deed(NamedTuple):
    """An event, for a fight's table and for the reader who hides the mechanics."""

    line: Line
    who: str | None
    round: int | None
    brief: str  # for the table
    story: str  # a key of SENTENCES, or empty if the story passes over it
    other: str = ""  # for that sentence


class HitPointChange(NamedTuple):
    """Someone's hit points changed. They are known only for the chosen."""

    line: Line
    who: str
    round: int | None
    before: int | None
    after: int | None


@dataclass
class SceneState:
    """What lasts as long as one scene."""

    rolls: list[SceneRoll] = field(default_factory=list)
    deeds: list[Deed] = field(default_factory=list)
    hp_changes: list[HitPointChange] = field(default_factory=list)
    round: int | None = None
    ds: int | None = None
    barren: bool = False
    positions: dict[str, tuple[str, ...]] = field(default_factory=dict)
    hampered: set[str] = field(default_factory=set)
    hatless: set[str] = field(default_factory=set)


class StarGodContext:
    def __init__(self, party: Party, log: Log, cast: Cast) -> None:
        self.log, self.cast = log, cast
        self.characters = {
            name: character._replace(dead=True) if name in cast.deaths else character
            for name, character in party.characters.items()
        }
        self.chosen = dict(party.chosen)
        self.gods = dict(party.gods)
        self.pending = defaultdict(list, {until: list(ends) for until, ends in party.pending.items()})
        self.history: list[Record] = []
        self.effects: list[Effect] = []
        self.scenes: dict[int | None, SceneState] = defaultdict(SceneState)  # by the scene's card
        self.hatless: set[str] = set()
        self._earlier = party.history

    def party(self) -> Party:
        return Party(self.characters, self.chosen, self.gods, (*self._earlier, *self.history), self.pending)

    def __getitem__(self, name: str) -> Character:
        return self.characters.get(name) or Character(name, dead=name in self.cast.deaths)

    def keep(self, character: Character) -> None:
        self.characters[character.name] = character

    def living(self) -> list[Character]:
        return [self[name] for name in self.chosen if not self[name].dead]

    def scene_state(self, line: Line) -> SceneState:
        return self.scenes[line.scene]

    def scene_of(self, line: Line) -> tuple[Location, str]:
        """Gives where a line's scene starts, and its title. Outside a scene, that is the top of the file."""
        if line.scene is None:
            return Location(self.log.path, 1), ""
        card = self.log.cards[line.scene]
        return card.at, card.name.plain or self.log.lexicon.cards[card.kind].label

    def known(self, typed: str) -> bool:
        return self.cast.names.knows(typed) or bool(self.log.header.table.find(typed))

    def name(self, tag: Text) -> str:
        """Gives a tag's entry, or the tag as typed for a player with no one character."""
        return self.cast.find(tag) or " ".join(tag.plain.split())

    def title(self, name: str | None) -> str:
        return self.cast.title(name) if name else _("Someone")

    def owner(self, line: Line) -> str | None:
        """Finds the entry on whose card a line stands."""
        return None if line.card is None else self.log.cards[line.card].entry

    def subjects(self, line: Line) -> list[str]:
        """Finds who an event is about: its first tag, else its card's chosen, else the one that it can mean."""
        if tagged := tags.subjects(line, self.known):
            return [self.name(tag) for tag in tagged]
        if line.tags and tags.is_party(line.tags[0]):
            return [character.name for character in self.living()]
        if line.tags and tags.is_game_master(line.tags[0]):
            return []
        if (owner := self.owner(line)) and line.role == "field":
            return [owner]
        named = [name for tag in line.tail if (name := self.cast.find(tag)) and name in self.chosen]
        if line.key in _NAMED_IN_THE_TEXT:
            named = named or [name for name in self.cast.named_in(line.value) if name in self.chosen]
        named = named or list(islice(self.chosen, 2))
        return named if len(named) == 1 else []

    def affected(self, line: Line) -> list[str]:
        """Finds who an event changes, and warns if it names no one."""
        names = self.subjects(line)
        if players := [name for name in names if name not in self.cast.names.titles and self.known(name)]:
            found = f"{quoted(players[0])} is a player, and does not play just one character"
            self.warn(line, "name-missing", f"{found}, so nothing changes. Name the character.")
        elif not names and self.chosen:
            example = f"{line.label} ({self.title(next(iter(self.chosen)))}):"
            self.warn(line, "name-missing", f"This names no one, so nothing changes. Begin it like “{example}”.")
        return [name for name in names if name not in players]

    def amount(self, line: Line, example: str) -> Amount | None:
        """Reads the number of a field or event. A line of words alone has merely left it out."""
        amount = read_amount(line.value.plain)
        if amount is None and has_digits(line.value.plain):
            self.unclear(line, example)
        return amount

    def unclear(self, line: Line, example: str) -> None:
        found = f"The number in {quoted(line.value.plain)} cannot be read"
        self.warn(line, "number-unclear", f"{found}. Write a whole number of up to nine digits, like “{example}”.")

    def warn(self, line: Line, code: str, message: str) -> None:
        self.effects.append(Problem(line.at, code, message))

    def annotation(self, line: Line, text: str, *, change: bool = False) -> None:
        self.effects.append(Annotation(line, text, change))

    def deed(self, line: Line, who: str | None, brief: str, story: str = "", other: str = "") -> None:
        state = self.scene_state(line)
        state.deeds.append(Deed(line, who, state.round, brief, story, other))
