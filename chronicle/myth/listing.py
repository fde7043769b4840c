"""Sorts a campaign's files by their names, before any is opened: which are read, published or held back."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path

from chronicle.log.document import stem_of
from chronicle.log.endings import OTHER_MARKDOWN, is_markdown
from chronicle.log.folder import is_private_path, list_files
from chronicle.log.parse import Standing
from chronicle.log.problems import Location, Problem, quoted
from chronicle.log.secrets.paths import conflicted_copy, doubtful_path, private_paths
from chronicle.myth.names.targets import is_picture
from chronicle.myth.sessions.naming import in_sessions_folder, read_name
from chronicle.myth.settings import Settings, matcher
from chronicle.myth.vault_rules import ignored_notes, path_from_top, template_folders

# Where Hugo and Digital Garden keep the pictures, beside the folder of notes that has this name.
_PICTURES_BESIDE = {"content": "static", "notes": "img/user"}
_OF_A_SITE = re.compile(
    r"(?<![^/])(?:_config\.ya?ml$|_(?:posts|layouts|includes)/|(?:\.eleventy|eleventy\.config)\.\w+$)"
)
_MACHINERY = ("_site/", "_layouts/", "vendor/bundle/")  # of such a site: its output, its frames and its Ruby gems


@dataclass
class Listing:
    is_public: Callable[[str], bool]  # by the setting `public`
    sites: tuple[str, ...] = ()  # the folders that are a site of Jekyll or Eleventy, each as the start of a path
    texts: list[str] = field(default_factory=list)
    if_linked: list[str] = field(default_factory=list)  # Markdown with another ending, read only if a note links to it
    files: list[str] = field(default_factory=list)  # the others that may be published
    hidden: list[str] = field(default_factory=list)  # not opened
    secret: set[str] = field(default_factory=set)  # by name or by a setting; the game master's edition has them
    doubtful: dict[str, Problem] = field(default_factory=dict)  # each with the warning for it, or for its folder
    misnamed: list[str] = field(default_factory=list)  # the name is not UTF-8
    problems: list[Problem] = field(default_factory=list)

    def standing(self, path: str) -> Standing:
        """Says what a file's path and the settings make of it."""
        if path in self.secret:
            return "secret"
        if path in self.doubtful:
            return "doubtful"
        return "public" if self.is_public(path) else ""


def sort_files(folder: Path, settings: Settings) -> Listing:
    is_session = in_sessions_folder if settings.sessions is None else matcher(settings.sessions)
    is_public = matcher(settings.public)
    exclusions = [settings.excluded, *map(matcher, settings.exclusions)]
    found = [*list_files(folder), *_pictures_beside(folder)]
    paths = [path for path, _ in found]
    above, templates = path_from_top(folder), template_folders(folder)
    named, is_in_no_edition = private_paths(paths, above=above), is_private_path(above)
    listing = Listing(is_public, _sites(paths), problems=list(_unused_patterns(folder, paths, settings)))
    machinery = tuple(site + name for site in listing.sites for name in _MACHINERY)
    for path, private in found:
        if private or is_in_no_edition or (above + path).startswith(templates) or path.startswith(machinery):
            listing.hidden.append(path)
            continue
        if (mangled := path.encode(errors="replace").decode()) != path:
            listing.misnamed.append(mangled)
            continue
        excluded = any(excludes(path) for excludes in exclusions)
        if conflict := conflicted_copy(path):
            listing.hidden.append(path)
            listing.problems += [] if excluded else [conflict]
            continue
        if excluded or (path in named and named[path].sure):
            listing.secret.add(path)
        elif path in named and not is_public(path):
            listing.doubtful[path] = doubtful_path(named[path].by)
        lower = path.lower()
        if excluded and not settings.reveal:
            listing.hidden.append(path)
        elif is_markdown(path) or (lower.endswith(".txt") and is_session(path)):
            listing.texts.append(path)  # even a secret one, to learn its aliases
        elif lower.endswith(OTHER_MARKDOWN):
            listing.if_linked.append(path)
        elif (path in listing.secret or path in listing.doubtful) and not settings.reveal:
            listing.hidden.append(path)
        else:
            listing.files.append(path)
    notes = [path for path in (*listing.texts, *listing.if_linked) if listing.standing(path) in ("", "public")]
    sessions = [path for path in notes if is_session(path) or read_name(stem_of(path)).is_session]
    ignored = ignored_notes(folder, notes, sessions)
    listing.doubtful |= {path: warning for path, warning in ignored.items() if not is_public(path)}
    return listing


def _sites(paths: Sequence[str]) -> tuple[str, ...]:
    """Finds the folders that have the settings, posts or layouts of Jekyll or Eleventy."""
    return tuple({path[: sign.start()] for path in paths if (sign := _OF_A_SITE.search(path))})


def picture_folder(folder: Path) -> Path | None:
    """Where a site that is made with another program would keep the pictures of these notes."""
    name = _PICTURES_BESIDE.get(folder.name)
    return folder.parent / name if name else None


def _pictures_beside(folder: Path) -> list[tuple[str, bool]]:
    """Many projects have a `static`, so Hugo's is known by its `_index.md`. No link is followed out of the project."""
    folder = folder.resolve()
    pictures = picture_folder(folder)
    if pictures is None or not pictures.is_dir() or pictures.resolve() != pictures:
        return []
    if pictures.name == "static" and not (folder / "_index.md").is_file():
        return []
    start = f"../{_PICTURES_BESIDE[folder.name]}/"
    return [(start + path, private) for path, private in list_files(pictures) if is_picture(path)]


def _unused_patterns(folder: Path, paths: Sequence[str], settings: Settings) -> Iterator[Problem]:
    """A pattern that fits nothing is often misspelt, and then what it should hide is published."""
    for pattern in (pattern.strip() for patterns in settings.exclusions for pattern in patterns):
        if not pattern or pattern.startswith(("#", "!")) or any(map(matcher([pattern]), paths)):
            continue
        if not re.search(r"[*?\[]", pattern) and (folder / pattern.strip("/")).is_dir() and _is_empty(folder, pattern):
            continue
        message = f"The pattern {quoted(pattern)} in exclude_docs or draft_docs fits no file, so it hides nothing."
        nearest = _nearest(pattern, paths)
        advice = f"The nearest path is “{nearest}”." if nearest else "Take it out."
        at = settings.pattern_locations.get(pattern, Location("exclude_docs", 1))
        yield Problem(at, "pattern-unused", f"{message} {advice}")


def _is_empty(folder: Path, pattern: str) -> bool:
    return not any((folder / pattern.strip("/")).iterdir())


def _nearest(pattern: str, paths: Sequence[str]) -> str | None:
    """The file or folder whose path or name is most like the pattern."""
    spelt: dict[str, str] = {}
    for path in paths:
        steps = path.encode(errors="replace").decode().split("/")
        for depth, step in enumerate(steps, 1):
            whole = "/".join(steps[:depth])
            shown = whole if depth == len(steps) else f"{whole}/"
            spelt.setdefault(whole.casefold(), shown)
            spelt.setdefault(step.casefold(), shown)
    found = get_close_matches(pattern.strip("/*").casefold(), spelt, n=1, cutoff=0)
    return "".join(filter(str.isprintable, spelt[found[0]])) if found else None
