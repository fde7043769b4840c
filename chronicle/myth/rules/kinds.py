"""What holds for everything of a kind."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from chronicle.myth.reading.words import kind_of


class Traits(NamedTuple):
    mortal: bool = True  # it lives, and so can die or be missed
    playable: bool = True  # one who is named on its card plays it, and is not just its maker


_LIFELESS = Traits(mortal=False, playable=False)
_TRAITS = dict.fromkeys(("constellation", "place", "thing", "faction", "map"), _LIFELESS)


def traits_of(kinds: Iterable[str]) -> Traits:
    """What has several kinds has the traits of each. What has none, or one of the group's own, may be someone."""
    return _traits_of(tuple(kinds))


@lru_cache(maxsize=1024)
def _traits_of(kinds: tuple[str, ...]) -> Traits:
    each = [_TRAITS.get(kind_of(kind) or kind, Traits()) for kind in kinds] or [Traits()]
    return Traits(any(traits.mortal for traits in each), any(traits.playable for traits in each))
