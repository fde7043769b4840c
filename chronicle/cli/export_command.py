"""`chronicle export`"""

import tempfile
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

import click

from chronicle.cli.books import write_epub, write_pdf, write_poster
from chronicle.cli.project import Project, exit_status, require_story
from chronicle.cli.project_files import directory
from chronicle.myth.campaign import Campaign
from chronicle.pages.book import BOOK_PAPERS, POSTER_PAPERS


class FileFormat(NamedTuple):
    """What `chronicle export NAME [DIR] --out FILE` writes."""

    name: str
    suffix: str
    help: str
    write: Callable[..., Campaign]  # takes the Project, the path to write, and each option by its name
    options: Sequence[click.Option] = ()


def _write_zip(project: Project, out: Path) -> Campaign:
    from chronicle.cli.mkdocs import build_site, configure
    from chronicle.export.archive import pack

    with (
        tempfile.TemporaryDirectory(prefix="chronicle-") as scratch,
        configure(project, site_dir=str(Path(scratch, "site"))) as (config, plugin),
    ):
        if not plugin.config.locked:
            config.use_directory_urls = False  # on disk, a link to a folder opens a list of files
        build_site(config)
        assert plugin.campaign is not None
        require_story(plugin.campaign, project.root)
        pack(Path(config.site_dir), out)
    if plugin.config.locked:
        click.echo("The site is locked, so it opens only on a host, and not from disk.")
    else:
        click.echo("Unpack the zip and open index.html, or give it to a host as it is.")
    return plugin.campaign


def _paper(sizes: Iterable[str], default: str) -> click.Option:
    choice = click.Choice(list(sizes), case_sensitive=False)
    return click.Option(["--paper"], type=choice, default=default, show_default=True, help="The size of the paper.")


_SPOILERS = click.Option(["--spoilers"], is_flag=True, help="Print spoilers, which are otherwise left out.")
_BLEED = click.Option(["--bleed"], is_flag=True, help="Add 3 mm round each page, for the print shop to trim off.")
_INK = click.Option(["--ink"], is_flag=True, help="Draw it in ink on white, and not as the night.")

FILE_FORMATS = (
    FileFormat(
        "pdf",
        ".pdf",
        "Write The Myth as a book for a print shop.",
        write_pdf,
        (_paper(BOOK_PAPERS, "a5"), _BLEED, _SPOILERS),
    ),
    FileFormat("epub", ".epub", "Write The Myth as a book for an e-reader.", write_epub, (_SPOILERS,)),
    FileFormat("poster", ".pdf", "Write the sky as a poster.", write_poster, (_paper(POSTER_PAPERS, "a3"), _INK)),
    FileFormat("zip", ".zip", "Write the whole site as one file, to open from disk or give to a host.", _write_zip),
)


@click.group("export", short_help="Make one file of the campaign, or give it to another program.")
def command() -> None:
    """Make one file of the campaign, or give it to another program. Secrets are never exported."""


def _file_command(kind: FileFormat) -> click.Command:
    @click.command(kind.name, help=kind.help, params=list(kind.options))
    @directory
    @click.option(
        "--out",
        required=True,
        metavar="FILE",
        type=click.Path(dir_okay=False, path_type=Path),
        help=f"The file to write, such as myth{kind.suffix}.",
    )
    def export(directory: Path, out: Path, **options: object) -> None:
        if out.exists() and out.suffix.lower() != kind.suffix:
            raise click.ClickException(f"{out} is there already, and is no {kind.suffix} file. Choose another name.")
        project = Project.at(directory)
        out.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=f".{kind.name}.chronicle-", dir=out.parent) as scratch:
            campaign = kind.write(project, Path(scratch, out.name), **options)
            Path(scratch, out.name).replace(out)  # only when it is whole
        click.echo(f"Wrote {out}")
        _finish(campaign)

    return export


for _kind in FILE_FORMATS:
    command.add_command(_file_command(_kind))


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
    from chronicle.export.stellarium import is_ours, write_culture

    if out.exists() and any(out.iterdir()) and not is_ours(out):
        raise click.ClickException(f"{out} has other files in it, and nothing was changed. Name a new or empty folder.")
    project = Project.at(directory)
    campaign = project.campaign()
    if not (campaign.constellations or campaign.namesakes):
        raise click.ClickException("There is nothing in the sky yet. Add a card such as `## Constellation: The Ladle`.")
    write_culture(campaign, project.settings()[0], out, project.name())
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
