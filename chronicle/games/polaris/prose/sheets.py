"""Reads sheets as people type them with no card: loose lines under a name, or the rows of a table."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from chronicle.games.polaris.model.cosmos import REGIONS
from chronicle.games.polaris.model.guides import HEART
from chronicle.games.polaris.model.people import ANY_NAME, ANY_WORD, NAME, Person, person
from chronicle.games.polaris.model.themes import SPELLINGS
from chronicle.games.polaris.model.values import HIGHEST, read_values
from chronicle.log.document import Table, walk
from chronicle.log.spelling import label_key
from chronicle.myth.reading.logs import Line, Log
from chronicle.myth.reading.sentences import is_sentence

KNIGHT, VALUES = "Knight", "Values"

_LABELS = {
    **SPELLINGS,
    **{label_key(region): region for region in REGIONS},
    **{value: value for value in HIGHEST},
    **dict.fromkeys(("heart", "player", "played by"), HEART),
    **dict.fromkeys(("knight", "protagonist", "character", "pc", "name", "plays", "playing"), KNIGHT),
    **dict.fromkeys(("values", "stats"), VALUES),
}
_FIELD = re.compile(
    rf"(?:^\W{{0,3}}|[.;,|/(] ?| [–—-] )(?P<label>{'|'.join(_LABELS)})s?(?: ?\((?P<tag>[^()]{{1,40}})\))?"
    r"(?: ?[:=–—]| ?-+(?= )|\t) ?",
    re.IGNORECASE,
)
_HEAD = re.compile(
    rf"\W{{0,3}}(?:\d\W+)?(?:(?P<lead>{ANY_WORD}|I|[Mm]e)(?: ?[:=–—] ?| - | as | plays? |['’]s knight\W+))?"
    rf"(?P<name>{NAME})(?=\s*(?:$|[,.:(\[–—/|]|-+ ))"
)
_LONGEST_LINE = 300
_LONGEST_ITEM = 60
_MOST_REMARKS = 3  # lines between two fields of a sheet, such as `ditto` or a description
_BLANK = re.compile(r"[\W_]*(?:none|n/a|tbd)?[\W_]*", re.IGNORECASE)


@dataclass
class SheetField:
    label: str
    tag: str
    items: list[str]


@dataclass
class LooseSheet:
    """A name, with the fields that stand under or beside it."""

    knight: Person
    line: Line
    player: str | None = None  # as typed
    values: dict[str, int] = field(default_factory=dict)
    fields: list[SheetField] = field(default_factory=list)
    positions: set[int] = field(default_factory=set)  # of the lines that its fields take up

    @property
    def is_filled(self) -> bool:
        return bool(self.values or self.fields or self.player)

    def take(self, label: str, tag: str, value: str) -> None:
        """Adds a field."""
        if label in HIGHEST or label == VALUES:
            self.values |= read_values(f"{label} {value}")
        elif label == HEART:
            self.player = self.player or next(iter(re.findall(rf"{NAME}|\w+", tag or value)), None)
        elif label != KNIGHT:
            self.fields.append(SheetField(label, tag, [] if _BLANK.fullmatch(value) else [value]))


def loose_sheets(log: Log) -> list[LooseSheet]:
    """Finds the sheets that stand outside the group's own cards."""
    tables = (block for block in walk(log.document.blocks) if isinstance(block, Table))
    in_tables = [sheet for table in tables for sheet in _rows(log, table)]
    return [sheet for sheet in (*_under_names(log), *in_tables) if sheet.is_filled]


def is_free(log: Log, line: Line) -> bool:
    """Whether a line is in the open, and neither on a card of the group's own nor hidden from some readers."""
    card = None if line.card is None else log.cards[line.card]
    return not (card and card.kind and not card.is_scene) and not (line.source.secret or line.text.has_spoiler)


def _under_names(log: Log) -> Iterator[LooseSheet]:
    sheet, remarks, is_listing = None, 0, False
    if log.header.sort == "note" and log.lines and ANY_NAME.fullmatch(log.header.title):
        yield (sheet := LooseSheet(person(log.header.title), log.lines[0]))
    for line in log.lines[: len(log.document.lines)]:
        words = line.text.plain.strip()
        fields = list(_fields(words)) if len(words) <= _LONGEST_LINE and is_free(log, line) else []
        if line.source.shape == "cell" or line.role == "title" or line.implied:
            continue
        if is_listing and sheet and not _opens_a_field(words) and _is_an_item(line, log.lines[min(sheet.positions)]):
            sheet.fields[-1].items += [words] if is_free(log, line) else []
            sheet.positions.add(line.position)
            continue
        if is_free(log, line) and (head := _head(line, words, fields)):
            yield (sheet := head)
            remarks = 0
        elif not _opens_a_field(words) or not fields:
            remarks += 1
            fields = []
        if remarks > _MOST_REMARKS or (line.source.shape in ("heading", "rule") and remarks):
            sheet = None
        is_listing = False
        if sheet and fields and not _is_spoken(fields, sheet):
            for each in fields:
                sheet.take(*each)
            sheet.positions.add(line.position)
            remarks, is_listing = (
                0,
                bool(sheet.fields) and sheet.fields[-1].label == fields[-1][0] and not fields[-1][2],
            )


