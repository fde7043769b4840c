"""Plates as SVG files that stand alone, for posters and books. They need no style sheet, script or other file."""

import re
from math import sqrt

from markupsafe import Markup

from chronicle.pages.maps.still import map_svg
from chronicle.pages.sky.art.lettering import NameSetter
from chronicle.pages.sky.art.names import names_svg
from chronicle.pages.sky.art.pen import NIGHT, PAPER, Inks, Pen, png_address
from chronicle.pages.sky.art.plate_layers import layers_of
from chronicle.pages.sky.atlas import Atlas
from chronicle.pages.sky.plate import Plate

FONT = "'Crimson Pro', Georgia, serif"

_STRIDE = 46  # pixels for a usual line, which leaves room for the names
_FOR_A_FIGURE = 240  # pixels each way, at most, or the letters would be lost in an empty sky
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def sky_svg(atlas: Atlas, key: str = "", *, on_paper: bool = False) -> str:
    """One of the atlas's `maps`, by default the first, with its border and every name."""
    plate = atlas.plate(key or next(iter(atlas.maps)))
    return _file(atlas, plate, roomy_width(plate, 900), PAPER if on_paper else NIGHT, 0)


def constellation_svg(atlas: Atlas, name: str, *, on_paper: bool = False) -> str:
    """One constellation among its neighbours."""
    [(plate, _)] = atlas.plates_of(atlas.figures[name][-1:])
    return _file(atlas, plate, 620, PAPER if on_paper else NIGHT, 1)


def roomy_width(plate: Plate, least: int) -> int:
    """The width in pixels at which a plate has room for its names."""
    roomy = min(_STRIDE * plate.frame.width / plate.stride, _FOR_A_FIGURE * sqrt(len(plate.marks)))
    return round(min(max(roomy, least), 6000))


def plate_svg(atlas: Atlas, plate: Plate, width: float, inks: Inks, leading: int = 0) -> Markup:
    """The contents of an `<svg>` whose view box is the plate's frame. The `leading` marks stand out from the rest."""
    pen = Pen(inks, width / plate.frame.width, "plate", is_for_print=True)
    lit = {mark.key for mark in plate.marks[:leading]}
    layers = layers_of(plate, pen, lambda path: png_address(atlas.drawings.png(path, inks.drawing)), lit)
    names = NameSetter(plate, leading).names(width, must_name_all=True, may_lead=not leading)
    return map_svg(layers, width, pen.key, lit, links=False) + names_svg(plate, names, pen, lit)


def view_box(plate: Plate) -> str:
    frame = plate.frame
    return " ".join(f"{number:.8g}" for number in (frame.left, frame.top, frame.width, frame.height))


def as_xml(svg: str) -> str:
    """Takes out the characters that XML cannot hold."""
    return _NOT_XML.sub("", svg).strip() + "\n"


def _file(atlas: Atlas, plate: Plate, width: int, inks: Inks, leading: int) -> str:
    height = round(width * plate.frame.height / plate.frame.width)
    ground = f'<rect width="{width}" height="{height}" fill="{inks.mat}"/>'
    if plate.is_round:
        ground = f'<circle cx="{width / 2}" cy="{width / 2}" r="{width / 2}" fill="{inks.mat}"/>'
    return as_xml(
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}"'
        f' font-family="{FONT}">{ground}<svg width="{width}" height="{height}" viewBox="{view_box(plate)}">'
        f"{plate_svg(atlas, plate, width, inks, leading)}</svg></svg>"
    )
