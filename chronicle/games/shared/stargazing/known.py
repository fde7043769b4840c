"""What is known of a write-up's names so far, and the ways to make a test of one spot."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache, wraps

from chronicle.games.shared.stargazing.archetypes import Archetype
from chronicle.games.shared.stargazing.patterns import compiled
from chronicle.games.shared.stargazing.remarks import Remark
from chronicle.games.shared.stargazing.spots import Spot

_REMEMBERED = 4096  # stretches of text, so that the preview searches only what was edited

Form = tuple[str, int, int]  # a log's path, the level of a heading, and the depth in a list


def form_of(spot: Spot) -> Form:
    """Says how a title is typed, so that those of one series can be told."""
    remark = spot.remark
    return remark.log.path, remark.section.level if remark.is_heading else 0, remark.sentence.line.source.level


@dataclass
class Known:
    """What a first look has made of the names. A second look can lean on it."""

    has_icons: bool  # whether the game has
    spots: Mapping[Remark, Sequence[Spot]]
    players: set[str] = field(default_factory=set)
    icons: set[str] = field(default_factory=set)
    constellations: dict[str, Spot] = field(default_factory=dict)  # each with its first telling spot
    actors: set[str] = field(default_factory=set)  # the names that are somewhere the subject of a clause
    first_spots: set[Spot] = field(default_factory=set)  # at which each name first stands
    namesakes: Mapping[Spot, Sequence[Spot]] = field(default_factory=dict)  # all the spots of each spot's name
    by_key: dict[str, list[Spot]] = field(default_factory=dict)  # the spots of each spelling
    figures_by_log: dict[str, list[Spot]] = field(default_factory=dict)  # the values of `constellations`, by path
    so_far: Mapping[Spot, int] = field(default_factory=dict)  # weights as figures, before a turn's names are compared
    archetypes: Mapping[Spot, Archetype] = field(default_factory=dict)
    first_of_icons: list[Spot] = field(default_factory=list)
    titles: dict[Form, list[Spot]] = field(default_factory=dict)
    answers: dict[tuple[object, Spot], bool] = field(default_factory=dict)  # of the tests, during one look

    def names_a_player(self, remark: Remark) -> bool:
        return any(spot.key in self.players and not spot.article for spot in self.spots[remark])


Test = Callable[[Spot, Known], object]


def once_a_look(test: Test) -> Callable[[Spot, Known], bool]:
    """Makes a test that many cues lean on answer once for each spot, until more is known."""

    @wraps(test)
    def remembering(spot: Spot, known: Known) -> bool:
        if (test, spot) not in known.answers:
            known.answers[test, spot] = bool(test(spot, known))
        return known.answers[test, spot]

    return remembering


def follows(pattern: str) -> Test:
    """Makes a test of the words just before a name."""
    ends_with = lru_cache(_REMEMBERED)(compiled(rf"(?:{pattern})$").search)
    return lambda spot, _: ends_with(spot.before)


def precedes(pattern: str) -> Test:
    """Makes a test of the words just after a name."""
    opening = compiled(pattern)
    return lambda spot, _: opening.match(spot.after)


def in_sentence_with(pattern: str) -> Test:
    words = compiled(pattern)
    return lambda spot, _: words.search(spot.remark.words)


def in_column(pattern: str) -> Test:
    head = compiled(pattern)
    return lambda spot, _: spot.leads and head.search(spot.remark.column)


def both(first: Test, second: Test) -> Test:
    return lambda spot, known: first(spot, known) and second(spot, known)


def either(*tests: Test) -> Test:
    return lambda spot, known: any(test(spot, known) for test in tests)
