"""`chronicle lock`"""

import os
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import click
import yaml

from chronicle.cli.creating import PRIVATE, create, hide_from_git
from chronicle.cli.git import is_tracked
from chronicle.cli.project import Project
from chronicle.cli.project_files import directory
from chronicle.cli.refusal import refusing
from chronicle.cli.wheel import WHEELS, own_wheel
from chronicle.load import load
from chronicle.log.secrets.policy import find_player
from chronicle.log.spelling import key
from chronicle.myth.players import players_of
from chronicle_mkdocs.locking.passwords import (
    EVERYONE,
    GAME_MASTER,
    VARIABLE,
    new_passphrase,
    passwords_file,
    read_passphrases,
)
from chronicle_mkdocs.places import SETTINGS_FILE
from chronicle_mkdocs.saving import write_whole
from chronicle_mkdocs.settings_editing import change_setting
from chronicle_mkdocs.yaml_file import read_text

_HEADER = """\
# The passphrases of the locked site. Give each reader their own line, and keep this file to yourself.
# To change one, delete its line, run `chronicle lock`, and publish again.
"""


class Locked(NamedTuple):
    file: Path  # of the passphrases
    passphrases: dict[str, str]  # by reader
    added: list[str]  # the readers who had none
    notes: dict[str, str]  # plain words for whoever locked it, by a short code


@click.command("lock", short_help="Put the site behind passphrases.")
@directory
def command(directory: Path) -> None:
    """Lock the site, and write passphrases to passwords.yml: for everyone, for each player, and for the game master.

    Run it again when a player joins. The passphrases that are there are kept.
    """
    path, _, added, notes = lock_site(Project.at(directory))
    click.echo(f"Wrote passphrases for {', '.join(added)} to {path}" if added else f"Each reader has a line in {path}")
    click.echo("Give each reader their own. The site is locked from the next `chronicle publish` or `chronicle build`.")
    for code, note in notes.items():
        click.echo(note, err=code in ("variable", "tracked"))


def lock_site(project: Project) -> Locked:
    """Sets `locked`, and gives a passphrase to each reader who lacks one. Raises `RefusalError`."""
    notes = {}
    with refusing():
        folder, settings = project.settings()
        path = passwords_file(project.root, folder)
        hide_from_git(path)
        added = _add_passphrases(path, players_of(load(folder, settings)))
        if not settings.locked:
            notes["set"] = f"Set `locked: true` in {change_setting(project.root, folder, 'locked', True)}"
        notes |= _lock_cautions(project.root, path)
        typed = read_passphrases(read_text(path), path.name)
    return Locked(path, {reader: words.replace(" ", "-") for reader, words in typed.items()}, added, notes)


def _lock_cautions(root: Path, path: Path) -> Iterator[tuple[str, str]]:
    if os.environ.get(VARIABLE, "").strip():
        yield "variable", f"Take care: the variable {VARIABLE} is set here, and is used in place of that file."
    if is_tracked(path):
        yield "tracked", f"Take care: git already holds {path.name}. Remove it with `git rm --cached {path.name}`."
    if (root / ".github/workflows/pages.yml").exists():
        if name := _renew_wheel(root):
            yield "renewed", f"Renewed {WHEELS}/{name}, since the old copy cannot lock a site. Commit it."
        yield (
            "workflow",
            f"If GitHub builds your site, commit {SETTINGS_FILE}. Put the text of {path.name} in a repository secret\n"
            f"named {VARIABLE}, and check that .github/workflows/pages.yml passes it on.",
        )


def _add_passphrases(path: Path, players: tuple[str, ...]) -> list[str]:
    """Gives a passphrase to each reader who lacks one, and returns their names."""
    text = read_text(path) if path.exists() else _HEADER
    known = read_passphrases(text, path.name)
    served = {find_player(reader, players) or reader for reader in known} | known.keys()
    wanted = [EVERYONE, *(player for player in players if key(player) not in (EVERYONE, GAME_MASTER)), GAME_MASTER]
    fresh = {reader: new_passphrase() for reader in wanted if reader not in served}
    if fresh:
        text = _with_lines(text, yaml.safe_dump(fresh, allow_unicode=True, sort_keys=False))
        read_passphrases(text, path.name)  # so that no file is written which a build would refuse
        if path.exists():
            write_whole(path.resolve(), text.encode())
        else:
            create(path, text.encode(), PRIVATE)
    return list(fresh)


def _with_lines(text: str, lines: str) -> str:
    """Adds lines at the end. After an indented or one-line mapping they need a document of their own."""
    text = f"{text.rstrip()}\n".lstrip("\n")
    try:
        list(yaml.compose_all((text + lines).expandtabs(2), yaml.SafeLoader))
    except yaml.YAMLError:
        return f"{text}---\n{lines}"
    return text + lines


def _renew_wheel(root: Path) -> str | None:
    """Replaces a copy of Chronicle that knows no lock, with which the workflow would publish the site open."""
    for wheel in sorted((root / WHEELS).glob("mkdocs_chronicle-*.whl")):
        if zipfile.is_zipfile(wheel) and not zipfile.Path(wheel, "chronicle/cli/lock_command.py").exists():
            name, content = own_wheel()
            write_whole(wheel, content)
            return wheel.replace(wheel.with_name(name)).name
    return None
