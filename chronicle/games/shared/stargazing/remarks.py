"""A write-up's sentences, each with its place on the page: its section, its table's column, and the cards it names."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby

from chronicle.games.shared.deck import CardAt, cards_in
from chronicle.games.shared.stargazing import patterns as english
from chronicle.log.document import Table, walk
from chronicle.log.spelling import evened
from chronicle.myth.reading.logs import Line, Log
from chronicle.myth.telling.sentences import Sentence, sentences_of

LOOSE_HEADING = 7  # the level of a short line that stands as a heading would
DENYING = ("question", "wish", "denial", "struck", "secret")  # but not a lie, since the games are all pretence
LONGEST_PARAGRAPH = 40  # sentences; a longer one counts as several
_MOST_WORDS_IN_A_LOOSE_HEADING = 7
_QUOTATION = re.compile(r'"[^"]*"|“[^”]*”')


@dataclass(eq=False)
class RemarkSection:
    """What stands between one heading or rule and the next, or one row of a table."""

    titles: tuple[str, ...]  # the headings that it stands under, the nearest last
    level: int = 0  # of its own heading, if it has one
    is_row: bool = False
    remarks: list["Remark"] = field(default_factory=list)


@dataclass(eq=False)
class Remark:
    """One sentence, heading or cell."""

    log: Log
    sentence: Sentence
    section: RemarkSection
    number: int  # among the log's remarks
    column: str = ""  # the head of its table's column
    is_heading: bool = False
    speaker: str = ""
    paragraph: list["Remark"] = field(default_factory=list, repr=False)  # or list item; it is among them itself

    @cached_property
    def words(self) -> str:
        return evened(self.sentence.plain)

    @cached_property
    def unquoted(self) -> str:
        """Its words without what anyone says in quotation marks."""
        return _QUOTATION.sub("", self.words)

    @cached_property
    def speaks_of_the_game(self) -> bool:
        """Whether it has a card, a word of the rules, or the writer's `I` or `we`."""
        return bool(self.cards or english.OF_THE_TABLE.search(self.words) or english.FIRST_PERSON.search(self.unquoted))

    @cached_property
    def cards(self) -> list[CardAt]:
        return cards_in(self.words)

    @property
    def opens(self) -> bool:
        """Whether it is the first of its paragraph, list item or cell."""
        return self.paragraph[0] is self

    @property
    def is_on_a_card(self) -> bool:
        """Whether it stands on an entry's card that the group typed, or in an entry's note."""
        card = self.sentence.line.card
        return card is not None and not self.log.cards[card].is_scene

    def neighbours(self, before: int, after: int) -> list["Remark"]:
        """Gives itself, with so many remarks of its section on each side."""
        place = self.number - self.section.remarks[0].number
        return self.section.remarks[max(place - before, 0) : place + after + 1]


def remarks_of(log: Log) -> list[Remark]:
    """Cuts a log into remarks. Its header, its fields and events, and the heads of its tables are left out."""
    cells, speakers = dict(_cells(log)), _unseated_speakers(log)
    rules = [line.position for line in log.lines if line.source.shape == "rule"]
    remarks: list[Remark] = []
    open_titles: list[tuple[int, str]] = []
    section, row = RemarkSection(()), None
    for _, run in groupby(sentences_of(log), lambda sentence: id(sentence.passage)):
        sentences = list(run)
        line = sentences[0].line
        if line.role not in ("prose", "speech", "title", "card") or (
            line.source.shape == "cell" and line.position not in cells
        ):
            continue
        its_row, column = cells.get(line.position, (None, ""))
        level = _heading_level(sentences)
        if level == LOOSE_HEADING and remarks and remarks[-1].is_heading and _is_a_byline(line):
            level = 0
        if level:
            title = sentences[0].passage.plain
            open_titles = [*(each for each in open_titles if each[0] < level), (level, title)]
            sentences = [Sentence(title, sentences[0].passage, 0)]
        if level or its_row != row or (rules and rules[0] < line.position):
            section = RemarkSection(tuple(title for _, title in open_titles), level, its_row is not None)
        row, rules = its_row, [position for position in rules if position > line.position]
        speaker = line.speaker.label if line.speaker else ""
        if line.speaker and line.speaker.role and not line.speaker.player:  # `Gazer: Ada`, or `Teller: Long ago…`
            speaker, column = "", line.speaker.role.lower() if len(line.value.plain.split()) <= 2 else ""
        if line.source.label and line.label in speakers and not level:
            first, skip = sentences[0], line.source.label.end
            speaker, sentences[0] = line.label, Sentence(first.plain[skip:], first.passage, first.offset + skip)
        for start in range(0, len(sentences), LONGEST_PARAGRAPH):
            paragraph: list[Remark] = []
            for sentence in sentences[start : start + LONGEST_PARAGRAPH]:
                remarks.append(Remark(log, sentence, section, len(remarks), column, bool(level), speaker, paragraph))
                paragraph.append(remarks[-1])
            section.remarks += paragraph
    return remarks


def _unseated_speakers(log: Log) -> set[str]:
    """Finds who speaks in a transcript that does not list its players: two or more labels that keep coming back."""
    labelled = (line for line in log.lines if line.role == "prose" and line.source.shape == "text" and line.label)
    counts = Counter(line.label for line in labelled if not english.LABELS.fullmatch(line.label))
    again = {label for label, count in counts.items() if count > 1 and label.isalpha()}
    return again if len(again) > 1 else set()


def _cells(log: Log) -> Iterator[tuple[int, tuple[int, str]]]:
    """Gives each cell's position with that of its row's first, and the head of its column."""
    for table in walk(log.document.blocks):
        if isinstance(table, Table):
            width = len(table.alignments)
            heads = [log.lines[position].text.plain.strip().lower() for position in table.lines[:width]]
            for place, position in enumerate(table.lines[width:]):
                yield position, (position - place % width, heads[place % width])


def _is_a_byline(line: Line) -> bool:
    """Whether a short line under a heading says more of it, as `The Fool, made by Ada` does."""
    return bool(re.search(rf"(?i)\b(?:by|{english.ARCHETYPE})\b", line.text.plain)) and not line.is_bold_heading


def _heading_level(sentences: list[Sentence]) -> int:
    """Gives the level of a heading, which may be a line in bold, or a few words with no full stop."""
    passage = sentences[0].passage
    line, words = passage.lines[0], passage.plain.strip()
    if line.source.shape == "heading":
        return line.source.level
    if line.source.shape != "text" or line.source.level or line.speaker or len(passage.lines) > 1:
        return 0
    is_bold = all("strong" in span.marks or not span.text.strip(" :.") for span in line.text.spans)
    is_short = len(words.split()) <= _MOST_WORDS_IN_A_LOOSE_HEADING and len(sentences) == 1
    is_label = line.source.label is not None and line.source.label.end < len(line.text.plain)
    return LOOSE_HEADING if is_bold or (is_short and not is_label and words[-1] not in '.!?,"”…') else 0
