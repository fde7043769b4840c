"""Chat pasted from Discord or WhatsApp, rewritten as speech without its timestamps."""

import re
from collections import Counter
from collections.abc import Container, Sequence
from typing import NamedTuple

from chronicle.log.document import SourceLine
from chronicle.log.labels import Label, read_label, tail_tags
from chronicle.log.spelling import label_key
from chronicle.log.text import Span, Text
from chronicle.myth.reading.logs import Seating

_TIME = r"\d\d?:\d\d(?::\d\d)?(?:\s?[ap]\.?\s?m\.?)?(?:\sUhr)?"
_DAY = (
    r"\d{1,4}[-/.]\d\d?[-/.]\d{2,4}|\d\d?-[a-z]{3}-\d\d"
    r"|today|yesterday|heute|gestern|aujourd.hui|hier|hoy|ayer|oggi|ieri"
)
_STAMP = rf"(?:(?P<day>{_DAY}),?\s(?:(?:at|um|à|a\slas?|alle)\s)?)?{_TIME}(?:,\s(?P<day_after>{_DAY}))?"
_NAME = r"(?P<name>[^\s:\[\]][^:\[\]]{0,40}?)"
_SHAPES = (  # few campaigns have chat, so these are compiled only when they are used
    rf"(?i)\u200e?\[{_STAMP}\]\s?(?:~\s)?{_NAME}(?::\s*|$)",  # WhatsApp on iPhone or web; Discord, compact or exported
    rf"(?i)\u200e?{_STAMP}\s[-–]\s{_NAME}:\s*",  # WhatsApp on Android
    rf"(?i)\u200e?{_NAME}\s?[—–-]\s?{_STAMP}$",  # Discord
    rf"(?i)\u200e?{_NAME}\s?\[{_STAMP}\](?::\s*|$)",
)
_STAMP_ALONE = rf"(?i)\[{_STAMP}\]"
_HAS_TIME = re.compile(r"\d:\d\d")
_TIME_WITHIN = 80  # characters from the start of a message
_LONGEST_NAME = 4  # words, of whoever sent it


class PastedMessage(NamedTuple):
    name: str
    end: int  # of the stamp and the name, in the line
    has_day: bool


def without_stamps(
    lines: Sequence[SourceLine], table: Seating, events: Container[str]
) -> tuple[list[SourceLine], set[int]]:
    """Gives the lines with each message as `Name: text`, and the indexes of those that start one.

    A message that is itself an event, such as `Roll: 3`, stays that event.
    """
    lines = list(lines)
    messages = _messages(lines, table)
    spoken = set()
    for index, message in messages.items():
        line = lines[index]
        at, words = index, line.text[message.end :].strip()
        if not words:
            at = index + 1
            if at == len(lines) or at in messages or lines[at].shape != "text":
                continue
            words = lines[at].text
            lines[index] = _emptied(line)._replace(opens=True)
        label = read_label(Text(words.spans))
        if label and label.key in events:
            lines[at] = lines[at]._replace(text=Text(words.spans, at), label=label, opens=True)
            continue
        head = f"{message.name}: "
        name, _, tags = message.name.rstrip(")").partition(" (")
        label = Label(name, label_key(name), tail_tags(f"({tags})"), tail_tags(words.plain), len(head))
        lines[at] = lines[at]._replace(text=Text([Span(head), *words.spans], at), label=label, opens=True)
        spoken.add(at)
    if spoken:
        for index, line in enumerate(lines):
            if line.shape == "text" and re.fullmatch(_STAMP_ALONE, line.text.plain):
                lines[index] = _emptied(line)
    return lines, spoken


def _messages(lines: Sequence[SourceLine], table: Seating) -> dict[int, PastedMessage]:
    """Finds the stamped lines. A time with no day may be the story's, so its name must be a player's, or recur."""
    found = {}
    for index, line in enumerate(lines):
        if line.shape == "text" and ":" in line.text.plain and _HAS_TIME.search(line.text.plain, 0, _TIME_WITHIN):
            match = next(filter(None, (re.match(shape, line.text.plain) for shape in _SHAPES)), None)
            if match and len(match["name"].split()) <= _LONGEST_NAME:
                found[index] = PastedMessage(
                    match["name"].strip(), match.end(), bool(match["day"] or match["day_after"])
                )
    counts = Counter(message.name for message in found.values())
    is_chat = len(counts) > 1 and max(counts.values()) > 1
    return {
        index: message for index, message in found.items() if is_chat or message.has_day or table.find(message.name)
    }


def _emptied(line: SourceLine) -> SourceLine:
    return line._replace(text=Text((), line.text.line), label=None)
