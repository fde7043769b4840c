"""Dataview's fields in a line: `name:: value`, `[name:: value]` and `(name:: value)`."""

import re
from typing import NamedTuple

from chronicle.log.document import Field
from chronicle.log.text import Span, Text

_NAME = r"(?P<name>[^\s:()\[\]][^:()\[\]]{0,60}+)::"
_ASIDE = r"\((?:[^()]++|\([^()]*+\))*+\)|\[[^\[\]]*+\]"  # brackets inside a value
_WHOLE_LINE = re.compile(rf"{_NAME}(?P<space>\s*)")
_BRACKETED = re.compile(rf"(?:(?P<square>\[)|\(){_NAME}\s*+(?P<value>(?:[^()\[\]]++|{_ASIDE})*+)(?(square)\]|\))")


class Fielded(NamedTuple):
    text: Text  # as a reader sees it
    fields: tuple[Field, ...]
    first_bracketed: int  # where the first field in brackets starts, or else the text's length


def read_fields(text: Text) -> Fielded:
    """Finds a line's fields, and rewrites each as `name: value`, or as its value alone if its brackets are round."""
    masked = text.masked()
    spans: list[Span] = []
    found: list[tuple[str, int, int]] = []
    done = length = 0
    first = None
    for match in _BRACKETED.finditer(masked):
        name = text.plain[match.start("name") : match.end("name")].strip()
        before = [*_between(text, done, match.start()), *([Span(f"{name}: ")] if match["square"] else [])]
        first = match.start() if first is None else first
        length += sum(len(span.text) for span in before)
        found.append((name, length, length + len(match["value"])))
        spans += [*before, *text[match.start("value") : match.end("value")].spans]
        done, length = match.end(), length + len(match["value"])
    if first is None:
        return _whole_line(text, masked)
    shown = Text([*spans, *text[done:].spans], text.line)
    return Fielded(shown, tuple(Field(name, shown[start:stop].strip()) for name, start, stop in found), first)


def _whole_line(text: Text, masked: str) -> Fielded:
    match = _WHOLE_LINE.match(masked)
    if match is None:
        return Fielded(text, (), len(text.plain))
    name, start = text.plain[: match.end("name")].strip(), match.end()
    if match["space"] or start == len(masked):  # `std::vector` stays as typed
        text = Text([*text[: match.end("name")].spans, *text[match.end("name") + 1 :].spans], text.line)
        start -= 1
    return Fielded(text, (Field(name, text[start:].strip()),), len(text.plain))


def _between(text: Text, start: int, stop: int) -> tuple[Span, ...]:
    return text[start:stop].spans if start < stop else ()
