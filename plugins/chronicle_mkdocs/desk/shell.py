"""The desk's one page, and what that page asks all the time: what has changed, and what its frame is showing."""

import zlib
from urllib.parse import quote, unquote

from flask import Blueprint, abort, jsonify, render_template, request, send_from_directory
from werkzeug import Response

from chronicle.log.endings import file_of
from chronicle.log.problems import Location
from chronicle.messages import _
from chronicle.myth.campaign import Campaign
from chronicle.pages.render.templating import HERE
from chronicle_mkdocs.desk.desk import current_desk, latest
from chronicle_mkdocs.desk.questions import question_count

routes = Blueprint("shell", __name__)


@routes.get("/")
def page() -> str:
    desk = current_desk()
    version = desk.preview.version
    return render_template(
        "shell.html",
        language=version.campaign.settings.language,
        site=desk.site_origin + quote(version.mount),
        campaign=zlib.crc32(bytes(desk.root)),
    )


@routes.get("/chronicle/pages/assets/<path:name>")
def site_asset(name: str) -> Response:
    """Gives one of Chronicle's own style sheets, fonts and scripts. A style sheet has the fonts beside it."""
    if "\0" in name:
        abort(404)
    return send_from_directory(HERE / "assets", name.replace("css/fonts/", "fonts/"))


@routes.get("/state")
def state() -> Response:
    """Waits a while for a version other than the one that is `known`."""
    preview = current_desk().preview
    preview.next_version(request.args.get("known", ""))
    version = preview.version
    return jsonify(
        version=version.name,
        name=version.site_name,
        language=version.campaign.settings.language,
        questions=question_count(version.campaign),
    )


@routes.get("/page")
def shown_page() -> Response:
    """Says which file and which entry a page of the preview shows."""
    version = latest()
    campaign, address = version.campaign, version.address_of(unquote(request.args["path"]))
    entry = next((name for name, own in campaign.entry_addresses.items() if own == address), None)
    at = _source(campaign, address, entry)
    return jsonify(entry=entry, file=at and file_of(at.path), line=at and at.line)


@routes.post("/undo")
def undo() -> Response:
    desk = current_desk()
    with desk.writing:
        desk.history.undo(request.form["change"])
    return jsonify(said=_("Undone."))


def _source(campaign: Campaign, address: str, entry: str | None) -> Location | None:
    """Where a page's own words start: in its file, or else on its first card."""
    for path, own in campaign.log_addresses.items():
        if own == address:
            lines = campaign.logs[path].lines
            return lines[0].at if lines else Location(path, 1)
    if entry and campaign.entries[entry].cards:
        return campaign.entries[entry].cards[0][1].at
    return None
