"""The sky in a book: its whole maps, and a plate for each constellation."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from chronicle.log.typography import typeset
from chronicle.pages.book.from_html import blocks_of
from chronicle.pages.book.model import Block, BookSky, Run, SkyMap
from chronicle.pages.book.view import BookView
from chronicle.pages.book.volumes import Binding
from chronicle.pages.sky.atlas import Atlas
from chronicle.pages.sky.standalone import constellation_svg, sky_svg
from chronicle.pages.threads import thread_of, threads

_WIDE = 1.15  # width over height, above which a map counts as wide


class Plates:
    """Gives each constellation its plate where it is first told of."""

    def __init__(self, view: BookView, atlas: Atlas | None, binding: Binding) -> None:
        self._view, self._atlas, self._binding = view, atlas, binding
        paths = {log.path for log in binding.sessions}
        self._waiting: dict[str, None] = {}
        for name, constellation in view.campaign.constellations.items():
            first = next((each.log for each in constellation.occurrences if each.log.is_session), None)
            if first.path in paths if first else binding.is_last:
                self._waiting[name] = None

    def placed(self, blocks: Sequence[Block]) -> Iterator[Block]:
        """Puts a plate at its mark, or under the heading that follows, if the mark has words that await one."""
        marked = ""
        for block, following in zip_longest(blocks, blocks[1:]):
            if block.kind == "plate":
                marked = block.value
            else:
                yield _without_plates(block)
            is_above_its_heading = block.kind == "plate" and block.runs and following and following.kind == "heading"
            if marked in self._waiting and not is_above_its_heading:
                yield self._plate(marked)

    def sky(self) -> BookSky:
        """The maps, and the constellations that have no plate yet, each with what its note says."""
        if self._atlas is None:
            return BookSky()
        maps = []
        for key in (key for key, is_in_use in self._atlas.maps.items() if is_in_use and self._is_of_this_book(key)):
            frame, file = (
                self._atlas.plate(key).frame,
                self._view.files.add_own(sky_svg(self._atlas, key, on_paper=True)),
            )
            maps.append(SkyMap(self._atlas.title(key), file, frame.width > _WIDE * frame.height))
        return BookSky(maps, [block for name in list(self._waiting) for block in self._told_elsewhere(name)])

    def _is_of_this_book(self, key: str) -> bool:
        """Whether a map has a figure of the book's campaigns, or of the notes. It goes into their last volume."""
        assert self._atlas is not None
        site, ordinals = self._view.site, self._view.campaign.ordinals
        names = {thread_of(site, log).name for log in self._binding.sessions}
        own = {ordinals[log.path] for thread in threads(site) if thread.name in names for log in thread.sessions}
        told = {mark.subject.when.since for mark in self._atlas.plate(key).marks}
        return self._binding.is_last and bool(told & {0, *own})

    def _told_elsewhere(self, name: str) -> Iterator[Block]:
        view = self._view
        yield Block("heading", [Run(typeset(view.title(name)), name=view.keys[name])], value="2")
        yield self._plate(name)
        for occurrence in view.campaign.constellations[name].occurrences:
            if (card := occurrence.card) and not occurrence.log.is_session:
                lines = card.span[1:] if card.level else None
                blocks = blocks_of(view.body(occurrence.log, lines, "own"))
                yield from (_without_plates(block) for block in blocks if block.kind != "plate")

    def _plate(self, name: str) -> Block:
        assert self._atlas is not None
        view = self._view
        del self._waiting[name]
        title = Run(typeset(view.title(name)), name=view.keys[name])
        return Block("plate", [title], value=view.files.add_own(constellation_svg(self._atlas, name, on_paper=True)))


def _without_plates(block: Block) -> Block:
    """A plate cannot stand inside another block, such as an embedded note."""
    return block._replace(blocks=[_without_plates(each) for each in block.blocks if each.kind != "plate"])
