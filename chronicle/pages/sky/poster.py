"""A map as a poster: a cartouche, the plate, and a key of Icons and tales."""

from base64 import b64encode
from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import ceil, sqrt
from textwrap import shorten
from typing import Literal, NamedTuple

from markupsafe import Markup

from chronicle.log.typography import typeset
from chronicle.messages import _, listed, long_date, word
from chronicle.myth.reading.logs import Log
from chronicle.pages.maps.layers import text_width
from chronicle.pages.render.templating import HERE, environment
from chronicle.pages.sky.art.pen import NIGHT, PAPER
from chronicle.pages.sky.atlas import Atlas
from chronicle.pages.sky.listings import counted_marks, star_line
from chronicle.pages.sky.plate import BORDER, Plate, Subject, shaped
from chronicle.pages.sky.standalone import FONT, as_xml, plate_svg, roomy_width, view_box
from chronicle.sky.base.catalogue import CREDIT

_SHEET = 1240  # the width that the cartouche and the margins are drawn for; they grow with the plate
_MARGIN, _HEAD, _FOOT, _GAP = 70, 300, 72, 34
_COLUMN, _GUTTER, _INDENT = 255, 26, 22  # of the key, in pixels
_STYLES = {"heading": (15, 27), "name": (15, 17), "tale": (12.5, 14.5)}  # the size of the letters, and of a row
_SMALLEST_POINTS = 6.5  # of the key's letters on paper
_POINTS_A_MILLIMETRE = 72 / 25.4
_KEY_SHARE = 0.42  # of the room for the plate and the key: what the key may take, and what the plate always keeps
_TALE_ROWS = (99, 4, 3, 2, 1, 0)  # to which each tale is cut in turn, until the key fits
_MOST_TELLERS = 12
_FONTS = (
    ("Crimson Pro", "normal", 400, "crimson-pro-latin-400-normal"),
    ("Crimson Pro", "italic", 400, "crimson-pro-latin-400-italic"),
    ("Cormorant Garamond", "normal", 600, "cormorant-garamond-latin-600-normal"),
)


class KeyRow(NamedTuple):
    """A line of the key."""

    style: Literal["heading", "name", "tale"]
    text: str
    number: str = ""  # in the margin
    x: float = 0
    y: float = 0


class CartoucheLine(NamedTuple):
    """A line of the cartouche, with letters small enough for it to fit."""

    text: str
    size: float

    @classmethod
    def fitted(cls, text: str, size: float, room: float, spacing: float = 0) -> "CartoucheLine":
        width = text_width(text, 1) + spacing * len(text)
        return cls(text, round(min(size, room / (width or 1)), 1))


