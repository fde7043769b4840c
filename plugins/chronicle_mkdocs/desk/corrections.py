"""Works out which answers to add, and which earlier ones to take out, for a correction of some entries.

An answer acts only on a name that the logs have. So one about an entry that was renamed uses the name that it had.
"""

from collections.abc import Sequence
from typing import NamedTuple

from chronicle.log.spelling import key
from chronicle.myth.answers import cards
from chronicle.myth.answers.file import Answer
from chronicle.myth.reading.implied import alias_card
from chronicle.myth.replay.entries import Entry


class Correction(NamedTuple):
    added: list[str]
    removed: list[str]


class Corrector:
    def __init__(self, given: Sequence[Answer]) -> None:
        self._given = [answer.text for answer in given]

    def name_in_logs(self, entry: Entry) -> str:
        """Its title, unless an answer has made that up."""
        return next((alias for alias in entry.aliases if cards.rename(alias, entry.title) in self._given), entry.title)

    def set_kind(self, entries: Sequence[Entry], kind: str) -> Correction:
        earlier = [card for entry in entries for card in self._kind_cards(entry, but=kind)]
        return Correction([cards.set_kind(self.name_in_logs(entry), kind) for entry in entries], earlier)

    def merge(self, entries: Sequence[Entry], into: Entry) -> Correction:
        join = alias_card if self.name_in_logs(into) == into.title else cards.rename
        added = [join(name, into.title) for entry in entries for name in self._spellings(entry)]
        return Correction(added, [card for entry in entries for card in self._name_cards(entry)])

    def rename(self, renamed: Sequence[tuple[Entry, str]]) -> Correction:
        pairs = [(name, title) for entry, title in renamed for name in self._spellings(entry)]
        added = [cards.rename(name, title) for name, title in pairs if name != title]
        return Correction(added, [card for entry, _title in renamed for card in self._name_cards(entry)])

    def strike(self, entries: Sequence[Entry]) -> Correction:
        earlier = [card for entry in entries for card in (*self._kind_cards(entry), *self._name_cards(entry))]
        return Correction([cards.strike(name) for entry in entries for name in self._spellings(entry)], earlier)

    def choose_opening(self, card: str) -> Correction:
        return Correction([card], self._headed([card]))

    def _spellings(self, entry: Entry) -> list[str]:
        """Its short forms go along, or each would get a page of its own."""
        first = self.name_in_logs(entry)
        return [first, *(alias for alias in entry.aliases if key(alias) != key(first))]

    def _kind_cards(self, entry: Entry, but: str = "") -> list[str]:
        """The answers that gave it a kind, and say nothing of its names."""
        headings = [
            cards.set_kind(name, kind) for name in self._spellings(entry) for kind in entry.kinds if kind != but
        ]
        return [card for card in self._headed(headings) if "\nAliases:" not in card]

    def _name_cards(self, entry: Entry) -> list[str]:
        """The answers that merged something into it, or gave it its title."""
        return self._headed([cards.rename("", entry.title)])

    def _headed(self, like: Sequence[str]) -> list[str]:
        """The answers that have the same first line as one of these."""
        headings = {card.partition("\n")[0].lower() for card in like}
        return [card for card in self._given if card.partition("\n")[0].lower() in headings]
