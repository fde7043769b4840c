"""The view that shows what becomes public and sends the site, and the downloads: the zip, the books and the poster."""

import io
import re
import zipfile
from http import HTTPStatus
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import quote

from flask import Blueprint, jsonify, render_template, request
from werkzeug import Response

from chronicle.log.spelling import slug
from chronicle.messages import _, later
from chronicle_mkdocs.desk.denial import DenialError
from chronicle_mkdocs.desk.desk import campaign_names, current_desk, latest
from chronicle_mkdocs.desk.doubtful_secrets import doubts_of
from chronicle_mkdocs.desk.outcomes import reason_of, said_notes

_STEPS = {
    "looking": later("Looking at the site that is online…"),
    "building": later("Building the site…"),
    "comparing": later("Finding what is new…"),
    "sending": later("Sending…"),
}
_ENDINGS = {"zip": ".zip", "pdf": ".pdf", "epub": ".epub", "poster": "-sky.pdf"}
_REPOSITORY = re.compile(r"(?:https://|ssh://|\w+@\w[\w.-]*:)\w\S*")  # and no folder, or helper program of git's

routes = Blueprint("publishing", __name__)


@routes.get("/views/publish")
def view() -> str:
    desk, version = current_desk(), latest()
    dispatch, campaign = desk.dispatch, version.campaign
    step, is_current = dispatch.step, dispatch.version == version.name
    ready = dispatch.ready if is_current else None
    return render_template(
        "publish.html",
        step=_(_STEPS[step]) if step else "",
        share=dispatch.share,
        remote="" if step else desk.chores.remote(),
        ready=ready,
        notes=said_notes({**ready.cautions, **(dispatch.sent or {})}) if ready else [],
        is_sent=ready is not None and dispatch.sent is not None,
        doubts=doubts_of(version, ready.doubts if ready else campaign.problems),
        failure=dispatch.failure if is_current else None,
        reason_of=reason_of,
        campaigns=campaign_names(version),
        has_sessions=bool(campaign.sessions),
        has_sky=bool(campaign.constellations),
        is_locked=campaign.settings.locked,
    )


@routes.post("/publish/prepare")
def prepare() -> Response:
    desk, remote = current_desk(), request.form.get("remote", "").strip()
    if remote and not _REPOSITORY.fullmatch(remote):
        raise DenialError(_("Give the repository’s whole address, as your browser shows it."))
    with desk.writing:
        if not desk.dispatch.step:
            desk.dispatch.prepare(desk.chores, remote or None, latest().name)
    return jsonify({})


@routes.post("/publish/send")
def send() -> Response:
    """Sends the very site that was shown. If a file has changed since, something in it may have become secret."""
    desk = current_desk()
    dispatch = desk.dispatch
    with desk.writing:
        if dispatch.ready is None or dispatch.version != latest().name:
            raise DenialError(_("The logs have changed since this was shown. Look again."), HTTPStatus.CONFLICT)
        if not dispatch.step and dispatch.sent is None:
            dispatch.send(dispatch.ready)
    return jsonify({})


@routes.post("/downloads/<any(zip, pdf, epub, poster):kind>")
def download(kind: str) -> Response:
    """Makes a file outside the campaign, and hands it to the browser. The volumes of a long book come in one zip."""
    stem = slug(latest().site_name) or "chronicle"
    with TemporaryDirectory(prefix="chronicle-") as scratch:
        first, *more = current_desk().chores.export(
            kind, Path(scratch, stem + _ENDINGS[kind]), request.form.get("campaign", "")
        )
        name, content = (
            (f"{first.stem}-{kind}.zip", _zipped([first, *more])) if more else (first.name, first.read_bytes())
        )
    return Response(content, mimetype="application/octet-stream", headers={"File-Name": quote(name)})


def _zipped(files: list[Path]) -> bytes:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for file in files:
            archive.write(file, file.name)
    return content.getvalue()
