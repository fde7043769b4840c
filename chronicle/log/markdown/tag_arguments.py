"""Reads the arguments of other programs' tags, and writes the links that stand in for them."""

import re
from collections.abc import Callable, Sequence
from urllib.parse import quote

from chronicle.log.raw import Raw

CODE = r"(?<!\\)`[^`\n]*+`"  # which a pattern matches first, so as to leave it as typed

_ARGUMENT = re.compile(r"""(?:([\w-]+)\s*=\s*)?(?:"([^"]*)"|'([^']*)'|([^\s"'>]+))""")


def arguments_of(source: str) -> dict[str, str]:
    """Reads a shortcode's or a tag's arguments. The first without a name is under the empty name."""
    found: dict[str, str] = {}
    for name, *values in _ARGUMENT.findall(source):
        found.setdefault(name.lower(), "".join(values))
    return found


def markdown_link(words: str, address: str) -> str:
    """Writes a link in which neither part can end the other."""
    escaped = re.sub(r"([\[\]\\|])", r"\\\1", words)
    return f"[{escaped}]({file_address(address)})"


def file_address(address: str) -> str:
    """Escapes the spaces and brackets of an address."""
    return quote(address, "/:?&=#%+,;@")


def rewritten(raws: Sequence[Raw], rewrite: Callable[[str], str]) -> list[Raw]:
    """Rewrites each line that is in no fence."""
    return [raw if raw.fence or (text := rewrite(raw.text)) == raw.text else raw._replace(text=text) for raw in raws]
