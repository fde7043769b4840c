"""Gathers the names that notes, cards and aliases state."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from dataclasses import replace

from chronicle.log.lists import describe
from chronicle.log.spelling import key
from chronicle.log.text import Text
from chronicle.log.titles import untitled
from chronicle.myth.finding.misspellings import is_variant, letters_of
from chronicle.myth.names.index import LONGEST_NAME, Names, contested
from chronicle.myth.names.targets import new_name
from chronicle.myth.reading.logs import Card, Log
from chronicle.myth.reading.skies import OF_ONE_SKY, skies_of, told_apart

_NAME = re.compile(r"\w[^{}<>\[\]|]*")  # and no blank of a template


def declare(logs: Sequence[Log], reference: Collection[str] = ()) -> tuple[Names, list[Log]]:
    """Gives the names of notes and cards, and the logs with each card given its entry.

    `reference` are the paths of the reference pages. One that also has a card in the story is none.
    """
    names = Names()
    names.skies = skies_of(logs)
    notes = [log for log in logs if log.header.sort == "note"]
    shared = Counter(key(_title(log)) for log in notes)
    for log in notes:
        title, stem = _title(log), log.document.stem
        name = log.path.rpartition(".")[0] if shared[key(title)] > 1 or title in names.titles else title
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
    for whole in told_apart(logs):
        if not names.exactly(whole):
            names.add(whole, whole)
    for log, card in cards:
        spelling = _card_name(card)
        while key(spelling) in renamed and not names.exactly(spelling):
            spelling = renamed[key(spelling)]
        whole = f"{spelling} ({card.note})"  # a note's file name may have brackets
        name = enter(names, whole if names.exactly(whole) else spelling, card.kind, log.path, rivals)
        entries[log.path, card.span.start] = name
        for alias in aliases_of(log, card):
            names.answer_to(name, alias, alias=True)

    in_the_story = {name for (path, _), name in entries.items() if path not in reference}
    names.reference = {*(by_path[path] for path in reference), *entries.values()} - in_the_story

    def entry_of(log: Log, card: Card) -> Card:
        return card._replace(entry=entries.get((log.path, card.span.start)) if card.level else by_path[log.path])

    return names, [replace(log, cards=tuple(entry_of(log, card) for card in log.cards)) for log in logs]


def aliases_of(log: Log, card: Card) -> list[str]:
    fields = (line for line in log.own_lines(card) if line.role == "field" and line.key == "aliases")
    items = [item if line.source.shape == "property" else _bare(item) for line in fields for item in log.items(line)]
    found = (" ".join(item.plain.split()).strip('"“”') for item in items)
    return list(dict.fromkeys(alias for alias in found if 0 < len(alias) <= LONGEST_NAME))


def _title(note: Log) -> str:
    """Gives a note's `title` or `name`. One that opens with the Map card of its own name is spelt as the card is."""
    stated = {found.key: found.values for found in note.document.properties}
    [name, *others] = stated.get("name") or [""]
    is_named = "title" not in stated and not others and _NAME.fullmatch(name)
    stem = note.document.stem
    is_mistyped = stem[:1].isupper() and letters_of(name) != letters_of(stem) and is_variant(name, stem)
    title = (" ".join(name.split()) if is_named and not is_mistyped else note.header.title)[:LONGEST_NAME]
    opening = [_card_name(card) for card in note.cards[1:2] if card.kind == "map" and card.span.start == 0]
    return next((name for name in opening if untitled(key(name))[1] == untitled(key(title))[1]), title)


def _bare(item: Text) -> Text:
    return describe(item, lambda _: False, commas=False).name


def enter(names: Names, spelling: str, kind: str, origin: str, rivals: set[str]) -> str:
    """Finds the entry for a spelling, or adds one to `names`. Each sky has its own constellations and Icons."""
    if kind not in OF_ONE_SKY or origin not in names.skies:
        return _enter(names, spelling, origin, rivals)
    sky = names.skies[origin]
    if names.is_of_other_skies(spelling, origin):
        name = names.add(f"{spelling} ({sky or 'the first sky'})", spelling)
    else:
        name = _enter(names, spelling, origin, rivals)
    if name not in names.notes:
        names.homes.setdefault(name, sky)
    return name


def _enter(names: Names, spelling: str, origin: str, rivals: set[str]) -> str:
    """Finds or adds an entry. With the bare names of `rivals`, the title counts."""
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
    """Finds each card's name that just one later card claims as an alias: the stranger turns out to be Kochab."""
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
