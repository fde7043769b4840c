"""Tells apart the campaigns that share a world: by what their headers say, or by their folders and players."""

from collections.abc import Mapping, Sequence
from itertools import takewhile

from chronicle.log.endings import without_ending
from chronicle.log.spelling import key
from chronicle.myth.reading.header import Top, unlinked
from chronicle.myth.reading.logs import Header
from chronicle.myth.reading.words import plain_key
from chronicle.myth.sessions import words
from chronicle.myth.sessions.naming import read_name

LONGEST_CAMPAIGN_NAME = 80  # characters. More is a sentence about the campaign.


def stated_campaign(top: Top) -> str:
    stated = top.get("campaign")
    name = unlinked(stated.values[0]).strip() if stated else ""
    return name if len(name) <= LONGEST_CAMPAIGN_NAME else ""


def campaigns_by_folder(series: Mapping[str, Sequence[Header]]) -> dict[str, str]:
    """Gives each series its campaign's name, where sister folders are campaigns.

    They are if their names say so, or if each counts from 1 and has its own players. Folders with much the same
    players are arcs of one story, and so is one that counts on.
    """
    paths = {name: without_ending(name).split("/") for name in series}
    depth = len(list(takewhile(lambda parts: len(set(parts)) == 1, zip(*paths.values(), strict=False))))
    sisters: dict[tuple[str, bool], list[str]] = {}
    for name, parts in paths.items():
        sisters.setdefault(_sister(parts, depth), []).append(name)
    tables: dict[str, set[str]] = {}
    campaigns: dict[str, str] = {}
    campaign = ""
    for (sister, is_named), names in sisters.items():
        headers = [header for name in names for header in series[name]]
        players = {key(player.name) for header in headers for player in header.table.players}
        counts_on = (headers[0].number or 0) > 1
        if is_named and (is_past(names[0]) or not counts_on):
            campaign, tables[sister] = sister, players
        elif players and any(header.number in (0, 1) for header in headers):
            campaign = next((each for each, table in tables.items() if _much_the_same(table, players)), sister)
            tables.setdefault(campaign, players)
        campaigns |= dict.fromkeys(names, campaign)
    return campaigns if len(tables) > 1 else {}


def is_past(series: str) -> bool:
    """Whether a folder above a series says that it is over."""
    return any(plain_key(folder) in words.PAST for folder in series.split("/"))


def _sister(parts: Sequence[str], depth: int) -> tuple[str, bool]:
    """Gives the folder at which a path parts from the others, and whether it is named or shelved as a campaign is."""
    above, own, below = ("".join(parts[at : at + 1]) if at >= 0 else "" for at in (depth - 1, depth, depth + 1))
    if plain_key(own) in words.PRESENT | words.PAST and read_name(below).own_words:
        return _in_words(below), True
    is_shelved = plain_key(above) in words.CAMPAIGN and plain_key(above).endswith(("s", "en"))
    return _in_words(own), is_shelved or not words.CAMPAIGN.isdisjoint(read_name(own).words)


def _in_words(folder: str) -> str:
    return folder.replace("-", " ").replace("_", " ").capitalize() if folder.islower() else folder


def _much_the_same(one: set[str], other: set[str]) -> bool:
    """Whether most of the smaller table sits at the other too. Two groups may share their game master."""
    return 2 * len(one & other) > min(len(one), len(other))
