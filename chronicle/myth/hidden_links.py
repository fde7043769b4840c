"""Links from what is published to what is held back."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from urllib.parse import unquote

from chronicle.log.document import Document, SourceLine
from chronicle.log.endings import without_ending
from chronicle.log.labels import read_label
from chronicle.log.spelling import key
from chronicle.log.text import Span, Text


def linked_names(documents: Iterable[Document]) -> set[str]:
    """The `name_of` every file that these documents link to, embed, or name in a property."""
    targets = set()
    for document in documents:
        targets |= {span.link.target for line in document.lines for span in line.text.spans if span.link}
        for found in document.properties:
            targets |= {unquote(value.strip("![]").partition("|")[0]) for value in found.values}
    return set(map(name_of, targets))


def name_of(path: str) -> str:
    return without_ending(key(path.replace("\\", "/").rpartition("/")[2]))


def with_hidden_names_masked(
    documents: Sequence[Document], unopened: Iterable[str], files: Iterable[str]
) -> list[Document]:
    """Takes out the names of hidden notes where the writer does not expect them to be read.

    An embed would print its note's name. `## Person: [[The Traitor|the maid]]` would name a card, and so an address.
    """
    hidden = set(map(name_of, unopened))
    shown = set(map(name_of, files))
    for document in documents:
        if document.hidden and not document.lines:
            hidden |= {name_of(document.path), *(key(value) for found in document.properties for value in found.values)}
        else:
            shown.add(name_of(document.path))
    hidden -= shown
    return [_masked(document, hidden) for document in documents] if hidden else list(documents)


def _masked(document: Document, hidden: Collection[str]) -> Document:
    """The same document, if it has no such heading or embed."""
    if not any(_gives_away(line, hidden) for line in document.lines):
        return document
    lines = list(document.lines)
    for index, line in enumerate(lines):
        if _gives_away(line, hidden):
            spans = [span for span in line.text.spans if not (span.kind == "embed" and _leads_to(span, hidden))]
            if line.shape == "heading":
                spans = [span._replace(link=None) if _leads_to(span, hidden) else span for span in spans]
            text = Text(spans, index)
            lines[index] = line._replace(text=text, label=read_label(text))
    return replace(document, lines=tuple(lines))


def _gives_away(line: SourceLine, hidden: Collection[str]) -> bool:
    spans = (span for span in line.text.spans if span.link and (span.kind == "embed" or line.shape == "heading"))
    return any(_leads_to(span, hidden) for span in spans)


def _leads_to(span: Span, hidden: Collection[str]) -> bool:
    link = span.link
    return link is not None and "//" not in link.target and name_of(link.target) in hidden
