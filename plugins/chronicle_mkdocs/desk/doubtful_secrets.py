"""Asks whether what is held back in doubt is for the players' eyes, and writes the answer into the log or settings."""

import hashlib
import re
from collections.abc import Iterable
from typing import NamedTuple

from flask import Blueprint, jsonify, request
from werkzeug import Response

from chronicle.log.endings import file_of
from chronicle.log.problems import Location, Problem
from chronicle.messages import _
from chronicle.myth.held_back import answered
from chronicle_mkdocs.desk.campaign_files import EDITABLE, open_markdown
from chronicle_mkdocs.desk.denial import DenialError
from chronicle_mkdocs.desk.desk import current_desk, latest
from chronicle_mkdocs.preview.state import Version
from chronicle_mkdocs.settings_editing import with_item

DOUBT = "maybe-secret"  # the code of the problem
LONGEST_QUOTED = 80  # characters of a passage, in the list of answers

routes = Blueprint("doubts", __name__)


class DoubtfulSecret(NamedTuple):
    problem: Problem
    name: str  # by which an answer says which it means; another passage on the same line has another
    lines: list[str]  # of the passage, or none for a folder or a picture

    @property
    def at(self) -> Location:
        return self.problem.at

    @property
    def can_be_answered(self) -> bool:
        """A rule that holds back the whole campaign has no one answer."""
        return self.at.path != "./"


def doubts_of(version: Version, problems: Iterable[Problem]) -> list[DoubtfulSecret]:
    found = []
    for problem in problems:
        if problem.code == DOUBT:
            lines = _passage(version, problem.at)
            name = hashlib.sha256(repr((problem.at, lines)).encode()).hexdigest()
            found.append(DoubtfulSecret(problem, name, lines))
    return found


@routes.post("/doubts")
def answer() -> Response:
    desk, is_public = current_desk(), request.form["reply"] == "yes"
    with desk.writing:
        version = latest()
        doubts = {doubt.name: doubt for doubt in doubts_of(version, version.campaign.problems)}
        doubt = doubts.get(request.form["question"])
        if doubt is None or not doubt.can_be_answered:
            raise DenialError(_("The logs have changed since this was shown. Look again."))
        if doubt.lines:
            file = open_markdown(version, file_of(doubt.at.path))
            text = answered(file.text, doubt.problem, secret=not is_public)
            if text == file.text:
                raise DenialError(_("This one must be mended in the text. Tap Edit."))
            path, content = file.path, file.with_text(text)
        else:
            setting = "public" if is_public else "exclude_docs"
            path, content = with_item(desk.root, version.folder, setting, _pattern(doubt.at.path))
        what = doubt.lines[0][:LONGEST_QUOTED] if doubt.lines else doubt.at.path
        said = _("For the players: {what}", what=what) if is_public else _("Kept secret: {what}", what=what)
        change = desk.history.write(said, path, content, is_listed=True)
    return jsonify(change.reply)


def _passage(version: Version, at: Location) -> list[str]:
    """The lines from a doubt down to the next that readers see."""
    if not file_of(at.path).lower().endswith((*EDITABLE, ".txt")):
        return []
    try:
        lines = open_markdown(version, file_of(at.path)).text.split("\n")[at.line - 1 :]
    except (DenialError, OSError):
        return []
    logs = (log for log in version.campaign.logs.values() if log.file == file_of(at.path) and not log.document.hidden)
    shown = (line.number for log in logs for line in log.document.lines if not line.secret)
    length = min((number - at.line for number in shown if number > at.line), default=len(lines))
    return [line for line in lines[:length] if line.strip()]


def _pattern(path: str) -> str:
    """A pattern, as in `.gitignore`, that fits this file or folder alone."""
    return "/" + re.sub(r"[\\*?\[\]]", r"\\\g<0>", path)
