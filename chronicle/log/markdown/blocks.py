"""Public text to blocks and lines."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import groupby
from typing import Any

from markdown_it.rules_block.table import escapedSplit
from markdown_it.token import Token

from chronicle.log.document import Block, Bullets, Code, Heading, Item, Paragraph, Quote, Rule, Shape, SourceLine, Table
from chronicle.log.labels import Label, looks_labelled, read_label
from chronicle.log.markdown.block_rules import MOST_DEPTH, PARSER
from chronicle.log.markdown.claims import is_claimed
from chronicle.log.markdown.details import closing_tokens
from chronicle.log.markdown.dialects import translated
from chronicle.log.markdown.fields import read_fields
from chronicle.log.markdown.inline import parse_lines
from chronicle.log.markdown.markup import BLOCK_TAGS, TAG
from chronicle.log.markdown.spoilers import folded, with_details_covered, with_reddits_barred, with_spoilers
from chronicle.log.markdown.tag_arguments import rewritten
from chronicle.log.problems import Location, UnreadableError
from chronicle.log.raw import Raw, margin
from chronicle.log.spelling import slug
from chronicle.log.text import SPOILER, Piece, Span, Text

_CALLOUT = re.compile(r"\[!\s*(?P<kind>[\w-]{1,40})(?P<style>[^\]\n]{0,80})\](?P<fold>[+-]?)[ \t]*")
_TASK = re.compile(r"\[([^\[\]\n\\])\](?:[ \t]+|$)")
_FOOTNOTE = re.compile(r"\[\^([^\s\[\]]{1,60})\]:\s*")
_BLOCK_ID = re.compile(r"(?:^|\s)(\^[a-zA-Z0-9-]{1,60})$")
_LOGSEQ_ID = re.compile(r" \^([0-9a-f-]{36})$")
_HEADING_ID = re.compile(r"\s*\{:? ?#([^\s{}]{1,200})[^{}]{0,100}\}$")
_LEFT_OPEN = re.compile(r"(?<!\S)(?:[*_]+[^\s*_][^*_]*|\(?\[[^\s\[\]][^\[\]]*)$")
_BAR_IN_LINK = re.compile(r"(\[\[[^\[\]|]{1,300}+)(?<!\\)\|(?=[^\[\]]{0,300}+\]\])")
_SPOILER_IN_CELL = re.compile(r"(?<=\s)\|\|(?=\S)([^|]{1,500}+)(?<=\S)\|\|(?=[\s.,;:!?])")

SPOILER_CALLOUTS = ("spoiler", "spoilers")


def parse_blocks(path: str, raws: Sequence[Raw]) -> tuple[tuple[Block, ...], tuple[SourceLine, ...]]:
    """Parses a file's public lines. The blocks point into the flat list of lines."""
    raws = rewritten(translated(path, raws), with_reddits_barred)
    env: dict[str, Any] = {"path": path, "fences": {index for index, raw in enumerate(raws) if raw.fence == "opens"}}
    sources = [_bars_escaped(raw) for raw in raws]
    tokens: list[Token] = []
    PARSER.block.parse("\n".join(sources) + "\n", PARSER, env, tokens)
    builder = _Builder(path, raws, sources, tokens, env)
    return builder.blocks(), tuple(builder.lines)


def _bars_escaped(raw: Raw) -> str:
    """Escapes the bars of `[[Name|shown]]` and `||a spoiler||` in a table's row, so that they end no cell."""
    if raw.fence or not raw.text.lstrip(" >").startswith("|"):
        return raw.text
    return _SPOILER_IN_CELL.sub(r"\\|\\|\1\\|\\|", _BAR_IN_LINK.sub(r"\1\\|", raw.text))


