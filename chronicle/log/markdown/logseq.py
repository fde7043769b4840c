"""Rewrites what Logseq adds to Markdown: its own properties, block references, macros and Org's blocks."""

import re
from collections.abc import Iterator, Sequence

from chronicle.log.markdown.tag_arguments import CODE, file_address, rewritten
from chronicle.log.raw import Raw, margin

GRAPH_FOLDERS = ("pages", "journals")

_UUID = r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}"
_ID = re.compile(rf"id:: *({_UUID})\s*$")
_OWN_PROPERTY = re.compile(
    r"""(?:collapsed(?=::\ *(?:true|false)) | query-(?:table|properties|sort-by|sort-desc) | logseq\.[\w.-]+
    | exclude-from-graph-view | template-including-parent | ls-type | hl-(?:type|page|stamp|color|value)
    | card-(?:last|next|repeats|ease)[\w-]*)::""",
    re.VERBOSE,
)
# These could be a writer's own fields in another program.
_GRAPH_PROPERTY = re.compile(
    r"(?:icon|template|public|filters|heading|background[-_]color|(?:created|updated|last-modified)[-_]at)::"
)
_PROPERTY = re.compile(r"[\w.-]+::")
_ORG_MARK = re.compile(r"#\+(?:BEGIN|END)_[A-Z]+\b", re.IGNORECASE)
_UNSHOWN = {"#+BEGIN_QUERY": "#+END_QUERY", ":LOGBOOK:": ":END:"}
_INLINE = re.compile(
    rf"""{CODE}
    | \[(?P<label>[^\[\]]{{1,300}}+)\]\((?:\[\[(?P<page>[^\[\]]{{1,300}}+)\]\]|\(\({_UUID}\)\))\)
    | (?:\{{\{{embed\ +)?\(\((?P<block>{_UUID})\)\)(?:\ *\}}\}})?
    | \{{\{{(?P<macro>query|embed|video|youtube|vimeo|tweet|twitter|cloze|renderer|cards|function|namespace
        |youtube-timestamp)\ +(?P<arguments>[^{{}}]{{1,2000}}+)\}}\}}
    | (?<=\))(?P<size>\{{:(?:height|width)\ [^{{}}]{{1,60}}+\}})
    | (?<!\S)(?P<hash>\#)(?=\[\[)""",
    re.VERBOSE,
)
_LINK_BY_NAME = re.compile(rf"{CODE}|(?<![!\[])\[(?P<label>[^\[\]]{{1,300}}+)\]\((?P<page>\w[\w ',-]{{0,100}}+)\)")
_SIGNS = ("((", "{{", "]([[", "){:", "#[[")
_NOT_RUN = "`logseq:not run`"  # which is left out with a warning


def is_in_a_graph(path: str) -> bool:
    """Whether a file lies where Logseq keeps its notes."""
    return path.rpartition("/")[0].rpartition("/")[2] in GRAPH_FOLDERS


def is_own_property(name: str) -> bool:
    """Whether Logseq itself gives a property of this name its meaning."""
    return any(pattern.match(f"{name}:: true") for pattern in (_OWN_PROPERTY, _GRAPH_PROPERTY))


def without_logseq(path: str, raws: Sequence[Raw], whole: str) -> Sequence[Raw]:
    """Rewrites a file's lines, of which `whole` is the text."""
    if "#+" in whole or ":LOGBOOK:" in whole:
        raws = list(_without_org_blocks(raws))
    if any(sign in whole for sign in _SIGNS):
        raws = rewritten(raws, lambda text: _INLINE.sub(_inline, text))
    if "](" in whole and is_in_a_graph(path):
        raws = rewritten(raws, lambda text: _LINK_BY_NAME.sub(_link_by_name, text))
    if "::" in whole:
        raws = _without_own_properties(raws, is_in_a_graph(path))
    return raws


def _without_org_blocks(raws: Sequence[Raw]) -> Iterator[Raw]:
    """Leaves out advanced queries and time logs. Of any other `#+BEGIN_…` block, the words stay."""
    words = [raw.text[len(margin(raw.text)) :].strip() for raw in raws]
    last = {each.upper(): index for index, each in enumerate(words)}
    closer = ""
    for index, (raw, said) in enumerate(zip(raws, words, strict=True)):
        if closer:
            closer = "" if said.upper() == closer else closer
        elif raw.fence:
            yield raw
        elif last.get(_UNSHOWN.get(said.upper(), "\n"), -1) > index:
            closer = _UNSHOWN[said.upper()]
            if said.startswith("#"):
                yield raw._replace(text=margin(raw.text) + _NOT_RUN)
        elif not _ORG_MARK.match(said):
            yield raw
        elif margin(raw.text).strip():
            yield raw._replace(text=margin(raw.text))


def _without_own_properties(raws: Sequence[Raw], in_a_graph: bool) -> list[Raw]:
    """Drops the properties that only Logseq reads. A block's `id` becomes the `^id` of its last line of text."""
    kept: list[Raw] = []
    owner: int | None = None  # the line in `kept` that an id would belong to
    previous = 0
    for raw in raws:
        edge = margin(raw.text)
        said = raw.text[len(edge) :]
        if edge.strip() or raw.fence or raw.number != previous + 1:  # a new block, or one that a secret was cut from
            owner = None
        previous = raw.number
        identifier = _ID.match(said)
        if raw.fence or not (identifier or _OWN_PROPERTY.match(said) or (in_a_graph and _GRAPH_PROPERTY.match(said))):
            if said and not raw.fence and (owner is None or not _PROPERTY.match(said)):
                owner = len(kept)
            kept.append(raw)
        elif identifier and owner is not None:
            kept[owner] = kept[owner]._replace(text=f"{kept[owner].text.rstrip()} ^{identifier[1]}")
        elif edge.strip():
            kept.append(raw._replace(text=edge))
    return kept


def _inline(match: re.Match[str]) -> str:
    if match["label"]:
        return f"[[{match['page']}|{match['label']}]]" if match["page"] else match["label"]
    if match["block"]:
        return f"`logseq:{match['block']}`"
    if match["macro"]:
        return _macro(match["macro"], match["arguments"].strip())
    return "" if match["size"] or match["hash"] else match[0]


def _link_by_name(match: re.Match[str]) -> str:
    """Rewrites `[him](Old Harl)`, in which a page's name stands for its address."""
    return f"[[{match['page']}|{match['label']}]]" if " " in (match["page"] or "") else match[0]


def _macro(name: str, arguments: str) -> str:
    if name == "embed" and arguments.startswith("[["):
        return f"!{arguments}"
    if name == "cloze":
        return f"||{arguments}||"
    if arguments.startswith(("http://", "https://")):
        return f"<{file_address(arguments)}>"
    return _NOT_RUN
