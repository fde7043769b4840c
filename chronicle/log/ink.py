"""The ink of a drawing, lifted from its paper: a phone's photo, a scan, an SVG, or pale lines on black."""

import io
import re
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageColor, ImageDraw, ImageFilter, ImageOps
from resvg_py import svg_to_bytes

from chronicle.cache import cached
from chronicle.log.pictures import LARGE, BadPictureError, opened, prepare_picture

SIDE = 800
"""The longer side of the ink as it is kept, in pixels."""

_WORKING_SIDE = 1200
_ROUGH_SIDE = 150  # of the copy in which the paper is found
_LEVELS = 16
_USUAL_COVER = 0.15  # a picture with more ink than this share of it is made paler, so that the stars show
_NUMBER = r"-?(?:[0-9]{1,12}(?:\.[0-9]*)?|\.[0-9]+)"

_Shades = NDArray[np.float32]  # from 0 to 1, by row and column


class Ink(NamedTuple):
    size: tuple[float, float]  # of the whole picture, in its own pixels
    box: tuple[float, float, float, float]  # the left, top, right and bottom of the part that is kept, likewise
    hull: tuple[tuple[float, float], ...]  # points round the ink, likewise
    levels: bytes  # a PNG of that part, whose palette runs from no ink to full ink

    def coloured(self, colour: str) -> bytes:
        """Returns a PNG of the ink in one colour, on a clear ground."""
        levels = Image.open(io.BytesIO(self.levels))
        levels.putpalette(ImageColor.getrgb(colour) * _LEVELS)
        return _png(levels, transparency=bytes(level * 17 for level in range(_LEVELS)))


def ink_of(path: Path) -> Ink | None:
    """Reads a drawing, unless it cannot be read. The result is kept for as long as the file does not change."""
    state = path.stat()
    return _remembered_ink(path, state.st_mtime_ns, state.st_size)


@lru_cache(maxsize=512)
def _remembered_ink(path: Path, _changed: int, _length: int) -> Ink | None:
    """Spares each of the many maps that show a drawing the hashing of its photo."""
    return _read_ink(path)


@cached
def _read_ink(path: Path) -> Ink | None:
    try:
        picture, (width, height) = _svg(path) if path.suffix.lower() == ".svg" else _bitmap(path)
    except BadPictureError:
        return None
    ink = _lifted(picture)
    left, top, right, bottom = _inked_part(ink)
    part = ink[top:bottom, left:right]
    strength = np.clip(_USUAL_COVER / max(float(part.mean()), 0.01), 0.5, 1)
    kept = Image.fromarray((part * (255 * strength)).astype(np.uint8))
    kept.thumbnail((SIDE, SIDE), Image.Resampling.LANCZOS)
    across, down = width / picture.width, height / picture.height
    box = left * across, top * down, right * across, bottom * down
    hull = tuple(((left + x) * across, (top + y) * down) for x, y in _hull(part))
    return Ink((width, height), box, hull, _png(_in_levels(kept)))


