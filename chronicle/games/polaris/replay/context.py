"""One log while it is replayed: the sheets as they change, and what has come of it so far."""

from dataclasses import replace
from typing import Any

from chronicle.games.polaris.model.guides import HEART, role_of
from chronicle.games.polaris.model.knight import Knight
from chronicle.games.polaris.replay.state import Bargain, Moment, Sort, State, is_impatient
from chronicle.log.problems import Location, Problem
from chronicle.log.text import Text
from chronicle.messages import _
from chronicle.myth.reading.logs import Line, Log
from chronicle.myth.rules.cast import Cast
from chronicle.myth.rules.effects import Annotation, Effect

_NO_WORDS = Text()


class Context:
    def __init__(self, story: State, log: Log, cast: Cast) -> None:
        self.log, self.cast = log, cast
        self.knights = dict(story.knights)
        self.impatient = is_impatient(log.header)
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
        return [name for name in self.cast.named_in(text) if name in self.knights]

    def played_by(self, player: str) -> str | None:
        """Finds a player's only knight, or the only one of theirs who is still in play."""
        own = [knight for knight in self.knights.values() if role_of(player, knight.guides.by_role()) == HEART]
        own = [knight for knight in own if not knight.end] or own
        return own[0].name if len(own) == 1 else None

    def knight_called(self, typed: str) -> str | None:
        """Finds a knight by their own name or their Heart's."""
        name = self.cast.names.find(typed, self.log.path)
        return self.played_by(typed) or (name if name in self.knights else None)
