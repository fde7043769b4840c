"""What was inferred from the prose."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from chronicle.log.problems import Location


class Inferred(NamedTuple):
    """A spelling, with the entries that it is or may be taken for, where it is first used, and how often."""

    text: str
    owners: tuple[str, ...]
    at: Location
    uses: int


class FoundName(NamedTuple):
    at: Location  # of its first use
    uses: int
    kind: str
    aliases: Sequence[str]


class Findings(NamedTuple):
    """What was inferred, for `check --explain`."""

    found: Mapping[str, FoundName]
    inferred: Sequence[Inferred]
    reference: Mapping[str, str]  # the path of each reference page, with the reason
    kinds: Mapping[str, str] = MappingProxyType({})  # what the prose makes of entries, be they found or stated
