"""The history of ties: when each began, and when it ended."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace

from chronicle.log.problems import Location
from chronicle.log.spelling import key
from chronicle.myth.replay.events import FACT
from chronicle.myth.rules.effects import Effect, Tie, Untie


@dataclass(frozen=True)
class Bond:
    """A tie, from its place until another."""

    tie: Tie
    until: Location | None = None


def history(effects: Iterable[Effect]) -> list[Bond]:
    """Works out when each tie began and ended.

    Saying a tie again adds nothing. Ending one that was never stated shows that it once held.
    """
    bonds: list[Bond] = []
    between: dict[tuple[frozenset[str], str, str], list[int]] = defaultdict(list)
    for effect in effects:
        tie = effect.tie if isinstance(effect, Untie) else effect
        if not isinstance(tie, Tie):
            continue
        alike = between[frozenset((tie.source, tie.target)), tie.sort, _stem(tie.type)]
        same_way = [at for at in alike if tie.mutual or bonds[at].tie.mutual or bonds[at].tie.source == tie.source]
        standing = [at for at in same_way if bonds[at].until is None]
        if isinstance(effect, Untie) and same_way:
            for at in standing:
                bonds[at] = replace(bonds[at], until=tie.at)
        elif not any(bonds[at].tie.mutual >= tie.mutual and _same(bonds[at].tie, tie) for at in standing):
            alike.append(len(bonds))
            bonds.append(Bond(tie, tie.at if isinstance(effect, Untie) else None))
    return bonds


def _same(one: Tie, other: Tie) -> bool:
    return one.mutual or one.sort == FACT or key(one.type) == key(other.type)


def _stem(kind: str) -> str:
    """Cuts a tie's words to their stem, so that `rivals` ends `rival of`, and `enemies` ends `enemy of`."""
    return re.sub(r"(?:ies|y|s)?(?: (?:of|to|with))?$", "", key(kind[:200]), count=1)
