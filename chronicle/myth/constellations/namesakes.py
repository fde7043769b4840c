"""Entries that stand on the real sky, at the star that they are named for."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from chronicle.log.problems import Problem, quoted
from chronicle.log.titles import untitled
from chronicle.myth.rules.effects import AtStar, Effect
from chronicle.sky.base import catalogue
from chronicle.sky.base.figures import RealStar


class Namesake(NamedTuple):
    name: str
    star: RealStar
    session: int  # in which they came to this star, counting from 1; 0 is a note


def namesakes(effects: Iterable[AtStar], ordinals: Mapping[str, int]) -> list[Namesake]:
    """Gives each at the star of their name, or at the last that was stated."""
    found: dict[str, Namesake] = {}
    for effect in effects:
        before = found.get(effect.name)
        if (effect.stated or not before) and (star := _star(effect.star)) and not (before and before.star == star):
            found[effect.name] = Namesake(effect.name, star, ordinals.get(effect.at.path, 0))
    return list(found.values())


def unknown_stars(effects: Iterable[Effect]) -> Iterator[Problem]:
    for effect in effects:
        if not isinstance(effect, AtStar) or not effect.stated or catalogue.is_star_name(effect.star):
            continue
        if not _star(effect.star):
            meant = catalogue.suggest(effect.star)
            cure = f"Did you mean {meant}?" if meant else "Check its spelling, or give its number (HIP 91262)."
            yield Problem(effect.at, "star-unknown", f"{quoted(effect.star)} is not in the star catalogue. {cure}")


def _star(name: str) -> RealStar | None:
    return catalogue.star_of_knight(name) or catalogue.star_of_knight(untitled(name)[1])
