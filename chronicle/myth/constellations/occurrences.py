"""The times that the logs speak of each constellation, and what its tale is."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from chronicle.log.problems import Location
from chronicle.log.shortening import first_sentence
from chronicle.log.text import Text
from chronicle.myth.reading.logs import Card, Line, Log, Role
from chronicle.myth.rules.effects import Draw
from chronicle.sky.base.requests import Request

_LONGEST_OPENING = 180


class Occurrence(NamedTuple):
    """One time that a log speaks of a constellation."""

    log: Log
    session: int
    card: Card | None
    draw: Draw

    @property
    def name(self) -> str:
        return self.draw.request.name


class TalePart(NamedTuple):
    """A paragraph of a tale, or one speech in it."""

    session: int
    line: Line  # on which it starts
    speaker: str
    text: Text  # with its links, and with no spoiler

    @property
    def words(self) -> str:
        return " ".join(self.text.plain.split())


def occurrences_in(logs: Sequence[Log], draws: Sequence[Draw]) -> Iterator[Occurrence]:
    """Yields each card of a constellation, and each line at which a game draws one, in the order of play."""
    said: dict[str, dict[tuple[Location, str], Draw]] = defaultdict(dict)
    for draw in draws:
        said[draw.at.path][draw.at, draw.request.name] = draw
    session = 0
    for log in logs:
        session += log.is_session
        cards = {(card.at, card.entry): card for card in log.cards if card.entry and card.kind == "constellation"}
        here = {(at, name): Draw(at, Request(name)) for at, name in cards} | said[log.path]
        for where in sorted(here, key=lambda where: where[0]):
            yield Occurrence(log, session, cards.get(where), here[where])


def opening(occurrence: Occurrence, role: Role) -> str:
    """Gives the first sentence of a card's prose, or of what was said on it that is no question."""
    parts = (part for part in tale(occurrence) if part.line.role == role and not is_a_question(part))
    return next((first_sentence(part.words, _LONGEST_OPENING) for part in parts), "")


def is_a_question(part: TalePart) -> bool:
    return part.line.speaker is not None and part.words.endswith("?")


def tale(occurrence: Occurrence) -> list[TalePart]:
    """Gives a card's prose and speech, a paragraph or a speech at a time."""
    if occurrence.card is None:
        return []
    log, parts = occurrence.log, list[TalePart]()
    last = -1
    for line, text in _told(log, occurrence.card):
        if not any(span.text.strip() for span in text.spans if span.kind == "text"):
            continue
        if parts and (line.position == last or (line.position == last + 1 and _runs_on(line))):
            parts[-1] = parts[-1]._replace(text=Text.joined([parts[-1].text, text]))
        else:
            speaker = line.speaker.label if line.speaker and line.starts and not occurrence.card.implied else ""
            parts.append(TalePart(occurrence.session, line, speaker, text))
        last = line.position
    return parts


def _told(log: Log, card: Card) -> Iterator[tuple[Line, Text]]:
    if card.implied:
        yield from ((log.lines[text.line], text.without_spoilers()) for text in log.told(card))
    for line in log.own_lines(card):
        if line.source.shape == "text" and line.role in ("prose", "speech"):
            yield line, line.value.without_spoilers()


def _runs_on(line: Line) -> bool:
    return not line.source.opens and not line.starts
