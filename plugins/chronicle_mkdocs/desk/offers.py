"""Adds to a log what the tracer or the pin tool has made. The writer sees it first, since a page can offer anything."""

import re

from flask import Blueprint, jsonify, render_template, request
from werkzeug import Response

from chronicle.log.raw import margin
from chronicle.messages import _
from chronicle.myth.campaign import Campaign
from chronicle.myth.reading.implied import literal
from chronicle.myth.reading.logs import Log
from chronicle_mkdocs.desk.campaign_files import open_markdown
from chronicle_mkdocs.desk.denial import DenialError
from chronicle_mkdocs.desk.desk import current_desk, latest
from chronicle_mkdocs.desk.uploads import save_picture

_LEAFLET_FENCE = re.compile(r"(?:`{3,}|~{3,}) *leaflet\b", re.IGNORECASE)
_CARD_LEVEL = 2  # of the headings that the tools write

routes = Blueprint("offers", __name__)


@routes.post("/views/offer")
def question() -> str:
    """Shows what would be written. A marker belongs in its `leaflet` block, and anything else in a session."""
    campaign, text = latest().campaign, request.form["text"].strip()
    block = campaign.logs.get(request.form.get("path", "")) if request.form.get("corners") else None
    if block is None and (name := request.form.get("map", "")) in campaign.entries:
        text = f"{_map_heading(campaign, name)}\n{text}"
    if block is None and not campaign.sessions:
        raise DenialError(_("There is no session yet. Start one under Write."))
    logs = [block] if block else campaign.sessions[::-1]
    return render_template("offer.html", text=text, logs=logs, line=request.form["line"] if block else "")


@routes.post("/offers")
def accept() -> Response:
    desk, version = current_desk(), latest()
    log, added = version.campaign.logs.get(request.form["log"]), request.form["text"].splitlines()
    if log is None:
        raise _moved()
    with desk.writing:
        file = open_markdown(version, log.file)
        for picture in filter(None, request.files.getlist("pictures")):
            saved = save_picture(version, picture.filename or "", picture.read()).rpartition("/")[2]
            added = [f"Drawing: {saved}" if line == f"Drawing: {picture.filename}" else line for line in added]
        lines = file.text.split("\n")
        if line := request.form.get("line", 0, int):
            lines = _in_block(lines, line, added)
        else:
            lines = _at_the_end(lines, version.campaign, log, added)
        said = _("Added to {title}.", title=log.header.title or log.file)
        change = desk.history.write(said, file.path, file.with_text("\n".join(lines)))
    return jsonify(change.reply)


def _map_heading(campaign: Campaign, name: str) -> str:
    """A map that only the game master's preview shows must not be named in the open."""
    entry = campaign.entries[name]
    cards = [*entry.cards, *([(entry.note, entry.note.cards[0])] if entry.note else [])]
    is_open = any(not log.document.hidden and not log.lines[card.span.start].source.secret for log, card in cards)
    return f"## Map: {literal(name)}{'' if is_open else ' (secret)'}"


def _in_block(lines: list[str], start: int, added: list[str]) -> list[str]:
    """Puts lines at the top of the `leaflet` block that opens on the line `start`."""
    fence = lines[start - 1] if 0 < start <= len(lines) else ""
    if not _LEAFLET_FENCE.search(fence):
        raise _moved()
    indent = re.sub(r"[^>\s]", " ", margin(fence))
    return [*lines[:start], *(indent + line for line in added), *lines[start:]]


def _at_the_end(lines: list[str], campaign: Campaign, log: Log, cards: list[str]) -> list[str]:
    """Puts cards after a session's last line. In a file of many sessions, they go a level below its heading."""
    end = len(lines)
    if log.path != log.file and log.lines:
        first = log.lines[0]
        heading = lines[first.at.line - 1]
        starts = [other.lines[0].at.line for other in campaign.logs.values() if other.file == log.file and other.lines]
        end = min((start - 1 for start in starts if start > first.at.line), default=end)
        deeper = "#" * max(len(heading) - len(heading.lstrip("#")) + 1 - _CARD_LEVEL, 0)
        cards = [deeper + line if line.startswith("#") else line for line in cards]
    gap = [""] if end and lines[end - 1].strip() else []
    return [*lines[:end], *gap, *cards, "", *lines[end:]]


def _moved() -> DenialError:
    return DenialError(_("The logs have changed since this was shown. Look again."))
