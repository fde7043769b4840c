"""Parts each campaign's sessions into the volumes of its Myth, for the site's pages and the books alike."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from chronicle.myth.reading.logs import Log
from chronicle.pages.threads import Thread

VOLUME = 500_000  # characters: about a novel, as much as a phone takes in one page, and what Typst sets in 600 MB


class Binding(NamedTuple):
    """The sessions that go between two covers."""

    campaign: str  # its name, if they are of one campaign among several
    sessions: Sequence[Log]
    volume: int = 0  # from 1, if there are several
    is_last: bool = True


def volumes_of(sessions: Sequence[Log]) -> list[list[Log]]:
    volumes: list[list[Log]] = []
    size = VOLUME
    for log in sessions:
        if size >= VOLUME:
            volumes.append([])
            size = 0
        volumes[-1].append(log)
        size += log.document.size
    return volumes


def in_volumes(threads: Sequence[Thread]) -> Iterator[Binding]:
    for thread in threads:
        volumes = volumes_of(thread.played or thread.sessions)
        for number, sessions in enumerate(volumes, 1):
            yield Binding(thread.name, sessions, number if len(volumes) > 1 else 0, number == len(volumes))


def in_one(threads: Sequence[Thread]) -> Binding:
    """Binds these campaigns together, one after another."""
    sessions = [log for thread in threads for log in thread.played or thread.sessions]
    return Binding(threads[0].name if len(threads) == 1 else "", sessions)
