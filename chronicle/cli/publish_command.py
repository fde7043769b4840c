"""`chronicle publish`"""

import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import click

from chronicle.cli.git import BRANCH
from chronicle.cli.project import Project
from chronicle.cli.project_files import directory
from chronicle.cli.publishing import NOTHING_SENT, Publication, Step, prepare, send
from chronicle.cli.site_changes import PageChange
from chronicle.log.problems import counted

_MADE_PAGES_SHOWN = 10  # of those that only repeat the group's own


@click.command("publish", short_help="Put the site online.")
@directory
@click.option(
    "--remote", "wanted", metavar="URL", help="Send the site alone to this repository, and not to the folder's own."
)
@click.option("--yes", "-y", is_flag=True, help="Send it without asking.")
@click.option("--unlock", is_flag=True, help="Replace a locked site with one that is open to anyone.")
def command(directory: Path, wanted: str | None, yes: bool, unlock: bool) -> None:
    """Build the site without its secrets, show what is new, and push it to the gh-pages branch of the git remote.

    That branch is replaced each time. Your own files and branches are not touched.
    """
    with tempfile.TemporaryDirectory(prefix="chronicle-") as scratch:
        try:
            publication = prepare(Project.at(directory), Path(scratch), remote=wanted, unlock=unlock, may_ask=True)
            _show(publication)
            if not yes and sys.stdin.isatty():
                click.confirm(f"Send it to {publication.remote}?", abort=True)
        except (KeyboardInterrupt, click.Abort):
            click.echo(NOTHING_SENT, err=True)
            raise click.exceptions.Exit(1) from None
        click.echo(_summary(publication))
        notes = send(publication, _show_progress)
    click.echo(f"Published to the branch {BRANCH} of {publication.remote}")
    address = publication.address
    click.echo(f"The site's address is {address}" if address else "Have your host serve that branch.")
    for note in notes.values():
        click.echo(note)


def _show(publication: Publication) -> None:
    click.echo("\n".join(["", *_news_lines(publication), ""]))
    for caution in publication.cautions.values():
        click.secho(f"Take care: {caution}", fg="yellow")


def _news_lines(publication: Publication) -> Iterator[str]:
    changes, files, gone = publication.news
    if not changes and not files:
        yield "No page has changed since the site online."
    else:
        yield "This becomes readable with a passphrase:" if publication.is_locked else "This becomes public:"
    made = [change for change in changes if not change.source]
    yield from (_line(change) for change in changes if change.source)
    yield from (f"  new      {file}" for file in files)
    yield from map(_line, made[:_MADE_PAGES_SHOWN])
    if more := made[_MADE_PAGES_SHOWN:]:
        yield f"  and {counted(len(more), 'more page')} that Chronicle makes of these"
    if gone:
        yield f"{counted(gone, 'page')} will be taken down."
    if publication.doubts:
        yield "Held back in doubt:"
        yield from (f"  {doubt}" for doubt in publication.doubts)


def _line(change: PageChange) -> str:
    state = "new" if change.is_new else "changed"
    name = f"{change.title} ({change.source})" if change.source else change.title
    words = f"“{change.first_words}”" if change.first_words else "no new words"
    return f"  {state:<8} {name}: {words}"


def _summary(publication: Publication) -> str:
    pages, secrets = counted(publication.page_count, "page"), counted(publication.secret_count, "secret")
    if publication.is_locked:
        return f"Sending {pages}, locked, with {secrets} held back from all but their own readers."
    return f"Sending {pages}, open to anyone, with {secrets} held back."


def _show_progress(_step: Step, share: float | None) -> None:
    if share is not None and sys.stderr.isatty():
        click.echo(f"{share:4.0%}\r", err=True, nl=False)
