"""A group's own map on a page, with its pins and its journey; and on a place's page, where it lies."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from markupsafe import Markup

from chronicle.log.pictures import LARGE
from chronicle.log.spelling import slug
from chronicle.messages import _
from chronicle.myth.maps.index import MapIndex
from chronicle.myth.maps.model import PictureMap, Pin
from chronicle.myth.maps.shapes import drawing_size
from chronicle.pages.maps.layers import Dot, Growth, LinkTarget, MapLabel, MapLayers, beside
from chronicle.pages.maps.still import map_html, when
from chronicle.pages.page import Attachment
from chronicle.pages.render.context import SiteContext, once_per_site
from chronicle.pages.render.view import View

WIDTH = 1000  # of every map, in its units
MOST_WHEREABOUTS = 3
_PIN, _NAME = 13, 16  # sizes in pixels
_INK, _RED = "#2b2118", "#a8321f"  # a picture is the same in both themes, and so are its pins
_LONGEST_LABEL = 30
_CROP_SHAPE, _CROP_ZOOM = 2.2, 2.0  # of the piece of a map on a place's page: how wide to its height, and how close


class ShownPin(NamedTuple):
    pin: Pin
    item: str  # what follows `#at=`
    title: str
    url: str
    about: str
    line: str
    leads_to_map: bool
    sessions: list[int]  # those that name it
    first: tuple[int, int, int] | None  # where the logs first name it

    @property
    def since(self) -> int:
        return self.sessions[0] if self.sessions else 0


class Whereabouts(NamedTuple):
    """Lengths are percentages of the piece that is shown."""

    title: str
    url: str
    picture: str
    width: float  # of the whole picture
    left: float
    top: float
    x: float  # of the pin
    y: float
    secret: bool


class EntryMaps(NamedTuple):
    own: Markup
    whereabouts: Markup


@once_per_site
def maps_of(site: SiteContext) -> MapIndex:
    return MapIndex(site.campaign)


def entry_maps(view: View, name: str) -> EntryMaps:
    """The map of an entry's Map card, and the pieces of other maps that show where the entry lies."""
    index = maps_of(view.site)
    own = picture_map(view, index.of_cards[name]) if name in index.of_cards else Markup()
    pieces = [_whereabouts(view, *found) for found in index.pinned.get(name, [])[:MOST_WHEREABOUTS]]
    return EntryMaps(own, view.render("maps/whereabouts.html", pieces=pieces) if any(pieces) else Markup())


def picture_map(view: View, drawn: PictureMap) -> Markup:
    """Shows a map that can be moved and tapped, and its pins as a list. It is empty if the picture cannot be read."""
    size = _size(view.site, drawn.picture)
    if size is None or not view.first_use(f"map {drawn.at}"):
        return Markup()
    view.pictures.append(drawn.picture)
    pins = list(_shown_pins(view, drawn))
    sessions = view.campaign.sessions
    stops = sorted({session for pin in pins for session in pin.sessions})
    return view.render(
        "maps/map.html",
        map=map_html(_layers(view, drawn, pins, size), _("Map: {title}", title=_title(view, drawn)), "pins"),
        shape=round(size[0] / size[1], 4),
        pins=pins,
        stops=[(session, sessions[session - 1].header.title) for session in stops] if len(stops) > 1 else [],
        is_preview=view.site.options.writer,
        drawn=drawn,
    )


def _title(view: View, drawn: PictureMap) -> str:
    return view.title(drawn.entry) if drawn.entry else view.log_title(drawn.at.path)


def _size(site: SiteContext, path: str) -> tuple[float, float] | None:
    size = site.attachments.size(Attachment(path))
    if size is None or size.width:
        return size
    content = site.attachments.content(Attachment(path))
    return drawing_size(content if isinstance(content, bytes) else content.read_bytes())


@once_per_site
def _items(site: SiteContext, drawn: PictureMap) -> dict[Pin, str]:
    """A key for each pin, from its name."""
    items: dict[Pin, str] = {}
    taken = set()
    for number, pin in enumerate(dict.fromkeys(drawn.pins)):
        wish = slug(site.campaign.entries[pin.name].title if pin.is_entry else pin.name) or "pin"
        items[pin] = f"{wish}--{number}" if wish in taken else wish
        taken.add(wish)
    return items


