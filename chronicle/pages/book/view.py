"""Writes logs as The Myth does, and notes what a book needs besides: its pictures, its plates and the names."""

import re
from html import escape
from pathlib import Path

from markupsafe import Markup

from chronicle.formats.pasted_picture import Pasted
from chronicle.log.text import Ref, Text
from chronicle.myth.maps.model import PictureMap
from chronicle.myth.names.targets import is_picture
from chronicle.myth.reading.logs import Card, Line, Log
from chronicle.myth.rules.effects import Panel
from chronicle.myth.rules.kinds import traits_of
from chronicle.pages.book.pictures import Pictures
from chronicle.pages.page import Omit
from chronicle.pages.render.base_view import Mode, attachment_of
from chronicle.pages.render.body import Body
from chronicle.pages.render.context import SiteContext
from chronicle.pages.render.spans import OpenTags
from chronicle.pages.render.view import View

# What stands in the place of a caption, and is none: a file's name, a size, or a style such as `banner`.
_NO_CAPTION = re.compile(r"(?i:.*\.(?:png|jpe?g|gif|webp|svg|heic)|(?:pasted )?image[\d _-]*)|[a-z\d |+_-]*")


class BookView(View):
    def __init__(self, site: SiteContext, *, spoilers: bool) -> None:
        super().__init__(site, "", None, Omit(mechanics=True, links=True, spoilers=not spoilers))
        self.files = Pictures()
        self.keys = {name: f"n{number}" for number, name in enumerate(site.campaign.entries)}

    def new_body(self, log: Log, mode: Mode) -> Body:
        return _BookBody(self, log, mode)

    def opening_tag(self, ref: Ref) -> str:
        return f'<a data-name="{self.keys[ref.target]}">' if ref.sort == "entry" else super().opening_tag(ref)

    def picture(self, ref: Ref, caption: str = "", width: str = "", *, small: bool = False) -> Markup:
        """Writes a picture for the book. One on the web is not fetched, and is left empty."""
        return _image(self.file_of(ref), caption)

    def picture_map(self, drawn: PictureMap) -> Markup:
        """Shows one of the group's own maps, without its pins."""
        return self.picture(Ref("file", drawn.picture))

    def panel(self, panel: Panel) -> Markup:
        if isinstance(panel.data, Pasted):
            return _image(self.files.add(panel.data.picture.content), panel.data.caption)
        return super().panel(panel)

    def file_of(self, ref: Ref, *, small: bool = False) -> str:
        """Puts a picture in the book. Gives its file, or nothing if it cannot be read."""
        picture = attachment_of(ref.target, small)
        if ref.sort != "file" or not is_picture(ref.target) or self.site.attachments.size(picture) is None:
            return ""
        content = self.site.attachments.content(picture)
        return self.files.add(content.read_bytes() if isinstance(content, Path) else content)


class _BookBody(Body):
    def line(self, line: Line, text: Text | None = None, tags: OpenTags | None = None) -> str:
        """The site links a name once in a section, but the index needs it in every line."""
        text = self.outline.text(line) if text is None else text
        for name, (start, stop) in line.names.items():
            if text.start <= start < stop <= text.start + len(text.plain):
                text = _linked(text, start - text.start, stop - text.start, Ref("entry", name))
        return super().line(line, text, tags)

    def _card(self, card: Card) -> str:
        """A constellation's card follows the mark for its plate."""
        html = super()._card(card)
        heading = self.log.lines[card.span.start].text
        is_hidden = heading.has_spoiler and self.view.omit.spoilers
        if is_hidden or not (card.entry and traits_of([card.kind]).only_a_figure):
            return html
        awaited = "" if card.implied else escape(card.entry)  # the heading that the plate goes under, if there is one
        return f'<figure data-plate="{escape(card.entry)}">{awaited}</figure>{html}'


def _linked(text: Text, start: int, stop: int, ref: Ref) -> Text:
    inside = (span._replace(ref=span.ref or ref) if span.kind == "text" else span for span in text[start:stop].spans)
    after = text[stop:].spans if stop < len(text.plain) else ()
    return Text([*text[:start].spans, *inside, *after], text.line, text.start)


def _image(file: str, caption: str) -> Markup:
    if not file:
        return Markup()
    return Markup('<img data-file="{}" alt="{}">').format(file, "" if _NO_CAPTION.fullmatch(caption) else caption)
