"""Playing a board's moves, as they were written, into a drawing."""

from collections.abc import Sequence

from chronicle.log.problems import quoted
from chronicle.sky.base.figures import Bounds, NightMove, Point
from chronicle.sky.notation.draft import Draft, TooLarge
from chronicle.sky.notation.moves import DIE, STEPS, WrittenRoll, rolls
from chronicle.sky.notation.star_syntax import place, spelled, tidy
from chronicle.sky.notation.written import MOST_LINES, FieldText, Size


def play_night(draft: Draft, written: Sequence[FieldText], size: Size | None) -> tuple[NightMove, ...]:
    """Draws the stars and lines of `Start:` and `Moves:`. Nothing is drawn if neither can be read."""
    start = _start(draft, written)
    rolled = _rolled(draft, written)
    if start is None and not rolled:
        return ()
    first, at = start or (_corner_start([roll for roll, _, _ in rolled]), rolled[0][2])
    draft.star(first, at)
    check_on_board(draft, first, size, at)
    moves = []
    for (roll, typed, at), (source, target) in zip(rolled, _walk(first, [r for r, _, _ in rolled]), strict=True):
        if target in draft.stars:
            message = f"The move {quoted(typed)} lands on the star at {spelled(target)}, so the two become one."
            draft.complain("star-on-star", f"{message} Check its die and direction.", at)
        move = NightMove(*roll, draft.stars[source], draft.star(target, at))
        if (move.start, move.end) in draft.lines or (move.end, move.start) in draft.lines:
            message = f"The move {quoted(typed)} runs along a line that is already there."
            draft.complain("lines-cross", f"{message} Check its direction, or whether it needs “back”.", at)
        check_on_board(draft, target, size, at)
        draft.join(move.start, move.end, at)
        moves.append(move)
    return tuple(moves)


def check_on_board(draft: Draft, point: Point, size: Size | None, at: int) -> None:
    x, y = point
    if x < 1 or y < 1:
        where = "left of column A" if x < 1 else "above row 1"
        draft.complain("off-board", f"A star falls {where}. Check the moves, or start further in.", at)
    elif size and (x > size[0] or y > size[1]):
        message = f"The star at {spelled(point)} is off the {size[0]}x{size[1]} board."
        draft.complain("off-board", f"{message} Check where it is, or give a larger “Board:” in the header.", at)


def _start(draft: Draft, written: Sequence[FieldText]) -> tuple[Point, int] | None:
    start = None
    for field in written:
        if field.part == "start" and (text := tidy(field.text).strip(" .\n")):
            if point := place(text) or place(text.replace(" ", "").replace("-", "")):
                start = point, field.at
            else:
                draft.complain("star-unreadable", f"{quoted(text)} is not a cell. Write one such as D6.", field.at)
    return start


def _rolled(draft: Draft, written: Sequence[FieldText]) -> list[tuple[WrittenRoll, str, int]]:
    rolled = []
    for field in written:
        if field.part != "moves":
            continue
        for typed, roll in rolls(field.text):
            if roll is None:
                cure = "Write the die and a direction, such as “3 NE” or “back 2 left”."
                draft.complain("star-unreadable", f"{quoted(typed)} is not a move, and is skipped. {cure}", field.at)
                continue
            if roll.die not in DIE:
                message = f"The move {quoted(typed)} is not a roll of the die. Write a distance from 1 to 6."
                draft.complain("die-range", message, field.at)
            if roll.die:
                rolled.append((roll, typed, field.at))
            if len(rolled) > MOST_LINES:
                raise TooLarge(f"A board has at most {MOST_LINES} moves. Split it into several boards.", field.at)
    return rolled


def _walk(start: Point, rolled: Sequence[WrittenRoll]) -> list[tuple[Point, Point]]:
    ends = {False: start, True: start}
    walked = []
    for die, direction, back in rolled:
        (x, y), (dx, dy) = ends[back], STEPS[direction]
        ends[back] = x + dx * die, y + dy * die
        walked.append(((x, y), ends[back]))
    return walked


def _corner_start(rolled: Sequence[WrittenRoll]) -> Point:
    """The start that puts the top left of these moves at A1."""
    bounds = Bounds.around([(0.0, 0.0), *(end for _, end in _walk((0.0, 0.0), rolled))])
    return 1 - bounds.left, 1 - bounds.top
