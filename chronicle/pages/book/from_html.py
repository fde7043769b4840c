"""The HTML of The Myth to a book's blocks. A tag that a book has no use for gives only its text."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from html.parser import HTMLParser
from urllib.parse import quote

from chronicle.log.markdown.markup import BLOCK_TAGS
from chronicle.log.typography import runs_right_to_left
from chronicle.pages.book.model import VERDICT, Block, Kind, Run, runs_in
from chronicle.pages.book.runs import BREAK, is_verse, tidied

MOST_DEPTH = 12  # of blocks inside one another; deeper ones are set at this depth
MOST_COLUMNS = 8  # a wider table is set a row at a time
_MOST_OPEN_TAGS = 120

_VOID = {"br", "hr", "img", "input", "col", "wbr", "source"}
_UNPRINTED = {"svg", "template", "button", "audio", "video", "rp"}
_UNPRINTED_CLASSES = {"mechanics", "needs-script", "unseen"}
_BLOCKS = BLOCK_TAGS | {"section", "header", "nav"}
_MARKS = {
    **dict.fromkeys(("em", "i", "cite", ".joint", ".absent"), "em"),
    **dict.fromkeys(("strong", "b", "dt", "th", "summary", ".callout-title"), "strong"),
    **dict.fromkeys(("s", "del", "strike", ".struck"), "struck"),
    **dict.fromkeys(("u", "ins", "mark"), "underline"),
    **dict.fromkeys(("code", "kbd"), "code"),
    **dict.fromkeys(("small", "rt"), "small"),
    "sup": "sup",
    "sub": "sub",
    ".phrase": "phrase",
    ".kicker": "kicker",
    ".speaker": "speaker",
}
_KINDS_OF_TEXT: dict[str, Kind] = {
    ".ritual": "ritual",
    **dict.fromkeys((".kicker", ".callout-title", "summary"), "label"),
    **dict.fromkeys((".when", ".event", ".sg-verdict", "center", "figcaption", "caption"), "remark"),
}
_CONTAINERS: dict[str, Kind] = {
    "blockquote": "quote",
    **dict.fromkeys(("aside", "details", ".callout", ".embed", ".outcome", ".exchange"), "aside"),
}
_URL = re.compile(r"https?://[a-z0-9-]+(?:\.[a-z0-9-]+)+(?::\d{1,5})?(?:[/?#].*)?", re.IGNORECASE)


@dataclass
class HtmlElement:
    tag: str
    attributes: dict[str, str] = field(default_factory=dict)
    children: list["HtmlElement | str"] = field(default_factory=list)

    @property
    def selectors(self) -> list[str]:
        """Its classes and its tag, as CSS would name them."""
        return [*(f".{name}" for name in self.attributes.get("class", "").split()), self.tag]

    @property
    def text(self) -> str:
        return "".join(child if isinstance(child, str) else child.text for child in self.children)


class _TreeParser(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.open = [HtmlElement("div")]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        element = HtmlElement(tag, {name: value or "" for name, value in attrs})
        self.open[-1].children.append(element)
        if tag not in _VOID and len(self.open) < _MOST_OPEN_TAGS:
            self.open.append(element)

    def handle_endtag(self, tag: str) -> None:
        depths = [depth for depth, element in enumerate(self.open) if depth and element.tag == tag]
        if depths:
            del self.open[depths[-1] :]

    def handle_data(self, data: str) -> None:
        self.open[-1].children.append(data)


def blocks_of(html: str) -> list[Block]:
    """Reads what a `BookView` has written."""
    parser = _TreeParser()
    parser.feed(html)
    parser.close()
    return _without_idle_rules(_blocks(parser.open[0].children, Run(""), "paragraph", 0))


def _blocks(nodes: Iterable[HtmlElement | str], style: Run, kind: Kind, depth: int) -> list[Block]:
    """Gathers the text between blocks into blocks of this `kind`."""
    blocks: list[Block] = []
    waiting: list[Run] = []
    for part in (*(part for node in nodes for part in _parts(node, style, kind, depth)), None):
        if isinstance(part, Run):
            waiting.append(part)
            continue
        if runs := tidied(waiting):
            text = "".join(run.text for run in runs)
            its_kind = "verse" if kind == "paragraph" and is_verse(text) else kind
            blocks.append(Block(its_kind, runs, right_to_left=runs_right_to_left(text)))
        waiting = []
        if part:
            blocks.append(part)
    return blocks


def _parts(node: HtmlElement | str, style: Run, kind: Kind, depth: int) -> Iterator[Run | Block | None]:
    """Yields a node's runs and blocks. None ends a paragraph."""
    if isinstance(node, str):
        yield style._replace(text=node)
    elif node.tag in _UNPRINTED or _UNPRINTED_CLASSES & set(node.attributes.get("class", "").split()):
        return
    elif node.tag == "br":
        yield BREAK
    elif node.tag == "img":
        yield _picture(node)
    elif node.tag in _BLOCKS:
        yield None
        yield from _block(node, _styled(node, style), kind, depth)
    else:
        inner = _styled(node, style)
        for child in _written_out(node):
            yield from _parts(child, inner, kind, depth)


