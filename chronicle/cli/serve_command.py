"""`chronicle serve`"""

import socket
import tempfile
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from chronicle.cli.project import Project
from chronicle.cli.project_files import directory

if TYPE_CHECKING:
    from mkdocs.config.defaults import MkDocsConfig

    from chronicle_mkdocs.plugin import ChroniclePlugin

HOST = "127.0.0.1"


@click.command("serve", short_help="Preview the site while you write.")
@directory
@click.option(
    "--port", type=click.IntRange(1, 65535), default=8000, show_default=True, metavar="N", help="The port to use."
)
@click.option("--secrets", is_flag=True, help="Show the game master's edition.")
@click.option("--as", "player", metavar="PLAYER", help="Show the site as this player reads it, with their secrets.")
def command(directory: Path, port: int, secrets: bool, player: str | None) -> None:
    """Preview the site on this computer. The page reloads when you save, and shows each problem at its line."""
    from chronicle_mkdocs.preview.server import PreviewServer
    from chronicle_mkdocs.preview.state import NoPreviewError, Preview

    if secrets and player is not None:
        raise click.UsageError("Choose one of --secrets and --as.")
    try:
        socket.create_server((HOST, port)).close()
    except OSError as error:
        raise click.ClickException(
            f"Port {port} is not free. Is another preview running? Try --port {port + 1}."
        ) from error
    project = Project.at(directory)
    if player is not None:
        player = _known_player(project, player)
    with tempfile.TemporaryDirectory(prefix="chronicle-", ignore_cleanup_errors=True) as scratch:
        try:
            configure = partial(_configured, project, Path(scratch, "site"), secrets, player)
            preview = Preview(configure, project.root, Path(scratch))
        except NoPreviewError as error:
            raise click.exceptions.Exit(1) from error
        with closing(preview), PreviewServer(HOST, port, preview) as server, suppress(KeyboardInterrupt):
            threading.Thread(target=server.serve_forever, daemon=True).start()
            click.echo(f"Open http://{HOST}:{port}{preview.version.mount} to see it. Press Ctrl+C to stop.")
            preview.watch()


def _known_player(project: Project, typed: str) -> str:
    """A player's name as the logs spell it."""
    from chronicle.log.problems import quoted
    from chronicle.log.spelling import key
    from chronicle.myth.players import players_of

    players = players_of(project.campaign())
    for player in players:
        if key(player) == key(typed):
            return player
    known = f"They are {', '.join(players)}." if players else "Name them in a session: `Players: Ada, Ben`."
    raise click.ClickException(f"{quoted(typed)} is not one of the players. {known}")


@contextmanager
def _configured(
    project: Project, site: Path, secrets: bool, player: str | None
) -> Iterator[tuple["MkDocsConfig", "ChroniclePlugin"]]:
    """Loads the settings for one audience. Whatever then stops the preview is printed, and raised as one error."""
    from chronicle.cli import describe
    from chronicle.cli.mkdocs import configure
    from chronicle_mkdocs.preview.state import NoPreviewError

    try:
        with configure(project, site_dir=str(site), strict=False) as (config, plugin):
            plugin.reveal, plugin.player = secrets, player
            yield config, plugin
    except click.exceptions.Exit as error:  # its cause has been printed
        raise NoPreviewError(f"{error.__cause__} The terminal says more.") from error
    except (click.ClickException, OSError) as error:
        message = describe(error) if isinstance(error, OSError) else error.format_message()
        click.secho(message, err=True, fg="red")
        raise NoPreviewError(message) from error
