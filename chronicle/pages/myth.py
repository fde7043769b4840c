"""The Myth: every session as one story, without its mechanics."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from chronicle.log.spelling import slug
from chronicle.messages import _
from chronicle.myth.reading.logs import Log
from chronicle.pages.book.downloads import offers
from chronicle.pages.book.volumes import volumes_of
from chronicle.pages.page import Omit, Page
from chronicle.pages.render.context import SiteContext
from chronicle.pages.render.routes import PageRoute
from chronicle.pages.render.view import View
from chronicle.pages.sessions import Session
from chronicle.pages.threads import Thread, threads


class Download(NamedTuple):
    words: str
    url: str
    file: str  # the name that it is saved under


class Volume(NamedTuple):
    campaign: str  # its name, if the world has several
    number: int
    sessions: Sequence[Log]
    first_chapter: int
    keys: Sequence[str]  # of all its campaign's volumes


def myth_routes(site: SiteContext) -> Iterator[PageRoute]:
    """Gives each campaign its Myth. The first keeps the address `myth`, so that a second one breaks no link."""
    starts: dict[str, str] = {}
    for number, thread in enumerate(threads(site), 1):
        starts[f"myth/{number}-{slug(thread.name)}" if starts else "myth"] = thread.name
    for start, thread in zip(starts, threads(site), strict=True):
        for volume in _volumes(thread, start):
            yield PageRoute(volume.keys[volume.number - 1], partial(_myth_page, volume, starts), Omit(mechanics=True))


def _volumes(thread: Thread, start: str) -> Iterator[Volume]:
    parts = volumes_of(thread.played or thread.sessions)
    keys = [start, *(f"{start}/{number}" for number in range(2, len(parts) + 1))]
    for number, logs in enumerate(parts, 1):
        yield Volume(thread.name, number, logs, 1 + sum(map(len, parts[: number - 1])), keys)


def _myth_page(volume: Volume, starts: Mapping[str, str], view: View) -> Page:
    name = view.site.options.name
    downloads = [
        Download(words, view.page_url(key), key.replace("myth", slug(name) or "myth"))
        for key, words in offers(view.site, volume.sessions).items()
    ]
    credits = [_(game.credit) for game in view.campaign.games.values()]
    sessions = [Session(view.site, log) for log in volume.sessions]
    html = view.render(
        "myth.html",
        it=volume,
        sessions=sessions,
        site_name=volume.campaign or name,
        starts=starts,
        downloads=downloads,
        credits=credits,
    )
    title = _("The Myth") if len(volume.keys) == 1 else _("The Myth, volume {number}", number=volume.number)
    return view.page(" · ".join(filter(None, [title, volume.campaign])), html, tab="myth")
