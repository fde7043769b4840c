"""What the desk has done by the commands, which lie in the layer above it."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple, Protocol

from chronicle.log.problems import Problem

Progress = Callable[[str, float | None], None]  # is told each step, and what share of it is done if that is known
Notes = Mapping[str, str]  # what the writer should know: English, by a short code


class ChoreError(Exception):
    """Says in English why a chore stopped. By its `reason`, the desk says it in the group's language."""

    def __init__(self, message: str, reason: str) -> None:
        super().__init__(message, reason)
        self.message, self.reason = message, reason


class NewPassages(NamedTuple):
    """What one page says that the page online does not."""

    title: str
    source: str  # the group's file, or nothing for a page that is made of others
    passages: Sequence[str]


class ReadySite(NamedTuple):
    """A site that is built and not yet sent."""

    remote: str
    address: str  # on the web, if that is known
    is_locked: bool
    secret_count: int
    pages: Sequence[NewPassages]
    files: Sequence[str]  # the group's pictures and other files that are new
    gone: int  # pages
    doubts: Sequence[Problem]
    cautions: Notes
    send: Callable[[Progress], Notes]


class Chores(Protocol):
    """Each may raise `ChoreError`."""

    def new_session(self, campaign: str) -> tuple[str, Notes]:
        """Starts the next session's file, and gives its path. In a world of several campaigns, one is named."""

    def lock(self) -> Notes:
        """Locks the site, and gives a passphrase to each reader who lacks one."""

    def remote(self) -> str:
        """Names the repository that the site would go to, if there is one. It asks nothing of the network."""

    def prepare(self, scratch: Path, remote: str | None, progress: Progress) -> ReadySite:
        """Builds the site in an empty folder, and compares it with the one online."""

    def export(self, kind: str, out: Path, campaign: str) -> Sequence[Path]:
        """Writes a `zip`, `pdf`, `epub` or `poster`, and gives its files: a book may have several volumes."""
