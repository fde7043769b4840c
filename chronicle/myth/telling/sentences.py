"""Cuts a log into sentences, across wrapped lines, each with its place and the names in it."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, takewhile
from typing import NamedTuple

from chronicle.log.problems import Location
from chronicle.log.text import Text
from chronicle.log.titles import BYNAMES, TITLES, untitled
from chronicle.myth.reading.logs import Line, Log
from chronicle.myth.telling.doubts import Doubt, doubt_in
from chronicle.myth.telling.wording import language_of, phrases

LONGEST_SENTENCE = 1000  # characters; a longer run with no stop is cut at a space

Find = Callable[[Text, str], Sequence[tuple[int, int, str]]]  # a line and its file's path to the names in it

_STOP = re.compile(r"(?:[.!?…]++[\"”’“»«)\]]{0,3}(?: »)?\s++|[。！？]\s*+)(?=\S)")
_WORD = re.compile(r"\w+")
_LAST_WORD = re.compile(r"\w{1,6}$")
_WRAPPED = range(55, 126)  # characters in a line that an editor has wrapped
_ENDING = re.compile(r"[.!?…:\"”»][’)\]]?$")
_LOOK_AHEAD = 12  # lines, in which the end of a paragraph is looked for
_TEXT = ("text", "heading", "cell")
_TITLES = TITLES | BYNAMES
_STRUCK = frozenset({"s", "del", "strike"})
_MORE_OF_A_NAME = re.compile(r" [A-Z][a-z]")
_SAMPLED_LINES, _SAMPLED_CHARACTERS = 40, 300  # by which a log's language is told


class NameAt(NamedTuple):
    """An entry that a sentence names, with offsets into its `plain`."""

    start: int
    stop: int
    name: str


class Passage:
    """The lines of one paragraph, list item, speech, heading or cell, without the label of the first."""

    def __init__(self, lines: Sequence[Line], language: str, find: Find | None) -> None:
        self.lines = lines
        self.language = language
        self.plain = " ".join([line.text.plain[line.starts :] for line in lines])
        self._starts = [0, *accumulate(len(line.text.plain) - line.starts + 1 for line in lines[:-1])]
        self._find = find

    def line_at(self, offset: int) -> Line:
        return self.lines[bisect_right(self._starts, offset) - 1]

    def pieces(self, start: int, stop: int) -> list[Text]:
        """Gives a stretch as one slice of each line that it touches."""
        touched = range(bisect_right(self._starts, start) - 1, bisect_right(self._starts, max(stop - 1, start)))
        shifts = [(self.lines[index], self.lines[index].starts - self._starts[index]) for index in touched]
        return [line.text[max(start + shift, line.starts) : stop + shift] for line, shift in shifts]

    @cached_property
    def entries(self) -> set[str]:
        """The entries that its linked lines name."""
        linked = (span.ref for line in self.lines for span in line.text.spans if span.ref)
        return {ref.target for ref in linked if ref.sort == "entry"}.union(*(line.names for line in self.lines))

    @cached_property
    def names(self) -> list[NameAt]:
        return [
            NameAt(start + offset - line.starts, stop + offset - line.starts, name)
            for line, offset in zip(self.lines, self._starts, strict=True)
            for start, stop, name in _names_in(line, self._find)
            if start >= line.starts
        ]


@dataclass(frozen=True, eq=False)
class Sentence:
    """One sentence. All offsets are into its `plain`, which still holds the words of any spoiler."""

    plain: str
    passage: Passage  # the same object for all sentences of a paragraph
    offset: int  # into the passage

    @property
    def line(self) -> Line:
        """The line on which it starts, which has its role, shape, speaker, card and scene."""
        return self.passage.line_at(self.offset)

    @property
    def at(self) -> Location:
        return self.line.at

    @property
    def language(self) -> str:
        return self.passage.language

    @property
    def is_foreign(self) -> bool:
        """Whether it is plainly in another language than its log, so that "die" may be German."""
        return language_of(self.plain) not in (self.language, "en")

    @property
    def is_prose(self) -> bool:
        """Whether it is running text or speech, and no heading, cell, field or event."""
        return self.line.role in ("prose", "speech") and self.line.source.shape == "text"

    @property
    def is_open(self) -> bool:
        """Whether it may be quoted whole anywhere: it has no spoiler and no secret."""
        is_secret = self.line.source.secret or any("secret" in span.marks for span in self.text.spans)
        return not (is_secret or self.text.has_spoiler)

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        """Its words, in lower case."""
        return frozenset(_WORD.findall(self.plain.lower()))

    @cached_property
    def text(self) -> Text:
        """The sentence with its emphasis and links."""
        return self.part(0, len(self.plain))

    @cached_property
    def names(self) -> list[NameAt]:
        """Every mention of an entry, in order."""
        found, start, stop = self.passage.names, self.offset, self.offset + len(self.plain)
        within = found[bisect_right(found, (start,)) : bisect_right(found, (stop,))]
        return [NameAt(each.start - start, each.stop - start, each.name) for each in within if each.stop <= stop]

    def part(self, start: int, stop: int) -> Text:
        """Gives a stretch, which knows the line and the column at which it starts."""
        pieces = self.passage.pieces(self.offset + start, self.offset + stop)
        return pieces[0] if len(pieces) == 1 else Text(Text.joined(pieces).spans, pieces[0].line, pieces[0].start)

    def asserts(self, start: int = 0, stop: int | None = None) -> bool:
        """Whether the sentence tells these of its words as true. Give the stretch that a pattern matched."""
        return not self.doubt(start, stop)

    def doubt(self, start: int = 0, stop: int | None = None) -> Doubt:
        """Says why these words are not told as true, or gives an empty string."""
        stop = len(self.plain) if stop is None else stop
        text = self.part(start, stop)
        marks = {mark for span in text.spans for mark in span.marks}
        if "secret" in marks or self.line.source.secret:
            return "secret"
        if text.has_spoiler:
            return "spoiler"
        if marks & _STRUCK or self.line.source.task == "-":
            return "struck"
        if self.line.source.task == " ":
            return "wish"
        return doubt_in(self.nameless, self.language, start, stop)

    @cached_property
    def nameless(self) -> str:
        """The words with each name as a run of `X`, so that someone called Hope wishes nothing."""
        words = self.plain
        for start, stop, _ in self.names:
            words = words[:start] + "X" * (stop - start) + words[stop:]
        return words


def sentences_of(log: Log, find: Find | None = None, *, with_implied: bool = False) -> list[Sentence]:
    """Cuts all that a log says into sentences. Code and front matter are left out, and so as a rule are implied lines.

    The names are those of its links, if it is linked, and those that `find` gives, such as a `Finder`'s.
    """
    body = [line for line in log.lines if line.source.shape in _TEXT and (with_implied or not line.implied)]
    return _cut(log, _paragraphs(log, body), find)


def sentences_at(log: Log, position: int) -> list[Sentence]:
    """Cuts only the paragraph that has this line."""
    start, stop = position, position + 1
    while wraps(log, start):
        start -= 1
    while wraps(log, stop):
        stop += 1
    return _cut(log, [log.lines[start:stop]], None)


def wraps(log: Log, position: int) -> bool:
    """Whether a sentence may go on from the line above to this one. Lines that end in no full stop are notes."""
    if not log.runs_on(position) or is_a_new_thought(log.lines[position - 1], log.lines[position]):
        return False
    if not log.lines[position].text.plain[:1].isupper() or log.lines[position - 1].text.plain.endswith(","):
        return True
    rest = takewhile(log.runs_on, range(position, position + _LOOK_AHEAD))
    return any(_ENDING.search(log.lines[each].text.plain) for each in rest) or log.runs_on(position + _LOOK_AHEAD)


def is_a_new_thought(above: Line, line: Line) -> bool:
    """Whether a line starts afresh with no full stop, as in notes. A wrapped line is about a page wide."""
    before = above.text.plain
    return line.text.plain[:1].isupper() and len(before) not in _WRAPPED and not before.endswith((",", ";", "–", "—"))


def _cut(log: Log, paragraphs: Iterable[Sequence[Line]], find: Find | None) -> list[Sentence]:
    language = language_of(" ".join([line.text.plain[:_SAMPLED_CHARACTERS] for line in log.lines[:_SAMPLED_LINES]]))
    abbreviations = phrases(language, "grammar", "abbreviations")
    passages = [Passage(lines, language, find) for lines in paragraphs]
    return [
        Sentence(words, passage, start + passage.plain[start:stop].index(words[0]))
        for passage in passages
        for start, stop in _cuts(passage.plain, abbreviations)
        if (words := passage.plain[start:stop].strip())
    ]


def _paragraphs(log: Log, body: Sequence[Line]) -> list[list[Line]]:
    paragraphs: list[list[Line]] = []
    for line in body:
        if paragraphs and wraps(log, line.position):
            paragraphs[-1].append(line)
        else:
            paragraphs.append([line])
    return paragraphs


def _cuts(words: str, abbreviations: Sequence[str]) -> Iterator[tuple[int, int]]:
    start = 0
    ends = [stop.end() for stop in _STOP.finditer(words) if _ends_a_sentence(words, stop, abbreviations)]
    for end in (*ends, len(words)):
        while end - start > LONGEST_SENTENCE:
            cut = words.rfind(" ", start + 1, start + LONGEST_SENTENCE) + 1 or start + LONGEST_SENTENCE
            yield start, cut
            start = cut
        yield start, end
        start = end


def _ends_a_sentence(words: str, stop: re.Match[str], abbreviations: Sequence[str]) -> bool:
    """Whether a stop is the end of a sentence. That of `Dr.`, of an initial or of `"Run!" she said` is not."""
    if stop[0].rstrip() != ".":
        return not words[stop.end()].islower()
    last = _LAST_WORD.search(words, max(stop.start() - 6, 0), stop.start())
    is_initial = last is not None and len(last[0]) == 1 and last[0].isupper() and last[0] != "I"
    is_a_number = last is not None and last[0].lower() == "no" and words[stop.end()].isdigit()
    return last is None or not (is_initial or is_a_number or last[0].lower() in abbreviations)


def _names_in(line: Line, find: Find | None) -> list[NameAt]:
    """Finds every mention in a line. A linked line itself records only the first of each entry."""
    found = [NameAt(start, stop, name) for name, (start, stop) in line.names.items()]
    found += [again for first in found for again in _named_again(line.text.plain, first)]
    stop = 0
    for span in line.text.spans:
        stop += len(span.text)
        if span.ref and span.ref.sort == "entry":
            found.append(NameAt(stop - len(span.text), stop, span.ref.target))
    if find:
        found += [NameAt(*each) for each in find(line.text, line.at.path)]
    apart: list[NameAt] = []
    for each in sorted(found, key=lambda each: (each.start, -each.stop)):
        if each.start < each.stop and (not apart or each.start >= apart[-1].stop):
            apart.append(each)
    return apart


def _named_again(words: str, first: NameAt) -> Iterator[NameAt]:
    """Finds the later uses of a name: as it was first typed, in full, or by one of its words that stands alone."""
    whole = {first.name, words[first.start : first.stop]}
    parts = {word for name in whole for word in untitled(name, _TITLES)[1].split() if word.istitle()}
    for spelling in sorted(each for each in whole | parts if each != each.lower()):
        start = first.stop - 1
        while (start := words.find(spelling, start + 1)) >= 0:
            stop = start + len(spelling)
            is_word = not (words[start - 1].isalnum() or words[stop : stop + 1].isalnum())
            if is_word and (spelling in whole or not _MORE_OF_A_NAME.match(words, stop)):
                yield NameAt(start, stop, first.name)
