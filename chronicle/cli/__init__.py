"""The `chronicle` command. Each subcommand is a module, and loads only what it needs."""

import atexit
import gc
import io
import os
import signal
import sys
from importlib import import_module

import click

COMMANDS = ("new", "session", "serve", "check", "build", "lock", "publish", "export", "import")

_COLLECT_AFTER = (1_000_000, 3, 3)  # new objects, then rounds of each generation: a preview makes garbage


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f"{__name__}.{cmd_name}_command").command
        return command

    def invoke(self, ctx: click.Context) -> object:
        prepare_process()  # before the subcommand's modules are loaded
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise
        except OSError as error:
            raise click.ClickException(describe(error)) from error


def prepare_process() -> None:
    """Sets Python up for a command.

    Reading makes millions of small objects, and almost no garbage. With its usual settings the collector would take
    over a fifth of the time in looking through them, and would look again at the end.
    """
    gc.set_threshold(*_COLLECT_AFTER)
    atexit.register(gc.freeze)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # our arrays are small, and numpy's other threads only spin
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that a build that is stopped tidies up


def describe(error: OSError) -> str:
    """Words an error's cause, with its file. Of a copy's two files it is the new one that fails."""
    cause, file = error.strerror or str(error), error.filename2 or error.filename
    return f"{cause}: {file}" if file else cause


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(package_name="mkdocs-chronicle", prog_name="chronicle")
def main() -> None:
    """Write up your story game in Markdown, and get a wiki of your myth.

    \b
    To begin:             chronicle new our-myth --game polaris
    With notes already:   chronicle serve path/to/vault

    DIR is the current folder unless you name one. It is a project, with a mkdocs.yml, or any folder of Markdown.
    """
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
