"""Which picture stands for a card."""

from collections.abc import Iterable

from chronicle.log.text import Ref
from chronicle.myth.names.targets import is_picture
from chronicle.myth.reading.logs import Line


def first_picture(lines: Iterable[Line]) -> Ref | None:
    """Finds the first picture in some lines. One in a spoiler does not count, since it would be shown uncovered."""
    embeds = (span for line in lines for span in line.text.spans if span.kind == "embed")
    refs = (span.ref for span in embeds if span.ref and not span.is_spoiler)
    return next((ref for ref in refs if ref.sort == "file" and is_picture(ref.target)), None)
