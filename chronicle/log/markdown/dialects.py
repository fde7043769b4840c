"""Rewrites what other programs put in a file, or put up with, as the Markdown that the parser reads."""

import re
from collections.abc import Iterator, Sequence
from html import unescape
from urllib.parse import quote, urlsplit

from chronicle.log.markdown.claims import is_claimed
from chronicle.log.markdown.details import with_tags_alone
from chronicle.log.markdown.foundry import without_enrichers
from chronicle.log.markdown.logseq import without_logseq
from chronicle.log.markdown.tag_arguments import CODE, arguments_of, markdown_link, rewritten
from chronicle.log.raw import Raw, margin

MOST_TAG_LINES = 30

_SHORTCODE = re.compile(rf"{CODE}|\{{\{{[<%]\s*+(?P<name>/?[\w-]++)(?P<arguments>[^{{}}]{{0,500}}?)/?[>%]\}}\}}")
_ESCAPED_LINK = re.compile(rf"{CODE}|(?P<link>(?:\\?!)?\\\[\\\[[^\[\]]{{1,300}}\\\]\\\])")
_ESCAPED_START = re.compile(r"(?:\\#){2,6} |\\?> ?\\\[\\?![\w-]+\\\]")
_TAG_START = re.compile(
    r"<(?:(?:iframe|video|audio|div|img)\b|(?:a|p|span|section|table) +[\w-]+=)[^<>\n]{0,2000}+$",
    re.IGNORECASE | re.MULTILINE,
)
_FRAME = re.compile(
    rf"{CODE}|<(?P<name>iframe|video|audio|source)\b(?P<arguments>[^<>]{{0,2000}})>|</(?:iframe|video|audio)>",
    re.IGNORECASE,
)
# An icon, and with it a link that has nothing else, such as Digital Garden puts beside each embedded note.
_ICON = r"""<svg\b[^<>]{0,500}?\bclass="[^"]{0,100}?\bicon\b[^<>]{0,500}+>(?:</?(?!svg)\w[^<>]{0,1000}>){0,40}+</svg>"""
_SVG_ICON = re.compile(rf"{CODE}|(?P<icon><a\b[^<>]{{0,500}}>{_ICON}</a>|{_ICON})")
_ATTRIBUTES = re.compile(r"\{ (?:#(?P<block>[a-zA-Z0-9-]{1,60})|\.block-language-[\w-]{1,60})\}\s*$")
# Some editors take a space in an address. Only a file's ending or a web address shows that it is one.
_LINK_END = re.compile(rf"""{CODE}|(?<!\])\]\((?P<address>(?:[^()<>\[\]"]|\([^()<>"]{{0,100}}+\)){{1,500}}+)(?=[)"])""")
_SPACED_ADDRESS = re.compile(r"https?://\S++ ++[^\s'(].*|(?=\S++ ).*[^\s.]\.(?:[a-z][a-z\d]{1,9}|[A-Z]{3,4})(?:#.*)?")
_QUOTES = re.compile(r"^(?: {0,3}> ?)+")
_ENDS_QUOTE = re.compile(r"\s*$|\[!|#{1,6} |(?:---+|___+|\*\*\*+)\s*$|\^[\w-]+$")
_DRAWING = re.compile(r"==⚠ +Switch to EXCALIDRAW VIEW")
_DRAWING_DATA = re.compile(r"#+ (?:Excalidraw Data|Text Elements|Drawing)\s*$")

_FOLDING = ("details", "spoiler", "expand", "collapse")
_SET_APART = ("callout", "alert", "notice", "hint", "admonition", "note")


def translated(path: str, raws: Sequence[Raw]) -> Sequence[Raw]:
    """Rewrites a file's public lines. Each keeps its number, and fences stay as they are."""
    whole = "\n".join([raw.text for raw in raws])
    if "EXCALIDRAW" in whole or "Excalidraw Data" in whole:
        raws = _without_drawing(raws)
    if "```" in whole and ">" in whole:
        raws = list(_with_fences_quoted(raws))
    if "\\" in whole:
        raws = rewritten(raws, _unescaped)
    if "@" in whole or "[[" in whole or "&Reference" in whole:
        raws = rewritten(raws, without_enrichers)
    raws = without_logseq(path, raws, whole)
    if "](" in whole:
        raws = rewritten(raws, _with_spaces_in_addresses)
    if "{{" in whole:
        raws = rewritten(raws, without_shortcodes)
    if "<" in whole and _TAG_START.search(whole):
        raws = list(_with_whole_tags(raws))
    if "<" in whole and re.search("<(?:iframe|video|audio)", whole, re.IGNORECASE):
        raws = rewritten(raws, lambda text: _FRAME.sub(_frame, text))
    if "<svg" in whole:
        raws = rewritten(raws, lambda text: _SVG_ICON.sub(lambda match: "" if match["icon"] else match[0], text))
    if "{ #" in whole or "{ ." in whole:
        raws = rewritten(raws, _without_attributes)
    if "{{" in whole or ("<" in whole and "<details" in whole.lower()):
        raws = list(with_tags_alone(raws))
    return raws


def without_shortcodes(text: str) -> str:
    """Rewrites the shortcodes of one line that have a likeness in Markdown."""
    return _SHORTCODE.sub(_shortcode, text) if "{{" in text else text


