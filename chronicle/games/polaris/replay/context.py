"""One log while it is replayed: the sheets as they change, and what has come of it so far."""

from dataclasses import replace
from typing import Any

from chronicle.games.polaris.model.guides import HEART, role_of
from chronicle.games.polaris.model.knight import Knight
from chronicle.games.polaris.model.people import narrator_in, person
from chronicle.games.polaris.replay.state import Bargain, Moment, Sort, State, is_impatient
from chronicle.log.dictionary import dictionary
from chronicle.log.problems import Location, Problem
from chronicle.log.text import Text
from chronicle.messages import _
from chronicle.myth.reading.logs import Line, Log
from chronicle.myth.rules.cast import Cast
from chronicle.myth.rules.effects import Annotation, Effect

_NO_WORDS = Text()
_NOBODY = ("place", "thing", "faction")
_OPENING = 20  # lines, in which a writer says who they are


class PolarisContext:
    def __init__(self, story: State, log: Log, cast: Cast) -> None:
        self.log, self.cast = log, cast
        self.knights = dict(story.knights)
        self.impatient = is_impatient(log.header)
        self.things = story.things | {card.entry for card in log.cards if card.entry and card.kind in _NOBODY}
        self.narrator = narrator_in(" ".join(line.text.plain for line in log.lines[:_OPENING])) or story.narrator
        self.scene = ""  # the title of the one being played
        self.effects: list[Effect] = []
        self.moments: list[Moment] = []
        self.bargains: list[Bargain] = []

    def change(self, knight: Knight, **changes: Any) -> Knight:
        """Changes a knight's sheet, and gives the new one."""
        self.knights[knight.name] = replace(self.knights[knight.name], **changes)
        return self.knights[knight.name]

    def warn(self, line: Line, code: str, message: str) -> None:
        self.effects.append(Problem(line.at, code, message))

    def annotation(self, line: Line, knight: Knight, text: str, *, change: bool = True) -> None:
        """Notes beside a line what it did to a knight: `Mira: Zeal 4 → 3`."""
        self.effects.append(Annotation(line, _("{name}: {change}", name=self.title(knight), change=text), change))

    def remember(self, at: Location, knight: Knight, sort: Sort, what: str = "", words: Text = _NO_WORDS) -> None:
        """Adds a moment to a knight's history."""
        values = self.knights[knight.name].values
        self.moments.append(Moment(knight.name, sort, at, self.scene, values, what, words))

    def title(self, knight: Knight) -> str:
        return self.cast.title(knight.name)

    def known(self, typed: str) -> bool:
        """Whether any entry has this name."""
        return self.cast.names.knows(typed)

    def knights_in(self, text: Text) -> list[str]:
        """Finds the knights that a text names. In hasty notes, a name that is no everyday word needs no capital."""
        if named := [name for name in self.cast.named_in(text) if name in self.knights]:
            return named
        by_id = {person(self.title(knight)).id: name for name, knight in self.knights.items()}
        words = (word for word in text.plain.split() if word.islower())
        found = (word for word in map(_bare, words) if word in by_id)
        return [by_id[word] for word in found if person(word).is_star or not dictionary("en").is_in_use(word)]

    def played_by(self, player: str) -> str | None:
        """Finds a player's only knight, or the only one of theirs who is still in play."""
        own = [knight for knight in self.knights.values() if role_of(player, knight.guides.by_role()) == HEART]
        own = [knight for knight in own if not knight.end] or own
        return own[0].name if len(own) == 1 else None

    def knight_called(self, typed: str) -> str | None:
        """Finds a knight by their own name or their Heart's."""
        name = self.cast.names.find(typed, self.log.path)
        return self.played_by(typed) or (name if name in self.knights else None)


def _bare(word: str) -> str:
    return word.strip(".,:;!?()\"'").removesuffix("'s").removesuffix("’s")
