"""Replays the facts of every entry: those that cards and notes state, and the lines of a session that change them."""

import re
from collections.abc import Mapping
from dataclasses import replace
from types import MappingProxyType
from typing import NamedTuple

from chronicle.log.problems import Problem, quoted
from chronicle.log.spelling import key
from chronicle.log.text import Text
from chronicle.messages import _
from chronicle.myth.reading.logs import Line, Log
from chronicle.myth.reading.vocabulary import Term
from chronicle.myth.reading.words import plain_key
from chronicle.myth.replay.sheets.changes import GAINS, LOSES, SIGNS, CannotChangeError, changed
from chronicle.myth.replay.sheets.values import MINUS, items_of, read_amount
from chronicle.myth.replay.statements import Fact
from chronicle.myth.rules.cast import Cast
from chronicle.myth.rules.effects import Annotation, Effect
from chronicle.myth.rules.kinds import traits_of

CHANGE = Term("Change")  # of a line that changes a fact, whatever its label
LONGEST_CHANGE = 300  # characters after the label
_LONGEST_UNSIGNED = 40  # characters. A longer value with no sign is a sentence about someone.
_SIGNED_NUMBER = re.compile(rf"[+{MINUS}] ?\d|=")


class Facts(NamedTuple):
    """How the facts stand."""

    of: Mapping[str, Mapping[str, Fact]] = MappingProxyType({})  # by entry, and then by the label's key
    filling: frozenset[str] = frozenset()  # the clocks, vows and quests


def replay_facts(facts: Facts, log: Log, cast: Cast) -> tuple[Facts, Log, list[Fact], list[Effect]]:
    """Gives the facts after a log, the log with its changes marked as events, each new value, and the effects."""
    lines = [line for line in log.in_order() if line.source.label and line.role in ("fact", "header", "prose")]
    kinds = {card.entry: (card.kind,) if card.level else log.header.kinds for card in log.cards if card.entry}
    filling = facts.filling | {name for name, own in kinds.items() if traits_of(own).fills}
    keeper = _FactKeeper(Facts(facts.of, filling), log, cast)
    events = {line.position: event for line in lines if (event := keeper.read(line))}
    if events:
        log = replace(log, lines=tuple(events.get(line.position, line) for line in log.lines))
    after = Facts({**facts.of, **keeper.touched} if keeper.touched else facts.of, filling)
    return after, log, keeper.stated, keeper.effects


class _FactKeeper:
    """Goes through one log."""

    def __init__(self, before: Facts, log: Log, cast: Cast) -> None:
        self.before, self.log, self.cast = before, log, cast
        self.touched: dict[str, dict[str, Fact]] = {}
        self.stated: list[Fact] = []
        self.effects: list[Effect] = []

    def facts_of(self, name: str) -> Mapping[str, Fact]:
        return self.touched.get(name) or self.before.of.get(name, {})

    def read(self, line: Line) -> Line | None:
        """Takes in a labelled line. If it changes a fact, gives it back as the event that it is."""
        if self.log.is_session and line.tags and line.source.label and line.source.shape == "text":
            event = line._replace(role="event", term=CHANGE, starts=line.source.label.end)
            if self._is_change(event, is_on_card=line.role == "fact"):
                self._change(event)
                return event
        owner = None if line.card is None else self.log.cards[line.card].entry
        is_fact = line.role == "fact" or (line.role == "header" and line.key not in ("title", "type", "tags"))
        if owner and is_fact and (value := self.log.value(line)):
            self._state(owner, line, value)
        return None

    def _is_change(self, line: Line, *, is_on_card: bool) -> bool:
        """Whether a line is meant as a change, even one that cannot be made. `Perception (Wis): +3` is not."""
        value, label = line.value.plain, key(line.label)
        names = [name for tag in line.tags if (name := self.cast.find(tag))]
        has_it = any(label in self.facts_of(name) for name in names)
        if not value or len(value) > LONGEST_CHANGE or line.parts or line.text.has_spoiler:
            return False
        if plain_key(label) in GAINS | LOSES:
            return any(map(self.facts_of, names))
        if has_it:
            return value[0] in SIGNS or (len(value) <= _LONGEST_UNSIGNED and not is_on_card)
        if not _SIGNED_NUMBER.match(value) or is_on_card:
            return False
        return bool(names) or any(label in facts for facts in (*self.touched.values(), *self.before.of.values()))

    def _change(self, line: Line) -> None:
        """Makes a change for each name in brackets, or for none of them."""
        names = [self.cast.find(tag) for tag in line.tags]
        try:
            if not names[0]:
                raise CannotChangeError(f"Nobody is called {quoted(line.tags[0])}. Mend the name.")
            if None in names and len(names) > 1 and line.tags[names.index(None)][0].isupper():
                raise CannotChangeError(f"Nobody is called {quoted(line.tags[names.index(None)])}. Mend the name.")
            values = {name: self._next_value(name, line.label, line.value) for name in names if name}
        except CannotChangeError as error:
            self.effects.append(Problem(line.at, "change-unclear", f"{error} Nothing is changed."))
            return
        for name, (label, value) in values.items():
            self._put(name, line, label, value, is_change=True)

    def _next_value(self, name: str, label: str, typed: Text) -> tuple[str, Text]:
        return changed(self.facts_of(name), label, typed, self.cast.title(name), fills=name in self.before.filling)

    def _state(self, name: str, line: Line, value: Text) -> None:
        """A later card replaces what it restates, and a second line on one card adds to the first."""
        label = f"{line.label} ({', '.join(line.tags)})" if line.tags else line.label
        earlier = self.facts_of(name).get(key(label))
        if (
            earlier
            and earlier.line.role != "event"
            and (earlier.at.path, earlier.line.card) == (line.at.path, line.card)
        ):
            self.stated.remove(earlier)
            self._put(name, line, label, Text.joined([earlier.value, value], "; "))
        elif earlier and self.log.is_session and _may_add(earlier.value, value):
            start = f"{label} ({self.cast.title(name)}):"
            message = (
                f"{label} was {quoted(earlier.value.plain)}, and this may change it or replace it. "
                f"Write “{start} {value.plain}” to change it, or “{start} = {value.plain}” to set it."
            )
            self.effects.append(Problem(line.at, "change-unclear", message))
        else:
            self._put(name, line, label, value)

    def _put(self, name: str, line: Line, label: str, value: Text, *, is_change: bool = False) -> None:
        facts = self.touched.setdefault(name, dict(self.before.of.get(name, {})))
        old, facts[key(label)] = facts.get(key(label)), Fact(line.at, name, line.basis, label, value, line)
        if is_change:
            self.effects.append(Annotation(line, change_in_words(self.cast.title(name), old, facts[key(label)])))
        self.stated.append(facts[key(label)])


def _may_add(old: Text, new: Text) -> bool:
    """Whether a card's value may as well be a change: `+4` after `2`, or `+ Key` after a list. Not `+3` after `+2`."""
    before, after = read_amount(old.plain), read_amount(new.plain)
    if before and after:
        return after.is_signed and not before.is_signed and before.number != 0
    return bool(re.match(rf"[+{MINUS}] ?[^\W\d]", new.plain))


def change_in_words(title: str, old: Fact | None, new: Fact) -> str:
    """Says how a fact has changed. Of a list, only how it now stands."""
    if old is None or len(items_of(old.value)) > 1 or len(items_of(new.value)) > 1:
        return _("{name}: {fact} is now {value}", name=title, fact=new.label, value=new.value.quotable)
    return _("{name}: {fact} {old} → {new}", name=title, fact=new.label, old=old.value.quotable, new=new.value.quotable)
