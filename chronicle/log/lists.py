"""Lists as people type them, and lists of names with words that describe them."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from chronicle.log.text import Text

Known = Callable[[str], bool]

_SEMICOLON = re.compile("[;；]")
_COMMA = re.compile("[,，、]")
_COMMA_OR_AND = re.compile(r"[,，、](?: ?and )?| and | & ")
_DESCRIPTION = re.compile(r"(?<=\S) ?\(| \[| [-–—]+ |[,，]")
_ARTICLE = re.compile(r"the\s+")
_MOST_PARTS_OF_A_NAME = 4


class Described(NamedTuple):
    name: Text
    note: Text


def outside_brackets(text: Text) -> str:
    """The plain text with links, code and what stands in closed brackets as runs of `X`."""
    masked = text.masked()
    opened: list[int] = []
    pairs: list[tuple[int, int]] = []
    for match in re.finditer(r"[(\[{（]|([)\]}）])", masked):
        if not match[1]:
            opened.append(match.end())
        elif opened:
            start = opened.pop()
            while pairs and pairs[-1][0] > start:
                pairs.pop()
            pairs.append((start, match.start()))
    parts, done = [], 0
    for start, stop in pairs:
        parts += [masked[done:start], "X" * (stop - start)]
        done = stop
    return "".join([*parts, masked[done:]])


def split_list(text: Text) -> list[Text]:
    """Splits a list at semicolons if it has any, else at commas; never inside brackets."""
    masked = outside_brackets(text)
    cuts = _cuts(masked, _SEMICOLON if _SEMICOLON.search(masked) else _COMMA)
    return [text[start:stop].strip() for start, stop in cuts]


def split_names(text: Text, known: Known) -> list[Described]:
    masked = outside_brackets(text)
    if known(text.plain):
        return [describe(text, known)]
    if _SEMICOLON.search(masked):
        return [describe(item, known) for item in split_list(text)]
    items: list[tuple[int, int]] = []
    takes_description = False
    for start, stop in _keeping_known_names(text, _cuts(masked, _COMMA_OR_AND), known):
        piece = masked[start:stop].strip()
        after_comma = bool(items) and _DESCRIPTION.search(masked, items[-1][0], start) is not None
        if takes_description and after_comma and _in_lower_case(piece) and not known(piece):
            items[-1] = (items[-1][0], stop)
        else:
            items.append((start, stop))
            takes_description = not _in_lower_case(piece)
    return [describe(text[start:stop], known) for start, stop in items]


def describe(item: Text, known: Known, *, commas: bool = True) -> Described:
    """A name, and what follows it in brackets, or after a spaced dash or a comma."""
    item = item.strip()
    marks = _DESCRIPTION.finditer(outside_brackets(item), 0, 400)
    cuts = [mark.start() for mark in marks if commas or mark[0].lstrip()[:1] in ("(", "[")][:_MOST_PARTS_OF_A_NAME]
    cuts.append(len(item.plain))
    cut = next((cut for cut in reversed(cuts) if known(item.plain[:cut])), cuts[0])
    name = item[:cut].strip()
    if commas and not known(name.plain) and re.fullmatch(r"[^.]*\w\.", name.masked()):
        name = name[:-1]
    note = item[cut:].strip(" ,，-–—") if cut < len(item.plain) else Text()
    if re.fullmatch(r"[(\[]X*[)\]]\.?", outside_brackets(note)):
        note = note.strip(".")[1:-1].strip()
    return Described(name, note)


def _cuts(masked: str, separator: re.Pattern[str]) -> list[tuple[int, int]]:
    edges = [0, *(edge for match in separator.finditer(masked) for edge in match.span()), len(masked)]
    return [(start, stop) for start, stop in zip(edges[::2], edges[1::2], strict=True) if masked[start:stop].strip()]


def _keeping_known_names(text: Text, cuts: list[tuple[int, int]], known: Known) -> Iterator[tuple[int, int]]:
    index = 0
    while index < len(cuts):
        start, last = cuts[index][0], index
        for other in range(index + 1, min(index + _MOST_PARTS_OF_A_NAME, len(cuts))):
            name = text.plain[start : cuts[other][1]].partition("(")[0]
            if start + len(name) > cuts[other][0] and known(name):
                last = other
        yield start, cuts[last][1]
        index = last + 1


def _in_lower_case(piece: str) -> bool:
    """Whether words start in lower case, after any article: `her brother` does, and `the Frost Maiden` does not."""
    article = _ARTICLE.match(piece)
    return piece[article.end() if article else 0 :][:1].islower()
