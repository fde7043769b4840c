"""What DIR means: a project with a `mkdocs.yml`, or a bare folder."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import click

from chronicle_mkdocs.places import SETTINGS_FILE, files_named, project_file

directory = click.argument(
    "directory", metavar="[DIR]", default=".", type=click.Path(exists=True, file_okay=False, path_type=Path)
)
_PLAIN_FOLDERS = ("docs", "content", "notes", "vault", "site", "src")


@dataclass(frozen=True)
class ProjectFiles:
    root: Path
    config_file: Path | None

    @classmethod
    def at(cls, folder: Path) -> Self:
        """The project or campaign that a folder lies in, at any depth, so that its settings always hold."""
        folder = folder.resolve()
        if own := project_file(folder):
            return cls(folder, own)
        for parent in folder.parents:
            above = project_file(parent)
            if above and _governs(above, folder):
                return cls(parent, above)
        for parent in (folder, *folder.parents):
            if project_file(parent):
                break  # its chronicle.yml is about its own campaign, in which the folder does not lie
            if files_named(SETTINGS_FILE, parent):
                return cls(parent, None)
        return cls(folder, None)

    @property
    def has_settings(self) -> bool:
        return bool(self.config_file or files_named(SETTINGS_FILE, self.root))


def site_name(folder: Path) -> str:
    """A name for a site, made of its folder's. `docs` or `src/site/notes` says nothing, so the one above is taken."""
    name = next((each.name for each in (folder, *folder.parents) if each.name.lower() not in _PLAIN_FOLDERS), "")
    words = "".join(char if char.isprintable() and char not in "-_" else " " for char in name).split()
    return " ".join(word[0].upper() + word[1:] for word in words) or "Chronicle"


def _governs(config_file: Path, folder: Path) -> bool:
    """Whether a folder lies in a project's `docs_dir`. A site made without Chronicle counts only if it hides files."""
    text = config_file.read_text("utf-8-sig", "replace")
    if not re.search("chronicle|exclude_docs|draft_docs|INHERIT", text):
        return False
    from mkdocs.exceptions import ConfigurationError
    from mkdocs.utils.yaml import yaml_load

    try:
        with config_file.open("rb") as file:
            docs_dir = yaml_load(file).get("docs_dir") or "docs"
    except (ConfigurationError, AttributeError, TypeError):
        return "chronicle" in text  # so that the fault is reported, and nothing is built without the settings
    return folder.is_relative_to((config_file.parent / str(docs_dir)).resolve())
