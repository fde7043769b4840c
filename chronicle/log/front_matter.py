"""YAML front matter, with every value kept as it was typed."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

import yaml

from chronicle.log.spelling import label_key

MOST_ALIASES = 100
MOST_NESTING = 20
MOST_CHARACTERS = 100_000

_DATE_PARTS = ("year", "month", "day")
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_KEY = re.compile(r"""\s*(?:[{"']|[\w-]+(?: [\w'’()-]+){0,3} ?:)""")


class Property(NamedTuple):
    number: int
    name: str
    key: str
    values: tuple[str, ...]
    listed: bool  # the values are a YAML list, and need no splitting
    data: object = None  # of a list or a mapping: all of it, as nested strings, lists and dictionaries
    is_quoted: bool = False  # each value has quotes round it, so YAML takes none for a number


class BadFrontMatterError(Exception):
    def __init__(self, reason: str, number: int = 1) -> None:
        super().__init__(reason)
        self.number = number


def front_matter_extent(sources: Sequence[str]) -> range:
    """The indexes of the front matter's lines, its two rules included. Prose between two rules is none."""
    start = next((index for index, source in enumerate(sources) if source.strip()), 0)
    if not sources or sources[start].strip() != "---":
        return range(0)
    for end in range(start + 1, len(sources)):
        if sources[end].rstrip() in ("---", "..."):
            lines = [source for source in sources[start + 1 : end] if source.strip()]
            keyed = [source for source in lines if not source.startswith(("#", "%%", "<!--"))]
            opens_with_key = bool(keyed) and _KEY.match(keyed[0]) and not lines[0].startswith("##")
            is_header = sources[start + 1].strip() and any(re.match(r"[a-z_-]+:", source) for source in keyed)
            return range(start, end + 1) if not lines or opens_with_key or is_header else range(0)
    return range(0)


def read_properties(source: str, numbers: Sequence[int]) -> list[Property]:
    """Reads front matter. `numbers` are those of the source's lines in the file."""
    if source.startswith('{"'):  # the Digital Garden plugin writes JSON, but with \| in its links
        source = re.sub(r"(?<!\\)\\\|", "|", source)
    try:
        _check_size(source)
        root = yaml.compose(source, _LOADER)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        number = numbers[min(mark.line, len(numbers) - 1)] if mark else 1
        raise BadFrontMatterError(
            "is not valid YAML; put quotes round a value that has : [ or { in it", number
        ) from error
    if root is None:
        return []
    if not isinstance(root, yaml.MappingNode):
        raise BadFrontMatterError("is not valid YAML; write each line as `key: value`, with a space after the colon")
    budget = iter(range(MOST_CHARACTERS))
    return [
        Property(
            numbers[min(name.start_mark.line, len(numbers) - 1)],
            name.value,
            label_key(name.value),
            tuple(" ".join(value.split()) for value in _values(node) if value.strip() not in ("", "null", "~")),
            isinstance(node, yaml.SequenceNode),
            None if isinstance(node, yaml.ScalarNode) else _data(node, budget),
            _is_quoted(node),
        )
        for name, node in root.value
        if isinstance(name, yaml.ScalarNode)
    ]


def _is_quoted(node: yaml.Node) -> bool:
    items = node.value if isinstance(node, yaml.SequenceNode) else [node]
    return all(isinstance(item, yaml.ScalarNode) and item.style in ("'", '"') for item in items)


def _check_size(source: str) -> None:
    if len(source) > MOST_CHARACTERS:
        raise BadFrontMatterError(f"is over {MOST_CHARACTERS:,} characters; move the long parts below it")
    if "*" not in source and sum(map(source.count, "[{-:?")) <= MOST_NESTING:
        return
    depth = aliases = 0
    for event in yaml.parse(source, _LOADER):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        aliases += isinstance(event, yaml.AliasEvent)
        if depth > MOST_NESTING or aliases > MOST_ALIASES:
            raise BadFrontMatterError(
                f"nests over {MOST_NESTING} deep or has over {MOST_ALIASES} YAML aliases; simplify it"
            )


def _values(node: yaml.Node) -> Iterator[str]:
    if date := _date(node):
        yield date
    for item in node.value if isinstance(node, yaml.SequenceNode) and not _wikilink(node) else [node]:
        if isinstance(item, yaml.ScalarNode):
            yield item.value
        elif link := _wikilink(item):
            yield link
        elif isinstance(item, yaml.MappingNode) and len(item.value) == 1 and item is not node:
            yield ": ".join(part.value for part in item.value[0] if isinstance(part, yaml.ScalarNode))


def _data(node: yaml.Node, budget: Iterator[int], depth: int = 0) -> object:
    """Aliases can repeat a node without end, so each one takes from the `budget`."""
    if next(budget, None) is None or depth > 2 * MOST_NESTING:
        raise BadFrontMatterError("repeats too much through YAML aliases; simplify it")
    if isinstance(node, yaml.ScalarNode):
        return node.value
    if isinstance(node, yaml.SequenceNode):
        return _wikilink(node) or [_data(item, budget, depth + 1) for item in node.value]
    pairs = ((name, value) for name, value in node.value if isinstance(name, yaml.ScalarNode))
    return {name.value: _data(value, budget, depth + 1) for name, value in pairs}


def _date(node: yaml.Node) -> str:
    """Reads a date that is written as Calendarium does, as a mapping of year, month and day."""
    if not isinstance(node, yaml.MappingNode):
        return ""
    if not all(isinstance(part, yaml.ScalarNode) for pair in node.value for part in pair):
        return ""
    parts = {name.value: value.value for name, value in node.value}
    if "year" not in parts or not set(parts) <= set(_DATE_PARTS):
        return ""
    return "-".join(takewhile(bool, (parts.get(part, "") for part in _DATE_PARTS)))


def _wikilink(node: yaml.Node) -> str:
    """Gives back a link such as `[[Ana]]`, which YAML reads as a list in a list."""
    if isinstance(node, yaml.SequenceNode) and node.flow_style and len(node.value) == 1:
        inner = node.value[0]
        if isinstance(inner, yaml.SequenceNode) and all(isinstance(part, yaml.ScalarNode) for part in inner.value):
            return f"[[{', '.join(part.value for part in inner.value)}]]"
    return ""
