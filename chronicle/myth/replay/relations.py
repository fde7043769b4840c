"""Ties that a note or card states in its own way: under a heading such as Relationships, or in a fact such as `father`.

Only a few shapes are read. Any other line there is prose, and makes no tie.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from chronicle.log.document import Table, walk
from chronicle.log.spelling import label_key
from chronicle.log.text import Text
from chronicle.messages import later
from chronicle.myth.names.autolink import Found, explicit_names
from chronicle.myth.reading.logs import Line, Log
from chronicle.myth.replay.relation_words import BELONGS, DETERMINERS, NOT_AS_LABELS, NOUNS, SECTIONS, VERBS
from chronicle.myth.rules.cast import Cast
from chronicle.myth.telling.roles import RoleWord

CONNECTED = later("connected")  # the type of a tie whose line does not say what it is
MOST_WORDS = 5  # of a tie's type
MOST_CHARACTERS = 600  # of a line that are read

_BELOW_ANY_HEADING = 7  # the level of a line in bold
_BEFORE_A_NAME = re.compile(r"(?:the )?", re.IGNORECASE)
_BETWEEN_NAMES = re.compile(r"(?: ?\([^()]*\))?(?:,|;|,? and| &| und| et| y| e) (?:the )?")
_DESCRIPTION = re.compile(r"[\s,:：(–—-]*([^,;.:()–—]*)")
_OF_ANOTHER = re.compile(r"['’]|\b(?:of|to|by|for|with|not|no|his|her|their)\b")  # "an enemy of her father"
_SUBJECT = re.compile(
    r"(?:(?:s?he|they|it)(?:['’](?:s|re))? )?(?:(?:is|was|are|were) )?(?:(?:an?|the) )?", re.IGNORECASE
)
_LONGEST_ROLE = 3  # words, as in "estranged older brother"


class Relation(NamedTuple):
    """A tie that a note or card states. It reads "name type owner", or "owner type name" if it is `outgoing`."""

    line: Line
    owner: str
    type: str
    name: str
    outgoing: bool = False
    note: str = ""


def relations_in(log: Log, cast: Cast) -> Iterator[Relation]:
    """Finds the ties that a log states in its facts and under its headings."""
    if log.entry in cast.names.reference:
        return
    for card in log.cards:
        for line in log.own_lines(card) if card.entry else ():
            if line.role == "fact" and card.entry:
                yield from _of_fact(log, line, card.entry, cast)
    if any(card.entry for card in log.cards):
        yield from _of_sections(log, cast)


def _of_fact(log: Log, line: Line, owner: str, cast: Cast) -> Iterator[Relation]:
    label = label_key(line.label)
    if label in NOT_AS_LABELS or (label not in NOUNS and label not in BELONGS):
        return
    for item in log.items(line):
        for name in _leading_names(item, _names_in(item, cast))[0]:
            if label in BELONGS:
                yield Relation(line, owner, BELONGS[label], name, outgoing=True)
            else:
                yield Relation(line, owner, _being(NOUNS[label]), name)


def _of_sections(log: Log, cast: Cast) -> Iterator[Relation]:
    level, noun = 0, None  # of the open section; a deeper heading may give another noun
    headings = [line for line in log.lines if line.source.shape == "heading" or line.is_bold_heading]
    tables: list[Table] | None = None  # few logs have such a section, so they are looked for at the first
    for heading, following in zip(headings, [*headings[1:], None], strict=False):
        words = [label_key(word) for word in re.findall(r"\w+", heading.text.plain[:60])]
        words = [word for word in words if word != "and"]
        is_section = bool(words) and all(word in SECTIONS or word in NOUNS for word in words)
        is_section = is_section and heading.role not in ("title", "card")
        depth = heading.source.level if heading.source.shape == "heading" else _BELOW_ANY_HEADING
        if depth <= level or heading.role == "card":
            level = 0
        if is_section and not level:
            level = depth
        if is_section or depth < _BELOW_ANY_HEADING:
            noun = NOUNS.get(words[0]) if is_section and len(words) == 1 else None
        if level and (owner := _owner_at(log, heading.position)):
            if tables is None:
                tables = [block for block in walk(log.document.blocks) if isinstance(block, Table)]
            stop = following.position if following else len(log.document.lines)
            first = heading.position + (is_section or depth < _BELOW_ANY_HEADING)  # a name in bold is an item
            for line, text in _items(log, range(first, stop), tables):
                yield from _of_item(line, text, owner, noun, cast)


def _owner_at(log: Log, position: int) -> str | None:
    """The entry of the innermost card that has this line."""
    cards = [card for card in log.cards if card.entry and card.level and position in card.span]
    return cards[-1].entry if cards else log.entry


def _items(log: Log, positions: range, tables: list[Table]) -> Iterator[tuple[Line, Text]]:
    """Lists a section's list items, short or labelled lines, and table rows, a row as "first cell: second cell"."""
    for line in log.lines[positions.start : positions.stop]:
        is_item = line.source.bullet or line.source.label or len(line.text.plain.split()) <= MOST_WORDS
        if line.source.shape == "text" and is_item and line.role in ("prose", "fact", "item"):
            yield line, line.text
    for block in tables:
        if block.lines.start in positions:
            width = len(block.alignments)
            for start in block.lines[width::width]:
                cells = log.lines[start : start + min(width, 2)]
                yield cells[0], Text.joined((cell.text for cell in cells), ": ")


