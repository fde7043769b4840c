"""What a preview serves from: an edition that renders on request, or a folder that MkDocs has built."""

import threading
from pathlib import Path

from chronicle.myth.pictures import pictures_in
from chronicle.pages.page import Attachment
from chronicle.pages.search.pagefind import FOLDER as SEARCH
from chronicle.pages.search.pagefind import index_parts
from chronicle_mkdocs.building.edition import Edition


class BuiltSite:
    """The files of a folder."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def content(self, address: str) -> bytes | Path | None:
        try:
            path = (self._folder / address).resolve()
            return path if path.is_relative_to(self._folder.resolve()) and path.is_file() else None
        except (OSError, ValueError):  # no file can have such a name
            return None

    def has_page(self, address: str) -> bool:
        return self.content(address) is not None

    def prepare(self) -> None:
        """Does ahead of time what a request would have to wait long for."""

    def close(self) -> None:
        """Stops whatever is being prepared."""


class LiveSite:
    """An edition, with its search index, which is made when it is first needed."""

    def __init__(self, edition: Edition) -> None:
        self.edition = edition
        self._search_files: dict[str, bytes] | None = None
        self._indexing = threading.Lock()
        self._closed = False

    def content(self, address: str) -> bytes | Path | None:
        if address.startswith(f"{SEARCH}/"):
            return self._index().get(address)
        return self.edition.content(address)

    def has_page(self, address: str) -> bool:
        return self.edition.has_page(address)

    def prepare(self) -> None:
        self._index()
        if not self._closed and (web := self.edition.plan.context.generated.get("web")):
            self.edition.content(web)
        for path in pictures_in(self.edition.campaign.logs.values()):
            if not self._closed:
                self.edition.plan.context.attachments.size(Attachment(path))

    def close(self) -> None:
        self._closed = True

    def _index(self) -> dict[str, bytes]:
        with self._indexing:
            if self._search_files is None:
                files: dict[str, bytes] = {}
                for part in index_parts(self.edition.campaign):
                    if self._closed:  # a later save has made this edition old
                        return {}
                    files |= part()
                self._search_files = files
            return self._search_files
