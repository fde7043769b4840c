"""The campaigns that share one world. Each is a thread of sessions with its own order and its own latest evening."""

from datetime import date
from itertools import dropwhile
from typing import NamedTuple

from chronicle.log.spelling import key
from chronicle.messages import _
from chronicle.myth.reading.logs import Log
from chronicle.pages.recap import is_written
from chronicle.pages.render.context import SiteContext, once_per_site


class Thread(NamedTuple):
    name: str  # empty in a world with one campaign
    sessions: list[Log]
    played: list[Log]  # up to the last that is written. Next week's empty file is no evening.

    @property
    def latest(self) -> Log:
        return (self.played or self.sessions)[-1]


@once_per_site
def threads(site: SiteContext) -> list[Thread]:
    """Gives the campaigns in the order in which they began."""
    by_name: dict[str, list[Log]] = {}
    for log in site.campaign.sessions:
        by_name.setdefault(key(log.header.campaign), []).append(log)
    found = []
    for logs in by_name.values():
        name = logs[0].header.campaign or _("Other sessions")
        played = list(dropwhile(lambda log: not is_written(site, log), reversed(logs)))[::-1]
        found.append(Thread(name if len(by_name) > 1 else "", logs, played))
    return found


def latest_first(site: SiteContext) -> list[Thread]:
    """Gives the campaigns with the one last played first. One with no dates comes after those that have some."""

    def last_played(thread: Thread) -> tuple[date, int]:
        days = [log.header.day for log in thread.played if log.header.day]
        return max(days, default=date.min), site.campaign.ordinals[thread.latest.path]

    return sorted(threads(site), key=last_played, reverse=True)


def thread_of(site: SiteContext, log: Log) -> Thread:
    name = key(log.header.campaign)
    return next(thread for thread in threads(site) if key(thread.sessions[0].header.campaign) == name)
