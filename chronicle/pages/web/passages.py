"""What "how are they connected" searches, and the passages that it quotes. web/search.js reads these files.

One file lists who is named in each paragraph. The paragraphs' words are spread over many, so that a step loads few.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from chronicle.myth.reading.logs import Line, Log
from chronicle.myth.rules.effects import Tie
from chronicle.myth.web.meetings import openly_named
from chronicle.pages.render.context import SiteContext, once_per_site
from chronicle.pages.web.nodes import edges_of, numbers_of

PASSAGE_FILES = 32
LONGEST = 1500  # characters; a paragraph that is longer is cut at a line's end

Json = list[object]


class QuotedPassage(NamedTuple):
    log: Log
    lines: Sequence[Line]
    places: list[int]  # each node that it names, and about where that first stands, by turns
    spellings: dict[int, str]  # of those nodes
    quote: str = ""  # the one sentence to show, for a tie that was found


def meetings_data(site: SiteContext) -> dict[str, object]:
    """Packs the meetings for the web's script.

    A meeting is its session, its host, and its passages: each a number, then a node and its offset by turns.
    """
    numbers = numbers_of(site)
    by_meeting, passages = _numbered(site)
    meetings = []
    for meeting, own in zip(edges_of(site).meetings, by_meeting, strict=True):
        rows = [[number, *passages[number].places] for number in own]
        meetings.append([meeting.session, numbers[meeting.host] if meeting.host else None, rows])
    return {"files": PASSAGE_FILES, "meetings": meetings}


def passages_data(site: SiteContext, file: int) -> dict[int, Json]:
    """Gives by number the words, their place's title and address, each node's spelling, and whose card it is."""
    _, passages = _numbered(site)
    data: dict[int, Json] = {}
    for number in range(file, len(passages), PASSAGE_FILES):
        log, lines, _places, spellings, quote = passages[number]
        words = quote or " ".join([line.text.quotable for line in lines])
        owner = "" if lines[0].quote else _owner(log, lines[0])
        data[number] = [words, log.header.title, site.place_url(lines[0].at), spellings, owner]
    return data


def _owner(log: Log, line: Line) -> str:
    """Gives the name on the card or note in which a line stands, since its "loves Vael" is said of them."""
    card = None if line.card is None else log.cards[line.card]
    if card and card.entry and card.level:
        return "" if line.role == "card" else card.name.quotable
    return log.header.title if log.entry else ""


@once_per_site
def _numbered(site: SiteContext) -> tuple[list[range], list[QuotedPassage]]:
    """The numbers of each meeting's passages, and all by number. The first are those of the ties, in turn."""
    logs, numbers = site.campaign.logs, numbers_of(site)
    ties = [dated.bond.tie for dated in edges_of(site).ties]
    passages = [_stating(logs[tie.at.path], tie, numbers) for tie in ties]
    by_meeting = []
    for log, _, naming, _, _ in edges_of(site).meetings:
        first = len(passages)
        passages += [_passage(log, lines, numbers) for lines in _paragraphs(log, naming)]
        by_meeting.append(range(first, len(passages)))
    return by_meeting, passages


def _stating(log: Log, tie: Tie, numbers: Mapping[str, int]) -> QuotedPassage:
    """Gives the line that states a tie with the items under it, or the sentence in which a tie was found."""
    line = next((line for line in log.lines if line.at == tie.at), None) or log.lines[0]
    lines = next(_paragraphs(log, [line])) if tie.quote else log.with_parts(line)
    return _passage(log, lines, numbers)._replace(quote=tie.quote)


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


def _passage(log: Log, lines: Sequence[Line], numbers: Mapping[str, int]) -> QuotedPassage:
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
    return QuotedPassage(log, lines, places, spellings)
