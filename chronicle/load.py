"""A folder to a Campaign."""

from __future__ import annotations

from collections.abc import Callable, Iterable, MutableMapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from chronicle.keeping import KEEP_NOTHING, Keeper, Memory
from chronicle.log.problems import Problem
from chronicle.myth.documents import Map, Reader
from chronicle.myth.pictures import pictures_in, unreadable_picture
from chronicle.myth.players import players_of
from chronicle.myth.settings import Settings

if TYPE_CHECKING:
    from chronicle.myth.campaign import Campaign

Parsed = MutableMapping[str, Memory]


class Helpers(NamedTuple):
    """How a build uses other cores while the campaign is read. Each must fork at once, since the reading goes on."""

    map: Map
    start_on_draft: Callable[[Callable[[], Campaign]], None]


def load(
    folder: Path,
    settings: Settings,
    *,
    keeper: Keeper = KEEP_NOTHING,
    parsed: Parsed | None = None,
    progress: Callable[[Sequence[str]], Iterable[str]] = iter,
    helpers: Helpers | None = None,
) -> Campaign:
    """Reads a campaign as the audience of `settings` may know it.

    A `keeper`, or the same dictionary as `parsed` each time, lets a rebuild skip what has not changed. A player's
    edition needs to know all the players, so everyone's edition is read first to find them.
    """
    if parsed is not None:
        keeper = parsed.setdefault("memory", Memory())
    players = None
    if settings.audience.player:
        players = players_of(load(folder, replace(settings, player=None), keeper=keeper))
    reader = Reader(folder, settings, keeper, tuple(players or ()))
    documents, found = reader.read_all(helpers.map if helpers else lambda parse, paths: map(parse, progress(paths)))

    from chronicle.assembly import assemble  # not sooner, since a build loads it while other processes parse

    return assemble(reader, documents, found, settings, players, helpers.start_on_draft if helpers else None)


def picture_problems(campaign: Campaign, folder: Path) -> list[Problem]:
    """What a build would say of the pictures, from a look at the first bytes of each."""
    if not campaign.files:
        return []
    problems = []
    for path, at in pictures_in(campaign.logs.values()).items():
        from chronicle.log.pictures import BadPictureError, check_picture  # Pillow is slow to load

        try:
            check_picture(folder / path)
        except BadPictureError as error:
            problems.append(unreadable_picture(path, at, error))
    return campaign.settings.not_ignored(problems)
