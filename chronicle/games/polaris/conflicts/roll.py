"""The roll that IT SHALL NOT COME TO PASS calls for."""

from typing import NamedTuple

from chronicle.games.polaris.conflicts.dice import DieLine
from chronicle.games.polaris.model.guides import HEART, MISTAKEN
from chronicle.games.polaris.model.themes import ROLLS_WITH
from chronicle.games.polaris.model.values import ICE, LIGHT, Values
from chronicle.messages import _, speaking

LOWEST_TARGET, HIGHEST_TARGET = 1, 5


class RollTarget(NamedTuple):
    """The number to roll. The Heart wins on it or less."""

    value: str
    base: int
    zeal: int = 0
    weariness: int = 0

    @property
    def total(self) -> int:
        return self.base + self.zeal - self.weariness

    @property
    def number(self) -> int:
        return min(max(self.total, LOWEST_TARGET), HIGHEST_TARGET)

    @property
    def terms(self) -> str:
        """The sum, as in `Light 3 + Zeal 3 = 6`."""
        start, total = f"{self.value.title()} {self.base}", str(self.total).replace("-", "−")
        if self.zeal:
            return f"{start} + Zeal {self.zeal} = {total}"
        if self.weariness:
            return f"{start} − Weariness {self.weariness} = {total}"
        return start

    @property
    def words(self) -> str:
        """The sum for a page, with the limit if it was reached: `Light 3 + Zeal 3 = 6, kept to 5`."""
        if self.total > self.number:
            return _("{sum}, kept to {number}", sum=self.terms, number=self.number)
        if self.total < self.number:
            return _("{sum}, raised to {number}", sum=self.terms, number=self.number)
        return self.terms

    def __str__(self) -> str:
        with speaking("en"):
            return self.words


class ConflictRoll(NamedTuple):
    value: str | None
    why: str  # a sentence that says why it is this Value, and not the other
    target: RollTarget | None
    die: int | None
    stated: str | None

    @property
    def by_the_die(self) -> str | None:
        if self.die is None or self.target is None:
            return None
        return HEART if self.die <= self.target.number else MISTAKEN

    @property
    def winner(self) -> str | None:
        """The side that won. A stated result beats the die."""
        return self.stated or self.by_the_die


def roll_for(stated: DieLine, values: Values | None, last_theme: str | None, refuser: str | None) -> ConflictRoll:
    """Works out a roll. It has no target without a knight's Values, or without knowing which side said the phrase."""
    if last_theme:
        value = ROLLS_WITH[last_theme]
        why = _("{value}, since {theme} was the last Theme exhausted.", value=value.title(), theme=last_theme)
    elif stated.value:
        value = stated.value
        why = _("{value}, since the Moons chose.", value=value.title())
    elif values:
        value = LIGHT if values.light > values.ice else ICE
        why = _("{value}, since no Theme was exhausted.", value=value.title())
    else:
        return ConflictRoll(None, "", None, stated.die, stated.result)
    target = None
    if values and refuser == MISTAKEN:
        target = RollTarget(value, values.of(value), zeal=values.zeal)
    elif values and refuser == HEART:
        target = RollTarget(value, values.of(value), weariness=values.weariness)
    return ConflictRoll(value, why, target, stated.die, stated.result)
