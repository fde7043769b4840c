"""Who is named with whom: in a scene, on a card, or in a note."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from chronicle.myth.campaign import Campaign
from chronicle.myth.maps.model import PIN_FIELDS
from chronicle.myth.reading.logs import Line, Log

CROWD = 24  # once this many have been named, the next paragraph starts another meeting


class Meeting(NamedTuple):
    """A run of lines under one heading."""

    log: Log
    session: int  # its place in the order of play; a note's is 0
    lines: list[Line]  # those that name somebody
    names: list[str]  # in the order of telling, each time that a line names them
    host: str | None  # the entry whose note this is, who is at every meeting in it


def meetings(campaign: Campaign) -> Iterator[Meeting]:
    """Gives those of two names or more: the notes' first, then in the order of play.

    Reference pages and clocks take no part, and neither does a name that stands in a spoiler.
    """
    absent = {name for name, entry in campaign.entries.items() if entry.reference or entry.traits.fills}
    for log in campaign.logs.values():
        if log.is_session or (log.entry and log.entry not in absent):
            session = campaign.ordinals.get(log.path, 0)
            for lines, names in _runs(log, absent):
                if len({*names, log.entry} - {None}) > 1:
                    yield Meeting(log, session, lines, names, log.entry)


def openly_named(line: Line) -> Mapping[str, tuple[int, int]]:
    """The entries that a line names outside its spoilers, and where it first does."""
    if not line.text.has_spoiler:
        return line.names
    return {name: place for name, place in line.names.items() if not line.text[slice(*place)].has_spoiler}


def _runs(log: Log, absent: set[str]) -> Iterator[tuple[list[Line], list[str]]]:
    lines: list[Line] = []
    names: list[str] = []
    for line in log.lines:
        is_crowded = len(names) >= CROWD and line.source.opens and len(set(names)) >= CROWD
        if names and (line.source.shape == "heading" or is_crowded):
            yield lines, names
            lines, names = [], []
        if line.names and line.role != "header" and line.key not in PIN_FIELDS:
            lines.append(line)
            names += [name for name in openly_named(line) if name not in absent]
    yield lines, names
