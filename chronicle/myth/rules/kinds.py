"""What holds for everything of a kind."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from chronicle.myth.reading.words import kind_of


class Traits(NamedTuple):
    mortal: bool = True  # it lives, and so can die or be missed
    playable: bool = True  # one who is named on its card plays it, and is not just its maker
    drawn: bool = False  # its card shows a figure or a map, even with no words
    only_a_figure: bool = False  # it is in the sky, and is nobody in the story
    fills: bool = False  # it is a loose end until its track is full


_LIFELESS = Traits(mortal=False, playable=False)
_TRAITS = {
    "constellation": _LIFELESS._replace(drawn=True, only_a_figure=True),
    "map": _LIFELESS._replace(drawn=True),
    **dict.fromkeys(("place", "thing", "faction"), _LIFELESS),
    **dict.fromkeys(("clock", "vow", "quest"), _LIFELESS._replace(fills=True)),
}


def traits_of(kinds: Iterable[str]) -> Traits:
    """What has several kinds has the traits of each. What has none, or one of the group's own, may be someone."""
    return _traits_of(tuple(kinds))


@lru_cache(maxsize=1024)
def _traits_of(kinds: tuple[str, ...]) -> Traits:
    each = [_TRAITS.get(kind_of(kind) or kind, Traits()) for kind in kinds] or [Traits()]
    return Traits(
        mortal=any(traits.mortal for traits in each),
        playable=any(traits.playable for traits in each),
        drawn=any(traits.drawn for traits in each),
        only_a_figure=all(traits.only_a_figure for traits in each),
        fills=any(traits.fills for traits in each),
    )
