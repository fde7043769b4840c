"""Reading a figure's stars, in whichever of the five ways the table gave them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice, pairwise

from chronicle.log.problems import quoted
from chronicle.sky.base import catalogue
from chronicle.sky.base.figures import Drawn, NightMove, Point, RealStar
from chronicle.sky.base.requests import Drawing
from chronicle.sky.base.trees import shortest_real_tree, shortest_tree
from chronicle.sky.notation.board_moves import check_on_board, play_night
from chronicle.sky.notation.draft import Draft, Spot, TooLarge, off_chart, on_chart
from chronicle.sky.notation.sketch import sketched_stars
from chronicle.sky.notation.star_syntax import items, number, place, spelled, steps, tidy, words
from chronicle.sky.notation.written import MOST_LINES, MOST_STARS, Fault, FieldText, Size

MOST_FIELD_STARS = 5000

_COUNT = re.compile(r"(?:about |~ ?)?(\w+)(?: stars?)?(?: \([^()]*\))?\.?", re.IGNORECASE)
_HIP = re.compile(r"hip ?[0-9]+", re.IGNORECASE)
_HOW_TO_WRITE: dict[Drawn, str] = {
    "auto": "Write a cell (B2), coordinates such as (12.5, 40), a real star's name, or how many stars there are.",
    "table": "This figure is on the chart: write a cell (B2), or coordinates such as (12.5, 40).",
    "real": "This figure is on the real sky: write a star's name (Vega) or its number (HIP 91262).",
    "sketch": "Write a letter that the sketch has just once, or the star's number in reading order.",
    "board": "Write the cell of one of the board's stars (D6), or its number.",
}


def read(written: Sequence[FieldText], *, board: bool = False, size: Size | None = None) -> tuple[Drawing, list[Fault]]:
    """The drawing that a card's fields give, taken in the order written. What cannot be read is left out.

    With `board`, cells are those of a board of the given size, as they are anyway beside `Start:` or `Moves:`.
    """
    reader = _FigureReader(written, board, size)
    try:
        drawing = reader.drawing()
    except TooLarge as refusal:
        drawing = Drawing()
        reader.draft.faults = [refusal.fault]
    field_stars = tuple(dict.fromkeys(_field_stars(written, reader.draft)))
    return replace(drawing, field_stars=field_stars), reader.draft.faults


class _FigureReader:
    def __init__(self, written: Sequence[FieldText], board: bool, size: Size | None) -> None:
        self.written, self.board, self.size = written, board, size
        self.draft = Draft()
        self.drawn: Drawn = "auto"
        self.count: int | None = None
        self.letters: dict[str, list[Point]] = {}
        self.listed: list[Spot | None] = []

    def drawing(self) -> Drawing:
        moves = play_night(self.draft, self.written, self.size)
        if self.draft.stars:
            self.drawn = "board"
        else:
            self._sketch()
        paths = list(self._paths())
        if self.drawn == "auto":
            self.drawn = _way_of([word for _, path in paths for word in path])
        self._list([(word, field.at) for field, path in paths if field.part == "stars" for word in path])
        for field, path in paths:
            self._draw(path, field.at)
        return self._finished(moves)

    def _sketch(self) -> None:
        for field in [field for field in self.written if field.part == "sketch"][-1:]:
            for letter, point in sketched_stars(field.text):
                self.draft.star(point, field.at)
                self.letters.setdefault(letter, []).append(point)
                self.drawn = "sketch"
            if not self.letters:
                message = "The sketch has no star. Mark each with *, a letter or a digit."
                self.draft.complain("star-unreadable", message, field.at)

    def _paths(self) -> Iterator[tuple[FieldText, list[str]]]:
        """The runs of stars in `Lines:` and `Stars:`. A star that is only listed is a run of one."""
        budget = 4 * MOST_LINES
        for field in self.written:
            if field.part not in ("stars", "lines") or self._counts(field):
                continue
            for item in items(field.text):
                for path in _runs(islice(steps(item), budget + 1)):
                    if (budget := budget - len(path)) < 0:
                        raise TooLarge(f"A figure has at most {MOST_STARS} stars. Split it into several.", field.at)
                    yield field, path

    def _counts(self, field: FieldText) -> bool:
        """Takes a field such as `Stars: 7` as a count of stars, and says whether it was one."""
        found = _COUNT.fullmatch(tidy(field.text).strip()) if field.part == "stars" else None
        if not found or not (count := number(found[1])):
            return False
        if count > MOST_STARS:
            raise TooLarge(f"A figure has at most {MOST_STARS} stars. Ask for fewer.", field.at)
        self.count = count
        return True

    def _list(self, listed: list[tuple[str, int]]) -> None:
        """Settles which star each number means: its place in `Stars:`, or else in the order drawn."""
        if self.drawn == "auto":
            self.listed = list(range(self.count or MOST_STARS))
        elif self.drawn == "board" or not listed:
            self.listed = list(self.draft.stars)
        else:
            self.listed = [self._named(word) for word, _ in listed]

    def _draw(self, path: list[str], at: int) -> None:
        stars = [self._star(word, at) for word in path]
        for a, b in pairwise(stars):
            if a is not None and b is not None:
                self.draft.join(a, b, at)

    def _star(self, word: str, at: int) -> int | None:
        spot = self._named(word)
        if spot is None and (position := number(word)):
            known = self.listed or list(self.draft.stars)
            spot = known[position - 1] if position <= len(known) else None
            if spot is None and position <= len(known):
                return None  # already reported where it is listed
        if spot is None:
            self._complain(word, at)
            return None
        if isinstance(spot, tuple) and spot not in self.draft.stars:
            self._check_new(spot, at)
        return self.draft.star(spot, at)

    def _named(self, word: str) -> Spot | None:
        if self.drawn == "sketch":
            points = self.letters.get(word) or self.letters.get(word.swapcase(), [])
            return points[0] if len(points) == 1 else None
        return catalogue.find(word) if self.drawn == "real" else place(word)

    def _check_new(self, point: Point, at: int) -> None:
        if self.drawn == "board":
            message = f"No move put a star at {spelled(point)}, and free lines add none."
            self.draft.complain("star-added", f"{message} Check the cell, or add the move that drew it.", at)
        if self.board or self.drawn == "board":
            check_on_board(self.draft, point, self.size, at)

    def _complain(self, word: str, at: int) -> None:
        if self.draft.has_complained_enough:
            return
        if self.drawn in ("real", "auto") and any(map(str.isalpha, word)) and not place(word):
            meant = None if _HIP.fullmatch(word) else catalogue.suggest(word)
            if meant or self.drawn == "real" or word[0].isupper():
                cure = f"Did you mean {meant}?" if meant else "Check its spelling, or give its number (HIP 91262)."
                message = f"{quoted(word)} is not in the star catalogue, and is left out. {cure}"
                self.draft.complain("star-unknown", message, at)
                return
        cure = "There is no star with that number." if number(word) is not None else _HOW_TO_WRITE[self.drawn]
        self.draft.complain("star-unreadable", f"{quoted(word)} cannot be read as a star, and is left out. {cure}", at)

    def _finished(self, moves: tuple[NightMove, ...]) -> Drawing:
        at = next((field.at for field in self.written if field.part != "field stars"), 0)
        spots, lines, lines_at = list(self.draft.stars), tuple(self.draft.lines), tuple(self.draft.lines.values())
        if self.drawn == "auto" or not spots:
            numbers = [spot for spot in spots if isinstance(spot, int)]
            count = self.count or (max(numbers) + 1 if lines else len(numbers)) or None
            lines = tuple((numbers[a], numbers[b]) for a, b in lines)
            return Drawing(count=count, lines=lines, lines_at=lines_at, at=at)
        real_stars = tuple(spot for spot in spots if isinstance(spot, RealStar))
        if not lines:
            lines = shortest_real_tree(real_stars) if real_stars else shortest_tree(self.draft.points)
            lines_at = (at,) * len(lines)
        labels = tuple(self._labels())
        return Drawing(self.drawn, self.draft.points, real_stars, None, lines, lines_at, moves, at=at, labels=labels)

    def _labels(self) -> Iterator[tuple[str, int]]:
        for position, spot in enumerate(self.listed, 1):
            if spot in self.draft.stars:
                yield str(position), self.draft.stars[spot]
        for letter, points in self.letters.items():
            if len(points) == 1:
                yield letter, self.draft.stars[points[0]]


def _way_of(stars: list[str]) -> Drawn:
    """Decides whether a figure is on the chart or on the real sky, by which has more of its stars."""
    places = sum(place(word) is not None for word in stars)
    real = sum(catalogue.find(word) is not None for word in stars if not place(word) and number(word) is None)
    if real > places:
        return "real"
    return "table" if places else "auto"


def _runs(path: Iterator[str]) -> Iterator[list[str]]:
    """A path's stars. `A1-B2 C3-D4` is two paths, and `Apami-Atsa` is one star."""
    run: list[str] = []
    for step in path:
        parts = words(step)
        if len(parts) > 1 and all(len(part) == 1 or part.isdigit() or place(part) for part in parts):
            for part in parts[:-1]:
                yield [*run, part]
                run = []
            run.append(parts[-1])
        elif run and len(run[-1]) > 2 and step.isalpha() and catalogue.is_star_name(run[-1] + step):
            run[-1] += f"-{step}"
        else:
            run.append(step)
    yield run


def _field_stars(written: Sequence[FieldText], draft: Draft) -> Iterator[Point]:
    listed = ((w, f.at) for f in written if f.part == "field stars" for item in items(f.text) for w in words(item))
    for position, (word, at) in enumerate(listed):
        point = place(word)
        if position == MOST_FIELD_STARS:
            message = f"A card has at most {MOST_FIELD_STARS:,} field stars, and the rest are left out. List fewer."
            draft.faults.append(Fault("too-large", message, at))
            return
        if point is None:
            cure = "Write a cell (B2), or coordinates such as (12.5, 40)."
            draft.complain("star-unreadable", f"{quoted(word)} cannot be read as a field star. {cure}", at)
        elif on_chart(point):
            yield point
        else:
            draft.complain("too-large", off_chart(point), at)
