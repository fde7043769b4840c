"""An entry or a session in a few words, for cards, previews, search and the feed."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from chronicle.log.shortening import SENTENCE_END, shortened
from chronicle.log.spelling import key
from chronicle.log.text import Span
from chronicle.messages import _, word
from chronicle.myth.maps.model import PIN_FIELDS
from chronicle.myth.names.targets import is_picture
from chronicle.myth.reading.logs import Line, Log
from chronicle.myth.reading.properties import SUMMARIES
from chronicle.myth.replay.entries import Entry

REACH = 130  # characters on each side of a name in an excerpt

_NAMING = re.compile(r"\b(?:called|named|name is|namens|nommée?|llamad[oa]|chiamat[oa])(?: \w+)? $")
_APPOSITION = re.compile(r"(?:,| is| was| ist| est| es| è) (?:an?|the|who|eine?|der|die|une?|una) ")
_POSSESSIVE = re.compile(r"\b(?:(?P<english>[Hh]is|[Hh]er|[Tt]heir)|^(?:[Ss]eine?|[Ii]hre?))(?= \w)")
_LINE = 140  # characters
_SHORTEST_OPENING = 40  # unless it holds a whole sentence
_STOPS = (".", "!", "?", "。")
_PAUSES = '.!?。…:"”’'
_SPACE_BEFORE_A_STOP = re.compile(r" (?<=\w )(?=[,.](?: |$))")  # as an editor leaves after a link
_WRAPPED = range(55, 126)  # characters
_FIRST_FEW = 3


class Digest(NamedTuple):
    kind: str
    status: str
    line: str


class Excerpt(NamedTuple):
    before: str
    name: str
    after: str


def of_entry(entry: Entry) -> Digest:
    """Its line is its own opening, else the words that a list describes it with, else its introduction."""
    statuses = [sheet.status for sheet in entry.sheets.values() if sheet.status]
    dead = _("Dead")
    if entry.died and not any(each in status.lower() for status in statuses for each in ("dead", dead.lower())):
        statuses.append(dead)
    line = opening(entry.own_lines(), _LINE) or _description(entry)
    is_a_stub = entry.note is not None and len(line) < _SHORTEST_OPENING and not SENTENCE_END.search(line)
    if (not line or is_a_stub) and (first := introduction(entry)):
        line = "".join(excerpt(entry.logs[first.at.path], first, entry.name))
    kinds = [word(kind_label(kind)) for kind in entry.kinds]
    if entry.reference and not kinds:
        kinds = [_("Reference")]
    return Digest(" · ".join(kinds), " · ".join(statuses), line)


def introduction(entry: Entry) -> Line | None:
    """The best of the first few sentences that name it in the sessions."""
    in_sessions = (lines for path, lines in entry.mentions.items() if entry.logs[path].is_session)
    lines = (line for lines in in_sessions for line in lines if _may_introduce(line, entry.name))

    def worth(line: Line) -> tuple[bool, bool]:
        before, name, after = excerpt(entry.logs[line.at.path], line, entry.name)
        is_sentence = sum(each.islower() for each in f"{before} {after}".split()) >= 3
        return is_sentence, bool(_NAMING.search(before) or _APPOSITION.match(after)) or name == entry.title

    return max(islice(lines, _FIRST_FEW), key=worth, default=None)


def _may_introduce(line: Line, name: str) -> bool:
    if line.role not in ("prose", "speech") or line.source.shape != "text" or line.source.secret:
        return False
    return is_quotable(line, name) and not any("secret" in span.marks for span in line.text.spans)


def is_quotable(line: Line, name: str) -> bool:
    """Whether the line names the entry, and not inside a spoiler."""
    return not line.text[slice(*line.names.get(name, (0, 0)))].has_spoiler


def of_log(log: Log, length: int = 220, passing: Iterable[int] = ()) -> str:
    """How it opens. `passing` are the positions of lines to pass over, such as ritual phrases."""
    skip = set(passing)
    lines = [line for line in log.in_order() if line.position not in skip]
    in_the_story = (line for line in lines if line.card is None or log.cards[line.card].is_scene)
    return opening(in_the_story, length) or opening(lines, length)


def says_no_more(typed: str, shown: Iterable[str]) -> bool:
    """Whether each of its words is among those that are shown already."""
    return set(re.findall(r"[^\W_]+", key(typed))) <= set(re.findall(r"[^\W_]+", key(" ".join(shown))))


def kind_label(kind: str) -> str:
    """A kind as a heading shows it."""
    return kind.upper() if kind in ("npc", "pc") else kind[:1].upper() + kind[1:]


def opening(lines: Iterable[Line], length: int) -> str:
    """A stated summary, or else the first real sentences. A date or a remark above them is passed over."""
    fallback = ""
    for text in _passages(lines):
        if len(text) >= _SHORTEST_OPENING or (text.endswith(_STOPS) and not text.startswith("(")):
            return shortened(text, length)
        fallback = fallback or text
    return fallback


def _passages(lines: Iterable[Line]) -> Iterator[str]:
    """Paragraphs, with their lines joined. A line with a hole for a plugin's result is passed over."""
    words: list[str] = []
    above = None
    for line in lines:
        is_summary = line.role == "property" and line.source.label is not None and line.source.label.key in SUMMARIES
        is_story = is_summary or (line.role in ("prose", "speech") and line.source.shape == "text")
        is_story = is_story and not line.is_bold_heading
        if words and (line.source.opens or line.starts or not is_story or len(words) > 80):
            yield " ".join(words)
            words = []
        if is_story and not line.source.secret and not any(span.kind == "piece" for span in line.text.spans):
            own = _words(line)
            if own and words and above and words[-1][-1] not in _PAUSES and _is_a_new_thought(above, line):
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


def excerpt(log: Log, line: Line, name: str, reach: int = REACH) -> Excerpt:
    """The sentence round a name, also where it wraps over lines, without spoilers."""
    text, plain = line.text, line.text.plain
    start, stop = line.names.get(name, (0, 0))
    left, right = max(start - reach - 20, 0), stop + reach + 40
    before, after = plain[left:start], plain[stop:right]
    if text.has_spoiler:
        before, after = text[left:start].quotable, text[stop:right].quotable
    above, below = text.line, text.line + 1
    while not left and len(before) <= reach and _wraps(log, above):
        above -= 1
        before = f"{log.lines[above].text.quotable[-reach - 20 :]} {before}"
    while right >= len(plain) and len(after) <= reach and _wraps(log, below):
        after = f"{after} {log.lines[below].text.quotable[: reach + 40]}"
        below += 1
    before = SENTENCE_END.split(before)[-1]
    if len(before) > reach:
        before = "…" + before[-reach:].partition(" ")[2]
    end = SENTENCE_END.search(after, max(40 - len(before), 0), reach + 40)
    after = after[: end.end()].rstrip() if end and end.end() < reach + 40 else shortened(after, reach)
    return Excerpt(before, plain[start:stop], after)


def _wraps(log: Log, position: int) -> bool:
    """Whether a sentence may go on from the line above to this one."""
    return log.runs_on(position) and not _is_a_new_thought(log.lines[position - 1], log.lines[position])


def _is_a_new_thought(above: Line, line: Line) -> bool:
    """Notes often have one to a line, with no full stop. A line that was wrapped is about as long as a page is wide."""
    before = above.text.plain
    return line.text.plain[:1].isupper() and len(before) not in _WRAPPED and not before.endswith((",", ";", "–", "—"))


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
