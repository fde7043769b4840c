"""One line of a log to HTML, with its anchor, its footnotes, what it did, and what is wrong with it."""

from collections.abc import Iterable
from html import escape

from chronicle.log.text import Text
from chronicle.myth.reading.logs import Line, Log
from chronicle.pages.render.base_view import BaseView, Mode
from chronicle.pages.render.outline import Outline
from chronicle.pages.render.spans import OpenTags, spans_html


class LineWriter:
    """Writes the lines of one log into one page."""

    def __init__(self, view: BaseView, log: Log, mode: Mode) -> None:
        self.view, self.log, self.mode = view, log, mode
        is_passage = view.campaign.logs.get(log.path) is not log  # Markdown inside a plugin's block or a canvas
        self.outline = Outline(log, ()) if is_passage else view.site.outlines[log.path]
        self.folds = 0  # how many spoiler callouts and closed `<details>` the present line stands in
        self.is_home = log is view.own and mode == "whole"  # anchors and problems stand only on a file's own page
        self.position = -1  # of the line being written
        self._anchors = dict(self.outline.anchors) if self.is_home else {}  # those that are still to be written
        self._problems = dict(view.site.shown_problems.get(log.path, {})) if self.is_home else {}
        self._notes: dict[str, int] = {}

    def line(self, line: Line, text: Text | None = None, tags: OpenTags | None = None) -> str:
        """Writes a line, or the part of it that is `text`."""
        outline, source = self.outline, line.source
        self.position = position = line.position
        if text is None:
            text = outline.text(line) if outline.phrases else line.text
        if position in outline.asides:
            text = self._with_asides(text, outline.asides[position])
        html = spans_html(self.view, text.spans, tags, in_fold=self.folds > 0)
        if source.secret and tags is None:
            html = f'<span class="secret">{html}</span>'
        if position in self._anchors and source.shape != "heading" and (anchor := self.anchor(line)):
            html = f"<span{anchor}></span>{html}" if tags or "<div" in html else f"<span{anchor}>{html}</span>"
        annotations = outline.annotations.get(position)
        if annotations and line.key != "dies" and self.mode in ("whole", "embedded") and self.view.show_mechanics():
            for annotation in annotations:
                html += f' <span class="gloss mechanics">{escape(annotation.text)}</span>'
        if self._problems:
            html += self._problems_at([line.at.line, *self._held_back_after(line)])
        return html

    def _held_back_after(self, line: Line) -> list[int]:
        """Gives the numbers of the lines with a problem that were taken out between this line and the next."""
        following = self.log.lines[line.position + 1 : line.position + 2]
        stop = following[0].at.line if following else 0
        return [number for number in self._problems if line.at.line < number < stop]

    def _with_asides(self, text: Text, asides: Iterable[Text]) -> Text:
        """Marks the mechanics that stand inside a slice of a line, or takes them out."""
        for words in asides:
            start = words.start - text.start
            stop = start + len(words.plain)
            if stop > 0 and start < len(text.plain):
                text = text.marked(max(start, 0), stop, "mechanics")
        kept = [span for span in text.spans if "mechanics" not in span.marks]
        return text if len(kept) == len(text.spans) or self.view.show_mechanics() else Text(kept).strip()

    def anchor(self, line: Line) -> str:
        """Gives a line's `id` attribute, if it has an anchor that is not yet on the page."""
        anchor = self._anchors.pop(line.position, None)
        return f' id="{anchor}"' if anchor and self.view.first_use(anchor) else ""

    def footnote(self, label: str) -> str:
        """Writes the call of a footnote, which is numbered when it is first called."""
        if label.casefold() not in self.outline.footnotes:
            return escape(f"[^{label}]")
        number = self._notes.setdefault(label.casefold(), len(self._notes) + 1)
        return f'<sup><a href="#note--{number}">{number}</a></sup>' if self.is_home else f"<sup>{number}</sup>"

    def footnotes(self) -> str:
        """Writes the footnotes that were called, and on the file's own page the others too."""
        if self.is_home:
            for label in reversed(self.outline.footnotes):
                self._notes.setdefault(label, len(self._notes) + 1)
        items: list[str] = []
        while len(items) < len(self._notes):  # a note may call another
            for label, number in list(self._notes.items())[len(items) :]:
                lines = (self.line(self.log.lines[position]) for position in self.outline.footnotes[label].lines)
                anchor = f' id="note--{number}"' if self.is_home else ""
                items.append(f"<li{anchor}>{'<br>'.join(lines)}</li>")
        return f'<ol class="footnotes">{"".join(items)}</ol>' if items else ""

    def leftovers(self, positions: range, *, everything: bool = False) -> str:
        """Writes the anchors and problems of lines that were not written one by one."""
        if not self.is_home:
            return ""
        lines = self.log.lines
        unwritten = [lines[position] for position in positions if position in self._anchors]
        anchors = "".join(f"<span{anchor}></span>" for line in unwritten if (anchor := self.anchor(line)))
        numbers = list(self._problems) if everything else [lines[position].at.line for position in positions]
        return anchors + self._problems_at(numbers)

    def _problems_at(self, numbers: Iterable[int]) -> str:
        found = [problem for number in numbers for problem in self._problems.pop(number, ())]
        return "".join(self.view.render("problem.html", problem=problem) for problem in found)
