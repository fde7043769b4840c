"""Laying a board in the sky: its size, its neighbour, and the stories that it is tied to."""

from collections.abc import Iterator

from chronicle.log.problems import Problem, quoted
from chronicle.log.spelling import key
from chronicle.messages import later
from chronicle.myth.constellations.icons import CONSTELLATIONS
from chronicle.myth.reading.logs import Card, Line, Log
from chronicle.myth.rules.cast import Cast
from chronicle.myth.rules.effects import Draw, Effect, Tie
from chronicle.sky.base.requests import Request, Side, Tile
from chronicle.sky.notation.star_syntax import board_size
from chronicle.sky.notation.written import Size

_SPELLINGS: dict[Side, tuple[str, ...]] = {
    "north": ("n", "north", "up", "above", "top", "↑", "⬆"),
    "east": ("e", "east", "right", "→", "➡"),
    "south": ("s", "south", "down", "below", "bottom", "under", "↓", "⬇"),
    "west": ("w", "west", "left", "←", "⬅"),
}
_SIDES = {word: side for side, words in _SPELLINGS.items() for word in words}


def size_of_boards(log: Log) -> tuple[Size | None, list[Problem]]:
    """Reads the header's `Board:` line."""
    line = log.header_line("board")
    if line is None or not line.value:
        return None, []
    if size := board_size(line.value.plain):
        return size, []
    message = f"{quoted(line.value.plain)} is not the size of a board. Write its columns and rows, like “13x13”."
    return None, [Problem(line.at, "board-unreadable", message)]


def lay(log: Log, card: Card, name: str, size: Size | None, round_: int | str | None, cast: Cast) -> Iterator[Effect]:
    """Asks the sky for a place for a board, and ties it to the stories that it connects to."""
    fields = [line for line in log.own_lines(card) if line.role == "field"]
    connects = {other: line.at for line in fields if line.key == "connects" for other in _others(line, name)}
    yield from (Tie(at, name, later("connects to"), other, CONSTELLATIONS) for other, at in connects.items())
    line = log.field(card, "beside")
    beside = _others(line, name) if line else []
    cure = "Check the name, or put its card above this one."
    data: dict[str, object] = {}
    if connects:
        data["connects"] = list(connects)
    if round_ is not None:
        data["round"] = round_
    yield Draw(
        card.at,
        Request(name, tile=Tile(size, (*beside, *connects), _side(line) if line and beside else None)),
        data,
        anew=bool(beside),
        threads=tuple(connects),
        unless_earlier={
            other: Problem(line.at, "card-rule", f"{cast.title(other)} is not in the sky yet, to lie beside. {cure}")
            for other in beside
            if line
        },
    )


def _others(line: Line, name: str) -> list[str]:
    return [other for other, _, _ in line.named if other and other != name]


def _side(line: Line) -> Side | None:
    tags = (*line.tags, *line.tail, *(named.note.plain for named in line.named))
    words = (word.strip("\ufe0f.") for tag in tags for word in key(tag).replace("-", " ").split())
    return next((_SIDES[word] for word in words if word in _SIDES), None)
