"""Where a link leads: to an entry, a page, a file or the web; or nowhere."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from copy import copy
from typing import Literal, NamedTuple

from chronicle.log.endings import without_ending
from chronicle.log.markdown.inline import SCHEME
from chronicle.log.spelling import key
from chronicle.log.text import Link, Ref
from chronicle.myth.names.index import LONGEST_NAME, Names, nearest

_PICTURE = r"png|jpe?g|gif|webp|avif|svg|bmp|tiff?|hei[cf]"
_ATTACHMENT = re.compile(
    rf"\.(?:{_PICTURE}|pdf|mp[34]|m4a|wav|og[gv]|flac|webm|mov|mkv|canvas|base|excalidraw|zip|docx?|xlsx?|pptx?|od[ts]|csv|txt|json|epub|html?)$",
    re.IGNORECASE,
)
_DRAWN = (".canvas", ".base", ".excalidraw")  # files that hold another program's source
_EXPORTS = (".svg", ".png", ".light.svg", ".light.png", ".dark.svg", ".dark.png")  # of a drawing, the best first
_NOTION_ID = re.compile(r"(?<![0-9a-f])[0-9a-f]{32}(?=\.md$|[?#]|$)")
_NOTION_HOST = re.compile(r"https?://[\w.-]*\bnotion\.(?:so|site|com)/")
_POST = re.compile(r"\d{4}-\d\d-\d\d-(.+)")
_WEB = re.compile(r"https?://|//|mailto:|tel:", re.IGNORECASE)


def is_picture(path: str) -> bool:
    return re.search(rf"\.(?:{_PICTURE})$", path[-8:], re.IGNORECASE) is not None


class Target(NamedTuple):
    """Without a `ref`: a link to show as text, a `missing` file, or a name that is `new`."""

    ref: Ref | None = None
    state: Literal["", "missing", "new"] = ""
    rivals: Sequence[str] = ()  # other notes that are just as near


class Shelf:
    """Files by name, in any case. A Markdown file's name has no ending."""

    def __init__(self, paths: Iterable[str]) -> None:
        self._by_name: dict[str, list[str]] = defaultdict(list)
        for path in paths:
            self._by_name[_file_key(path).rpartition("/")[2]].append(path)

    def find(self, typed: str, origin: str, *, anywhere: bool = False) -> Sequence[str]:
        """Finds a file by a path from the linking file or from the top, else by a path's end. Several are a tie."""
        wanted = _file_key(typed)
        paths = self._by_name.get(wanted.rpartition("/")[2], [])
        if "/" in wanted and paths:
            beside = posixpath.normpath(posixpath.join(key(posixpath.dirname(origin)), wanted))
            for whole in (beside, wanted.lstrip("/")):
                if exact := [path for path in paths if _file_key(path) == whole]:
                    return exact[:1]
            ending = "/" + re.sub(r"^(?:\.{0,2}/)+", "", wanted)
            fitting = [path for path in paths if f"/{_file_key(path)}".endswith(ending)]
            if fitting or not anywhere:
                paths = fitting
        paths = nearest(paths, origin) if len(paths) > 1 else paths
        return [path for path in paths if _stem(path) == _stem(typed)] or paths


