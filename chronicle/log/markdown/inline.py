"""Source lines to their spans."""

import re
from collections.abc import Sequence
from typing import Any
from urllib.parse import unquote

from markdown_it.token import Token

from chronicle.log.document import stem_of
from chronicle.log.endings import without_ending
from chronicle.log.markdown.claims import claim_inline
from chronicle.log.markdown.dialects import without_shortcodes
from chronicle.log.markdown.inline_rules import PARSER
from chronicle.log.markdown.markup import TAG, clean_tag
from chronicle.log.markdown.spoilers import with_spoilers
from chronicle.log.problems import Location
from chronicle.log.text import Link, Piece, Span

SCHEME = re.compile(r"[a-zA-Z][a-zA-Z0-9+.-]*:|//")
_IN_TAG = (
    r"[^\s!-,.:-@\[-^`{-~¡«»¿·،؛؟।॥\u2000-\u200c\u200e-\u206f\u2e00-\u2e7f\u3000-\u3003\u3008-\u301f！（），：；？]"
)
_BARE = re.compile(
    rf"""(?<!\w)(https?://  # an address may end in a bracket that it opened
        (?:[^\s<>|]*\([^\s<>|()]*\)(?=[.,;:!?'"”’)\]]*(?:[\s<>|]|$)) | [^\s<>|]*[^\s<>|.,;:!?'"”’)\]]))
    | (?<!\S)\#(?![/-]|\d+(?!{_IN_TAG})){_IN_TAG}+""",
    re.VERBOSE,
)
_ICON = re.compile(  # of Iconize, of Icon Shortcodes, and of Material for MkDocs
    r""":(?:(?:Fa[srb]|Li|Ri|Ra|Ib|Si|Ti|Bo|Bx[sl]?|Co|Fe|Gi|Ob|Oc)[A-Z0-9][A-Za-z0-9]{0,60}
    | (?:fa[srb]|luc|ri[sl]|rpg|obs)_[a-z0-9_]{1,60}
    | (?:material|fontawesome|octicons|simple)-[a-z0-9-]{1,60}):[ ]?""",
    re.VERBOSE,
)
# The page of a video, a song or a post. Obsidian and Logseq embed one with a picture's mark.
_PAGE_ELSEWHERE = re.compile(
    r"""https?://(?:(?:www|m|mobile|music|open|old|player|clips)\.)?(?P<host>
        (?:youtube|youtube-nocookie|vimeo|dailymotion|tiktok|twitter|x|instagram|facebook|reddit|spotify|soundcloud)\.com
        | youtu\.be | twitch\.tv | bsky\.app | threads\.net | [\w-]+\.bandcamp\.com | imgur\.com(?=/(?:a|gallery)/)
    )(?:[/?]|$)""",
    re.IGNORECASE | re.VERBOSE,
)
_NOTION_HASH = re.compile(r" [0-9a-f]{32}$")
_SIZE = re.compile(r"(?:^|\|)\s*(\d{1,4})(?:x\d{1,4})?\s*$")


def parse_lines(sources: Sequence[str], env: dict[str, Any]) -> list[list[Span]]:
    """Parses lines together, so that emphasis may wrap from one to the next.

    `env` has the `path` of their file, and gains `has_pieces` when one is made. Without a path they are a value, such
    as a property's, in which plugins' code stays as typed.
    """
    if "path" in env:
        return _parsed(sources, env)
    return with_spoilers(_parsed([without_shortcodes(source) for source in sources], env))


def _parsed(sources: Sequence[str], env: dict[str, Any]) -> list[list[Span]]:
    reader = _Reader(env)
    reader.read(PARSER.inline.parse("\n".join(sources), PARSER, env, []))
    if len(reader.lines) == len(sources):
        return reader.lines
    if len(sources) == 1:
        return [[span for line in reader.lines for span in line]]
    return [_parsed([line], env)[0] for line in sources]  # code or an address ran over the end of a line