def poster(atlas: Atlas, key: str, title: str, *, on_paper: bool = False, millimetres: float = 297) -> str:
    """Draws one of the atlas's `maps` as an SVG file: for night, or in ink on white.

    Its key can be read on paper so many `millimetres` wide. For that the tales are cut short, and the map made smaller.
    """
    plate, inks = atlas.plate(key), PAPER if on_paper else NIGHT
    width = roomy_width(plate, _SHEET - 2 * _MARGIN)
    zoom = width / (_SHEET - 2 * _MARGIN)
    subjects = [mark.subject for mark in plate.marks]
    points_a_pixel = millimetres * _POINTS_A_MILLIMETRE / (_SHEET * zoom)
    key_zoom = max(_SMALLEST_POINTS / (_STYLES["tale"][0] * points_a_pixel), 1)
    room = (_SHEET * sqrt(2) - _HEAD - _FOOT - _GAP) * zoom  # for the plate and the key
    key_room = max(room - width * plate.frame.height / plate.frame.width, room * _KEY_SHARE)
    rows, column_width = _fitted_key(atlas, subjects, width / key_zoom, key_room / key_zoom)
    key_height = max(row.y for row in rows) * key_zoom
    plate = _lengthened(plate, width, room - key_height)
    plate_height = min(width * plate.frame.height / plate.frame.width, max(room - key_height, room * _KEY_SHARE))
    spare = max(room - key_height - plate_height, 0)
    sessions = _sessions(atlas, subjects)
    count = counted_marks(subjects)
    subtitle = count if atlas.title(key) == _("The chart") else _("{map}: {count}", map=atlas.title(key), count=count)
    template = environment().get_template("sky/poster.svg")
    svg = template.render(
        inks=inks,
        font=Markup(FONT),
        fonts=[(*face, _font(file)) for *face, file in _FONTS],
        zoom=round(zoom, 5),
        sheet=(_SHEET * zoom, (_HEAD + _FOOT + _GAP) * zoom + key_height + plate_height + spare),
        plate_box=(_MARGIN * zoom, _HEAD * zoom + spare / 3, width, plate_height),
        view_box=view_box(plate),
        plate=plate_svg(atlas, plate, width, inks),
        key=rows,
        key_zoom=round(key_zoom, 5),
        key_top=(_HEAD + _GAP) * zoom + plate_height + spare * 2 / 3,
        column_width=column_width,
        indent=_INDENT,
        sizes={style: size for style, (size, _row) in _STYLES.items()},
        name=title,
        title=CartoucheLine.fitted(
            (shorten(title, 70, placeholder="…").removeprefix("…") or title[:70]).upper(), 50, 600, 0.13
        ),
        subtitle=CartoucheLine.fitted(subtitle.upper(), 13, 520, 0.24),
        tellers=CartoucheLine.fitted(tellers_of(sessions), 20, 600),
        dates=CartoucheLine.fitted(dates_of(sessions), 15, 480, 0.08),
        credit=_(CREDIT) if plate.is_real else "",
    )
    return as_xml(svg)


def _lengthened(plate: Plate, width: float, height: float) -> Plate:
    """Gives a chart more sky above and below, to fill this many pixels."""
    sky = plate.sky
    if plate.is_round:
        return plate
    shape = sky.width / max(plate.frame.width * height / width - 2 * BORDER * sky.width, sky.height)
    return replace(plate, sky=shaped(sky.centre, sky.width, sky.height, (0, shape)))


def _sessions(atlas: Atlas, subjects: Sequence[Subject]) -> list[Log]:
    """Lists the sessions in which these subjects were told of."""
    campaign = atlas.campaign
    numbers = {subject.when.since for subject in subjects}
    for subject in subjects:
        if not subject.is_namesake:
            numbers |= {occurrence.session for occurrence in campaign.constellations[subject.name].occurrences}
    return [campaign.sessions[number - 1] for number in sorted(numbers) if number]


def tellers_of(sessions: Sequence[Log]) -> str:
    """Credits the players of some sessions: "as told by Ada and Ben". It is empty if they name none."""
    names = list(dict.fromkeys(player.name for log in sessions for player in log.header.table.players))
    if len(names) > _MOST_TELLERS:
        return _("as told by {tellers} and others", tellers=", ".join(names[:_MOST_TELLERS]))
    return _("as told by {tellers}", tellers=listed(names)) if names else ""


def dates_of(sessions: Sequence[Log]) -> str:
    """The first and the last date of these sessions."""
    days = sorted(log.header.day for log in sessions if log.header.day)
    dates = [long_date(day) for day in days] or [log.header.date[:60] for log in sessions if log.header.date]
    if dates and dates[0] != dates[-1]:
        return _("{first} to {last}", first=dates[0], last=dates[-1])
    return dates[0] if dates else ""