def _fields(words: str) -> Iterator[tuple[str, str, str]]:
    """Cuts a line into fields, each with its label, its tag and its value."""
    marks = list(_FIELD.finditer(words))
    before = words[: marks[0].start()] if marks else words
    if len(read_values(before)) > 1 or is_only_values(before):
        yield VALUES, "", before
    for mark, stop in zip(marks, [*(mark.start() for mark in marks[1:]), len(words)], strict=False):
        value = words[mark.end() : stop].strip(" .;,")
        yield _LABELS[label_key(mark["label"])], mark["tag"] or "", value if "(" in value else value.rstrip(")")


def is_only_values(words: str) -> bool:
    """Whether some words are Values and nothing else: `Ice 2, Zeal 3`."""
    return bool(read_values(words)) and set(re.findall(r"[^\W\d_]+", words.lower())) <= {*HIGHEST, "and", "values"}


def _opens_a_field(words: str) -> bool:
    mark = _FIELD.search(words, 0, _LONGEST_LINE)
    return (mark is not None and mark.start() == 0) or is_only_values(words[: mark.start() if mark else _LONGEST_LINE])


def _is_an_item(line: Line, top: Line) -> bool:
    """Whether a line goes on with the list of an empty label: it follows with no blank line, or is a deeper bullet."""
    source = line.source
    follows = not source.opens or (source.bullet and source.level > top.source.level)
    return follows and source.shape == "text" and len(line.text.plain) <= _LONGEST_ITEM


def _is_spoken(fields: Sequence[tuple[str, str, str]], sheet: LooseSheet) -> bool:
    """Whether a role speaks, as in `Mistaken: The ice cracks.` under a scene's title."""
    label, _, value = fields[0]
    if label not in (HEART, *REGIONS) or not value:
        return False
    if label == HEART or not sheet.is_filled:
        return is_sentence(f"{value}.") and not re.match(r"(?:his|her|their) ", value)
    return re.match(r"(?i)(?:but|and|it|you|i|we) ", value) is not None


def _head(line: Line, words: str, fields: Sequence[tuple[str, str, str]]) -> LooseSheet | None:
    """Reads a line that may open a sheet: `Sir Vega (Ben)`, `Ben: Vega`, `Knight: Vega` or `Heart (Ben): Vega`."""
    if line.role in ("event", "field", "header"):
        return None
    if fields and _opens_a_field(words):
        label, tag, value = fields[0]
        name = re.match(rf"({NAME})(?=$|,| \(| [–—-])", value)
        if name and (label == KNIGHT or (label == HEART and tag and not words.endswith((".", "!", "?")))):
            return LooseSheet(person(name[1]), line)
        return None
    match = _HEAD.match(words, 0, _LONGEST_LINE)
    if match is None:
        return None
    knight, lead = person(match["name"]), person(match["lead"] or match["name"])
    return LooseSheet(lead if lead.looks_knightly and not knight.looks_knightly else knight, line)


def _rows(log: Log, table: Table) -> Iterator[LooseSheet]:
    """Reads a table with a knight in each row, or in each column."""
    width = len(table.alignments)
    cells = [log.lines[position] for position in table.lines]
    rows = [cells[start : start + width] for start in range(0, len(cells), width)]
    columns = [cells[start::width] for start in range(width)]
    head, *others = max(rows, columns, key=lambda grid: sum(map(bool, map(_label_of, grid[0]))))
    labels = [_label_of(cell) for cell in head]
    if KNIGHT not in labels and not labels[0]:
        labels[0] = KNIGHT
    if KNIGHT not in labels:
        return
    for row in others:
        cell = row[labels.index(KNIGHT)]
        if is_free(log, cell) and (name := ANY_NAME.match(cell.text.plain.strip())):
            sheet = LooseSheet(person(name[0]), cell, positions={each.position for each in row})
            for label, each in zip(labels, row, strict=False):
                if is_free(log, each) and (label or read_values(each.text.plain)):
                    sheet.take(label or VALUES, "", each.text.plain.strip())
            yield sheet


def _label_of(cell: Line) -> str:
    words = label_key(re.split(r"[(/]", cell.text.plain)[0])
    return _LABELS.get(words) or _LABELS.get(words.removesuffix("s")) or ""