def _of_item(line: Line, text: Text, owner: str, noun: RoleWord | None, cast: Cast) -> Iterator[Relation]:
    """Reads "Oru: rival", "Rival: Oru" or "Worked for Oru"."""
    found = [each for each in _names_in(text, cast) if each[2] != owner and label_key(each[2]) not in NOUNS]
    if not found:
        return
    fallback = _being(noun) if noun else CONNECTED
    lead = text.plain[: found[0][0]]
    names, stop = _leading_names(text, found, len(lead))
    rest = text.plain[stop:]
    if rest.startswith((" or ", "?")):  # a guess
        return
    if _BEFORE_A_NAME.fullmatch(lead):
        match = _DESCRIPTION.match(rest)
        is_about_another = any(stop <= start < stop + match.end() for start, _, _ in found) if match else False
        kind = _described(match[1]) if match and not is_about_another else ""
        note = "" if kind else re.sub(r"^\(([^()]*)\)", r"\1", rest.strip(" ,:：–—-"))
        yield from (Relation(line, owner, kind or fallback, name, note=note) for name in names)
    elif label := re.fullmatch(r"([^:：]{1,40})[:：]\s*(?:the )?", lead):
        kind = _described(label[1].partition("(")[0])
        yield from (Relation(line, owner, kind or fallback, name, note="" if kind else label[1]) for name in names)
    elif line.source.level <= 1 and noun is None and (kind := _deed(lead)):
        yield from (Relation(line, owner, kind, name, outgoing=True) for name in names)


def _names_in(text: Text, cast: Cast) -> list[Found]:
    """Finds the names in a text: none if it has a spoiler, which a tie would give away, or is struck out."""
    if text.has_spoiler or any("s" in span.marks for span in text.spans):
        return []
    text = Text(text[:MOST_CHARACTERS].spans)
    return sorted({*cast.finder.find(text, cast.path), *explicit_names(text)})


def _leading_names(text: Text, found: Sequence[Found], start: int = 0) -> tuple[list[str], int]:
    """The list of names that stands at `start`, and where it stops. An owner, as in "Oru's cat", is none of them."""
    names, between = [], _BEFORE_A_NAME
    for begin, stop, name in found:
        if not between.fullmatch(text.plain, start, begin) or text.plain[stop : stop + 1] in ("'", "’"):
            break
        names.append(name)
        start, between = stop, _BETWEEN_NAMES
    return names, start


def _described(description: str) -> str:
    """Makes "little sister of" from "her little sister", and nothing from words that end in no relation."""
    words = description.split()
    while words and label_key(words[0]) in DETERMINERS:
        words.pop(0)
    noun = NOUNS.get(label_key(words[-1]).rpartition(" ")[2]) if words else None
    if noun is None or len(words) > _LONGEST_ROLE or _OF_ANOTHER.search(" ".join(words)):
        return ""
    prefix = "".join(words[-1].lower().rpartition("-")[:2])  # of "half-brother"
    return " ".join([*map(str.lower, words[:-1]), prefix + _being(noun)])


def _deed(lead: str) -> str:
    """The words before a name, if they say what the note's own entry is or did to it: "worked for", "friend of"."""
    subject = _SUBJECT.match(lead)
    words = lead[subject.end() if subject else 0 :].lower().split()
    words = words[:-1] if words[-1:] == ["the"] else words
    plain = list(takewhile(lambda word: word.replace("-", "").isalpha() and word not in ("who", "that"), words))
    if not words or plain != words or len(words) > MOST_WORDS:
        return ""
    is_deed = words[0] in VERBS or words[0].endswith("ed")
    is_role = len(words) > 1 and words[-2] in NOUNS and words[-1] in ("of", "to", "with", "von", "de", "di")
    return " ".join(words) if is_deed or is_role else ""


def _being(noun: RoleWord) -> str:
    return f"{noun.singular} {noun.of}"
