"""The first pass over a file's raw lines: finds closed code fences, and takes out comments."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from chronicle.log.raw import SECRET_MARK, Raw, margin
from chronicle.log.secrets.fences import Fence, Fences

# An export may escape any sign of a comment, and a word processor makes one dash of two.
_PERCENTS = r"%%|\\%\\%|%\\%|&#37;&#37;"
_OPENER = re.compile(rf"(?P<percents>{_PERCENTS})|(?P<arrow>(?:\\?<|&lt;)\\?!(?:\\?-\\?-|[–—]))|\\[`\\]|(?P<code>`+)")
_CLOSERS = {"percents": re.compile(_PERCENTS), "arrow": re.compile("-->")}
_ESCAPED_ARROW = re.compile(r"(?:\\?-\\?-|[–—])(?:\\?>|&gt;)")
_SIGNS = ("%%", "%\\%", "&#37;", "!-", "!\\-", "!–", "!—", "]:")
# The usual comment where there is no other: the definition of a link that leads nowhere.
_EMPTY_LINK = re.compile(r"([\s>]*)\[(?://|comment|_?)\]:\s*(?:#|<>)\s+(.*)")


class Comment(NamedTuple):
    number: int  # of the line on which it opens
    text: str  # as much as stands on that line
    alone: bool  # on its line
    in_scene: bool  # between two `~~~`


class Uncommented(NamedTuple):
    lines: list[Raw]
    comments: list[Comment]
    unclosed: bool  # the last one


def uncomment(sources: Sequence[str], first: int, *, reveal: bool = False, scenes: bool = True) -> Uncommented:
    """Takes out the comments, or with `reveal` marks them. `first` is the number of the first line.

    Of a comment and code, whichever opens first wins. A line that held only a comment goes whole. Without `scenes`,
    what stands between two `~~~` is code like any other.
    """
    whole = "\n".join(sources)
    if not any(sign in whole for sign in (*_SIGNS, "```", "~~~")):
        return Uncommented([Raw(number, source) for number, source in enumerate(sources, first)], [], False)
    reader = _Reader(reveal)
    fences = Fences(sources)
    index = 0
    while index < len(sources):
        fence = None if reader.closer else fences.opening_at(index)
        if fence is None:
            reader.read(Raw(first + index, sources[index]))
            index += 1
            continue
        if fence.holds == "scene" and not scenes:
            fence = fence._replace(holds="")
        reader.read_fence(sources[index : fence.last + 1], first + index, fence)
        index = fence.last + 1
    return Uncommented(reader.lines, reader.comments, reader.closer is not None)


def rejoined(raw: Raw, parts: Sequence[str], *, reveal: bool) -> list[Raw]:
    """What is left of a line that is given as public and secret parts by turns."""
    public = "".join(parts[::2])
    is_all_secret = len(parts) > 1 and len(margin(public)) >= len(public.rstrip())
    if not reveal:
        return [] if is_all_secret else [raw._replace(text=public)]
    if is_all_secret:
        return [raw._replace(text="".join(parts), secret=True)]
    if raw.fence:
        return [raw._replace(secret=len(parts) > 1 or raw.secret)]
    marked = list(parts)
    marked[1::2] = [f"{SECRET_MARK}{part.replace(SECRET_MARK, '')}{SECRET_MARK}" for part in parts[1::2]]
    return [raw._replace(text="".join(marked))]


class _Reader:
    def __init__(self, reveal: bool) -> None:
        self.reveal = reveal
        self.lines: list[Raw] = []
        self.comments: list[Comment] = []
        self.closer: re.Pattern[str] | None = None  # of the comment that is open

    def read(self, raw: Raw) -> None:
        if "]:" in raw.text and not self.closer and (link := _EMPTY_LINK.fullmatch(raw.text)):
            self.comments.append(Comment(raw.number, link[2], alone=False, in_scene=raw.holds == "scene"))
            self.lines += rejoined(raw, [link[1], link[2]], reveal=self.reveal)
            return
        may_open = ("%" in raw.text or "!" in raw.text or "&" in raw.text) and any(sign in raw.text for sign in _SIGNS)
        if self.closer or may_open:
            self.lines += rejoined(raw, self._split(raw), reveal=self.reveal)
        else:
            self.lines.append(raw)

    def read_fence(self, sources: Sequence[str], first: int, fence: Fence) -> None:
        """A comment that opens in a drawing or a scene runs on past the fence, which stays whole."""
        self.lines.append(Raw(first, sources[0], "opens"))
        inside = sources[1:-1] if fence.closed else sources[1:]
        for number, source in enumerate(inside, first + 1):
            if fence.holds:
                self.read(Raw(number, source, "inside", holds=fence.holds))
            elif "mermaid" in sources[0] and source.lstrip(" \t>").startswith("%%"):  # a diagram does not draw it
                self.comments.append(Comment(number, "", alone=False, in_scene=False))
                self.lines += rejoined(Raw(number, source, "inside"), ["", source], reveal=self.reveal)
            else:
                self.lines.append(Raw(number, source, "inside"))
        if fence.closed:
            self.lines.append(Raw(first + len(sources) - 1, sources[-1], "inside"))

    def _split(self, raw: Raw) -> list[str]:
        """The line's public and secret parts by turns."""
        source = raw.text
        ends_of_runs: dict[int, list[int]] = defaultdict(list)
        for run in re.finditer("`+", source):
            ends_of_runs[len(run[0])].append(run.end())
        parts = [""] if self.closer else []
        done = position = 0
        length = len(source.rstrip())
        while True:
            if self.closer:
                end = self.closer.search(source, done)
                parts.append(source[done : end.start() if end else None])
                if done:
                    alone = len(parts) == 2 and not parts[0].strip() and end is not None and end.end() >= length
                    self.comments.append(Comment(raw.number, parts[-1], alone, raw.holds == "scene"))
                if end is None:
                    return parts
                done = position = end.end()
                self.closer = None
            match = _OPENER.search(source, position)
            if match is None:
                return [*parts, source[done:]]
            position = match.end()
            if match.lastgroup in _CLOSERS:
                parts.append(source[done : match.start()])
                is_escaped = match.lastgroup == "arrow" and match[0] != "<!--"
                done, self.closer = position, _ESCAPED_ARROW if is_escaped else _CLOSERS[match.lastgroup]
            elif match.lastgroup == "code":
                ends = ends_of_runs[len(match[0])]
                later = bisect_right(ends, position)
                position = ends[later] if later < len(ends) else position