def _styled(element: HtmlElement, style: Run) -> Run:
    marks = (_MARKS[selector] for selector in element.selectors if selector in _MARKS)
    return Run(
        "",
        tuple(dict.fromkeys([*style.marks, *marks])),
        _url(element.attributes.get("href", "")) or style.url,
        element.attributes.get("data-name", style.name),
    )


def _url(typed: str) -> str:
    """Gives a web address in the strict form that an EPUB needs, or nothing for any other link."""
    if not _URL.fullmatch(typed):
        return ""
    address, mark, fragment = re.sub("%(?![0-9a-fA-F]{2})", "%25", typed).partition("#")
    return mark.join(quote(part, "%/:?=&@!$'()*+,;", errors="replace") for part in (address, fragment))


def _written_out(element: HtmlElement) -> list[HtmlElement | str]:
    """Gives an element's children, with the signs that a browser would draw for it. Maths is put on one line."""
    children = element.children
    if ".aside" in element.selectors:
        return [" (", *children, ")"]
    if ".box" in element.selectors:
        return []
    match element.tag, children:
        case "msup" | "mover", [base, above]:
            return [base, HtmlElement("sup", children=[above])]
        case "msub" | "munder", [base, below]:
            return [base, HtmlElement("sub", children=[below])]
        case "msubsup" | "munderover", [base, below, above]:
            return [base, HtmlElement("sub", children=[below]), HtmlElement("sup", children=[above])]
        case "mfrac", [above, below]:
            return [*_bracketed(above), "/", *_bracketed(below)]
        case "msqrt", [inside]:
            return ["√", *_bracketed(inside)]
        case "mroot", [inside, degree]:
            return [HtmlElement("sup", children=[degree]), "√", *_bracketed(inside)]
        case "mtr" | "mtd", _:
            return [*children, HtmlElement("br") if element.tag == "mtr" else " "]
    return children


def _bracketed(term: HtmlElement | str) -> list[HtmlElement | str]:
    return ["(", term, ")"] if isinstance(term, HtmlElement) and len(term.children) > 1 else [term]


def _picture(element: HtmlElement) -> Block | None:
    if "data-file" not in element.attributes:
        return None
    caption = tidied([Run(element.attributes.get("alt", ""))])
    return Block("picture", caption, value=element.attributes["data-file"])


def _block(element: HtmlElement, style: Run, kind: Kind, depth: int) -> list[Block]:
    selectors = element.selectors
    kind = next((_KINDS_OF_TEXT[each] for each in selectors if each in _KINDS_OF_TEXT), kind)
    container = next((_CONTAINERS[each] for each in selectors if each in _CONTAINERS), None)
    if element.tag == "hr":
        return [Block("rule")]
    if "data-plate" in element.attributes:
        return [Block("plate", [Run(element.text)] if element.text else [], value=element.attributes["data-plate"])]
    if element.tag == "pre":
        return [Block("code", [Run(element.text.strip("\n"))])]
    if re.fullmatch("h[1-6]", element.tag):
        return _heading(element, style, depth)
    if ".speech" in selectors:
        return _speech(element, style, depth)
    if ".sg-verdict" in selectors:
        return [_as_verdict(block) for block in _blocks(element.children, style, kind, depth)]
    if depth < MOST_DEPTH and element.tag in ("ul", "ol"):
        return _list(element, style, depth)
    if depth < MOST_DEPTH and element.tag == "table":
        return _table(element, style, depth)
    if depth < MOST_DEPTH and container:
        inside = _blocks(element.children, style, kind, depth + 1)
        return inside if all(block.kind == "aside" for block in inside) else _holding(container, inside)
    return _blocks(element.children, style, kind, depth)