def _without_drawing(raws: Sequence[Raw]) -> Sequence[Raw]:
    """Puts one `excalidraw` fence in place of the plugin's notice and data. What the writer added stays."""
    marks = [raw for raw in raws if not raw.fence and (_DRAWING.match(raw.text) or raw.text == "# Excalidraw Data")]
    if not marks:
        return raws
    number = marks[0].number
    kept = [Raw(number, "```excalidraw", "opens"), Raw(number, "```", "inside")]
    for raw in raws:
        if _DRAWING_DATA.match(raw.text):
            break
        if not _DRAWING.match(raw.text):
            kept.append(raw)
    return sorted(kept, key=lambda raw: raw.number)


def _with_fences_quoted(raws: Sequence[Raw]) -> Iterator[Raw]:
    """Gives a plugin's fence in a callout the `>` that its lines lack. Obsidian reads them as in it, up to a blank."""
    edge = ""  # of the fence that is open
    for raw in raws:
        own = margin(raw.text)
        if raw.fence == "opens":
            language = raw.text[len(own) :].strip("`~ ").lower().partition(" ")[0]
            edge = re.sub(r"[^>\t]", " ", own) if ">" in own and is_claimed(language) else ""
        elif own.count(">") < edge.count(">"):
            rest = _QUOTES.sub("", raw.text)
            if _ENDS_QUOTE.match(rest):
                edge = ""
            else:
                raw = raw._replace(text=edge + rest, fence="inside")
        if raw.fence != "opens" and raw.text.rstrip().endswith("```"):
            edge = ""
        yield raw


def _unescaped(text: str) -> str:
    """Undoes an export's escaping of every sign of a link, heading or callout. A writer escapes only the first."""
    if start := _ESCAPED_START.match(text):
        text = start[0].replace("\\", "") + text[start.end() :]
    return _ESCAPED_LINK.sub(lambda match: re.sub(r"\\(?!\|)", "", match[0]) if match["link"] else match[0], text)


def _with_spaces_in_addresses(text: str) -> str:
    """Puts an address with a bare space between angle brackets, where CommonMark allows one."""

    def bracketed(match: re.Match[str]) -> str:
        address = (match["address"] or "").strip()
        return f"](<{address}> " if _SPACED_ADDRESS.fullmatch(address) else match[0]

    return _LINK_END.sub(bracketed, text) if "](" in text else text


def _without_attributes(text: str) -> str:
    """Rewrites the line that Digital Garden puts below a block: `{ #a1b2}` was `^a1b2`, and a class says nothing."""
    edge = margin(text)
    match = _ATTRIBUTES.match(text, len(edge))
    if match is None:
        return text
    return f"{edge}^{match['block']}" if match["block"] else edge


def _shortcode(match: re.Match[str]) -> str:
    """Rewrites one of Hugo's shortcodes. An unknown one stays, and is later left out with a warning."""
    if match["name"] is None:
        return match[0]
    name, given = match["name"].lower(), arguments_of(match["arguments"])
    words = next((given[word] for word in ("caption", "summary", "title", "label", "alt") if word in given), "")
    if name in ("ref", "relref"):
        path = given.get("path") or given.get("", "")
        is_address = match.string[: match.start()].rstrip().endswith(("](", "]:", '="'))
        return quote(path, "/#") if is_address else f"[[{path}]]"
    if name == "figure" and "src" in given:
        return "!" + markdown_link(words, given["src"])
    if name == "youtube":
        return markdown_link(
            words or "YouTube", "https://www.youtube.com/watch?v=" + (given.get("id") or given.get("", ""))
        )
    if name in _FOLDING:
        opening = "<details open>" if given.get("open") == "true" else "<details>"
        return f"{opening}<summary>{words or given.get('', '')}</summary>"
    if name in _SET_APART:
        return f"<aside><b>{words}</b> " if words else "<aside>"
    if name.startswith("/"):
        return _closing_tag(name[1:])
    if words and (address := given.get("file") or given.get("href") or given.get("url")):
        return markdown_link(words, address)  # a theme's own button or download
    return match[0]


def _closing_tag(name: str) -> str:
    if name in _FOLDING:
        return "</details>"
    return "</aside>" if name in _SET_APART else ""


def _with_whole_tags(raws: Sequence[Raw]) -> Iterator[Raw]:
    """Joins the lines of an HTML tag that runs over several."""
    index = 0
    while index < len(raws):
        raw, stop = raws[index], index + 1
        if not raw.fence and _TAG_START.search(raw.text):
            below = range(index + 1, min(index + MOST_TAG_LINES, len(raws)))
            last = next((at for at in below if ">" in raws[at].text.lstrip("> ") or raws[at].text.endswith(">")), index)
            inside = raws[index : last + 1]
            if all(other.text.strip() and not other.fence and other.secret == raw.secret for other in inside):
                stop = last + 1
        rest = (re.sub(r"^(?:> )+", "", other.text) for other in raws[index + 1 : stop])
        yield raw._replace(text=" ".join([raw.text, *rest]))
        index = stop


def _frame(match: re.Match[str]) -> str:
    """Rewrites an `<iframe>` as a link, and a player as an embed."""
    if match[0].startswith("`"):
        return match[0]
    given = arguments_of(match["arguments"] or "")
    address = unescape(given.get("src", ""))
    if not address:
        return ""
    try:
        host = urlsplit(address).hostname
    except ValueError:
        return ""
    if host is None and match["name"].lower() != "iframe":
        return "!" + markdown_link("", address)
    return markdown_link(given.get("title") or (host or address).removeprefix("www."), address)
