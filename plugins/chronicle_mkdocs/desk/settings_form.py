"""The form that sets the site's name, language and game, and locks it."""

from http import HTTPStatus

from babel import Locale
from flask import Blueprint, jsonify, render_template, request
from werkzeug import Response

from chronicle.games import GAMES
from chronicle.messages import _
from chronicle.messages.catalogue import languages
from chronicle_mkdocs.desk.denial import DenialError
from chronicle_mkdocs.desk.desk import current_desk, latest
from chronicle_mkdocs.desk.outcomes import said_notes
from chronicle_mkdocs.locking.passwords import EVERYONE, GAME_MASTER, passwords_file, read_passphrases
from chronicle_mkdocs.preview.state import Version
from chronicle_mkdocs.settings_editing import change_setting
from chronicle_mkdocs.yaml_file import read_text

LONGEST_NAME = 200  # characters, of the site or of its game

routes = Blueprint("settings", __name__)


@routes.get("/views/settings")
def form() -> str:
    version = latest()
    settings = version.campaign.settings
    return render_template(
        "settings.html",
        values=_values(version),
        languages={code: _own_name(code) for code in languages()} | {settings.language: _own_name(settings.language)},
        games=[game.title for game in GAMES],
        locked=settings.locked,
        passphrases=_passphrases(version) if settings.locked else {},
        longest=LONGEST_NAME,
    )


@routes.post("/settings")
def save() -> Response:
    """Writes only the settings that were changed."""
    desk, version = current_desk(), latest()
    before = _values(version)
    after = {name: " ".join(request.form[name].split()) for name in before}
    is_fit = all(len(value) <= LONGEST_NAME and value.isprintable() for value in after.values())
    if not (is_fit and after["site_name"] and after["language"] in (*languages(), before["language"])):
        raise DenialError(_("Give the site a short name, and choose one of the languages."))
    with desk.writing:
        for name, value in after.items():
            if value != before[name]:
                change_setting(desk.root, version.folder, name, value or None)
    return jsonify(said=_("Saved."))


@routes.post("/lock")
def lock() -> Response:
    desk = current_desk()
    passwords = passwords_file(desk.root, latest().folder)
    if passwords.is_symlink() or passwords.with_name(".gitignore").is_symlink():  # locking writes both
        raise DenialError(_("The desk opens only the campaign’s own notes and pictures."), HTTPStatus.FORBIDDEN)
    with desk.writing:
        notes = desk.chores.lock()
    return jsonify(said=" ".join(said_notes(notes)) or _("Saved."))


def _passphrases(version: Version) -> dict[str, str]:
    """By reader, with the two readers who are no players named in the group's language."""
    path = passwords_file(current_desk().root, version.folder)
    found = read_passphrases(read_text(path), path.name) if path.exists() else {}
    titles = {EVERYONE: _("Everyone"), GAME_MASTER: _("The game master")}
    return {titles.get(reader, reader): words.replace(" ", "-") for reader, words in found.items()}


def _values(version: Version) -> dict[str, str]:
    settings = version.campaign.settings
    return {"site_name": version.site_name, "language": settings.language, "game": settings.game or ""}


def _own_name(code: str) -> str:
    """A language's name in that language, or the code of one that has no catalogue."""
    return str(Locale(code).get_language_name()).capitalize() if code in languages() else code
