"""How one file spells its words. It depends on no other file, so a preview can keep it."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from chronicle.log.spelling import evened
from chronicle.log.text import Link, Span
from chronicle.myth.reading.logs import Line, Log

_CAPITALS = "".join(char for char in map(chr, range(0x2000)) if char.isupper())
_CAPITAL = f"[{_CAPITALS}]"
_REST = r"[^\W_\u2e80-\U0010ffff]*+"
_WORD = rf"{_REST}(?:[-'][^\W_]{_REST})*+"
_BETWEEN = r"(?:of|the|von|van|de[rnsl]?|du|l[ae]s?|los|di|dell[ae]|dei|al|el|bin|ibn) "
_DOT = r"(?:(?<=\b(?:Mr|Ms|Dr|St))\.|(?<=\bMrs)\.|(?<=\b[A-Z])\.)?"
_RUN = re.compile(rf"{_CAPITAL}(?<![\w-].){_WORD}(?:{_DOT} (?:{_BETWEEN}){{0,2}}(?:d')?{_CAPITAL}{_WORD}){{0,7}}")
_INSIDE = re.compile(r"[\w,;&\0] |[a-z]'")
_NO_LETTERS = str.maketrans(dict.fromkeys('\0.,;:!?()[]{}"“”„«»‹›…—–/*', " "))
_NO_PROSE = ("aliases", "title", "tags", "type", "game", "autolink", "image")


@dataclass(frozen=True, eq=False)
class Evidence:
    """A run is one or more words with capitals, with any small words that join them: `Tower of Reeds`."""

    path: str
    is_session: bool
    text: str  # its prose, with a null character for each link
    lines: Sequence[int]  # the number in the file of each line of the text
    inside: Mapping[str, Sequence[int]]  # the runs within a sentence, and where each starts
    opening: Mapping[str, Sequence[int]]  # those that start one, where a capital says nothing
    labels: Sequence[tuple[str, Link]]  # the words that links show in place of their target

    def line_at(self, offset: int) -> int:
        return self.lines[self.text.count("\n", 0, offset)]


def gather_evidence(log: Log) -> Evidence:
    lines = [line for line in log.lines if _is_prose(line)]
    text = evened("\n".join([_words_of(line) for line in lines]))
    inside: dict[str, list[int]] = defaultdict(list)
    opening: dict[str, list[int]] = defaultdict(list)
    for run in _RUN.finditer(text):
        start = run.start()
        runs = inside if start > 1 and _INSIDE.match(text, start - 2) else opening
        runs[run[0]].append(start)
    numbers = [line.at.line for line in lines]
    return Evidence(log.path, log.is_session, text, numbers, dict(inside), dict(opening), list(_labels(lines)))


def count_words(files: Iterable[Evidence]) -> Counter[str]:
    """Every word as it is spelled, and how often."""
    counts: Counter[str] = Counter()
    for file in files:
        counts.update(file.text.translate(_NO_LETTERS).split())
    return counts


def _is_prose(line: Line) -> bool:
    if line.source.shape not in ("text", "cell") or line.role == "header" or line.implied:
        return False
    return line.key not in _NO_PROSE


def _words_of(line: Line) -> str:
    """Without its label, but with the one whom a player speaks as."""
    parts = [span.text if _is_open(span) else "\0" for span in line.value.spans if span.text]
    if line.speaker and line.starts:
        parts = [*(f"({tag}) " for tag in line.tags), *parts]
    return "".join(parts).replace("\n", " ")


def _is_open(span: Span) -> bool:
    """A name that stands only in spoilers must not give itself away in the cast."""
    return span.link is None and span.kind in ("text", "html") and not (span.marks and span.is_spoiler)


def _labels(lines: Sequence[Line]) -> Iterator[tuple[str, Link]]:
    for line in lines:
        for span in line.text.spans:
            if span.link and span.kind == "text" and span.text != span.link.target and span.text[:1].isupper():
                yield evened(span.text), span.link
