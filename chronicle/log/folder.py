"""The files of a campaign's folder."""

import os
import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from chronicle.log.spelling import natural

SITE_MARKER = ".chronicle-site"  # a folder that bears it is our output, and is never read
ANSWERS_FILE = "chronicle-answers.md"  # the group's answers to hints, which are no note

_TOOLS = frozenset({".git", ".venv", "node_modules"})
_SETTINGS = re.compile(r"(?:passwords|chronicle|mkdocs|properdocs)\.ya?ml", re.IGNORECASE)  # and any copy's ending
_TEMPLATES = r"(?:templates?|templater|vorlagen?|mod[eè]les|plantillas|modelli)"
_ORDER = r"[\W_\d]*(?:z+[\W_]+)?"  # what sorts a folder first or last, as in `_`, `99 - ` and `z_`
_MARKDOWN = r"\.(?:md|markdown)"
_UNUSED_FOLDER = re.compile(
    rf"{_ORDER}(?:(?:\w+[ _-])?{_TEMPLATES}(?:[ _&-]+[^\W_]+){{0,2}}|z+templates"
    r"|backups?|bak|version-files|trash|recycle.bin|deleted|papierkorb|corbeille|papelera|cestino)[\W_\d]*",
    re.IGNORECASE,
)
_UNUSED_FILE = re.compile(
    rf"{_ORDER}{_TEMPLATES}{_MARKDOWN}|.*[.(](?:bak|backup|orig|old)(?:[\W_\d]*\.\w+)?|.*~|~\$.*|.*\.kdbx?"
    rf"|(?-i:CLAUDE|AGENTS?|GEMINI|CODEX|QWEN|WARP|CONVENTIONS)(?:\.local)?{_MARKDOWN}"
    rf"|copilot-instructions{_MARKDOWN}",
    re.IGNORECASE,
)


class File(NamedTuple):
    path: str
    private: bool  # in no edition: a dot file, settings, a backup, a template or the like, or in a folder of them


def list_files(root: Path) -> list[File]:
    """In natural order, whatever the order of the directory listing."""
    root = root.resolve()
    return sorted(_walk(root, root, "", False, (root,)), key=lambda file: natural(file.path))


def _walk(root: Path, folder: Path, prefix: str, private: bool, above: tuple[Path, ...]) -> Iterator[File]:
    with os.scandir(folder) as listing:
        entries = list(listing)
    if prefix and any(entry.name == SITE_MARKER for entry in entries):
        return
    for entry in entries:
        hidden = private or _is_private(entry.name, is_folder=entry.is_dir())
        if entry.is_symlink():
            target = Path(os.path.realpath(entry.path))
            if not target.is_relative_to(root) or target in above or not target.exists():
                continue
            hidden |= is_private_path(target.relative_to(root).as_posix() + ("/" if target.is_dir() else ""))
        if entry.is_dir() and entry.name not in _TOOLS:
            inner = Path(entry.path).resolve()
            yield from _walk(root, inner, f"{prefix}{entry.name}/", hidden, (*above, inner))
        elif entry.is_file():
            yield File(prefix + entry.name, hidden)


def is_private_path(path: str) -> bool:
    """Whether a file is in no edition, by its name or a folder's. A folder's path ends in a slash."""
    *folders, file = path.split("/")
    return any(_is_private(name, is_folder=True) for name in folders) or _is_private(file, is_folder=False)


def _is_private(name: str, *, is_folder: bool) -> bool:
    is_dot_file = name.startswith(".") and not name.startswith(("..", ". ."))  # "...And Justice" is a title
    is_unused = (_UNUSED_FOLDER if is_folder else _UNUSED_FILE).fullmatch(unicodedata.normalize("NFC", name))
    return bool(is_dot_file or is_unused or _SETTINGS.match(name)) or name.lower() == ANSWERS_FILE
