"""Weighs whether a name is that of a player's knight. A title or a star's name alone makes none."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import get_args

from chronicle.games.polaris.conflicts.phrases import has_phrase
from chronicle.games.polaris.model.people import ANY_NAME, Person, person
from chronicle.games.polaris.prose.pairs import Pair, Way
from chronicle.games.polaris.prose.presence import Presence, presence_cues
from chronicle.log.dictionary import dictionary
from chronicle.myth.reading.logs import Line, Log
from chronicle.myth.telling.sentences import Sentence

FOUND, DOUBTFUL = 10, 6

_PAIRED: dict[Way, str] = {
    "said": "is said to be played",  # Ben plays Vega
    "listed": "is listed with a player",  # Ben - Vega
    "passing": "is a player's choice",  # Ben chose Vega
    "loose": "follows a player's name",  # with any verb
}
# Of the cues in one row, only the heaviest that holds is counted.
WEIGHTS: tuple[dict[str, int], ...] = (
    # What is said of it
    {"has a sheet": 10},
    {_PAIRED["said"]: 8, _PAIRED["listed"]: 4, _PAIRED["passing"]: 2, _PAIRED["loose"]: 2},
    {"is paired beside others": 3},
    {"is paired with a known player": 2, "is first met beside a player": 2},
    {"is called one of our knights": 7, "stands among words of play": 2, "is first met among words of play": 2},
    # What it is like
    {"has a star's name": 2, "has a knight's title": 2},
    {"is an everyday word": -4},
    {"has a rank": -6, "has another title": -2},  # Senator; Lady
    # How the story uses it
    {"is among the most named": 3, "is much named": 2},
    {"is named early": 1},
    {"is named throughout": 1},
    {"leads many paragraphs": 2, "leads a paragraph": 1},
    {"follows the ritual words": 4, "leads a scene": 1},
    {"stands near the terms of a sheet": 2},
    {"is a place or a thing": -4},
    {"acts at the table": -4},
    {"is met as someone else's": -4, "is first met as a foe": -3},  # in a Cosmos, or as "her father Tejat"
    {"is called an NPC": -12},
    # Who else there is
    {"is first met among likely knights": 3, "is first met beside a likely knight": 1},
    {"is left out of a roster that is long enough": -2},
    {"is left out of a roster": -1},
    {"fills an empty seat": 2},
    {"has no seat left": -4},
    {"has a player with a likelier knight": -16},
)
_OUTRIGHT = ("has a sheet", _PAIRED["said"])
_OF_OTHERS = {
    "is a place or a thing",
    "acts at the table",
    "is met as someone else's",
    "is first met as a foe",
    "has a rank",
}
NEAR = 300  # characters before a pair, in which a word of play speaks for it
MOST_PAIRS = 200  # in one log
BESIDE = 14  # lines between two pairs of one list

_OURS = r"(?:knights|protagonists|PCs|heroes|characters)"
_CALLED = re.compile(rf"(?i:(?:^|\b(?:our|the|made|with) )(?:\w+ ){{0,2}}{_OURS})(?: are| were|:| [–—-]) (?P<names>.+)")
_ROSTER = re.compile(
    rf"\b(?:{_OURS}|knight|character|pregens?|cast|play\w*|starring|of us|polaris|who['’]?s who|dramatis|line-?up)\b",
    re.IGNORECASE,
)
_OF_KNIGHTS = re.compile(r"(?<!other )(?<!npc )(?<!enemy )\b(?:knights|protagonists|pcs)\W*$", re.IGNORECASE)
_ANOTHER = re.compile(r"\b(?:new|now|second|another|next|replace\w*|also)\b", re.IGNORECASE)


@dataclass
class Candidate:
    """All that speaks for or against one name."""

    spellings: list[Person] = field(default_factory=list)
    places: list[tuple[Line, str]] = field(default_factory=list)  # where each cue was noted, and in what words
    cues: set[str] = field(default_factory=set)
    player: str | None = None  # empty for a writer who gives no name
    is_a_successor: bool = False  # it may be its player's second knight

    @property
    def weight(self) -> int:
        return sum(self.counted.values())

    @property
    def counted(self) -> dict[str, int]:
        """The heaviest cue that holds in each row, with its weight."""
        who = self.who
        is_said = _PAIRED["said"] in self.cues
        is_plainly_a_name = who.looks_knightly or is_said or {"has a sheet", "is much named"} <= self.cues
        looks = {
            "has a knight's title": who.is_dubbed,
            "has a star's name": who.is_star,
            "is an everyday word": not is_plainly_a_name and dictionary("en").is_in_use(who.id),
        }
        cues = self.cues | {cue for cue, is_so in looks.items() if is_so}
        rows = ([(cue, weight) for cue, weight in row.items() if cue in cues] for row in WEIGHTS)
        return dict(max(row, key=lambda pair: abs(pair[1])) for row in rows if row)

    @property
    def is_introduced(self) -> bool:
        """Whether the writer presents it as a player's knight, and enough else agrees."""
        is_presented = not self.cues.isdisjoint(("has a sheet", "is called one of our knights"))
        return (is_presented or self.player is not None) and self.weight >= FOUND

    @property
    def who(self) -> Person:
        """Its fullest spelling."""
        return max(self.spellings, key=lambda each: (each.is_dubbed, bool(each.titles), len(each.name)))


