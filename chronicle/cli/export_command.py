"""`chronicle export`"""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

import click

from chronicle.cli.project import EMPTY_SKY, Project
from chronicle.cli.project_files import directory
from chronicle.cli.refusal import refusing
from chronicle.export.graphml import to_graphml
from chronicle.export.json import to_json
from chronicle.export.stellarium import endangered, is_ours, to_stellarium, write_culture
from chronicle.log.problems import Problem
from chronicle.myth.campaign import Campaign
from chronicle.pages.book import BOOK_PAPERS, POSTER_PAPERS


def _paper(sizes: Iterable[str], default: str) -> click.Option:
    choice = click.Choice(list(sizes), case_sensitive=False)
    return click.Option(["--paper"], type=choice, default=default, show_default=True, help="The size of the paper.")


_SPOILERS = click.Option(["--spoilers"], is_flag=True, help="Print spoilers, which are otherwise left out.")
_BLEED = click.Option(["--bleed"], is_flag=True, help="Add 3 mm round each page, for the print shop to trim off.")
_CAMPAIGN = click.Option(["--campaign"], default="", metavar="NAME", help="Only this one of a world's campaigns.")
_INK = click.Option(["--ink"], is_flag=True, help="Draw it in ink on white, and not as the night.")

_FORCE = click.option("--force", is_flag=True, help="Replace files that Chronicle did not make, or that you changed.")


@click.group("export", short_help="Make one file of the campaign, or give it to another program.")
def command() -> None:
    """Make one file of the campaign, or give it to another program. Secrets are never exported."""


def _add_file_command(kind: str, example: str, about: str, *options: click.Option) -> None:
    @command.command(kind, help=about, params=list(options))
    @directory
    @click.option(
        "--out",
        required=True,
        metavar="FILE",
        type=click.Path(dir_okay=False, path_type=Path),
        help=f"The file to write, such as {example}.",
    )
    @_FORCE
    def export(directory: Path, out: Path, force: bool, **chosen: object) -> None:
        from chronicle.cli.exporting import export_file  # `export json` has no use for MkDocs and the pages

        files, notes, errors = export_file(kind, Project.at(directory), out, force=force, **chosen)
        for code, note in notes.items():
            click.echo(note, err=code == "fonts")
        for file in files:
            click.echo(f"Wrote {file}")
        _finish(errors)


_add_file_command(
    "pdf",
    "myth.pdf",
    "Write The Myth as a book for a print shop.",
    _paper(BOOK_PAPERS, "a5"),
    _BLEED,
    _SPOILERS,
    _CAMPAIGN,
)
_add_file_command("epub", "myth.epub", "Write The Myth as a book for an e-reader.", _SPOILERS, _CAMPAIGN)
_add_file_command(
    "poster", "sky.pdf, sky.png or sky.svg", "Write the sky as a poster.", _paper(POSTER_PAPERS, "a3"), _INK
)
_add_file_command("zip", "myth.zip", "Write the whole site as one file, to open from disk or give to a host.")


@command.command("json")
@directory
def as_json(directory: Path) -> None:
    """Print sessions, entries, relationships and problems as JSON."""
    _print(directory, to_json)


@command.command("graphml")
@directory
def as_graphml(directory: Path) -> None:
    """Print the web as GraphML, for Gephi, yEd or networkx."""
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
@_FORCE
def as_stellarium(directory: Path, out: Path, force: bool) -> None:
    """Write the sky as a sky culture for the planetarium program Stellarium."""
    if not force and out.exists() and any(out.iterdir()) and not is_ours(out):
        raise click.ClickException(f"{out} has other files in it, and nothing was changed. Name a new or empty folder.")
    project = Project.at(directory)
    campaign = project.campaign()
    if not (campaign.constellations or campaign.namesakes):
        raise click.ClickException(EMPTY_SKY)
    files = to_stellarium(campaign, out.resolve().name, project.name(), project.settings()[0])
    if not force and (theirs := endangered(files, out)):
        raise click.ClickException(
            f"These files in {out} are not as Chronicle made them, and nothing was changed: {', '.join(theirs)}. "
            "Move them away, or add --force to replace them."
        )
    with refusing():
        write_culture(files, out)
    click.echo(f"Wrote the sky to {out}. Copy that folder into Stellarium's `skycultures` folder.")
    _finish(campaign.problems)


def _print(directory: Path, convert: Callable[[Campaign], str]) -> None:
    campaign = Project.at(directory).campaign()
    click.echo(convert(campaign))
    _finish(campaign.problems)


def _finish(problems: Sequence[Problem]) -> None:
    errors = [problem for problem in problems if problem.level == "error"]
    for error in errors:
        click.echo(error, err=True)
    raise SystemExit(int(bool(errors)))
