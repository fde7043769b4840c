"""The list of files to write in, and what the editor asks: a file, its tints and problems, and a save."""

from collections import Counter
from collections.abc import Iterator
from http import HTTPStatus
from itertools import groupby
from typing import NamedTuple

from flask import Blueprint, abort, jsonify, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug import Response

from chronicle.log.endings import file_of
from chronicle.log.folder import list_files
from chronicle.log.problems import Location, UnreadableError
from chronicle.messages import _
from chronicle.myth.held_back import held_spans
from chronicle.myth.players import players_of
from chronicle.myth.reading.logs import Log
from chronicle_mkdocs.desk.campaign_files import EDITABLE, inside, open_markdown, save_markdown
from chronicle_mkdocs.desk.desk import campaign_names, current_desk, edit_link, latest, site_path
from chronicle_mkdocs.desk.outcomes import said_notes
from chronicle_mkdocs.desk.snippets import snippets_for
from chronicle_mkdocs.desk.text_merging import merged, only_in
from chronicle_mkdocs.preview.state import Version

FIRST_SESSIONS_FOLDER = "sessions"

routes = Blueprint("editor", __name__)


class ListedFile(NamedTuple):
    at: Location
    title: str
    problems: int

    @property
    def file(self) -> str:
        return file_of(self.at.path)


@routes.get("/views/write")
def listing() -> str:
    version = latest()
    campaign = version.campaign
    problems = Counter(problem.at.path for problem in campaign.problems)
    logs = [_listed(log, problems[log.path]) for log in campaign.logs.values()]
    shown = set(map(file_of, campaign.logs))
    paths = [path for path, private in list_files(version.folder) if not private and path.lower().endswith(EDITABLE)]
    return render_template(
        "write.html",
        campaigns=campaign_names(version),
        sessions=[file for file in reversed(logs) if file.at.path in campaign.ordinals],
        notes=[file for file in logs if file.at.path not in campaign.ordinals],
        others=[
            ListedFile(Location(path, 1), path, problems[path])
            for path in paths
            if path not in shown and path.isprintable()
        ],
    )


@routes.post("/sessions")
def new_session() -> Response:
    desk = current_desk()
    version = latest()
    if not version.campaign.sessions:  # any other goes beside the last, which lies in the campaign
        inside(version.folder, FIRST_SESSIONS_FOLDER)
    with desk.writing:
        path, notes = desk.chores.new_session(request.form.get("campaign", ""))
    end = Location(path, open_markdown(latest(), path).text.count("\n") + 1)
    return jsonify(go=edit_link(end), said=" ".join(said_notes(notes)))


@routes.get("/file")
def opened() -> Response:
    """Gives a file's text, with all that the editor shows round it."""
    version, path = latest(), request.args["file"]
    file, campaign = open_markdown(version, path), version.campaign
    logs = [log for log in campaign.logs.values() if log.file == path]
    problems = [problem for problem in campaign.problems if file_of(problem.at.path) == path]
    game = campaign.games.get(logs[-1].header.game) if logs else None
    return jsonify(
        text=file.text,
        hash=file.hash,
        pages=[
            {"line": _listed(log, 0).at.line, "path": site_path(version, campaign.log_addresses[log.path])}
            for log in logs
            if log.path in campaign.log_addresses
        ],
        problems=[{"line": problem.at.line, "message": problem.message} for problem in problems],
        names=list(_names(version)),
        tools=render_template("tools.html", snippets=snippets_for(game), players=players_of(campaign)),
    )


@routes.post("/file")
def save() -> ResponseReturnValue:
    """Saves a text, unless the file is no longer the one whose `hash` is given."""
    sent = _sent("file", "text", "hash")
    version = latest()
    with current_desk().writing:
        file = open_markdown(version, sent["file"])
        if file.hash != sent["hash"] and file.text != sent["text"]:
            return jsonify(refusal=_("This file has changed since you opened it.")), HTTPStatus.CONFLICT
        return jsonify(hash=save_markdown(file, sent["text"]).hash)


@routes.post("/compare")
def compare() -> Response:
    """Shows the writer's text beside the file's, and joins the two. It writes nothing."""
    sent = _sent("file", "text", "base")
    file = open_markdown(latest(), sent["file"])
    mine, theirs = sent["text"], file.text
    html = render_template("conflict.html", mine=only_in(mine, theirs), theirs=only_in(theirs, mine))
    return jsonify(html=html, text=theirs, hash=file.hash, both=merged(sent["base"], mine, theirs))


@routes.post("/tints")
def tints() -> Response:
    """Gives the lines that have something held back, each cut into pieces that are open and held back in turn."""
    sent, version = _sent("file", "text"), current_desk().preview.version
    lines = sent["text"].split("\n")
    try:
        spans = held_spans(version.folder, sent["file"], sent["text"], version.campaign.settings)
    except UnreadableError:  # its problem is shown once it is saved
        spans = []
    pieces = {}
    for number, of_line in groupby(spans, lambda span: span.line):
        cuts = [cut for span in of_line for cut in (span.start, span.stop)]
        pieces[number] = [lines[number - 1][start:stop] for start, stop in zip([0, *cuts], [*cuts, None], strict=True)]
    return jsonify(pieces)


def _sent(*names: str) -> dict[str, str]:
    """Reads texts from JSON, since a form would change their line ends."""
    sent = request.get_json()
    if not isinstance(sent, dict) or not all(isinstance(sent.get(name), str) for name in names):
        abort(HTTPStatus.BAD_REQUEST)
    return sent


def _listed(log: Log, problems: int) -> ListedFile:
    start = log.lines[0].at.line if log.lines and log.path != log.file else 1
    return ListedFile(Location(log.path, start), log.header.title or log.path, problems)


def _names(version: Version) -> Iterator[str]:
    """What the editor completes, with those that are named most first."""
    for entry in sorted(version.campaign.entries.values(), key=lambda entry: -len(entry.mentions)):
        yield from (entry.title, *entry.aliases)
