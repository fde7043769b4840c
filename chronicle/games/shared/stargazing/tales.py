"""Which sentences of a write-up belong to which constellation, and which of those are its myth."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from chronicle.games.shared.stargazing import patterns as english
from chronicle.games.shared.stargazing.company import is_put_by_another
from chronicle.games.shared.stargazing.headings import is_title
from chronicle.games.shared.stargazing.known import Known
from chronicle.games.shared.stargazing.remarks import LOOSE_HEADING, Remark
from chronicle.games.shared.stargazing.spots import Spot
from chronicle.games.shared.stargazing.weighing import SkyCandidate, SkyVerdict
from chronicle.log.text import Text

_FEWEST_WORDS = 3  # of a clause that tells anything
_LONGEST_LEAD_IN = 24  # characters, as in `The story goes: `
_AROUND = 8  # sentences on each side of a `we`, among which a player or a card makes it the table's
_REPORTED = english.compiled(
    r"(?:\b(?:story|tale|myth|legend|version|told(?: it| us)?|tells?(?: it| us)?|telling|goes)(?: was| is)?(?: this)?:"
    r"|\b(?:told|tells)(?: us)? (?:how|that|about|of)|\b(?:brings|brought) in"
    r"|\b(?:said|says|explained|explains|decided|was|is|goes) that(?! is| was)"
    r"|^according to \w+,|^in \w+(?:'s)? (?:telling|story|tale|version),?) "
)
_AFTER_THE_NAME = english.compiled(
    r"[\"”']?(?: ?\([^()]*\))?(?:[^:.]{0,60}:| ?[–—]| -|,? and that|, (?:where|in which)|[^:.]{0,30} because) "
)
_DESCRIBED = english.compiled(r"[\"”']?, (?:which|who|whose|an?|the|\w+(?:ed|en|ing)|let|made|built)\b")
_MORAL = english.compiled(r"\b(?:is|'s) (?:why|how) we\b|\b(?:ever since|to this day)\b")
_COLUMN_OF_STORY = english.compiled(r"note|descri|about|tale|story|myth|happen")
_ASKS = english.compiled(r"\b(?:asked|asks|interrupt\w*|wanted to know|question)\b|^Q\b")
_OF_THE_FIGURE = english.compiled(
    rf"^\W*(?:(?:{english.BESIDE}|{english.JOINS}|extends|far from|cards?|stars?|drawn|named|told)\b|\d+ stars)"
)


@dataclass(eq=False)
class TaleTelling:
    """One time that a constellation is told, with all the remarks of its turn."""

    candidate: SkyCandidate
    spot: Spot
    remarks: list[Remark] = field(default_factory=list)


def tellings_in(remarks: Sequence[Remark], verdict: SkyVerdict) -> list[TaleTelling]:
    """Shares one log's remarks among the constellations that it brings in."""
    here = set(remarks)
    found = [TaleTelling(each, spot) for each in verdict.constellations for spot in _openings(each, verdict.known)]
    tellings = sorted((each for each in found if each.spot.remark in here), key=_place)
    for _, run in groupby(tellings, lambda each: each.spot.remark.section):
        _share(list(run), verdict.known)
    for telling, following in zip(tellings, [*tellings[1:], None], strict=False):
        if telling.spot.remark.is_heading and telling.remarks[-1] is telling.spot.remark.section.remarks[-1]:
            stop = following.spot.remark.section.remarks[0].number if following else len(remarks)
            telling.remarks += _under(telling.spot.remark, remarks[telling.remarks[-1].number + 1 : stop])
    return tellings


def _place(telling: TaleTelling) -> tuple[int, int]:
    return telling.spot.remark.number, telling.spot.start


def _openings(candidate: SkyCandidate, known: Known) -> list[Spot]:
    """Gives the spot that brings a constellation in, and any later title or row that tells of it again."""
    first, *later = candidate.telling("constellation")
    again = (spot for spot in later if is_title(spot, known) or (spot.remark.section.is_row and spot.leads))
    by_section = {spot.remark.section: spot for spot in reversed([first, *again])}
    return list(reversed(by_section.values()))


