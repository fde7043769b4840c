"""Adds answers to `chronicle-answers.md`, and takes them out again."""

from collections.abc import Sequence
from http import HTTPStatus

from flask import Blueprint, jsonify, request
from werkzeug import Response

from chronicle.log.folder import ANSWERS_FILE
from chronicle.log.spelling import key
from chronicle.messages import _
from chronicle.myth.addresses import HOME
from chronicle.myth.answers.file import INTRODUCTION, MOST_BYTES, Answer, read_answers, with_answers, without_answers
from chronicle_mkdocs.desk.campaign_files import open_markdown, save_markdown
from chronicle_mkdocs.desk.denial import DenialError
from chronicle_mkdocs.desk.desk import current_desk, latest, site_path

routes = Blueprint("answering", __name__)


@routes.post("/answers")
def answer() -> Response:
    """Takes the very cards that a view has offered. It does not wait for the campaign to be read again."""
    added, removed = (
        ["\n".join(card.splitlines()) for card in request.form.getlist(name)] for name in ("add", "remove")
    )
    said = _("Undone.") if removed else _("Noted.")
    return record(said, added, removed, shows=request.form.get("shows", ""))


def given_answers() -> list[Answer]:
    return read_answers(open_markdown(current_desk().preview.version, ANSWERS_FILE).text)


def record(
    said: str, added: Sequence[str], removed: Sequence[str] = (), *, shows: str = "", showed: str = ""
) -> Response:
    """Changes the answers, and replies with how to undo that.

    `shows` is the title of the entry whose page is to be shown afterwards, and `showed` that of the one shown before.
    """
    desk = current_desk()
    with desk.writing:
        file = open_markdown(desk.preview.version, ANSWERS_FILE)
        before = [each.text for each in read_answers(file.text)]
        text = with_answers(without_answers(file.text, set(removed) - set(added)), added)
        if len(text.encode(errors="replace")) > MOST_BYTES:
            message = _("This file is over {size} MB. Split it into smaller files.", size=MOST_BYTES // 2**20)
            raise DenialError(f"{ANSWERS_FILE}: {message}", HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
        if text.strip() == INTRODUCTION.strip():
            file.path.unlink(missing_ok=True)
        else:
            save_markdown(file, text)
    after = [each.text for each in read_answers(text)]
    undo = [("remove", card) for card in after if card not in before]
    undo += [("add", card) for card in before if card not in after]
    return jsonify(
        said=said,
        undo={"action": "/answers", "fields": [*undo, ("shows", showed)]} if undo else None,
        path=_page_of(shows) if shows else None,
    )


def _page_of(title: str) -> str:
    """The page of the entry that answers to a name, or else the home page."""
    version = latest()
    entries = version.campaign.entries.values()
    found = [entry for entry in entries if entry.title == title]
    found += [entry for entry in entries if key(title) in map(key, entry.spellings)]
    return site_path(version, version.campaign.entry_addresses[found[0].name] if found else HOME)
