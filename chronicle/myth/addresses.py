"""Each page's address. The first comer keeps one, and a group's own files come first."""

import re
import sys
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from urllib.parse import quote

from chronicle.log.spelling import key, slug
from chronicle.myth.reading.logs import Log
from chronicle.myth.sessions.naming import INDEX_FILES, tidied

HOME = "index.html"

_RESERVED = ("404.html", "sitemap.xml", "sitemap.xml.gz", "feed.xml")
_DEVICE = re.compile(r"(?:con|prn|aux|nul|com[0-9¹²³]|lpt[0-9¹²³])(?= *(?:\.|$))", re.IGNORECASE)


class Addresses:
    """An address is the path of a file in the site. No two differ only in case, and Windows accepts each."""

    def __init__(self, directory_urls: bool) -> None:
        self.directory_urls = directory_urls
        self._files = {HOME, *_RESERVED}
        self._folders: dict[str, str] = {}
        self._tries: dict[str, int] = {}

    def __copy__(self) -> "Addresses":
        other = Addresses(self.directory_urls)
        other._files, other._folders = set(self._files), dict(self._folders)
        return other

    def page(self, wish: str) -> str:
        """Claims an address for `people/Sadr`, or `people/index` for a folder's own page."""
        stem = self._safe(wish)
        if stem.endswith("/index"):
            return self._claim(stem, ".html") if self._is_free(f"{stem}.html") else self.page(f"{stem}-2")
        return self._claim(stem, "/index.html" if self.directory_urls else ".html")

    def spare(self, wish: str) -> str | None:
        """Claims the address for a path if it is free, and gives None if it is taken."""
        ending = "/index.html" if self.directory_urls else ".html"
        if not unicodedata.is_normalized("NFC", wish):  # it stands beside its composed twin, except on a Mac
            return None if sys.platform == "darwin" else "/".join(map(_safe_name, wish.split("/"))) + ending
        address = self._safe(wish) + ending
        return self._claim(address, "") if self._is_free(address) else None

    def file(self, path: str) -> str:
        """Claims an address for a file that is no page."""
        stem, dot, ending = self._safe(path).rpartition(".")
        return self._claim(stem, dot + ending) if stem and "/" not in ending else self._claim(self._safe(path), "")

    def url(self, address: str) -> str:
        """Gives the URL of an address, from the site's root."""
        is_folder = self.directory_urls and address.rpartition("/")[2] == HOME
        return quote(address.removesuffix(HOME) if is_folder else address)

    def _safe(self, path: str) -> str:
        """Makes a path safe. A folder is spelled as it first was, and gets a hyphen if a file has its name."""
        *folders, name = map(_safe_name, path.split("/"))
        done = ""
        for folder in folders:
            done += folder
            if key(done) in self._files:
                done += "-"
            done = self._folders.get(key(done), done) + "/"
        return done + name

    def _is_free(self, address: str) -> bool:
        folder = key(address.rpartition("/")[0])
        return key(address) not in self._files and key(address) not in self._folders and folder not in self._files

    def _claim(self, stem: str, ending: str) -> str:
        address = stem + ending
        while not self._is_free(address):
            self._tries[key(stem)] = count = self._tries.get(key(stem), 1) + 1
            address = f"{stem}-{count}{ending}"
        address = self._safe(address)
        self._files.add(key(address))
        for slash in re.finditer("/", address):
            self._folders.setdefault(key(address[: slash.start()]), address[: slash.start()])
        return address


def addresses_of_files(logs: Iterable[Log], addresses: Addresses) -> dict[str, str]:
    """Gives each log its address, by path.

    A file keeps the address that MkDocs would give it, and those files come first. The others are a name with
    decomposed accents or Notion's id, Hugo's `_index.md`, and a session in a long file, which lies under its file.
    """
    logs = list(logs)
    found = _as_in_mkdocs([log for log in logs if _wish(log) == _path_without_ending(log)], addresses)
    for log in logs:
        if log.path not in found:
            is_home = _wish(log) == "index" and HOME not in found.values()
            found[log.path] = HOME if is_home else addresses.page(_wish(log))
    return found


def other_paths(logs: Iterable[Log]) -> dict[str, str]:
    """Gives the path that MkDocs would give each file that has another, with its log, for `Addresses.spare`."""
    found: dict[str, str] = {}
    for log in logs:
        if log.path != log.file:
            continue
        folder, stem = log.document.folder, log.document.stem
        if _wish(log) != _path_without_ending(log):
            found[folder if stem in ("index", "README") else _path_without_ending(log)] = log.path
    return found


def wiki_path(name: str) -> str:
    """Gives the path of an entry that has no note. A name with no letter in it is spelled out in numbers."""
    word = slug(name) or "-".join(f"{ord(char):x}" for char in name[:8])
    if word == "index":  # which would be taken for the folder's own page
        word = "index-1"
    return f"wiki/{word}"


def _as_in_mkdocs(logs: Iterable[Log], addresses: Addresses) -> dict[str, str]:
    """Gives each file the address of its path. `index.md`, or else `README.md`, is its folder's page."""
    found: dict[str, str] = {}
    indexed = set()
    for log in sorted(logs, key=lambda log: {"index": 0, "README": 1}.get(log.document.stem, 2)):
        folder, stem = log.document.folder, log.document.stem
        if stem in ("index", "README") and folder not in indexed and (folder or not log.is_session):
            indexed.add(folder)
            found[log.path] = addresses.page(f"{folder}/index") if folder else HOME
        else:
            found[log.path] = addresses.page(_path_without_ending(log))
    return found


def _path_without_ending(log: Log) -> str:
    return f"{log.document.folder}/{log.document.stem}".lstrip("/")


def _wish(log: Log) -> str:
    wish = tidied(_path_without_ending(log))
    if log.path != log.file:
        parent = log.document.folder if log.document.stem in INDEX_FILES else wish
        return f"{tidied(parent)}/{log.path.rpartition('#')[2]}".lstrip("/")
    if log.document.stem == "_index":
        return wish.removesuffix("_index") + "index"
    return wish


@lru_cache(maxsize=4096)
def _safe_name(name: str) -> str:
    name = re.sub(r'[<>:"\\|?*\x00-\x1f\ud800-\udfff]', "-", name)
    name = name.encode()[:200].decode(errors="ignore").rstrip(". ") or "-"
    return _DEVICE.sub(r"\g<0>-", name, count=1) if _DEVICE.match(name) else name
