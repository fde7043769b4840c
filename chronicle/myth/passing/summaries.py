"""Says in a sentence or two who an entry is, or how a text opens."""

import re
from collections.abc import Iterable, Iterator

from chronicle.log.shortening import SENTENCE_END, shortened
from chronicle.log.text import Span, Text
from chronicle.myth.maps.model import PIN_FIELDS
from chronicle.myth.names.targets import is_picture
from chronicle.myth.passing.introductions import DESCRIBES, introduction
from chronicle.myth.reading.logs import Line
from chronicle.myth.reading.properties import SUMMARIES
from chronicle.myth.replay.entries import Entry
from chronicle.myth.telling.sentences import is_a_new_thought

_POSSESSIVE = re.compile(r"\b(?:(?P<english>[Hh]is|[Hh]er|[Tt]heir)|^(?:[Ss]eine?|[Ii]hre?))(?= \w)")
_LINE = 140  # characters
_SHORTEST_OPENING = 40  # unless it holds a whole sentence
_STOPS = (".", "!", "?", "。")
_PAUSES = '.!?。…:"”’'
_SPACE_BEFORE_A_STOP = re.compile(r" (?<=\w )(?=[,.](?: |$))")  # as an editor leaves after a link


def summary(entry: Entry) -> str:
    """Gives an entry's own opening, or else the words that a list describes it with, or else its introduction."""
    own = _own_opening(entry)
    if not _is_a_stub(entry, own):
        return own
    found = introduction(entry)
    listed = "" if found and found.worth >= DESCRIBES else _description(entry)
    return listed or ("".join(found.parts) if found else own)


def is_introduced_by_sessions(entry: Entry) -> bool:
    """Whether its summary comes from a sentence of the sessions, for want of words of its own."""
    return _is_a_stub(entry, _own_opening(entry))


def _own_opening(entry: Entry) -> str:
    return "" if entry.opening else opening(entry.own_lines(), _LINE) or _tale(entry)


def _is_a_stub(entry: Entry, own: str) -> bool:
    return not own or (entry.note is not None and len(own) < _SHORTEST_OPENING and not SENTENCE_END.search(own))


def _tale(entry: Entry) -> str:
    """Gives the start of the words that were found to be the text of a card."""
    told = (Text.joined(log.told(card)) for log, card in entry.cards if card.told)
    return next((shortened(" ".join(text.quotable.split()), _LINE) for text in told), "")


def opening(lines: Iterable[Line], length: int) -> str:
    """Gives a stated summary, or else the first real sentences. A date or a remark above them is passed over."""
    fallback = ""
    for text in _passages(lines):
        if len(text) >= _SHORTEST_OPENING or (text.endswith(_STOPS) and not text.startswith("(")):
            return shortened(text, length)
        fallback = fallback or text
    return fallback


def _passages(lines: Iterable[Line]) -> Iterator[str]:
    """Yields paragraphs, with their lines joined. A line with a hole for a plugin's result is passed over."""
    words: list[str] = []
    above = None
    for line in lines:
        is_summary = line.role == "property" and line.source.label is not None and line.source.label.key in SUMMARIES
        is_story = is_summary or (line.role in ("prose", "speech") and line.source.shape == "text")
        is_story = is_story and not line.is_bold_heading and not line.implied
        if words and (line.source.opens or line.starts or not is_story or len(words) > 80):
            yield " ".join(words)
            words = []
        if is_story and not line.source.secret and not any(span.kind == "piece" for span in line.text.spans):
            own = _words(line)
            if own and words and above and words[-1][-1] not in _PAUSES and is_a_new_thought(above, line):
                words.append("·")
            words, above = words + own, line
    if words:
        yield " ".join(words)


def _words(line: Line) -> list[str]:
    told = [span.text for span in line.value.without_spoilers().spans if _is_told(span)]
    return _SPACE_BEFORE_A_STOP.sub("", "".join(told)[:1000]).split()


def _is_told(span: Span) -> bool:
    """A tag, a secret and a picture's file name are no part of a summary."""
    is_a_file_name = span.link is not None and span.text == span.link.target and is_picture(span.text)
    return span.kind != "tag" and "secret" not in span.marks and not is_a_file_name


def _description(entry: Entry) -> str:
    """The words that describe it in a card's list. `his daughter` there is `Sabik's daughter` anywhere else."""
    for line in (line for lines in entry.mentions.values() for line in lines if _is_a_list(line)):
        for named in line.named:
            if named.entry == entry.name and named.note and not line.source.secret:
                text = shortened(named.note.quotable, _LINE)
                card = None if line.card is None else entry.logs[line.at.path].cards[line.card]
                if card and card.entry:
                    text = _with_owner(text, card.name.plain)
                return text[:1].upper() + text[1:]
    return ""


def _is_a_list(line: Line) -> bool:
    """A pin's brackets hold its position, which describes nothing."""
    return line.role == "field" and line.key not in PIN_FIELDS


def _with_owner(text: str, owner: str) -> str:
    """Names the owner in place of the first pronoun, unless that may be somebody else's: `who sold her ring`."""
    pronoun = _POSSESSIVE.search(text)
    if pronoun is None or re.search(r"\b(?:who|whose|that|which)\b", text[: pronoun.start()]):
        return text
    ending = "'s" if pronoun["english"] else "s"
    return f"{text[: pronoun.start()]}{owner}{ending}{text[pronoun.end() :]}"
