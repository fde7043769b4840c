"""Reads the campaign that a command names. A folder with no settings is read without loading MkDocs."""

from dataclasses import replace
from pathlib import Path

from chronicle.cli.project_files import ProjectFiles, site_name
from chronicle.cli.refusal import RefusalError
from chronicle.load import load, picture_problems
from chronicle.log.problems import in_order
from chronicle.myth.campaign import Campaign
from chronicle.myth.settings import Settings
from chronicle_mkdocs.places import hiding_settings_below

EMPTY_SKY = "There is nothing in the sky yet. Add a card such as `## Constellation: The Ladle`."
PUBLIC_SOURCES = (
    "Take care: a public repository shows your logs as you wrote them, secrets and all. To keep them to yourself,\n"
    "send the site alone to another repository with `chronicle publish --remote URL`."
)


class Project(ProjectFiles):
    def settings(self) -> tuple[Path, Settings]:
        """The campaign's folder, and how to read it."""
        if not self.has_settings and not hiding_settings_below(self.root):
            return self.root, Settings()
        from chronicle.cli.mkdocs import configure
        from chronicle_mkdocs.config import settings_of

        with configure(self) as (config, plugin):
            return plugin.campaign_folder(config), settings_of(plugin.config, config)

    def name(self) -> str:
        """The name of its site."""
        if not self.has_settings:
            return site_name(self.root)
        from chronicle.cli.mkdocs import configure

        with configure(self) as (config, _):
            return str(config.site_name)

    def campaign(self) -> Campaign:
        folder, settings = self.settings()
        campaign = load(folder, settings)
        problems = [*campaign.problems, *picture_problems(campaign, folder)]
        return replace(campaign, problems=in_order(problems))


def require_story(campaign: Campaign, folder: Path) -> None:
    """Stops a command that would put an empty site in the place of a group's."""
    if all(path.lower() in ("readme.md", "license.md") for path in campaign.logs):
        raise RefusalError(
            f"There is nothing to publish in {folder}: it has no session or note that is not secret. "
            "Is this the campaign's folder, and not a hidden one inside it?",
            "empty",
        )


def exit_status(campaign: Campaign, *, strict: bool = False) -> int:
    return int(any(strict or problem.level == "error" for problem in campaign.problems))
