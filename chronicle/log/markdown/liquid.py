"""Takes Liquid and kramdown's attribute lists out of a page of a Jekyll or Eleventy site. Nothing of it is run."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from chronicle.log.endings import is_markdown
from chronicle.log.front_matter import Property
from chronicle.log.markdown.tag_arguments import CODE, arguments_of, file_address, markdown_link
from chronicle.log.raw import Raw, margin

LONGEST_VALUE = 2000  # of a variable, which a page may show any number of times

_IN_TAG = r"(?:(?!\{[{%])[^`]){0,2000}?"
_TAG = re.compile(
    rf"""(?P<code>{CODE})
    | \{{%-?\s*+(?P<name>[\w-]++)(?P<arguments>{_IN_TAG})-?%\}}
    | \{{\{{(?![<%])-?(?P<value>{_IN_TAG})-?\}}\}}
    | (?<!\\)\{{:(?!\ ?\#)(?P<attributes>[^{{}}\n]{{0,500}}+)\}}""",
    re.VERBOSE,
)
# What only a page of Jekyll or Eleventy has.
_OF_A_SITE = re.compile(
    r"""\{%-?\s*(?:include|include_relative|link|post_url)\s | \{[{%][^{}\n]{0,100}?\b(?:site|page|collections)\.\w
    | \|\s*(?:relative|absolute)_url | \{:\ ?\.[\w-]""",
    re.VERBOSE,
)
_QUOTED = re.compile(r""""([^"]*)"|'([^']*)'""")
_JOINING = re.compile(r"\|\s*(append|prepend):([^|]*)")
_PICTURE = re.compile(r"\S\.(?:png|jpe?g|gif|webp|avif|svg)$", re.IGNORECASE)
_CONDITIONS = ("if", "unless", "case")
_LOOPS = ("for", "tablerow")
_AS_TYPED = ("raw", "highlight")
_SETTING = ("assign", "set")
_WORDS = ("text", "content", "caption", "title", "label", "name", "alt")  # the arguments that an include may show
_NOT_RUN = "`liquid:not run`"  # which is left out with a warning


class _Edit(NamedTuple):
    start: int
    stop: int
    text: str = ""


def is_a_sites_page(raws: Sequence[Raw], properties: Sequence[Property]) -> bool:
    """Whether a file shows by itself that it is such a page, as it must where its site's settings are out of sight."""
    return bool(properties) and any("{" in raw.text and not raw.fence and _OF_A_SITE.search(raw.text) for raw in raws)


def without_liquid(raws: Sequence[Raw], properties: Sequence[Property]) -> Sequence[Raw]:
    """Rewrites a page's lines, each under its own number. A line that held only Liquid goes whole."""
    whole = "\n".join(" " * len(raw.text) if raw.fence else raw.text for raw in raws)
    if "{" not in whole:
        return raws
    values = {f"{prefix}{each.name}": ", ".join(each.values) for each in properties for prefix in ("", "page.")}
    edits = list(_Page(whole, values).edits())[::-1]
    kept, start = [], 0
    for raw in raws:
        stop, done, text, is_edited = start + len(raw.text), start, "", False
        while edits and edits[-1].start <= stop:
            edit, is_edited = edits[-1], True
            if edit.start >= start:
                text += raw.text[done - start : edit.start - start] + edit.text
            done = edit.stop
            if edit.stop > stop:
                break
            edits.pop()
        text += raw.text[done - start :]
        if not is_edited or text[len(margin(text)) :].strip():
            kept.append(raw._replace(text=text))
        start = stop + 1
    return kept


class _Page:
    """One page's tags, and the values that are known without running it."""

    def __init__(self, text: str, values: Mapping[str, str]) -> None:
        self.text, self.values = text, dict(values)
        self.tags = [tag for tag in _TAG.finditer(text) if not tag["code"]]
        self.ends = _ends_of_blocks(self.tags)
        self.shown_variables = {tag["value"].partition("|")[0].strip() for tag in self._unconditional() if tag["value"]}

    def _unconditional(self) -> Iterator[re.Match[str]]:
        """Yields the tags that stand under no condition."""
        until = 0
        for tag in self.tags:
            if tag["name"] in _CONDITIONS:
                end = self.ends.get(tag.start())
                until = max(until, end.end() if end else len(self.text))
            elif tag.start() >= until:
                yield tag

    def edits(self) -> Iterator[_Edit]:
        """Yields what to put in place of each tag or block, in order."""
        done = 0
        for tag in self.tags:
            if tag.start() < done:
                continue
            name, end = tag["name"], self.ends.get(tag.start())
            if end and name in _AS_TYPED:
                yield from (_Edit(*tag.span()), _Edit(*end.span()))
                done = end.end()
            elif end and (name in (*_LOOPS, *_CONDITIONS) or self._is_unshown_capture(tag)):
                yield _Edit(tag.start(), end.end(), self._block(tag, end))
                done = end.end()
            elif name in _CONDITIONS:  # its end may have gone with a secret
                yield _Edit(tag.start(), len(self.text), _NOT_RUN)
                return
            elif (tag["attributes"] or "").strip() == "toc":
                yield _Edit(self._start_of_contents(tag, done), tag.end())
                done = tag.end()
            else:
                yield _Edit(*tag.span(), self._shown(tag))
                done = tag.end()

    def _is_unshown_capture(self, tag: re.Match[str]) -> bool:
        """Whether a tag captures text that the page never plainly shows. Any other such text stays where it stands."""
        return tag["name"] == "capture" and tag["arguments"].strip() not in self.shown_variables

    def _start_of_contents(self, tag: re.Match[str], done: int) -> int:
        """Finds the bullet above `{:toc}`, which only stands in for a table of contents."""
        own = self.text.rfind("\n", 0, tag.start())
        above = self.text.rfind("\n", 0, max(own, 0)) + 1
        return above if above >= done and margin(self.text[above : max(own, 0)]).strip() else tag.start()

    def _block(self, tag: re.Match[str], end: re.Match[str]) -> str:
        """Leaves out a block. Words under a condition may be for some readers only, so their writer is told."""
        inside = self.text[tag.end() : end.start()]
        has_words = any(map(str.isalpha, re.sub(r"<[^<>]*>", "", _TAG.sub("", inside))))
        return _NOT_RUN if has_words and tag["name"] not in _LOOPS else ""

    def _shown(self, tag: re.Match[str]) -> str:
        """Gives the Markdown for one tag."""
        if tag["value"] is not None:
            value = self._value(tag["value"])
            return self._address(tag, value) if re.search(r"\|\s*(?:\w+_)?url\b", tag["value"]) else value
        name, arguments = tag["name"], (tag["arguments"] or "").strip()
        if name in ("link", "post_url"):
            path = self._value(arguments.strip("{}")) if arguments.startswith("{{") else arguments.strip("\"'")
            return self._address(tag, "/" + path.lstrip("/"))
        if name in _SETTING:
            variable, _, value = arguments.partition("=")
            self.values[variable.strip()] = self._value(value)
            return ""
        return self._included(tag) if name else ""

    def _value(self, expression: str) -> str:
        """Gives the value of an expression. Of its filters, only those that join texts are followed."""
        value = self._term(expression)
        for name, term in _JOINING.findall(expression):
            value = value + self._term(term) if name == "append" else self._term(term) + value
        return value[:LONGEST_VALUE]

    def _term(self, expression: str) -> str:
        """Gives the quoted text or the known variable that an expression starts with."""
        if quoted := _QUOTED.match(expression.strip()):
            return (quoted[1] or quoted[2] or "").replace("\n", " ")
        return self.values.get(expression.partition("|")[0].strip(), "")[:LONGEST_VALUE]

    def _address(self, tag: re.Match[str], path: str) -> str:
        """Writes a path so that a slash before the tag does not double its own."""
        return file_address(path.lstrip("/") if self.text.endswith("/", 0, tag.start()) else path)

    def _included(self, tag: re.Match[str]) -> str:
        """Gives the note, the picture or the words that an include or a plugin's tag is handed."""
        given = arguments_of(tag["arguments"])
        first = given.get("", "")
        if tag["name"].startswith("include") and is_markdown(first) and len(given) == 1:
            return f"![[{first}]]"
        words = next((given[name] for name in _WORDS if given.get(name)), "")
        if f"={words}" in tag["arguments"]:  # without quotes it is a variable
            words = self._value(words)
        words = " ".join(words.split())
        if picture := next(filter(_PICTURE.search, given.values()), None):
            return "!" + markdown_link(words, picture)
        return words


def _ends_of_blocks(tags: Sequence[re.Match[str]]) -> dict[int, re.Match[str]]:
    """Pairs the start of each tag such as `for` with its `endfor`."""
    opened: dict[str, list[int]] = {}
    ends = {}
    for tag in tags:
        name = tag["name"] or ""
        if not name.startswith("end"):
            opened.setdefault(name, []).append(tag.start())
        elif starts := opened.get(name.removeprefix("end")):
            ends[starts.pop()] = tag
    return ends
