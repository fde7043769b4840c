"""A log as a run of steps: what is said or told, cut at each key phrase, and the other lines between."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import accumulate

from chronicle.games.polaris.conflicts.bargaining import RULES, STATING
from chronicle.games.polaris.conflicts.phrases import FoundPhrase, KeyPhrase, find_phrases
from chronicle.games.polaris.conflicts.reported import Report, last_report, lead_before, report_at
from chronicle.games.polaris.conflicts.titles import is_title
from chronicle.games.polaris.model.people import ANY_WORD, person
from chronicle.log.text import Text
from chronicle.myth.reading.logs import Line, Log, Speaker

_ENDED_LINE = re.compile(r"""(?:[.!?…]["'”’)\]]{0,3}|\))[ \t]{0,4}\n""")
_WORD = re.compile(r"[^\W_]")


class SpokenPassage:
    """A speech, or a paragraph of prose, as one text: a phrase may be wrapped over its lines."""

    def __init__(self, lines: Sequence[Line]) -> None:
        self.lines = lines
        self.speaker = lines[0].speaker
        self._values = [line.value for line in lines]
        self._starts = [0, *accumulate(len(value.plain) + 1 for value in self._values)][:-1]
        self.text = Text.joined(self._values)
        self.plain = "\n".join(value.masked(lambda span: span.kind == "code") for value in self._values)

    def line_at(self, offset: int) -> Line:
        return self.lines[bisect_right(self._starts, offset) - 1]

    def pieces(self, start: int, stop: int) -> Iterator[tuple[Line, Text]]:
        """Gives a part of the text as slices of its lines."""
        for index in range(bisect_right(self._starts, start) - 1, bisect_right(self._starts, stop - 1)):
            begin = self._starts[index]
            if piece := self._values[index][max(start - begin, 0) : stop - begin]:
                yield self.lines[index], piece


@dataclass(frozen=True, eq=False)
class Utterance:
    """A part of a passage, with at most one key phrase."""

    passage: SpokenPassage
    start: int
    stop: int
    found: FoundPhrase | None = None
    teller: str = ""  # who says it, if prose reports it
    is_told: bool = False  # it stands in running prose

    @property
    def phrase(self) -> KeyPhrase | None:
        return self.found.phrase if self.found else None

    @property
    def speaker(self) -> Speaker | None:
        return Speaker(self.teller, None, None, ()) if self.teller else self.passage.speaker

    @property
    def line(self) -> Line:
        """The line of its phrase, or else its first line."""
        return self.passage.line_at(self.found.start if self.found else self.start)

    @property
    def positions(self) -> range:
        first, last = self.passage.line_at(self.start), self.passage.line_at(max(self.stop - 1, self.start))
        return range(first.position, last.position + 1)

    @property
    def plain(self) -> str:
        return self.passage.plain[self.start : self.stop]

    @property
    def after(self) -> str:
        """What follows its phrase."""
        return self.passage.plain[self.found.stop if self.found else self.start : self.stop]


Step = Utterance | Line


def line_of(step: Step) -> Line:
    return step.line if isinstance(step, Utterance) else step


def has_words(plain: str) -> bool:
    return _WORD.search(plain) is not None


def read_steps(log: Log) -> Iterator[Step]:
    """Cuts a log into steps. Only a session has utterances."""
    run: list[Line] = []
    for line in _with_speakers(log):
        told = log.is_session and line.role in ("prose", "speech") and line.source.shape in ("text", "cell")
        told = told and not is_title(log, line)
        if run and not (told and _runs_on(run[-1], line)):
            yield from _cut(SpokenPassage(run))
            run = []
        if told:
            run.append(line)
        else:
            yield line
    if run:
        yield from _cut(SpokenPassage(run))


def _runs_on(above: Line, line: Line) -> bool:
    return not line.source.opens and not line.starts and line.speaker == above.speaker


def _with_speakers(log: Log) -> Iterator[Line]:
    """Gives the lines in order. In a chat with no list of players, a name that often opens a line is a speaker's."""
    lines = log.in_order()
    labels = Counter(line.label for line in lines if line.role == "prose" and line.source.shape == "text")
    is_chat = not log.header.table.players and sum(labels[label] > 1 for label in labels if label) > 1
    for line in lines:
        label = line.source.label
        if is_chat and label and line.role == "prose" and labels[label.name] > 1 and _is_a_name(label.name):
            speaker = Speaker(label.name, None, None, (*label.tags, *label.tail))
            yield line._replace(role="speech", speaker=speaker, starts=label.end)
        else:
            yield line


def _is_a_name(label: str) -> bool:
    return re.fullmatch(rf"{ANY_WORD}[\d_.]*(?: {ANY_WORD})?", label) is not None and person(label).may_be_a_player


def _cut(passage: SpokenPassage) -> Iterator[Utterance]:
    """Cuts a passage at its key phrases. A speaker's words before a phrase go with it."""
    plain = passage.plain
    found = list(find_phrases(passage.text, plain, spoken=passage.speaker is not None))
    starts = [_with_opening_marks(plain, each.start) for each in found]
    if passage.speaker is None:
        yield from _cut_prose(passage, found, starts)
    elif found:
        yield from map(partial(Utterance, passage), [0, *starts[1:]], [*starts[1:], len(plain)], found)
    elif has_words(plain):
        yield Utterance(passage, 0, len(plain))


def _cut_prose(passage: SpokenPassage, found: Sequence[FoundPhrase], starts: Sequence[int]) -> Iterator[Utterance]:
    """Cuts prose at its key phrases, and leaves out the words that only say who spoke.

    A phrase that opens a line reaches to the line that ends its sentence.
    """
    plain, done = passage.plain, 0
    leads = [lead_before(plain, start)[0] for start in starts]
    for each, start, limit in zip(found, starts, [*leads[1:], len(plain)], strict=False):
        limit = max(limit, each.stop)
        report = report_at(plain, start, limit)
        in_a_scenes_words = found[0].phrase is KeyPhrase.SO_IT_WAS and "\n" not in plain[found[0].start : start]
        has_teller = report.lead < start or report.stop < report.end
        is_reported = each.is_told or (each.phrase in RULES and (has_teller or in_a_scenes_words))
        if not is_reported:
            word = _WORD.search(plain, each.stop, limit) if each.phrase in STATING else None
            ended = _ENDED_LINE.search(plain, word.start() if word else each.stop, limit)
            stop = ended.end() if ended and has_words(plain[ended.end() : limit]) else limit
            first = start if done or has_words(plain[:start]) else 0
            report = Report(first, first, stop, stop, "")
        elif each.phrase is KeyPhrase.TOO_MUCH and report.stop == report.end and plain[start] not in '"“':
            report = report._replace(stop=each.stop, end=each.stop)  # the new version may follow in its sentence
        yield from _narration(passage, done, report.lead)
        yield Utterance(passage, report.start, report.stop, each, report.teller, is_reported)
        done = report.end
    yield from _narration(passage, done, len(plain))


def _narration(passage: SpokenPassage, start: int, stop: int) -> Iterator[Utterance]:
    """Gives the prose between two phrases. A quotation that ends it may be the statement that the next answers."""
    report = last_report(passage.plain, start, stop)
    if has_words(passage.plain[start : report.lead if report else stop]):
        yield Utterance(passage, start, report.lead if report else stop)
    if report:
        yield Utterance(passage, report.start, report.stop, None, report.teller, is_told=True)


def _with_opening_marks(plain: str, start: int) -> int:
    """Moves a phrase's start back over the quotation mark that opens it."""
    return start - 1 if start and plain[start - 1] in "\"“‘'«(" else start