class _Builder:
    """Walks markdown-it's tokens once."""

    def __init__(self, path: str, raws: Sequence[Raw], sources: list[str], tokens: list[Token], env: dict[str, Any]):
        self.path, self.raws, self.sources, self.tokens, self.env = path, raws, sources, tokens, env
        self.position = 0
        self.lines: list[SourceLine] = []
        self.anchors: Counter[str] = Counter()
        self.depth = self.lists = self.quotes = 0
        self.bullet, self.task = False, ""  # of the next line
        self.spoilers = 0  # how many `[!spoiler]` callouts are open
        self.folds = 0  # how many closed `<details>` are open
        self.folded_until = 0  # a token's index: a `<details>` may be closed outside the list or quote that it began in

    @cached_property
    def closing_tokens(self) -> dict[int, int]:
        return closing_tokens(self.tokens)

    def blocks(self, stop: int | None = None) -> tuple[Block, ...]:
        """Reads up to the token that closes the present container, or up to the index `stop`, and takes neither."""
        found: list[Block] = []
        stop = len(self.tokens) if stop is None else stop
        while self.position < stop and self.tokens[self.position].nesting >= 0:
            token = self._next()
            row = token.map[0] if token.map else 0
            if token.type == "paragraph_open":
                found += self._paragraphs(self._content(), row)
            elif token.type == "heading_open":
                found.append(self._heading(self._content(), int(token.tag[1]), row))
            elif token.type == "hr":
                found.append(Rule(self._add(row, [], shape="rule")))
            elif token.type == "fence":
                found.append(self._code(token, row))
            elif token.type == "table_open":
                found.append(self._table())
            elif token.type == "details" and self.depth >= MOST_DEPTH // 2:  # such as many that are never closed
                found.append(Paragraph(self._add(row, self._spans(token.content))))
            elif token.type != "details_end":
                found.append(self._container(token, row))
        return tuple(found)

    def _next(self) -> Token:
        self.position += 1
        return self.tokens[self.position - 1]

    def _content(self) -> str:
        self.position += 2
        return self.tokens[self.position - 2].content

    def _add(
        self, row: int, spans: list[Span], shape: Shape = "text", level: int = 0, opens: bool = True, anchor: str = ""
    ) -> range:
        index, raw = len(self.lines), self.raws[row]
        if "has_pieces" in self.env:
            spans = [span.placed(Location(self.path, raw.number)) for span in spans]
        if self.spoilers or self.folds or self.position <= self.folded_until:
            spans = folded(spans)
        text = Text(spans, index)
        fielded = read_fields(text) if "::" in text.plain and shape != "code" else None
        text, fields = (fielded.text, fielded.fields) if fielded else (text, ())
        label = read_label(text) if shape in ("text", "heading") and not self.spoilers else None
        if label and (_is_covered(text, label) or (fielded and fielded.first_bracketed < label.end)):
            label = None
        level, quoted = level or self.lists, self.quotes > 0
        self.lines.append(
            SourceLine(
                raw.number, text, label, shape, level, opens, self.bullet, anchor, raw.secret, self.task, quoted, fields
            )
        )
        self.bullet, self.task = False, ""
        return range(index, index + 1)

    def _spans(self, source: str) -> list[Span]:
        """Parses a line that stands by itself."""
        parsed = parse_lines([source], self.env)
        return with_spoilers(parsed)[0] if "|" in source else parsed[0]

    def _code(self, token: Token, row: int) -> Code:
        language = token.info.strip().lower().partition(" ")[0]
        if is_claimed(language):
            span = Span(
                "", kind="piece", piece=Piece(language, token.content, Location(self.path, self.raws[row].number))
            )
        else:
            span = Span(token.content, kind="code")
        return Code(self._add(row, [span], shape="code"), language)

    def _heading(self, source: str, level: int, row: int) -> Heading:
        if block := _LOGSEQ_ID.search(source, max(len(source) - 70, 0)):
            source = f"{source[: block.start()]} {{#{block[1]}}}"
        identifier = _HEADING_ID.search(source, max(len(source) - 310, 0))
        spans = self._spans(source[: identifier.start()] if identifier else source)
        anchor = base = slug(Text(spans).quotable) or "section"
        while self.anchors[anchor]:
            self.anchors[base] += 1
            anchor = f"{base}-{self.anchors[base]}"
        self.anchors[anchor] += 1
        return Heading(
            self._add(row, spans, shape="heading", level=level, anchor=anchor), identifier[1] if identifier else ""
        )

    def _paragraphs(self, content: str, row: int) -> Iterator[Paragraph]:
        """Yields one paragraph, unless footnotes follow it without a blank line."""
        sources = [source.strip() for source in content.split("\n")]
        starts = [0, *(index for index in range(1, len(sources)) if _FOOTNOTE.match(sources[index]))]
        for start, stop in zip(starts, [*starts[1:], len(sources)], strict=True):
            if footnote := _FOOTNOTE.match(sources[start]):
                sources[start] = sources[start][footnote.end() :]
            first = len(self.lines)
            self._add_lines(sources[start:stop], row + start)
            tags = (TAG.match(source) for source in sources[start:stop] if source.startswith("<"))
            is_html = any(tag and tag[2].lower() in BLOCK_TAGS for tag in tags)
            yield Paragraph(range(first, len(self.lines)), is_html, footnote[1] if footnote else "")

    def _add_lines(self, sources: list[str], row: int) -> None:
        ids = [_BLOCK_ID.search(source, max(len(source) - 70, 0)) for source in sources]
        sources = [source[: found.start()] if found else source for source, found in zip(sources, ids, strict=True)]
        parsed = [spans for run in _runs(sources) for spans in parse_lines(run, self.env)]
        if any("|" in source for source in sources):
            parsed = with_spoilers(parsed)
        for index, (spans, found) in enumerate(zip(parsed, ids, strict=True)):
            self._add(row + index, spans, opens=not index, anchor=found[1].lower() if found else "")

    def _table(self) -> Table:
        first, alignments, cells, row = len(self.lines), [], list[str](), 0
        while (token := self._next()).type != "table_close":
            if token.type == "tr_open":
                cells, row = [], token.map[0] if token.map else 0
            elif token.type == "th_open":
                alignments.append(str(token.attrs.get("style", "")).removeprefix("text-align:"))
            elif token.type == "inline":
                cells.append(token.content)
            elif token.type == "tr_close":
                source = self.sources[row]
                spare = escapedSplit(source[len(margin(source)) :].strip().removeprefix("|"))[len(cells) :]
                # Cells past the head's count join the last one, so that they are not lost.
                cells[-1] = " ".join([cells[-1], *map(str.strip, spare)]).strip()
                for cell in cells:
                    spans = self._spans(cell)
                    self._add(row, list(with_details_covered(spans)) if "<" in cell else spans, shape="cell")
        return Table(range(first, len(self.lines)), tuple(alignments))

    def _container(self, token: Token, row: int) -> Quote | Bullets:
        self.depth += 1
        if self.depth > MOST_DEPTH:
            message = f"Quotes or lists are nested more than {MOST_DEPTH} deep here. Take out some > or indenting."
            raise UnreadableError(Location(self.path, self.raws[row].number), "too-deep", message)
        block: Quote | Bullets
        if token.type == "details":
            block = self._details(token, row)
        elif token.type == "blockquote_open":
            block = self._quote(row)
        else:
            block = self._bullets(token)
        self.depth -= 1
        return block

    def _opening(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        """Takes a marker off the start of the paragraph that comes next."""
        if self.tokens[self.position].type != "paragraph_open":
            return None
        inline = self.tokens[self.position + 1]
        if match := pattern.match(inline.content):
            inline.content = inline.content[match.end() :]
        return match

    def _quote(self, row: int) -> Quote:
        first = len(self.lines)
        self.quotes += 1
        callout = self._opening(_CALLOUT)
        quote = self._callout(callout, row) if callout else Quote(range(0), self.blocks())
        self.quotes -= 1
        self._next()
        return quote._replace(lines=range(first, len(self.lines)))

    def _callout(self, marker: re.Match[str], row: int) -> Quote:
        kind, fold = marker["kind"].lower(), marker["fold"]
        row = (self._next().map or [row])[0]
        title, _, rest = self._content().partition("\n")
        lines = self._add(row, self._spans(title.strip()), shape="cell")
        spoilers = self.spoilers
        if kind in SPOILER_CALLOUTS:
            self.spoilers, fold = spoilers + 1, "-"
        opening = list(self._paragraphs(rest, row + 1)) if rest else []
        blocks = (*opening, *self.blocks())
        self.spoilers = spoilers
        return Quote(lines, blocks, kind, fold, titled="no-t" not in marker["style"])

    def _details(self, token: Token, row: int) -> Quote:
        first, closing, folds = len(self.lines), self.closing_tokens.get(self.position - 1), self.folds
        self._add(row, self._spans(token.content), shape="cell")
        if token.markup == "-":
            self.folds += 1
            self.folded_until = max(self.folded_until, closing or 0)
        blocks = self.blocks(closing)
        self.folds = folds
        return Quote(range(first, len(self.lines)), blocks, "details", token.markup)

    def _bullets(self, token: Token) -> Bullets:
        first, items = len(self.lines), []
        self.lists += 1
        while self._next().type == "list_item_open":
            box = self._opening(_TASK)
            task = box[1] if box else ""
            self.bullet, self.task = True, task
            items.append(Item(self.blocks(), task))
            self._next()
        self.lists -= 1
        self.bullet, self.task = False, ""
        start = int(token.attrs.get("start", 1)) if token.tag == "ol" else None
        return Bullets(range(first, len(self.lines)), tuple(items), start)


def _is_covered(text: Text, label: Label) -> bool:
    """Whether a spoiler covers a label or all of its value. Then it is no label: `Dies: ||Sadr||` tells nobody."""
    if not text.has_spoiler:
        return False
    if any(SPOILER in span.marks for span in text[: label.end].spans):
        return True
    value = [span for span in text[label.end :].spans if span.text.strip(" .")]
    return bool(value) and all(SPOILER in span.marks for span in value)


def _runs(sources: list[str]) -> Iterator[list[str]]:
    """Groups the lines to parse together. A labelled one stands alone, unless it leaves emphasis or a link open.

    So the star of `Hit: 2*3` does not pair with that of `Miss: 4*5`.
    """
    count, alone, numbers = 0, False, []
    for source in sources:
        labelled = looks_labelled(source)
        if labelled or alone:
            count += 1
        alone = labelled and not _LEFT_OPEN.search(source[-500:])
        numbers.append(count)
    for _, run in groupby(zip(numbers, sources, strict=True), key=lambda pair: pair[0]):
        yield [source for _, source in run]
