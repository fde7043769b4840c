"""A session's page, and the timeline of them all, in the order of play and in that of the fiction."""

import re
from collections.abc import Iterator
from functools import cached_property
from itertools import chain, groupby
from typing import NamedTuple

from chronicle.log.dates import find_date
from chronicle.log.text import Text
from chronicle.log.typography import typeset
from chronicle.messages import _, long_date, word
from chronicle.myth.passing.summaries import opening
from chronicle.myth.reading.logs import Line, Log
from chronicle.myth.sessions.chronology import StoryMoment, chronology, has_chronology
from chronicle.myth.sessions.naming import read_name
from chronicle.pages.diaries import diaries
from chronicle.pages.news import SessionNews, news_of, recap_for_chat
from chronicle.pages.page import Page
from chronicle.pages.recap import recap
from chronicle.pages.render import summaries
from chronicle.pages.render.context import SiteContext
from chronicle.pages.render.routes import PageRoute
from chronicle.pages.render.view import View
from chronicle.pages.threads import Thread, latest_first, thread_of

IN_THE_FICTION = "timeline/story"

_WEEKDAY_OR_TIME = re.compile(r"(?i)(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]{0,6})?[\s\d,.:+TZ-]*")


class TimelineRow(NamedTuple):
    """A row of the timeline in the fiction's order."""

    when: str
    kicker: str
    title: str
    url: str
    summary: str
    was_played: bool  # otherwise it is a note's or a card's


class Session:
    """What the session's own page, the timeline and the home page say of it."""

    def __init__(self, site: SiteContext, log: Log) -> None:
        self.site, self.log, self.header = site, log, log.header
        self.outline = site.outlines[log.path]
        self.game = site.campaign.games.get(log.header.game)

    @property
    def title(self) -> str:
        """Its title, without a date that is shown beside it. One that is only a date is written out."""
        return typeset(self._own_words) or self._date

    @cached_property
    def _own_words(self) -> str:
        title, found = self.header.title, find_date(self.header.title)
        if self.header.day in found.readings:
            before, _date, after = title.partition(found.typed)
            if not after.strip(" )]") or not before.strip(" (["):
                return before.rstrip(" ([-–—_,:") + after.lstrip(" )]-–—_,:")
        return title

    @property
    def number(self) -> str:
        return self.site.numbered(self.log)

    @property
    def number_unless_said(self) -> str:
        """The session's number as in `Session 3`, or nothing if the title says as much."""
        name = read_name(self.header.title)
        is_said = name.number == self.header.number and (name.is_session or not name.series or not name.own_words)
        return "" if is_said else self.number

    @property
    def campaign(self) -> str:
        """Gives the name of its campaign, if the world has several."""
        return thread_of(self.site, self.log).name

    @property
    def kicker(self) -> str:
        game = word(self.game.title) if self.game else self.header.game
        return " · ".join(filter(None, [self.number_unless_said, game]))

    @property
    def date(self) -> str:
        """The day on which it was played, unless that is its title."""
        return self._date if self._own_words else ""

    @property
    def _date(self) -> str:
        return long_date(self.header.day) if self.header.day else self.header.date or ""

    @property
    def when(self) -> str:
        """Its date in the fiction."""
        return self.header.when.text if self.header.when else ""

    @property
    def summary(self) -> str:
        return typeset(recap(self.site, self.log.path))

    @property
    def anchors(self) -> list[str]:
        """The anchors of its headings and blocks."""
        return [line.source.anchor.replace("^", "block--") for line in self.log.lines if line.source.anchor]

    @cached_property
    def cast(self) -> list[str]:
        """Those who appear in it, the most often named first."""
        entries, path = self.site.campaign.entries, self.log.path
        named = [entries[name] for name in dict.fromkeys(chain.from_iterable([line.names for line in self.log.lines]))]
        present = (it for it in named if path in it.mentions and not (it.reference or it.traits.fills))
        counts = {it.name: len(it.mentions[path]) for it in present}
        return sorted(counts, key=counts.__getitem__, reverse=True)

    @property
    def newcomers(self) -> list[str]:
        entries, first = self.site.campaign.entries, [self.log.path]
        return [name for name in self.cast if entries[name].appears[:1] == first]

    @property
    def next_time(self) -> list[Text]:
        lines = (line for line in self.log.lines if line.role == "event" and line.key == "next time")
        return [text for line in lines for text in (self.log.items(line) if line.parts else [line.value]) if text]

    @property
    def details(self) -> list[Line]:
        """The header's lines that say more than the page's head already does."""
        lines = (line for line in self.log.in_order() if line.role == "header" or line.source.shape == "property")
        return [line for line in lines if line.role != "item" and self.log.value(line) and not self._is_told(line)]

    def _is_told(self, line: Line) -> bool:
        """Whether the page's head says all that a line of the header says."""
        typed = self.log.value(line).plain.strip()
        if line.key == "campaign":
            return bool(self.campaign)
        if line.key in ("when", "cover") or (line.key == "date" and self.log.header_line("session date")):
            return True
        if line.key in ("session date", "date", "played", "published"):
            found = find_date(typed)
            is_the_day = self.header.day in found.readings and _WEEKDAY_OR_TIME.fullmatch(found.rest) is not None
            return is_the_day or typed == self.header.date
        if line.key == "session" or line.label.lower() == "number":
            return self.header.number is not None and not typed.strip("0123456789.# ")
        if line.key == "type" and not read_name(typed).own_words:
            return True
        shown = [
            self.header.title,
            *self.header.tags,
            word(self.game.title) if self.game else "",
            self.header.game or "",
            "session",
        ]
        is_alias = line.label.lower() in ("alias", "aliases")
        return is_alias or (line.key in ("title", "game", "tags", "type") and summaries.says_no_more(typed, shown))

    def news(self, view: View) -> SessionNews:
        return news_of(view, self.log, self.newcomers)

    def recap_for_chat(self, view: View) -> str:
        title = ": ".join(filter(None, [self.number_unless_said, self.title]))
        return recap_for_chat(view, title, self.summary, self.news(view), self.next_time)


