"""The books that a site offers. Each is made only when its route is rendered."""

from collections.abc import Iterator
from functools import partial

from chronicle.pages.book import has_typst
from chronicle.pages.book.volumes import volumes_of
from chronicle.pages.render.context import SiteContext
from chronicle.pages.render.routes import FileRoute
from chronicle.pages.render.view import View

EPUB, PDF = "myth.epub", "myth.pdf"


def pdf_address(volume: int) -> str:
    return PDF if volume == 1 else f"myth-{volume}.pdf"


def download_routes(site: SiteContext) -> Iterator[FileRoute]:
    wanted = site.campaign.settings.downloads if site.campaign.sessions else ()
    if "epub" in wanted:
        yield FileRoute(EPUB, _epub)
    if "pdf" in wanted and has_typst():
        for volume in range(1, len(volumes_of(site.campaign.sessions)) + 1):
            yield FileRoute(pdf_address(volume), partial(_pdf, volume))


def _epub(view: View) -> bytes:
    from chronicle.pages.book.compose import public
    from chronicle.pages.book.epub import book_epub

    return book_epub(public(view.site))


def _pdf(volume: int, view: View) -> bytes:
    """An edition with secrets may have more volumes than the book, which has none of them."""
    from chronicle.pages.book.compose import public
    from chronicle.pages.book.pdf import book_pdf

    site = public(view.site)
    return book_pdf(site, volume=min(volume, len(volumes_of(site.campaign.sessions)))).content
