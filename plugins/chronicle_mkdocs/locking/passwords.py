"""The readers' passphrases: finding them, reading them, and making new ones. No message shows one."""

import os
import re
import secrets
import unicodedata
from pathlib import Path

from mkdocs.exceptions import PluginError

from chronicle.log.spelling import key
from chronicle_mkdocs.places import PASSWORDS_FILE, files_named
from chronicle_mkdocs.yaml_file import SettingsError, is_empty, read_fields, read_text, text_of

VARIABLE = "CHRONICLE_PASSWORDS"
EVERYONE, GAME_MASTER = "everyone", "gm"
MOST_READERS = 100
WORDS_IN_A_PASSPHRASE = 6


def passwords_file(root: Path, folder: Path) -> Path:
    """The file that is there, beside `mkdocs.yml` or in the campaign's folder; or else the place for a new one."""
    found = files_named(PASSWORDS_FILE, root) + files_named(PASSWORDS_FILE, folder)
    return found[0] if found else root / PASSWORDS_FILE


def find_passphrases(root: Path, folder: Path) -> dict[str, str]:
    """Reads each reader's passphrase, from the variable if it is set, and else from the file. There is at least one."""
    path = passwords_file(root, folder)
    found = {}
    if text := os.environ.get(VARIABLE, "").strip():
        found = read_passphrases(text, VARIABLE)
    elif path.exists():
        found = read_passphrases(read_text(path), path.name)
    if not found:
        raise PluginError(
            f"This campaign is locked and has no passwords here, so nothing was built. Put its {PASSWORDS_FILE} in "
            f"{root}, or that file's text in the variable {VARIABLE}. `chronicle lock` makes new ones."
        )
    return found


def read_passphrases(text: str, file: str) -> dict[str, str]:
    """Passphrases by reader. Two readers cannot share one, since it decides whose edition opens."""
    found: dict[str, str] = {}
    name_lines: dict[str, int] = {}
    passphrase_lines: dict[str, int] = {}
    for name, value, line in read_fields(text, file):
        passphrase = normalised(text_of(value) or "")
        if is_empty(value) or not passphrase:
            raise SettingsError(file, line, "Write a reader's name, a colon, and a passphrase in quotation marks.")
        if key(name) in name_lines:
            raise SettingsError(file, line, f"This reader is on line {name_lines[key(name)]} too. Keep one line.")
        if passphrase in passphrase_lines:
            message = f"This passphrase is on line {passphrase_lines[passphrase]} too. Give each reader their own."
            raise SettingsError(file, line, message)
        if len(found) == MOST_READERS:
            raise SettingsError(file, line, f"A site can have {MOST_READERS} passphrases at most.")
        name_lines[key(name)] = passphrase_lines[passphrase] = line
        found[key(name) if key(name) in (EVERYONE, GAME_MASTER) else name] = passphrase
    return found


def normalised(passphrase: str) -> str:
    """The same however a phone types it: in any case, and with spaces or dashes. `worker.js` does the same."""
    return re.sub("[ \t\r\n\u2010-\u2015-]+", " ", unicodedata.normalize("NFKC", passphrase).lower()).strip(" ")


def new_passphrase() -> str:
    words = word_list()
    return "-".join(secrets.choice(words) for _ in range(WORDS_IN_A_PASSPHRASE))


def word_list() -> list[str]:
    return (Path(__file__).parent / "words.txt").read_text("utf-8").split()
