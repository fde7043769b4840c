"""Finds the plain or bold lines that stand as the titles of scenes."""

import re

from chronicle.games.polaris.conflicts.phrases import has_phrase
from chronicle.games.polaris.model.people import person
from chronicle.myth.reading.logs import Line, Log

MOST_WORDS = 9
_OF_THE_TABLE = re.compile(
    r"\b(?:next (?:time|week|session)|to ?do|who['’]?s who|cast|knights|characters|players|protagonists|sheets?|"
    r"set ?up|housekeeping|snacks|pizza|break|thoughts|questions|notes|rules|admin|scheduling|recap|previously|npcs|"
    r"loose ends|playing|polaris|session)\b",
    re.IGNORECASE,
)
_NUMBERED = re.compile(r"scene\b", re.IGNORECASE)
_RITUAL = re.compile(r"\W*(?:(?:but )?hope was|and so it was)", re.IGNORECASE)


def is_title(log: Log, line: Line) -> bool:
    """Whether a line is a few words that stand by themselves above more. The file's first line is its own title."""
    source, words = line.source, line.text.plain.strip()
    if len(words.split()) > MOST_WORDS or line.role != "prose" or source.shape != "text" or line.implied:
        return False
    is_bold = all("strong" in span.marks or not span.text.strip() for span in line.text.spans)
    is_italic = not is_bold and all("em" in span.marks for span in line.text.spans)
    if (
        is_italic
        or source.level
        or source.quoted
        or line.scene is not None
        or not any(map(str.isalpha, words))
        or has_phrase(words)
    ):
        return False
    if not (is_bold or _NUMBERED.match(words)) and (source.label or re.search(r"""[.,;:!?…"”]$|^\W""", words)):
        return False
    body = range(line.position + 1, len(log.document.lines))
    below = next((log.lines[position] for position in body if not log.lines[position].implied), None)
    if below is None or below.source.shape != "text" or line.text.has_spoiler:
        return False
    opens_file = all(log.lines[position].implied for position in range(line.position))
    if opens_file and not _NUMBERED.match(words):
        return False
    if _RITUAL.match(below.text.plain):
        return source.opens or log.lines[line.position - 1].text.plain.rstrip().endswith((".", "!", "?", '"', "”"))
    is_a_knights = words.isupper() and person(words.split()[0]).looks_knightly
    is_marked = is_bold or is_a_knights or bool(_NUMBERED.match(words))
    is_above_more = below.source.bullet or bool(below.source.label) or len(below.text.plain.split()) > MOST_WORDS
    return source.opens and (is_marked or (below.source.opens and is_above_more))


def is_of_the_table(title: str) -> bool:
    """Whether a title is over the group's own affairs, such as `for next time`."""
    return _OF_THE_TABLE.search(title) is not None and not _NUMBERED.match(title)
