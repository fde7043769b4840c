"""Finds the passage that an answer is about, among the words that this audience can read."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate

from chronicle.log.endings import without_ending
from chronicle.log.spelling import key
from chronicle.myth.answers.file import Citation
from chronicle.myth.reading.logs import Line, Log


def bare_words(text: str) -> str:
    """Gives a text's words in lower case, each between spaces, so that a changed comma or stress loses no answer."""
    words = " ".join(re.findall(r"[^\W_]+", key(text)))
    return f" {words} "


class Passages:
    def __init__(self, logs: Sequence[Log]) -> None:
        """A plain page is no part of the myth. Of the others the sessions come first, since they date an answer."""
        self._logs = sorted((log for log in logs if log.lines and log.header.sort != "plain"), key=_is_no_session)
        self._given: dict[str, tuple[Log, Line]] = {}
        self._texts: dict[str, tuple[str, list[int]]] = {}

    def find(self, passage: Citation) -> tuple[Log, Line] | None:
        """Gives the line on which a quotation starts."""
        pieces = [bare_words(piece) for piece in passage.quote.split("…") if bare_words(piece).strip()]
        for log in self._logs_called(passage.session) if pieces else ():
            if all(self._line_with(log, piece) for piece in pieces[1:]) and (line := self._line_with(log, pieces[0])):
                return log, line
        return None

    def first_naming(self, name: str) -> tuple[Log, Line] | None:
        """Gives the first line that has a name, or else the top of the note that has it for a title."""
        wanted = bare_words(name)
        for log in self._logs if wanted.strip() else ():
            if line := self._line_with(log, wanted):
                return log, line
        titled = (log for log in self._logs if wanted in (bare_words(log.header.title), bare_words(log.document.stem)))
        return next(((log, log.lines[0]) for log in titled), self._given.get(wanted))

    def give(self, name: str, place: tuple[Log, Line]) -> None:
        """Notes a name that an answer has given, so that later answers can speak of it."""
        self._given.setdefault(bare_words(name), place)

    def _logs_called(self, session: str) -> list[Log]:
        exact = [log for log in self._logs if log.path == session]
        if exact or "/" in session:
            return exact
        wanted = bare_words(without_ending(session))
        return [log for log in self._logs if wanted in (bare_words(log.document.stem), bare_words(log.header.title))]

    def _line_with(self, log: Log, words: str) -> Line | None:
        if log.path not in self._texts:
            lines = [bare_words(line.text.without_spoilers().plain).rstrip() for line in log.lines]
            self._texts[log.path] = "".join(lines) + " ", list(accumulate(map(len, lines)))
        text, ends = self._texts[log.path]
        offset = text.find(words)
        return log.lines[bisect_right(ends, offset)] if offset >= 0 else None


def _is_no_session(log: Log) -> bool:
    return not log.is_session
