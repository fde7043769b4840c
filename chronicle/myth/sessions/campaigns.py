"""Tells apart the campaigns that share a world: by what their headers say, or by their folders and players."""

from collections.abc import Mapping, Sequence
from itertools import takewhile

from chronicle.log.spelling import key
from chronicle.myth.reading.header import Top, unlinked
from chronicle.myth.reading.logs import Header

LONGEST_CAMPAIGN_NAME = 80  # characters. More is a sentence about the campaign.


def stated_campaign(top: Top) -> str:
    stated = top.get("campaign")
    name = unlinked(stated.values[0]).strip() if stated else ""
    return name if len(name) <= LONGEST_CAMPAIGN_NAME else ""


def campaigns_by_folder(series: Mapping[str, Sequence[Header]]) -> dict[str, str]:
    """Gives each series its campaign's name, where sister folders each count from 1 and have their own players.

    Folders with much the same players are arcs of one story, and so is one that counts on or names no players.
    """
    paths = {name: name.removesuffix(".md").split("/") for name in series}
    depth = len(list(takewhile(lambda parts: len(set(parts)) == 1, zip(*paths.values(), strict=False))))
    sisters: dict[str, list[str]] = {}
    for name, parts in paths.items():
        sisters.setdefault("".join(parts[depth : depth + 1]), []).append(name)
    tables: dict[str, set[str]] = {}
    campaigns: dict[str, str] = {}
    campaign = ""
    for sister, names in sisters.items():
        headers = [header for name in names for header in series[name]]
        players = {key(player.name) for header in headers for player in header.table.players}
        if players and any(header.number in (0, 1) for header in headers):
            campaign = next((each for each, table in tables.items() if _much_the_same(table, players)), sister)
            tables.setdefault(campaign, players)
        campaigns |= dict.fromkeys(names, campaign)
    return campaigns if len(tables) > 1 else {}


def _much_the_same(one: set[str], other: set[str]) -> bool:
    """Whether most of the smaller table sits at the other too. Two groups may share their game master."""
    return 2 * len(one & other) > min(len(one), len(other))
