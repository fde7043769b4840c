"""Names come first: from notes, cards and aliases, and then from whatever mentions one."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from chronicle.log.lists import describe
from chronicle.log.problems import Location
from chronicle.log.spelling import key
from chronicle.log.text import Text
from chronicle.log.titles import untitled
from chronicle.myth.finding.naming import Naming
from chronicle.myth.linking.mentions import Mentions
from chronicle.myth.names.index import LONGEST_NAME, Names, contested
from chronicle.myth.names.targets import Targets, new_name
from chronicle.myth.reading.logs import Card, Log
from chronicle.myth.sessions.naming import names_a_session


def declare(logs: Sequence[Log], reference: Collection[str] = ()) -> tuple[Names, list[Log]]:
    """The names of notes and cards, and the logs with each card given its entry.

    `reference` are the paths of the reference pages. One that also has a card in the story is none.
    """
    names = Names()
    notes = [log for log in logs if log.header.sort == "note"]
    shared = Counter(key(log.header.title) for log in notes)
    for log in notes:
        title, stem = _title(log), log.document.stem
        name = log.path.rpartition(".")[0] if shared[key(log.header.title)] > 1 or title in names.titles else title
        names.notes[names.add(name if name not in names.titles else log.path, title)] = log.path
        if stem.lstrip("_").lower() in ("index", "readme"):
            continue
        for spelling in (stem, re.sub("[-_]+", " ", stem).strip()):
            names.answer_to(name, spelling, links=not spelling.islower() or title == stem)
    by_path = {path: name for name, path in names.notes.items()}
    for log in notes:
        for alias in aliases_of(log, log.cards[0]):
            names.answer_to(by_path[log.path], alias, alias=True)

    cards = [(log, card) for log in logs for card in log.cards if card.level and not card.is_scene]
    renamed, rivals = _renamed(cards), contested(_card_name(card) for _, card in cards)
    entries: dict[tuple[str, int], str] = {}  # by the log's path and the card's first line
    for log, card in cards:
        spelling = _card_name(card)
        while key(spelling) in renamed and not names.exactly(spelling):
            spelling = renamed[key(spelling)]
        whole = f"{spelling} ({card.note})"  # a note's file name may have brackets
        name = _enter(names, whole if names.exactly(whole) else spelling, log.path, rivals)
        entries[log.path, card.span.start] = name
        for alias in aliases_of(log, card):
            names.answer_to(name, alias, alias=True)

    in_the_story = {name for (path, _), name in entries.items() if path not in reference}
    names.reference = {*(by_path[path] for path in reference), *entries.values()} - in_the_story

    def entry_of(log: Log, card: Card) -> Card:
        return card._replace(entry=entries.get((log.path, card.span.start)) if card.level else by_path[log.path])

    return names, [replace(log, cards=tuple(entry_of(log, card) for card in log.cards)) for log in logs]


def collect(logs: Sequence[Log], mentions: Mentions, targets: Targets, naming: Naming) -> dict[str, Location]:
    """Adds the names that are only mentioned, and gives the first place of each."""
    names = targets.names
    wanted = _mentioned(logs, mentions, targets)
    declared, rivals = set(names.titles), contested(spelling for _, spelling in wanted)
    short = naming.may_be_short(spelling for _, spelling in wanted) if wanted else set()
    for at, spelling in wanted:
        if key(untitled(spelling)[1]) not in short:  # Orla waits until it is known whether there is an Orla Vane
            _enter(names, spelling, at.path, rivals)
    naming.shorten()
    of_reference = {names.notes[name] for name in names.reference if name in names.notes}
    firsts: dict[str, Location] = {}
    in_the_story = set()
    for at, spelling in wanted:
        name = _enter(names, spelling, at.path, rivals)
        firsts.setdefault(name, at)
        if at.path not in of_reference:
            in_the_story.add(name)
    names.reference |= firsts.keys() - declared - in_the_story
    return {name: at for name, at in firsts.items() if name not in declared}


def _mentioned(logs: Sequence[Log], mentions: Mentions, targets: Targets) -> list[tuple[Location, str]]:
    """The names in links, fields and events that no entry answers to, in the order of play."""
    names = targets.names
    links = [list(_new_links(log, mentions, targets)) for log in logs]
    linked = {key(spelling) for found in links for _, spelling in found}

    def known(typed: str) -> bool:
        return names.knows(typed) or key(typed[:LONGEST_NAME]) in linked

    wanted: list[tuple[Location, str]] = []
    for log, found in zip(logs, links, strict=True):
        for text, *_ in mentions.names(log, known):
            is_link = any(span.link and span.link.wiki for span in text.spans)
            if not (is_link or names.candidates(text.plain) or log.header.table.find(text.plain)):
                found.append((log.lines[text.line].at, " ".join(text.plain.split())))
        wanted += sorted(found, key=lambda pair: pair[0])
    return wanted


def aliases_of(log: Log, card: Card) -> list[str]:
    fields = (line for line in log.own_lines(card) if line.role == "field" and line.key == "aliases")
    items = [item if line.source.shape == "property" else _bare(item) for line in fields for item in log.items(line)]
    found = (" ".join(item.plain.split()).strip('"“”') for item in items)
    return list(dict.fromkeys(alias for alias in found if 0 < len(alias) <= LONGEST_NAME))


def _title(note: Log) -> str:
    """A note that opens with the Map card of its own name is that map, and is spelt as the card spells it."""
    title = note.header.title[:LONGEST_NAME]
    opening = [_card_name(card) for card in note.cards[1:2] if card.kind == "map" and card.span.start == 0]
    return next((name for name in opening if untitled(key(name))[1] == untitled(key(title))[1]), title)


def _bare(item: Text) -> Text:
    return describe(item, lambda _: False, commas=False).name


def _enter(names: Names, spelling: str, origin: str, rivals: set[str]) -> str:
    found = names.exactly(spelling) if untitled(key(spelling))[1] in rivals else names.candidates(spelling)
    closest = names.closest(found, origin)
    if len(closest) != 1 and not all(key(names.titles[name]) == key(spelling) for name in closest):
        closest = ()  # an alias of several entries is none of them
    if not closest:
        return spelling if spelling in names.titles else names.add(spelling, spelling)
    if not names.stated_candidates(spelling):
        names.inferred[closest[0]].append(spelling)
    elif not names.exactly(spelling):
        names.answer_to(closest[0], spelling, alias=True)
    return closest[0]


def _renamed(cards: Sequence[tuple[Log, Card]]) -> dict[str, str]:
    """An earlier card's name that just one later card claims as an alias: the stranger turns out to be Kochab."""
    seen: dict[str, int] = {}
    claims: dict[str, set[str]] = defaultdict(set)
    spellings: dict[str, str] = {}
    for log, card in cards:
        own = key(_card_name(card))
        seen.setdefault(own, len(seen))
        spellings.setdefault(own, _card_name(card))
        for alias in map(key, aliases_of(log, card)):
            if seen.get(alias, len(seen)) < seen[own]:
                claims[alias].add(own)
    return {old: spellings[new.pop()] for old, new in claims.items() if len(new) == 1}


def _card_name(card: Card) -> str:
    words = [span for span in card.name.spans if span.text.strip()]
    link = words[0].link if len(words) == 1 else None
    return new_name(link) if link and link.wiki and link.target else " ".join(card.name.plain.split())


def _new_links(log: Log, mentions: Mentions, targets: Targets) -> Iterator[tuple[Location, str]]:
    if log.header.sort == "plain":
        return
    for position, link, embed in mentions.links(log):
        if targets.resolve(link, log.path, embed=embed).state == "new" and not names_a_session(new_name(link)):
            yield log.lines[position].at, new_name(link)
