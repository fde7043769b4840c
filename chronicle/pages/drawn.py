"""The pages and files that formats need: a page for each linked canvas, and a file for each pasted picture."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from chronicle.log.document import stem_of
from chronicle.myth.rules.effects import Panel
from chronicle.pages.page import Page
from chronicle.pages.render.base_view import drawn_key
from chronicle.pages.render.context import SiteContext
from chronicle.pages.render.routes import FileRoute, PageRoute, Route
from chronicle.pages.render.view import View


def drawn_routes(site: SiteContext) -> Iterator[Route]:
    pasted: dict[str, bytes] = {}
    for piece, drawing in site.campaign.drawings.items():
        if not isinstance(drawing, Panel):
            continue
        if piece.language == "pasted-picture":
            data: Any = drawing.data  # its class would load Pillow
            pasted[data.key] = data.picture.content
        elif piece.language == ".canvas":
            yield PageRoute(drawn_key(piece.source), partial(_file_page, path=piece.source, drawing=drawing))
    for key, content in pasted.items():
        yield FileRoute(key, partial(_content, content=content))


def _file_page(view: View, path: str, drawing: Panel) -> Page:
    title = stem_of(path)
    return view.page(title, view.render("formats/file.html", title=title, drawing=view.panel(drawing)), wide=True)


def _content(_view: View, content: bytes) -> bytes:
    return content
