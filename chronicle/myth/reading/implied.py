"""Puts into a log the cards and events that its writer meant, and did not type.

They are read like any other Markdown, so the rest of Chronicle needs no second way to know a knight or a death. They
stand between the log's blocks and in none of them, so the session's page stays as it was typed.
"""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import accumulate
from types import MappingProxyType
from typing import Any, NamedTuple

from chronicle.log.document import Document
from chronicle.log.markdown.blocks import parse_blocks
from chronicle.log.problems import Basis
from chronicle.log.raw import Raw
from chronicle.log.text import Text
from chronicle.myth.reading.classify import read_log
from chronicle.myth.reading.header import Top
from chronicle.myth.reading.logs import Card, Line, Log, Stretch
from chronicle.myth.reading.properties import Conventions

_MARKDOWN_SIGN = re.compile(r"[\\`*_\[\]<>|#~=$%&^{}]|:(?=:)")
_KINDLESS = re.compile(r"^#+ +name *:", re.IGNORECASE)  # the heading of a card that gives no kind


class Implied(NamedTuple):
    """One card with its fields, or some events, as the writer would have typed them."""

    line: Line  # the writer's line that it rests on
    markdown: str  # such as `## Knight: Mirfak\nPlayer: Ben`, with each of the writer's words made `literal`
    basis: Basis = "found"
    quote: str = ""  # the sentence that it rests on
    told: Sequence[Text] = ()  # slices of the log's lines that are the card's text, such as a constellation's tale
    cues: Mapping[str, int] = MappingProxyType({})  # that decided on a found card, each with its weight


class AtTheTable(NamedTuple):
    """A name in prose that is a player's, and so gets no page."""

    name: str


def literal(words: str) -> str:
    """Escapes a name or a value, so that Markdown reads it as the same plain text on one line."""
    return _MARKDOWN_SIGN.sub(lambda sign: f"&#{ord(sign[0])};", " ".join(words.split()))


def alias_card(alias: str, name: str) -> str:
    """Writes the card that gives an entry one more name, and says nothing else of it."""
    return f"## Name: {literal(name)}\nAliases:\n- {literal(alias)}"


def read_implied(log: Log, implied: Implied) -> Log:
    """Reads the Markdown alone, with the log's game and players. Each line is located at the line that it rests on."""
    markdown, is_kindless = _KINDLESS.subn("## Person:", implied.markdown)
    raws = [Raw(implied.line.at.line, text) for text in markdown.splitlines()]
    blocks, lines = parse_blocks(log.path, raws)
    top = Top(Document(log.path, (), lines, blocks), log.lexicon.cards, titled=False)
    read = read_log(top, replace(log.header, sort="session"), log.lexicon, Conventions())
    told = tuple(Stretch(text.line, text.start, text.start + len(text.plain)) for text in implied.told)
    cards = [card._replace(kind="") if is_kindless else card for card in read.cards]
    return replace(
        read,
        lines=tuple(line._replace(implied=True, basis=implied.basis, quote=implied.quote) for line in read.lines),
        cards=tuple(card._replace(implied=True, basis=implied.basis, told=told, anchor="") for card in cards),
    )


def with_implied(log: Log, implied: Sequence[Implied]) -> Log:
    """Gives the log with these cards and events in it. Those for one place keep their order."""
    if not implied:
        return log
    parts = sorted(((_place(log, each), read_implied(log, each)) for each in implied), key=lambda part: part[0])
    moves = _Moves([place for place, _ in parts], [0, *accumulate(len(part.lines) for _, part in parts)])
    cards = [moves.card(card) for card in log.cards]
    lines = [_moved(line, moves.line(line.position), [*map(moves.line, line.parts)]) for line in log.lines]
    for (place, part), before in zip(parts, moves.added, strict=False):
        start, around = place + before, _around(log, place)
        for line in part.lines:
            card = around.card if line.card is None else len(cards) + line.card
            moved = _moved(line, start + line.position, [start + position for position in line.parts])
            lines.append(moved._replace(card=card, scene=around.scene, source=moved.source._replace(anchor="")))
        cards += [_added(card, start, moves) for card in part.cards]
    return _put_together(log, sorted(lines, key=lambda line: line.position), cards, moves)


def _place(log: Log, implied: Implied) -> int:
    """Finds the position before which it goes. A card with no text comes first, so that its block can speak of it."""
    blocks, body = log.document.blocks, len(log.document.lines)
    position = max((text.line for text in implied.told), default=implied.line.position)
    if position >= body:  # in the front matter
        return body
    block = blocks[bisect_right([block.lines.start for block in blocks], position) - 1]
    has_text = implied.told or implied.markdown.startswith("## Constellation")
    leads = implied.markdown.startswith("#") and not has_text and implied.line.source.shape != "heading"
    return block.lines.start if leads else block.lines.stop


class _Around(NamedTuple):
    card: int | None
    scene: int | None


def _around(log: Log, place: int) -> _Around:
    """Finds the card and the scene of the line above a place."""
    above = log.lines[max(place - 1, 0)]
    return _Around(above.card, above.scene)


class _Moves(NamedTuple):
    """Where the log's own lines go."""

    places: list[int]
    added: list[int]  # how many lines are added before each place, and then in all

    def line(self, position: int) -> int:
        return position + self.added[bisect_right(self.places, position)]

    def span(self, lines: range) -> range:
        """Moves a card's range of lines.

        A card takes in what is added at its end, as it would if that had been typed there.
        """
        return range(self.line(lines.start), self.line(lines.stop))

    def card(self, card: Card) -> Card:
        told = tuple(stretch._replace(position=self.line(stretch.position)) for stretch in card.told)
        span = self.span(card.span) if card.level else range(self.line(card.span.stop))
        return card._replace(span=span, lines=tuple(map(self.line, card.lines)), told=told)

    def block(self, part: Any) -> Any:
        """Moves every range of lines in a block. Nothing is ever added inside one."""
        if isinstance(part, range):
            stop = part.stop + self.added[bisect_left(self.places, part.stop)]
            return range(self.line(part.start), stop)
        if not isinstance(part, tuple):
            return part
        inner = map(self.block, part)
        return type(part)(*inner) if hasattr(part, "_fields") else tuple(inner)


def _added(card: Card, start: int, moves: _Moves) -> Card:
    span = range(start + card.span.start, start + card.span.stop)
    return moves.card(card)._replace(span=span, lines=tuple(start + position for position in card.lines))


def _moved(line: Line, position: int, parts: list[int]) -> Line:
    if position == line.position and parts == list(line.parts):
        return line
    source = line.source._replace(text=Text(line.source.text.spans, position))
    return line._replace(text=Text(line.text.spans, position), source=source, parts=tuple(parts))


def _put_together(log: Log, lines: list[Line], cards: list[Card], moves: _Moves) -> Log:
    """Puts the cards in the order in which they are spoken of, and gives each line its card's new number."""
    order = sorted(range(len(cards)), key=lambda number: (bool(cards[number].level), cards[number].at.line))
    numbers: dict[int | None, int | None] = {None: None, **{old: new for new, old in enumerate(order)}}
    lines = [line._replace(card=numbers[line.card], scene=numbers[line.scene]) for line in lines]
    body = len(log.document.lines) + moves.added[-1]
    sources = tuple(line.source for line in lines[:body])
    document = replace(log.document, lines=sources, blocks=moves.block(log.document.blocks))
    return replace(log, document=document, lines=tuple(lines), cards=tuple(cards[number] for number in order))
