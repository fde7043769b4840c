"""The star maps that other pages show."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple
from urllib.parse import quote

from markupsafe import Markup

from chronicle.cache import cached
from chronicle.messages import _, current, later, ngettext
from chronicle.myth.replay.entries import Entry
from chronicle.pages.maps.layers import LinkTarget
from chronicle.pages.maps.still import map_svg
from chronicle.pages.render.view import View
from chronicle.pages.sky.art.lettering import NameSetter
from chronicle.pages.sky.art.names import names_svg
from chronicle.pages.sky.art.pen import NIGHT, Pen
from chronicle.pages.sky.art.plate_layers import drawing, layers_of, strokes
from chronicle.pages.sky.atlas import Atlas
from chronicle.pages.sky.board import DOT, Night
from chronicle.pages.sky.listings import form_as_of, star_name, star_of
from chronicle.pages.sky.plate import Plate, framed
from chronicle.pages.sky.sky_page import drawing_urls
from chronicle.pages.sky.standalone import view_box
from chronicle.sky.base.catalogue import CREDIT
from chronicle.sky.base.figures import Drawn, Figure

CAPTIONS: dict[Drawn, str] = {
    "auto": later("An impression: the places of its stars were not written down."),
    "sketch": later("After the table's sketch."),
    "table": later("As the table drew it."),
    "real": later("On the real sky, with north up and east to the left."),
    "board": later("As its board was laid."),
}
_PHONE, _COLUMN, _PAGE = 330, 620, 900  # pixels across a plate
_SMALL = 96


class Caption(NamedTuple):
    label: str  # for those who cannot see the plate
    words: str
    fragment: str  # of the sky page's address


class Pieces:
    """The star maps that a template can ask for.

    A template has these as `v.sky`, which is None when the sky is empty. Each is empty where it does not apply.
    """

    def __init__(self, view: View, atlas: Atlas) -> None:
        self._view, self._atlas = view, atlas
        self._smalls = 0  # how many the page has had, so that their ids differ

    def whole(self) -> Markup:
        """Draws the first of the sky page's maps, for the home page."""
        key = next(iter(self._atlas.maps))
        plate, title = self._atlas.plate(key), self._atlas.title(key)
        caption = Caption(title, "" if title == _("The chart") else f"{title}.", "")
        return self._figure(plate, "home", 760 if plate.is_round else _PAGE, 0, caption)

    def figure_leads(self, entry: Entry) -> bool:
        """Whether its page opens with its figure. A photo of the paper is truer than a bare impression."""
        constellation = self._view.campaign.constellations.get(entry.name)
        if not constellation or set(entry.kinds) - {"constellation", "icon"}:
            return False
        return not entry.image or constellation.figure.drawn != "auto" or constellation.illustration is not None

    def figure(self, name: str) -> Markup:
        """Draws a constellation among its neighbours."""
        if name not in self._atlas.figures:
            return Markup()
        subject = self._atlas.figures[name][-1]
        label = ngettext(
            "{name}, of {n} star, among its neighbours",
            "{name}, of {n} stars, among its neighbours",
            len(subject.figure.stars),
            name=subject.title,
        )
        [(plate, _subjects)] = self._atlas.plates_of([subject])
        caption = Caption(label, _(CAPTIONS[subject.figure.drawn]), f"#at={quote(subject.key)}")
        return self._figure(plate, "figure", _COLUMN, 1, caption)

    def board(self, name: str) -> Markup:
        """A constellation's board, with its dots and its night, unless its stars were made up for it."""
        constellation = self._view.campaign.constellations.get(name)
        if not (constellation and isinstance(figure := constellation.figure, Figure)):
            return Markup()
        if figure.board is None or figure.drawn == "auto":
            return Markup()
        night = Night(figure, figure.board)
        return self._view.render("sky/board.html", night=night, dot=DOT, title=self._view.title(name))

    def stars_of(self, name: str) -> Markup:
        """An Icon's constellations, and the star that a knight is named for."""
        return Markup().join([*self._of_icon(name), *self._of_namesake(name)])

    def small(self, name: str, session: int | None = None) -> Markup:
        """A constellation's figure alone, as it is now or as it was in a session."""
        forms = self._atlas.figures.get(name)
        if not forms:
            return Markup()
        subject = forms[-1] if session is None else form_as_of(forms, session)
        mark = self._atlas.alone(subject)
        span = max(mark.extent.width, mark.extent.height) or 4
        frame = framed(mark.extent, span / 100, (1, 1), 0.03 if mark.overlay else 0.16)
        if mark.is_ringed and not mark.overlay:
            frame = frame.padded(span / 2)
        pen = Pen(NIGHT, _SMALL / frame.width, f"sky-small-{self._smalls}")
        self._smalls += 1
        if subject.figure.drawn == "real":
            self._view.owe_credit(_(CREDIT))  # a small figure has no caption to credit the real stars in
        return self._view.render(
            "sky/small.html",
            mark=mark,
            pen=pen,
            view_box=f"{pen.at((frame.left, frame.top))} {pen.at((frame.width, frame.height))}",
            drawing=Markup(drawing(mark, pen, drawing_urls(self._view))),
            lines=strokes(mark, pen, 0.55 / pen.scale),
        )

    def _of_icon(self, name: str) -> Iterator[Markup]:
        atlas, title = self._atlas, self._view.title(name)
        theirs = atlas.constellations_of.get(name, [])
        if theirs == [name]:
            return
        for plate, subjects in atlas.plates_of([atlas.figures[each][-1] for each in theirs]):
            label = ngettext("The constellation of {icon}", "The constellations of {icon}", len(subjects), icon=title)
            key = atlas.map_of(subjects[0])
            fragment = f"#icon={quote(atlas.icon_keys[name])}"
            if key != next(iter(atlas.maps)):
                fragment += f"&map={key}"
            yield self._figure(plate, f"icon-{key}", _COLUMN, len(subjects), Caption(label, f"{label}.", fragment))

    def _of_namesake(self, name: str) -> Iterator[Markup]:
        for plate, [subject] in self._atlas.plates_of(self._atlas.namesakes.get(name, [])[-1:]):
            star = star_of(subject)
            magnitude = current().decimal(round(float(star.magnitude), 1)).replace("-", "−")
            words = _(
                "The star of {name}: {star}, of magnitude {magnitude}.",
                name=subject.title,
                star=star_name(star),
                magnitude=magnitude,
            )
            caption = Caption(_("The star of {name}", name=subject.title), words, f"#at={quote(subject.key)}")
            yield self._figure(plate, "star", _COLUMN, 1, caption)

    def _figure(self, plate: Plate, key: str, width: int, leading: int, caption: Caption) -> Markup:
        """The plate's first `leading` marks stand out."""
        view = self._view
        linked = [
            mark.subject for mark in plate.marks if view.campaign.entry_addresses[mark.subject.name] != view.address
        ]
        targets = {} if view.omit.links else {each.key: LinkTarget(each.title, view.url(each.name)) for each in linked}
        shown = plate.marks[:leading] or plate.marks
        drawings = {mark.overlay.path: drawing_urls(view)(mark.overlay.path) for mark in shown if mark.overlay}
        art, narrow, wide = _engraved(plate, f"sky-{key}", width, leading, targets, drawings)
        return view.render(
            "sky/figure.html",
            plate=plate,
            view_box=view_box(plate),
            art=art,
            narrow=narrow,
            wide=wide,
            caption=caption,
            credit=_(CREDIT),
        )


@cached
def _engraved(
    plate: Plate, key: str, width: int, leading: int, targets: dict[str, LinkTarget], drawings: dict[str, str]
) -> tuple[Markup, Markup, Markup]:
    """Draws a plate, and sets its names for a phone and for `width`. `drawings` are addresses, by a picture's path."""
    pen = Pen(NIGHT, width / plate.frame.width, key)
    lit = {mark.key for mark in plate.marks[:leading]}
    urls = {item: target.url for item, target in targets.items()}
    layers = replace(layers_of(plate, pen, drawings.__getitem__, lit), targets=targets)
    typesetter = NameSetter(plate, leading)
    narrow, wide = (
        names_svg(plate, typesetter.names(pixels), replace(pen, scale=pixels / plate.frame.width), lit, urls)
        for pixels in (_PHONE, width)
    )
    return map_svg(layers, width, key, lit), narrow, wide
