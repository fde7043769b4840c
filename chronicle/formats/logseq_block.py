"""Logseq's `((block reference))`, as the words of the block."""

from collections.abc import Iterator

from chronicle.formats.format import UnsupportedError, Vault
from chronicle.log.document import Heading, Paragraph, walk
from chronicle.log.text import Piece, Span, Text

MOST_REFERENCES = 20  # that are followed inside one block


def read(piece: Piece, vault: Vault) -> Text:
    blocks = vault.once(_blocks)
    if piece.source not in blocks:
        raise UnsupportedError("This reference is to a block that is missing or secret, so it is left out.")
    return Text(_spans(piece.source, blocks, set()))


def _spans(identifier: str, blocks: dict[str, list[Span]], followed: set[str]) -> Iterator[Span]:
    """Yields a block's spans, with each block that it refers to in its place, once."""
    followed.add(identifier)
    for span in blocks.get(identifier, ()):
        if span.piece is None or span.piece.language != "logseq-block":
            yield span
        elif span.piece.source not in followed and len(followed) <= MOST_REFERENCES:
            yield from _spans(span.piece.source, blocks, followed)


def _blocks(vault: Vault) -> dict[str, list[Span]]:
    """Gives the words of each block that has an id. No edition repeats a secret one, which would lose its mark."""
    found = {}
    for log in vault.campaign.logs.values():
        for block in () if log.document.hidden else walk(log.document.blocks):
            if not isinstance(block, Heading | Paragraph):
                continue
            lines = log.lines[block.lines.start : block.lines.stop]
            for count, line in enumerate(lines, 1):
                identifier = block.identifier if isinstance(block, Heading) else line.source.anchor.removeprefix("^")
                if identifier and not any(each.source.secret for each in lines[:count]):
                    spans = [span for each in lines[:count] for span in (Span(" "), *each.text.spans)]
                    found[identifier] = [span for span in spans[1:] if span.kind not in ("embed", "footnote")]
    return found
