"""Packs a book as EPUB 3."""

import io
import uuid
import zipfile
from collections import defaultdict
from collections.abc import Iterator, Mapping
from pathlib import Path

from chronicle.messages import _
from chronicle.pages.book.compose import compose
from chronicle.pages.book.cover import cover
from chronicle.pages.book.model import Book, printable, runs_in
from chronicle.pages.book.pictures import FONTS, in_pixels
from chronicle.pages.book.volumes import Binding
from chronicle.pages.render.context import SiteContext
from chronicle.pages.render.templating import environment
from chronicle.pages.sky.pages import atlas_of
from chronicle.zipping import member

_COVER_WIDTH, _COVER_SHAPE, _PLATE_WIDTH = 1400, 1.5, 1100
_TYPES = {
    ".xhtml": "application/xhtml+xml",
    ".css": "text/css",
    ".jpg": "image/jpeg",
    ".png": "image/png",
    ".ttf": "font/ttf",
}


def book_epub(site: SiteContext, binding: Binding | None = None, *, spoilers: bool = False) -> bytes:
    book, pictures = compose(site, binding, spoilers=spoilers)
    pages = dict(_pages(book))
    files = {name: _rendered(template, book=book, **data) for name, (template, data) in pages.items()}
    files["book.css"] = _rendered("book.css")
    files["cover.jpg"] = in_pixels(cover(book, atlas_of(site), _COVER_SHAPE), _COVER_WIDTH)
    for name, content in pictures.files.items():
        if name.endswith(".svg"):  # which many e-readers draw badly
            files[f"pictures/{name}.jpg"] = in_pixels(content.decode(), _PLATE_WIDTH)
        else:
            files[f"pictures/{name}"] = content
    files |= {f"fonts/{path.name}": path.read_bytes() for path in sorted(FONTS.glob("*.ttf"))}
    package = _rendered(
        "package.opf",
        book=book,
        identifier=uuid.uuid5(uuid.NAMESPACE_OID, printable(f"{book.title} {book.authors} {book.dates}")),
        types={name: _TYPES[Path(name).suffix] for name in files},
        pages=list(pages),
    )
    return _packed(
        {
            "mimetype": b"application/epub+zip",
            "META-INF/container.xml": _rendered("container.xml"),
            "book/package.opf": package,
            **{f"book/{name}": content for name, content in files.items()},
        }
    )


def _pages(book: Book) -> Iterator[tuple[str, tuple[str, dict[str, object]]]]:
    """Yields the pages in the order of reading: each one's file, its template, and that template's data."""
    chapters = {f"chapter-{number}.xhtml": chapter for number, chapter in enumerate(book.chapters, 1)}
    parts = {"sky": book.sky.maps or book.sky.blocks, "cast": book.cast, "index": book.names}
    back = {f"{part}.xhtml": book.words[part] for part, held in parts.items() if held}
    yield "cover.xhtml", ("cover.xhtml", {"title": _("Cover")})
    yield "title.xhtml", ("title.xhtml", {"title": book.title})
    yield "contents.xhtml", ("contents.xhtml", {"title": book.words["contents"], "chapters": chapters, "back": back})
    for file, chapter in chapters.items():
        yield file, ("chapter.xhtml", {"title": chapter.title, "chapter": chapter})
    for file, title in back.items():
        yield file, (file, {"title": title, "places": _places(book)})


def _places(book: Book) -> dict[str, dict[str, str]]:
    """Lists, by each name's key, the files that have the name, each with the words for its link."""
    has_numbers = len({chapter.number for chapter in book.chapters} - {""}) == len(book.chapters)
    found: dict[str, dict[str, str]] = defaultdict(dict)
    for number, chapter in enumerate(book.chapters, 1):
        for run in runs_in(chapter.blocks):
            found[run.name][f"chapter-{number}.xhtml"] = chapter.number if has_numbers else str(number)
    for run in runs_in(book.sky.blocks):
        found[run.name]["sky.xhtml"] = book.words["sky"]
    return found


def _rendered(template: str, **data: object) -> bytes:
    seen: set[str] = set()

    def first_use(name: str) -> bool:
        is_new = name not in seen
        seen.add(name)
        return is_new

    return printable(environment().get_template(f"book/{template}").render(first_use=first_use, **data)).encode()


def _packed(files: Mapping[str, bytes]) -> bytes:
    """The first file, which says what the archive is, must be stored as it is. Pictures are packed already."""
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w") as archive:
        for name, content in files.items():
            is_stored = name == "mimetype" or name.endswith((".jpg", ".png"))
            archive.writestr(member(name), content, zipfile.ZIP_STORED if is_stored else zipfile.ZIP_DEFLATED)
    return output.getvalue()
