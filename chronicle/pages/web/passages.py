"""What "how are they connected" searches, and the passages that it quotes. web/search.js reads these files.

One file lists who is named in each paragraph. The paragraphs' words are spread over many, so that a step loads few.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from chronicle.myth.reading.logs import Line, Log
from chronicle.myth.web.meetings import openly_named
from chronicle.pages.render.context import SiteContext, once_per_site
from chronicle.pages.web.nodes import edges_of, numbers_of

PASSAGE_FILES = 32
LONGEST = 1500  # characters; a paragraph that is longer is cut at a line's end

Json = list[object]


class Passage(NamedTuple):
    log: Log
    lines: Sequence[Line]
    places: list[int]  # each node that it names, and about where that first stands, by turns
    spellings: dict[int, str]  # of those nodes


def meetings_data(site: SiteContext) -> dict[str, object]:
    """A meeting is its session, its host, and its passages: each a number, then a node and its offset by turns."""
    numbers = numbers_of(site)
    by_meeting, passages = _numbered(site)
    meetings = []
    for meeting, own in zip(edges_of(site).meetings, by_meeting, strict=True):
        rows = [[number, *passages[number].places] for number in own]
        meetings.append([meeting.session, numbers[meeting.host] if meeting.host else None, rows])
    return {"files": PASSAGE_FILES, "meetings": meetings}


def passages_data(site: SiteContext, file: int) -> dict[int, Json]:
    """By number: the words, the title and address of their place, and how each node is spelt there."""
    _, passages = _numbered(site)
    data: dict[int, Json] = {}
    for number in range(file, len(passages), PASSAGE_FILES):
        log, lines, _places, spellings = passages[number]
        url = site.place_url(lines[0].at)
        data[number] = [" ".join([line.text.quotable for line in lines]), log.header.title, url, spellings]
    return data


@once_per_site
def _numbered(site: SiteContext) -> tuple[list[range], list[Passage]]:
    """The numbers of each meeting's passages, and all by number. The first are those of the ties, in turn."""
    logs, numbers = site.campaign.logs, numbers_of(site)
    places = (tie.bond.tie.at for tie in edges_of(site).ties)
    passages = [_passage(logs[at.path], _stating(logs[at.path], at.line), numbers) for at in places]
    by_meeting = []
    for log, _, naming, _, _ in edges_of(site).meetings:
        first = len(passages)
        passages += [_passage(log, lines, numbers) for lines in _paragraphs(log, naming)]
        by_meeting.append(range(first, len(passages)))
    return by_meeting, passages


def _stating(log: Log, number: int) -> list[Line]:
    """The line that states a tie, with the items under it."""
    line = next((line for line in log.lines if line.at.line == number), None) or log.lines[0]
    return log.with_parts(line)


def _paragraphs(log: Log, naming: list[Line]) -> Iterator[Sequence[Line]]:
    """The paragraphs in which these lines stand."""
    done = -1
    for line in naming:
        first = last = line.position
        if first <= done:
            continue
        length = len(line.text.plain)
        while first - 1 > done and log.runs_on(first) and length < LONGEST / 2:
            first -= 1
            length += len(log.lines[first].text.plain)
        while log.runs_on(last + 1) and length < LONGEST:
            last += 1
            length += len(log.lines[last].text.plain)
        done = last
        yield log.lines[first : last + 1]


def _passage(log: Log, lines: Sequence[Line], numbers: Mapping[str, int]) -> Passage:
    places: list[int] = []
    spellings: dict[int, str] = {}
    offset = 0
    for line in lines:
        plain = line.text.plain
        for name, (start, stop) in openly_named(line).items():
            node = numbers.get(name)
            if node is not None and node not in spellings:
                places += node, offset + start
                spellings[node] = plain[start:stop]
        offset += len(plain) + 1
    return Passage(log, lines, places, spellings)
