"""The page of loose ends: the group's own first, then what the games find owing, and who has been gone longest."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from chronicle.log.problems import Location
from chronicle.log.spelling import slug
from chronicle.log.text import Text
from chronicle.messages import _
from chronicle.myth.campaign import Campaign
from chronicle.myth.open_items import is_still_open, keeps_track, open_lines, unwritten_names
from chronicle.myth.reading.logs import Log
from chronicle.myth.reading.words import kind_of
from chronicle.myth.replay.entries import Entry
from chronicle.myth.rules.effects import LooseEnd
from chronicle.pages.page import Page
from chronicle.pages.render.context import SiteContext
from chronicle.pages.render.routes import PageRoute
from chronicle.pages.render.view import View
from chronicle.pages.sessions import Session
from chronicle.pages.sheets import ShownFact, tracks_of
from chronicle.pages.threads import Thread, latest_first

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
    """Gives each campaign its page. The menu leads to that of the one last played."""
    found = [(thread, _loose_ends(site, thread)) for thread in latest_first(site) or [Thread("", [], [])]]
    pages = {
        f"loose-ends/{number}-{slug(thread.name)}" if number > 1 else "loose-ends": (thread.name, ends)
        for number, (thread, ends) in enumerate((each for each in found if any(each[1])), 1)
    }
    names = {key: name for key, (name, _ends) in pages.items()}
    for key, (_name, ends) in pages.items():
        yield PageRoute(key, partial(_page, ends, key, names))


def _page(ends: LooseEnds, key: str, campaigns: Mapping[str, str], view: View) -> Page:
    html = view.render("loose_ends.html", it=ends, own_key=key, campaigns=campaigns)
    return view.page(" · ".join(filter(None, [_("Loose ends"), campaigns[key]])), html, tab="loose-ends")


def _loose_ends(site: SiteContext, thread: Thread) -> LooseEnds:
    """Gathers what this campaign has left open, and what belongs to none, as a note's list does."""
    campaign, played = site.campaign, thread.played
    elsewhere = campaign.ordinals.keys() - {log.path for log in thread.sessions}

    def is_here(name: str) -> bool:
        appears = campaign.entries[name].appears
        return not appears or not elsewhere.issuperset(appears)

    still_open = (name for name, entry in campaign.entries.items() if is_still_open(entry))
    open_ones = site.by_prominence(filter(is_here, still_open))
    tracks = {name: tracks_of(campaign.entries[name]) for name in open_ones}
    owed: dict[str, list[LooseEnd]] = defaultdict(list)
    for end in campaign.all(LooseEnd):
        if (end.name is None or is_here(end.name)) and not (end.at and end.at.path in elsewhere):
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
        unwritten=site.by_prominence(filter(is_here, unwritten_names(campaign))),
    )


def _own_lists(campaign: Campaign, played: Sequence[Log]) -> Iterator[OwnList]:
    """One for each file that has open items: the last session, then the notes, then the earlier sessions."""
    notes = [log for log in campaign.logs.values() if not log.is_session and _is_of_the_story(campaign, log)]
    notes.sort(key=lambda log: not keeps_track(log))
    for log in (*played[-1:], *notes, *played[-2::-1]):
        if lines := list(open_lines(log)):
            yield OwnList(lines[0].at, [_words_only(line.text) for line in lines])


def _is_of_the_story(campaign: Campaign, log: Log) -> bool:
    """Whether a log's tasks are loose ends.

    The boxes on a page of rules or in a template are not the group's to tick.
    """
    is_reference = log.entry is not None and campaign.entries[log.entry].reference
    return log.header.sort != "plain" and (not is_reference or keeps_track(log))


def _words_only(text: Text) -> Text:
    return Text(span for span in text.spans if span.kind not in ("embed", "footnote"))


def _gone(campaign: Campaign, played: Sequence[Log]) -> list[Absence]:
    """Lists the best known of the living people who have missed two sessions or more, the longest gone first."""
    fewest = 3 if len(played) >= LONG_CAMPAIGN else 2
    since = {log.path: later for later, log in enumerate(reversed(played))}
    living = (entry for entry in campaign.entries.values() if _is_living(entry))
    people = [(entry, [path for path in entry.appears if path in since]) for entry in living]
    absences = [
        Absence(entry.name, since[paths[-1]], entry.mentions[paths[-1]][-1].at)
        for entry, paths in sorted(people, key=lambda person: -len(person[1]))
        if len(paths) >= fewest and since[paths[-1]] > 1
    ]
    return sorted(absences[:MOST_GONE], key=lambda absence: -absence.sessions)


def _is_living(entry: Entry) -> bool:
    """Whether an entry is a living person.

    A name with no kind counts if the group stated it, since a field or a tie then made it someone.
    """
    if entry.died or entry.reference or not entry.traits.mortal:
        return False
    if entry.player or entry.sheets or any(kind_of(kind) == "person" for kind in entry.kinds):
        return True
    return entry.note is None and not entry.found
