"""Who keeps company with whom. Each name keeps only its closest few, which is what stops a hairball.

Companions are chosen again after each session, from what has been told so far. So a later session never changes what
an earlier one shows.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from chronicle.myth.web.meetings import Meeting

KEPT = 2  # companions for each name
OFTEN = 2  # meetings. A note that names somebody counts as this many.
NEAR = 4  # in a long meeting, a name is together with this many before it and after it
LOYALTY = 1.25  # how much closer another must be to take a companion's place

Pair = tuple[str, str]  # in alphabetical order


class Company(NamedTuple):
    one: str
    other: str
    since: int  # sessions, as places in the order of play
    until: int | None
    strength: float  # from 0 to 1, as of the last session
    is_often: bool  # otherwise they have met once, and one of them has nobody else


def company(meetings: Sequence[Meeting]) -> list[Company]:
    """Gives each stretch of sessions for which two names are companions.

    Notes and sessions choose apart, so that a name has companions in play even if its note names only strangers.
    """
    by_notes = _stretches(meeting for meeting in meetings if not meeting.session)
    in_play = _stretches(meeting for meeting in meetings if meeting.session)
    always = {(pair.one, pair.other) for pair in by_notes}
    return by_notes + [pair for pair in in_play if (pair.one, pair.other) not in always]


def _stretches(meetings: Iterable[Meeting]) -> list[Company]:
    tally = _Tally()
    begun: dict[Pair, int] = {}
    stretches: list[tuple[Pair, int, int | None]] = []
    for session, held in groupby(meetings, lambda meeting: meeting.session):
        for pair in sorted(tally.choose_again(tally.count(held))):
            if tally.is_kept(pair):
                begun.setdefault(pair, session)
            elif pair in begun:
                stretches.append((pair, begun.pop(pair), session))
    stretches += [(pair, since, None) for pair, since in begun.items()]
    return [
        Company(*pair, since, until, tally.strength(*pair), tally.together[pair] >= OFTEN)
        for pair, since, until in stretches
    ]


def _pair(one: str, other: str) -> Pair:
    return (one, other) if one < other else (other, one)


def _pairs_in(meeting: Meeting) -> set[Pair]:
    names, host = meeting.names, meeting.host
    if host:
        return {_pair(host, name) for name in names if name != host}
    return {
        (one, other) if one < other else (other, one)
        for gap in range(1, NEAR + 1)
        for one, other in zip(names, names[gap:], strict=False)
        if one != other
    }


class _Tally:
    """How often names have been together so far, and whom each has chosen."""

    def __init__(self) -> None:
        self.seen: Counter[str] = Counter()
        self.together: Counter[Pair] = Counter()
        self.chosen: dict[str, list[str]] = defaultdict(list)

    def count(self, meetings: Iterable[Meeting]) -> set[Pair]:
        """Adds the meetings of one session, and returns the pairs that have met in it."""
        met: set[Pair] = set()
        for meeting in meetings:
            pairs = _pairs_in(meeting)
            if meeting.host:
                for pair in pairs - met:
                    self.together[pair] += OFTEN
                    self.seen[pair[0]] += OFTEN
                    self.seen[pair[1]] += OFTEN
            else:
                self.together.update(pairs)
                self.seen.update(set(meeting.names))
            met |= pairs
        return met

    def strength(self, one: str, other: str) -> float:
        """The share of their meetings that two have in common, so that one who is everywhere is close to few."""
        return float(self.together[_pair(one, other)] / (self.seen[one] * self.seen[other]) ** 0.5)

    def is_kept(self, pair: Pair) -> bool:
        return pair[1] in self.chosen[pair[0]] or pair[0] in self.chosen[pair[1]]

    def choose_again(self, met: set[Pair]) -> set[Pair]:
        """Lets each name choose among its companions and those it has just met. Returns the pairs that have changed."""
        often: dict[str, list[tuple[float, str]]] = defaultdict(list)
        once: dict[str, list[str]] = defaultdict(list)
        together, seen, chosen = self.together, self.seen, self.chosen
        for pair in met:
            one, other = pair
            if together[pair] >= OFTEN:
                strength = self.strength(one, other)
                often[one].append((strength, other))
                often[other].append((strength, one))
            else:
                if not chosen[one]:
                    once[one].append(other)
                if not chosen[other]:
                    once[other].append(one)
        choices = {name: [min(others, key=lambda other: (seen[other], other))] for name, others in once.items()}
        choices |= {name: self._closest(name, options) for name, options in often.items()}
        changed = set()
        for name, choice in choices.items():
            if choice != chosen[name]:
                changed |= {_pair(name, other) for other in {*choice} ^ {*chosen[name]}}
                chosen[name] = choice
        return changed

    def _closest(self, name: str, options: list[tuple[float, str]]) -> list[str]:
        """Chooses the companions that a name keeps.

        A companion may be among the `options` too, and then counts with its loyalty.
        """
        loyal = [
            (LOYALTY * self.strength(name, other), other)
            for other in self.chosen[name]
            if self.together[_pair(name, other)] >= OFTEN
        ]
        ranked = [other for _, other in sorted(loyal + options, reverse=True)]
        return list(dict.fromkeys(ranked))[:KEPT]
