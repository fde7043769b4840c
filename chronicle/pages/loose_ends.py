"""The page of loose ends: the group's own first, then what the games find owing, and who has been gone longest."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from chronicle.log.problems import Location
from chronicle.log.text import Text
from chronicle.messages import _
from chronicle.myth.campaign import Campaign
from chronicle.myth.open_items import is_still_open, keeps_track, open_lines, unwritten_names
from chronicle.myth.reading.logs import Log
from chronicle.myth.reading.words import kind_of
from chronicle.myth.replay.entries import Entry
from chronicle.myth.rules.effects import LooseEnd
from chronicle.pages.page import Page
from chronicle.pages.recap import is_written
from chronicle.pages.render.context import SiteContext, once_per_site
from chronicle.pages.render.routes import PageRoute
from chronicle.pages.render.view import View
from chronicle.pages.sessions import Session
from chronicle.pages.sheets import ShownFact, tracks_of

MOST_GONE = 12
MOST_UNFOLDED = 25  # of the group's own items. Older lists are folded away.
LONG_CAMPAIGN = 10  # sessions. From here on, someone who mattered was in three of them, and not just two.


class OwnList(NamedTuple):
    at: Location
    items: list[Text]


class Absence(NamedTuple):
    name: str
    sessions: int  # since it was last named
    last_seen: Location


class LooseEnds(NamedTuple):
    next_time: list[Text]
    quests: list[str]
    clocks: list[tuple[Entry, list[ShownFact]]]
    own: list[OwnList]
    older: list[OwnList]
    owed: dict[str, list[LooseEnd]]  # by heading
    gone: list[Absence]
    unwritten: list[str]


def loose_end_routes(site: SiteContext) -> Iterator[PageRoute]:
    if any(_loose_ends(site)):
        yield PageRoute("loose-ends", _page)


def _page(view: View) -> Page:
    return view.page(_("Loose ends"), view.render("loose_ends.html", it=_loose_ends(view.site)), tab="loose-ends")


@once_per_site
def _loose_ends(site: SiteContext) -> LooseEnds:
    campaign = site.campaign
    played = [log for log in campaign.sessions if is_written(site, log)]  # next week's empty file is no evening
    open_ones = site.by_prominence(name for name, entry in campaign.entries.items() if is_still_open(entry))
    tracks = {name: tracks_of(campaign.entries[name]) for name in open_ones}
    owed: dict[str, list[LooseEnd]] = defaultdict(list)
    for end in campaign.all(LooseEnd):
        owed[end.heading].append(end)
    own: list[OwnList] = []
    older: list[OwnList] = []
    shown = 0
    for found in _own_lists(campaign, played):
        (own if shown < MOST_UNFOLDED else older).append(found)
        shown += len(found.items)
    return LooseEnds(
        next_time=Session(site, played[-1]).next_time if played else [],
        quests=[name for name in open_ones if not tracks[name]],
        clocks=[(campaign.entries[name], tracks[name]) for name in open_ones if tracks[name]],
        own=own,
        older=older,
        owed=owed,
        gone=_gone(campaign, played),
        unwritten=site.by_prominence(unwritten_names(campaign)),
    )


def _own_lists(campaign: Campaign, played: Sequence[Log]) -> Iterator[OwnList]:
    """One for each file that has open items: the last session, then the notes, then the earlier sessions."""
    notes = [log for log in campaign.logs.values() if not log.is_session and _is_of_the_story(campaign, log)]
    notes.sort(key=lambda log: not keeps_track(log))
    for log in (*played[-1:], *notes, *played[-2::-1]):
        if lines := list(open_lines(log)):
            yield OwnList(lines[0].at, [_words_only(line.text) for line in lines])


def _is_of_the_story(campaign: Campaign, log: Log) -> bool:
    """The boxes on a page of rules or in a template are not the group's to tick."""
    is_reference = log.entry is not None and campaign.entries[log.entry].reference
    return log.header.sort != "plain" and (not is_reference or keeps_track(log))


def _words_only(text: Text) -> Text:
    return Text(span for span in text.spans if span.kind not in ("embed", "footnote"))


def _gone(campaign: Campaign, played: Sequence[Log]) -> list[Absence]:
    """Of the living people who have missed two sessions or more, those who appeared most; the longest gone first."""
    fewest = 3 if len(played) >= LONG_CAMPAIGN else 2
    people = [entry for entry in campaign.entries.values() if len(entry.appears) >= fewest and _is_living(entry)]
    absences = []
    for entry in sorted(people, key=lambda entry: -len(entry.appears)):
        last = entry.appears[-1]
        sessions = sum(campaign.ordinals[log.path] > campaign.ordinals[last] for log in played)
        if sessions > 1:
            absences.append(Absence(entry.name, sessions, entry.mentions[last][-1].at))
    return sorted(absences[:MOST_GONE], key=lambda absence: -absence.sessions)


def _is_living(entry: Entry) -> bool:
    """A name with no kind counts if the group stated it, since a field or a tie then made it someone."""
    if entry.died or entry.reference or not entry.traits.mortal:
        return False
    if entry.player or entry.sheets or any(kind_of(kind) == "person" for kind in entry.kinds):
        return True
    return entry.note is None and not entry.found
