"""A query's values as texts with real links, ready for a page."""

import re
from collections.abc import Callable, Mapping
from typing import NamedTuple

from chronicle.log.text import Link, Span, Text
from chronicle.messages import _
from chronicle.myth.campaign import Campaign
from chronicle.myth.names.targets import is_picture
from chronicle.queries.notes import ITSELF, ItemRow, Note
from chronicle.queries.values import Formatted, NoteLink, Value, as_string

MOST_ITEMS = 500  # of a list in one cell

_MARKUP = re.compile(r"[\[*_<|=~`\\&]|://")


class ShownTask(NamedTuple):
    text: Text
    done: bool
    children: list["ShownTask"]


class Presenter:
    """Turns a query's values into texts. `read` parses a line of Markdown, as a field may hold."""

    def __init__(self, campaign: Campaign, read: Callable[[str], Text]) -> None:
        self._campaign, self._read = campaign, read

    def text(self, value: Value) -> Text:
        """Shows a value. Nothing is an empty text."""
        if isinstance(value, list):
            return Text.joined(filter(None, map(self.text, value[:MOST_ITEMS])), ", ")
        if isinstance(value, Note):
            return self.text(value.link)
        if isinstance(value, ItemRow):
            return self.text(value["text"])
        if isinstance(value, NoteLink):
            return self._link(value)
        if isinstance(value, Formatted):
            return _inert(value.text)
        if isinstance(value, str):
            return _inert(self._read(value).without_spoilers()) if _MARKUP.search(value) else Text.of(value)
        if isinstance(value, dict):
            pairs = (Text.joined([Text.of(name), self.text(item)], ": ") for name, item in value.items())
            return Text.joined(pairs, ", ")
        return Text() if value is None or isinstance(value, Mapping) else Text.of(_words(value))

    def tasks(self, group: Value) -> list[ShownTask]:
        """Lists each task with those under it. One that is shown under another is not shown again."""
        rows = group if isinstance(group, list) else [group]  # FLATTEN may have put any value in its place
        tasks = [row[ITSELF] for row in rows if isinstance(row, Mapping) and isinstance(row.get(ITSELF), ItemRow)]
        nested = {id(inner) for task in tasks for inner in task.descendants()}
        return [self._task(task) for task in tasks if id(task) not in nested]

    def _task(self, task: ItemRow) -> ShownTask:
        return ShownTask(self.text(task), task["completed"], [self._task(child) for child in task.subtasks])

    def _link(self, link: NoteLink) -> Text:
        ref, words = link.ref, link.words
        if link.embed and ref and ref.sort == "file" and is_picture(ref.target):
            return Text([Span("", kind="embed", link=Link(link.target, wiki=True), ref=ref)])
        if link.embed and ref is None:
            return Text()
        if ref and ref.sort == "entry":
            words = words or self._campaign.entries[ref.target].title
        elif ref and ref.sort == "page":
            words = words or self._campaign.logs[ref.target].header.title
        return Text([Span(words or link.target.rpartition("/")[2], ref=ref)])


def _inert(text: Text) -> Text:
    """Leaves out what belongs to a line's own page: its footnotes, its queries, and the notes that it embeds."""
    return Text(span for span in text.spans if span.kind not in ("footnote", "piece") and not _embeds_note(span))


def _embeds_note(span: Span) -> bool:
    return span.kind == "embed" and (span.ref is None or span.ref.sort in ("entry", "page"))


def _words(value: Value) -> str:
    if isinstance(value, bool):
        return _("Yes") if value else _("No")
    return as_string(value)
