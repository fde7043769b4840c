"""Documents to a whole Campaign. Here the games and the formats join the core."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from chronicle.formats.drawing import draw_formats
from chronicle.games import GAMES
from chronicle.log.document import Document
from chronicle.log.problems import Location, Problem, in_order
from chronicle.log.secrets.policy import Readers, find_player
from chronicle.messages import speaking
from chronicle.myth.build import build_campaign
from chronicle.myth.campaign import Campaign
from chronicle.myth.documents import Reader
from chronicle.myth.draft import draft_campaign
from chronicle.myth.names.index import Names
from chronicle.myth.players import players_of, unknown_players
from chronicle.myth.reading.logs import Log
from chronicle.myth.settings import Settings


def assemble(
    reader: Reader,
    documents: Sequence[Document],
    found: Sequence[Problem],
    settings: Settings,
    players: Sequence[str] | None,
    start_on_draft: Callable[[Callable[[], Campaign]], None] | None,
) -> Campaign:
    """Makes the campaign of the documents that a reader has read, with the problems that it has `found`."""
    listing = reader.listing

    def offer_draft(logs: Sequence[Log], names: Names) -> None:
        if start_on_draft:
            start_on_draft(partial(draft_campaign, logs, names, settings))

    with speaking(settings.language):
        campaign = build_campaign(
            documents,
            listing.files,
            listing.hidden,
            GAMES,
            settings,
            reader.keeper,
            held=[path for path in listing.hidden if path in listing.secret],
            found=found,
            on_declared=offer_draft,
        )
        campaign = draw_formats(campaign, reader.read_file, reader.parse_part)
    return _with_confidants(campaign, reader.addressed, players) if reader.addressed else campaign


def _with_confidants(
    campaign: Campaign, addressed: Sequence[tuple[Location, Readers]], players: Sequence[str] | None
) -> Campaign:
    """Notes the players for whom a secret is meant, and warns of those who are unknown."""
    players = players_of(campaign) if players is None else players
    confidants = {find_player(reader, players) for _, readers in addressed for reader in readers}
    unknown = campaign.settings.not_ignored(unknown_players(addressed, players))
    problems = in_order(dict.fromkeys([*campaign.problems, *unknown]))
    return replace(campaign, problems=problems, confidants=frozenset(filter(None, confidants)))
