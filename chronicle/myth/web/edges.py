"""The web's edges, worked out once for its page, each entry's neighbours and the GraphML."""

from collections import defaultdict
from functools import cached_property
from typing import NamedTuple

from chronicle.myth.campaign import Campaign
from chronicle.myth.replay.ties import Bond
from chronicle.myth.web.company import Company, company
from chronicle.myth.web.meetings import Meeting, meetings


class DatedTie(NamedTuple):
    bond: Bond
    since: int  # sessions, as places in the order of play; a note's is 0
    until: int | None


class WebEdges:
    """The ties and the company between a campaign's names.

    Each part is worked out when it is first asked for. Reference pages have no edges.
    """

    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign

    @property
    def exist(self) -> bool:
        """Whether there are any, which is quick to tell."""
        return bool(self.ties) or any(meetings(self._campaign))

    @cached_property
    def ties(self) -> list[DatedTie]:
        entries, ordinals = self._campaign.entries, self._campaign.ordinals
        return [
            DatedTie(bond, ordinals.get(bond.tie.at.path, 0), ordinals.get(bond.until.path, 0) if bond.until else None)
            for bond in self._campaign.bonds
            if bond.tie.source != bond.tie.target
            and not (entries[bond.tie.source].reference or entries[bond.tie.target].reference)
        ]

    @cached_property
    def meetings(self) -> list[Meeting]:
        return list(meetings(self._campaign))

    @cached_property
    def company(self) -> list[Company]:
        """The pairs that keep company, or once did."""
        return company(self.meetings)

    @cached_property
    def often_together(self) -> list[Company]:
        """The pairs that are often named together as of the last session, the closest first."""
        present = (pair for pair in self.company if pair.until is None and pair.is_often)
        return sorted(present, key=lambda pair: -pair.strength)

    @cached_property
    def companions(self) -> dict[str, list[str]]:
        """Those with whom each entry is often named, the closest first."""
        found: dict[str, list[str]] = defaultdict(list)
        for pair in self.often_together:
            found[pair.one].append(pair.other)
            found[pair.other].append(pair.one)
        return dict(found)

    @cached_property
    def joined(self) -> dict[str, int]:
        """Every name that has an edge, with the session of its first one, in that order."""
        starts = [(tie.since, name) for tie in self.ties for name in (tie.bond.tie.source, tie.bond.tie.target)]
        starts += [(pair.since, name) for pair in self.company for name in (pair.one, pair.other)]
        firsts: dict[str, int] = {}
        for since, name in sorted(starts):
            firsts.setdefault(name, since)
        return firsts
