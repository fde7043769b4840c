"""The pictures of one book, as files that a printer and every e-reader take."""

import io
import re
from hashlib import sha256
from pathlib import Path
from xml.etree import ElementTree

from PIL import Image
from resvg_py import svg_to_bytes

from chronicle.cache import cached

FONTS = Path(__file__).parent / "fonts"

_INSIDE = re.compile(r"#|data:image/(?:png|jpe?g|gif|webp)[;,]")
_DRAWING_SIDE = 1800  # pixels
_LARGE_FILE = 400_000  # bytes; a larger PNG is a painting or a photo, and far smaller as a JPEG


class Pictures:
    """The picture files of one book.

    Each file is named for its content, so a picture that is shown twice is kept once.
    """

    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}
        self.sizes: dict[str, tuple[int, int]] = {}  # of the group's own, in pixels

    def add(self, content: bytes) -> str:
        """Keeps one of the group's pictures, as the site publishes it. Gives its file, unless it cannot be drawn."""
        printed = _for_print(content)
        if printed is None:
            return ""
        content, ending, size = printed
        file = self._keep(content, ending)
        self.sizes[file] = size
        return file

    def add_own(self, svg: str) -> str:
        """Keeps a drawing that Chronicle has made."""
        return self._keep(svg.encode(), "svg")

    def _keep(self, content: bytes, ending: str) -> str:
        file = f"{sha256(content).hexdigest()[:16]}.{ending}"
        self.files[file] = content
        return file


@cached
def _for_print(content: bytes) -> tuple[bytes, str, tuple[int, int]] | None:
    """Converts a picture to a JPEG or a PNG on white, and gives that with its ending and size."""
    if content.startswith(b"<"):
        try:
            content = drawn(_without_other_files(content), _DRAWING_SIDE, _DRAWING_SIDE)
        except ValueError:
            return None
    with Image.open(io.BytesIO(content)) as image:
        if image.format == "JPEG":
            return content, "jpg", image.size
        if image.format == "WEBP" or len(content) > _LARGE_FILE:
            return _as_jpeg(image), "jpg", image.size
        return _as_png(image), "png", image.size


@cached
def in_pixels(svg: str, width: int) -> bytes:
    """Draws an SVG as a JPEG."""
    with Image.open(io.BytesIO(drawn(svg, width))) as image:
        return _as_jpeg(image)


def drawn(svg: str, width: int, height: int | None = None) -> bytes:
    """Gives an SVG as a PNG that fits this many pixels."""
    fonts = [str(path) for path in sorted(FONTS.glob("*.ttf"))]
    face = "Crimson Pro"
    return svg_to_bytes(svg, width=width, height=height, dpi=96, font_files=fonts, font_family=face, serif_family=face)


def _as_jpeg(image: Image.Image) -> bytes:
    output = io.BytesIO()
    _on_white(image).save(output, "JPEG", quality=88)
    return output.getvalue()


def _as_png(image: Image.Image) -> bytes:
    output = io.BytesIO()
    _on_white(image).save(output, "PNG")
    return output.getvalue()


def _on_white(image: Image.Image) -> Image.Image:
    """Gives the first frame as it would look on paper."""
    return Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA")).convert("RGB")


def _without_other_files(svg: bytes) -> str:
    """Takes out of a drawing any other file that it shows, since that could be secret."""
    root = ElementTree.fromstring(svg)
    for element in root.iter():
        for name, value in list(element.attrib.items()):
            if name.endswith("href") and not _INSIDE.match(value):
                del element.attrib[name]
    return ElementTree.tostring(root, "unicode")
