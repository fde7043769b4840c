"""Secret rows and columns of a table."""

import re
from collections.abc import Collection, Iterator, Sequence

from chronicle.log.raw import SECRET_MARK, Raw, margin
from chronicle.log.secrets.marks.cues import SURE, Mark, Place, strongest
from chronicle.log.secrets.marks.flags import is_yes
from chronicle.log.secrets.marks.lexicon import flag_sort, lines_with_marking_words, plain_words, read_phrase
from chronicle.log.secrets.marks.lines import line_mark, undressed, unescaped
from chronicle.log.secrets.marks.phrases import judge, judge_label
from chronicle.log.secrets.outline import Outline

_DIVIDER = re.compile(r"(?=.*\|)[\s|:]*+-[\s|:-]*+$")
_RANK = ("rank", "rang", "rango", "grade", "grado")
_LOWER_CASE_WORD = re.compile(r"(?<!\S)(?!and\b)[a-z]")
_BAR = re.compile(r"\[\[[^\[\]]{1,300}+\]\]|\\.|(\|)")


def find_tables(outline: Outline) -> dict[int, range]:
    """The rows of its table, head and divider too, for each line that stands in one."""
    tables: dict[int, range] = {}
    for index, raw in enumerate(outline.lines):
        if index in tables or "|" not in raw.text or not _DIVIDER.match(raw.text.lstrip(" \t>")):
            continue
        if index and "|" in outline.lines[index - 1].text and not outline[index].code:
            stop = index + 1
            while stop < outline.size and "|" in outline.lines[stop].text and not outline[stop].level:
                stop += 1
            tables |= dict.fromkeys(range(index - 1, stop), range(index - 1, stop))
    return tables


def cells_of(text: str) -> list[str]:
    row = text[len(margin(text)) :].strip()
    edges = [-1, *(match.start() for match in _BAR.finditer(row) if match[1]), len(row)]
    cells = [row[edges[at] + 1 : edges[at + 1]] for at in range(len(edges) - 1)]
    first = 0 if cells[0] else 1
    return cells[first : None if cells[-1] else -1]


def column_marks(head: str, rows: Sequence[str]) -> Iterator[tuple[int, Mark]]:
    """Judges each column by its head. One that is headed "GM" holds notes, unless it names who ran each game."""
    for column, cell in enumerate(map(unescaped, cells_of(head))):
        named = judge_label(undressed(cell)) if "[[" not in cell else None
        mark = named if named and named.readers else strongest([named, line_mark(cell.strip())])
        if not mark and read_phrase(cell).meaning == "GM":
            below = " ".join(cell for row in rows for cell in cells_of(row)[column : column + 1])
            mark = Mark(sure=False, words=cell.strip()) if _LOWER_CASE_WORD.search(below) else None
        if mark:
            yield column, mark


def row_mark(row: str, head: str = "") -> Mark | None:
    """A cell may carry a mark, or be one. "Private" alone is a rank, unless it heads the row or says who may see it."""
    marks: list[Mark | None] = []
    titles = cells_of(head) if head else []
    cells = list(map(unescaped, cells_of(row)))
    for column in lines_with_marking_words(cells):
        cell = cells[column]
        plain = undressed(cell)
        named: Mark | None
        title = titles[column] if column < len(titles) else ""
        meaning = read_phrase(plain).meaning
        if flag_sort(title)[0] in ("audience", "readers") and meaning in ("GM", "PRIVATE", "HIDDEN"):
            named = SURE
        elif "[[" in plain or "\0" in plain or len(plain) > 60:  # a link, or prose
            named = None
        elif column == 0 and not (meaning == "PRIVATE" and "".join(plain_words(title)) in _RANK):
            named = judge_label(plain)
        else:
            named = None if meaning == "PRIVATE" else judge(plain, Place.SCRAP)
        marks += [named] if named and named.readers else [named, line_mark(cell.strip())]
    return strongest(marks)


def row_gives_away(row: str, head: str, column: int) -> bool:
    """Whether taking out a secret column is not enough: the row says yes in it, or its cells are out of step."""
    cells = cells_of(row)
    return len(cells) > len(cells_of(head)) or (column < len(cells) and is_yes(cells[column].strip()))


def without_columns(raw: Raw, dropped: Collection[int | None], marked: Collection[int | None]) -> Raw:
    cells = cells_of(raw.text)
    if not _DIVIDER.match(raw.text.lstrip(" \t>")):
        for column in range(len(cells)):
            if column in marked:
                cells[column] = f" {SECRET_MARK}{cells[column].replace(SECRET_MARK, '').strip()}{SECRET_MARK} "
    kept = [cell for column, cell in enumerate(cells) if column not in dropped]
    return raw._replace(text=f"{margin(raw.text)}|{'|'.join(kept)}|")
