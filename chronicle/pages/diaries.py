"""The diaries that characters keep. Each is shown on its writer's page, and beside the session that it follows."""

from typing import NamedTuple

from chronicle.myth.reading.logs import Log
from chronicle.pages.render import summaries
from chronicle.pages.render.context import SiteContext, once_per_site


class ShownDiary(NamedTuple):
    log: Log
    author: str  # an entry

    @property
    def opening(self) -> str:
        return summaries.of_log(self.log)


@once_per_site
def diaries(site: SiteContext) -> list[ShownDiary]:
    """Gives the diaries whose writer is an entry, in the order of the sessions that they follow."""
    campaign = site.campaign
    kept = (
        (log, campaign.story.names.find(log.header.by, log.path)) for log in campaign.logs.values() if log.header.by
    )
    found = [ShownDiary(log, author) for log, author in kept if author]
    return sorted(found, key=lambda diary: campaign.ordinals.get(diary.log.header.after, 0))
