"""A folder to a Campaign. Here the games and the formats join the core."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from chronicle.formats.drawing import draw_formats
from chronicle.games import GAMES
from chronicle.keeping import KEEP_NOTHING, Keeper
from chronicle.log.pictures import BadPictureError, check_picture
from chronicle.log.problems import Location, Problem, in_order
from chronicle.log.secrets.policy import Readers, find_player
from chronicle.messages import speaking
from chronicle.myth.answers.file import load_answers
from chronicle.myth.build import build_campaign
from chronicle.myth.campaign import Campaign
from chronicle.myth.documents import Reader
from chronicle.myth.pictures import pictures_in, unreadable_picture
from chronicle.myth.players import players_of, unknown_players
from chronicle.myth.settings import Settings


def load(
    folder: Path,
    settings: Settings,
    *,
    keeper: Keeper = KEEP_NOTHING,
    players: Sequence[str] | None = None,
    progress: Callable[[Sequence[str]], Iterable[str]] = iter,
) -> Campaign:
    """Reads a campaign as the audience of `settings` may know it.

    The same `keeper` each time lets the preview skip what has not changed. A player's edition needs to know all the
    `players`. Unless they are given, everyone's edition is read first to find them.
    """
    if settings.audience.player and players is None:
        players = players_of(load(folder, replace(settings, player=None), keeper=keeper))
    reader = Reader(folder, settings, keeper, tuple(players or ()))
    documents, found = reader.read_all(lambda parse, paths: map(parse, progress(paths)))
    listing = reader.listing
    held = [path for path in listing.hidden if path in listing.secret]
    answers, unread = load_answers(folder)
    with speaking(settings.language):
        campaign = build_campaign(
            documents,
            listing.files,
            listing.hidden,
            GAMES,
            settings,
            keeper,
            held=held,
            found=[*found, *unread],
            answers=answers,
        )
        campaign = draw_formats(campaign, reader.read_file, reader.parse_part, reader.folder)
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


def picture_problems(campaign: Campaign, folder: Path) -> list[Problem]:
    """Reports the pictures that a build could not read, from a look at the first bytes of each."""
    if not campaign.files:
        return []
    problems = []
    for path, at in pictures_in(campaign.logs.values()).items():
        try:
            check_picture(folder / path)
        except BadPictureError as error:
            problems.append(unreadable_picture(path, at, error))
    return campaign.settings.not_ignored(problems)
