"""Has Typst set a book or a poster. The group's words reach it only as JSON, so none is ever read as markup."""

import json
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from chronicle.pages.book import BOOK_PAPERS, POSTER_PAPERS
from chronicle.pages.book.compose import compose
from chronicle.pages.book.cover import cover
from chronicle.pages.book.model import printable
from chronicle.pages.book.pictures import FONTS
from chronicle.pages.book.volumes import Binding
from chronicle.pages.render.context import SiteContext
from chronicle.pages.sky.art.pen import NIGHT, PAPER
from chronicle.pages.sky.atlas import Atlas
from chronicle.pages.sky.pages import atlas_of
from chronicle.pages.sky.poster import poster

BLEED = 3  # millimetres

_SOURCES = Path(__file__).parent / "typst"


class Pdf(NamedTuple):
    content: bytes
    missing: str  # the characters that no font on this computer has


def book_pdf(
    site: SiteContext, binding: Binding | None = None, *, paper: str = "a5", bleed: bool = False, spoilers: bool = False
) -> Pdf:
    """Sets one volume, by default with every session. Typst needs over a megabyte for each page."""
    book, pictures = compose(site, binding, spoilers=spoilers)
    width, height = BOOK_PAPERS[paper]
    beyond = BLEED if bleed else 0
    covers = {
        f"{side}.svg": cover(book, atlas_of(site), height / width, beyond / width, back=side == "back").encode()
        for side in ("front", "back")
    }
    data = {"book": _plain(book), "sizes": pictures.sizes, "paper": (width, height), "bleed": beyond}
    return _compiled("book.typ", data, pictures.files | covers)


def poster_pdf(atlas: Atlas, title: str, *, paper: str = "a3", ink: bool = False) -> Pdf:
    """Sets the poster, with a page for each of the sky's maps."""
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
    """Runs Typst in a folder that holds only these files, so that it can read no other."""
    with tempfile.TemporaryDirectory(prefix="chronicle-book-") as name:
        folder = Path(shutil.copytree(_SOURCES, Path(name, "book"), copy_function=shutil.copyfile))
        (folder / "data.json").write_bytes(json.dumps(data, ensure_ascii=False).encode(errors="replace"))
        for file, content in files.items():
            (folder / file).write_bytes(content)
        command = [sys.executable, "-P", "-m", "chronicle.pages.book.typesetter", str(folder), source, str(FONTS)]
        done = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace", check=False)
        if done.returncode:
            cause = done.stderr.strip().rpartition("\n")[2] or "It may have run out of memory."
            raise ChildProcessError(f"Typst could not set the PDF. {cause}")
        return Pdf((folder / "out.pdf").read_bytes(), (folder / "missing.txt").read_text("utf-8"))
