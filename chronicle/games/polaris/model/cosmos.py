"""Those who matter to a knight, and the lines that move them: `Cosmos: Tarazed to Mistaken`."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from chronicle.games.polaris.model.guides import FULL_MOON, MISTAKEN, MOON, MOONS, NEW_MOON
from chronicle.games.polaris.model.knight import Member
from chronicle.log.lists import Known, describe, outside_brackets, split_names
from chronicle.log.spelling import label_key
from chronicle.log.text import Text
from chronicle.messages import later
from chronicle.myth.reading.logs import Line, Log
from chronicle.myth.rules.effects import Effect, Tie, Untie

REGIONS = (MISTAKEN, *MOONS)
TIE_SORT = "Cosmos"

_TIE_TYPES = {
    MISTAKEN: later("in the Mistaken of"),
    FULL_MOON: later("in the Full Moon of"),
    NEW_MOON: later("in the New Moon of"),
    MOON: later("in the Moon of"),
}

REGION_BY_KEY = {label_key(region): region for region in REGIONS}
_REGION = r"(?:the |her |his |their )?(mistaken|full[ -]moon|new[ -]moon|moon)\b"
_VERB = r"(?: (?:is )?(?:now|moves?|moved|goes|added))?"
_CHANGE = re.compile(
    rf"{_VERB}(?: from {_REGION})?(?: (?:to|into|in|joins?|enters?) | ?(?:→|->|=>) ?){_REGION}"
    rf"| (?:leaves?|left|is removed|removed)(?: from)?(?: {_REGION}| (?:the |her |his |their )?cosmos)?"
    r"(?= *(?:$|[,;.(–—-]|and ))",
    re.IGNORECASE,
)
_BETWEEN = re.compile(r"(?: *(?P<note>\(X*\)))?[\s,;.]*(?:and )?")


class CosmosChange(NamedTuple):
    name: Text
    region: str | None  # None for one who leaves
    note: Text


def read_changes(log: Log, line: Line, known: Known) -> Iterator[CosmosChange]:
    """Reads who moves where on a `Cosmos:` line."""
    tagged = next((REGION_BY_KEY[tag] for tag in map(label_key, line.tags) if tag in REGION_BY_KEY), None)
    for text in log.items(line) if line.parts else [line.value]:
        masked, done = outside_brackets(text), 0
        matches = list(_CHANGE.finditer(masked))
        if not matches and tagged:
            yield from (CosmosChange(name, tagged, note) for name, note in split_names(text, known))
        for match in matches:
            between = _BETWEEN.match(masked, match.end())
            assert between is not None
            remark = text[between.start("note") + 1 : between.end("note") - 1] if between["note"] else Text()
            if match is matches[-1] and not remark:
                remark = text[between.end() :].strip(" .–—-")
            region = REGION_BY_KEY[label_key(match[2])] if match[2] and label_key(match[2]) in REGION_BY_KEY else None
            start = max(masked.rfind(";", done, match.start()) + 1, done)
            for name, note in split_names(text[start : match.start()], known):
                yield CosmosChange(describe(name, known).name, region, note or remark)
            done = between.end()


def ties_changed(knight: str, before: Sequence[Member], after: Sequence[Member], line: Line) -> Iterator[Effect]:
    """Ends the ties of those who have left a region, and makes them for those who have entered one."""

    def tie(member: Member) -> Tie:
        return Tie(line.at, member.name, _TIE_TYPES[member.region], knight, TIE_SORT, note=member.note.plain)

    old = {(member.name, member.region): member for member in before}
    new = {(member.name, member.region): member for member in after}
    yield from (Untie(tie(member)) for place, member in old.items() if place not in new and member.name != knight)
    yield from (tie(member) for place, member in new.items() if place not in old and member.name != knight)