class Candidates(defaultdict[str, Candidate]):
    """The names that may be knights, by their ids, in the order in which they were first noted."""

    def __init__(self) -> None:
        super().__init__(Candidate)

    def note(self, who: Person, cue: str, line: Line, quote: str) -> Candidate:
        candidate = self[who.id]
        candidate.spellings.append(who)
        candidate.places.append((line, quote))
        candidate.cues.add(cue)
        return candidate


def note_pairs(candidates: Candidates, log: Log, pairs: Sequence[Pair], players: set[str]) -> None:
    """Notes the surest pair of each knight in a log. One that is not said outright needs something else for it."""
    knights = {pair.knight.id for pair in pairs if pair.way == "said"}
    bargains = (line.position for line in log.lines if has_phrase(line.text.plain, bargain=True))
    play_begins = next(bargains, len(log.lines)) if pairs else 0
    pairs = [pair for pair in pairs if person(pair.player or "I").id not in knights]
    pairs = [pair for pair in pairs if _may_count(log, pair, players, play_begins)][:MOST_PAIRS]
    for pair in sorted(pairs, key=lambda pair: get_args(Way).index(pair.way)):
        line = pair.sentence.line
        if pair.knight.id in candidates and candidates[pair.knight.id].player is not None and pair.way != "said":
            continue
        candidate = candidates.note(pair.knight, _PAIRED[pair.way], line, pair.sentence.plain)
        candidate.player = candidate.player or pair.player
        candidate.is_a_successor |= _ANOTHER.search(pair.sentence.plain) is not None
        if any(_stand_together(pair, other) for other in pairs):
            candidate.cues.add("is paired beside others")
        if not pair.player or person(pair.player).id in players:
            candidate.cues.add("is paired with a known player")
        if _is_among_words_of_play(log, pair.sentence):
            candidate.cues.add("stands among words of play")


def note_called(candidates: Candidates, log: Log, sentences: Sequence[Sentence]) -> None:
    """Notes the names in `Our knights are Vega and Rigel`, or in a list under such words."""
    for sentence in sentences:
        words, line, items = sentence.plain, sentence.line, []
        if (called := _CALLED.search(words)) and sentence.asserts(called.start(), called.start("names")):
            items = re.split(r"[,;] (?:and )?| and ", re.sub(r"\([^()]*\)", "", called["names"]))
        elif line.source.bullet and line.source.level == 1 and not sentence.offset and sentence.asserts(0, 1):
            name = ANY_NAME.match(words)
            if name and person(name[0]).looks_knightly and _OF_KNIGHTS.search(_lead_in(log, line)):
                items = [words]
        for name in filter(None, map(ANY_NAME.match, items)):
            candidates.note(person(name[0]), "is called one of our knights", line, words)


def note_presences(candidates: Candidates, found: Mapping[str, Presence], players: set[str]) -> None:
    """Notes how the story uses each name. What speaks against one that is said to be a knight is left out."""
    paired = {person(each.player).id for each in candidates.values() if each.player and each.who.looks_knightly}
    for name, cues in presence_cues(found, players):
        candidate, presence = candidates[name], found[name]
        if not candidate.places or presence.who.is_dubbed:
            candidate.spellings.append(presence.who)
            candidate.places.append((presence.uses[0].sentence.line, presence.uses[0].sentence.plain))
        if name in paired and not presence.who.looks_knightly:
            cues.add("acts at the table")
        is_said = not candidate.cues.isdisjoint(_OUTRIGHT)
        candidate.cues |= cues - _OF_OTHERS if is_said else cues


def _may_count(log: Log, pair: Pair, players: set[str], play_begins: int) -> bool:
    """Whether a pair stands where one would. Once play has begun, `Dev has Sir Orm` is about a scene."""
    line = pair.sentence.line
    if pair.way == "said":
        return True
    if pair.way == "listed":
        is_speech = line.role == "speech" and pair.sentence.plain.endswith(".")
        is_known = not pair.player or person(pair.player).id in players
        return not is_speech and (is_known or pair.knight.looks_knightly or _is_among_words_of_play(log, pair.sentence))
    return line.position < play_begins and (pair.way == "passing" or _is_among_words_of_play(log, pair.sentence))


def _is_among_words_of_play(log: Log, sentence: Sentence) -> bool:
    near = sentence.passage.plain[max(sentence.offset - NEAR, 0) : sentence.offset + len(sentence.plain)]
    return _ROSTER.search(f"{_lead_in(log, sentence.line)} {near}") is not None


def _stand_together(one: Pair, other: Pair) -> bool:
    is_near = abs(one.sentence.line.position - other.sentence.line.position) <= BESIDE
    is_likely = any(pair.way in ("said", "listed") or pair.knight.looks_knightly for pair in (one, other))
    return is_near and is_likely and one.player != other.player and one.knight.id != other.knight.id


def _lead_in(log: Log, line: Line) -> str:
    """Gives the words that lead into the list or paragraph in which a line stands: its label, or the line above."""
    if line.role == "header":
        return line.label
    start = line.position
    while start > max(line.position - BESIDE, 0) and (
        log.lines[start].source.level or not log.lines[start].source.opens
    ):
        if log.lines[start].source.shape == "heading":
            break
        start -= 1
    if start == line.position and start:
        start -= 1
    return log.lines[start].text.plain[-80:]
