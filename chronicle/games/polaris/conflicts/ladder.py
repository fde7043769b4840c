"""A conflict as the page shows it: its lines as the rungs of a ladder between the Heart and the Mistaken."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal

from chronicle.games.polaris.conflicts.conflict import Conflict, Statement
from chronicle.games.polaris.conflicts.exhausting import Spent
from chronicle.games.polaris.model.guides import MOONS
from chronicle.myth.reading.logs import Log
from chronicle.myth.rules.effects import Inset, Panel

_LONGEST_LEAD = 30  # characters before a quotation that still has its paragraph to itself: `Ada answered,`


@dataclass
class Rung:
    lines: range
    sort: Literal["move", "talk", "roll"]
    side: str = ""  # Heart, Mistaken or Moon
    revises: bool = False
    spent: list[Spent] = field(default_factory=list)
    statements: list[Statement] = field(default_factory=list)
    moves: int = 1  # that share its lines

    @property
    def is_struck(self) -> bool:
        return self.moves == 1 and any(statement.struck for statement in self.statements)


@dataclass(frozen=True)
class Ladder:
    conflict: Conflict
    rungs: Sequence[Rung]


def ladders(log: Log, conflicts: Sequence[Conflict]) -> Iterator[Inset]:
    """Gives each conflict its inset.

    A line that two conflicts share goes to the first. A conflict in a table keeps the table, and is summed up below it.
    One that is told inside a paragraph stays as it is.
    """
    free = 0
    for conflict in (
        each for each in conflicts if each.is_known and not (each.exchange.is_told and _shares_lines(log, each))
    ):
        rungs = list(_with_talk(_rungs(log, conflict, free)))
        lines = range(rungs[0].lines.start, rungs[-1].lines.stop) if rungs else range(free - 1, free)
        fits = bool(rungs) and all(log.lines[position].source.shape != "cell" for position in lines)
        yield Inset(log.path, lines, Panel("polaris/ladder.html", Ladder(conflict, rungs if fits else ())), fits)
        free = lines.stop


def _shares_lines(log: Log, conflict: Conflict) -> bool:
    """Whether one of its turns is in a list, or only a part of its paragraph."""
    said = [move.utterance for move in conflict.exchange.moves]
    in_a_list = any(log.lines[each.line.position].source.level for each in said)
    return in_a_list or len({each.passage for each in said}) < len(said) or said[0].start > _LONGEST_LEAD


def _rungs(log: Log, conflict: Conflict, free: int) -> list[Rung]:
    exchange = conflict.exchange
    moves = list(exchange.moves)
    if (opening := exchange.opening) and (opening.utterance.speaker or not exchange.is_told):
        between = range(opening.utterance.positions.start, moves[0].utterance.positions.start)
        if all(log.lines[position].source.shape != "heading" for position in between):
            moves.insert(0, opening)
    statements = {statement.move: statement for statement in conflict.statements}
    rungs: list[Rung] = []
    for move in moves:
        positions = move.utterance.positions
        if positions.stop <= free:
            continue
        same_speech = move.utterance.speaker and move.utterance.start and move is not moves[0]
        if rungs and (same_speech or positions.start < rungs[-1].lines.stop):
            rungs[-1].lines = range(rungs[-1].lines.start, positions.stop)
            rungs[-1].moves += 1
        else:
            side = "Moon" if move.role in MOONS or (move in statements and not statements[move].side) else move.side
            rungs.append(Rung(range(max(positions.start, free), positions.stop), "move", side, move.revises))
        rungs[-1].spent += conflict.spent.get(move, ())
        if move in statements:
            rungs[-1].statements.append(statements[move])
    if line := exchange.roll:
        rungs.append(Rung(line.span, "roll"))
    return rungs


def _with_talk(rungs: Sequence[Rung]) -> Iterator[Rung]:
    """Adds a rung for the talk between two moves."""
    for above, rung in zip([None, *rungs], rungs, strict=False):
        if above and above.lines.stop < rung.lines.start:
            yield Rung(range(above.lines.stop, rung.lines.start), "talk")
        yield rung
