"""What a group can set, as the core sees it."""

import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from pathspec import GitIgnoreSpec

from chronicle.log.audience import GAME_MASTER, Audience
from chronicle.log.problems import Location, Problem


@dataclass(frozen=True)
class Settings:
    sessions: Sequence[str] | None = None
    plain_pages: Sequence[str] = ()
    secret_headings: Sequence[str] = ()  # besides the usual ones
    autolink: bool = True
    ignore: Sequence[str] = ()
    excluded: Callable[[str], bool] = lambda _path: False
    exclusions: Sequence[Sequence[str]] = ()  # the lines of `exclude_docs`, and those of `draft_docs`
    pattern_locations: Mapping[str, Location] = field(default_factory=dict)  # where each of the exclusions is typed
    directory_urls: bool = True
    reveal: bool = False  # the game master's edition
    player: str | None = None  # the edition of one player
    public: Sequence[str] = ()  # patterns of files that only look private
    find_names: bool = True
    not_names: Sequence[str] = ()
    reference: Sequence[str] | None = None  # patterns of reference pages, in place of the guess
    calendar: Sequence[str] = ()  # the months of the fiction, in order
    language: str = "en"
    locked: bool = False
    downloads: Sequence[str] = ()  # the books that The Myth offers
    game: str | None = None  # as typed: the game of the files that name none
    find_ties: bool = True
    kinds: Sequence[str] = ()  # the group's own kinds of card

    @property
    def audience(self) -> Audience:
        return GAME_MASTER if self.reveal else Audience(self.player)

    def not_ignored(self, problems: Iterable[Problem]) -> list[Problem]:
        return [problem for problem in problems if problem.code not in self.ignore]


def matcher(patterns: Sequence[str]) -> Callable[[str], bool]:
    """Patterns are read as in `.gitignore`, and so as in MkDocs' own `exclude_docs`.

    An accent matches however it is composed: a Mac saves names in one way, and a keyboard types the other.
    """
    if not patterns:
        return lambda _path: False
    spec = GitIgnoreSpec.from_lines(unicodedata.normalize("NFC", pattern) for pattern in patterns)
    return lambda path: spec.match_file(unicodedata.normalize("NFC", path))
