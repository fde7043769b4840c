"""Shortens a long list of problems for the terminal."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from chronicle.log.problems import Problem, counted

SHOWN = 3  # of a sort that is summed up
MANY_BLOCKS = 20


def summed_up(alike: Sequence[Problem], command: str) -> list[str]:
    """The first few of one code, and a line that counts the rest and names the command that lists them."""
    if len(alike) <= SHOWN + 1:
        return [str(problem) for problem in alike]
    rest = alike[SHOWN:]
    where = counted(len({problem.at.path for problem in rest}), "file")
    more = f"... and {len(rest):,} more like it in {where}, which `{command}` lists [{rest[0].code}]"
    return [*map(str, alike[:SHOWN]), more]


def with_blocks_summed_up(problems: Sequence[Problem]) -> Iterator[str]:
    """Every problem in order, but for a plugin's blocks that are left out by the score, which come last."""
    blocks = _by_message(problem for problem in problems if problem.code == "block-unsupported")
    many = [alike for alike in blocks if len(alike) > MANY_BLOCKS]
    folded = {problem for alike in many for problem in alike}
    yield from (str(problem) for problem in problems if problem not in folded)
    for alike in many:
        yield from summed_up(alike, "chronicle check --json")


def _by_message(problems: Iterable[Problem]) -> list[list[Problem]]:
    found: dict[str, list[Problem]] = defaultdict(list)
    for problem in problems:
        found[problem.message].append(problem)
    return list(found.values())
