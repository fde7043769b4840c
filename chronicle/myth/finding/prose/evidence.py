"""How one file spells its words. It depends on no other file, so a preview can keep it."""

import re
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

from chronicle.log.spelling import evened
from chronicle.log.text import Link, Span
from chronicle.myth.reading.logs import Line, Log
from chronicle.myth.reading.words import kind_of
from chronicle.myth.telling.sentences import wraps

_CAPITALS = "".join(char for char in map(chr, range(0x2000)) if char.isupper())
_CAPITAL = f"[{_CAPITALS}]"
_REST = r"[^\W_\u2e80-\U0010ffff]*+"
_WORD = rf"{_REST}(?:[-'][^\W_]{_REST})*+"
_BETWEEN = r"(?:of|the|von|van|de[rnsl]?|du|aux?|l[ae]s?|los|di|dell[ae]|dei|al|el|bin|ibn) "
_MARK = r"(?:(?<=\b(?:Mr|Ms|Dr|St))\.|(?<=\bMrs)\.|(?<=\b[A-Z])\.|(?<=s)'(?= [A-Z]))?"
_RUN = re.compile(rf"{_CAPITAL}(?<![\w-].){_WORD}(?:{_MARK} (?:{_BETWEEN}){{0,2}}(?:d')?{_CAPITAL}{_WORD}){{0,7}}")
_INSIDE = re.compile(r"[\w,;&\0] |[a-z]'")
_SENTENCE_END = re.compile(r"(?<=[a-zß-ÿ]{3}[.!?]) |\0")
_LONGEST_QUOTE = 150  # characters, on either side of a name
_NO_LETTERS = str.maketrans(dict.fromkeys('\0.,;:!?()[]{}"“”„«»‹›…—–/*', " "))
_LISTED_KINDS = ("person", "place", "faction")  # lists of items are mostly of plain loot
_LONGEST_HEADING = 40  # characters, of one that is the word for a kind
_NEVER_NAMING = ("aliases", "title", "tags", "type", "game", "lines", "stars", "field stars", "anchors")
_NO_PROSE = ("autolink", "image")


class LinkUse(NamedTuple):
    """A link in the prose."""

    offset: int  # of its null character
    link: Link
    label: str  # the words that it shows


@dataclass(frozen=True, eq=False)
class Evidence:
    """What one file's prose shows of its words and its runs.

    A run is one or more words with capitals, with any small words that join them: `Tower of Reeds`.
    """

    path: str
    is_session: bool
    text: str  # its prose, unwrapped, with a null character for each link
    typed: str  # the same, with the writer's own apostrophes and spaces
    lines: Sequence[int]  # the number of each of the file's lines that it has
    starts: Sequence[int]  # where each of those starts, and then where one more would
    inside: Mapping[str, Sequence[int]]  # the runs within a sentence, and where each starts
    opening: Mapping[str, Sequence[int]]  # those that start one, where a capital says nothing
    links: Sequence[LinkUse]
    items: Mapping[int, str]  # where each item starts in a list that is headed by a kind, such as NPCs
    headed: Mapping[str, int]  # how many of its headings hold each phrase with capitals

    def line_at(self, offset: int) -> int:
        return self.lines[bisect_right(self.starts, offset) - 1]

    def sentence_at(self, offset: int) -> str:
        """Gives the sentence round an offset as it was typed, up to any spoiler or code and within its line."""
        following = bisect_right(self.starts, offset)
        start = max(self.starts[following - 1], offset - _LONGEST_QUOTE)
        stop = min(self.starts[following] - 1, offset + _LONGEST_QUOTE)
        labels = {use.offset: use.label for use in self.links}
        shown = [labels.get(at, self.typed[at]) for at in range(start, stop)]
        before, after = "".join(shown[: offset - start]), "".join(shown[offset - start :])
        if start > self.starts[following - 1]:  # it was cut, perhaps inside a word
            before = before.partition(" ")[2]
        if stop < self.starts[following] - 1:
            after = after.rpartition(" ")[0]
        return (_SENTENCE_END.split(before)[-1] + _SENTENCE_END.split(after)[0]).strip()


