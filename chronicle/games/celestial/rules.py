"""Celestial Stories, as Chronicle plugs it in."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from chronicle.games.celestial.laying import lay, size_of_boards
from chronicle.games.celestial.rounds import Round, round_of, with_rounds
from chronicle.games.shared.rounds import as_mechanics
from chronicle.games.shared.stargazing.cards import read_stars
from chronicle.log.problems import Location, Problem
from chronicle.myth.reading.implied import AtTheTable, Implied
from chronicle.myth.reading.logs import Log
from chronicle.myth.rules.cast import Cast
from chronicle.myth.rules.effects import Aid, Draw, Effect, Exhibit, Inset, Panel
from chronicle.myth.rules.game import Rules
from chronicle.sky.base.requests import Request, Tile


class Laid(NamedTuple):
    """A board in the shared sky."""

    name: str
    at: Location
    player: str | None
    round: Round | None


class InTheStory(NamedTuple):
    """A board, between those that were laid before and after it in its session."""

    board: Laid
    before: Laid | None
    after: Laid | None


Boards = tuple[Laid, ...]


class CelestialStories(Rules[Boards]):
    def find(self, logs: Sequence[Log]) -> Iterable[Implied | AtTheTable | Problem]:
        return read_stars(logs, has_icons=False)

    def start(self) -> Boards:
        return ()

    def replay(self, state: Boards, log: Log, cast: Cast) -> tuple[Boards, Iterable[Effect]]:
        size, problems = size_of_boards(log)
        effects: list[Effect] = [*problems]
        boards = {board.name: board for board in state}
        for card, round_ in with_rounds(log):
            if card.entry and card.kind == "constellation":
                effects += lay(log, card, card.entry, size, round_, cast)
                boards.setdefault(card.entry, Laid(card.entry, card.at, card.player, round_))
        for line in log.lines:
            if line.role == "field" and line.key == "constellation":  # an Icon's own, which may never get a card
                effects += [Draw(line.at, Request(name, tile=Tile(size))) for name, _, _ in line.named if name]
        for line in log.lines[: len(log.document.lines)]:
            if round_of(line) is None:
                continue
            if line.role == "event":
                panel = Panel("celestial/round.html", line)
                effects.append(Inset(log.path, line.span, panel, is_story=False))
            else:
                effects += as_mechanics(line)
        return tuple(boards.values()), effects

    def conclude(self, state: Boards, cast: Cast) -> Iterator[Effect]:
        for index, board in enumerate(state):
            before, after = _of_session(state, index - 1, board), _of_session(state, index + 1, board)
            yield Exhibit(board.name, Panel("celestial/laid.html", InTheStory(board, before, after)), "after")
        latest = [board for board in state if board.at.path == state[-1].at.path]
        yield Aid("Celestial Stories", Panel("celestial/aid.html", latest))


def _of_session(boards: Boards, index: int, board: Laid) -> Laid | None:
    """Gives the board at an index, if there is one and it was laid in the same session as `board`."""
    if 0 <= index < len(boards) and boards[index].at.path == board.at.path:
        return boards[index]
    return None


RULES = CelestialStories()