def _under(heading: Remark, later: Sequence[Remark]) -> Iterator[Remark]:
    """Gives the remarks of the sections inside a heading's own."""
    for remark in later:
        section = remark.section
        if not section.is_row and section.level <= heading.section.level:
            return
        yield remark


def _share(tellings: list[TaleTelling], known: Known) -> None:
    """Shares a section among those that it brings in. One that has a headed section to itself has all of it."""
    section = tellings[0].spot.remark.section
    remarks, first = section.remarks, section.remarks[0].number
    if len(tellings) == 1 and (section.is_row or tellings[0].spot.remark.is_heading or _is_a_turn(remarks[0])):
        tellings[0].remarks = list(remarks)
        return
    starts = [_start(each, before, known) for before, each in zip([None, *tellings], tellings, strict=False)]
    for telling, start, stop in zip(tellings, starts, [*starts[1:], first + len(remarks)], strict=True):
        own = telling.spot.remark.number
        telling.remarks = _while_it_goes_on(telling, remarks[start - first : max(stop, own + 1) - first], known)


def _is_a_turn(remark: Remark) -> bool:
    is_numbered = re.search(r"\d|\b[IVX]+\b", remark.words) and remark.sentence.line.role != "title"
    return remark.is_heading and (remark.section.level < LOOSE_HEADING or bool(is_numbered)) and remark.number > 0


def _start(telling: TaleTelling, before: TaleTelling | None, known: Known) -> int:
    """Finds where a turn starts: at the drawing of its card, or else with the paragraph that names it."""
    remark = telling.spot.remark
    section = remark.section.remarks
    floor = before.spot.remark.number + 1 if before else section[0].number
    if remark.number < floor:
        return remark.number
    if _closes(telling, before, known) and before and _closes(before, None, known):
        return before.spot.remark.paragraph[-1].number + 1
    between = section[floor - section[0].number : remark.number - section[0].number + 1]
    drawn = [each for each in between if each.cards]
    if drawn and not (is_title(telling.spot, known) and not remark.speaker):
        remark = drawn[-1]
    if remark.paragraph[0].number >= floor:
        return remark.paragraph[0].number
    previous = remark.neighbours(1, 0)[0]
    leads_up = previous.number >= floor and known.names_a_player(previous) and not known.names_a_player(remark)
    return previous.number if leads_up else remark.number


def _closes(telling: TaleTelling, before: TaleTelling | None, known: Known) -> bool:
    """Whether a name comes at the end of its myth: `… and we call those stars the Mitten.`"""
    remark = telling.spot.remark
    if before and before.spot.remark in remark.paragraph:
        return False
    story = [each.number for each in remark.paragraph if not _is_table_talk(each, known)]
    return sum(number < remark.number for number in story) > sum(number > remark.number for number in story)


def _while_it_goes_on(telling: TaleTelling, remarks: Sequence[Remark], known: Known) -> list[Remark]:
    """Cuts a turn off at a paragraph that has left it, such as a letter's farewell."""
    own = telling.spot.remark
    kept = [remark for remark in remarks if remark.number <= own.paragraph[-1].number]
    cast = known.icons | ({spot.key for remark in kept for spot in known.spots[remark]} - known.players)
    has_story, has_card = bool(story_in(kept, telling.spot, known)), any(remark.cards for remark in kept)
    for _, run in groupby(remarks[len(kept) :], lambda remark: id(remark.paragraph)):
        paragraph = list(run)
        if not has_card and any(first.remark in paragraph for first in known.first_of_icons):
            break  # the next of the cast
        named = {spot.key for remark in paragraph for spot in known.spots[remark]}
        source = paragraph[0].sentence.line.source
        is_inside = source.level > own.sentence.line.source.level or source.quoted
        is_same_speaker = paragraph[0].speaker and paragraph[0].speaker == kept[-1].speaker
        if has_story and not (is_inside or is_same_speaker or named & cast):
            break
        kept += paragraph
        cast |= named - known.players
        has_story = has_story or bool(story_in(paragraph, telling.spot, known))
    return kept


