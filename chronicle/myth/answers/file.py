"""Reads and edits the text of `chronicle-answers.md`."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from chronicle.log.folder import ANSWERS_FILE
from chronicle.log.labels import looks_labelled
from chronicle.log.problems import Location, Problem

MOST_BYTES = 1024 * 1024
INTRODUCTION = """\
# Answers

These are your answers to Chronicle's questions. You can change or delete any of them. This file is never published.
"""

_CARD = re.compile(r"#{1,6} +[^:]+:")
_OWN_LABEL = re.compile(r"[-*_ ]*(not|from|opening)[*_ ]*:[*_ ]*(.*)", re.IGNORECASE)
_EVENT = re.compile(r"[-*_ ]*(?:dies|relationships?)[*_ ]*:", re.IGNORECASE)
_PASSAGE = re.compile(r"(?P<session>.*?)[, ]+[“\"„«](?P<quote>.+)[”\"“»]\W*")


class Citation(NamedTuple):
    """What an answer answers: some words of a session or a note."""

    session: str  # its path, its file's name or its title
    quote: str  # `…` stands for words that are left out


class Answer(NamedTuple):
    """A card or an event that says yes, a refusal, or a choice of someone's opening sentence."""

    lines: range  # of the file, from 1
    text: str  # as it stands in the file
    markdown: str = ""
    refusal: str = ""  # what follows `Not:`
    opening: str = ""  # the name that follows `Opening:`
    passage: Citation | None = None

    @property
    def at(self) -> Location:
        return Location(ANSWERS_FILE, self.lines.start)


def load_answers(folder: Path) -> tuple[list[Answer], list[Problem]]:
    """Gives a campaign's answers, and what is wrong with their file."""
    path = folder / ANSWERS_FILE
    if not path.is_file():
        return [], []
    at = Location(ANSWERS_FILE, 1)
    if path.stat().st_size > MOST_BYTES:
        return [], [Problem(at, "too-large", "This file is over 1 MB, so no answer is read. Delete some.", "error")]
    try:
        return read_answers(path.read_text("utf-8")), []
    except UnicodeDecodeError:
        message = "This file is not UTF-8, so no answer is read. Choose Save As, and set the encoding to UTF-8."
        return [], [Problem(at, "not-utf8", message, "error")]


def read_answers(text: str) -> list[Answer]:
    """Gives the answers in the order of the file. Any other words in it are the group's own remarks."""
    lines = text.removeprefix("\ufeff").split("\n")
    return [_answer(numbers, [lines[number - 1].rstrip() for number in numbers]) for numbers in _extents(lines)]


def with_answers(text: str, cards: Iterable[str]) -> str:
    """Gives the file's text with these answers at its end. One that is there already is not repeated."""
    given = {answer.text for answer in read_answers(text)}
    text = text if text.strip() else INTRODUCTION
    end = "\r\n" if "\r\n" in text else "\n"
    added = "".join(f"\n{card}\n" for card in dict.fromkeys(cards) if card not in given)
    return text + ("" if text.endswith("\n") else end) + added.replace("\n", end)


def without_answers(text: str, cards: Iterable[str]) -> str:
    """Gives the file's text without the answers that have these texts, which undoes `with_answers`."""
    lines, unwanted = text.split("\n"), set(cards)
    for answer in reversed(read_answers(text)):
        if answer.text in unwanted:
            first = answer.lines.start - 1
            blank_above = first > 0 and not lines[first - 1].strip()
            del lines[first - blank_above : answer.lines.stop - 1]
    return "\n".join(lines)


def _extents(lines: list[str]) -> Iterator[range]:
    """Yields the lines of each answer. It starts at a card, `Not:`, `Opening:` or an event, and ends at its `From:`."""
    start = last = 0
    for number, line in enumerate(lines, 1):
        own = _OWN_LABEL.match(line)
        is_from = own is not None and own[1].lower() == "from"
        stands_apart = not start or last < number - 1
        if _CARD.match(line) or (own and not is_from) or (_EVENT.match(line) and stands_apart):
            if start:
                yield range(start, last + 1)
            start = last = number
        elif start and is_from:
            yield range(start, number + 1)
            start = 0
        elif start and (looks_labelled(line.lstrip("-* ")) or (line.startswith(("- ", "* ")) and not stands_apart)):
            last = number
    if start:
        yield range(start, last + 1)


def _answer(numbers: range, lines: list[str]) -> Answer:
    own = {found[1].lower(): found[2].strip() for line in lines if (found := _OWN_LABEL.match(line))}
    stating = [line for line in lines if line.startswith(("#", "- ", "* ")) or looks_labelled(line)]
    markdown = "\n".join(line for line in stating if not _OWN_LABEL.match(line))
    passage = None
    if "from" in own:
        found = _PASSAGE.fullmatch(own["from"][:1000])
        passage = Citation(found["session"], found["quote"]) if found else Citation(own["from"], "")
    return Answer(numbers, "\n".join(lines), markdown, own.get("not", ""), own.get("opening", ""), passage)
