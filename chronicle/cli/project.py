"""What DIR means: a project with a `mkdocs.yml`, or a bare folder. A bare folder is read without loading MkDocs."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace
from pathlib import Path

import click

from chronicle.load import load, picture_problems
from chronicle.myth.campaign import Campaign
from chronicle.myth.settings import Settings

PUBLIC_SOURCES = (
    "Take care: a public repository shows your logs as you wrote them, secrets and all. To keep them to yourself,\n"
    "send the site alone to another repository with `chronicle publish --remote URL`."
)

directory = click.argument(
    "directory", metavar="[DIR]", default=".", type=click.Path(exists=True, file_okay=False, path_type=Path)
)


@dataclass(frozen=True)
class Project:
    root: Path
    config_file: Path | None

    @classmethod
    def at(cls, folder: Path) -> Project:
        """A project's own campaign folder means the project, or the secrets that its settings name would show."""
        folder = folder.resolve()
        if own := _config_file(folder):
            return cls(folder, own)
        if above := _config_file(folder.parent):
            text = above.read_text("utf-8-sig", "replace")
            named = re.search(r"""^docs_dir: *["']?([^"'#\r\n]*)""", text, re.MULTILINE)
            if "chronicle" in text and (folder.parent / (named[1].strip() if named else "docs")).resolve() == folder:
                return cls(folder.parent, above)
        return cls(folder, None)

    def settings(self) -> tuple[Path, Settings]:
        """The campaign's folder, and how to read it."""
        if self.config_file is None:
            return self.root, Settings()
        from chronicle.cli.mkdocs import configure
        from chronicle_mkdocs.config import settings_of

        with configure(self) as (config, plugin):
            return Path(config.docs_dir), settings_of(plugin.config, config)

    def name(self) -> str:
        """Of its site."""
        if self.config_file is None:
            return site_name(self.root)
        from chronicle.cli.mkdocs import configure

        with configure(self) as (config, _):
            return str(config.site_name)

    def campaign(self) -> Campaign:
        folder, settings = self.settings()
        campaign = load(folder, settings)
        problems = [*campaign.problems, *picture_problems(campaign, folder)]
        return replace(campaign, problems=sorted(problems, key=lambda problem: problem.at))


def exit_status(campaign: Campaign, *, strict: bool = False) -> int:
    return int(any(strict or problem.level == "error" for problem in campaign.problems))


def site_name(folder: Path) -> str:
    name = folder.parent.name if folder.name.lower() in ("docs", "content", "notes", "vault") else folder.name
    words = "".join(char if char.isprintable() and char not in "-_" else " " for char in name).split()
    return " ".join(word[0].upper() + word[1:] for word in words) or "Chronicle"


def _config_file(folder: Path) -> Path | None:
    return next((folder / name for name in ("mkdocs.yml", "mkdocs.yaml") if (folder / name).is_file()), None)
