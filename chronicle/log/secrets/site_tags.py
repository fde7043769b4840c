"""Secrets in the signs of Liquid, kramdown, Org and the like: comments, and tags or classes that speak of privacy."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from chronicle.log.secrets.marks.cues import SURE, Mark, strongest
from chronicle.log.secrets.marks.phrases import judge_tag

SIGNS = r"\{[%:#.{>]|#\+"

_TAG = re.compile(
    r"""(?<!\{)\{%-?\s*+(?P<end>end)?(?P<liquid>[\w-]{1,40}+|\#)(?P<arguments>(?:(?!\{%).)*?)%\}
    | \{::(?P<kramdown>comment)[^{}/]{0,200}+\} | (?P<kramdown_end>\{:/(?:comment)?\})
    | \#\+(?:BEGIN|(?P<org_end>END))_(?P<org>\w{1,40}+)
    | (?P<remark>\{\#-?\s(?:(?!\{\#).)*?\#\} | \{\{-?\ ?/\*(?:(?!\{\{-?\ ?/\*).)*?\*/\ ?-?\}\}
        | \{>>(?:(?!\{>>).)*?<<\})""",
    re.VERBOSE | re.DOTALL | re.IGNORECASE,
)
_ATTRIBUTES = re.compile(r"(?:\{:(?![:/])|(?<=\])\{(?=\.))([^{}\n]{1,500}+)\}")
_CLASS = re.compile(r"""\.([\w-]+)|class=["']([^"']*)|["'][^"']*["']""")
_BLANK = re.compile(r"\n[ \t]*\n")
_HEADING = re.compile(r"^ {0,3}(#{1,6}) ", re.MULTILINE)


class Marked(NamedTuple):
    start: int
    stop: int
    mark: Mark
    closed: bool = True


def marked_by_site_tags(text: str) -> Iterator[Marked]:
    """Finds them in a file's text. A comment that is never closed takes the rest of it."""
    opened: dict[str, list[tuple[int, Mark | None]]] = defaultdict(list)
    for tag in _TAG.finditer(text):
        name = (tag["liquid"] or tag["org"] or "comment").lower()
        if tag["remark"] or name == "#":
            yield Marked(*tag.span(), SURE)
        elif not (tag["end"] or tag["org_end"] or tag["kramdown_end"]):
            mark = _judge(name, tag["arguments"] or "")
            if mark and name.startswith("include"):
                yield Marked(*tag.span(), mark)
            else:
                opened[name].append((tag.start(), mark))
        elif opened[name]:
            start, mark = opened[name].pop()
            if mark:
                yield Marked(start, tag.end(), mark)
    for start, mark in (each for tags in opened.values() for each in tags):
        if mark:
            yield Marked(start, len(text), mark, closed=False)
    yield from _marked_by_classes(text)


def _judge(name: str, arguments: str) -> Mark | None:
    """Judges a tag by its name, an include by its file's name, and a condition by its variables."""
    if name == "comment":
        return SURE
    if name.startswith("include"):
        return strongest(map(judge_tag, re.findall(r"""^\s*["']?([\w/-]+)""", arguments)))
    if name == "if":
        return strongest(map(judge_tag, re.findall(r"[\w-]+", arguments)))
    return judge_tag(name)


def _marked_by_classes(text: str) -> Iterator[Marked]:
    """Finds what `{: .secret}` stands for: the block that it touches, or a heading's whole section."""
    done = 0
    for attributes in _ATTRIBUTES.finditer(text):
        classes = " ".join("".join(found) for found in _CLASS.findall(attributes[1])).split()
        mark = SURE if "hidden" in classes else strongest(map(judge_tag, classes))
        if mark and attributes.start() >= done:
            start = max((blank.end() for blank in _BLANK.finditer(text, done, attributes.start())), default=done)
            blank = _BLANK.search(text, attributes.end())
            done = blank.start() if blank else len(text)
            if heading := _HEADING.search(text, start, done):
                later = (other for other in _HEADING.finditer(text, done) if len(other[1]) <= len(heading[1]))
                done = next((other.start() - 1 for other in later), len(text))
            yield Marked(start, done, mark)
