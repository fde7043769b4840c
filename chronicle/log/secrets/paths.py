"""Files and folders whose names say that they are, or may be, the game master's."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from chronicle.log.problems import Location, Problem
from chronicle.log.secrets.findings import MAYBE_SECRET
from chronicle.log.secrets.marks.cues import DOUBTFUL, Mark
from chronicle.log.secrets.marks.phrases import judge_name, says_public

_MAY_BE_NO_NOTE = re.compile(
    r"\W*(?:(?:\w+[ _-])?(?:pass(?:word|phrase)s|passw[oö]rter|mots de passe|contraseñas"
    r"|credentials|logins|api[ _-]keys)"
    r"|(?:template|vorlage|plantilla)[ _-].*|.*[ _(-](?:template|vorlage)"
    r"|.*[ _-](?:bak|backups?)|backups?[ _-].*)[\W\d]*",
    re.IGNORECASE,
)
_CONFLICTED = re.compile(
    r"conflicted copy|\.sync-conflict-|[(\[_-](?:case )?conflict(?:ed)?(?:[)\]]|[ _-]\d)"
    r"|in konflikt stehende|konfliktkopie|copie en conflit|copia en conflicto|copia in conflitto",
    re.IGNORECASE,
)


class Named(NamedTuple):
    sure: bool
    by: str  # the path of the file, or of the outermost folder with a slash after it, that has the name


def private_paths(paths: Sequence[str], *, above: str = "") -> dict[str, Named]:
    """Finds the paths with a private name in them, or in the folders `above`. `(public)` in a name lifts a doubt."""
    found = {}
    for path in paths:
        if named := _judge_path(above + path):
            found[path] = named._replace(by=named.by[len(above) :] or "./")
    return found


def conflicted_copy(path: str) -> Problem | None:
    """Gives the warning for a copy that a program for syncing has made, if this is one."""
    if not _CONFLICTED.search(path):
        return None
    message = (
        "This is a copy from a conflict in syncing. It may bring back deleted text, so it is left out. "
        "Move what you want of it into the original, and delete it."
    )
    return Problem(Location(path, 1), "conflicted-copy", message)


def doubtful_path(path: str) -> Problem:
    """The one warning for a file or folder whose name may mean that it is private."""
    what, show = "This file", "add `(public)` to its name or `public: true` to its header"
    if path.endswith("/"):
        what, show = "This folder", "add `(public)` to its name or `public: true` to a file's header"
    message = MAYBE_SECRET.format(what=what, hide="add `(secret)` to its name", show=show)
    return Problem(Location(path, 1), "maybe-secret", message, quote=path.rstrip("/").rpartition("/")[2])


def _judge_path(path: str) -> Named | None:
    *folders, file = path.split("/")
    doubt, walked = None, ""
    steps = [(f"{folder}/", folder) for folder in folders] + [(file, file.rpartition(".")[0] or file)]
    for step, name in steps:
        walked += step
        mark = _judge_step(name, step.endswith("/"))
        if mark and mark.sure:
            return Named(True, walked)
        if says_public(name):
            doubt = None
        elif mark and doubt is None:
            doubt = Named(False, walked)
    return doubt


@lru_cache(maxsize=8192)
def _judge_step(name: str, is_folder: bool) -> Mark | None:
    return judge_name(name, is_folder=is_folder) or (DOUBTFUL if _MAY_BE_NO_NOTE.fullmatch(name) else None)
