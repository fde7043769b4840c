"""The bare copy of each page's text that Pagefind indexes. It holds no spoiler, and nothing of Chronicle's own."""

import re
from collections.abc import Iterable, Iterator
from html import escape

from chronicle.myth.campaign import Campaign
from chronicle.myth.reading.logs import Card, Line, Log

END_OF_TEXT = "¶¶"  # js/search/text.js quotes nothing after it
RESUMES = "resumes--"  # js/search/text.js reads from such an anchor which heading holds again after a card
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


def log_documents(campaign: Campaign) -> Iterator[str]:
    """Yields the text of each file that is no entry, in the order of play."""
    for log in campaign.logs.values():
        if log.entry is None:
            yield document(campaign.log_url(log.path), log.header.title, log.header.aliases, _page_text(log))


def entry_documents(campaign: Campaign) -> Iterator[str]:
    """Yields the text of each entry that has a note or a card."""
    for name, entry in campaign.entries.items():
        parts = [_page_text(entry.note)] if entry.note else []
        parts += [_card_text(log, card) for log, card in entry.cards if log is not entry.note]
        if entry.note or any(parts):
            weight = REFERENCE_WEIGHT if entry.reference else 1
            yield document(campaign.entry_url(name), entry.title, entry.aliases, "".join(parts), weight)


def document(url: str, title: str, aliases: Iterable[str], text: str, weight: float = 1) -> str:
    """Wraps the HTML of a page's text, with its names and its address, in a document for Pagefind."""
    meta = {"address": f"./{url}", "title": title}
    head = "".join(f'<meta data-pagefind-meta="{name}[content]" content="{escape(it)}">' for name, it in meta.items())
    body = f"<h1>{_words(title)}</h1><p>{_words(', '.join(aliases))}</p>{text}"
    body += _plain_spellings(body)
    weighed = "" if weight == 1 else f' data-pagefind-weight="{weight}"'
    return f"<html><head>{head}</head><body{weighed}>{body}</body></html>"


def _page_text(log: Log) -> str:
    """Writes a file's own page, with anchors that say under which heading each line stands."""
    parts = []
    resumed = _resumed_headings(log)
    for line in log.lines:
        if line.implied:
            continue
        if _has_anchor(log, line):
            parts.append(f'<h2 id="{line.source.anchor}">{_words(line.text.quotable)}</h2>')
            continue
        if line.position in resumed:
            parts.append(f'<p id="{RESUMES}{line.position}:{resumed[line.position]}"></p>')
        parts.append(_line_text(log, line))
    return "".join(parts)


def _has_anchor(log: Log, line: Line) -> bool:
    return line.source.shape == "heading" and line.role != "title" and log.header.sort != "plain"


def _resumed_headings(log: Log) -> dict[int, str]:
    """Finds the first line after each card, with the anchor of the heading that the card stood under, if any."""
    cards = {card.span.start: card for card in log.cards if card.level and not card.implied}
    resumed: dict[int, str] = {}
    above: list[Line] = []
    for line in log.lines:
        if line.implied:
            continue
        if _has_anchor(log, line):
            above = [*(heading for heading in above if heading.source.level < line.source.level), line]
        still = [each for each in above if each.position not in cards or line.position in cards[each.position].span]
        if len(still) < len(above):
            above = still
            resumed[line.position] = above[-1].source.anchor if above else ""
    return resumed


def _card_text(log: Log, card: Card) -> str:
    """Writes what an entry's page shows of a card: its lines, or the tale in which it was found."""
    told = (f"<p>{_words(text.quotable)}</p>" for text in log.told(card))
    return "".join([*(_line_text(log, line) for line in log.own_lines(card) if not line.implied), *told])


def _line_text(log: Log, line: Line) -> str:
    if line.source.shape not in ("code", "property") and line.role not in ("header", "title"):
        return f"<p>{_words(line.text.quotable)}</p>"
    if line.role in ("fact", "property") and log.entry and line.label.lower() != "aliases":
        return f"<p>{_words(f'{line.label}: {log.value(line).quotable}')}</p>"
    return ""


def _words(text: str) -> str:
    return escape(text if text.isascii() else re.sub(_UNSPACED, r" \1 ", text), quote=False)


def _plain_spellings(html: str) -> str:
    """A paragraph with `soren` for a text that has Søren."""
    if html.isascii() or not _ODD_LETTER.search(lower := html.lower()):
        return ""
    words = [word for word in dict.fromkeys(re.findall(r"\w+", lower)) if _ODD_LETTER.search(word)]
    return f"<p>{END_OF_TEXT} {' '.join(words).translate(str.maketrans(_PLAIN_LETTERS))}</p>"
