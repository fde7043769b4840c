"""What a line shows in place: pictures, players, other notes, and the drawings of plugins' blocks."""

import re
from html import escape

from chronicle.log.text import Piece, Ref, Span, file_piece
from chronicle.myth.names.targets import is_picture
from chronicle.myth.reading.logs import Log
from chronicle.myth.rules.effects import Panel
from chronicle.pages.render.base_view import BaseView

MOST_EMBED_DEPTH = 4
MOST_EMBEDS = 100  # of notes, on one page

_PLAYERS = {"audio": (".mp3", ".m4a", ".wav", ".ogg", ".flac"), "video": (".mp4", ".webm", ".mov", ".ogv", ".mkv")}
_STYLES = re.compile(r"[a-z |-]+")
_NO_PICTURE = re.compile(r"mailto:|tel:|\.(?:pdf|mp[34]|m4a|wav|og[gv]|webm|mov|mkv|flac)(?:[?#]|$)")


def embed_html(view: BaseView, span: Span) -> str:
    """Writes an embed. What cannot be shown in place becomes a link."""
    ref, words = span.ref, _words(span)
    if ref is None:
        return f'<span class="absent">{escape(words)}</span>'
    if ref.sort in ("entry", "page"):
        return _note(view, ref, words)
    if ref.sort == "drawn":
        return _drawn_file(view, ref, words)
    if is_picture(ref.target) or (ref.sort == "web" and not _NO_PICTURE.search(ref.target)):
        picture = view.picture(ref, span.detail, span.link.size if span.link else "")
        return picture or f'<span class="absent">{escape(words)}</span>'
    for player, endings in _PLAYERS.items():
        if ref.sort == "file" and ref.target.lower().endswith(endings):
            return f'<{player} controls preload="none" src="{view.ref_url(ref)}"></{player}>'
    return _link(view, ref, words)


def is_left_out(view: BaseView, piece: Piece | None) -> bool:
    """Whether this is a piece for which nothing is drawn."""
    return piece is not None and piece not in view.campaign.drawings


def _words(span: Span) -> str:
    """Gives an embed's caption, or else the name of what it shows. For a note, `|no-title` is only a style."""
    is_note = span.ref is not None and span.ref.sort in ("entry", "page", "drawn")
    if span.detail and not (is_note and _STYLES.fullmatch(span.detail)):
        return span.detail
    if span.source and not span.source.startswith("<"):
        return span.source
    return span.link.target.rpartition("/")[2] if span.link else ""


def _link(view: BaseView, ref: Ref, words: str) -> str:
    return f"{view.opening_tag(ref)}{escape(words)}</a>"


def _has_room(view: BaseView) -> bool:
    return 0 < len(view.bodies) <= MOST_EMBED_DEPTH and view.embeds < MOST_EMBEDS


def _drawn_file(view: BaseView, ref: Ref, words: str) -> str:
    drawing = view.campaign.drawings.get(file_piece(ref.target))
    if not isinstance(drawing, Panel):
        return ""
    in_a_passage = any(view.campaign.logs.get(body.log.path) is not body.log for body in view.bodies)
    if in_a_passage or not _has_room(view):
        return _link(view, ref, words)
    view.embeds += 10
    return f'<div class="embed">{view.panel(drawing)}</div>'


def _note(view: BaseView, ref: Ref, words: str) -> str:
    """Writes a note or a part of one. A cycle becomes a link, as does an embed past the limits or of a lost heading."""
    link = _link(view, ref, words)
    part = _part(view, ref) if _has_room(view) else None
    if part is None:
        return link
    log, extent = part
    if any(body.log is log and body.position in extent for body in view.bodies):
        return link
    view.embeds += 1 + log.document.size // 20_000
    html = f'<p class="kicker">{link}</p>\n{view.body(log, extent, "embedded")}'
    if log.document.hidden:
        html = f'<div class="secret">{html}</div>'
    return f'<div class="embed">{html}</div>'


def _part(view: BaseView, ref: Ref) -> tuple[Log, range] | None:
    """Finds the lines that an embed means. They may lie in a session that was split off the file."""
    whole = view.log_of(ref)
    if whole is None:
        return None
    if not ref.fragment:
        return whole, view.site.outlines[whole.path].body
    logs = [whole]
    if whole.header.sort == "index":
        logs = [log for log in view.campaign.sessions if log.file == whole.path] + logs
    for log in logs:
        outline = view.site.outlines[log.path]
        if (position := outline.find(ref.fragment)) is not None:
            return log, outline.extent(position)
    return None
