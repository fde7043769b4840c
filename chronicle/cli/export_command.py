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


def _print(directory: Path, convert: Callable[[Campaign], str]) -> None:
    campaign = Project.at(directory).campaign()
    click.echo(convert(campaign))
    for problem in campaign.problems:
        if problem.level == "error":
            click.echo(problem, err=True)
    raise SystemExit(exit_status(campaign))
