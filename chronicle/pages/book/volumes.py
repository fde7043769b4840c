"""Parts a long campaign's sessions into the volumes of The Myth, for its pages and its PDFs alike."""

from collections.abc import Sequence

from chronicle.myth.reading.logs import Log

VOLUME = 500_000  # characters: about a novel, as much as a phone takes in one page, and what Typst sets in 600 MB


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