def myth_of(telling: TaleTelling, known: Known) -> list[Text]:
    """Gives the words of a turn that are its story, without the talk of cards and players round them."""
    return story_in(telling.remarks, telling.spot, known)


def story_in(remarks: Sequence[Remark], name: Spot, known: Known) -> list[Text]:
    """Gives the words of some remarks that are story, as slices of their lines. `name` is what they bring in."""
    pieces: list[Text] = []
    is_answer, is_named_at_the_table = False, _is_at_play(name.remark) or known.names_a_player(name.remark)
    for remark in remarks:
        start = _story_starts(remark, name, known)
        is_small_talk = is_named_at_the_table and remark.number < name.remark.number and not known.spots[remark]
        if start is not None and not (is_answer or is_small_talk):
            sentence = remark.sentence
            pieces += sentence.passage.pieces(sentence.offset + start, sentence.offset + len(sentence.plain))
        is_answer = is_a_question(remark, known)
    return pieces


def is_a_question(remark: Remark, known: Known) -> bool:
    """Whether a listener asks something in it."""
    if remark.speaker and re.search(r"\?|^(?:wait|did|does|is|was|why|who|how)\b", remark.words):
        return True
    return bool(_ASKS.search(remark.words)) and (_is_table_talk(remark, known) or remark.words.endswith("?"))


def _story_starts(remark: Remark, name: Spot, known: Known) -> int | None:
    """Finds where the story in a remark starts, if it has any: `Bea's tale: …`, `Ben laid the Oar, which …`."""
    words = remark.words
    if remark.is_heading or is_a_question(remark, known) or not re.search(r"[^\W\d]", words):
        return None
    is_a_value = len(words.split()) <= _FEWEST_WORDS and not _COLUMN_OF_STORY.search(remark.column)
    if remark.section.is_row and (remark is name.remark or is_a_value):
        return None
    starts = [found.end() for found in _REPORTED.finditer(words)]
    if remark is name.remark:
        starts = [start for start in starts if start > name.stop or not _is_named_after(remark, start, name)]
        if found := _AFTER_THE_NAME.match(words, name.stop):
            starts.insert(0, found.end())
        elif _DESCRIBED.match(words, name.stop) and not is_put_by_another(name, known):
            starts.append(name.start)
    is_lead_in = remark is name.remark and (is_title(name, known) or _is_at_play(remark))
    if not (is_lead_in or _is_table_talk(remark, known) or _OF_THE_FIGURE.match(words)):
        return starts[0] if starts and words[: starts[0]].endswith(": ") and starts[0] <= _LONGEST_LEAD_IN else 0
    for start in starts:
        rest = words[start:]
        if len(rest.split()) >= _FEWEST_WORDS and not _is_table_talk(remark, known, start):
            return None if _OF_THE_FIGURE.match(rest) else start
    return None


def _is_named_after(remark: Remark, start: int, name: Spot) -> bool:
    """Whether a name is all that is reported, as in `Ben said that it was the Kite`."""
    return len(remark.words[start : name.start].split()) + len(name.after.split()) <= _FEWEST_WORDS + 1


def _is_at_play(remark: Remark) -> bool:
    """Whether the remark that names a figure is said at the table, as `that's the Anvil` is, and not in a myth."""
    return bool(remark.speaker) or any(each.cards for each in remark.neighbours(1, 0))


def _is_table_talk(remark: Remark, known: Known, start: int = 0) -> bool:
    """Whether a remark, from some offset on, speaks of the evening. A myth's `we` is its people, and no player."""
    words = remark.words[start:]
    spots = [spot for spot in known.spots[remark] if spot.start >= start]
    if any(spot.key in known.players and not spot.article for spot in spots) or english.OF_THE_TABLE.search(words):
        return True
    if any(card.start >= start for card in remark.cards):
        return True
    is_personal = english.FIRST_PERSON.search(words if start else remark.unquoted) and not _MORAL.search(words)
    return bool(is_personal) and any(
        known.names_a_player(each) or each.cards for each in remark.neighbours(_AROUND, _AROUND)
    )
