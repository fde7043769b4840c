"""`chronicle export`"""

from collections.abc import Callable
from pathlib import Path

import click

from chronicle.cli.project import Project, directory, exit_status
from chronicle.myth.campaign import Campaign


@click.group("export", short_help="Give the campaign to another program.")
def command() -> None:
    """Give the campaign to another program. Secrets are never exported."""


@command.command("json")
@directory
def as_json(directory: Path) -> None:
    """Print sessions, entries, relationships and problems as JSON."""
    from chronicle.export.json import to_json

    _print(directory, to_json)


@command.command("graphml")
@directory
def as_graphml(directory: Path) -> None:
    """Print the web as GraphML, for Gephi, yEd or networkx."""
    from chronicle.export.graphml import to_graphml

    _print(directory, to_graphml)


@command.command("stellarium")
@directory
@click.option(
    "--out",
    required=True,
    metavar="OUT",
    type=click.Path(file_okay=False, path_type=Path),
    help="A new or empty folder, or that of an earlier export.",
)
def as_stellarium(directory: Path, out: Path) -> None:
    """Write the sky as a sky culture for the planetarium program Stellarium."""
    from chronicle.export.stellarium import is_ours, to_stellarium

    if out.exists() and any(out.iterdir()) and not is_ours(out):
        raise click.ClickException(f"{out} has other files in it, and nothing was changed. Name a new or empty folder.")
    project = Project.at(directory)
    campaign = project.campaign()
    if not (campaign.constellations or campaign.namesakes):
        raise click.ClickException("There is nothing in the sky yet. Add a card such as `## Constellation: The Ladle`.")
    out.mkdir(parents=True, exist_ok=True)
    for name, text in to_stellarium(campaign, out.resolve().name, project.name()).items():
        (out / name).unlink(missing_ok=True)  # so that nothing is written through a link
        (out / name).write_bytes(text.encode(errors="replace"))
    click.echo(f"Wrote the sky to {out}. Copy that folder into Stellarium's `skycultures` folder.")
    _finish(campaign)


def _print(directory: Path, convert: Callable[[Campaign], str]) -> None:
    campaign = Project.at(directory).campaign()
    click.echo(convert(campaign))
    _finish(campaign)


def _finish(campaign: Campaign) -> None:
    for problem in campaign.problems:
        if problem.level == "error":
            click.echo(problem, err=True)
    raise SystemExit(exit_status(campaign))
