"""The moves of a night: a die and a direction, from either end of the line on a board."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from chronicle.sky.notation.star_syntax import items, number

STEPS = {
    "N": (0, -1),
    "NE": (1, -1),
    "E": (1, 0),
    "SE": (1, 1),
    "S": (0, 1),
    "SW": (-1, 1),
    "W": (-1, 0),
    "NW": (-1, -1),
}
DIE = range(1, 7)

_SPELLINGS = {
    "N": "n north up ↑ ⬆ ⇧",
    "NE": "ne northeast upright ↗ ⬈",
    "E": "e east right → ➡ ⮕ ⇨",
    "SE": "se southeast downright ↘ ⬊",
    "S": "s south down ↓ ⬇ ⇩",
    "SW": "sw southwest downleft ↙ ⬋",
    "W": "w west left ← ⬅ ⇦",
    "NW": "nw northwest upleft ↖ ⬉",
}
_STEP_OF = {word: STEPS[direction] for direction, spellings in _SPELLINGS.items() for word in spellings.split()}
_DIRECTION_OF = {step: direction for direction, step in STEPS.items()}
_FACES = str.maketrans({face: f" {pips} " for pips, face in enumerate("⚀⚁⚂⚃⚄⚅", 1)})
_TOKEN = re.compile(r"[0-9]+|[^\W\d]+|[^\s\-.:/()\[\]]")
_FILLERS = frozenset({"front", "forward", "then", "dot", "dots", "to", "the", "from", "end", "diagonally"})


class WrittenRoll(NamedTuple):
    die: int
    direction: str
    back: bool


def rolls(text: str) -> Iterator[tuple[str, WrittenRoll | None]]:
    """Gives each move as it was typed, with what it says if it can be read."""
    for item in items(text.translate(_FACES)):
        tokens = [token for token in _TOKEN.findall(item.lower()) if token not in _FILLERS]
        run = _separate(tokens)
        read = [_roll(move) for move in run]
        if len(run) > 1 and all(read):
            yield from ((" ".join(move), roll) for move, roll in zip(run, read, strict=True))
        else:
            yield item, _roll(tokens)


def _separate(tokens: list[str]) -> list[list[str]]:
    """Moves with no commas between them, `3 NE back 2 E`: each starts at its die, or at a `back` before it."""
    run: list[list[str]] = []
    for token in tokens:
        if not run or ((token == "back" or number(token) is not None) and run[-1] != ["back"]):
            run.append([])
        run[-1].append(token)
    return run


def _roll(tokens: list[str]) -> WrittenRoll | None:
    dice = [die for token in tokens if (die := number(token)) is not None]
    ways = [token for token in tokens if token != "back" and number(token) is None]
    if len(dice) != 1 or len(ways) not in (1, 2) or not all(way in _STEP_OF for way in ways):
        return None
    step = sum(_STEP_OF[way][0] for way in ways), sum(_STEP_OF[way][1] for way in ways)
    return WrittenRoll(dice[0], _DIRECTION_OF[step], "back" in tokens) if step in _DIRECTION_OF else None
