"""A line's text as a flat run of styled spans, which can be cut anywhere and keep their links."""

from bisect import bisect_right
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate, groupby
from typing import Literal, NamedTuple

from chronicle.log.problems import Location

SPOILER = "spoiler"  # the mark of `||words||`
FOLDED = "folded"  # the mark of all that stands in a `[!spoiler]` or a closed `<details>`


class Link(NamedTuple):
    """A link as it was typed."""

    target: str
    fragment: str = ""
    wiki: bool = False
    size: str = ""


class Ref(NamedTuple):
    """Where a link turned out to lead: an entry's name, a Markdown file's path, another file's path, or a URL.

    A file that is `drawn`, such as a canvas, is shown by its format, and is never published as it is.
    """

    sort: Literal["entry", "page", "file", "drawn", "web"]
    target: str
    fragment: str = ""


class Piece(NamedTuple):
    """The source of a plugin's block or inline code, which a format draws. It is no part of any plain text."""

    language: str
    source: str
    at: Location
    inline: bool = False


def file_piece(path: str) -> Piece:
    """Gives the piece that stands for a whole file, such as a canvas. Its language is the file's ending."""
    return Piece("." + path.rpartition(".")[2].lower(), path, Location(path, 1))


class Span(NamedTuple):
    """A run of text in one style.

    `source` is as typed, for HTML and embeds; `detail` is cleaned HTML, an embed's caption or a footnote's label.
    """

    text: str
    marks: tuple[str, ...] = ()
    kind: Literal["text", "code", "html", "embed", "footnote", "tag", "piece"] = "text"
    link: Link | None = None
    ref: Ref | None = None
    source: str = ""
    detail: str = ""
    piece: Piece | None = None

    @property
    def is_spoiler(self) -> bool:
        return SPOILER in self.marks or FOLDED in self.marks

    def reading(self, text: str) -> "Span":
        """Gives the span with another text, such as a part of its own. It is twice as quick as `_replace`."""
        if text == self.text:
            return self
        return Span(text, self.marks, self.kind, self.link, self.ref, self.source, self.detail, self.piece)

    def placed(self, at: Location) -> "Span":
        """Gives the span with its piece, if it has one, at this line."""
        return self._replace(piece=self.piece._replace(at=at)) if self.piece else self


class Text:
    """Spans, with their plain text. A slice remembers its `line` (an index into the file's lines) and its `start`."""

    __slots__ = ("_ends", "_has_spoiler", "line", "plain", "spans", "start")

    def __init__(self, spans: Iterable[Span] = (), line: int = -1, start: int = 0, plain: str | None = None) -> None:
        """Whoever has the spans' `plain` text already may give it."""
        self.spans = tuple(spans)
        self.plain = "".join([span.text for span in self.spans]) if plain is None else plain
        self.line = line
        self.start = start
        self._ends: Sequence[int] = ()
        self._has_spoiler: bool | None = None

    @classmethod
    def of(cls, plain: str) -> "Text":
        return cls([Span(plain)])

    @classmethod
    def joined(cls, texts: Iterable["Text"], between: str = " ") -> "Text":
        spans = [span for text in texts for span in (Span(between), *text.spans)]
        return cls(spans[1:])

    def __bool__(self) -> bool:
        return bool(self.plain.strip()) or any(span.kind in ("embed", "piece") for span in self.spans)

    def __reduce__(self) -> tuple[object, ...]:
        """A third of the time that pickle would take by itself, when another process has parsed a file."""
        return Text, (self.spans, self.line, self.start, self.plain)

    def __str__(self) -> str:
        return self.plain

    def __repr__(self) -> str:
        return f"Text({self.plain!r})"

    def __getitem__(self, part: slice) -> "Text":
        """Slices by offsets into `plain`. A span of no width, such as a picture, goes with the text after it."""
        size = len(self.plain)
        start, stop, _ = part.indices(size)
        plain = self.plain[start:stop]
        if plain and len(self.spans) == 1:
            return Text([self.spans[0].reading(plain)], self.line, self.start + start, plain)
        self._ends = self._ends or [0, *accumulate([len(span.text) for span in self.spans])]
        spans = []
        for index in range(max(bisect_right(self._ends, start - 1) - 1, 0), len(self.spans)):
            span, begin = self.spans[index], self._ends[index]
            if begin >= stop and stop < size:
                break
            text = span.text[max(start - begin, 0) : stop - begin]
            if text or (not span.text and begin >= start):
                spans.append(span.reading(text))
        return Text(spans, self.line, self.start + start, plain)

    def strip(self, characters: str | None = None) -> "Text":
        """Strips both ends. It stops at a span of no width, so that no picture is lost."""
        if self.plain == self.plain.strip(characters):
            return self
        spans, start = deque(self.spans), self.start
        while spans and (text := spans[0].text) != (kept := text.lstrip(characters)):
            start += len(text) - len(kept)
            span = spans.popleft()
            if kept:
                spans.appendleft(span.reading(kept))
        while spans and (text := spans[-1].text) != (kept := text.rstrip(characters)):
            span = spans.pop()
            if kept:
                spans.append(span.reading(kept))
        return Text(spans, self.line, start)

    def masked(self, hide: Callable[[Span], object] = lambda span: span.link or span.kind == "code") -> str:
        """The plain text with links and code as runs of `X`, so that a search finds nothing inside them."""
        return "".join(["X" * len(span.text) if hide(span) else span.text for span in self.spans])

    def literal(self) -> "Text":
        """Shows HTML as it was typed, since names and fields are text."""
        if not any(span.source[:1] == "<" for span in self.spans):
            return self
        spans = (Span(span.source, span.marks) if span.source[:1] == "<" else span for span in self.spans)
        return Text(spans, self.line, self.start)

    @property
    def has_link(self) -> bool:
        return any(span.link for span in self.spans)

    @property
    def has_spoiler(self) -> bool:
        if self._has_spoiler is None:
            self._has_spoiler = any(span.is_spoiler for span in self.spans if span.marks)
        return self._has_spoiler

    def without_spoilers(self) -> "Text":
        """Puts an ellipsis in place of each spoiler. The text is empty if it was all spoiler."""
        if not self.has_spoiler:
            return self
        if not any(span.text.strip() and not span.is_spoiler for span in self.spans):
            return Text((), self.line, self.start)
        spans: list[Span] = []
        for is_spoiler, run in groupby(self.spans, lambda span: span.is_spoiler):
            spans += [Span("…")] if is_spoiler else run
        return Text(spans, self.line, self.start)

    @property
    def quotable(self) -> str:
        """The plain text that an excerpt, a preview, the feed or search may show."""
        return self.without_spoilers().plain

    def marked(self, start: int, stop: int, mark: str) -> "Text":
        """Adds a mark to the spans between two offsets."""
        inside = (span._replace(marks=(mark, *span.marks)) for span in self[start:stop].spans)
        before = self[:start].spans if start else ()
        after = self[stop:].spans if stop < len(self.plain) else ()
        return Text((*before, *inside, *after), self.line, self.start)