def _as_verdict(block: Block) -> Block:
    """Marks a remark as Chronicle's own words. One with a label is a line that the group wrote."""
    is_ours = block.kind == "remark" and not any("kicker" in run.marks for run in block.runs)
    return block._replace(value=VERDICT) if is_ours else block


def _holding(kind: Kind, blocks: list[Block], value: str = "") -> list[Block]:
    return [Block(kind, (), blocks, value, blocks[0].right_to_left)] if blocks else []


def _heading(element: HtmlElement, style: Run, depth: int) -> list[Block]:
    level = "2" if element.tag <= "h3" else "3"
    blocks = _blocks(element.children, style, "heading", depth)
    return [block._replace(value=level) if block.kind == "heading" else block for block in blocks]


def _speech(element: HtmlElement, style: Run, depth: int) -> list[Block]:
    """Joins a speaker's name to the first of their words."""
    blocks = _blocks(element.children, style, "speech", depth)
    if len(blocks) < 2 or not blocks[0].kind == blocks[1].kind == "speech":
        return blocks
    speaker, words, *rest = blocks
    return [words._replace(runs=[*speaker.runs, Run("\u2002"), *words.runs]), *rest]


def _list(element: HtmlElement, style: Run, depth: int) -> list[Block]:
    items = []
    for child in element.children:
        nodes = [child]
        if isinstance(child, HtmlElement) and ".task" in child.selectors:
            nodes = _with_box(child)
        items += _holding("item", _blocks(nodes, style, "paragraph", depth + 2))
    if element.tag == "ul":
        return _holding("bullets", items)
    start = element.attributes.get("start", "")
    kind: Kind = "notes" if ".footnotes" in element.selectors else "numbers"
    return _holding(kind, items, str(int(start)) if re.fullmatch("[0-9]{1,9}", start) else "1")


def _with_box(task: HtmlElement) -> list[HtmlElement | str]:
    """Puts a task's box before its first words."""
    box = "[×] " if ".done" in task.selectors else "[\u2002] "
    first = next((child for child in task.children if isinstance(child, HtmlElement) and child.tag == "p"), task)
    first.children.insert(0, box)
    return task.children


def _table(element: HtmlElement, style: Run, depth: int) -> list[Block]:
    """Gives a table whose rows are all as long, after whatever stands in it outside its cells."""
    rows: list[list[list[Block]]] = []
    stray: list[HtmlElement | str] = []
    for row in _rows(element):
        if isinstance(row, HtmlElement) and row.tag == "tr":
            cells = (cell for cell in row.children if isinstance(cell, HtmlElement) or cell.strip())
            rows.append([_blocks([cell], style, "paragraph", depth + 4) for cell in cells])
        else:
            stray.append(row)
    blocks = _blocks(stray, style, "paragraph", depth)
    rows = [row for row in rows if any(row)]
    width = max(map(len, rows), default=0)
    if width > MOST_COLUMNS:
        return blocks + [block for row in rows for block in _as_a_line(row)]
    padded = ([*row, *([[]] * (width - len(row)))] for row in rows)
    table = [Block("row", (), [Block("cell", (), cell) for cell in row]) for row in padded]
    is_headed = len(table) > 1 and all("strong" in run.marks for run in runs_in(table[:1]))
    return blocks + _holding("table", table, "headed" if is_headed else "")


def _rows(element: HtmlElement) -> Iterator[HtmlElement | str]:
    for child in element.children:
        if isinstance(child, HtmlElement) and child.tag in ("thead", "tbody", "tfoot"):
            yield from _rows(child)
        else:
            yield child


def _as_a_line(row: list[list[Block]]) -> list[Block]:
    runs = [run for cell in row for run in (Run(" · "), *runs_in(cell))]
    return [Block("speech", runs[1:])]


def _without_idle_rules(blocks: list[Block]) -> list[Block]:
    """Takes out each rule that parts nothing: at either end, or beside a heading or another rule."""
    kept: list[Block] = []
    for block, following in zip(blocks, [*blocks[1:], Block("rule")], strict=False):
        if block.kind != "rule" or (kept and kept[-1].kind != "heading" and following.kind not in ("rule", "heading")):
            kept.append(block)
    return kept
