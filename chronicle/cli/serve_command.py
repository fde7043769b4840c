"""`chronicle serve`"""

import socket
import threading
import webbrowser
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import quote

import click
from mkdocs.config.defaults import MkDocsConfig

from chronicle.cli import describe
from chronicle.cli.mkdocs import configure
from chronicle.cli.project import Project
from chronicle.cli.project_chores import ProjectChores
from chronicle.cli.project_files import directory
from chronicle.log.problems import quoted
from chronicle.log.spelling import key
from chronicle.myth.players import players_of
from chronicle_mkdocs.desk.application import bridge_to, open_desk
from chronicle_mkdocs.plugin import ChroniclePlugin
from chronicle_mkdocs.preview.loopback import listen, origin_of, serving
from chronicle_mkdocs.preview.server import preview_application
from chronicle_mkdocs.preview.state import NoPreviewError, Preview


@click.command("serve", short_help="Preview the site while you write.")
@directory
@click.option(
    "--port", type=click.IntRange(1, 65535), default=8000, show_default=True, metavar="N", help="The port to use."
)
@click.option("--secrets", is_flag=True, help="Show the game master's edition.")
@click.option("--as", "player", metavar="PLAYER", help="Show the site as this player reads it, with their secrets.")
@click.option("--open", "opens", is_flag=True, help="Open the desk in your browser.")
def command(directory: Path, port: int, secrets: bool, player: str | None, opens: bool) -> None:
    """Preview the site on this computer, with a desk at which to write, correct and publish it.

    The page reloads when you save, and shows each problem at its line. There is no desk under --as.
    """
    if secrets and player is not None:
        raise click.UsageError("Choose one of --secrets and --as.")
    with ExitStack() as stack, suppress(KeyboardInterrupt):
        listener = stack.enter_context(_listener(port))
        project = Project.at(directory)
        if player is not None:
            player = _known_player(project, player)
        scratch = Path(stack.enter_context(TemporaryDirectory(prefix="chronicle-", ignore_cleanup_errors=True)))
        try:
            preview = Preview(partial(_configured, project, scratch / "site", secrets, player), project.root, scratch)
        except NoPreviewError as error:
            raise click.exceptions.Exit(1) from error
        stack.callback(preview.close)
        desk = None
        if player is None:
            desk = stack.enter_context(open_desk(preview, project.root, ProjectChores(project), origin_of(listener)))
        stack.enter_context(serving(preview_application(preview, partial(bridge_to, desk)), listener))
        address = origin_of(listener) + quote(preview.version.mount)
        click.echo(f"Open {address} to see it. Press Ctrl+C to stop.")
        if desk:
            click.echo(f"To write, correct and publish, open your desk: {desk.address}")
        if opens:
            threading.Thread(target=webbrowser.open, args=[desk.address if desk else address], daemon=True).start()
        preview.watch()


def _listener(port: int) -> socket.socket:
    try:
        return listen(port)
    except OSError as error:
        message = f"Port {port} is not free. Is another preview running? Try --port {port + 1}."
        raise click.ClickException(message) from error


def _known_player(project: Project, typed: str) -> str:
    """A player's name as the logs spell it."""
    players = players_of(project.campaign())
    for player in players:
        if key(player) == key(typed):
            return player
    known = f"They are {', '.join(players)}." if players else "Name them in a session: `Players: Ada, Ben`."
    raise click.ClickException(f"{quoted(typed)} is not one of the players. {known}")


@contextmanager
def _configured(
    project: Project, site: Path, secrets: bool, player: str | None
) -> Iterator[tuple[MkDocsConfig, ChroniclePlugin]]:
    """Loads the settings for one audience. Whatever then stops the preview is printed, and raised as one error."""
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
