"""A folder to a Campaign."""

import os
from collections.abc import Callable, Iterable, Iterator, MutableMapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from chronicle.formats.drawing import draw_formats
from chronicle.games import GAMES
from chronicle.keeping import KEEP_NOTHING, Keeper, Memory
from chronicle.log.document import Document
from chronicle.log.parse import MOST_BYTES, ParsedFile, Standing, parse_file
from chronicle.log.problems import Location, Problem, UnreadableError
from chronicle.log.secrets.paths import doubtful_path
from chronicle.log.secrets.policy import Policy, Readers, find_player
from chronicle.messages import speaking
from chronicle.myth.build import build_campaign
from chronicle.myth.campaign import Campaign
from chronicle.myth.draft import draft_campaign
from chronicle.myth.hidden_links import linked_names, name_of, with_hidden_names_masked
from chronicle.myth.listing import Listing, sort_files
from chronicle.myth.names.index import Names
from chronicle.myth.pictures import pictures_in, unreadable_picture
from chronicle.myth.players import players_of, unknown_players
from chronicle.myth.reading.logs import Log
from chronicle.myth.settings import Settings, matcher

Parsed = MutableMapping[str, Memory]


class Helpers(NamedTuple):
    """How a build uses other cores while the campaign is read. Each must fork at once, since the reading goes on."""

    map: Callable[[Callable[[str], ParsedFile | Document], Sequence[str]], Iterable[ParsedFile | Document]]
    start_on_draft: Callable[[Callable[[], Campaign]], None]


def load(
    folder: Path,
    settings: Settings,
    *,
    keeper: Keeper = KEEP_NOTHING,
    parsed: Parsed | None = None,
    progress: Callable[[Sequence[str]], Iterable[str]] = iter,
    players: Sequence[str] | None = None,
    helpers: Helpers | None = None,
) -> Campaign:
    """Reads a campaign as the audience of `settings` may know it.

    A `keeper`, or the same dictionary as `parsed` each time, lets a rebuild skip what has not changed. A player's
    edition needs to know all the `players`; if they are not given, everyone's edition is read first to find them.
    """
    if parsed is not None:
        keeper = parsed.setdefault("memory", Memory())
    if settings.audience.player and players is None:
        players = players_of(load(folder, replace(settings, player=None), keeper=keeper))
    listing = sort_files(folder, settings)
    reader = _Reader(folder, settings, listing, keeper, tuple(players or ()))
    results = helpers.map(reader.parse, listing.texts) if helpers else map(reader.parse, progress(listing.texts))
    documents = [reader.document(result) for result in results]
    documents += reader.linked_documents(documents)
    found = [*listing.problems, *reader.doubts(documents)]
    documents = with_hidden_names_masked(documents, listing.hidden)
    documents += [_left_out(path, "not-utf8", "This file's name is not UTF-8. Rename it.") for path in listing.misnamed]
    held = [path for path in listing.hidden if path in listing.secret]

    def offer_draft(logs: Sequence[Log], names: Names) -> None:
        if helpers:
            helpers.start_on_draft(partial(draft_campaign, logs, names, settings))

    with speaking(settings.language):
        campaign = build_campaign(
            documents,
            listing.files,
            listing.hidden,
            GAMES,
            settings,
            keeper,
            held=held,
            found=found,
            on_declared=offer_draft,
        )
        campaign = draw_formats(campaign, reader.read_file, reader.parse_part)
    return _with_confidants(campaign, reader.addressed, players) if reader.addressed else campaign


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
    return [problem for problem in problems if problem.code not in campaign.settings.ignore]


class _Reader:
    """Reads files for one audience, and notes which secrets are for players and which doubts held a file back."""

    def __init__(
        self, folder: Path, settings: Settings, listing: Listing, keeper: Keeper, players: tuple[str, ...]
    ) -> None:
        self.folder, self.listing, self.keeper = folder, listing, keeper
        self.policy = Policy(settings.audience, tuple(settings.secret_headings), players)
        self.is_public = matcher(settings.public)
        self.addressed: list[tuple[Location, Readers]] = []
        self._doubted: list[str] = []

    def read_file(self, path: str) -> bytes:
        """One byte more than the limit shows that a file is too large."""
        with open(f"{self.folder}/{path}", "rb") as file:  # noqa: PTH123 (pathlib would double the time)
            return file.read(min(os.fstat(file.fileno()).st_size, MOST_BYTES) + 1)

    def parse(self, path: str) -> ParsedFile | Document:
        """Parses a file, or gives the document that says why it cannot be opened. It changes nothing here."""
        try:
            content = self.read_file(path)
        except OSError as error:
            return _left_out(path, "file-unreadable", f"This file cannot be opened: {error.strerror}.")
        standing = self._standing(path)
        return self.keeper.keep(
            "parse",
            (path, self.policy.audience),
            (content, self.policy, standing),
            lambda: parse_file(path, content, self.policy, standing),
        )

    def document(self, parsed: ParsedFile | Document) -> Document:
        """Takes in what `parse` gave."""
        if isinstance(parsed, Document):
            return parsed
        if parsed.doubted:
            self._doubted.append(parsed.document.path)
        return self._noted(parsed)

    def parse_part(self, path: str, content: bytes) -> Document:
        """Text that is only part of a file, such as a card of a canvas."""
        document = self._noted(parse_file(path, content, self.policy, self._standing(path)))
        if document.hidden:  # it has no page of its own to say so
            return replace(document, lines=tuple(line._replace(secret=True) for line in document.lines))
        return document

    def linked_documents(self, documents: Sequence[Document]) -> list[Document]:
        """The Markdown files with other endings than .md that these link to, and that those link to in turn."""
        found: list[Document] = []
        unread = list(self.listing.if_linked)
        while unread and documents:
            linked = linked_names(documents)
            documents = [self.document(self.parse(path)) for path in unread if name_of(path) in linked]
            unread = [path for path in unread if name_of(path) not in linked]
            found += documents
        return found

    def doubts(self, documents: Sequence[Document]) -> Iterator[Problem]:
        """A file that is no note is published only if it is linked, so only then is it missed."""
        paths, doubtful = list(self._doubted), self.listing.doubtful
        notes = {document.path for document in documents}
        if others := [path for path in doubtful if path not in notes]:
            linked = linked_names(documents)
            paths += [path for path in others if name_of(path) in linked]
        return map(doubtful_path, dict.fromkeys(doubtful[path] for path in paths))

    def _standing(self, path: str) -> Standing:
        if path in self.listing.secret:
            return "secret"
        if path in self.listing.doubtful:
            return "doubtful"
        return "public" if self.is_public(path) else ""

    def _noted(self, parsed: ParsedFile) -> Document:
        self.addressed += [(Location(parsed.document.path, line), readers) for line, readers in parsed.addressed]
        return parsed.document


def _left_out(path: str, code: str, message: str) -> Document:
    return Document(path, hidden=True, problems=(UnreadableError(Location(path, 1), code, message).problem,))


def _with_confidants(
    campaign: Campaign, addressed: Sequence[tuple[Location, Readers]], players: Sequence[str] | None
) -> Campaign:
    """Notes the players for whom a secret is meant, and warns of those who are unknown."""
    players = players_of(campaign) if players is None else players
    confidants = {find_player(reader, players) for _, readers in addressed for reader in readers}
    unknown = [
        problem for problem in unknown_players(addressed, players) if problem.code not in campaign.settings.ignore
    ]
    problems = sorted(dict.fromkeys([*campaign.problems, *unknown]), key=lambda problem: problem.at)
    return replace(campaign, problems=problems, confidants=frozenset(filter(None, confidants)))
