"""`chronicle new`"""

import json
from datetime import date
from importlib.resources import files
from pathlib import Path

import click

from chronicle.cli.project import PUBLIC_SOURCES, site_name
from chronicle.cli.wheel import own_wheel
from chronicle.games import GAMES
from chronicle.myth.order import game_id

WHEELS = ".github/chronicle"


@click.command("new", short_help="Start a project.")
@click.argument("directory", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option("--game", metavar="GAME", help=f"What you play: {', '.join(game.id for game in GAMES)}, or any other.")
def command(directory: Path, game: str | None) -> None:
    """Start a project in DIR: settings, a first session to write over, and a workflow for GitHub Pages.

    A file that is already there is never changed.
    """
    has_notes = any(path.name != "README.md" for path in directory.glob("*.md"))
    planned = _files(site_name(directory.resolve()), " ".join((game or "").split()))
    if any((directory / "content").glob("**/*.md")):
        planned = {path: content for path, content in planned.items() if not path.startswith("content/")}
    if any((directory / WHEELS).glob("*.whl")):
        planned = {path: content for path, content in planned.items() if not path.startswith(WHEELS)}
    fresh = {path: content for path, content in planned.items() if not _is_taken(directory / path)}
    if not fresh:
        raise click.ClickException(f"{directory} is a project already, and nothing was changed.")
    for path in planned:
        if path in fresh:
            (directory / path).parent.mkdir(parents=True, exist_ok=True)
            with (directory / path).open("xb") as file:
                file.write(fresh[path])
        click.echo(f"{'wrote' if path in fresh else ' kept'} {path}")
    if has_notes:
        click.echo("\nOnly what is in the folder `content` is published. Move your notes there.")
    click.echo(
        f"\nWrite up your evening in content/sessions, and watch it grow with:\n  chronicle serve {_typed(directory)}"
    )
    click.echo(f"\n{PUBLIC_SOURCES}")


def _files(name: str, typed_game: str) -> dict[str, bytes]:
    def starter(file: str) -> str:
        return (files("chronicle.cli") / "starter" / file).read_text("utf-8")

    game = next((game for game in GAMES if game.id == game_id(typed_game, GAMES)), None)
    header = [f"Game: {game.title if game else typed_game}"] * bool(typed_game) + [
        "Session: 1",
        f"Date: {date.today()}",
    ]
    example = (game.templates / "first-session.md").read_text("utf-8") if game else starter("example.md")
    session = starter("session.md").format(header="\n".join(header), example=example)
    texts = {
        "mkdocs.yml": starter("mkdocs.yml").format(name=json.dumps(name, ensure_ascii=False)),
        "content/index.md": starter("index.md"),
        "content/sessions/session-1.md": session,
        ".gitignore": starter("gitignore"),
        ".github/workflows/pages.yml": starter("pages.yml"),
    }
    wheel_name, wheel = own_wheel()
    return {path: text.encode() for path, text in texts.items()} | {f"{WHEELS}/{wheel_name}": wheel}


def _is_taken(path: Path) -> bool:
    return path.is_symlink() or path.exists() or (path.name == "mkdocs.yml" and path.with_suffix(".yaml").exists())


def _typed(path: Path) -> str:
    return f'"{path}"' if " " in str(path) else str(path)
