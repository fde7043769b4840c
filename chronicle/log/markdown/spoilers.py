"""Marks the spans that a reader must tap to see."""

import re
from collections.abc import Iterator

from chronicle.log.markdown.tag_arguments import CODE
from chronicle.log.text import FOLDED, SPOILER, Span

_BARS = "||"
_CLOSED_DETAILS = re.compile(r"<details(?![^>]* open)")
_REDDITS = re.compile(rf"{CODE}|>! ?(?P<words>\S.{{0,2000}}?) ?!<")


def with_reddits_barred(source: str) -> str:
    """Rewrites `>!a spoiler!<` with bars, before its first sign is taken for a quote's."""
    return _REDDITS.sub(lambda it: f"||{it['words']}||" if it["words"] else it[0], source) if "!<" in source else source


def with_spoilers(lines: list[list[Span]]) -> list[list[Span]]:
    """Pairs the `||` of one paragraph, takes them out, and marks what stood between. An odd last one stays."""
    left = (
        sum(span.text.count(_BARS) for spans in lines for span in spans if "|" in span.text and _is_prose(span))
        // 2
        * 2
    )
    if not left:
        return lines
    marked: list[list[Span]] = []
    for spans in lines:
        marked.append([])
        for span in spans:
            parts = span.text.split(_BARS, left) if _is_prose(span) else [span.text]
            for index, part in enumerate(parts):
                if index:
                    left -= 1
                if part or not span.text:
                    marks = (SPOILER, *span.marks) if left % 2 else span.marks
                    marked[-1].append(span._replace(text=part, marks=marks))
    return marked


def folded(spans: list[Span]) -> list[Span]:
    return [span._replace(marks=(FOLDED, *span.marks)) for span in spans]


def with_details_covered(spans: list[Span]) -> Iterator[Span]:
    """Turns a closed `<details>` inside a table's cell, where it is no block, into a spoiler after its summary."""
    inside = in_summary = False
    for span in spans:
        tag = span.detail if span.kind == "html" else ""
        if _CLOSED_DETAILS.match(tag):
            inside = True
        elif inside and tag == "</details>":
            inside = False
        elif inside and tag.startswith("<summary"):
            in_summary = True
        elif inside and tag == "</summary>":
            in_summary = False
            yield Span(" ")
        elif inside and not in_summary:
            yield span._replace(marks=(SPOILER, *span.marks))
        else:
            yield span


def _is_prose(span: Span) -> bool:
    return span.kind == "text" and span.link is None
