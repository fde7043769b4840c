"""An Atom feed of the latest sessions."""

from collections.abc import Iterator
from datetime import date
from xml.etree.ElementTree import Element, SubElement, tostring

from chronicle.pages.render.context import SiteContext
from chronicle.pages.render.routes import FileRoute
from chronicle.pages.sessions import Session

FEED = "feed.xml"
LATEST = 50


def feed_routes(site: SiteContext) -> Iterator[FileRoute]:
    """Offers the feed, where there can be one.

    A feed's links are absolute, so there is one only if the site's address is known. A locked site has none.
    """
    if (url := site.options.url) and site.campaign.sessions and not site.campaign.settings.locked:
        yield FileRoute(FEED, lambda _view: _feed(site, url))


def _feed(site: SiteContext, site_url: str) -> bytes:
    """Writes the feed.

    A session without a date takes the one before it. The clock is never asked, so every build gives the same.
    """
    root = Element("feed", xmlns="http://www.w3.org/2005/Atom")
    day = date(1970, 1, 1)
    dated = [(log, day := log.header.day or day) for log in site.campaign.sessions]
    _describe(root, site.options.name, site_url, max(day for _, day in dated))
    SubElement(root, "link", rel="self", href=site_url + FEED)
    SubElement(SubElement(root, "author"), "name").text = _printable(site.options.name)
    for log, day in reversed(dated[-LATEST:]):
        entry = SubElement(root, "entry")
        _describe(entry, log.header.title, site_url + site.log_urls[log.path], day)
        SubElement(entry, "summary").text = _printable(Session(site, log).summary)
    xml: bytes = tostring(root, "utf-8", xml_declaration=True)
    return xml


def _describe(element: Element, title: str, url: str, day: date) -> None:
    for tag, text in (("title", title), ("id", url), ("updated", f"{day.isoformat()}T00:00:00Z")):
        SubElement(element, tag).text = _printable(text)
    SubElement(element, "link", href=url)


def _printable(text: str) -> str:
    return "".join(char for char in text if char >= " ")
