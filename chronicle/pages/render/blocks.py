"""Markdown's blocks to HTML: headings, lists, quotes, callouts, tables and code."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from html import escape

from chronicle.log.document import Block, Bullets, Code, Heading, Item, Paragraph, Quote, Rule, Table
from chronicle.log.markdown.blocks import SPOILER_CALLOUTS
from chronicle.log.spelling import key
from chronicle.messages import _, later, word
from chronicle.myth.reading.logs import Line
from chronicle.pages.render.embeds import is_left_out
from chronicle.pages.render.lines import LineWriter
from chronicle.pages.render.paragraphs import is_structured, lines_html
from chronicle.pages.render.spans import OpenTags, direction, piece_html

_TONES = {
    "warm": {"warning", "caution", "attention", "question", "help", "faq", "important", "tip", "hint"},
    "grave": {"danger", "error", "failure", "fail", "missing", "bug", "secret", "gm", "dm"},
    "quiet": {"quote", "cite"},
}
# Words in the types of the callouts that themes and plugins use for layout.
_FRAMELESS = {"blank", "container", "col", "column", "columns", "grid", "cards", "kanban", "gallery", "caption"}
_FRAMED = {"infobox", "aside", "float", "recite", "metadata", "statblocks"}
# The titles of untitled callouts that have a translation.
_TITLES = (later("Note"), later("Tip"), later("Warning"), later("Example"), later("Quote"), later("Spoiler"))


def blocks_html(body: LineWriter, span: range) -> str:
    """Writes the blocks of these lines."""
    return _sequence(body, _within(body, span)) if span else ""


def _within(body: LineWriter, span: range) -> Iterator[Block]:
    """Yields the blocks of these lines. A list of fields is taken apart, as is a block that is only partly wanted."""
    outline = body.outline
    for block in _overlapping(body.log.document.blocks, outline.block_starts, span):
        lines = block.lines
        is_whole = span.start <= lines.start and lines.stop <= span.stop
        if not is_whole:
            lines = range(max(lines.start, span.start), min(lines.stop, span.stop))
        has_fields = isinstance(block, Bullets) and any(map(is_structured, body.log.lines[lines.start : lines.stop]))
        if is_whole and not has_fields:
            yield block
            continue
        if inner := (None if has_fields or body.mode != "embedded" else outline.block_of(lines)):
            yield inner
            continue
        for leaf in _overlapping(outline.leaves, outline.leaf_starts, lines):
            if isinstance(leaf, Paragraph):
                yield leaf._replace(
                    lines=range(max(leaf.lines.start, lines.start), min(leaf.lines.stop, lines.stop)), loose=True
                )
            elif leaf.lines.start >= lines.start:
                yield leaf


def _overlapping(blocks: Sequence[Block], starts: Sequence[int], span: range) -> list[Block]:
    near = blocks[max(bisect_right(starts, span.start) - 1, 0) : bisect_left(starts, span.stop)]
    return [block for block in near if block.lines.stop > span.start]


def _sequence(body: LineWriter, blocks: Iterable[Block]) -> str:
    """Writes blocks in turn. Paragraphs that follow one another go together, so that their fields make one list."""
    parts: list[str] = []
    waiting: list[Line] = []
    loose: set[int] = set()
    tags = None
    for block in blocks:
        if not isinstance(block, Paragraph) or block.html:
            if waiting:
                parts.append(lines_html(body, waiting, loose))
            waiting, tags = [], tags or OpenTags()
            parts.append(_block(body, block, tags))
        elif not (block.footnote and _is_first_definition(body, block)):
            waiting += body.log.lines[block.lines.start : block.lines.stop]
            if block.loose:
                loose.add(block.lines.start)
    if waiting:
        parts.append(lines_html(body, waiting, loose))
    if tags:
        parts.append(tags.close())
    return "".join(parts)


def _is_first_definition(body: LineWriter, footnote: Paragraph) -> bool:
    """A label that is defined twice is a footnote only the first time."""
    return footnote.lines.start in body.outline.footnotes[footnote.footnote.casefold()].lines


def _block(body: LineWriter, block: Block, tags: OpenTags) -> str:
    lines = body.log.lines
    match block:
        case Paragraph():
            return "\n".join(body.line(lines[position], tags=tags) for position in block.lines)
        case Heading():
            return _heading(body, lines[block.lines.start])
        case Rule():
            return "<hr>"
        case Code():
            return _code(body, lines[block.lines.start], block.language)
        case Table():
            return _table(body, block)
        case Quote() if block.callout:
            return _callout(body, block)
        case Quote():
            inside = _sequence(body, block.blocks)
            return f"<blockquote{_direction(body, block.lines)}>{inside}</blockquote>" if inside else ""
        case Bullets():
            tag, start = ("ul", "") if block.start is None else ("ol", f' start="{block.start}"')
            side = _direction(body, block.lines)
            items = [_item(body, item, side) for item in block.items]
            if tag == "ul":  # a template leaves empty bullets
                items = [item for item in items if item != "<li></li>"]
            return f"<{tag}{start}{side}>{''.join(items)}</{tag}>" if items else ""


def _direction(body: LineWriter, positions: range) -> str:
    """Gives the direction of the first of these lines that has words."""
    for position in positions:
        if (text := body.log.lines[position].text).plain:
            return direction(text)
    return ""


def _own_direction(its_own: str, around: str) -> str:
    """Gives the attribute for an item or a cell, which needs one only if it differs from its list or table."""
    return "" if its_own == around else its_own or ' dir="ltr"'


def _shows_nothing(body: LineWriter, lines: Sequence[Line]) -> bool:
    """Whether these lines hold a piece that is left out, and nothing else."""
    found = False
    for line in lines:
        for span in line.text.spans:
            if span.piece and is_left_out(body.view, span.piece):
                found = True
            elif span.kind != "text" or span.text.strip():
                return False
    return found


def _heading(body: LineWriter, line: Line) -> str:
    log, label = body.log, line.source.label
    repeats_title = line.role == "title" and key(line.text.plain) in key(log.header.title) and not line.names
    if repeats_title or not line.text or _shows_nothing(body, [line]):
        return ""
    if line.text.has_spoiler and body.view.omit.spoilers and not line.text.quotable:
        return ""
    if log.document.pieces and line.role == "prose" and _heads_nothing(body, line):
        return ""
    card = log.cards[line.card] if line.role == "card" and line.card is not None else None
    level = max(line.source.level, 2)
    if body.mode != "whole":
        level += 1
    tag, attributes = f"h{min(level, 6)}", body.anchor(line) + direction(line.text)
    if card and label and label.key == card.kind:
        kind = "" if card.kind == "scene" and card.name else word(log.lexicon.cards[card.kind].label)
        words = " · ".join(filter(None, [kind, *label.tags]))
        kicker = f'<span class="kicker">{escape(words)}</span> ' if words else ""
        return f"<{tag}{attributes}>{kicker}{body.line(line, line.text[label.end :])}</{tag}>"
    return f"<{tag}{attributes}>{body.line(line)}</{tag}>"


def _heads_nothing(body: LineWriter, heading: Line) -> bool:
    """Whether all that stands under a heading is left out."""
    section = body.outline.extent(heading.position)[1:]
    return len(section) <= 5 and _shows_nothing(body, body.log.lines[section.start : section.stop])


def _code(body: LineWriter, line: Line, language: str) -> str:
    view, span = body.view, line.text.spans[0]
    if span.is_spoiler and view.omit.spoilers:
        return ""
    if span.piece:
        body.position = line.position
        html = piece_html(view, span.piece)
    elif not span.text.strip() or (language == "stars" and not view.show_mechanics()):
        html = ""
    else:
        classes = "mechanics" if language == "stars" else ""
        html = f'<pre class="{classes}" tabindex="0"><code>{escape(span.text, False)}</code></pre>'
    if html and line.source.secret:
        html = f'<div class="secret">{html}</div>'
    if html and span.is_spoiler and not body.folds:
        html = f"<details data-covers><summary>{escape(_('Spoiler'))}</summary>{html}</details>"
    return html + body.leftovers(line.span)


def _table(body: LineWriter, table: Table) -> str:
    """Writes a table, without the rows whose values are all left out."""
    width, side = len(table.alignments), _direction(body, table.lines)
    rows = [body.log.lines[start : start + width] for start in table.lines[::width]]
    if body.view.omit.spoilers and not any(line.text.without_spoilers() for row in rows for line in row):
        return ""

    def row_html(row: Sequence[Line], tag: str) -> str:
        if _shows_nothing(body, row[1:]):
            return ""
        cells = []
        for line, alignment in zip(row, table.alignments, strict=True):
            style = f' style="text-align:{alignment}"' if alignment else ""
            cells.append(f"<{tag}{style}{_own_direction(direction(line.text), side)}>{body.line(line)}</{tag}>")
        return f"<tr>{''.join(cells)}</tr>"

    head = row_html(rows[0], "th") if any(line.text for line in rows[0]) else ""
    rest = "".join(row_html(row, "td") for row in rows[1:])
    if not (head or rest):
        return ""
    html = f'<table class="ledger"><thead>{head}</thead><tbody>{rest}</tbody></table>'
    return f'<div class="scrolls" tabindex="0"{side}>{html}</div>'


def _callout(body: LineWriter, quote: Quote) -> str:
    """Writes a callout, an infobox or a `<details>`. One whose contents are all left out goes too."""
    lines = body.log.lines[quote.lines.start : quote.lines.stop]
    covers = quote.callout in SPOILER_CALLOUTS or (quote.callout == "details" and quote.fold == "-")
    if _shows_nothing(body, lines[1:]) or (covers and body.view.omit.spoilers):
        return ""
    title = body.line(lines[0]) if lines[0].text else _default_title(quote)
    folds = body.folds
    if covers:
        body.folds += 1
    inside = _sequence(body, quote.blocks)
    body.folds = folds
    attributes = _callout_attributes(quote.callout) + _direction(body, quote.lines)
    attributes += " data-covers" if covers else ""
    if quote.fold:
        opened = " open" if quote.fold == "+" else ""
        return f"<details{attributes}{opened}><summary>{title}</summary>\n{inside}</details>"
    heading = f'<p class="callout-title">{title}</p>\n' if title else ""
    return f"<div{attributes}>{heading}{inside}</div>"


def _default_title(quote: Quote) -> str:
    if quote.callout == "details":
        return escape(_("Details"))
    if not quote.fold and (_is_for_layout(quote.callout) or not quote.titled):
        return ""
    title = quote.callout.replace("-", " ").capitalize()
    return escape(_(title) if title in _TITLES else title)


def _is_for_layout(kind: str) -> bool:
    """Whether a callout's type only says how to arrange what is in it, as `blank-container` and `float-left` do."""
    return not (_FRAMELESS | _FRAMED).isdisjoint(kind.split("-"))


def _callout_attributes(kind: str) -> str:
    if kind == "details":
        return ""
    tone = next((tone for tone, kinds in _TONES.items() if kind in kinds), "cool")
    if not _FRAMELESS.isdisjoint(kind.split("-")):
        tone = "frameless"
    return f' class="callout {tone}" data-callout="{escape(kind)}"'


def _item(body: LineWriter, item: Item, around: str) -> str:
    inside = _sequence(body, item.blocks)
    side = _own_direction(_direction(body, item.blocks[0].lines), around) if item.blocks else ""
    if not item.task:
        return f"<li{side}>{inside}</li>"
    classes, state = ("task done", _("done")) if item.done else ("task", _("to do"))
    sign = "" if item.task in " xX" else f' data-sign="{escape(item.task)}"'
    box = f'<span class="box" role="img" aria-label="{escape(state)}"{sign}></span>'
    return f'<li class="{classes}"{side}>{box}{inside}</li>'
