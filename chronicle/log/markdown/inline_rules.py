"""What Obsidian adds to CommonMark inside a line, as rules for markdown-it."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline

from chronicle.log.markdown.markup import BLOCK_TAGS, INLINE_TAGS, SCRIPT, TAG
from chronicle.log.raw import SECRET_MARK

_SPECIAL = re.compile(rf"[\n\\`*_~\[\]<&=^${{{SECRET_MARK}]|!(?=\[)")

_WIKILINK = re.compile(r"(!?)\[\[(?=\s*[^\s|\]])((?:[^\[\]\n]{1,500}+|\[[^\[\]\n]{0,200}+\]){1,9}+)\]\](?!\(\w+:)")
# A link that lacks its last bracket, and one that was never filled in.
_HALF_CLOSED = re.compile(r"(!?)\[\[([^\W\d_][^\[\]\n]{2,100}+)\](?![(\[]|[^\[\]\n]{0,500}+\]|,? ?\[[^\[])")
_EMPTY_LINK = "[[]]"
_FOOTNOTE = re.compile(r"\[\^([^\s\[\]]{1,60})\]")
_HIGHLIGHT = re.compile(r"==(?=[^\s=])(.{1,1000}?)(?<=[^\s=])==", re.DOTALL)
_ASIDE = re.compile(r"\^\[((?:[^\[\]]|\[\[[^\[\]]{1,200}\]\]){1,1000}+)\]")
_SECRET = re.compile(f"{SECRET_MARK}([^{SECRET_MARK}]*){SECRET_MARK}")
_PIECES = {
    "$": (
        "math",  # but not the prices in "$5 or $10"
        re.compile(
            r"(?<!\$)\$\$[^$\n]{1,2000}+\$\$(?!\$)"
            r"|(?<![\w$])\$(?![\s$])(?:[^$`\\\n]|\\.){1,500}+(?<!\s)\$(?![^\W_]|\$)"
        ),
    ),
    "<": ("templater", re.compile(r"<%.{1,2000}?%>")),
    "{": ("shortcode", re.compile(r"\{\{[<%].{1,500}?[>%]\}\}")),
}
_LAYOUT_TAGS = ("article", "footer", "header", "main", "nav")
_CONTROL_TAGS = ("button", "label", "link", "meta", "picture", "time")  # a bare one may be a writer's placeholder
_WRAPPERS = {"=": (_HIGHLIGHT, "mark"), "^": (_ASIDE, "aside"), SECRET_MARK: (_SECRET, "secret")}


def wikilink(state: StateInline, silent: bool) -> bool:
    """Reads `[[a link]]`, `![[an embed]]` or `[^a-footnote]`."""
    if state.src[state.pos] not in "![":
        return False
    if state.src.startswith(_EMPTY_LINK, state.pos, state.posMax):
        if not silent:
            state.append_pending("…")
        state.pos += len(_EMPTY_LINK)
        return True
    matches = (pattern.match(state.src, state.pos, state.posMax) for pattern in (_WIKILINK, _FOOTNOTE, _HALF_CLOSED))
    match = next(filter(None, matches), None)
    if match is None:
        return False
    if not silent:
        token = state.push("footnote" if match.re is _FOOTNOTE else "wikilink", "", 0)
        token.content, token.markup = match[match.re.groups], match[0]
    state.pos = match.end()
    return True


def wrapper(state: StateInline, silent: bool) -> bool:
    """Reads `==a highlight==`, `^[an aside]`, and a secret that is shown."""
    pattern, name = _WRAPPERS.get(state.src[state.pos], (None, ""))
    match = pattern.match(state.src, state.pos, state.posMax) if pattern else None
    if match is None or state.level > 10:
        return False
    if not silent:
        limit = state.posMax
        state.pos, state.posMax = match.span(1)
        state.push(f"{name}_open", name, 1)
        state.md.inline.tokenize(state)
        state.push(f"{name}_close", name, -1)
        state.posMax = limit
    state.pos = match.end()
    return True


def piece(state: StateInline, silent: bool) -> bool:
    """Reads maths, a Templater command or a Hugo shortcode, inside which nothing is Markdown."""
    language, pattern = _PIECES.get(state.src[state.pos], ("", None))
    match = pattern.match(state.src, state.pos, state.posMax) if pattern else None
    if match is None:
        return False
    if not silent:
        token = state.push("piece", "", 0)
        token.info, token.content = language, match[0]
    state.pos = match.end()
    return True


def text(state: StateInline, silent: bool) -> bool:
    """Reads plain text as markdown-it does, but stops only where a rule of ours could start, and within the range."""
    match = _SPECIAL.search(state.src, state.pos, state.posMax)
    stop = match.start() if match else state.posMax
    if stop == state.pos:
        return False
    if not silent:
        state.append_pending(state.src[state.pos : stop])
    state.pos = stop
    return True


def html(state: StateInline, silent: bool) -> bool:
    """Reads a harmless tag, or a whole script. Anything else, such as `<sighs>`, stays text."""
    if state.src[state.pos] != "<":
        return False
    if script := SCRIPT.match(state.src, state.pos, state.posMax):
        closing = re.compile(rf"</{script[1]}\s*>|<{script[1]}|\n", re.IGNORECASE)
        end = closing.search(state.src, script.end(), state.posMax)
        if end is None or not end[0].startswith("</"):
            return False
        kind, stop = "script", end.end()
    elif (tag := TAG.match(state.src, state.pos, state.posMax)) and _is_html(tag):
        kind, stop = "html", tag.end()
    elif tag and _is_a_sites_own(tag):
        kind, stop = "script", tag.end()
    else:
        return False
    if not silent:
        state.push(kind, "", 0).content = state.src[state.pos : stop]
    state.pos = stop
    return True


def _is_html(tag: re.Match[str]) -> bool:
    """Whether a tag is one of HTML's. `<a long pause>` is a stage direction."""
    words = tag[3].strip(" /")
    return tag[2].lower() in INLINE_TAGS | BLOCK_TAGS and ("=" in words or words in ("", "open"))


def _is_a_sites_own(tag: re.Match[str]) -> bool:
    """Whether a tag only means something in its own site's layout, as a custom element does. Its words stay."""
    is_typed_as_html = bool(tag[1]) or "=" in tag[3]
    name = tag[2].lower()
    return name in _LAYOUT_TAGS or (is_typed_as_html and ("-" in name or name in _CONTROL_TAGS))


class _Parser(MarkdownIt):
    """Addresses come through as typed. They are judged when they are resolved."""

    def validateLink(self, url: str) -> bool:
        return True

    def normalizeLink(self, url: str) -> str:
        return url


PARSER = _Parser("commonmark", {"maxNesting": 20}).enable("strikethrough")
PARSER.inline.ruler.at("text", text)
PARSER.inline.ruler.after("text", "wikilink", wikilink)
PARSER.inline.ruler.at("html_inline", html)
PARSER.inline.ruler.push("wrapper", wrapper)
PARSER.inline.ruler.push("piece", piece)