def _shown_pins(view: View, drawn: PictureMap) -> Iterator[ShownPin]:
    index = maps_of(view.site)
    for pin, item in _items(view.site, drawn).items():
        if not pin.is_entry:
            yield ShownPin(pin, item, pin.name, view.ref_url(pin.link) if pin.link else "", "", "", False, [], None)
            continue
        digest, visits = view.site.digest(pin.name), index.visits(pin)
        leads_to_map = pin.name in index.by_entry and pin.name != drawn.entry
        sessions, first = [session for session, _, _ in visits], min(visits, default=None)
        title, url = view.title(pin.name), view.url(pin.name)
        yield ShownPin(pin, item, title, url, digest.kind, digest.line, leads_to_map, sessions, first)


def _layers(view: View, drawn: PictureMap, pins: list[ShownPin], size: tuple[float, float]) -> MapLayers:
    height = round(WIDTH * size[1] / size[0], 1) or 1
    dots, labels = [], []
    for shown in sorted(pins, key=lambda shown: (not shown.leads_to_map, -len(shown.sessions))):
        x, y = shown.pin.x * WIDTH, shown.pin.y * height
        dots.append(Dot(x, y, _PIN, _INK if shown.pin.secret else _RED, shown.item, "pin", shown.since))
        if shown.leads_to_map:
            dots.append(Dot(x, y, _PIN + 9, _RED, shown.item, "ring", shown.since))
        if text := shown.title:
            text = text if len(text) <= _LONGEST_LABEL else f"{text[: _LONGEST_LABEL - 1]}…"
            spots = beside(text, _NAME, _PIN / 2 + (5 if shown.leads_to_map else 2))
            labels.append(MapLabel((text,), x, y, _NAME, _INK, shown.item, spots, shown.since))
    return MapLayers(
        (0, 0, WIDTH, height),
        art=_image(view, drawn.picture, size, height) + _journey(pins, height),
        dots=dots,
        labels=labels,
        targets={shown.item: LinkTarget(shown.title, shown.url) for shown in pins if shown.url},
        closest=6,
        growth=Growth(0.7, 0.8, 1.15),
    )


def _image(view: View, path: str, size: tuple[float, float], height: float) -> Markup:
    """Writes a map's picture as SVG.

    A picture that was scaled down for the page has a sharper copy, which the script fetches on zooming.
    """
    image = Markup('<image href="{}" width="{}" height="{}" preserveAspectRatio="none"').format(
        view.file_url(view.attach(path)), WIDTH, height
    )
    if max(size) == LARGE and not path.lower().endswith(".svg"):
        sharp = view.file_url(view.attach(path, sharp=True))
        image += Markup(' data-sharp="{}" data-pixels="{}"').format(sharp, size[0])
    return image + Markup("/>")


def _journey(pins: list[ShownPin], height: float) -> Markup:
    """A gently bent line from each place to the next that the logs name for the first time."""
    in_order = sorted({shown.first: shown for shown in reversed(pins) if shown.first}.items())
    legs = []
    for (_first, start), (_next, end) in pairwise(in_order):
        x0, y0, x1, y1 = start.pin.x * WIDTH, start.pin.y * height, end.pin.x * WIDTH, end.pin.y * height
        bend = f"{(x0 + x1) / 2 + (y1 - y0) / 7:.1f} {(y0 + y1) / 2 - (x1 - x0) / 7:.1f}"
        legs.append(f'<path pathLength="1"{when(end.since, None)} d="M{x0:.1f} {y0:.1f}Q{bend} {x1:.1f} {y1:.1f}"/>')
    return Markup(f'<g class="pins-journey">{"".join(legs)}</g>')


def _whereabouts(view: View, drawn: PictureMap, pin: Pin) -> Whereabouts | None:
    size = _size(view.site, drawn.picture)
    if size is None:
        return None
    across = max(_CROP_ZOOM, size[0] / size[1] / _CROP_SHAPE)  # how many pieces the picture is wide, and high
    down = across * _CROP_SHAPE * size[1] / size[0]
    left, top = min(max(0.5 - pin.x * across, 1 - across), 0), min(max(0.5 - pin.y * down, 1 - down), 0)
    page = view.url(drawn.entry) if drawn.entry else view.log_url(drawn.at.path)
    lengths = (round(100 * share, 1) for share in (across, left, top, left + pin.x * across, top + pin.y * down))
    width, left, top, x, y = lengths
    url, picture = f"{page}#at={_items(view.site, drawn)[pin]}", view.file_url(view.attach(drawn.picture))
    return Whereabouts(_title(view, drawn), url, picture, width, left, top, x, y, pin.secret)
