"""`chronicle lock`"""

import os
import zipfile
from pathlib import Path

import click
import yaml

from chronicle.cli.git import is_tracked
from chronicle.cli.project import Project
from chronicle.cli.project_files import directory
from chronicle.cli.wheel import WHEELS, own_wheel
from chronicle.load import load
from chronicle.log.secrets.policy import find_player
from chronicle.log.spelling import key
from chronicle.myth.players import players_of
from chronicle_mkdocs.places import SETTINGS_FILE, files_named

_HEADER = """\
# The passphrases of the locked site. Give each reader their own line, and keep this file to yourself.
# To change one, delete its line, run `chronicle lock`, and publish again.
"""


@click.command("lock", short_help="Put the site behind passphrases.")
@directory
def command(directory: Path) -> None:
    """Lock the site, and write passphrases to passwords.yml: for everyone, for each player, and for the game master.

    Run it again when a player joins. The passphrases that are there are kept.
    """
    from chronicle_mkdocs.locking.passwords import VARIABLE, passwords_file

    project = Project.at(directory)
    folder, settings = project.settings()
    path = passwords_file(project.root, folder)
    _hide_from_git(path)
    added = _add_passphrases(path, players_of(load(folder, settings)))
    if not settings.locked:
        _set_locked(project.root, folder)
    click.echo(f"Wrote passphrases for {', '.join(added)} to {path}" if added else f"Each reader has a line in {path}")
    click.echo("Give each reader their own. The site is locked from the next `chronicle publish` or `chronicle build`.")
    if os.environ.get(VARIABLE, "").strip():
        click.echo(f"Take care: the variable {VARIABLE} is set here, and is used in place of that file.", err=True)
    if is_tracked(path):
        click.echo(f"Take care: git already holds {path.name}. Remove it with `git rm --cached {path.name}`.", err=True)
    if (project.root / ".github/workflows/pages.yml").exists():
        _renew_wheel(project.root)
        click.echo(
            f"If GitHub builds your site, commit {SETTINGS_FILE}. Put the text of {path.name} in a repository secret\n"
            f"named {VARIABLE}, and check that .github/workflows/pages.yml passes it on."
        )


def _hide_from_git(path: Path) -> None:
    """Comes before the file is written, also where there is no repository yet."""
    ignore = path.with_name(".gitignore")
    before = ignore.read_bytes() if ignore.exists() else b""
    if path.name.encode() not in before.splitlines():
        with ignore.open("ab") as file:
            file.write(b"\n" if before and not before.endswith(b"\n") else b"")
            file.write(f"{path.name}\n".encode())


def _add_passphrases(path: Path, players: tuple[str, ...]) -> list[str]:
    """Gives a passphrase to each reader who lacks one, and returns their names."""
    from chronicle_mkdocs.locking.passwords import EVERYONE, GAME_MASTER, new_passphrase, read_passphrases
    from chronicle_mkdocs.yaml_file import read_text

    text = read_text(path) if path.exists() else _HEADER
    known = read_passphrases(text, path.name)
    served = {find_player(reader, players) or reader for reader in known} | known.keys()
    wanted = [EVERYONE, *(player for player in players if key(player) not in (EVERYONE, GAME_MASTER)), GAME_MASTER]
    fresh = {reader: new_passphrase() for reader in wanted if reader not in served}
    if fresh:
        text = _with_lines(text, yaml.safe_dump(fresh, allow_unicode=True, sort_keys=False))
        read_passphrases(text, path.name)  # so that no file is written which a build would refuse
        with open(path, "w", encoding="utf-8", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            file.write(text)
    return list(fresh)


def _set_locked(root: Path, folder: Path) -> None:
    from chronicle_mkdocs.settings_file import setting_name
    from chronicle_mkdocs.yaml_file import read_fields, read_text

    found = files_named(SETTINGS_FILE, folder) + files_named(SETTINGS_FILE, root)
    path = found[0] if found else folder / SETTINGS_FILE
    text = read_text(path) if found else ""
    old = [field for field in read_fields(text, path.name) if setting_name(field.name) == "locked"]
    if old:
        start, end = old[0].value.start_mark, old[0].value.end_mark
        typed = str(start.buffer)[:-1]
        stop = start.pointer + len(typed[start.pointer : end.pointer].rstrip())  # a block's value has its line's end
        text = f"{typed[: start.pointer].rstrip(' ')} true{typed[stop:]}"
    else:
        text = _with_lines(text, "locked: true\n")
    path.write_text(text, "utf-8")
    click.echo(f"Set `locked: true` in {path}")


def _with_lines(text: str, lines: str) -> str:
    """Adds lines at the end. After an indented or one-line mapping they need a document of their own."""
    text = f"{text.rstrip()}\n".lstrip("\n")
    try:
        list(yaml.compose_all((text + lines).expandtabs(2), yaml.SafeLoader))
    except yaml.YAMLError:
        return f"{text}---\n{lines}"
    return text + lines


def _renew_wheel(root: Path) -> None:
    """A copy of Chronicle that knows no lock would have the workflow publish the site open."""
    for wheel in sorted((root / WHEELS).glob("mkdocs_chronicle-*.whl")):
        if zipfile.is_zipfile(wheel) and not zipfile.Path(wheel, "chronicle/cli/lock_command.py").exists():
            name, content = own_wheel()
            wheel.unlink()
            wheel.with_name(name).write_bytes(content)
            click.echo(f"Renewed {WHEELS}/{name}, since the old copy cannot lock a site. Commit it.")
