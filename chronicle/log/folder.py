"""The files of a campaign's folder."""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from chronicle.log.spelling import natural

SITE_MARKER = ".chronicle-site"  # a folder that bears it is our output, and is never read
ANSWERS_FILE = "chronicle-answers.md"  # the group's answers to hints, which are no note

_TOOLS = frozenset({".git", ".venv", "node_modules"})
_SETTINGS = re.compile(r"(?:passwords|chronicle|mkdocs|properdocs)\.ya?ml", re.IGNORECASE)  # and any copy's ending


class File(NamedTuple):
    path: str
    private: bool  # in no edition: a dot file, settings, passwords, or in a dot folder or a folder of templates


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
        hidden = private or _is_private(entry.name)
        if entry.is_symlink():
            target = Path(os.path.realpath(entry.path))
            if not target.is_relative_to(root) or target in above or not target.exists():
                continue
            hidden |= any(map(_is_private, target.relative_to(root).parts))
        if entry.is_dir() and entry.name not in _TOOLS:
            inner = Path(entry.path).resolve()
            yield from _walk(root, inner, f"{prefix}{entry.name}/", hidden, (*above, inner))
        elif entry.is_file():
            yield File(prefix + entry.name, hidden)


def _is_private(name: str) -> bool:
    return name.startswith(".") or name.lower() in ("templates", ANSWERS_FILE) or _SETTINGS.match(name) is not None
