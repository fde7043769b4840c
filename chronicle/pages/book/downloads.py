"""The books that a site offers. Each is made only when its route is rendered."""

from collections.abc import Iterator, Sequence
from functools import partial

from chronicle.messages import _
from chronicle.myth.reading.logs import Log
from chronicle.pages.book import has_typst
from chronicle.pages.book.compose import public
from chronicle.pages.book.epub import book_epub
from chronicle.pages.book.pdf import book_pdf
from chronicle.pages.book.volumes import Binding, in_one, in_volumes
from chronicle.pages.render.context import SiteContext
from chronicle.pages.render.routes import FileRoute
from chronicle.pages.render.view import View
from chronicle.pages.threads import threads

EPUB, PDF = "myth.epub", "myth.pdf"


def download_routes(site: SiteContext) -> Iterator[FileRoute]:
    if _has_epub(site):
        yield FileRoute(EPUB, _epub)
    for address, binding in _pdfs(site).items():
        yield FileRoute(address, partial(_pdf, binding))


def offers(site: SiteContext, sessions: Sequence[Log]) -> dict[str, str]:
    """Gives the books that hold the sessions of one page of The Myth: a button's words, by the book's address."""
    found = {EPUB: _("For an e-reader (EPUB)")} if _has_epub(site) else {}
    pdfs = (address for address, binding in _pdfs(site).items() if _shared(binding, sessions))
    return found | dict.fromkeys(pdfs, _("For printing (PDF)"))


def _has_epub(site: SiteContext) -> bool:
    return "epub" in site.campaign.settings.downloads and bool(site.campaign.sessions)


def _pdfs(site: SiteContext) -> dict[str, Binding]:
    if "pdf" not in site.campaign.settings.downloads or not has_typst():
        return {}
    bindings = enumerate(in_volumes(threads(site)), 1)
    return {PDF if number == 1 else f"myth-{number}.pdf": binding for number, binding in bindings}


def _shared(binding: Binding, sessions: Sequence[Log]) -> int:
    """Counts those of the sessions that a binding holds."""
    return len({log.path for log in binding.sessions} & {log.path for log in sessions})


def _epub(view: View) -> bytes:
    return book_epub(public(view.site))


def _pdf(wanted: Binding, view: View) -> bytes:
    """Sets everyone's volume that is most like the one wanted. An edition with secrets may be parted otherwise."""
    site = public(view.site)
    binding = max(in_volumes(threads(site)), key=lambda each: _shared(each, wanted.sessions), default=in_one([]))
    return book_pdf(site, binding).content
