"""An entry or a session in a few words, for cards, previews, search and the feed."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from chronicle.log.shortening import SENTENCE_END, shortened
from chronicle.log.spelling import key
from chronicle.messages import _, word
from chronicle.myth.passing.summaries import opening, summary
from chronicle.myth.reading.logs import Line, Log
from chronicle.myth.replay.entries import Entry
from chronicle.myth.telling.sentences import wraps

REACH = 130  # characters on each side of a name in an excerpt
_LINE = 200  # characters
_OVERRUN = 40  # characters by which an excerpt may pass its reach, to finish a sentence
_SHORTEST_EXCERPT = 40  # characters round the name, before a full stop may end it


class Digest(NamedTuple):
    kind: str
    status: str
    line: str


class Excerpt(NamedTuple):
    before: str
    name: str
    after: str


def of_entry(entry: Entry) -> Digest:
    """Gives an entry's kinds, its status and its summary, short enough for a tile."""
    statuses = [sheet.status for sheet in entry.sheets.values() if sheet.status]
    dead = _("Dead")
    if entry.died and not any(each in status.lower() for status in statuses for each in ("dead", dead.lower())):
        statuses.append(dead)
    kinds = [word(kind_label(kind)) for kind in entry.kinds]
    if entry.reference and not kinds:
        kinds = [_("Reference")]
    return Digest(" · ".join(kinds), " · ".join(statuses), shortened(summary(entry), _LINE))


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
    """Writes a kind as a heading shows it."""
    return kind.upper() if kind in ("npc", "pc") else kind[:1].upper() + kind[1:]


def excerpt(log: Log, line: Line, name: str, reach: int = REACH) -> Excerpt:
    """The sentence round a name, also where it wraps over lines, without spoilers."""
    text, plain = line.text, line.text.plain
    start, stop = line.names.get(name, (0, 0))
    left, right = max(start - reach - 20, 0), stop + reach + _OVERRUN
    before, after = plain[left:start], plain[stop:right]
    if text.has_spoiler:
        before, after = text[left:start].quotable, text[stop:right].quotable
    above, below = text.line, text.line + 1
    while not left and len(before) <= reach and wraps(log, above):
        above -= 1
        before = f"{log.lines[above].text.quotable[-reach - 20 :]} {before}"
    while right >= len(plain) and len(after) <= reach and wraps(log, below):
        after = f"{after} {log.lines[below].text.quotable[: reach + _OVERRUN]}"
        below += 1
    before = SENTENCE_END.split(before)[-1]
    if len(before) > reach:
        before = "…" + before[-reach:].partition(" ")[2]
    end = SENTENCE_END.search(after, max(_SHORTEST_EXCERPT - len(before), 0), reach + _OVERRUN)
    after = after[: end.end()].rstrip() if end and end.end() < reach + _OVERRUN else shortened(after, reach)
    return Excerpt(before, plain[start:stop], after)
