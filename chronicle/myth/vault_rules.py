"""What a vault's owner has told other programs not to publish."""

import json
import re
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

from chronicle.log.document import Document
from chronicle.log.endings import file_of
from chronicle.log.problems import Location, Problem, counted
from chronicle.myth.settings import matcher

MOST_RULE_BYTES = 200_000  # of a file of rules; the rest of a longer one is not read

_SIGNS_OF_A_TOP = (".obsidian", "logseq", ".git")
_QUARTZ_LIST = re.compile(r"^\s*ignorePatterns:(?:\s*\[([^\]]*)\]|((?:\s+- .*)+))", re.MULTILINE)


class _Rules(NamedTuple):
    """One file's patterns, as in `.gitignore`. Obsidian's may also be a regular expression."""

    source: str  # as a message names it
    base: str  # the folder, from the top, from which the patterns start
    patterns: Sequence[str]
    read: Callable[[Sequence[str]], Callable[[str], bool]] = matcher

    def taken(self, patterns: Sequence[str], paths: Iterable[str]) -> set[str]:
        fits = self.read(patterns)
        return {path for path in paths if path.startswith(self.base) and fits(path.removeprefix(self.base))}


def vault_top(folder: Path) -> Path:
    """Finds the vault or repository that a folder lies in. A folder that lies in none is its own top."""
    folder = folder.resolve()
    tops = (above for above in (folder, *folder.parents) if any((above / sign).exists() for sign in _SIGNS_OF_A_TOP))
    return next(tops, folder)


def path_from_top(folder: Path) -> str:
    """Gives `GM/Plots/` for that folder of a vault, and nothing for the top."""
    return "".join(f"{name}/" for name in folder.resolve().relative_to(vault_top(folder)).parts)


def ignored_notes(folder: Path, notes: Sequence[str], sessions: Collection[str]) -> dict[str, Problem]:
    """Finds the notes that git, Obsidian or Quartz is told to ignore, each with the warning for it or its folder.

    People also ignore all of their logs, so a pattern that takes every session, or every note, does not count.
    """
    above = path_from_top(folder)
    paths, story = [above + path for path in notes], {above + path for path in sessions or notes}
    found: dict[str, Problem] = {}
    for rules in _all_rules(vault_top(folder), paths):
        usable = [it for it in rules.patterns if _is_a_pattern(rules, it) and not _takes_all(rules, it, story)]
        taken = {path.removeprefix(above) for path in rules.taken(usable, paths)}
        open_folders = {outer for path in notes if path not in taken for outer in _folders_of(path)}
        for path in sorted(taken):
            by = next((outer for outer in _folders_of(path) if outer not in open_folders), path)
            found.setdefault(path, _ignored(by, rules.source))
    return found


def template_folders(folder: Path) -> tuple[str, ...]:
    """Gives the folders in which Obsidian's settings keep templates, as paths from the top."""
    settings = vault_top(folder) / ".obsidian"
    named = [
        _setting(settings / "templates.json", "folder"),
        _setting(settings / "plugins/templater-obsidian/data.json", "templates_folder"),
    ]
    return tuple(f"{name.strip('/')}/" for name in named if isinstance(name, str) and name.strip("/"))


def not_opted_in(documents: Iterable[Document]) -> list[str]:
    """Lists the notes that do not opt in to publishing, if most do."""
    shown = [document for document in documents if not document.hidden]
    others = [document.path for document in shown if not document.opts_in]
    return others if 2 * len(others) < len(shown) else []


def opt_in_warning(paths: Sequence[str]) -> Problem:
    """Makes the one warning for all the notes that are held back because they do not opt in."""
    message = (
        f"Most notes opt in to publishing, with a line such as `publish: true`, so Chronicle holds back the "
        f"{counted(len(paths), 'note')} without one, starting with this. To show one, add that line to it. "
        'To show them all, give the setting `public` the pattern "*".'
    )
    return Problem(Location(paths[0], 1), "maybe-secret", message)


def partial_opt_in(documents: Iterable[Document]) -> str | None:
    """Gives a sentence for whoever publishes, if some of these notes opt in to publishing and others do not."""
    shown = [document for document in documents if not document.hidden]
    opted = {file_of(document.path) for document in shown if document.opts_in}
    others = {file_of(document.path) for document in shown} - opted
    if not opted or not others:
        return None
    return (
        f"A line such as `publish: true` is in only {counted(len(opted), 'note')}. "
        f"Chronicle also publishes the {counted(len(others), 'note')} without one."
    )


def _ignored(path: str, source: str) -> Problem:
    message = (
        f"This is named in {source}, so its owner may take it for private, and it is held back. "
        "To keep it so, add it to the setting `exclude_docs`. To show it, add it to the setting `public`."
    )
    return Problem(Location(path, 1), "maybe-secret", message, quote=path.rstrip("/").rpartition("/")[2])


def _all_rules(top: Path, paths: Sequence[str]) -> Iterator[_Rules]:
    """Reads the rules of the top, and of each folder on the way to these paths."""
    for base in sorted({outer for path in paths for outer in ("", *_folders_of(path))}):
        if patterns := _text(top / base / ".gitignore").splitlines():
            yield _Rules("`.gitignore`", base, patterns)
        if isinstance(filters := _setting(top / base / ".obsidian/app.json", "userIgnoreFilters"), list):
            yield _Rules("Obsidian's excluded files", base, [str(it) for it in filters if it], _obsidian_matcher)
        for name in ("quartz.config.ts", "quartz.config.yaml"):
            if listed := _QUARTZ_LIST.search(_text(top / base / name)):
                items = re.split(r"[,\n]", re.sub(r"//.*", "", listed[1] or listed[2] or ""))
                patterns = [item.strip().removeprefix("- ").strip("'\"`") for item in items]
                yield _Rules("Quartz's `ignorePatterns`", f"{base}content/", patterns)


def _obsidian_matcher(filters: Sequence[str]) -> Callable[[str], bool]:
    """Reads a filter between slashes as a regular expression, and any other as the start of a path."""
    typed = [it[1:-1] if re.fullmatch("/.+/", it) else f"^{re.escape(normalize('NFC', it))}" for it in filters]
    patterns = [re.compile(pattern, re.IGNORECASE) for pattern in typed]
    return lambda path: any(pattern.search(normalize("NFC", path)) for pattern in patterns)


def _is_a_pattern(rules: _Rules, pattern: str) -> bool:
    """Whether it can be read. One that cannot hides nothing in its own program either."""
    try:
        rules.read([pattern])
    except (ValueError, re.error):
        return False
    return bool(pattern.strip()) and not pattern.startswith("#")


def _takes_all(rules: _Rules, pattern: str, story: set[str]) -> bool:
    return bool(rules.taken([pattern], [min(story)])) and rules.taken([pattern], story) == story


def _folders_of(path: str) -> list[str]:
    """Gives `a/` and `a/b/` for `a/b/c.md`."""
    return [path[: slash.end()] for slash in re.finditer("/", path)]


def _text(file: Path) -> str:
    try:
        with file.open("rb") as opened:
            return opened.read(MOST_RULE_BYTES).decode("utf-8-sig", errors="replace")
    except OSError:
        return ""


def _setting(file: Path, name: str) -> object:
    try:
        settings = json.loads(_text(file))
    except (ValueError, RecursionError):
        return None
    return settings.get(name) if isinstance(settings, dict) else None
