"""The bare copy of each page's text that Pagefind indexes. It holds no spoiler, and nothing of Chronicle's own."""

import re
from collections.abc import Iterable, Iterator
from html import escape

from chronicle.myth.campaign import Campaign
from chronicle.myth.reading.logs import Line, Log

END_OF_TEXT = "¶¶"  # js/search/text.js quotes nothing after it
REFERENCE_WEIGHT = 0.3  # the story comes before the rules

# Pagefind finds words between spaces, so each sign of Chinese and Japanese is made a word. js/dom.js does the same.
_UNSPACED = "([\u3001-\u30ff\u3400-\u9fff\uf900-\ufaff\uff01-\uff60])"
# Pagefind takes accents off by itself, but to it these are letters of their own. js/dom.js has the same table.
_PLAIN_LETTERS = {
    "ß": "ss",
    "ς": "σ",
    "ø": "o",
    "æ": "ae",
    "œ": "oe",
    "đ": "d",
    "ð": "d",
    "þ": "th",
    "ł": "l",
    "ı": "i",
}
_ODD_LETTER = re.compile(f"[{''.join(_PLAIN_LETTERS)}]")


def documents(campaign: Campaign) -> Iterator[str]:
    yield from log_documents(campaign)
    yield from entry_documents(campaign)


def log_documents(campaign: Campaign) -> Iterator[str]:
    """Yields the text of each file that is no entry, in the order of play."""
    for log in campaign.logs.values():
        if log.entry is None:
            yield document(campaign.log_url(log.path), log.header.title, log.header.aliases, _text(log, log.lines))


def entry_documents(campaign: Campaign) -> Iterator[str]:
    """Yields the text of each entry that has a note or a card."""
    for name, entry in campaign.entries.items():
        parts = [_text(entry.note, entry.note.lines)] if entry.note else []
        parts += [_text(log, log.own_lines(card), own=False) for log, card in entry.cards if log is not entry.note]
        if parts:
            weight = REFERENCE_WEIGHT if entry.reference else 1
            yield document(campaign.entry_url(name), entry.title, entry.aliases, "".join(parts), weight)


def document(url: str, title: str, aliases: Iterable[str], text: str, weight: float = 1) -> str:
    """`text` is HTML."""
    meta = {"address": f"./{url}", "title": title}
    head = "".join(f'<meta data-pagefind-meta="{name}[content]" content="{escape(it)}">' for name, it in meta.items())
    body = f"<h1>{_words(title)}</h1><p>{_words(', '.join(aliases))}</p>{text}"
    body += _plain_spellings(body)
    weighed = "" if weight == 1 else f' data-pagefind-weight="{weight}"'
    return f"<html><head>{head}</head><body{weighed}>{body}</body></html>"


def _text(log: Log, lines: Iterable[Line], *, own: bool = True) -> str:
    """Headings have their anchors if the lines are the page's `own`."""
    parts = []
    for line in lines:
        if line.source.shape == "heading" and line.role != "title" and own and log.header.sort != "plain":
            parts.append(f'<h2 id="{line.source.anchor}">{_words(line.text.quotable)}</h2>')
        elif line.source.shape not in ("code", "property") and line.role not in ("header", "title"):
            parts.append(f"<p>{_words(line.text.quotable)}</p>")
        elif line.role in ("fact", "property") and log.entry and line.label.lower() != "aliases":
            parts.append(f"<p>{_words(f'{line.label}: {log.value(line).quotable}')}</p>")
    return "".join(parts)


def _words(text: str) -> str:
    return escape(text if text.isascii() else re.sub(_UNSPACED, r" \1 ", text), quote=False)


def _plain_spellings(html: str) -> str:
    """A paragraph with `soren` for a text that has Søren."""
    if html.isascii() or not _ODD_LETTER.search(lower := html.lower()):
        return ""
    words = [word for word in dict.fromkeys(re.findall(r"\w+", lower)) if _ODD_LETTER.search(word)]
    return f"<p>{END_OF_TEXT} {' '.join(words).translate(str.maketrans(_PLAIN_LETTERS))}</p>"
