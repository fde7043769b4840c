"""`chronicle new`"""

import json
import shutil
import sys
import sysconfig
from datetime import date
from importlib.resources import files
from pathlib import Path

import click

from chronicle.cli.creating import RUNNABLE, create, hide_from_git
from chronicle.cli.git import ask
from chronicle.cli.launcher import LAUNCHER, launcher
from chronicle.cli.project import PUBLIC_SOURCES
from chronicle.cli.project_files import ProjectFiles, site_name
from chronicle.cli.refusal import refusing
from chronicle.cli.wheel import WHEELS, own_wheel, pinned_versions
from chronicle.games import GAMES
from chronicle.log.endings import is_markdown
from chronicle.log.folder import list_files
from chronicle.myth.sessions.which_game import game_id
from chronicle_mkdocs.places import SETTINGS_FILE, files_named, project_file


@click.command("new", short_help="Start a project.")
@click.argument("directory", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option("--game", metavar="GAME", help=f"What you play: {', '.join(game.id for game in GAMES)}, or any other.")
def command(directory: Path, game: str | None) -> None:
    """Start a project in DIR: settings, a first session to write over, and a workflow for GitHub Pages.

    A folder that has notes already gets only a file of settings, chronicle.yml. Both get a file that opens the desk
    on a double click. No note or setting is ever changed.
    """
    project = ProjectFiles.at(directory)
    notes = _notes(directory)
    if project.root != directory.resolve() and notes:
        raise click.ClickException(f"{directory} is part of the campaign in {project.root}, and nothing was changed.")
    is_bare = project_file(directory) is None
    has_settings = is_bare and bool(files_named(SETTINGS_FILE, directory))
    game = " ".join((game or "").split())
    with refusing():
        if has_settings:
            if not _add_launcher(directory):
                raise click.ClickException(f"{directory} has its {SETTINGS_FILE} already, and nothing was changed.")
        elif is_bare and any(not path.startswith("content/") for path in notes):
            _settle(directory, game)
        else:
            _start(directory, game, has_notes=any(path.startswith("content/") for path in notes))


def _notes(directory: Path) -> list[str]:
    """The folder's notes, apart from those that come with a new repository."""
    if not directory.is_dir():
        return []
    paths = [file.path for file in list_files(directory) if not file.private]
    texts = [path for path in paths if is_markdown(path) or _is_plain_session(path)]
    return [path for path in texts if path.lower() not in ("readme.md", "license.md")]


def _is_plain_session(path: str) -> bool:
    return path.lower().endswith(".txt") and "session" in path.lower()


def _settle(directory: Path, typed_game: str) -> None:
    """Gives a folder of notes its settings."""
    game = _game_setting(typed_game) if typed_game else "# game: Polaris"
    create(directory / SETTINGS_FILE, _starter(SETTINGS_FILE).format(name=_quoted_name(directory), game=game).encode())
    click.echo(f"wrote {SETTINGS_FILE}")
    _add_launcher(directory)
    click.echo(f"\nYour notes stay where they are. See them as a wiki with:\n{_how_to_open(directory)}")


def _start(directory: Path, typed_game: str, *, has_notes: bool) -> None:
    """Writes those files of a project that the folder lacks."""
    plugins = f"plugins:\n  - chronicle:\n      {_game_setting(typed_game)}" if typed_game else "plugins: [chronicle]"
    planned = {"mkdocs.yml": _starter("mkdocs.yml").format(name=_quoted_name(directory), plugins=plugins).encode()}
    if not has_notes:
        planned["content/index.md"] = _starter("index.md").encode()
        planned["content/sessions/session-1.md"] = _first_session(typed_game).encode()
    planned[".gitignore"] = _starter("gitignore").encode()
    python = sysconfig.get_python_version()  # the one that the pinned libraries run on
    planned[".github/workflows/pages.yml"] = _starter("pages.yml").replace("PYTHON_VERSION", python).encode()
    planned[f"{WHEELS}/versions.txt"] = pinned_versions().encode()
    if not any((directory / WHEELS).glob("*.whl")):
        wheel_name, wheel = own_wheel()
        planned[f"{WHEELS}/{wheel_name}"] = wheel
    fresh = [path for path in planned if not _is_taken(directory / path)]
    if not fresh:
        if not _add_launcher(directory):
            raise click.ClickException(f"{directory} is a project already, and nothing was changed.")
        return
    for path, content in planned.items():
        if path in fresh:
            create(directory / path, content)
        click.echo(f"{'wrote' if path in fresh else ' kept'} {path}")
    _add_launcher(directory)
    click.echo(f"\nWrite up your evening in content/sessions, and watch it grow with:\n{_how_to_open(directory)}")
    click.echo(f"\n{PUBLIC_SOURCES}")


def _add_launcher(directory: Path) -> bool:
    """Writes the file that opens the desk, unless it is there. It is for this computer, so git is kept from it."""
    name, content = launcher(sys.platform, Path(sysconfig.get_path("scripts")))
    if _is_taken(directory / name):
        return False
    own_list = shutil.which("git") and ask(directory, "rev-parse", "--git-path", "info/exclude")
    hide_from_git(directory / f"{LAUNCHER}.*", directory / own_list if own_list else None)
    create(directory / name, content, RUNNABLE)
    click.echo(f"wrote {name}")
    return True


def _how_to_open(directory: Path) -> str:
    return f"  chronicle serve --open {_typed(directory)}\nor with a double click on “{LAUNCHER}” in that folder."


def _game_setting(typed_game: str) -> str:
    known = any(game.id == game_id(typed_game, GAMES) for game in GAMES)
    return f"game: {game_id(typed_game, GAMES) if known else json.dumps(typed_game, ensure_ascii=False)}"


def _first_session(typed_game: str) -> str:
    game = next((game for game in GAMES if game.id == game_id(typed_game, GAMES)), None)
    header = ["Session: 1", f"Date: {date.today()}"]
    if typed_game:
        header.insert(0, f"Game: {game.title if game else typed_game}")
    example = (game.templates / "first-session.md").read_text("utf-8") if game else _starter("example.md")
    return _starter("session.md").format(header="\n".join(header), example=example)


def _starter(name: str) -> str:
    return (files("chronicle.cli") / "starter" / name).read_text("utf-8")


def _quoted_name(directory: Path) -> str:
    return json.dumps(site_name(directory.resolve()), ensure_ascii=False)


def _is_taken(path: Path) -> bool:
    if path.name == "mkdocs.yml" and project_file(path.parent):
        return True
    return path.is_symlink() or path.exists()


def _typed(path: Path) -> str:
    return f'"{path}"' if " " in str(path) else str(path)
