"""Puts the desk together, and opens it on a port of its own."""

import json
import socket
import zlib
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from http import HTTPStatus
from importlib.resources import files
from pathlib import Path
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask, jsonify
from flask.typing import ResponseReturnValue
from jinja2 import ChoiceLoader, FileSystemLoader, PrefixLoader, StrictUndefined
from markupsafe import Markup
from werkzeug.exceptions import RequestEntityTooLarge

from chronicle.messages import TEMPLATE_GLOBALS, _, listed, speaking
from chronicle_mkdocs.desk import (
    answering,
    doubtful_secrets,
    editor,
    guards,
    names_table,
    offers,
    publish_view,
    questions,
    settings_form,
    shell,
    uploads,
)
from chronicle_mkdocs.desk.chores import ChoreError, Chores
from chronicle_mkdocs.desk.denial import DenialError, denial_for
from chronicle_mkdocs.desk.desk import Desk, edit_link, view_link
from chronicle_mkdocs.desk.outcomes import reason_of
from chronicle_mkdocs.preview.loopback import listen, origin_of, serving
from chronicle_mkdocs.preview.state import Preview, Version
from chronicle_mkdocs.yaml_file import SettingsError

MOST_UPLOAD = 25 * 2**20  # bytes in one request

# A browser keeps unsaved text by the port, so a campaign's desk comes back on the same one. These lie far from the
# ports on which people preview sites, whose scripts could read that text, and below those that systems hand out.
_PORTS = range(21000, 26000)
_PORTS_TRIED = 20

_BRIDGE = Markup('<script type="module" src="/.preview/bridge.js" data-desk="{}" data-words="{}"></script>')


class _DeskApplication(Flask):
    def __init__(self, desk: Desk) -> None:
        super().__init__(__name__)
        self._desk = desk

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        with speaking(self._desk.preview.version.campaign.settings.language):
            return super().__call__(environ, start_response)


@contextmanager
def open_desk(preview: Preview, root: Path, chores: Chores, site_origin: str) -> Iterator[Desk]:
    """Serves the desk for as long as the block lasts."""
    with _listener(root) as listener:
        desk = Desk(preview, root, chores, origin_of(listener), site_origin)
        with closing(desk.dispatch), serving(desk_application(desk), listener):
            yield desk


def desk_application(desk: Desk) -> Flask:
    application = _DeskApplication(desk)
    application.config.update(DESK=desk, MAX_CONTENT_LENGTH=MOST_UPLOAD)
    icons = FileSystemLoader(str(files("material") / "templates" / ".icons" / "material"))
    own = FileSystemLoader(Path(__file__).with_name("templates"))
    application.jinja_options = {
        "loader": ChoiceLoader([own, PrefixLoader({"icons": icons})]),
        "undefined": StrictUndefined,
        "trim_blocks": True,
        "lstrip_blocks": True,
    }
    application.jinja_env.globals.update(TEMPLATE_GLOBALS, view_link=view_link, edit_link=edit_link)
    application.jinja_env.filters["listed"] = listed
    application.before_request(guards.admit)
    application.after_request(guards.confine)
    for sort in (DenialError, ChoreError, OSError, SettingsError, RequestEntityTooLarge):
        application.register_error_handler(sort, _refuse)
    for part in (
        shell,
        editor,
        uploads,
        offers,
        doubtful_secrets,
        answering,
        questions,
        names_table,
        publish_view,
        settings_form,
    ):
        application.register_blueprint(part.routes)
    return application


def bridge_to(desk: Desk | None, version: Version) -> Markup:
    """The script by which a page of the preview tells the desk where the reader is. It has no key."""
    if desk is None:
        return Markup()
    with speaking(version.campaign.settings.language):
        words = {"edit": _("Edit"), "desk": _("Open the desk"), "add": _("Add to a session"), "pin": _("Add the pin")}
    return _BRIDGE.format(desk.origin, json.dumps(words))


def _listener(root: Path) -> socket.socket:
    first = zlib.crc32(bytes(root))
    for step in range(_PORTS_TRIED):
        with suppress(OSError):
            return listen(_PORTS[(first + step) % len(_PORTS)])
    return listen(0)


def _refuse(error: Exception) -> ResponseReturnValue:
    refusal = _as_denial(error)
    return jsonify(refusal=str(refusal)), refusal.status


def _as_denial(error: Exception) -> DenialError:
    if isinstance(error, DenialError):
        return error
    if isinstance(error, RequestEntityTooLarge):
        message = _("That is over the limit of {size} MB. Make it smaller.", size=MOST_UPLOAD // 2**20)
        return DenialError(message, HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
    if isinstance(error, OSError):
        return denial_for(error)
    return DenialError(reason_of(error) if isinstance(error, ChoreError) else str(error))
