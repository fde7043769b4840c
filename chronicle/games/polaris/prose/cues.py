"""Weighs whether a name is that of a player's knight. A title or a star's name alone makes none."""

import re
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import get_args

from chronicle.games.polaris.conflicts.phrases import has_phrase
from chronicle.games.polaris.conflicts.titles import is_title
from chronicle.games.polaris.model.people import ANY_NAME, NO_NAMES, OWNS, Person, is_a_relation, person
from chronicle.games.polaris.prose.pairs import Pair, Way
from chronicle.games.polaris.prose.patterns import NAME, NAME_OR_WORD, NAMES, NamePattern
from chronicle.log.dictionary import dictionary
from chronicle.myth.reading.logs import Line, Log
from chronicle.myth.telling.sentences import Sentence

FOUND, DOUBTFUL = 5, 4

# Of the cues in one row, only the heaviest that holds is counted.
WEIGHTS: tuple[dict[str, int], ...] = (
    {"has a sheet": 5},
    {"said": 4, "listed": 2, "passing": 1, "loose": 1},  # Ben plays Mirfak; Ben - Mirfak; Ben chose Mirfak; any verb
    {"is paired beside others": 2},
    {"is paired with a known player": 1},
    {"is called one of our knights": 4, "stands among words of play": 1},
    {"is introduced with knights, and acts later": 4, "is introduced with knights": 2},
    {"has Values or a Cosmos": 3},
    {"takes Experience": 2},
    {"opens a scene with the ritual words": 3, "opens a scene's title": 3, "follows a rule": 3, "opens a paragraph": 2},
    {"opens a scene with a bargain": 1},
    {"has a knight's title": 1},
    {"has a star's name": 1},
    {"is named often": 1},
    {"is in a story that introduces no knight": 1},
    {"is named once, and not as a knight": -1},
    {"is an everyday word": -2},
    {"is not among the knights who were introduced": -4, "is in a story that introduces only some": -2},
    {"is met as someone else's": -3},  # in a Cosmos, as "her father Tejat", or with a rank such as Senator
    {"has a player with a likelier knight": -8},
    {"is called an NPC": -6},
)
OFTEN = 4  # mentions
NEAR = 300  # characters before a pair, in which a word of play speaks for it
MOST_PAIRS = 200  # in one log
BESIDE = 14  # lines between two pairs of one list

