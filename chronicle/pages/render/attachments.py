"""The group's files that are not Markdown: their addresses, and their contents as they are published."""

import os
import tempfile
import unicodedata
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import NamedTuple

from chronicle.log import pictures
from chronicle.log.problems import Problem
from chronicle.myth.addresses import Addresses
from chronicle.myth.names.targets import is_picture
from chronicle.myth.pictures import pictures_in, published_name, unreadable_picture
from chronicle.myth.reading.logs import Log
from chronicle.pages.page import ASSETS, Attachment

# A browser would run these as pages of the site, so they are published as text.
_WOULD_RUN = (".html", ".htm", ".xhtml", ".xht", ".shtml", ".xml", ".svgz")


class Size(NamedTuple):
    width: int
    height: int


class Prepared(NamedTuple):
    content: bytes | Path
    size: Size


class PictureStore:
    """Keeps pictures as they are published, for as long as their files do not change."""

    def __init__(self, scratch: Path | None = None, *, lazy: bool = False) -> None:
        """Starts an empty store of prepared pictures.

        With a `scratch` folder they are kept there, since those of a large campaign would fill the memory.

        A `lazy` store prepares no picture only to check it.
        """
        self._scratch, self._lazy = scratch, lazy
        self._checked: dict[Path, tuple[object, Exception | None]] = {}
        self._kept: dict[tuple[Path, Attachment], tuple[object, Prepared | Exception]] = {}

    def get(self, folder: Path, picture: Attachment) -> Prepared | Exception:
        """Returns a picture, or why it cannot be read."""
        state = _state(folder / picture.path)
        kept = self._kept.get((folder, picture))
        if kept is None or kept[0] != state:
            kept = self._kept[folder, picture] = state, self._prepare(folder, picture)
        return kept[1]

    def fault(self, folder: Path, path: str) -> Exception | None:
        """Why a picture cannot be read. Until it has been prepared, a lazy store judges it by its first bytes."""
        file, state = folder / path, _state(folder / path)
        kept = self._kept.get((folder, Attachment(path)))
        if not self._lazy or (kept and kept[0] == state):
            prepared = self.get(folder, Attachment(path))
            return prepared if isinstance(prepared, Exception) else None
        if file not in self._checked or self._checked[file][0] != state:
            try:
                pictures.check_picture(file)
                self._checked[file] = state, None
            except pictures.BadPictureError as error:
                self._checked[file] = state, error
        return self._checked[file][1]

    def _prepare(self, folder: Path, picture: Attachment) -> Prepared | Exception:
        try:
            if not picture.small:
                side = pictures.SHARP if picture.sharp else pictures.LARGE
                content, width, height = pictures.prepare_picture(folder / picture.path, side)
            elif isinstance(usual := self.get(folder, Attachment(picture.path)), Exception):
                return usual
            else:
                published = usual.content.read_bytes() if isinstance(usual.content, Path) else usual.content
                content, width, height = pictures.small_copy(published)
        except pictures.BadPictureError as error:
            return pictures.BadPictureError(str(error))  # without its traceback, which holds the pixels
        if self._scratch is None or not width:  # a drawing is small, and is read again for its shape
            return Prepared(content, Size(width, height))
        handle, name = tempfile.mkstemp(dir=self._scratch)
        with os.fdopen(handle, "wb") as copy:
            copy.write(content)
        return Prepared(Path(name), Size(width, height))


class Attachments:
    """The group's files that are not Markdown.

    Every file has an address, but one is published only if a page or a setting uses it.
    """

    def __init__(self, folder: Path, store: PictureStore) -> None:
        self.folder, self._store = folder, store
        self._addresses: dict[str, str] = {}

    def assign(self, paths: Iterable[str], addresses: Addresses, *, as_they_are: bool = False) -> None:
        """Gives an address to each file that has none yet. A setting's file keeps its name `as_they_are`."""
        for path in paths:
            if path in self._addresses:
                continue
            wish = path.removeprefix("../static/").removeprefix("../")  # as Hugo and Digital Garden serve them
            if not as_they_are:  # git on a Mac composes a file's name, and a link to the other spelling would break
                wish = unicodedata.normalize("NFC", wish)
            if is_picture(path):
                wish = published_name(wish)
            elif path.lower().endswith(_WOULD_RUN) and not as_they_are:
                wish = f"{wish}.txt"
            self._addresses[path] = addresses.file(wish)

    def address(self, attachment: Attachment) -> str:
        address = self._addresses[attachment.path]
        if attachment.small:
            return f"{ASSETS}/small/{address}"
        return f"{ASSETS}/sharp/{address}" if attachment.sharp else address

    def may_have(self, address: str) -> bool:
        """Whether one of the group's files would be at this address, if it were used."""
        return address.removeprefix(f"{ASSETS}/small/").removeprefix(f"{ASSETS}/sharp/") in self._addresses.values()

    def is_readable(self, attachment: Attachment) -> bool:
        return not is_picture(attachment.path) or self.size(Attachment(attachment.path)) is not None

    def size(self, picture: Attachment) -> Size | None:
        """A picture's size as published, or None if it cannot be read. A drawing's is 0 by 0."""
        prepared = self._prepare(picture)
        return None if isinstance(prepared, Exception) else prepared.size

    def content(self, attachment: Attachment) -> bytes | Path:
        """What is published of a file that is readable."""
        if not is_picture(attachment.path):
            return self.folder / attachment.path
        prepared = self._prepare(attachment)
        if isinstance(prepared, Exception):
            raise prepared
        return prepared.content

    def problems(self, logs: Iterable[Log]) -> list[Problem]:
        """Reports the pictures of these logs that cannot be read."""
        pictures = pictures_in(logs)
        with ThreadPoolExecutor(4) as pool:
            results = list(pool.map(partial(self._store.fault, self.folder), pictures))
        return [
            unreadable_picture(path, at, result)
            for (path, at), result in zip(pictures.items(), results, strict=True)
            if result
        ]

    def _prepare(self, picture: Attachment) -> Prepared | Exception:
        return self._store.get(self.folder, picture)


def _state(file: Path) -> object:
    """Gives a stamp that changes whenever a file does."""
    status = file.stat()
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size


def files_linked(log: Log) -> Iterator[str]:
    """The paths of the files that a log shows or links to."""
    for line in log.lines:
        for span in line.text.spans:
            if span.ref and span.ref.sort == "file":
                yield span.ref.target
