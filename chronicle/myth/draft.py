"""A quick first look at a campaign, from which work can start while the whole is still being linked."""

from collections.abc import Sequence
from dataclasses import replace

from chronicle.keeping import KEEP_NOTHING
from chronicle.myth.addresses import Addresses, addresses_of_files
from chronicle.myth.build import addresses_of_entries, build_campaign
from chronicle.myth.campaign import Campaign
from chronicle.myth.names.autolink import Finder
from chronicle.myth.names.index import Names
from chronicle.myth.reading.logs import Log
from chronicle.myth.replay.entries import gather_entries
from chronicle.myth.rules.cast import Cast
from chronicle.myth.settings import Settings


def draft_campaign(logs: Sequence[Log], names: Names, settings: Settings) -> Campaign:
    """The logs without their links, and the entries that have a note or a card. Nothing is replayed.

    Their texts and addresses nearly always turn out to be the final ones, but whoever uses them must check.
    """
    order = dict.fromkeys(card.entry for log in logs for card in log.cards if card.entry)
    entries = gather_entries(logs, Cast(names, Finder(names, [])), [], order, {}, KEEP_NOTHING)
    addresses = Addresses(settings.directory_urls)
    of_logs = addresses_of_files(logs, addresses)
    return replace(
        build_campaign([], [], [], [], settings),
        logs={log.path: log for log in logs},
        entries=entries,
        addresses=addresses,
        log_addresses=of_logs,
        entry_addresses=addresses_of_entries(entries, of_logs, addresses),
    )
