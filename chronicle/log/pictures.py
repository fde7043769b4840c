"""A picture's file, made fit to publish: upright, no larger than a page needs, and without its metadata."""

import io
import threading
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from math import ceil
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

from PIL import ExifTags, Image, ImageCms, ImageOps, ImageSequence
from pillow_heif import register_heif_opener

from chronicle.cache import cached
from chronicle.log.secrets.layers import drop_hidden_layers

SMALL, LARGE, SHARP = 400, 1800, 5000  # the longest side in pixels: for a card, a page, and a map that is zoomed
MOST_PIXELS = 120_000_000  # of a picture, or of all the frames of an animation as it is published
MOST_FRAMES = 300

_FORMATS = {".jpg": "JPEG", ".jpeg": "JPEG", ".png": "PNG", ".gif": "GIF", ".webp": "WEBP"}
_MOVING = ("GIF", "WEBP")
_MANY_PIXELS = 13_000_000  # more than a phone's usual photo
_STRIP = 256  # rows of the reduced picture that are made at once
_ONE_AT_A_TIME = threading.Lock()  # for pictures of many pixels, each of which may take over a gigabyte

register_heif_opener()
ElementTree.register_namespace("", "http://www.w3.org/2000/svg")


class BadPictureError(Exception):
    """Its text says why, and what to do."""


class Picture(NamedTuple):
    content: bytes
    width: int = 0
    height: int = 0


def check_picture(path: Path) -> None:
    """Raises `BadPictureError` if a picture's first bytes show that it cannot be published."""
    if path.suffix.lower() == ".svg":
        _drawing(path)
    else:
        with opened(path):
            pass


@cached
def prepare_picture(path: Path, side: int) -> Picture:
    """Makes a picture fit to publish, with no side longer than `side`. An animation moves only at a page's size."""
    if path.suffix.lower() == ".svg":
        return _drawing(path)
    with _ONE_AT_A_TIME if _takes_much_memory(path, side) else nullcontext():
        return _scaled(path, side)


@cached
def small_copy(published: bytes) -> Picture:
    """Scales a picture for a card. It starts from what `prepare_picture` gave, which is quicker to read."""
    with Image.open(io.BytesIO(published)) as image:
        image.draft(None, (SMALL, SMALL))
        return _still(image, SMALL, str(image.format))


def _takes_much_memory(path: Path, side: int) -> bool:
    with opened(path) as image:
        if not image.info.get("progressive"):  # such a JPEG is held whole, however small it is wanted
            image.draft(None, (side, side))
        frames = getattr(image, "n_frames", 1) if image.format in _MOVING else 1
        return image.width * image.height * frames > _MANY_PIXELS


def _scaled(path: Path, side: int) -> Picture:
    kind = _FORMATS.get(path.suffix.lower(), "JPEG")
    with opened(path) as image:
        image.draft(None, (side, side))
        count = getattr(image, "n_frames", 1) if kind in _MOVING and side == LARGE else 1
        moves = 1 < count <= MOST_FRAMES and count * min(image.width * image.height, side * side) <= MOST_PIXELS
        return _animation(image, side, kind) if moves else _still(image, side, kind)


def _still(image: Image.Image, side: int, kind: str) -> Picture:
    clean, output = _clean(image, side, kind), io.BytesIO()
    clean.save(output, kind, quality=82)
    return Picture(output.getvalue(), clean.width, clean.height)


def _animation(image: Image.Image, side: int, kind: str) -> Picture:
    frames, durations, output = [], [], io.BytesIO()
    for frame in ImageSequence.Iterator(image):
        frames.append(_clean(frame, side, kind))
        durations.append(frame.info.get("duration", 100))
    frames[0].save(output, kind, quality=82, save_all=True, append_images=frames[1:], duration=durations, loop=0)
    return Picture(output.getvalue(), frames[0].width, frames[0].height)


@contextmanager
def opened(path: Path) -> Iterator[Image.Image]:
    """Opens a picture. Whatever goes wrong with it inside the block is raised as a `BadPictureError`."""
    too_large = f"has over {MOST_PIXELS // 1_000_000} million pixels. Save a smaller copy"
    try:
        warnings.filterwarnings("ignore", module=r"PIL\.")  # of damaged metadata, and of sizes below our own limit
        with Image.open(path) as image:
            if image.width * image.height > MOST_PIXELS:
                raise BadPictureError(too_large)
            yield image
    except Image.DecompressionBombError as error:
        raise BadPictureError(too_large) from error
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError) as error:
        raise BadPictureError("cannot be read. Open it, and save it again as JPEG or PNG") from error


def _clean(image: Image.Image, side: int, kind: str) -> Image.Image:
    """Keeps only the pixels: upright, scaled, and in the colours that a browser assumes."""
    profile = image.info.get("icc_profile")
    clean = _reduced(image, side, "RGBA" if image.has_transparency_data and kind != "JPEG" else "RGB")
    clean.thumbnail((side, side))
    upright = Image.Exif()
    upright[ExifTags.Base.Orientation] = image.getexif().get(ExifTags.Base.Orientation, 1)
    clean.info = {"exif": upright.tobytes()}
    ImageOps.exif_transpose(clean, in_place=True)
    if profile and image.mode in ("RGB", "RGBA"):
        try:
            clean = ImageCms.profileToProfile(clean, io.BytesIO(profile), ImageCms.createProfile("sRGB")) or clean
        except ImageCms.PyCMSError as error:
            raise OSError from error
    clean.info = {}
    return clean


def _reduced(image: Image.Image, side: int, mode: str) -> Image.Image:
    """Converts a picture, and reduces it by a whole factor. It goes strip by strip, to make no copy of full size."""
    factor = max(max(image.size) // side, 1)
    reduced = Image.new(mode, (ceil(image.width / factor), ceil(image.height / factor)))
    for top in range(0, reduced.height, _STRIP):
        strip = image.crop((0, top * factor, image.width, min((top + _STRIP) * factor, image.height)))
        reduced.paste(in_eight_bits(strip).convert(mode).reduce(factor), (0, top))
    return reduced


def in_eight_bits(image: Image.Image) -> Image.Image:
    """Scales greys of sixteen bits down to eight, where Pillow would turn all but the darkest white."""
    if not image.mode.startswith("I"):
        return image
    grey = image.convert("I").point(lambda value: value / 257).convert("L")
    if "transparency" in grey.info:
        grey.info["transparency"] //= 257
    return grey


def _drawing(path: Path) -> Picture:
    """Returns an SVG without its hidden layers, comments, metadata and scripts."""
    try:
        root = ElementTree.parse(path).getroot()
        drop_hidden_layers(root)
        for element in list(root.iter()):
            element[:] = [
                child
                for child in element
                if child.tag.rpartition("}")[2].lower() not in ("script", "metadata", "iframe", "embed", "object")
            ]
            for name, value in list(element.attrib.items()):
                is_editors = name.startswith("{") and not name.startswith("{http://www.w3.org/")
                if (
                    name.lower().startswith("on")
                    or "javascript:" in "".join(value.lower().split())
                    or is_editors
                    or name == "content"
                ):
                    del element.attrib[name]
        return Picture(ElementTree.tostring(root))
    except (OSError, ValueError, LookupError, ElementTree.ParseError, RecursionError) as error:
        raise BadPictureError("cannot be read as SVG. Export it again, or save it as PNG") from error
