"""Comments that are themselves marks, and so mean the text round them: `%% GM only %%` down to `%% end %%`."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from chronicle.log.raw import Raw
from chronicle.log.secrets.comments import Comment
from chronicle.log.secrets.headers import Headers
from chronicle.log.secrets.marks.cues import DOUBTFUL, SURE, Place
from chronicle.log.secrets.marks.lexicon import read_phrase
from chronicle.log.secrets.marks.phrases import judge
from chronicle.log.secrets.outline import Outline
from chronicle.log.secrets.scan import Secret

_ENDS = re.compile(r"^\s*/|\b(?:ends?|ende|fin|fine)\b(?: of\b)?", re.IGNORECASE)
_STARTS = re.compile(r"\b(?:begins?|starts?|anfang|début|inicio|inizio)\b", re.IGNORECASE)


class _Opening(NamedTuple):
    comment: Comment
    at: int  # the index of its line, or of the next one if that is gone
    starts: bool  # it says that it does


def secrets_marked_by_comments(lines: Sequence[Raw], comments: Sequence[Comment]) -> Iterator[Secret]:
    numbers = [raw.number for raw in lines]
    outline = Outline(lines)
    opened: _Opening | None = None
    for comment in comments:
        text = comment.text.strip(" -#")
        if len(text) > 60:
            continue
        words = _STARTS.sub("", _ENDS.sub("", text))
        is_mark = judge(words, Place.SCRAP) == SURE or read_phrase(words).meaning == "GM"
        ends = _ENDS.search(text) is not None
        index = bisect_left(numbers, comment.number)
        if opened and ((ends and (is_mark or not words.strip())) or _repeats(comment, opened.comment)):
            yield Secret(opened.at, range(opened.at, bisect_right(numbers, comment.number)), SURE)
            opened = None
        elif ends or not is_mark or index == len(lines):
            continue
        elif numbers[index] == comment.number and outline[index].level:
            yield Secret(index, range(index, outline.section_end(index)), SURE)
        elif opened is None or not (opened.starts or opened.comment.alone):
            opened = _Opening(comment, index, words != text or "BELOW" in read_phrase(words).meaning)
    if opened and opened.starts:
        yield Secret(opened.at, range(opened.at, len(lines)), SURE)
    elif opened and opened.comment.alone:
        yield from _under(opened, outline)


def _repeats(comment: Comment, opening: Comment) -> bool:
    """Some tools end a secret with the comment that began it, such as `%%SECRET%%`."""
    is_same = comment.text.strip().casefold() == opening.text.strip().casefold()
    return is_same and (opening.alone or opening.text.isupper())


def _under(opened: _Opening, outline: Outline) -> Iterator[Secret]:
    """A mark that is never ended may mean what follows it."""
    is_kept = outline.lines[opened.at].number == opened.comment.number
    body = outline.next_filled(opened.at if is_kept else opened.at - 1)
    headers = Headers(outline)
    is_at_top = headers.is_under_title(opened.at) and not outline[opened.at].level and headers.is_among_facts(opened.at)
    if body < outline.size and is_at_top:
        yield Secret(body, range(body, outline.size), DOUBTFUL, reach="file")
    elif body < outline.size:
        end = outline.section_end(body) if outline.level(body) else outline.titled_end(body - 1)
        yield Secret(body, range(body, max(end, body + 1)), DOUBTFUL)
