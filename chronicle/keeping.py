"""Lets the preview, or the next edition of a locked site, skip a step whose inputs are the same as last time."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

T = TypeVar("T")


class Keeper:
    """Keeps nothing, which is what a single build wants."""

    def keep(self, step: str, key: Hashable, inputs: object, compute: Callable[[], T]) -> T:
        """Returns what `compute` gives, or what it last gave for this step and key if `inputs` are equal to those then.

        `inputs` must hold all that `compute` reads, and neither they nor the result may be changed afterwards.
        They compare quickly as a tuple of objects that were themselves kept, since Python tries identity first.
        """
        return compute()


class Memory(Keeper):
    """Keeps the last result of each step and key."""

    def __init__(self) -> None:
        self._earlier: dict[tuple[str, Hashable], tuple[object, Any]] = {}
        self._latest: dict[tuple[str, Hashable], tuple[object, Any]] = {}

    def keep(self, step: str, key: Hashable, inputs: object, compute: Callable[[], T]) -> T:
        kept = self._latest.get((step, key)) or self._earlier.get((step, key))
        result: T = kept[1] if kept and kept[0] == inputs else compute()
        self._latest[step, key] = inputs, result
        return result

    def begin_round(self) -> None:
        """Forgets what the last round did not ask for, such as the results for a file that has been deleted."""
        self._earlier, self._latest = self._latest, {}


KEEP_NOTHING = Keeper()
