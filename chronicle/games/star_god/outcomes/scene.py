"""A scene as the rules of its outcome see it."""

import re
from collections import defaultdict

from chronicle.games.star_god.model.numbers import tidy
from chronicle.games.star_god.replay.context import SceneRoll, SceneState, StarGodContext
from chronicle.myth.reading.logs import Card, Line


class PlayedScene:
    """A scene's card, with its fields and what was rolled in it."""

    def __init__(self, context: StarGodContext, card: Card, state: SceneState) -> None:
        self.context, self.card, self.state = context, card, state
        self.fields: dict[str, list[Line]] = defaultdict(list)
        for line in context.log.own_lines(card):
            if line.role == "field" and (line.value or line.parts):
                self.fields[line.key].append(line)

    @property
    def decided(self) -> list[SceneRoll]:
        return [roll for roll in self.state.rolls if roll.success is not None]

    def last(self, name: str) -> Line | None:
        """Gives the last statement of a field."""
        return next(reversed(self.fields[name]), None)

    def says(self, name: str, word: str) -> bool:
        """Whether a field has a word: `barren salt` says barren, and `not barren` does not."""
        line = self.last(name)
        return (
            line is not None
            and re.search(rf"(?<!not )(?<!not very )(?<!non-)\b{word}\b", tidy(line.value.plain)) is not None
        )
