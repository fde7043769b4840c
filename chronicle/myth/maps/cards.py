"""Reads Map cards: `Image:` and lines such as `Pin: Eelgate (20%, 35%)`."""

import re
from collections.abc import Iterable, Iterator

from chronicle.log.problems import Problem, quoted
from chronicle.log.text import Ref
from chronicle.myth.maps.model import MOST_PINS, PIN_FIELDS, PictureMap, Pin
from chronicle.myth.reading.card_picture import first_picture
from chronicle.myth.reading.logs import Card, Line, Log

_PERCENTAGE = re.compile(r"([-−]?\d{1,9}(?:[.,]\d{1,20})?)\s*[%％]")
_BARE_PAIR = re.compile(r"(\d{1,3}(?:\.\d{1,20})?)\s*[,;/ ]\s*(\d{1,3}(?:\.\d{1,20})?)\s*%?")


def card_maps(logs: Iterable[Log]) -> tuple[list[PictureMap], list[Problem]]:
    """Gives each map that has a picture, and what is wrong with the cards. The logs must be linked."""
    cards: dict[str, list[tuple[Log, Card]]] = {}
    for log in logs:
        for card in log.cards:
            if card.kind == "map" and card.entry:
                cards.setdefault(card.entry, []).append((log, card))
    problems: list[Problem] = []
    found = [_read(name, own, problems) for name, own in cards.items()]
    return [each for each in found if each], problems


def _read(name: str, cards: list[tuple[Log, Card]], problems: list[Problem]) -> PictureMap | None:
    """A later card adds pins, moves those that it names again, and may bring a new picture."""
    pins: list[Pin] = []
    picture: Ref | None = None
    is_missing = False
    for log, card in cards:
        lines = list(log.own_lines(card))
        stated = [pin for line in lines if line.key in PIN_FIELDS for pin in _pins(line, problems)]
        moved = {pin.name for pin in stated}
        pins = [*(pin for pin in pins if pin.name not in moved), *stated]
        image = log.field(card, "image")
        chosen = first_picture(log.with_parts(image)) if image else None
        picture = chosen or picture or first_picture(lines)
        is_missing = is_missing or any(
            span.kind == "embed" and not span.ref for line in lines for span in line.text.spans
        )
    at = cards[0][1].at
    if pins and not picture and not is_missing:  # a missing file has a warning of its own
        message = "This map has pins, and no picture. Put one in the campaign's folder, and add “Image: marsh.png”."
        problems.append(Problem(at, "map-unclear", message))
    if len(pins) > MOST_PINS:
        problems.append(Problem(at, "map-unclear", f"A map shows {MOST_PINS:,} pins. Put the rest on another."))
    return PictureMap(at, name, picture.target, tuple(pins[:MOST_PINS])) if picture else None


def _pins(line: Line, problems: list[Problem]) -> Iterator[Pin]:
    for entry, name, note in line.named:
        if place := _place(note.plain):
            yield Pin(entry or name.plain, *place, is_entry=bool(entry), secret=line.source.secret)
        else:
            message = (
                f"The pin {quoted(name.plain)} needs two percentages from 0 to 100, across and down, as in "
                "“Pin: Eelgate (20%, 35%)”. In the preview, tap the map to get the line."
            )
            problems.append(Problem(line.at, "map-unclear", message))


def _place(typed: str) -> tuple[float, float] | None:
    """Reads two percentages as shares. Without their signs, two numbers up to 1 could be either, and are not read."""
    numbers = [float(number.replace(",", ".").replace("−", "-")) for number in _PERCENTAGE.findall(typed[:200])]
    if len(numbers) != 2 and (bare := _BARE_PAIR.fullmatch(typed.strip())):
        numbers = [float(bare[1]), float(bare[2])]
        if max(numbers) <= 1:
            return None
    if len(numbers) != 2 or not all(0 <= number <= 100 for number in numbers):
        return None
    return round(numbers[0] / 100, 5), round(numbers[1] / 100, 5)
