"""A figure that lies across the constellations and is not one of them says so with a fact: `Sort: asterism`."""

from chronicle.log.spelling import key
from chronicle.myth.replay.entries import Entry

SORT_FACT, ASTERISM, GUIDE = "Sort", "asterism", "guide line"


def sort_of(entry: Entry) -> str:
    """Reads an entry's `Sort:` fact: `ASTERISM`, `GUIDE`, or nothing for a constellation proper."""
    fact = entry.facts.get(key(SORT_FACT))
    stated = key(fact.value.plain) if fact else ""
    return stated if stated in (ASTERISM, GUIDE) else ""