class SessionArc(NamedTuple):
    name: str
    anchor: str
    sessions: list[Session]


def session_page(view: View, log: Log) -> Page:
    site, session = view.site, Session(view.site, log)
    sessions = thread_of(site, log).sessions
    ordinal = [each.path for each in sessions].index(log.path) + 1
    cover = log.header_line("cover")
    picture = view.value(cover) if cover else ""
    story = view.body(log)
    html = view.render(
        "session.html",
        session=session,
        cover=picture,
        story=story,
        has_mechanics=view.has_mechanics,
        diaries=[diary for diary in diaries(site) if diary.log.header.after == log.path],
        contents=[scene for scene in site.campaign.scenes[log.path] if session.outline.anchor_at(scene.at.line)],
        before=sessions[ordinal - 2] if ordinal > 1 else None,
        after=sessions[ordinal] if ordinal < len(sessions) else None,
    )
    return view.page(log.header.title, html, description=session.summary, image=view.first_picture(), tab="timeline")


def timeline_routes(site: SiteContext) -> Iterator[PageRoute]:
    if site.campaign.sessions:
        yield PageRoute("timeline", _timeline_page)
        if has_chronology(site.campaign.logs.values()):
            yield PageRoute(IN_THE_FICTION, _chronology_page)


def _timeline_page(view: View) -> Page:
    site, campaigns = view.site, latest_first(view.site)
    runs = [run for thread in campaigns for run in _arcs(thread)]
    arcs = [
        SessionArc(name, f"arc--{number}", [Session(site, log) for log in logs])
        for number, (name, logs) in enumerate(runs, 1)
    ]
    firsts = {arc.name: arc for arc in reversed(arcs) if arc.name}
    html = view.render(
        "timeline.html",
        arcs=arcs,
        contents=[arc for arc in arcs if firsts.get(arc.name) is arc],
        count=sum(len(thread.played) for thread in campaigns),
        latest=campaigns[0].latest,
        in_the_fiction=view.page_url(IN_THE_FICTION) if view.has_page(IN_THE_FICTION) else "",
    )
    return view.page(_("Sessions"), html, tab="timeline")


def _arcs(thread: Thread) -> list[tuple[str, list[Log]]]:
    """Cuts a campaign into its arcs, and gives each its heading. The only arc of the only campaign has none."""
    runs = [(arc, list(logs)) for arc, logs in groupby(thread.sessions, lambda log: log.header.arc)]
    if len(runs) == 1:
        return [(thread.name, thread.sessions)]
    return [(" · ".join(dict.fromkeys(filter(None, [thread.name, arc]))), logs) for arc, logs in runs]


def _chronology_page(view: View) -> Page:
    by_year = groupby(chronology(view.campaign.logs.values()), lambda moment: moment.order[0])
    years = [(year, [_event(view, moment) for moment in moments]) for year, moments in by_year]
    return view.page(_("In the story’s order"), view.render("chronology.html", years=years), tab="timeline")


def _event(view: View, moment: StoryMoment) -> TimelineRow:
    log, card = moment.log, moment.card
    when = moment.when.text if moment.when else ""
    if card is None:
        session = Session(view.site, log)
        return TimelineRow(
            when, session.number_unless_said, session.title, view.log_url(log.path), session.summary, True
        )
    if card.entry:
        digest = view.site.digest(card.entry)
        return TimelineRow(when, digest.kind, view.title(card.entry), view.url(card.entry), digest.line, False)
    told = opening(log.own_lines(card), 220)
    return TimelineRow(when, log.header.title, card.name.plain or log.header.title, view.place_url(card.at), told, True)
