"""The Myth: every session as one story, without its mechanics."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from chronicle.log.spelling import slug
from chronicle.messages import _, later
from chronicle.myth.reading.logs import Log
from chronicle.pages.book.downloads import EPUB, PDF
from chronicle.pages.page import Omit, Page
from chronicle.pages.render.context import SiteContext
from chronicle.pages.render.routes import PageRoute
from chronicle.pages.render.view import View
from chronicle.pages.sessions import Session

VOLUME = 500_000  # characters: about a novel, and as much as a phone takes in one page

_OFFERS = {EPUB: later("For an e-reader (EPUB)"), PDF: later("For printing (PDF)")}


class Download(NamedTuple):
    words: str
    url: str
    file: str  # the name that it is saved under


class Volume(NamedTuple):
    number: int
    sessions: Sequence[Log]
    first_chapter: int
    keys: Sequence[str]  # of all the volumes


def myth_routes(site: SiteContext) -> Iterator[PageRoute]:
    volumes: list[list[Log]] = []
    size = VOLUME
    for log in site.campaign.sessions:
        if size >= VOLUME:
            volumes.append([])
            size = 0
        volumes[-1].append(log)
        size += log.document.size
    keys = ["myth", *(f"myth/{number}" for number in range(2, len(volumes) + 1))]
    for number, (key, logs) in enumerate(zip(keys, volumes, strict=False), 1):
        volume = Volume(number, logs, site.campaign.ordinals[logs[0].path], keys)
        yield PageRoute(key, partial(_myth_page, volume), Omit(mechanics=True))


def _myth_page(volume: Volume, view: View) -> Page:
    name = view.site.options.name
    downloads = [
        Download(_(words), view.page_url(key), key.replace("myth", slug(name) or "myth"))
        for key, words in _OFFERS.items()
        if view.has_page(key)
    ]
    credits = [_(game.credit) for game in view.campaign.games.values()]
    sessions = [Session(view.site, log) for log in volume.sessions]
    html = view.render("myth.html", it=volume, sessions=sessions, site_name=name, downloads=downloads, credits=credits)
    title = _("The Myth") if len(volume.keys) == 1 else _("The Myth, volume {number}", number=volume.number)
    return view.page(title, html, tab="myth")