class Targets:
    def __init__(
        self,
        names: Names,
        pages: Mapping[str, Iterable[str]],
        files: Collection[str],
        hidden: Mapping[str, Iterable[str]],
    ) -> None:
        """`pages` and `hidden` give each path with the other names that it answers to."""
        self.names = names
        self._answers: dict[tuple[Link, str, bool, str | None], Target] = {}
        self.entries = {path: name for name, path in names.notes.items()}
        self.pages, self.files, self.hidden = Shelf(pages), Shelf(files), Shelf(hidden)
        self.posts: dict[str, list[str]] = {}  # by the name that follows the date
        for path in pages:
            if post := _POST.fullmatch(_stem(path)):
                self.posts.setdefault(key(post[1]), []).append(path)
        self.folders = {path[:end] for path in pages for end, char in enumerate(path) if char == "/"}
        self.page_titles = {key(title): path for path in reversed(list(pages)) for title in pages[path]}
        self.hidden_titles = {key(title) for titles in hidden.values() for title in titles}
        self.has_drawn_files = any(path.lower().endswith(_DRAWN) for path in files)
        self.notion_pages = {found[0]: path for path in pages if (found := _NOTION_ID.search(path))}

    def with_names(self, names: Names) -> "Targets":
        """Gives the same files and notes, with an index that has more names."""
        other = copy(self)
        other.names, other._answers = names, {}
        return other

    def resolve(self, link: Link, origin: str, *, embed: bool = False) -> Target:
        """Finds where a link leads. The answer is kept for the whole folder."""
        where = origin.rpartition("/")[0] if link.target else origin
        question = (link, where, embed, self.names.skies.get(origin))
        if question not in self._answers:
            self._answers[question] = self._resolve(link, origin, embed)
        return self._answers[question]

    def _resolve(self, link: Link, origin: str, embed: bool) -> Target:
        typed = link.target.replace("\\", "/")
        if _WEB.match(typed):
            return Target(self._web(link))
        if not link.wiki and SCHEME.match(typed):
            return Target()
        if not typed:
            return Target(self._page(origin, link))
        if embed and (picture := self.exported_picture(typed, origin)):
            return Target(Ref("file", picture))
        for anywhere in (False, True):
            if target := self._found(typed, link, origin, anywhere):
                return target
        if not (embed or link.wiki) and (served := self._served_page(typed, origin)):
            return Target(self._page(served[0], link))
        if not embed and typed.endswith("/") and self._is_a_folder(typed, origin):
            return Target()
        if embed or not link.wiki or _ATTACHMENT.search(typed):
            return Target(state="missing")
        is_name = any(char.isalnum() for char in new_name(link)) and len(typed) <= LONGEST_NAME
        return Target(state="new" if is_name else "")

    def exported_picture(self, drawing: str, origin: str) -> str | None:
        """Finds the picture that Excalidraw has exported of a drawing, if `drawing` names one."""
        stem = drawing.removesuffix(".md")
        if not stem.lower().endswith(".excalidraw"):
            return None
        return self.picture_beside(stem, origin) or self.picture_beside(stem.rpartition(".")[0], origin)

    def picture_beside(self, stem: str, origin: str) -> str | None:
        """Finds the picture that has a file's name."""
        found = (self.files.find(stem + ending, origin, anywhere=True) for ending in _EXPORTS)
        return next((paths[0] for paths in found if paths), None)

    def _web(self, link: Link) -> Ref:
        """Gives a web address, or the exported page that an address of Notion's means."""
        page_id = _NOTION_ID.search(link.target) if _NOTION_HOST.match(link.target) else None
        if page_id and page_id[0] in self.notion_pages:
            return self._page(self.notion_pages[page_id[0]], link)
        return Ref("web", f"{link.target}#{link.fragment}" if link.fragment else link.target)

    def _folder_page(self, typed: str, origin: str) -> Sequence[str]:
        """Finds what `npcs/` or Hugo's `/npcs/orla/` means: the folder's own page, or a page of that name."""
        folder = typed.rstrip("/")
        for path in (f"{folder}/index", f"{folder}/_index", folder):
            if pages := self.pages.find(path, origin):
                return pages
        return ()

    def _is_a_folder(self, typed: str, origin: str) -> bool:
        """Whether a path is that of a folder of notes, from the linking file or from the top."""
        starts = (posixpath.dirname(origin), "")
        return any(posixpath.normpath(posixpath.join(start, typed)).strip("/") in self.folders for start in starts)

    def _served_page(self, typed: str, origin: str) -> Sequence[str]:
        """Finds the file that a blog would serve at `/2025/03/02/the-ford.html` or `/characters/harl/`."""
        path = typed.rstrip("/").removesuffix(".html")
        found = self.pages.find(path, origin, anywhere=True) or self.posts.get(key(path.rpartition("/")[2]), ())
        day = "-".join(path.split("/")[-4:-1])
        return found if len(found) == 1 else [each for each in found if day and _stem(each).startswith(day)]

    def _found(self, typed: str, link: Link, origin: str, anywhere: bool) -> Target | None:
        pages = self.pages.find(typed, origin, anywhere=anywhere)
        if not pages and (not link.wiki or typed.startswith("/")):
            pages = self._folder_page(typed, origin)
        names = self.names.candidates(new_name(link) if anywhere else typed) if link.wiki else ()
        is_named = bool(names) and "/" not in typed and bool(self.names.exactly(typed))
        if pages and (pages[0] in self.entries or not is_named):
            return Target(self._page(pages[0], link), rivals=pages[1:] if pages[0] in self.entries else ())
        if "." in typed and (files := self.files.find(typed, origin, anywhere=anywhere)):
            return Target(Ref("drawn" if files[0].lower().endswith(_DRAWN) else "file", files[0], link.fragment))
        if not is_named and link.wiki and (page := self.page_titles.get(key(typed))):
            return Target(self._page(page, link))
        if not is_named and (self.hidden.find(typed, origin, anywhere=anywhere) or key(typed) in self.hidden_titles):
            return Target()
        if names:
            first, *rivals = self.names.closest(names, origin)
            return Target(Ref("entry", first, link.fragment), rivals=rivals)
        return None

    def _page(self, path: str, link: Link) -> Ref:
        name = self.entries.get(path)
        return Ref("entry", name, link.fragment) if name else Ref("page", path, link.fragment)


def new_name(link: Link) -> str:
    """Gives the name of the entry that a link would make."""
    return " ".join(without_ending(link.target.rpartition("/")[2] or link.target).split())


def _file_key(path: str) -> str:
    return without_ending(key(path))


def _stem(path: str) -> str:
    return without_ending(path.rpartition("/")[2])
