"""What was inferred from the prose, and what each step of the finding hands to the next."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from chronicle.log.problems import Location
from chronicle.myth.finding.prose.usage import PhraseUse
from chronicle.myth.finding.weighing import NameVerdict
from chronicle.myth.names.autolink import Spelling
from chronicle.myth.names.index import Names


class Inferred(NamedTuple):
    """A spelling, with the entries that it is or may be taken for, where it is first used, and how often."""

    text: str
    owners: tuple[str, ...]
    first: PhraseUse
    uses: int


class Weighed(NamedTuple):
    """A name in the prose, with the cues for it."""

    first: PhraseUse
    uses: int
    verdict: NameVerdict
    aliases: Sequence[str] = ()
    refusal: str = ""  # why it got no page though the cues speak for it, in words that can follow "because"

    @property
    def at(self) -> Location:
        return self.first.at

    @property
    def kind(self) -> str:
        return self.verdict.kind


class Naming(NamedTuple):
    """The names after a step, with what has been inferred so far."""

    names: Names
    spellings: Mapping[str, Spelling]  # those that link by themselves, though nobody stated them
    inferred: Sequence[Inferred] = ()  # those with several owners do not link
    slips: Sequence[Inferred] = ()  # for another name; they get no page, and only long ones link


@dataclass(frozen=True)
class NameFindings:
    """What was inferred, for the entries and for `check --explain`."""

    found: Mapping[str, Weighed]  # the entries that only the prose has
    inferred: Sequence[Inferred]
    reference: Mapping[str, str]  # the path of each reference page, with the reason
    stated: Mapping[str, Weighed]  # the other entries that the group has not described
    refused: Mapping[str, Weighed]  # the words that got no page
    heroes: Set[str]  # the entries that somebody plays, by the prose or by where their notes are filed
    of_games: Sequence[tuple[Location, str]] = ()  # why each knight, Icon or constellation was found

    @cached_property
    def kinds(self) -> dict[str, str]:
        """What the prose makes of entries, be they found or stated."""
        return {name: each.kind for name, each in {**self.stated, **self.found}.items() if each.kind}

    @cached_property
    def aliases(self) -> dict[str, Sequence[str]]:
        """The other spellings that the prose has for entries, be they found or stated."""
        return {name: each.aliases for name, each in {**self.stated, **self.found}.items()}
