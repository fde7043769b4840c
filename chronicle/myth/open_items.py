"""The group's own loose ends: unticked tasks, lists under a heading such as TODO, and open quests."""

import re
from collections.abc import Iterator

from chronicle.log.spelling import key
from chronicle.myth.campaign import Campaign
from chronicle.myth.reading.logs import Line, Log
from chronicle.myth.replay.entries import Entry
from chronicle.myth.replay.sheets.values import read_amount

_WHOLE_FILE = 7  # as the level of a heading
_HEADINGS = re.compile(
    r"""\W*(?:
      to[ -]?dos?(?:\ list)? | (?:things\ |stuff\ )?to\ (?:do|remember|follow\ up(?:\ on)?) | reminders?
    | loose\ (?:ends|threads) | (?:open|active|current|unanswered|unresolved)\ (?:quests|questions|threads|leads)
    | mysteries(?:\W+(?:and\ )?questions)?
    | offene\ (?:fragen|quests|aufgaben|fäden) | zu\ (?:tun|erledigen) | nicht\ vergessen
    | à\ faire | à\ retenir | quêtes\ en\ cours | por\ hacer | pendientes | para\ recordar | cabos\ sueltos
    | da\ fare | da\ ricordare
    )\W*""",
    re.VERBOSE,
)
_QUEST = re.compile(r"(?:side )?(?:quest|mission|vow|quête|misión|missione|aufgabe)s?")
_CLOSED = re.compile(
    r"""\b(?:completed?|done|finished|closed|resolved|fulfilled|failed|abandoned|archived?
    |erledigt|abgeschlossen|terminée?s?|completad[ao]s?|completat[aeio])\b""",
    re.VERBOSE,
)
_LONG_HEADING = 40  # characters, from which a heading is not tried against `_HEADINGS`


def open_lines(log: Log) -> Iterator[Line]:
    """Lists what a log leaves open.

    An item that is ticked or struck out is done, and one with a spoiler stays on its own page.
    """
    is_list = not log.is_session and (_is_reminder(log.document.stem) or _is_reminder(log.header.title))
    under = _WHOLE_FILE if is_list else 0  # the level of the heading that opened a list
    after_label = False
    for line in log.lines[: len(log.document.lines)]:
        if line.implied:
            continue
        source = line.source
        if source.shape == "heading" and line.role != "title":
            if _is_reminder(line.text.plain):
                under = under or source.level
            elif (under != _WHOLE_FILE and source.level <= under) or _CLOSED.search(key(line.text.plain)):
                under = 0
        is_labelled = source.label is not None and _is_reminder(source.label.name)
        if source.task:
            is_open = source.task not in "xX-"
        elif source.bullet:
            is_open = source.level == 1 and bool(under or after_label)
        else:
            is_open = is_labelled and bool(line.text.plain[source.label.end :].strip() if source.label else "")
        if not source.level:
            after_label = is_labelled and not is_open
        if is_open and _is_worth_showing(line):
            yield line


def keeps_track(log: Log) -> bool:
    """Whether a note's name says that it is the list of quests, or of things to do."""
    names = (log.document.stem, log.header.title)
    return any(_is_reminder(name) or re.match(r"quests\b|quest (?:log|tracker|list)", key(name)) for name in names)


def is_still_open(entry: Entry) -> bool:
    """Whether it is a clock, vow or quest that is not full, and that no status, tag or folder says is over."""
    words = [*entry.kinds, *(fact.value.plain for label, fact in entry.facts.items() if label.endswith("type"))]
    if entry.note:
        words += [*entry.note.header.tags, *entry.note.document.folder.split("/")]
    words = [key(word) for word in words]
    if entry.reference or not (entry.traits.fills or any(_QUEST.fullmatch(word) for word in words)):
        return False
    amounts = [read_amount(fact.value.plain) for fact in entry.facts.values()]
    tracks = [amount for amount in amounts if amount and amount.most]
    if tracks and all(track.is_full for track in tracks):
        return False
    status = entry.facts.get("status")
    return not _CLOSED.search(" ".join([*words, key(status.value.plain) if status else ""]))


def unwritten_names(campaign: Campaign) -> list[str]:
    """Lists the entries with no note or card. One that was found in prose has its story in the sessions."""
    return [name for name, entry in campaign.entries.items() if entry.is_unwritten and not entry.found]


def _is_reminder(words: str) -> bool:
    return len(words) < _LONG_HEADING and _HEADINGS.fullmatch(key(words)) is not None


def _is_worth_showing(line: Line) -> bool:
    spans = [span for span in line.text.spans if span.text.strip()]
    return bool(spans) and not line.text.has_spoiler and not all("s" in span.marks for span in spans)
