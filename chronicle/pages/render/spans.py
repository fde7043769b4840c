"""Spans to HTML. Everything that a user typed is escaped here, or was cleaned when it was parsed."""

import re
from collections.abc import Sequence
from functools import lru_cache
from html import escape

from chronicle.log.markdown.markup import VOID_TAGS
from chronicle.log.text import FOLDED, SPOILER, Piece, Ref, Span, Text
from chronicle.log.typography import Typesetter, has_marks, runs_right_to_left, typeset
from chronicle.messages import _
from chronicle.pages.render.base_view import BaseView
from chronicle.pages.render.embeds import embed_html, is_left_out
from chronicle.pages.tags import tag_key

MOST_OPEN_TAGS = 50

_OF_VALUES = ("dataview", "dataviewjs", "templater", "math")
_MARKS = {
    "phrase": ('<span class="phrase">', "</span>"),
    "mechanics": ('<span class="mechanics">', "</span>"),
    "secret": ('<span class="secret">', "</span>"),
    "aside": ('<small class="aside">', "</small>"),
    SPOILER: ('<label class="spoiler"><input type="checkbox" aria-label="{}"><span>', "</span></label>"),
} | {tag: (f"<{tag}>", f"</{tag}>") for tag in ("em", "strong", "s", "mark")}


class OpenTags:
    """Keeps a user's tags in pairs, so that none closes or swallows a part of the page."""

    def __init__(self) -> None:
        self._names: list[str] = []

    def add(self, html: str) -> str:
        """Gives what to write for a tag: nothing if it closes no open one."""
        match = re.match(r"<(/?)(\w+)", html)
        if match is None:
            return html
        closing, name = match.groups()
        if name in VOID_TAGS:
            return "" if closing else html
        if closing:
            depths = [depth for depth, opened in enumerate(self._names) if opened == name]
            return self.close(depths[-1]) if depths else ""
        if len(self._names) >= MOST_OPEN_TAGS:
            return ""
        self._names.append(name)
        return html

    def close(self, keep: int = 0) -> str:
        """Closes the open tags, apart from the outer `keep`."""
        closed, self._names = self._names[keep:], self._names[:keep]
        return "".join(f"</{name}>" for name in reversed(closed))


def direction(text: Text) -> str:
    """Gives the attribute for an element whose text is in a script such as Hebrew or Arabic, or else nothing."""
    return ' dir="rtl"' if runs_right_to_left(text.plain) else ""


def spans_html(view: BaseView, spans: Sequence[Span], tags: OpenTags | None = None, *, in_fold: bool = False) -> str:
    """Writes spans. With `tags`, the caller closes what is left open.

    Spans that are folded in their log are covered like a spoiler, unless they are being written `in_fold`.
    """
    if len(spans) == 1 and spans[0].kind == "text" and not (spans[0].marks or spans[0].ref):
        text = spans[0].text
        return escape(typeset(text) if has_marks(text) else text, False)
    return _styled(view, Text(spans).without_spoilers().spans if view.omit.spoilers else spans, tags, in_fold)


def _styled(view: BaseView, spans: Sequence[Span], tags: OpenTags | None, in_fold: bool) -> str:
    own = tags
    parts: list[str] = []
    marks: tuple[str, ...] = ()
    link: Ref | None = None
    for span, html in zip(spans, _texts_as_html(spans), strict=True):
        kind, its_marks = span.kind, span.marks
        if its_marks and span.is_spoiler:
            its_marks = _covered_once(span, in_fold)
        ref = span.ref if kind in ("text", "code") else None
        if its_marks != marks or ref != link:
            if link:
                parts.append("</a>")
            if its_marks != marks:
                changed = _changed(marks, its_marks)
                parts.append(changed.format(escape(_("Show the spoiler"))) if SPOILER in its_marks else changed)
            if ref:
                parts.append(view.opening_tag(ref))
            marks, link = its_marks, ref
        if kind == "text":
            parts.append(html)
        else:
            own = own or OpenTags()
            parts.append("…" if _leaves_a_gap(view, span, spans) else _atom(view, span, own))
    if link:
        parts.append("</a>")
    if marks:
        parts.append(_changed(marks, ()))
    if own and tags is None:
        parts.append(own.close())
    return "".join(parts)


def piece_html(view: BaseView, piece: Piece) -> str:
    """Writes what a format has drawn for a piece, if anything."""
    drawing = view.campaign.drawings.get(piece)
    if drawing is None:
        return ""
    return spans_html(view, drawing.spans) if isinstance(drawing, Text) else str(view.panel(drawing)).strip()


def _leaves_a_gap(view: BaseView, span: Span, line: Sequence[Span]) -> bool:
    """Whether a span is a value that cannot be worked out, in a sentence that needs one."""
    is_value = span.piece is not None and span.piece.language in _OF_VALUES
    return is_value and is_left_out(view, span.piece) and any(other.text.strip() for other in line)


def _texts_as_html(spans: Sequence[Span]) -> list[str]:
    """Gives each span's text, typeset and escaped. Most lines need neither, which one look at the whole shows."""
    texts = [span.text for span in spans]
    whole = "".join(texts)
    if has_marks(whole):
        texts = _typeset(spans)
    if "&" in whole or "<" in whole or ">" in whole:
        return [escape(text, False) for text in texts]
    return texts


def _typeset(spans: Sequence[Span]) -> list[str]:
    """Gives each span's text with its quotes and dashes set. Code and bare addresses stay as typed."""
    texts = [span.text for span in spans]
    whole = "".join(["x" if span.piece else span.text for span in spans])
    typesetter, offset = Typesetter(), 0
    for index, span in enumerate(spans):
        offset += 1 if span.piece else len(span.text)
        if span.kind == "text" and not (span.link and span.link.target == span.text and not span.link.wiki):
            texts[index] = typesetter.set(span.text, whole[offset : offset + 1])
        elif span.text or span.piece:
            typesetter.before = whole[offset - 1]
    return texts


def _covered_once(span: Span, in_fold: bool) -> tuple[str, ...]:
    others = tuple(mark for mark in span.marks if mark not in (SPOILER, FOLDED))
    return others if in_fold and SPOILER not in span.marks else (SPOILER, *others)


@lru_cache(maxsize=1024)
def _changed(old: tuple[str, ...], new: tuple[str, ...]) -> str:
    """Closes and opens the tags by which two runs of marks differ. A spoiler's has a field for its label."""
    kept = 0
    while kept < min(len(old), len(new)) and old[kept] == new[kept]:
        kept += 1
    return "".join([*(_MARKS[mark][1] for mark in reversed(old[kept:])), *(_MARKS[mark][0] for mark in new[kept:])])


def _atom(view: BaseView, span: Span, tags: OpenTags) -> str:
    match span.kind:
        case "code":
            return f"<code>{escape(span.text, False)}</code>"
        case "html":
            return tags.add(span.detail)
        case "tag" if view.omit.links or not view.has_page(tag_key(span.text)):
            return escape(span.text)
        case "tag":
            return f'<a class="tag" href="{view.page_url(tag_key(span.text))}">{escape(span.text)}</a>'
        case "footnote":
            return view.bodies[-1].footnote(span.detail) if view.bodies else ""
    shown = len(view.pictures)
    html = piece_html(view, span.piece) if span.piece else embed_html(view, span)
    if span.is_spoiler:
        del view.pictures[shown:]  # so that none is taken for the page's preview
    return html
