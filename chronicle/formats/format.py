"""What a format is given, and what it gives back.

A format is a module of this folder, named in `log/markdown/claims.py`, with one function:

    def read(piece: Piece, vault: Vault) -> Drawing | None

It is called once for each of its pieces, when the campaign is otherwise complete. It returns a `Panel` (a template of
`pages/templates/formats/` with its data), a `Text` to stand in the line, or None for nothing. It raises
`UnsupportedError` to have the piece left out with a warning.
"""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, TypeVar

from chronicle.log.document import Document
from chronicle.log.markdown.inline import parse_lines
from chronicle.log.problems import Location, Problem
from chronicle.log.text import Link, Piece, Ref, Span, Text, file_piece
from chronicle.myth.campaign import Campaign
from chronicle.myth.reading.logs import Header, Line, Log
from chronicle.myth.rules.effects import Panel

Drawing = Panel | Text
T = TypeVar("T")

_FIRST_LINE = "Text"  # stands above a passage, whose own first lines are then no front matter


class UnsupportedError(Exception):
    """A piece that cannot be drawn. Its text says why, and how to mend it."""


def pieces_of(span: Span) -> list[Piece]:
    """Gives the piece that a span holds, or that of the file which it links to, if there is one."""
    if span.ref and span.ref.sort == "drawn":
        return [file_piece(span.ref.target)]
    return [span.piece] if span.piece else []


@dataclass
class Vault:
    """The campaign as its formats see it. Nothing that they read makes an entry, a mention or a tie."""

    campaign: Campaign
    folder: Path
    read_file: Callable[[str], bytes]  # by its path in the campaign
    parse_text: Callable[[str, bytes], Document]  # as a note of that path, without its secrets
    problems: list[Problem] = field(default_factory=list)
    waiting: deque[tuple[Piece, Location]] = field(default_factory=deque)  # each with the line of a log that shows it
    shown_at: Location = Location("", 0)  # noqa: RUF009 (a tuple). The line that shows the piece being read
    _made: dict[object, Any] = field(default_factory=dict)

    def log(self, piece: Piece) -> Log:
        """Gives the log that a piece stands in."""
        return self.campaign.logs[piece.at.path]

    def once(self, make: Callable[["Vault"], T]) -> T:
        """Gives `make(vault)`, which is called once for the campaign: for an index that all pieces share."""
        if make not in self._made:
            self._made[make] = make(self)
        made: T = self._made[make]
        return made

    def resolve(self, link: Link, origin: str, *, embed: bool = False) -> Ref | None:
        """Finds where a link leads from the file `origin`."""
        return self.campaign.targets.resolve(link, origin, embed=embed).ref

    def log_at(self, link: Link, origin: str) -> Log | None:
        """Finds the log that a link leads to."""
        ref = self.resolve(link, origin)
        if ref and ref.sort == "entry":
            return self.campaign.entries[ref.target].note
        return self.campaign.logs.get(ref.target) if ref else None

    def text(self, markdown: str, origin: str) -> Text:
        """Parses one line of Markdown, and resolves its links."""
        [spans] = parse_lines([" ".join(markdown.split())], {})
        return self.linked(Text(spans), origin)

    def passage(self, markdown: str, origin: str) -> Log | None:
        """Parses Markdown of any length for a template's `v.body(log, mode="embedded")`. It is None if all secret.

        Call it from `read`, so that the pieces inside it are drawn too.
        """
        if not markdown.strip():
            return None
        document = self.parse_text(origin, f"{_FIRST_LINE}\n\n{markdown}".encode(errors="replace"))
        self.problems += [problem._replace(at=self.shown_at) for problem in document.problems]
        if len(document.blocks) < 2:
            return None
        lines = tuple(Line(self.shown_at, self._placed(line.text, origin), line) for line in document.lines)
        lexicon = self.campaign.logs[self.shown_at.path].lexicon
        return Log(replace(document, blocks=document.blocks[1:]), Header("plain", ""), lexicon, lines, ())

    def show(self, text: Text) -> None:
        """Has a text's pieces drawn, and those of the files that it links to."""
        self.waiting += [(piece, self.shown_at) for span in text.spans for piece in pieces_of(span)]

    def _placed(self, text: Text, origin: str) -> Text:
        """Links a passage's line, and has its pieces drawn as if they stood on the line that shows the passage."""
        spans = self.linked(text, origin).spans
        placed = Text((span.placed(self.shown_at) for span in spans), text.line)
        self.show(placed)
        return placed

    def linked(self, text: Text, origin: str) -> Text:
        """Resolves a text's links. Tags become plain words, since only the logs' own have pages."""
        return Text((self._linked(span, origin) for span in text.spans), text.line)

    def _linked(self, span: Span, origin: str) -> Span:
        if span.kind == "tag":
            return span._replace(kind="text")
        if span.link is None:
            return span
        return span._replace(ref=self.resolve(span.link, origin, embed=span.kind == "embed"))
