"""`chronicle serve`"""

import socket
import tempfile
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

import click

from chronicle.cli import describe
from chronicle.cli.project import Project, directory

HOST = "127.0.0.1"


@click.command("serve", short_help="Preview the site while you write.")
@directory
@click.option(
    "--port", type=click.IntRange(1, 65535), default=8000, show_default=True, metavar="N", help="The port to use."
)
@click.option("--secrets", is_flag=True, help="Show the game master's edition.")
def command(directory: Path, port: int, secrets: bool) -> None:
    """Preview the site on this computer. The page reloads when you save, and shows each problem at its line."""
    from mkdocs.commands.build import build
    from mkdocs.livereload import LiveReloadServer

    from chronicle.cli.mkdocs import configure

    try:
        socket.create_server((HOST, port)).close()
    except OSError as error:
        raise click.ClickException(
            f"Port {port} is not free. Is another preview running? Try --port {port + 1}."
        ) from error
    project = Project.at(directory)
    with (
        tempfile.TemporaryDirectory(prefix="chronicle-", ignore_cleanup_errors=True) as scratch,
        configure(project) as (first, _),
    ):
        site, mount = Path(scratch, "site"), urlsplit(first.site_url or "/").path
        url = f"http://{HOST}:{port}{mount}"

        def build_once() -> None:
            with configure(project, site_dir=str(site), site_url=url, strict=False) as (config, plugin):
                plugin.reveal = secrets
                config.plugins.on_startup(command="serve", dirty=False)
                build(config, serve_url=url)

        def rebuild() -> None:
            """After a bad save the last good site stays up."""
            try:
                build_once()
            except (click.ClickException, click.exceptions.Exit, OSError) as error:
                cause = describe(error) if isinstance(error, OSError) else getattr(error, "message", "")
                click.secho(
                    f"{cause}\nThe preview is as it was. Save again when that is mended.".strip(), err=True, fg="red"
                )

        server = LiveReloadServer(builder=rebuild, host=HOST, port=port, root=str(site), mount_path=mount)
        server.error_handler = lambda code: (site / "404.html").read_bytes() if code == 404 else None
        try:
            build_once()
            for path in (
                [first.docs_dir, first.config_file_path, *first.watch] if project.config_file else [project.root]
            ):
                server.watch(str(path))
            click.echo(f"Open {url} to see it. Press Ctrl+C to stop.")
            with suppress(KeyboardInterrupt):
                server.serve()  # type: ignore[no-untyped-call]
        finally:
            server.shutdown()
            first.plugins.on_shutdown()
