"""`chronicle import`"""

import shutil
from pathlib import Path

import click

from chronicle.importing.culture import NotACultureError, read_culture
from chronicle.importing.stellarium import campaign_files, is_figure, unknown_stars
from chronicle.log.problems import counted, quoted


@click.group("import", short_help="Make a campaign of what another program keeps.")
def command() -> None:
    """Make a campaign of what another program keeps."""


@command.command("stellarium")
@click.argument("source", metavar="SRC", type=click.Path(exists=True, path_type=Path))
@click.option(
    "--out",
    required=True,
    metavar="OUT",
    type=click.Path(file_okay=False, path_type=Path),
    help="A new or empty folder.",
)
def from_stellarium(source: Path, out: Path) -> None:
    """Make a campaign of the Stellarium sky culture in the folder SRC, with its names, tales and credits."""
    if out.exists() and any(out.iterdir()):
        raise click.ClickException(f"{out} has files in it, and nothing was changed. Name a new or empty folder.")
    try:
        culture = read_culture(source)
    except NotACultureError as error:
        raise click.ClickException(str(error)) from error
    for path, content in campaign_files(culture).items():
        (out / path).parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, Path):
            shutil.copyfile(content, out / path)
        else:
            (out / path).write_bytes(content.encode(errors="replace"))
    figures = sum(map(is_figure, culture.patterns))
    click.echo(f"Wrote {counted(figures, 'figure')} to {out}. The culture's own licence covers them: see index.md.")
    for pattern in culture.patterns:
        if pattern.skipped:
            points = f"{counted(len(pattern.skipped), 'point')}, such as {quoted(pattern.skipped[0])}"
            reason = "Only Stellarium knows where Gaia's stars and deep-sky objects are"
            click.echo(f"Warning: left out of {quoted(pattern.identifier)}: {points}. {reason}.", err=True)
    if unknown := unknown_stars(culture):
        lacking = f"The star catalogue lacks {counted(len(unknown), 'star')} of theirs, such as HIP {unknown[0]}."
        click.echo(f"{lacking} `chronicle check` names each one.", err=True)