_OURS = r"(?:knights|protagonists|PCs|heroes|characters)"
_CALLED = re.compile(rf"(?i:(?:^|\b(?:our|the|made|with) )(?:\w+ ){{0,2}}{_OURS})(?: are| were|:| [–—-]) (?P<names>.+)")
_ROSTER = re.compile(
    rf"\b(?:{_OURS}|knight|character|pregens?|cast|play\w*|starring|polaris|who['’]?s who|dramatis|line-?up)\b",
    re.IGNORECASE,
)
_OF_KNIGHTS = re.compile(r"(?<!other )(?<!npc )(?<!enemy )\b(?:knights|protagonists|pcs)\W*$", re.IGNORECASE)
_SUBJECT = rf"(?P<name>{NAME_OR_WORD})"
_NAMED = rf"(?P<name>{NAME})"
_STANDS = rf"(?:{OWNS}|:| [–—-]| (?:is|was|has|had|ends?|ended|drop\w+|now)\b)(?: [a-z]+){{0,4}}"
_VALUES = r"(?: (?i:ice|light) \d\W+(?:and )?){0,2} ?(?:\d )?(?:Zeal|Weariness|(?:zeal|weariness) \d)"
_ADVANCES = r"(?:advance[ds]?(?=[,.;]|$)|[Ee]xperience (?:check|roll)|Experience|XP|a [Vv]eteran)"
_SO_IT_WAS = r"(?i:so it was,? that) (?:[a-z][^,.]{1,40}, )?(?:young |old |brave )?"
# Each cue, with the words that a sentence must have for its pattern to be tried.
_IN_SENTENCES = [
    (cue, NamePattern(pattern, word))
    for cue, word, pattern in (
        ("opens a scene with the ritual words", "so it was", rf"{_SO_IT_WAS}(?P<name>{NAMES})"),
        ("opens a scene's title", "scene", rf"{_SUBJECT}{OWNS} (?:\w+ )?scene\b"),
        ("opens a scene's title", "scene", rf"\b[Ss]cene (?:\w+ )?(?:for|was) {_NAMED}"),
        ("is called one of our knights", "protagonist", rf"protagonists?(?:,[^,.]{{1,40}},)? (?:is|was) {_NAMED}"),
        ("has Values or a Cosmos", "zeal|weariness", rf"{_SUBJECT}{_STANDS}{_VALUES}"),
        ("has Values or a Cosmos", "mistaken|moon|cosmos", rf"{_NAMED}{OWNS} (?:Mistaken|(?:Full |New )?Moon|Cosmos)"),
        ("takes Experience", "advance|experience|veteran|xp", rf"{_SUBJECT}(?: [a-z]+){{0,3}} {_ADVANCES}"),
        ("is called an NPC", "npc", rf"{_SUBJECT}(?:,| \(| [–—-] | is | was ) ?(?:an? )?(?i:npc)"),
        ("is called an NPC", "npc", rf"(?i:npc)\W{{1,3}}(?:called |named )?{_NAMED}"),
    )
]
_TITLE_OPENS = NamePattern(rf"^\W*(?:(?i:scene)(?: \w+)?\W+|\d+\W+)?{_SUBJECT}")
_TITLE_ENDS = NamePattern(rf"(?:[(:–—]|- ) ?(?P<name>{NAME})\)?$")
_PARAGRAPH_OPENS = NamePattern(rf"^(?:(?:Then|Next|Meanwhile|Finally|Now),? )?{_NAMED}(?:{OWNS})?,? [a-z]")
_CHECKS = re.compile(r"\W*(?:exp(?:erience)?|xp|advance[ds]?)(?:[:,.]| roll| check| \((?:ice|light)|$)", re.IGNORECASE)
_SOMEONES = NamePattern(
    rf"(?:\b(?:[Hh]is|[Hh]er|[Tt]heir)|\w{OWNS}(?<=s)) (?:[a-z]+ ){{0,2}}?(?P<tie>[a-z]+),? {_NAMED}"
)
_ACTS = NamePattern(rf"(?:^|, (?:and|but|while) |; )(?:(?:Then|Next|Now|And|But),? )?(?P<name>{NAMES}|{NAME_OR_WORD})")
_WORDS = NamePattern(NAME_OR_WORD)
_CLAUSE_BREAK = re.compile(r"[,;:()]| and | [–—-] ")
_DESCRIBES = re.compile(r"^ ?(?:who|whom|whose|which|his|her|their)\b|\b(?:of|from|in|at|by|against) (?:the )?$")
_OF_OTHERS = re.compile(r"\b(?:npcs?|demons?|moons?|mistaken|cosmos|remnant|fate)\b", re.IGNORECASE)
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
        return sum(max((row[cue] for cue in self.cues & row.keys()), default=0) for row in WEIGHTS)

    @property
    def who(self) -> Person:
        """Its fullest spelling."""
        return max(self.spellings, key=lambda each: (each.is_dubbed, bool(each.titles), len(each.name)))


class Candidates(defaultdict[str, Candidate]):
    """By their ids, in the order in which they were first noted."""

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
        candidate = candidates.note(pair.knight, pair.way, line, pair.sentence.plain)
        candidate.player = candidate.player or pair.player
        candidate.is_a_successor |= _ANOTHER.search(pair.sentence.plain) is not None
        if any(_stand_together(pair, other) for other in pairs):
            candidate.cues.add("is paired beside others")
        if not pair.player or person(pair.player).id in players:
            candidate.cues.add("is paired with a known player")
        if _is_among_words_of_play(log, pair.sentence):
            candidate.cues.add("stands among words of play")


def note_sentences(candidates: Candidates, log: Log, sentences: Sequence[Sentence]) -> None:
    """Notes what a log's titles and sentences say of names, apart from who plays them."""
    opener: Candidate | None = None  # of the present scene
    for sentence in sentences:
        line, words = sentence.line, sentence.plain
        if sentence.offset == 0 and ((line.role == "card" and line.scene is not None) or is_title(log, line)):
            who = _named_by_title(line.text.plain)
            opener = candidates.note(who, "opens a scene's title", line, words) if who else None
        elif opener and _CHECKS.match(line.text.plain[: line.starts] + words):
            opener.cues.add("takes Experience")
        elif opener and has_phrase(words):
            opener.cues.add("opens a scene with a bargain")
        for cue, who in _cues_in(log, sentence):
            candidates.note(who, cue, line, words)


def note_introduction(candidates: Candidates, log: Log, sentences: Sequence[Sentence]) -> None:
    """Notes the names in the first paragraph or list that speaks of play and has several such as knights have."""
    starts = [block.lines.start for block in log.document.blocks]
    prose = [each for each in sentences if each.line.source.shape == "text"]
    for _, run in groupby(prose, lambda each: bisect_right(starts, each.line.position)):
        block = list(run)
        words = " ".join(each.plain for each in block)
        if has_phrase(words):
            break
        named = [(who, each) for each in block for who in _introduced_by(each)]
        is_of_play = _ROSTER.search(f"{_lead_in(log, block[0].line) if block[0].line.source.bullet else ''} {words}")
        if len({who.id for who, _ in named}) > 1 and is_of_play:
            later = (each for each in prose if each.line.position > block[-1].line.position)
            actors = {who.id for each in later for who in _actors(each.plain)}
            for who, each in named:
                cue = "is introduced with knights, and acts later" if who.id in actors else "is introduced with knights"
                candidates.note(who, cue, each.line, each.plain)
            break


