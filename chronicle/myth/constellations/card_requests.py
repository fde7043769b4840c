"""From constellations' cards, and what the games say of them, to the figures in the sky."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from chronicle.keeping import Keeper
from chronicle.log.document import Block, Bullets, Code, Quote
from chronicle.log.problems import Location, Problem
from chronicle.myth.constellations.occurrences import Occurrence
from chronicle.myth.reading.logs import Card, Log
from chronicle.sky.base.figures import Sky
from chronicle.sky.base.requests import Drawing, Request
from chronicle.sky.notation.reading import read
from chronicle.sky.notation.star_syntax import number
from chronicle.sky.notation.written import Fault, FieldText, Part
from chronicle.sky.placing.placing import place

_PARTS: dict[str, Part] = {
    "stars": "stars",
    "lines": "lines",
    "start": "start",
    "moves": "moves",
    "field stars": "field stars",
}
_STAR_COUNT = re.compile(r"(\w+)[ -](?:stars?|sterne?n?|étoiles?|estrellas?|stell[ae])\b", re.IGNORECASE)
_SKETCHES = ("stars", "star")


class Placed(NamedTuple):
    sky: Sky
    problems: list[Problem]
    labels: dict[str, dict[int, dict[str, int]]]  # by a figure and a session that drew it: what its stars are called


def place_figures(occurrences: Iterable[Occurrence], title: str, keeper: Keeper) -> Placed:
    """Reads the stars on the cards of the sky that has this title, and gives every figure its place.

    Requests hold no line numbers, so the preview keeps its sky until a figure changes.
    """
    reader = _RequestReader()
    for occurrence in occurrences:
        reader.take(occurrence)
    sky, faults = keeper.keep("sky", title, reader.requests, lambda: place(reader.requests))
    problems = [*reader.problems, *reader.located(fault for found in faults for fault in found)]
    labels: dict[str, dict[int, dict[str, int]]] = defaultdict(dict)
    for request in reader.requests:
        if not (request.grows or request.only_dots):
            labels[request.name][request.session] = dict(request.drawing.labels)
    return Placed(sky, problems, labels)


class _RequestReader:
    def __init__(self) -> None:
        self.requests: list[Request] = []
        self.problems: list[Problem] = []
        self.places: list[Location] = []  # a mark is an index into these
        self.drawn: dict[str, Request] = {}
        self.written: dict[str, list[FieldText]] = {}
        self.told: set[str] = set()  # those that have stars, or a card in a session, and so can grow
        self.sketches: dict[str, set[int]] = {}

    def take(self, occurrence: Occurrence) -> None:
        log, session, card, draw = occurrence
        name = draw.request.name
        before = self.drawn.get(name)
        self.problems += [p for other, p in draw.unless_earlier.items() if other not in self.drawn or other == name]
        request = replace(draw.request, session=session, grows=draw.request.grows and name in self.told)
        written = list(self._written(log, card)) if card else []
        if all(field.part == "field stars" for field in written):
            written += [self._marked("stars", count, draw.at) for count in _counts_in_brackets(occurrence)[:1]]
        has_stars = any(field.part != "field stars" for field in written)
        if card and (has_stars or log.is_session):
            self.told.add(name)
        if before and request.grows:
            self.requests.append(replace(request, drawing=self._read(request, [written])))
            if draw.unless_two and (before.drawing.size or before.counts) not in (2, range(2, 3)):
                self.problems.append(draw.unless_two)
        elif before and not (has_stars or draw.anew):
            if written:
                self.requests.append(Request(name, self._read(request, [written]), session, only_dots=True))
        else:
            if before and not draw.anew:
                request = replace(before, session=session, checked=request.checked)
            restated = {field.part for field in written} | {"field stars"}
            kept = [field for field in self.written.get(name, ()) if field.part not in restated]
            self.written[name] = [*kept, *written]
            readings = [self.written[name]]
            if kept and has_stars:
                readings.append(written)
            request = replace(request, drawing=self._read(request, readings))
            self.drawn[name] = request
            self.requests.append(replace(request, only_dots=before is not None and _gist(before) == _gist(request)))

    def located(self, faults: Iterable[Fault]) -> list[Problem]:
        return [Problem(self.places[fault.at], fault.code, fault.message) for fault in faults]

    def _read(self, request: Request, readings: Sequence[Sequence[FieldText]]) -> Drawing:
        """Reads a figure's drawing from its cards.

        A later card keeps the fields that it does not restate, unless they no longer make sense beside it.
        """
        size = request.tile.size if request.tile else None
        found = (read(written, board=request.tile is not None, size=size) for written in readings)
        drawing, faults = min(found, key=lambda reading: len(reading[1]))
        self.problems += self.located(faults)
        return drawing

    def _written(self, log: Log, card: Card) -> Iterator[FieldText]:
        if log.path not in self.sketches:
            self.sketches[log.path] = set(_sketches(log.document.blocks))
        for line in log.own_lines(card):
            if line.position in self.sketches[log.path]:
                yield self._marked("sketch", line.text.plain, line.at)
            elif line.role == "field" and line.key in _PARTS:
                for item in [log.lines[part] for part in line.parts] or [line]:
                    if item.value:
                        yield self._marked(_PARTS[line.key], item.value.plain, item.at)

    def _marked(self, part: Part, text: str, at: Location) -> FieldText:
        self.places.append(at)
        return FieldText(part, text, len(self.places) - 1)


def _counts_in_brackets(occurrence: Occurrence) -> list[str]:
    """Finds the 7 of `The Fox (7 stars)`, in a card's heading or in an Icon's field."""
    log, _, card, draw = occurrence
    if card:
        notes = [card.note]
    else:
        named = (each for line in log.lines if line.at == draw.at for each in line.named)
        notes = [each.note for each in named if each.entry == occurrence.name]
    counts = (number(found[1].lower()) for note in notes for found in _STAR_COUNT.finditer(note.plain))
    return [str(count) for count in counts if count]


def _gist(request: Request) -> Request:
    """What decides its figure. A card that only says that again must not move it."""
    return replace(
        request, session=0, checked=False, drawing=replace(request.drawing, at=0, lines_at=(), field_stars=())
    )


def _sketches(blocks: Iterable[Block]) -> Iterator[int]:
    for block in blocks:
        if isinstance(block, Code) and block.language in _SKETCHES:
            yield block.lines.start
        elif isinstance(block, Quote):
            yield from _sketches(block.blocks)
        elif isinstance(block, Bullets):
            yield from _sketches(inner for item in block.items for inner in item.blocks)
