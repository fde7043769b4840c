"""The pictures that public lines use."""

from collections.abc import Iterable

from chronicle.log.problems import Location, Problem, quoted
from chronicle.myth.names.targets import is_picture
from chronicle.myth.reading.logs import Log

_SHOWN_BY_BROWSERS = (".jpg", ".jpeg", ".png", ".gif", ".webp", ".svg")


def pictures_in(logs: Iterable[Log]) -> dict[str, Location]:
    """Lists the pictures that logs use, by path, with the first place of each."""
    found: dict[str, Location] = {}
    for log in logs:
        for line in log.lines:
            for span in line.text.spans:
                if span.ref and span.ref.sort == "file" and is_picture(span.ref.target):
                    found.setdefault(span.ref.target, line.at)
    return found


def published_name(path: str) -> str:
    """Adds `.jpg` to the name of a picture that browsers cannot show, since it is converted."""
    return path if path.lower().endswith(_SHOWN_BY_BROWSERS) else f"{path}.jpg"


def unreadable_picture(path: str, at: Location, reason: Exception) -> Problem:
    return Problem(at, "picture-unreadable", f"The picture {quoted(path.rpartition('/')[2])} {reason}.")