def _bitmap(path: Path) -> tuple[Image.Image, tuple[float, float]]:
    """The picture upright and of a size to work on, and its own size."""
    with opened(path) as image:
        longer, shorter = max(image.size), min(image.size)
        image.draft(None, (_WORKING_SIDE, _WORKING_SIDE))
        upright = ImageOps.exif_transpose(image)
        if upright.mode.startswith("I"):  # a scan of sixteen bits
            upright = Image.fromarray((np.asarray(upright) // 257).astype(np.uint8))
        picture = upright.convert("RGBA")
    size = (longer, shorter) if picture.width > picture.height else (shorter, longer)
    picture.thumbnail((_WORKING_SIDE, _WORKING_SIDE))
    return picture, size


def _svg(path: Path) -> tuple[Image.Image, tuple[float, float]]:
    """The drawing in pixels, and its size in its own units. It may use no other file, since that could be secret."""
    root = ElementTree.fromstring(prepare_picture(path, LARGE).content)
    for element in root.iter():
        for name, value in list(element.attrib.items()):
            if name.endswith("href") and not re.match(r"#|data:image/(?:png|jpe?g|gif|webp)[;,]", value):
                del element.attrib[name]
    box = [float(number) for number in re.findall(_NUMBER, root.get("viewBox", ""))]
    if len(box) == 4:
        root.attrib |= {"width": f"{box[2]:f}", "height": f"{box[3]:f}"}
    else:
        box = [
            0,
            0,
            *(float(number) for side in ("width", "height") for number in re.findall(_NUMBER, root.get(side, ""))),
        ]
    try:
        png = svg_to_bytes(
            ElementTree.tostring(root, "unicode"), width=SIDE, height=SIDE, dpi=96, skip_system_fonts=True
        )
    except ValueError as error:
        raise BadPictureError("cannot be drawn from its SVG. Save it as PNG") from error
    picture = Image.open(io.BytesIO(png)).convert("RGBA")
    return picture, (box[2], box[3]) if len(box) == 4 and min(box[2:]) > 0 else picture.size


def _lifted(picture: Image.Image) -> _Shades:
    """How much ink each pixel has."""
    flat = _flattened(picture)
    grey = _shades(flat.convert("L"))
    edge = np.concatenate([grey[0], grey[-1], grey[:, 0], grey[:, -1]])
    darkest, middle, palest = np.percentile(grey[::3, ::3], [1, 50, 99.5])
    if np.percentile(edge, 20) > 0.98:  # made on a computer, on white
        return _stretched(1 - grey, 0.04)
    is_sheet = np.mean(grey > 0.2) > 0.4 and np.percentile(grey[_middle(grey)], 12) > 0.25
    if np.percentile(edge, 70) < 0.04 and not is_sheet:  # likewise, on black
        return _stretched(grey, 0.03)
    if middle < 0.45 and palest - middle > 2.5 * (middle - darkest):  # chalk on a board
        flat = ImageOps.invert(flat)
    return _off_paper(flat)


def _flattened(picture: Image.Image) -> Image.Image:
    """Lays a picture with clear parts on white, or on black if all that it shows is pale."""
    sample = picture.reduce(2)
    shown = _shades(sample.convert("L"))[_shades(sample.getchannel("A")) > 0.3]
    is_pale = shown.size > 0 and np.percentile(shown, 2) > 0.6
    return Image.alpha_composite(Image.new("RGBA", picture.size, "black" if is_pale else "white"), picture).convert(
        "RGB"
    )


def _off_paper(photo: Image.Image) -> _Shades:
    """Compares each pixel with the paper round it, so that shadows and the colour of the lamp do not count."""
    rough = photo.copy()
    rough.thumbnail((_ROUGH_SIDE, _ROUGH_SIDE))
    blank = rough.filter(ImageFilter.MaxFilter(11)).filter(ImageFilter.MinFilter(11))  # the strokes close up
    paper = np.maximum(_shades(blank.resize(photo.size, Image.Resampling.BILINEAR)), np.float32(0.05))
    red, green, blue = np.moveaxis(1 - _shades(photo.filter(ImageFilter.GaussianBlur(0.6))) / paper, -1, 0)
    # Pencil darkens every colour alike. The blue and red lines of a notebook do not, and a coloured pen is strong.
    least, most = np.minimum(np.minimum(red, green), blue), np.maximum(np.maximum(red, green), blue)
    darkness = np.maximum(least - np.maximum(most - least - 0.04, 0), 1.3 * (most - 0.28))
    sheet = _sheet(rough.filter(ImageFilter.MedianFilter(5)))
    on_sheet = _shades(sheet.resize(photo.size, Image.Resampling.BILINEAR))
    sample = darkness[on_sheet > 0.99][::7] if on_sheet.max() > 0.99 else darkness
    low, usual, full = np.percentile(sample, [16, 50, 99.7])
    floor = usual + max(3 * (usual - low), 0.24 * (full - usual), 0.03)  # above the grain, and a page's ruled lines
    return _stretched(darkness * on_sheet, float(floor))


def _sheet(rough: Image.Image) -> Image.Image:
    """A mask that leaves out the table: whatever reaches the photo's edge, and is not the paper's colour."""
    colours = _shades(rough)
    light = colours.mean(axis=2)
    hue = colours / np.maximum(light, 0.05)[..., None]
    middle = _middle(light)
    is_dark = light < 0.42 * np.percentile(light[middle], 75)
    is_stained = np.abs(hue - np.median(hue[middle], axis=(0, 1))).max(axis=2) > 0.14
    others = ImageOps.expand(Image.fromarray((is_dark | is_stained).astype(np.uint8)), 1, fill=1)
    ImageDraw.floodfill(others, (0, 0), 2)
    is_sheet = np.asarray(others) != 2
    sheet = Image.fromarray(is_sheet.astype(np.uint8) * 255).filter(ImageFilter.MinFilter(7))
    return ImageOps.crop(sheet, 1)


def _stretched(ink: _Shades, floor: float) -> _Shades:
    """Drops what is under the floor, and brings the strongest strokes to full strength."""
    above = ink[ink > floor]
    full = max(float(np.percentile(above, 90)), floor + 0.08) if above.size else 1.0
    return np.clip((ink - floor) / (full - floor), 0, 1).astype(np.float32)


def _inked_part(ink: _Shades) -> tuple[int, int, int, int]:
    """The left, top, right and bottom of all but stray specks, with a little room round it."""
    room = round(0.03 * max(ink.shape))
    firm, edges = ink * (ink > 0.25), []
    for axis in (0, 1):
        running = np.cumsum(firm.sum(axis=axis), dtype=np.float64)
        first, last = np.searchsorted(running, [0.001 * running[-1], 0.999 * running[-1]]).tolist()
        edges.append((max(first - room, 0), min(last + 1 + room, len(running))))
    (left, right), (top, bottom) = edges
    return left, top, right, bottom


def _hull(ink: _Shades) -> list[tuple[float, float]]:
    """The furthest ink in each of sixteen directions, or the corners if there is none."""
    rows, columns = np.nonzero(ink[::4, ::4] > 0.25)
    if not rows.size:
        return [(0, 0), (ink.shape[1], 0), (ink.shape[1], ink.shape[0]), (0, ink.shape[0])]
    furthest = (np.argmax(columns * np.cos(turn) + rows * np.sin(turn)) for turn in np.arange(16) * np.pi / 8)
    return [(4.0 * int(columns[point]), 4.0 * int(rows[point])) for point in furthest]


def _middle(shades: _Shades) -> tuple[slice, slice]:
    rows, columns = shades.shape[:2]
    return slice(rows // 4, rows * 3 // 4 + 1), slice(columns // 4, columns * 3 // 4 + 1)


def _shades(picture: Image.Image) -> _Shades:
    return np.asarray(picture, dtype=np.float32) / np.float32(255)


def _in_levels(grey: Image.Image) -> Image.Image:
    levels = grey.point(lambda shade: round(shade / 17))
    levels.putpalette([level * 17 for level in range(_LEVELS) for _ in "rgb"])
    return levels


def _png(levels: Image.Image, **options: object) -> bytes:
    output = io.BytesIO()
    levels.save(output, "PNG", bits=4, **options)
    return output.getvalue()