def gather_evidence(log: Log) -> Evidence:
    """Finds the runs of capitals and the links in a log's prose."""
    lines = [line for line in log.lines if _is_prose(line)]
    words, wrapped = [_words_of(line) for line in lines], _wrapped(log, lines)
    starts = list(accumulate((len(each) + 1 for each in words), initial=0))
    typed = "".join(
        (" " if line.position in wrapped else "\n") + each for line, each in zip(lines, words, strict=True)
    )[1:]
    text = evened(typed)
    inside: dict[str, list[int]] = defaultdict(list)
    opening: dict[str, list[int]] = defaultdict(list)
    for run in _RUN.finditer(text):
        start = run.start()
        runs = inside if start > 1 and _INSIDE.match(text, start - 2) else opening
        runs[run[0]].append(start)
    numbers = [line.at.line for line in lines]
    links = list(_links(lines, text))
    kinds = _kinds_of_items(log)
    items = {start: kinds[line.position] for start, line in zip(starts, lines, strict=False) if line.position in kinds}
    return Evidence(
        log.path, log.is_session, text, typed, numbers, starts, dict(inside), dict(opening), links, items, _headed(log)
    )


def count_words(files: Iterable[Evidence]) -> Counter[str]:
    """Counts every word as it is spelled."""
    counts: Counter[str] = Counter()
    for file in files:
        counts.update(file.text.translate(_NO_LETTERS).split())
    return counts


def can_name(line: Line) -> bool:
    """Whether a bare name in a line means an entry. In `Lines: Mizar-Alcor` it is a star."""
    return line.source.shape != "code" and line.key not in _NEVER_NAMING


def _is_prose(line: Line) -> bool:
    if line.source.shape not in ("text", "cell") or line.role == "header" or line.implied:
        return False
    is_a_roll = line.term is not None and line.term.tagged
    return line.key not in _NO_PROSE and can_name(line) and not is_a_roll


def _wrapped(log: Log, lines: Sequence[Line]) -> set[int]:
    """Finds the lines that go on from the one above. With no full stop at the end, each line may be a thought."""
    wrapped: set[int] = set()
    is_punctuated = False
    for line in reversed(lines):
        if line.position + 1 not in wrapped:
            is_punctuated = line.text.plain.rstrip(' "”»)').endswith((".", "!", "?", "…"))
        if wraps(log, line.position) and (is_punctuated or line.text.plain[:1].islower()):
            wrapped.add(line.position)
    return wrapped


def _words_of(line: Line) -> str:
    """Gives a line's words without its label, but with the one whom a player speaks as."""
    parts = [span.text.replace("\0", " ") if _is_open(span) else "\0" for span in line.value.spans if span.text]
    if line.speaker and line.starts:
        parts = [*(f"({tag}) " for tag in line.tags), *parts]
    return "".join(parts).replace("\n", " ")


def _is_open(span: Span) -> bool:
    """Whether it is plain text. A name that stands only in spoilers must not give itself away in the cast."""
    return span.link is None and span.kind in ("text", "html") and not (span.marks and span.is_spoiler)


def _links(lines: Sequence[Line], text: str) -> Iterator[LinkUse]:
    closed = (span for line in lines for span in line.value.spans if span.text and not _is_open(span))
    for span, null in zip(closed, re.finditer("\0", text), strict=False):
        if span.link and span.kind == "text" and not span.is_spoiler:
            yield LinkUse(null.start(), span.link, span.text)


def _kinds_of_items(log: Log) -> dict[int, str]:
    """Gives a kind to each outermost bullet that follows a heading or label such as `NPCs`, by its position."""
    kinds = {}
    kind, depth = None, None
    for line in log.lines:
        if line.source.shape == "heading" or not line.source.bullet:
            kind, depth = kind_of(line.text.plain[:_LONGEST_HEADING].strip(": ")), None
        elif kind in _LISTED_KINDS:
            depth = line.source.level if depth is None else depth
            if line.source.level == depth:
                kinds[line.position] = kind
    return kinds


def _headed(log: Log) -> Counter[str]:
    """Counts each stretch of each run in the headings, where any word may have a capital."""
    headings = (line for line in log.lines if line.source.shape == "heading" and not line.implied)
    runs = (run[0].split() for line in headings for run in _RUN.finditer(evened(_words_of(line))))
    return Counter(
        " ".join(words[start:stop]).removesuffix("'s")
        for words in runs
        for start in range(len(words))
        for stop in range(start + 1, len(words) + 1)
    )
