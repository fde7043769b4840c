"""The folder tree: an index of each folder, and the trail of parents above a note."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from markupsafe import Markup

from chronicle.log.spelling import natural
from chronicle.messages import _
from chronicle.myth.reading.logs import Log
from chronicle.myth.sessions.naming import INDEX_KEYS, tidied
from chronicle.pages.page import Page
from chronicle.pages.render.context import SiteContext, once_per_site
from chronicle.pages.render.routes import PageRoute, Route
from chronicle.pages.render.view import View

FOLDERS = "folders"


class Folder(NamedTuple):
    path: str
    own_page: Log | None  # its `index.md`, which stands in for a generated index
    logs: list[Log]  # those that lie directly in it
    folders: list[str]
    size: int  # how many files it holds, at any depth

    @property
    def name(self) -> str:
        name = tidied(self.path).rpartition("/")[2]
        return name[:1].upper() + name[1:]


def folder_routes(site: SiteContext) -> Iterator[Route]:
    for folder in _tree(site).values():
        if folder.own_page is None:
            yield PageRoute(_key(folder.path), partial(_index_page, folder=folder))


def trail(view: View) -> Markup:
    """Writes links to the folders above the page's own note, if it lies in any."""
    if view.own is None:
        return Markup()
    tree, path = _tree(view.site), view.own.document.folder
    if path in tree and tree[path].own_page is view.own:
        return _trail(view, path.rpartition("/")[0])
    return _trail(view, path) if path in tree and path else Markup()


def subfolders(view: View, path: str) -> Markup:
    """Writes links to the folders that lie directly in one."""
    tree = _tree(view.site)
    folders = [tree[inner] for inner in tree[path].folders] if path in tree else []
    return view.render("subfolders.html", folders=[(folder, _url(view, folder)) for folder in folders])


@once_per_site
def _tree(site: SiteContext) -> dict[str, Folder]:
    """Gives each folder that holds a page, by its path. There is no tree unless some note lies in a folder."""
    files = [log for log in site.campaign.logs.values() if log.path == log.file]
    if not any(log.document.folder and log.entry for log in files):
        return {}
    logs: dict[str, list[Log]] = defaultdict(list)
    own_pages: dict[str, Log] = {}
    sizes: Counter[str] = Counter()
    for log in files:
        path = log.document.folder
        if path and log.header.sort == "index" and log.document.stem.lower() in INDEX_KEYS:
            own_pages.setdefault(path, log)
        logs[path].append(log)
        sizes.update(_ancestors(path))
    inner: dict[str, list[str]] = defaultdict(list)
    for path in sorted(filter(None, sizes), key=natural):
        inner[path.rpartition("/")[0]].append(path)
    return {path: Folder(path, own_pages.get(path), logs[path], inner[path], size) for path, size in sizes.items()}


def _ancestors(path: str) -> list[str]:
    """Gives the paths from the top down to a folder: "", "a" and "a/b" for `a/b`."""
    parts = path.split("/") if path else []
    return ["/".join(parts[:count]) for count in range(len(parts) + 1)]


def _key(path: str) -> str:
    return f"{FOLDERS}/{path}" if path else FOLDERS


def _url(view: View, folder: Folder) -> str:
    return view.log_url(folder.own_page.path) if folder.own_page else view.page_url(_key(folder.path))


def _trail(view: View, path: str) -> Markup:
    folders = [_tree(view.site)[ancestor] for ancestor in _ancestors(path)]
    return view.render("trail.html", links=[(folder.name or _("Folders"), _url(view, folder)) for folder in folders])


def _index_page(view: View, folder: Folder) -> Page:
    title = folder.name or _("Folders")
    above = _trail(view, folder.path.rpartition("/")[0]) if folder.path else ""
    html = view.render(
        "folder_index.html", title=title, above=above, below=subfolders(view, folder.path), logs=folder.logs
    )
    return view.page(title, html, tab=FOLDERS, wide=True)
