"""Joins two edits of one text, so that no line of either is lost."""

from collections.abc import Iterator
from typing import NamedTuple

from rapidfuzz.distance import Indel


class ComparedLine(NamedTuple):
    number: int
    text: str


def merged(base: str, mine: str, theirs: str) -> str:
    """Takes each side's changes to `base`. Where both changed the same lines, theirs come first, and then mine."""
    old, ours, others = base.split("\n"), mine.split("\n"), theirs.split("\n")
    in_ours, in_others = dict(_kept(old, ours)), dict(_kept(old, others))
    shared = [(line, in_ours[line], in_others[line]) for line in sorted(in_ours.keys() & in_others.keys())]
    lines: list[str] = []
    old_start = our_start = other_start = 0
    for old_stop, our_stop, other_stop in [*shared, (len(old), len(ours), len(others))]:
        lines += _either(old[old_start:old_stop], ours[our_start:our_stop], others[other_start:other_stop])
        lines += old[old_stop : old_stop + 1]
        old_start, our_start, other_start = old_stop + 1, our_stop + 1, other_stop + 1
    return "\n".join(lines)


def only_in(text: str, other: str) -> list[ComparedLine]:
    """The lines of a text that another lacks, apart from blank ones."""
    lines = text.split("\n")
    shared = dict(_kept(lines, other.split("\n")))
    return [ComparedLine(index + 1, line) for index, line in enumerate(lines) if index not in shared and line.strip()]


def _either(old: list[str], ours: list[str], others: list[str]) -> list[str]:
    if ours in (old, others):
        return others
    if others == old:
        return ours
    return others + ours


def _kept(old: list[str], new: list[str]) -> Iterator[tuple[int, int]]:
    """Yields the place of each line that stayed, before and after."""
    for block in Indel.opcodes(old, new).as_matching_blocks():
        yield from ((block.a + step, block.b + step) for step in range(block.size))
