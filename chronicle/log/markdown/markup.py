"""HTML in prose: which tags are harmless, and what is kept of them."""

import re
from typing import NamedTuple

import nh3

BLOCK_TAGS = frozenset(
    """aside blockquote caption center dd details div dl dt figcaption figure h1 h2 h3 h4 h5 h6 hr li ol p pre section
    summary table tbody td tfoot th thead tr ul""".split()  # noqa: SIM905
)
INLINE_TAGS = frozenset(
    "a abbr b big br cite code del em font i img ins kbd mark q rp rt ruby s small span strike strong sub sup u".split()  # noqa: SIM905
)
VOID_TAGS = frozenset({"br", "hr", "img"})
TAG = re.compile(
    r"""<(/?)([a-zA-Z][a-zA-Z1-6]{0,10}(?:-[a-zA-Z0-9-]{1,40})?)((?:\s(?:[^<>"'\n]|"[^"\n]{0,2000}"|'[^'\n]{0,2000}'){0,500}+)?)/?>"""
)
SCRIPT = re.compile(r"<(script|style)\b[^<>]{0,500}>", re.IGNORECASE)

_KEPT = {"align", "color", "colspan", "lang", "open", "rowspan", "start", "style", "title"}
_STYLES = {"background-color", "color", "font-style", "font-variant", "font-weight", "text-align", "text-decoration"}
_ADDRESS = {"alt", "href", "src", "width"}  # of `a` and `img`, which become links like any other


class Tag(NamedTuple):
    html: str
    address: dict[str, str]


def clean_tag(closing: bool, name: str, attributes: str) -> Tag:
    """Cleans one tag of its handlers. Tags come one at a time, so nh3 is shown each as a `span`."""
    address: dict[str, str] = {}

    def sort(_tag: str, attribute: str, value: str) -> str | None:
        if attribute in _ADDRESS:
            address[attribute] = value
            return None
        return value

    name = "h2" if name == "h1" else name
    if closing:
        return Tag(f"</{name}>", address)
    if not attributes.strip():
        return Tag(f"<{name}>", address)
    cleaned = nh3.clean(
        f"<span {attributes}>",
        tags={"span"},
        attributes={"span": _KEPT | _ADDRESS},
        attribute_filter=sort,
        filter_style_properties=_STYLES,
    )
    return Tag(f"<{name}{cleaned.removeprefix('<span').removesuffix('</span>') or '>'}", address)