def _fitted_key(atlas: Atlas, subjects: Sequence[Subject], width: float, height: float) -> tuple[list[KeyRow], float]:
    """Gives the rows of the fullest key that fits a box, or else of the shortest, and the width of its columns."""
    columns = int((width + _GUTTER) // (_COLUMN + _GUTTER))
    stride = (width + _GUTTER) / columns
    for tale_rows in _TALE_ROWS:
        rows = _in_columns(list(_key(atlas, subjects, stride - _GUTTER - _INDENT, tale_rows)), columns, stride)
        if max(row.y for row in rows) <= height:
            break
    return rows, stride - _GUTTER


def _key(atlas: Atlas, subjects: Sequence[Subject], width: float, tale_rows: int) -> Iterator[list[KeyRow]]:
    """Yields the entries, each of which stays in one column. The tales are numbered in the order of telling."""
    campaign = atlas.campaign
    figures = [campaign.constellations[subject.name] for subject in subjects if not subject.is_namesake]
    numbers_of: dict[str, list[str]] = {}
    tales, icons = [], []
    for number, figure in enumerate(figures, 1):
        tales.append(
            _entry(str(number), campaign.entries[figure.name].title, typeset(figure.opening), width, tale_rows)
        )
        for icon in figure.icons:
            numbers_of.setdefault(icon, []).append(str(number))
    for icon, numbers in numbers_of.items():
        sheet = campaign.entries[icon].sheets.get("icon")
        about = [word(sheet.status)] if sheet and sheet.status else []
        icons.append(
            _entry("", campaign.entries[icon].title, " · ".join([*about, ", ".join(numbers)]), width, tale_rows or 1)
        )
    knights = [_entry("", each.title, star_line(each), width, tale_rows or 1) for each in subjects if each.is_namesake]
    for heading, entries in ((_("The tales"), tales), (_("The Icons"), icons), (_("Knights at their stars"), knights)):
        if entries:
            yield [KeyRow("heading", heading.upper()), *entries[0]]
            yield from entries[1:]


def _entry(number: str, name: str, about: str, width: float, most_rows: int) -> list[KeyRow]:
    """Gives the rows of a name, and at most so many of what is said about it."""
    rows = [KeyRow("name", text) for text in _wrapped(name, _STYLES["name"][0], width)] or [KeyRow("name", "")]
    rows[0] = rows[0]._replace(number=number)
    said = list(_wrapped(about, _STYLES["tale"][0] * 0.9, width))
    if len(said) > most_rows > 0:
        last = said[most_rows - 1]
        said[most_rows - 1] = (last.rpartition(" ")[0] or last[:-1]).rstrip(".,;:") + "…"
    return rows + [KeyRow("tale", text) for text in said[:most_rows]]


def _wrapped(text: str, size: float, width: float) -> Iterator[str]:
    """Breaks text into rows at its spaces, or anywhere in a word that is too long for one."""
    row, used = "", 0.0
    for letter in " ".join(text.split()):
        used += text_width(letter, size)
        row += letter
        if used > width:
            full, _space, rest = row.rpartition(" ")
            if not full:
                full, rest = row[:-1], row[-1]
            yield full
            row, used = rest, text_width(rest, size)
    if row:
        yield row


def _in_columns(entries: Sequence[list[KeyRow]], columns: int, stride: float) -> list[KeyRow]:
    """Places the rows, in the shortest columns that hold them all. A key with few entries is centred."""
    heights = [sum(_STYLES[row.style][1] for row in entry) + 8 for entry in entries]
    tallest = max(ceil(sum(heights) / columns), *heights)
    while True:
        rows, column, y = [], 0, 0.0
        for entry, height in zip(entries, heights, strict=True):
            gap = 14 if y and entry[0].style == "heading" else 0
            if y + gap + height > tallest:
                column, y, gap = column + 1, 0, 0
            y += gap
            for row in entry:
                y += _STYLES[row.style][1]
                rows.append(row._replace(x=column * stride, y=y))
            y += 8
        if column < columns:
            return [row._replace(x=row.x + (columns - 1 - column) * stride / 2) for row in rows]
        tallest += 10


def _font(name: str) -> str:
    return b64encode((HERE / "assets" / "fonts" / f"{name}.woff2").read_bytes()).decode()
