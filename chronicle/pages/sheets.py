"""What the pages show of any game's sheet: tracks, the history of each fact, and how the table stands."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

from chronicle.log.spelling import key
from chronicle.myth.campaign import Campaign
from chronicle.myth.open_items import is_still_open
from chronicle.myth.replay.entries import Entry
from chronicle.myth.replay.sheets.values import read_amount
from chronicle.myth.replay.statements import Fact

MOST_BOXES = 12  # a longer track is a bar, since its boxes would not fit a phone
FEWEST_TO_CHART = 4  # values
MOST_AT_THE_TABLE = 12  # facts of one character
CHART_WIDTH, CHART_HEIGHT = 240, 40


class Track(NamedTuple):
    shape: Literal["clock", "boxes", "bar"]
    filled: int
    total: int


class ShownFact(NamedTuple):
    fact: Fact
    track: Track | None


class FactHistory(NamedTuple):
    label: str
    values: list[Fact]  # the latest first
    chart: str  # the points of a line, if it is a number that has changed often


class Standing(NamedTuple):
    """The players' characters, and the clocks, vows and quests that are open."""

    characters: list[tuple[Entry, list[ShownFact]]]
    clocks: list[tuple[Entry, list[ShownFact]]]


def shown_fact(entry: Entry, fact: Fact) -> ShownFact:
    """Gives a fact with its track, if it has one. A spoiler has none, and nor has a date such as `25/12`."""
    amount = None if fact.value.has_spoiler else read_amount(fact.value.plain)
    if amount is None or amount.most is None or not 0 <= amount.number <= amount.most:
        return ShownFact(fact, None)
    track = Track("bar", int(amount.number), amount.most)
    if amount.most <= MOST_BOXES:
        track = track._replace(shape="clock" if "clock" in entry.kinds else "boxes")
    return ShownFact(fact, track)


def tracks_of(entry: Entry) -> list[ShownFact]:
    return [shown for fact in entry.facts.values() if (shown := shown_fact(entry, fact)).track]


def histories(entry: Entry) -> list[FactHistory]:
    """Gives the history of each fact that has had more than one value."""
    by_label: dict[str, list[Fact]] = defaultdict(list)
    for fact in entry.history:
        values = by_label[key(fact.label)]
        if not values or values[-1].value.plain != fact.value.plain:
            values.append(fact)
    return [FactHistory(each[-1].label, each[::-1], _chart(each)) for each in by_label.values() if len(each) > 1]


def standing(campaign: Campaign) -> Standing | None:
    """Gives how things stand, or None if there is nothing to show. A knight's own game shows their sheet."""
    entries = [entry for entry in campaign.entries.values() if not entry.reference]
    characters = [
        (entry, [shown_fact(entry, fact) for fact in _at_the_table(entry)])
        for entry in entries
        if _is_in_play(entry) and _at_the_table(entry)
    ]
    clocks = [(entry, tracks_of(entry)) for entry in entries if is_still_open(entry) and tracks_of(entry)]
    return Standing(characters, clocks) if characters or clocks else None


def _is_in_play(entry: Entry) -> bool:
    """Whether it is a living character of a player's, and has no sheet of one of the four games."""
    labels = (log.lines[card.span.start].label for log, card in entry.cards)
    is_played = entry.player or any(key(word) in ("pc", "player character") for word in (*labels, *entry.kinds))
    return bool(is_played) and entry.traits.playable and not entry.died and not entry.sheets


def _at_the_table(entry: Entry) -> list[Fact]:
    """Gives the facts that a player looks up: the numbers, and whatever has changed. Those that changed come first."""
    changing = {key(history.label) for history in histories(entry)}
    wanted = [label for label, fact in entry.facts.items() if label in changing or read_amount(fact.value.plain)]
    wanted.sort(key=lambda label: label not in changing)
    return [entry.facts[label] for label in wanted[:MOST_AT_THE_TABLE]]


def _chart(values: Sequence[Fact]) -> str:
    """Draws a number's values as steps of equal width."""
    amounts = [None if fact.value.has_spoiler else read_amount(fact.value.plain) for fact in values]
    numbers = [float(amount.number) for amount in amounts if amount]
    if len(numbers) < max(len(values), FEWEST_TO_CHART):
        return ""
    low, high = min(0, *numbers), max(*numbers, *(amount.most or 0 for amount in amounts if amount))
    edges = pairwise(CHART_WIDTH * step / len(numbers) for step in range(len(numbers) + 1))
    heights = (CHART_HEIGHT * (high - number) / (high - low or 1) for number in numbers)
    return " ".join(f"{left:.0f},{y:.0f} {right:.0f},{y:.0f}" for (left, right), y in zip(edges, heights, strict=True))
