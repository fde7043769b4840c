"""The sky page, with the files that go with it: the tales of its tour, its drawings and its posters."""

import json
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from markupsafe import Markup

from chronicle.log.shortening import shortened
from chronicle.log.typography import typeset
from chronicle.messages import _
from chronicle.pages.maps.layers import LinkTarget, MapLayers
from chronicle.pages.maps.still import map_html
from chronicle.pages.page import Page
from chronicle.pages.render.routes import FileRoute, PageRoute, Route
from chronicle.pages.render.view import View
from chronicle.pages.sky.art.names import labels_of
from chronicle.pages.sky.art.pen import NIGHT, Pen
from chronicle.pages.sky.art.plate_layers import DrawingUrl, layers_of
from chronicle.pages.sky.atlas import Atlas
from chronicle.pages.sky.drawings import drawing_key
from chronicle.pages.sky.listings import counted_marks, counts, figure_listings, namesake_listings, sheet_photos
from chronicle.pages.sky.plate import Plate
from chronicle.pages.sky.poster import poster
from chronicle.pages.static import modules_behind
from chronicle.pages.threads import threads
from chronicle.sky.base.catalogue import CREDIT

_DESKTOP = (1080, 760)  # the pixels that a map is drawn for
_LONGEST_TALE = 4000  # characters of it that the tour shows


class Map(NamedTuple):
    key: str
    title: str
    is_chart: bool
    html: Markup
    posters: tuple[str, str] | None  # the addresses of the one for night, and the one in ink


def atlas_routes(atlas: Atlas) -> Iterator[Route]:
    yield PageRoute("sky", partial(_sky_page, atlas))
    yield FileRoute("sky/tales.json", partial(_tales, atlas))
    for key, is_in_use in atlas.maps.items():
        if is_in_use:
            yield FileRoute(f"sky/poster-{key}.svg", partial(_poster, atlas, key, False))
            yield FileRoute(f"sky/poster-{key}-ink.svg", partial(_poster, atlas, key, True))
    for path in dict.fromkeys(subject.illustration.path for subject in atlas.subjects if subject.illustration):
        yield FileRoute(drawing_key(path), partial(_drawing, atlas, path))


def drawing_urls(view: View) -> DrawingUrl:
    return lambda path: view.page_url(drawing_key(path))


def live_layers(plate: Plate, key: str, drawing_url: DrawingUrl) -> MapLayers:
    """A whole plate with its names, to be zoomed and shown as of any session."""
    scale = min(_DESKTOP[0] / plate.frame.width, _DESKTOP[1] / plate.frame.height)
    layers = layers_of(plate, Pen(NIGHT, scale, f"sky-{key}", is_live=True), drawing_url)
    labels = labels_of(plate)
    closest = max(layers.closest, *(1.1 * label.least for label in labels if label.most is None), scale)
    return replace(layers, labels=labels, closest=closest)


def _sky_page(atlas: Atlas, view: View) -> Page:
    summary = counted_marks(atlas.subjects)
    html = view.render(
        "sky/page.html",
        modules=modules_behind("js/sky/sky.js"),
        maps=[_map(atlas, key, view) for key in atlas.maps],
        played=max((view.campaign.ordinals[log.path] for each in threads(view.site) for log in each.played), default=0),
        counts=counts(atlas),
        photos=list(sheet_photos(atlas)),
        figures=list(figure_listings(atlas)),
        namesakes=list(namesake_listings(atlas)),
        icon_keys=atlas.icon_keys,
        sessions=[(log.header.title, view.log_url(log.path)) for log in view.campaign.sessions],
        credit=_(CREDIT) if not all(map(atlas.is_chart, atlas.maps)) else "",
    )
    return view.page(_("The sky"), html, description=summary, tab="sky", wide=True)


def _map(atlas: Atlas, key: str, view: View) -> Map:
    plate, title = atlas.plate(key, with_past=True), atlas.title(key)
    targets = {mark.key: LinkTarget(mark.subject.title, view.url(mark.subject.name)) for mark in plate.marks}
    html = map_html(replace(live_layers(plate, key, drawing_urls(view)), targets=targets), title, f"sky-{key}")
    posters = (view.page_url(f"sky/poster-{key}.svg"), view.page_url(f"sky/poster-{key}-ink.svg"))
    return Map(key, title, atlas.is_chart(key), html, posters if atlas.maps[key] else None)


def _poster(atlas: Atlas, key: str, on_paper: bool, view: View) -> str:
    return poster(atlas, key, view.site.options.name, on_paper=on_paper)


def _drawing(atlas: Atlas, path: str, _view: View) -> bytes:
    return atlas.drawings.png(path, NIGHT.drawing)


def _tales(atlas: Atlas, _view: View) -> str:
    """Writes the passages of each tale as JSON, by key: their session, their speaker and their words."""
    tales: dict[str, list[tuple[int, str, str]]] = {}
    for name, constellation in atlas.campaign.constellations.items():
        passages = tales[atlas.figures[name][0].key] = []
        room = _LONGEST_TALE
        for part in constellation.tale:
            passages.append((part.session, part.speaker, typeset(shortened(part.words, room))))
            room -= len(part.words)
            if room <= 0:
                break
    return json.dumps(tales, ensure_ascii=False, separators=(",", ":"))
