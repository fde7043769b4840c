"""An entry: all that the notes, cards and rules say of one name."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from chronicle.keeping import Keeper
from chronicle.log.problems import Location
from chronicle.log.spelling import key
from chronicle.log.text import Ref, Text
from chronicle.myth.finding.findings import FoundName
from chronicle.myth.linking.declare import aliases_of
from chronicle.myth.reading.logs import Card, Line, Log
from chronicle.myth.reading.pictures import first_picture
from chronicle.myth.reading.words import kind_of
from chronicle.myth.rules.cast import Cast
from chronicle.myth.rules.effects import Effect, Exhibit, Kind, Sheet
from chronicle.myth.rules.kinds import Traits, traits_of


class Fact(NamedTuple):
    label: str
    value: Text
    line: Line


@dataclass
class Entry:
    """Filled by `gather_entries`, and only read afterwards."""

    name: str
    title: str
    note: Log | None = None
    cards: list[tuple[Log, Card]] = field(default_factory=list)  # without the note's own
    kinds: list[str] = field(default_factory=list)
    aliases: list[str] = field(default_factory=list)
    spellings: Sequence[str] = ()  # all that it has ever answered to
    facts: dict[str, Fact] = field(default_factory=dict)
    player: str | None = None
    image: Ref | None = None
    died: Location | None = None
    mentions: dict[str, list[Line]] = field(default_factory=dict)  # by path, in order of play
    logs: dict[str, Log] = field(default_factory=dict)  # those that mention it, by path
    appears: list[str] = field(default_factory=list)  # the paths of sessions
    sheets: dict[str, Sheet] = field(default_factory=dict)
    exhibits: list[Exhibit] = field(default_factory=list)
    found: bool = False  # it was found in prose, and nothing else states it
    reference: bool = False  # a page of rules or housekeeping, which is no part of the story

    @property
    def is_unwritten(self) -> bool:
        return not (self.note or self.cards or self.sheets)

    @property
    def traits(self) -> Traits:
        """By its kinds, or else by the nearest of its note's folders that is named for a kind."""
        folders = self.note.document.folder.split("/") if self.note and not self.kinds else []
        return traits_of(self.kinds or [folder for folder in folders if kind_of(folder)][-1:])

    def own_lines(self) -> Iterator[Line]:
        """The lines of its note's own card, and then those of its other cards."""
        if self.note:
            yield from self.note.own_lines(self.note.cards[0])
        for log, card in self.cards:
            yield from log.own_lines(card)


def gather_entries(
    logs: Sequence[Log],
    cast: Cast,
    effects: Iterable[Effect],
    order: Iterable[str],
    found: Mapping[str, FoundName],
    keeper: Keeper,
) -> dict[str, Entry]:
    """Those that are stated, in this `order`, and then those that were `found` in prose."""
    names = cast.names
    entries = {name: Entry(name, names.titles[name]) for name in (*order, *found)}
    for log in logs:
        for card in log.cards:
            if card.entry:
                _add_card(entries[card.entry], log, card)
        for name, lines in keeper.keep("lines by name", log.path, log.lines, partial(_lines_by_name, log)).items():
            entries[name].mentions[log.path] = lines
    _add_effects(entries, effects)
    by_path = {log.path: log for log in logs}
    for name, entry in entries.items():
        entry.logs = {path: by_path[path] for path in entry.mentions}
        entry.appears = [path for path, log in entry.logs.items() if log.is_session]
        entry.spellings = [*names.spellings[name], *names.inferred[name]]
        entry.reference = name in names.reference
        entry.died = cast.deaths.get(name)
        entry.player = cast.parts[name][0] if name in cast.parts else entry.player
        entry.found = bool(entry.cards) and not entry.note and all(card.basis == "found" for _, card in entry.cards)
    for name, each in found.items():
        entry = entries[name]
        entry.found, entry.aliases = True, list(each.aliases)
        if each.kind and not entry.kinds:
            entry.kinds = [each.kind]
    return entries


def complete_names(entries: Mapping[str, Entry], full_names: Mapping[str, str]) -> None:
    """`Dies: Harl` must not cost Harl Dunmore the title and the kind that the prose gave him."""
    for name, full in full_names.items():
        entry = entries[name]
        if entry.is_unwritten:
            entry.title, entry.aliases, entry.kinds = full, [full], entry.kinds or ["person"]
            entry.spellings = [name, *entry.spellings]


def _lines_by_name(log: Log) -> dict[str, list[Line]]:
    found: dict[str, list[Line]] = defaultdict(list)
    for line in log.in_order():
        if line.names or line.named:
            for name in dict.fromkeys([*line.names, *(named.entry for named in line.named if named.entry)]):
                found[name].append(line)
    return found


def _add_effects(entries: Mapping[str, Entry], effects: Iterable[Effect]) -> None:
    last_resort: dict[str, list[str]] = {}
    for effect in effects:
        if isinstance(effect, Kind) and effect.if_new:
            last_resort.setdefault(effect.name, [] if entries[effect.name].note else [effect.kind])
        elif isinstance(effect, Kind):
            entries[effect.name].kinds.append(effect.kind)
        elif isinstance(effect, Sheet):
            entries[effect.name].sheets[effect.key] = effect
        elif isinstance(effect, Exhibit):
            entries[effect.name].exhibits.append(effect)
    for name, entry in entries.items():
        entry.kinds = list(dict.fromkeys(entry.kinds)) or last_resort.get(name, [])


def _add_card(entry: Entry, log: Log, card: Card) -> None:
    """A later card replaces what it restates."""
    if card.level:
        entry.cards.append((log, card))
        entry.kinds.append(card.kind)
    else:
        entry.note = log
        entry.kinds += log.header.kinds
    entry.aliases = [alias for alias in aliases_of(log, card) if key(alias) != key(entry.title)] or entry.aliases
    entry.player = card.player or entry.player
    stated: dict[str, Fact] = {}
    for line in log.own_lines(card):
        is_fact = line.role == "fact" or (line.role == "header" and line.key not in ("title", "type", "tags"))
        if is_fact and (value := log.value(line)):
            label = f"{line.label} ({', '.join(line.tags)})" if line.tags else line.label
            earlier = stated.get(key(label))
            stated[key(label)] = Fact(label, Text.joined([earlier.value, value], "; ") if earlier else value, line)
    entry.facts |= stated
    image = log.field(card, "image")
    chosen = first_picture(log.with_parts(image)) if image else None
    entry.image = chosen or entry.image or first_picture(line for line in log.own_lines(card) if line.key != "drawing")