class _Reader:
    def __init__(self, env: dict[str, Any]) -> None:
        self.env = env
        self.path: str | None = env.get("path")
        self.lines: list[list[Span]] = [[]]
        self.marks: tuple[str, ...] = ()
        self.link: Link | None = None

    def read(self, tokens: list[Token]) -> None:
        for token in tokens:
            if token.type == "text":
                self.prose(token.content)
            elif token.type == "wikilink":
                self.lines[-1].append(_wikilink(token.content, token.markup, self.marks))
            elif token.tag == "a":
                self.link = _link(str(token.attrs["href"])) if token.nesting > 0 else None
            elif token.nesting:
                self.marks = (*self.marks, token.tag) if token.nesting > 0 else self.marks[:-1]
            elif token.tag == "br":
                self.lines.append([])
            else:
                self.lines[-1] += self._atom(token)

    def prose(self, text: str) -> None:
        done = 0
        if ":" in text:
            text = _ICON.sub("", text)
        if self.link is None and ("#" in text or "://" in text):
            for match in _BARE.finditer(text):
                self._add(text[done : match.start()])
                if match[1]:
                    self.lines[-1].append(Span(match[0], self.marks, link=Link(match[0])))
                else:
                    self.lines[-1].append(Span(match[0], self.marks, "tag"))
                done = match.end()
        self._add(text[done:])

    def _add(self, text: str) -> None:
        if text:
            self.lines[-1].append(Span(text, self.marks[:8], "text", self.link))

    def _atom(self, token: Token) -> list[Span]:
        match token.type:
            case "code_inline":
                return [self._code(token.content)]
            case "piece" if self.path is not None:
                return [self._piece(token.info, token.content)]
            case "footnote":
                return [Span("", self.marks, "footnote", detail=token.content)]
            case "image":
                return [self._image(str(token.attrs["src"]), *_sized(token.content))]
            case "script":
                return [Span("", (), "html", source=token.content)]
            case "html":
                return [self._tag(token.content)]
        return [Span(token.content.replace("\n", " "), self.marks, "text", self.link)]

    def _code(self, code: str) -> Span:
        claim = claim_inline(code)
        if claim is None or self.path is None:
            return Span(code, self.marks, "code", self.link)
        if claim == ("dataview", "this.file.name"):  # known already, and so fit for a title or an excerpt
            return Span(stem_of(self.path), self.marks, "text", self.link)
        return self._piece(*claim)

    def _piece(self, language: str, source: str) -> Span:
        """Makes a piece's span. Its line's number is filled in when the line is added to its document."""
        self.env["has_pieces"] = True
        return Span("", self.marks, "piece", piece=Piece(language, source, Location(self.path or "", 0), inline=True))

    def _image(self, address: str, caption: str, size: str, source: str = "") -> Span:
        if address.startswith("data:"):
            return self._piece("pasted-picture", f"{address}\n{caption}")
        if page := _PAGE_ELSEWHERE.match(address):
            return Span(caption or page["host"], self.marks, "text", self.link or _link(address))
        return Span("", (), "embed", _link(address)._replace(size=size), source=source, detail=caption)

    def _tag(self, source: str) -> Span:
        match = TAG.fullmatch(source)
        assert match is not None
        name = match[2].lower()
        html, address = clean_tag(bool(match[1]), name, match[3])
        if name == "img" and address.get("src"):
            return self._image(address["src"], address.get("alt", ""), _sized(address.get("width", ""))[1], source)
        if name == "a":
            self.link = _link(address["href"]) if address.get("href") else None
        if name in ("a", "img"):
            return Span("", (), "html", source=source)
        return Span(" " if name == "br" else "", (), "html", source=source, detail=html)


def _link(address: str) -> Link:
    if address.startswith("(http") and address.endswith(")"):  # pasted with its brackets
        address = address[1:-1]
    if SCHEME.match(address.strip()):
        return Link(address.strip())
    target, _, fragment = address.partition("#")
    return Link(unquote(target).strip(), unquote(fragment))


def _wikilink(content: str, source: str, marks: tuple[str, ...]) -> Span:
    address, _, shown = content.replace("\\|", "|").partition("|")
    target, _, fragment = address.replace("\\/", "/").partition("#")
    target, fragment = (address if address.endswith("#") else target).strip(), fragment.strip()
    default = _default_words(target, fragment)
    if source.startswith("!"):
        caption, size = _sized(shown)
        return Span("", marks, "embed", Link(target, fragment, True, size), source=default, detail=caption)
    return Span(_ICON.sub("", shown).strip() or default, marks, "text", Link(target, fragment, True))


def _default_words(target: str, fragment: str) -> str:
    """Gives `Towns › Tarn` for `[[places/Towns#Tarn]]`."""
    name = _NOTION_HASH.sub("", without_ending(target.rpartition("/")[2]).removesuffix(".canvas")) or target
    headings = [] if fragment.startswith(("^", "page=")) else fragment.split("#")
    return " › ".join(filter(None, [name, *headings])) or fragment


def _sized(caption: str) -> tuple[str, str]:
    """Splits `A map|300` into a caption and a width."""
    match = _SIZE.search(caption[-20:] if len(caption) > 20 else caption)
    if match is None or (len(caption) > 20 and not match[0].startswith("|")):
        return caption.strip(), ""
    return caption.removesuffix(match[0]).strip(), match[1]
