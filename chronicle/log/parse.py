"""A file's bytes to its Document."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Sequence
from typing import Literal, NamedTuple

from chronicle.cache import cached
from chronicle.log.document import Document
from chronicle.log.front_matter import Property, front_matter_extent
from chronicle.log.markdown.blocks import parse_blocks
from chronicle.log.markdown.liquid import is_a_sites_page, without_liquid
from chronicle.log.markdown.slips import unspaced_headings
from chronicle.log.problems import Location, UnreadableError
from chronicle.log.raw import Raw
from chronicle.log.secrets.policy import Policy, Readers
from chronicle.log.secrets.strip import admit

MOST_BYTES = 5 * 1024 * 1024

# A character that shows nothing, with the rest of a terminal's colour code if it starts one.
_CONTROL = re.compile("[\x01-\x08\x0b\x0c\x0e-\x1f\x7f\ufeff\ufffe\uffff\u200b](?:(?<=\x1b)\\[[0-9;]{0,20}m)?")

_OPT_IN = re.compile(
    r"""(?:^|[{,]) ?"?(?:(?:dg-)?publish|share)"? ?: ?["']?(?:true|yes)\b|^(?:- )?public:: ?true\b""",
    re.IGNORECASE | re.MULTILINE,
)
_HEAD_LINES = 20  # of a note without front matter, in which Logseq keeps its properties

Standing = Literal["", "public", "doubtful", "secret"]  # what a file's path and the settings say of it


class ParsedFile(NamedTuple):
    document: Document
    addressed: tuple[tuple[int, Readers], ...] = ()  # the line and the readers of each secret that is for players
    doubted: bool = False  # it is held back only because its path is doubtful


def parse(path: str, content: bytes, secret_headings: Collection[str] = ()) -> Document:
    """The file as everyone may read it."""
    return parse_file(path, content, Policy(headings=tuple(secret_headings))).document


@cached
def parse_file(
    path: str, content: bytes, policy: Policy, standing: Standing = "", in_a_site: bool = False
) -> ParsedFile:
    """Parses a file for one audience. `in_a_site` says that it lies in a site of Jekyll or Eleventy.

    Of a hidden file, only the names that it answers to are kept, so that links to it can stay plain text.
    """
    if standing == "secret" and not policy.audience.game_master:
        return ParsedFile(Document(path, _names_in(path, content), hidden=True))
    try:
        text = _decode(path, content)
        admitted = admit(path, text, policy, public=standing == "public", doubtful=standing == "doubtful")
        mark, problems = admitted.mark, tuple(admitted.problems)
        if mark and not policy.shows(mark.readers):
            document = Document(path, _names(admitted.properties), hidden=True, problems=problems)
        else:
            raws: Sequence[Raw] = admitted.lines
            if in_a_site or is_a_sites_page(raws, admitted.properties):
                raws = without_liquid(raws, admitted.properties)
            blocks, lines = parse_blocks(path, raws)
            problems += tuple(unspaced_headings(path, raws))
            hidden = mark is not None or standing == "secret"
            source = "\n".join(raw.text for raw in raws)
            properties, secrets = tuple(admitted.properties), tuple(admitted.secrets)
            document = Document(path, properties, lines, blocks, hidden, secrets, problems, source, _opts_in(text))
    except UnreadableError as error:
        return ParsedFile(Document(path, hidden=True, problems=(error.problem,)))
    return ParsedFile(document, tuple(admitted.addressed), admitted.doubted)


def _opts_in(text: str) -> bool:
    """Whether the header tells Obsidian Publish, Digital Garden, Enveloppe or Logseq to publish the note."""
    sources = text.split("\n")
    if extent := front_matter_extent(sources):
        return _OPT_IN.search("\n".join(sources[: extent.stop])) is not None
    return any("::" in source and _OPT_IN.match(source) for source in sources[:_HEAD_LINES])


def _names(properties: Iterable[Property]) -> tuple[Property, ...]:
    return tuple(found for found in properties if found.key in ("title", "alias", "aliases"))


def _names_in(path: str, content: bytes) -> tuple[Property, ...]:
    try:
        sources = _decode(path, content).split("\n")
    except UnreadableError:
        return ()
    return _names(admit(path, "\n".join(sources[: front_matter_extent(sources).stop]), Policy()).properties)


def _decode(path: str, content: bytes) -> str:
    if len(content) > MOST_BYTES:
        raise UnreadableError(Location(path, 1), "too-large", "This file is over 5 MB. Split it into smaller files.")
    try:
        # No text has a zero byte, but UTF-16 is full of them, and would pass for UTF-8.
        text = content.replace(b"\0", b"\xff").decode("utf-8-sig")
    except UnicodeDecodeError as error:
        at = Location(path, content.count(b"\n", 0, error.start) + 1)
        cause = "has zero bytes in it, so it is not UTF-8 text" if b"\0" in content else "is not UTF-8"
        message = f"This file {cause}. In your editor, choose Save As and set the encoding to UTF-8."
        raise UnreadableError(at, "not-utf8", message) from error
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\u00a0", " ")
    return unicodedata.normalize("NFC", _CONTROL.sub("", text))
