"""Has Typst set a book or a poster. The group's words reach it only as JSON, so none is ever read as markup."""

import json
import re
import shutil
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from chronicle.pages.book import BOOK_PAPERS, POSTER_PAPERS
from chronicle.pages.book.compose import compose
from chronicle.pages.book.cover import cover
from chronicle.pages.book.model import printable
from chronicle.pages.book.pictures import FONTS
from chronicle.pages.render.context import SiteContext
from chronicle.pages.sky.art.pen import NIGHT, PAPER
from chronicle.pages.sky.atlas import Atlas
from chronicle.pages.sky.pages import atlas_of
from chronicle.pages.sky.poster import poster

if TYPE_CHECKING:
    import typst

BLEED = 3  # millimetres

_SOURCES = Path(__file__).parent / "typst"
_NOT_DISPLAYED = re.compile(r'the text `?"(.+?)"`? could not be displayed')


class Pdf(NamedTuple):
    content: bytes
    missing: str  # the characters that no font on this computer has


def book_pdf(
    site: SiteContext, *, paper: str = "a5", bleed: bool = False, spoilers: bool = False, volume: int = 1
) -> Pdf:
    """Sets one volume. Typst needs over a megabyte for each page, so a long campaign is never set at once."""
    book, pictures = compose(site, spoilers=spoilers, volume=volume)
    width, height = BOOK_PAPERS[paper]
    beyond = BLEED if bleed else 0
    covers = {
        f"{side}.svg": cover(book, atlas_of(site), height / width, beyond / width, back=side == "back").encode()
        for side in ("front", "back")
    }
    data = {"book": _plain(book), "sizes": pictures.sizes, "paper": (width, height), "bleed": beyond}
    return _compiled("book.typ", data, pictures.files | covers)


def poster_pdf(atlas: Atlas, title: str, *, paper: str = "a3", ink: bool = False) -> Pdf:
    """A page for each of the sky's maps."""
    keys = [key for key, is_in_use in atlas.maps.items() if is_in_use]
    sheets = {
        f"{key}.svg": poster(atlas, key, title, on_paper=ink, millimetres=POSTER_PAPERS[paper][0]).encode()
        for key in keys
    }
    data = {
        "title": title,
        "sheets": list(sheets),
        "paper": POSTER_PAPERS[paper],
        "ground": (PAPER if ink else NIGHT).mat,
        "names": [subject.title for subject in atlas.subjects],
    }
    return _compiled("poster.typ", data, sheets)


def _plain(value: object) -> object:
    """Gives named tuples as dictionaries, and text without control characters."""
    if isinstance(value, tuple) and hasattr(value, "_asdict"):
        return {name: _plain(each) for name, each in value._asdict().items()}
    if isinstance(value, list | tuple):
        return [_plain(each) for each in value]
    return printable(value) if isinstance(value, str) else value


def _compiled(source: str, data: object, files: Mapping[str, bytes]) -> Pdf:
    """Typst is given a folder that holds only these files, so it can read no other."""
    import typst  # an extra, which the EPUB and the poster's pictures do without

    fonts = typst.Fonts(font_paths=[FONTS])
    text = json.dumps(data, ensure_ascii=False)
    with tempfile.TemporaryDirectory(prefix="chronicle-book-") as name:
        folder = Path(shutil.copytree(_SOURCES, Path(name, "book"), copy_function=shutil.copyfile))
        (folder / "data.json").write_bytes(text.encode(errors="replace"))
        for file, content in files.items():
            (folder / file).write_bytes(content)
        pdf = typst.compile(folder / source, root=folder, font_paths=fonts)
    return Pdf(pdf, _missing(text, fonts))


def _missing(text: str, fonts: "typst.Fonts") -> str:
    """Typst says which characters it has no font for only when it writes an archival PDF, so it is asked for one."""
    import typst

    letters = sorted({letter for letter in text if letter.isprintable() and letter > "\u017f"})
    probe = b'#for letter in sys.inputs.letters.split(" ") { par(letter) }'
    try:
        typst.compile(
            probe, font_paths=fonts, sys_inputs={"letters": " ".join(letters)}, pdf_standards="a-2b", timestamp=0
        )
    except typst.TypstError as error:
        return "".join(dict.fromkeys(_NOT_DISPLAYED.findall(error.diagnostic)))
    return ""
