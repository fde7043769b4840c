"""Weighs the possible knights against each other. A table has few seats, and a player one knight at a time."""

import re
from typing import NamedTuple

from chronicle.games.polaris.model.people import person
from chronicle.games.polaris.prose.cues import DOUBTFUL, FOUND, Candidate, Candidates
from chronicle.myth.reading.logs import Line

FEWEST_SEATS, USUAL_SEATS, MOST_SEATS = 2, 3, 4  # unless the story tells how many played

_NUMBERS = {"two": 2, "three": 3, "four": 4, "five": 5}
_HOW_MANY = re.compile(rf"\b({'|'.join(_NUMBERS)})[ -](?:of us|players?|protagonists)\b", re.IGNORECASE)
_AS_GOOD_AS_INTRODUCED = ("is first met among likely knights", "follows the ritual words")
_OF_A_ROSTER = ("has a sheet", "is paired beside others")


class KnownSeats(NamedTuple):
    """The ids of those whose place is already known."""

    knights: set[str]  # by a card or the ritual phrase
    carded: set[str]  # all who have a card of the group's own
    players: set[str]
    taken: set[str]  # the players of carded knights

    @property
    def is_on_cards(self) -> bool:
        """Whether the group says on cards who plays whom. Then nobody is a knight for being prominent."""
        return len(self.taken) >= FEWEST_SEATS


def weigh_seats(candidates: Candidates, seating: KnownSeats, words: str) -> None:
    """Adds the cues that depend on the other candidates. The likeliest are seated first."""
    introduced = seating.knights | {name for name, each in candidates.items() if each.is_introduced}
    _note_company(candidates, introduced)
    fewest, most = _seats(seating, len(introduced - seating.carded), words)
    has_roster = len(introduced) >= fewest
    seated, taken = set(introduced), set(seating.taken)
    for name, candidate in _by_precedence(candidates):
        player = None if candidate.player is None else person(candidate.player or "I").id
        is_apart = name not in introduced
        may_be_another = candidate.is_a_successor or "has a sheet" in candidate.cues or name in seating.carded
        is_left_out = is_apart and has_roster and candidate.cues.isdisjoint(_AS_GOOD_AS_INTRODUCED)
        holds = {
            "is left out of a roster that is long enough": is_left_out and len(introduced) >= min(USUAL_SEATS, most),
            "is left out of a roster": is_left_out,
            "fills an empty seat": is_apart and len(seated) < fewest and "is much named" in candidate.cues,
            "has no seat left": is_apart and len(seated) >= most,
            "has a player with a likelier knight": player in taken and not may_be_another,
        }
        candidate.cues |= {cue for cue, is_so in holds.items() if is_so}
        if candidate.weight >= FOUND:
            seated.add(name)
            taken |= {player} if player else set()


def _seats(seating: KnownSeats, introduced: int, words: str) -> tuple[int, int]:
    """Gives the fewest and the most knights to expect."""
    if seating.is_on_cards:
        return 0, 0
    if told := _HOW_MANY.search(words):
        seats = max(_NUMBERS[told[1].lower()], len(seating.players))
        return seats, seats
    fewest = FEWEST_SEATS if introduced else USUAL_SEATS
    return max(fewest, min(len(seating.players), MOST_SEATS)), MOST_SEATS


def _note_company(candidates: Candidates, introduced: set[str]) -> None:
    """Notes who is first met in the opening together with likely knights, as in a paragraph that presents them."""
    likely = {name: each for name, each in candidates.items() if name in introduced or each.weight >= DOUBTFUL}
    for name, candidate in candidates.items():
        if name not in introduced and candidate.who.looks_knightly and "is named early" in candidate.cues:
            met = candidate.places[0][0]
            company = sum(_are_neighbours(met, each.places[0][0]) for other, each in likely.items() if other != name)
            if company:
                candidate.cues.add(
                    "is first met among likely knights" if company > 1 else "is first met beside a likely knight"
                )


def _are_neighbours(one: Line, other: Line) -> bool:
    """Whether two lines are one, or are close together in a paragraph or list."""
    first, second = sorted((one, other), key=lambda line: line.position)
    goes_on = second.position - first.position < MOST_SEATS and (second.source.bullet or not second.source.opens)
    return one.at.path == other.at.path and (first.position == second.position or bool(goes_on))


def _by_precedence(candidates: Candidates) -> list[tuple[str, Candidate]]:
    """Puts a roster first, then others who are introduced, in the order of the text, and then the rest by weight.

    So a player who is later said to play somebody has only taken a part in a scene.
    """
    paths = list(dict.fromkeys(each.places[0][0].at.path for each in candidates.values()))

    def precedence(candidate: Candidate) -> tuple[int, ...]:
        line, is_apart = candidate.places[0][0], candidate.cues.isdisjoint(_OF_A_ROSTER)
        if candidate.is_introduced:
            return False, is_apart, paths.index(line.at.path), line.position
        return True, is_apart, -candidate.weight

    return sorted(candidates.items(), key=lambda item: precedence(item[1]))
