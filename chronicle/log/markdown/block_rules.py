"""Where a log's blocks differ from CommonMark's, as rules for markdown-it."""

import re

from markdown_it import MarkdownIt, rules_block
from markdown_it.rules_block import StateBlock

from chronicle.log.labels import looks_labelled
from chronicle.log.markdown.details import details
from chronicle.log.markdown.markup import SCRIPT

MOST_DEPTH = 50
MOST_MATHS_LINES = 100

_DEFINITION = re.compile(
    r"\[[^\]^]{1,200}\]:\s*<?(?:\w+://|mailto:|data:image/|\.{0,2}/\w|#\w|[^\s.]+\.[a-zA-Z]{2,4}\b)"
)
_INTERRUPTS = ["paragraph", "reference", "blockquote", "list"]


def _line(state: StateBlock, line: int) -> str:
    return state.src[state.bMarks[line] + state.tShift[line] : state.eMarks[line]]


def fence(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """Reads only the closed fences that the secrets scanner saw, so that the two agree on what is code."""
    return line in state.env["fences"] and rules_block.fence(state, line, end, silent)


def underlined_heading(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """Reads a heading of one line that is not labelled. Under anything else, `---` is a rule."""
    underlined = line + 1 < end and _line(state, line + 1)[:2] in ("--", "==")
    if not underlined or looks_labelled(_line(state, line)):
        return False
    parent = state.parentType
    found = rules_block.lheading(state, line, line + 2, silent)
    state.parentType = parent
    return found


def reference(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """Reads a link's definition only if it has something like an address: `[Ada]: hello` is text."""
    return _DEFINITION.match(_line(state, line)) is not None and rules_block.reference(state, line, end, silent)


def end_of_table(state: StateBlock, line: int, _end: int, silent: bool) -> bool:
    """Ends a table at a line without a bar."""
    return silent and state.parentType == "table" and "|" not in _line(state, line)


def script(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """Drops a script or style of several lines."""
    match = SCRIPT.match(_line(state, line))
    if match is None:
        return False
    closing = f"</{match[1].lower()}>"
    for last in range(line, end):
        text = _line(state, last).lower()
        if closing in text or (last > line and SCRIPT.match(text)):
            found = last > line and text.rstrip().endswith(closing)
            if found and not silent:
                state.line = last + 1
            return found
    return False


def maths(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """Reads `$$` maths of several lines as a fence."""
    if not state.src.startswith("$$", state.bMarks[line] + state.tShift[line]) or "$" in _line(state, line)[2:]:
        return False
    for last in range(line + 1, min(end, line + MOST_MATHS_LINES)):
        closing = _line(state, last).rstrip()
        if not closing or state.sCount[last] < state.blkIndent:
            return False
        if closing.endswith("$$"):
            if not silent:
                token = state.push("fence", "", 0)
                token.content = "\n".join(_line(state, at).rstrip() for at in range(line, last + 1))[2:-2]
                token.info, token.map = "math", [line, last + 1]
                state.line = last + 1
            return True
    return False


# A list takes two of markdown-it's levels. Past its limit it drops text, so ours must be met first.
PARSER = MarkdownIt("commonmark", {"maxNesting": 2 * MOST_DEPTH + 10}).enable("table").disable(["code", "html_block"])
PARSER.block.ruler.at("fence", fence, {"alt": _INTERRUPTS})
PARSER.block.ruler.at("lheading", underlined_heading)
PARSER.block.ruler.at("reference", reference)
PARSER.block.ruler.before("heading", "script", script, {"alt": _INTERRUPTS})
PARSER.block.ruler.before("heading", "maths", maths, {"alt": _INTERRUPTS})
PARSER.block.ruler.before("table", "details", details, {"alt": _INTERRUPTS})
PARSER.block.ruler.before("paragraph", "end_of_table", end_of_table, {"alt": ["blockquote"]})
