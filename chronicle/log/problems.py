"""What is wrong with a log, and where."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from chronicle.log.endings import file_of

# What a statement rests on. The group typed what is `stated`, and that beats what was `found` in prose. What is
# `doubtful` changes nothing, and becomes a hint.
Basis = Literal["stated", "found", "doubtful"]
_LONGEST_QUOTE = 60  # characters


class Location(NamedTuple):
    """A line of a file as it was saved. The path is relative to the campaign."""

    path: str
    line: int


class Problem(NamedTuple):
    """Something wrong with a log, and where.

    The message says what was found, and then how to mend it. A hint travels as a problem, and fails nothing.
    """

    at: Location
    code: str
    message: str
    level: Literal["warning", "error", "hint"] = "warning"
    names: tuple[str, ...] = ()  # the entries or words that it is about
    quote: str = ""  # the sentence or mark that it rests on
    answer: str = ""  # the Markdown that says yes to a hint, such as `Dies: Harl`

    def __str__(self) -> str:
        file = file_of(self.at.path)  # of a session in a long file, so that editors open it
        return f"{file}:{self.at.line}: {self.level}: {self.message} [{self.code}]"


class UnreadableError(Exception):
    """A file that must be left out."""

    def __init__(self, at: Location, code: str, message: str) -> None:
        super().__init__(message)
        self.problem = Problem(at, code, f"{message} The file is left out.", "error")


def quoted(text: str) -> str:
    """Quotes a user's words for a message: one short line, with nothing that a terminal would obey."""
    shown = "".join(char if char.isprintable() else " " for char in text[:_LONGEST_QUOTE])
    return f"“{shown}{'…' if len(text) > _LONGEST_QUOTE else ''}”"


def counted(number: int, one: str, many: str = "") -> str:
    """Counts in English, for the terminal. A page uses `ngettext`."""
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def in_order(problems: Iterable[Problem]) -> list[Problem]:
    """Sorts problems by file and line. Those of one line stay as they came."""
    return sorted(problems, key=lambda problem: problem.at)
