"""Secrets between an opening and a closing sign: Foundry's sections, Hugo's shortcodes, BBCode, `^[asides]`."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from chronicle.log.raw import SECRET_MARK, Raw
from chronicle.log.secrets.comments import rejoined
from chronicle.log.secrets.marks.cues import SURE, Mark, strongest
from chronicle.log.secrets.marks.lexicon import read_phrase
from chronicle.log.secrets.marks.lines import line_mark, lone_mark, opening_mark, titled_mark, unescaped, unless_covered
from chronicle.log.secrets.marks.phrases import judge_tag, says_public
from chronicle.log.secrets.site_tags import SIGNS, marked_by_site_tags

_TAG = re.compile(
    r"""\{\{\\?[<%]\s*+(?P<hugo>/?[\w-]{1,40}+)(?P<arguments>[^{}]{0,500}?)[>%]\}\}
    | (?:\\?<|&lt;)(?P<html>/?[a-zA-Z][\w-]{0,30}+)(?P<attributes>(?:\s(?:(?!&gt;)[^<>]){0,2000}+)?)/?\\?(?:>|&gt;)
    | \\?\[(?P<bbcode>/?[a-zA-Z][\w-]{1,20}+)(?:[:=][^\[\]\n]{0,80}+)?\\?\]""",
    re.VERBOSE,
)
_CODE_OR_COMMENT = re.compile(rf"(?<!\\)`[^`]{{1,2000}}+`|{SECRET_MARK}[^{SECRET_MARK}]*+{SECRET_MARK}")
_SIGN = re.compile(rf"<|\[/|&lt;|\^\[|{SIGNS}")
_ASIDE = re.compile(r"\^\[((?:[^\[\]]|\[\[[^\[\]]{1,200}\]\]|\[[^\[\]]{1,200}\]){1,2000}+)\]")
_ATTRIBUTE = re.compile(r"""(?:([\w-]+)\s*=\s*)?(?:["“”]([^"“”]*)["“”]|'([^']*)'|([^\s"'>]+))""")
_SUMMARY = re.compile(r"[\s>]*+\\?<summary[^<>]{0,200}>(.{0,300}?)\\?</summary", re.IGNORECASE | re.DOTALL)
_FIRST_LINE = re.compile(r"\s*+(?:[^\w\n]{1,8}\n\s*+)?([^\n]{0,200})")  # Notion may put an icon above it
_INVISIBLE = re.compile(
    r"display ?: *none|visibility ?: *(?:hidden|collapse)|(?<![\w-])(?:(?:opacity|font-size) ?: *0(?![.\d]*[1-9])"
    r"|color ?: *transparent)"
)
_HIDING_CLASSES = frozenset({"hidden", "hide", "d-none", "invisible"})
_BOXES = frozenset({"div", "section", "span", "p"})
_TITLES = ("", "title", "summary", "label", "caption", "text")  # the arguments of a shortcode that it shows
_ALONE = frozenset({"img", "hr", "br", "input", "source", "figure shortcode", "youtube shortcode", "ref shortcode"})


class Element(NamedTuple):
    """Its ends are offsets into the file's lines, joined."""

    start: int
    stop: int
    number: int  # of its first line
    mark: Mark
    closed: bool
    says_public: bool


def find_elements(lines: Sequence[Raw]) -> list[Element]:
    """The secret ones, in order. One that is never closed takes the rest of the file."""
    if not _SIGN.search("\n".join(raw.text for raw in lines)):
        return []
    text = "\n".join(map(_without_code, lines))
    starts = _starts(lines)
    found = []
    for tag, stop in _paired(text):
        mark, title = _judge(tag, text, closed=stop is not None)
        if mark:
            number = lines[bisect_right(starts, tag.start()) - 1].number
            found.append(Element(tag.start(), stop or len(text), number, mark, stop is not None, says_public(title)))
    for aside in _ASIDE.finditer(text):
        if mark := line_mark(" ".join(aside[1].split())):
            number = lines[bisect_right(starts, aside.start()) - 1].number
            found.append(Element(aside.start(), aside.end(), number, mark, True, says_public(aside[1])))
    for start, stop, mark, closed in marked_by_site_tags(text):
        found.append(Element(start, stop, lines[bisect_right(starts, start) - 1].number, mark, closed, False))
    return sorted(found, key=lambda element: (element.start, element.stop))


def without_elements(lines: Sequence[Raw], elements: Iterable[Element], *, reveal: bool) -> list[Raw]:
    """Cuts them out, or with `reveal` marks them."""
    starts = _starts(lines)
    cuts: dict[int, list[int]] = defaultdict(list)
    done = 0
    for element in elements:
        start, done = max(element.start, done), max(element.stop, done)
        if start < done:
            for index in range(bisect_right(starts, start) - 1, bisect_right(starts, done - 1)):
                cuts[index] += [max(start - starts[index], 0), done - starts[index]]
    kept = []
    for index, raw in enumerate(lines):
        if index not in cuts:
            kept.append(raw)
            continue
        edges = [0, *cuts[index], None]
        parts = [raw.text[edges[at] : edges[at + 1]] for at in range(len(edges) - 1)]
        kept += rejoined(raw, parts, reveal=reveal)
    return kept


def _starts(lines: Sequence[Raw]) -> list[int]:
    return [0, *accumulate(len(raw.text) + 1 for raw in lines[:-1])]


def _without_code(raw: Raw) -> str:
    """The line with spaces in place of its code and of the comments that are shown, so that offsets hold."""
    if raw.secret or (raw.fence and not raw.holds):
        return " " * len(raw.text)
    return _CODE_OR_COMMENT.sub(lambda found: " " * len(found[0]), raw.text)


def _paired(text: str) -> Iterator[tuple[re.Match[str], int | None]]:
    """Each opening tag, with the end of the tag that closes it."""
    opened: dict[str, list[re.Match[str]]] = defaultdict(list)
    for tag in _TAG.finditer(text):
        typed = (tag["html"] or tag["bbcode"] or f"{tag['hugo']} shortcode").lower()
        name = typed.lstrip("/") + (" bbcode" if tag["bbcode"] else "")
        if typed.startswith("/"):
            if opened[name]:
                yield opened[name].pop(), tag.end()
        elif name in _ALONE:
            yield tag, tag.end()
        else:
            opened[name].append(tag)
    for tags in opened.values():
        for tag in tags:
            yield tag, None


def _judge(tag: re.Match[str], text: str, *, closed: bool) -> tuple[Mark | None, str]:
    """An opening tag's mark, and its title."""
    name = (tag["html"] or tag["hugo"] or tag["bbcode"]).lower()
    typed = tag["attributes"] or tag["arguments"] or ""
    marks, title = [], ""
    # In a chat log, `<DM>` and `[GM]` only say who speaks.
    is_speaker = not closed and (tag["bbcode"] or read_phrase(name).meaning != "SECRET")
    if not is_speaker and not (tag["html"] and typed and "=" not in typed):
        marks.append(_name_mark(name))
    for key, *values in _ATTRIBUTE.findall(unescaped(typed)):
        attribute, value = key.lower(), "".join(values)
        if tag["hugo"] and attribute in _TITLES and name not in ("ref", "relref"):
            title += f" {value}"
            marks.append(unless_covered(titled_mark("", value), f"<{name}"))
        elif not attribute and value.startswith("data-"):
            marks.append(judge_tag(value.removeprefix("data-")))
        elif attribute == "class" and not _HIDING_CLASSES.isdisjoint(value.split()):
            marks.append(SURE)
        elif attribute in ("class", "type", "data-visibility", "data-audience", "data-callout"):
            marks += [judge_tag(word) for word in value.split() if read_phrase(word).meaning != "SPOILER"]
        elif attribute == "id" and closed and name in _BOXES:
            marks.append(judge_tag(value))
        elif is_invisible(attribute, value.lower()) and (closed or name in _BOXES):
            marks.append(SURE)
    if closed and (name == "template" or name in _HIDING_CLASSES):
        marks.append(SURE)
    if name == "details" and (summary := _SUMMARY.match(text, tag.end())):
        title = unescaped(" ".join(summary[1].split()))
        marks.append(unless_covered(titled_mark("", title), tag[0]))
    if name == "aside" and (first := _FIRST_LINE.match(text, tag.end())):
        title = first[1].strip()
        marks += [opening_mark(title), lone_mark(title)]
    return strongest(marks), title


@lru_cache(maxsize=256)
def _name_mark(name: str) -> Mark | None:
    return titled_mark(name, "")


def is_invisible(attribute: str, value: str) -> bool:
    """Whether this attribute keeps an element of HTML or SVG out of sight."""
    if attribute in ("style", "display", "visibility", "opacity"):
        return _INVISIBLE.search(value if attribute == "style" else f"{attribute}:{value}") is not None
    return "hidden" in (attribute, attribute or value)
