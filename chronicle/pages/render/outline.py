"""A log's anchors, and what the replay attached to its lines."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from chronicle.log.document import Block, Bullets, Heading, Item, Paragraph, Quote, walk
from chronicle.log.spelling import slug
from chronicle.log.text import Text
from chronicle.myth.reading.logs import Card, Line, Log
from chronicle.myth.rules.effects import Annotation, Aside, Effect, Inset, Phrase


class Region(NamedTuple):
    """A card or an inset, with the lines that it takes the place of, and those that it is about."""

    what: Card | Inset
    place: range
    extent: range


class Outline:
    def __init__(self, log: Log, effects: Iterable[Effect]) -> None:
        self.log = log
        self.body = range(len(log.document.lines))
        self.annotations: dict[int, list[Annotation]] = defaultdict(list)
        self.phrases: dict[int, list[Text]] = defaultdict(list)
        self.asides: dict[int, list[Text]] = defaultdict(list)
        self.insets: list[Inset] = []
        for effect in effects:
            if isinstance(effect, Annotation):
                self.annotations[effect.line.position].append(effect)
            elif isinstance(effect, Phrase):
                self.phrases[effect.line.position].append(effect.words)
            elif isinstance(effect, Aside):
                self.asides[effect.line.position].append(effect.words)
            elif isinstance(effect, Inset):
                self.insets.append(effect)

    @cached_property
    def regions(self) -> list[Region]:
        """The cards and insets, the outer before the inner. An inset that follows its lines comes first."""
        found = [Region(card, card.span, card.span) for card in self.log.cards if card.level]
        for inset in self.insets:
            place = inset.lines if inset.replaces else range(inset.lines.stop, inset.lines.stop)
            found.append(Region(inset, place, inset.lines))
        return sorted(found, key=lambda region: (region.place.start, bool(region.place), -len(region.extent)))

    @cached_property
    def anchors(self) -> dict[int, str]:
        """The anchors by position.

        The line that first names someone under a heading is `heading--name`, so that edits move no link.
        """
        return _anchors(self.log.lines[: len(self.body)], with_names=self.log.is_session)

    @cached_property
    def _numbers(self) -> tuple[list[int], list[str]]:
        return [self.log.lines[position].at.line for position in self.anchors], list(self.anchors.values())

    def anchor_at(self, number: int) -> str:
        """Finds the nearest anchor at or above a line of the file."""
        numbers, anchors = self._numbers
        return anchors[index - 1] if (index := bisect_right(numbers, number)) else ""

    @cached_property
    def headings(self) -> list[Line]:
        return [line for line in self.log.lines if line.source.shape == "heading"]

    def find(self, fragment: str) -> int | None:
        """Finds the position of a `^block`, a heading, or a path of headings such as `Tarn#Inn`, in any case."""
        *above, wanted = [part.strip() for part in fragment.split("#")]
        if wanted.startswith("^"):
            return self._positions.get(wanted.lower())
        if any(above) and (position := self._along([*filter(None, above), wanted])) is not None:
            return position
        return self._positions.get(slug(wanted), self._identified.get(wanted))

    def _along(self, path: list[str]) -> int | None:
        """Finds each heading of a path in the section of the one before."""
        position, section = None, self.body
        for name in path:
            inside = (line for line in self.headings if line.position in section)
            position = next((line.position for line in inside if slug(line.text.plain) == slug(name)), None)
            if position is None:
                return None
            section = self.extent(position)[1:]
        return position

    @cached_property
    def _identified(self) -> dict[str, int]:
        return {
            leaf.identifier: leaf.lines.start for leaf in self.leaves if isinstance(leaf, Heading) and leaf.identifier
        }

    @cached_property
    def _positions(self) -> dict[str, int]:
        return {line.source.anchor: line.position for line in reversed(self.log.lines) if line.source.anchor}

    def extent(self, position: int) -> range:
        """Gives what an embed shows: a heading's section, a list's item with those under it, or a block.

        A lone `^id` means the block above.
        """
        source = self.log.lines[position].source
        if source.shape == "heading":
            return range(position, self._section_ends[position])
        if not source.text:
            return self.log.document.blocks[max(bisect_right(self.block_starts, position - 1) - 1, 0)].lines
        lines = self.leaves[bisect_right(self.leaf_starts, position) - 1].lines
        item = self._items.get(lines.start)
        return item.lines if item else lines

    def block_of(self, lines: range) -> Block | None:
        """Gives the list's item that has just these lines, as a list of one, if there is such an item."""
        item = self._items.get(lines.start)
        return item if item and item.lines == lines else None

    @cached_property
    def _section_ends(self) -> dict[int, int]:
        ends: dict[int, int] = {}
        opened: list[Line] = []
        for heading in self.headings:
            while opened and opened[-1].source.level >= heading.source.level:
                ends[opened.pop().position] = heading.position
            opened.append(heading)
        return ends | {heading.position: len(self.body) for heading in opened}

    @cached_property
    def _items(self) -> dict[int, Bullets]:
        """Each item as a list of one, by its first line."""
        lists = (block for block in walk(self.log.document.blocks) if isinstance(block, Bullets))
        items: list[Item] = [item for block in lists for item in block.items if item.blocks]
        spans = (range(item.blocks[0].lines.start, item.blocks[-1].lines.stop) for item in items)
        return {lines.start: Bullets(lines, (item,)) for lines, item in zip(spans, items, strict=True)}

    @cached_property
    def block_starts(self) -> list[int]:
        return [block.lines.start for block in self.log.document.blocks]

    @cached_property
    def leaves(self) -> list[Block]:
        """The blocks as if nothing stood in a list or a quote."""
        found: list[Block] = []
        for block in walk(self.log.document.blocks):
            if isinstance(block, Quote) and block.callout:
                found.append(Paragraph(block.lines[:1]))
            elif not isinstance(block, Quote | Bullets):
                found.append(block)
        return found

    @cached_property
    def leaf_starts(self) -> list[int]:
        return [block.lines.start for block in self.leaves]

    @cached_property
    def footnotes(self) -> dict[str, Paragraph]:
        notes = (block for block in reversed(self.leaves) if isinstance(block, Paragraph) and block.footnote)
        return {block.footnote.casefold(): block for block in notes}

    def text(self, line: Line) -> Text:
        """Gives a line's text with its ritual phrases marked."""
        text = line.text
        for words in self.phrases.get(line.position, ())[:50]:
            text = text.marked(words.start, words.start + len(words.plain), "phrase")
        return text


def _anchors(lines: Iterable[Line], *, with_names: bool) -> dict[int, str]:
    anchors: dict[int, str] = {}
    taken = set()
    section, seen = "top", set[str]()
    for position, line in enumerate(lines):
        if line.implied:
            continue
        anchor, names = line.source.anchor.replace("^", "block--"), line.names
        if line.source.shape == "heading":
            section, seen = anchor, set()
        elif with_names and not seen.issuperset(names) and line.role != "header":
            newcomer = next(name for name in names if name not in seen)
            anchor = anchor or f"{section}--{slug(newcomer)}"
            seen.update(names)
        if anchor and anchor not in taken:
            anchors[position] = anchor
            taken.add(anchor)
    return anchors
