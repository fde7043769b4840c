"""A log's lines to HTML, with its cards as cards and the games' insets in their places."""

from bisect import bisect_left
from collections.abc import Sequence
from html import escape

from chronicle.myth.reading.logs import Card, Log
from chronicle.myth.rules.effects import Inset
from chronicle.myth.rules.kinds import traits_of
from chronicle.pages.render.base_view import BaseView, Mode
from chronicle.pages.render.blocks import blocks_html
from chronicle.pages.render.lines import LineWriter
from chronicle.pages.render.paragraphs import is_told


class Body(LineWriter):
    def __init__(self, view: BaseView, log: Log, mode: Mode) -> None:
        super().__init__(view, log, mode)
        self._done: set[int] = set()

    def render_all(self, parts: Sequence[range]) -> list[str]:
        """Writes each part. Footnotes follow the last."""
        htmls = [self.render(positions) for positions in parts]
        htmls[-1] += self.footnotes()
        htmls[0] = self.leftovers(range(len(self.log.lines)), everything=True) + htmls[0]
        return htmls

    def render(self, span: range) -> str:
        """Writes the lines at these positions."""
        parts, position = [], span.start
        regions = self.outline.regions
        for index in range(bisect_left(regions, span.start, key=lambda region: region.place.start), len(regions)):
            region, place, extent = regions[index]
            if place.start > span.stop:
                break
            if index in self._done or place.start < position or extent.start < span.start or place.stop > span.stop:
                continue
            self._done.add(index)
            parts.append(blocks_html(self, range(position, place.start)))
            parts.append(self._inset(region, place) if isinstance(region, Inset) else self._card(region))
            position = place.stop
        return "".join([*parts, blocks_html(self, range(position, span.stop))])

    def _card(self, card: Card) -> str:
        more = ""
        if card.implied and not traits_of([card.kind]).only_a_figure:
            return self.render(card.span)  # its insets, since no block holds its lines
        if self._is_only_mechanics(card):
            if not self.view.show_mechanics():
                return ""
            more = " mechanics"
        inside = self.render(card.span)
        if card.is_scene:
            return f'<section class="scene{more}">{inside}</section>'
        is_figure = traits_of([card.kind]).only_a_figure
        if is_figure and card.entry and self.mode != "story" and (sky := self.view.sky):
            inside += str(sky.small(card.entry, self.view.campaign.ordinals.get(self.log.path)))
        return f'<section class="card{more}" data-kind="{escape(card.kind)}">{inside}</section>'

    def _is_only_mechanics(self, card: Card) -> bool:
        """Whether a card or scene would be a bare heading without its mechanics. A figure or a map is something."""
        if traits_of([card.kind]).drawn or (len(card.span) == 1 and card.name):
            return False
        if any(is_told(self, self.log.lines[position]) for position in card.span[1:]):
            return False
        return not any(inset.is_story and inset.lines.start in card.span for inset in self.outline.insets)

    def _inset(self, inset: Inset, place: range) -> str:
        html = str(self.view.panel(inset.panel))
        return self.leftovers(place) + html