def _introduced_by(sentence: Sentence) -> Iterator[Person]:
    """Finds the first name in each clause that could be a knight's, unless the clause only describes someone."""
    if sentence.doubt(0, 1) not in ("", "hearsay", "condition") or _OF_OTHERS.search(sentence.plain):
        return
    for clause in _CLAUSE_BREAK.split(sentence.plain):
        match = next((each for each in _WORDS.all(clause) if _could_be_a_knight(each.text(), sentence)), None)
        if match and not _DESCRIBES.search(clause[: match.span()[0]]) and not re.match(OWNS, clause[match.span()[1] :]):
            yield person(match.text())


def _could_be_a_knight(typed: str, sentence: Sentence) -> bool:
    who = person(typed)
    return who.looks_knightly and not who.has_a_rank and (not typed.islower() or sentence.plain[0].islower())


def _actors(words: str) -> list[Person]:
    """Finds the names that open a sentence or one of its clauses."""
    return [person(name) for match in _ACTS.all(words) for name in re.split(r",? and |, ", match.text("name"))]


def _named_by_title(title: str) -> Person | None:
    """Finds whom a title opens or ends with. A name that is the whole title needs to be no star's."""
    found = (person(match.text("name")) for match in (_TITLE_ENDS.first(title), _TITLE_OPENS.first(title)) if match)
    return next((who for who in found if who.looks_knightly or not dictionary("en").is_in_use(who.id)), None)


def note_names(candidates: Candidates, words: str) -> None:
    """Notes what each candidate's name is like, and how all the logs use it."""
    counts = Counter(re.findall(r"[^\W\d_]+", words.casefold()))
    for match in ANY_NAME.finditer(words) if candidates else ():
        who = person(match[0])
        if who.is_dubbed and who.id in candidates:
            candidates[who.id].spellings.append(who)
    for name, candidate in candidates.items():
        who, count = candidate.who, counts[re.split(r"\W", name)[0]]
        holds = {
            "has a knight's title": who.is_dubbed,
            "has a star's name": who.is_star,
            "is named often": count >= OFTEN,
            "is named once, and not as a knight": count == 1 and not who.looks_knightly,
            "is an everyday word": count < OFTEN and not who.looks_knightly and dictionary("en").is_in_use(name),
        }
        candidate.cues |= {cue for cue, is_so in holds.items() if is_so}


def met_as_others(words: str) -> Iterator[str]:
    """Finds the ids of those who are met as someone's kin or servant: `her old master Sir Orm`."""
    return (person(match.text("name")).id for match in _SOMEONES.all(words) if is_a_relation(match.text("tie")))


def _cues_in(log: Log, sentence: Sentence) -> Iterator[tuple[str, Person]]:
    words, line = sentence.plain, sentence.line
    for cue, pattern in _IN_SENTENCES:
        for match in pattern.all(words):
            named = [person(name) for name in re.split(r",? and |, ", match.text("name"))]
            if sentence.doubt(*match.span("name")) not in ("secret", "spoiler", "struck"):
                yield from (
                    (cue, who) for who in named if who.looks_knightly or (who.name in words and who.id not in NO_NAMES)
                )
    if (called := _CALLED.search(words)) and sentence.asserts(called.start(), called.start("names")):
        items = re.split(r"[,;] (?:and )?| and ", re.sub(r"\([^()]*\)", "", called["names"]))
        yield from (("is called one of our knights", person(name[0])) for name in map(ANY_NAME.match, items) if name)
    if sentence.offset == 0 and log.is_session and (opening := _PARAGRAPH_OPENS.first(words)) and line.role == "prose":
        who = person(opening.text("name"))
        follows_a_rule = line.position > 0 and log.lines[line.position - 1].source.shape == "rule"
        yield from (
            [("follows a rule" if follows_a_rule else "opens a paragraph", who)]
            if who.looks_knightly and line.source.shape == "text"
            else []
        )
    if line.source.bullet and line.source.level == 1 and not sentence.offset and sentence.asserts(0, 1):
        name = ANY_NAME.match(words)
        if name and person(name[0]).looks_knightly and _OF_KNIGHTS.search(_lead_in(log, line)):
            yield "is called one of our knights", person(name[0])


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
