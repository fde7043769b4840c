"""What the web says of a name as of each session, so that an earlier one gives nothing away."""

from collections.abc import Mapping
from typing import NamedTuple

from chronicle.messages import word
from chronicle.myth.passing.introductions import improvements
from chronicle.myth.passing.summaries import is_introduced_by_sessions
from chronicle.myth.replay.entries import Entry
from chronicle.pages.render.context import SiteContext, once_per_site
from chronicle.pages.render.summaries import kind_label, of_entry
from chronicle.pages.web.nodes import edges_of


class DatedCard(NamedTuple):
    """What the web says of a name from one session on.

    It holds until the next. A game's own status, such as Veteran, is known only at the end, and is left out.
    """

    since: int
    title: str
    aliases: list[str]
    kinds: list[str]  # as the filter offers them
    about: str
    line: str


@once_per_site
def cards_of(site: SiteContext) -> dict[str, list[DatedCard]]:
    """Gives each name of the web its cards, from the session in which it joins the web."""
    campaign = site.campaign
    return {
        name: _cards(campaign.entries[name], first, campaign.ordinals) for name, first in edges_of(site).joined.items()
    }


def _cards(entry: Entry, first: int, ordinals: Mapping[str, int]) -> list[DatedCard]:
    listed = (ordinals.get(path, 0) for path, lines in entry.mentions.items() if any(line.named for line in lines))
    earliest = entry.as_of(first)
    better = improvements(entry) if is_introduced_by_sessions(earliest) else ()
    later = {*entry.changes, *listed, *(ordinals[each.sentence.at.path] for each in better)}
    cards: list[DatedCard] = []
    for session in (first, *sorted(each for each in later if each > first)):
        then = earliest if session == first else entry.as_of(session)
        digest = of_entry(then)
        about = " · ".join(filter(None, [digest.kind, digest.status]))
        card = DatedCard(session, then.title, then.aliases, _filed_under(then), about, digest.line)
        if not cards or card[1:] != cards[-1][1:]:
            cards.append(card)
    return cards


def _filed_under(entry: Entry) -> list[str]:
    """Gives its kinds, or else the folder of its note."""
    if entry.kinds or not entry.note:
        return [word(kind_label(kind)) for kind in entry.kinds]
    folder = entry.note.document.folder.rpartition("/")[2]
    return [kind_label(folder)] if folder else []
