"""The part of a view that every writer of HTML uses: addresses, links, pictures, and what the page needs."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from html import escape
from typing import Literal, Protocol

from markupsafe import Markup

from chronicle.log.problems import Location
from chronicle.log.text import Ref
from chronicle.messages import html_message
from chronicle.myth.reading.logs import Log
from chronicle.myth.rules.effects import Panel
from chronicle.pages.page import Attachment, Omit
from chronicle.pages.render.context import SiteContext, once_per_site

# How a log is shown: on its own page, inside another, as a card on its entry's page, or as a chapter of The Myth.
Mode = Literal["whole", "embedded", "own", "story"]


class OpenLog(Protocol):
    """A log that is being written into the page."""

    log: Log
    mode: Mode
    position: int  # of the line being written

    def footnote(self, label: str) -> str: ...


class Figures(Protocol):
    """What a log's text needs of the star maps."""

    def small(self, name: str, session: int | None = None) -> Markup: ...


class BaseView(ABC):
    """What one page is rendered with.

    All addresses that it gives are relative to the page, so that the site works under any sub-path.
    """

    bodies: Sequence[OpenLog]  # the logs being written, outermost first

    def __init__(self, site: SiteContext, address: str, own: Log | None, omit: Omit) -> None:
        self.site, self.campaign, self.address, self.own, self.omit = site, site.campaign, address, own, omit
        self.root = "../" * address.count("/") or "./"
        self.embeds = 0  # how many notes the page has embedded so far
        self.pictures: list[str] = []  # the paths of those shown so far
        self.has_mechanics = False  # whether any have been shown so far
        self.attachments: dict[Attachment, None] = {}
        self.scripts: dict[str, None] = {}
        self.credits: dict[str, bool] = {}  # those that the page owes, and whether each has been given
        self._tags: dict[Ref, str] = {}
        self._entry_tags = {} if omit.links else _entry_tags(site, self.root)
        self._ids: set[str] = set()

    @abstractmethod
    def body(self, log: Log, positions: range | None = None, mode: Mode = "whole") -> Markup:
        """Writes a log, or these lines of it."""

    @property
    def sky(self) -> Figures | None:
        """The star maps that a page may show, unless the sky is empty."""
        return None

    # Addresses

    def url(self, name: str) -> str:
        """The address of an entry."""
        return self.root + self.site.entry_urls[name]

    def log_url(self, path: str) -> str:
        return self.root + self.site.log_urls[path]

    def place_url(self, at: Location) -> str:
        """The address of the nearest anchor at or above a line."""
        return self.root + self.site.place_url(at)

    def has_page(self, key: str) -> bool:
        """Whether this site has a generated page or file."""
        return key in self.site.generated

    def page_url(self, key: str) -> str:
        """The address of a generated page or file, which must be one that this site has."""
        return self.file_url(self.site.generated[key])

    def file_url(self, address: str) -> str:
        return self.root + self.site.addresses.url(address)

    def ref_url(self, ref: Ref) -> str:
        """Where a link leads, or nothing for a file that cannot be published. A missing heading is the page's top."""
        if ref.sort == "web":
            return ref.target
        if ref.sort == "file":
            address = self.attach(ref.target)
            page = f"#{ref.fragment}" if ref.fragment.startswith("page=") else ""  # of a PDF
            return self.file_url(address) + page if address else ""
        if ref.sort == "drawn":
            return self.page_url(drawn_key(ref.target)) if self.has_page(drawn_key(ref.target)) else ""
        url = self.url(ref.target) if ref.sort == "entry" else self.log_url(ref.target)
        if ref.fragment and (log := self.log_of(ref)) and log.header.sort != "plain":
            outline = self.site.outlines[log.path]
            position = outline.find(ref.fragment)
            if position is not None and position in outline.anchors:
                return f"{url}#{outline.anchors[position]}"
        return url

    def log_of(self, ref: Ref) -> Log | None:
        """The file that a link leads to, if it is a log."""
        return self.campaign.entries[ref.target].note if ref.sort == "entry" else self.campaign.logs.get(ref.target)

    # Links and pictures

    def title(self, name: str) -> str:
        return self.campaign.entries[name].title

    def log_title(self, path: str) -> str:
        return self.campaign.logs[path].header.title

    def link(self, name: str, words: str = "") -> Markup:
        """Links to an entry, with its preview card. Anything else is shown as text."""
        if name not in self.campaign.entries:
            return Markup.escape(words or name)
        if words or self.omit.links:
            return Markup(f"{self.opening_tag(Ref('entry', name))}{escape(words or self.title(name))}</a>")
        return _entry_links(self.site, self.root)[name]

    def links(self, names: Iterable[str]) -> Markup:
        """Links to entries as in a sentence: Mira, Vega and Sadr."""
        *first, last = [self.link(name) for name in names] or [Markup()]
        if not first:
            return last
        return html_message("{first} and {last}", first=Markup(", ").join(first), last=last)

    def opening_tag(self, ref: Ref) -> str:
        """A link's `<a>`, which has no address if there is nothing to follow."""
        if ref.sort == "entry" and not ref.fragment and self._entry_tags:
            return self._entry_tags[ref.target]
        tag = self._tags.get(ref)
        if tag is None:
            url = "" if self.omit.links and ref.sort != "web" else self.ref_url(ref)
            card_file = self.site.card_file(ref.target) if ref.sort == "entry" else None
            tag = self._tags[ref] = _tag(url, card_file) if url else "<a>"
        return tag

    def place(self, at: Location, words: str = "") -> Markup:
        """Links to a line, under the title of its log."""
        shown = Markup.escape(words or self.log_title(at.path))
        return shown if self.omit.links else Markup(f'<a href="{self.place_url(at)}">{shown}</a>')

    def picture(self, ref: Ref, caption: str = "", width: str = "", *, small: bool = False) -> Markup:
        """Shows a picture, scaled for the page and loaded lazily. It is empty if the picture cannot be read."""
        image = Markup('<img src="{}" alt="{}" loading="lazy" decoding="async"{}>')
        if ref.sort == "web":
            more = Markup(' referrerpolicy="no-referrer"')
            if width:
                more += Markup(' width="{}"').format(width)
            return image.format(ref.target, caption, more)
        size = self.site.attachments.size(attachment_of(ref.target, small))
        if size is None:
            return Markup()
        self.pictures.append(ref.target)
        shown, more = int(width or size.width), Markup()
        if shown:
            more += Markup(f' width="{shown}"')
        if size.width:
            more += Markup(f' height="{round(shown * size.height / size.width)}"')
        return image.format(self.file_url(self.attach(ref.target, small=small)), caption, more)

    def first_picture(self) -> str:
        """The address of the first picture shown, for a link preview."""
        return self.attach(self.pictures[0]) if self.pictures else ""

    # What the page needs

    def attach(self, path: str, *, small: bool = False, sharp: bool = False) -> str:
        """Has one of the group's files published. Returns its address, or nothing for an unreadable picture."""
        attachment = attachment_of(path, small, sharp)
        if not self.site.attachments.is_readable(attachment):
            return ""
        self.attachments[attachment] = None
        return self.site.attachments.address(attachment)

    def script(self, name: str) -> str:
        """Asks for a module of the assets folder to be loaded on this page."""
        self.scripts[name] = None
        return ""

    def show_mechanics(self) -> bool:
        """Whether to write something of the class `mechanics`. If so, the page is noted as having some."""
        if self.omit.mechanics:
            return False
        self.has_mechanics = True
        return True

    def owe_credit(self, credit: str) -> None:
        """Puts a credit at the foot of the page, unless the page gives it elsewhere."""
        self.credits.setdefault(credit, False)

    def give_credit(self, credit: str) -> str:
        """Returns a credit for a caption, and notes that the page has it."""
        self.credits[credit] = True
        return credit

    def first_use(self, identifier: str) -> bool:
        """Whether an id is new to the page, on which it may stand only once."""
        fresh = identifier not in self._ids
        self._ids.add(identifier)
        return fresh

    # Templates

    def render(self, template: str, **data: object) -> Markup:
        return Markup(self.site.templates.get_template(template).render(v=self, **data))

    def panel(self, panel: Panel) -> Markup:
        return self.render(panel.template, it=panel.data)


def drawn_key(path: str) -> str:
    """The key of the page of a file that is drawn, such as a canvas."""
    stem, _, ending = path.rpartition(".")
    return f"{ending.lower()}/{stem}"


def _tag(url: str, card_file: int | None) -> str:
    card = "" if card_file is None else f' data-card="{card_file}"'
    return f'<a href="{escape(url)}"{card}>'


@once_per_site
def _entry_tags(site: SiteContext, root: str) -> dict[str, str]:
    """The `<a>` that leads to each entry, for all the pages that are as far from the root."""
    return {name: _tag(root + url, site.card_file(name)) for name, url in site.entry_urls.items()}


@once_per_site
def _entry_links(site: SiteContext, root: str) -> dict[str, Markup]:
    entries = site.campaign.entries
    return {name: Markup(f"{tag}{escape(entries[name].title)}</a>") for name, tag in _entry_tags(site, root).items()}


def attachment_of(path: str, small: bool, sharp: bool = False) -> Attachment:
    """Names the copy of a file that a page wants. A drawing is the same at any size, so it has no other copy."""
    return Attachment(path) if path.lower().endswith(".svg") else Attachment(path, small, sharp)
