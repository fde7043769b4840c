"""Makes ties and hints of what the prose of a whole campaign says in passing."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from chronicle.keeping import Keeper
from chronicle.log.problems import Problem, quoted
from chronicle.myth.passing.deaths import deaths_in, killers_in, struck_before
from chronicle.myth.passing.leads import DEATH, Lead, leads_in
from chronicle.myth.passing.patterns import CARD, COUPLE, End
from chronicle.myth.passing.pronouns import Pronouns, Referent
from chronicle.myth.passing.ties import Told, ties_in
from chronicle.myth.passing.votes import Place, Votes
from chronicle.myth.reading.implied import literal
from chronicle.myth.reading.logs import Log
from chronicle.myth.reading.words import kind_of
from chronicle.myth.replay.entries import Entry
from chronicle.myth.replay.events import STATED
from chronicle.myth.replay.ties import history
from chronicle.myth.rules.effects import Effect, Tie, Untie
from chronicle.myth.story import Folded, Story
from chronicle.myth.telling.sentences import Sentence, sentences_of

OPENING = 3  # sentences at the top of a card or note, which speak of its entry
TOPIC_LASTS = 5  # sentences or cells, in which a scrap is about the name that they start with
COUPLE_LASTS = 4  # sentences, in which "their daughter" is that of a couple
# Someone who then opens a sentence in this many later sessions, or this often, has come back or never died.
LIVES_IN_SESSIONS, LIVES_IN_SENTENCES = 2, 4


class _Reading(NamedTuple):
    """What one log tells, each thing with the index of its sentence."""

    sentences: list[Sentence]
    ties: list[tuple[int, Told]]
    deaths: list[tuple[int, End]]
    leads: list[tuple[int, Lead]]


def with_passing(
    story: Story, folded: Folded, refused: Iterable[frozenset[str]], keeper: Keeper, *, find_ties: bool
) -> tuple[Story, Folded]:
    """Adds the ties that are found in prose, and the hints `maybe-tie` and `maybe-dead`, to a story and its fold.

    Two entries that a statement already ties get nothing more, and nor do the pairs that were `refused`.
    """
    entries = folded.entries
    logs = [
        log for log in folded.logs.values() if log.header.sort != "plain" and log.entry not in story.names.reference
    ]
    prose = _Prose([(log, keeper.keep("passing", log.path, log.lines, partial(_read, log))) for log in logs], entries)
    stated = {_pair(bond.tie) for bond in folded.bonds if bond.tie.sort == STATED} | set(refused)
    told: dict[str, list[Effect]] = defaultdict(list)
    for effect in (*(prose.ties(stated) if find_ties else ()), *prose.deaths()):
        told[(effect.tie if isinstance(effect, Untie) else effect).at.path].append(effect)
    chapters = [each._replace(effects=[*each.effects, *told[each.log.path]]) for each in story.chapters]
    added = [effect for each in chapters for effect in told[each.log.path]]
    bonds = [*folded.bonds, *history(added)]
    return story._replace(chapters=chapters), folded._replace(effects=[*folded.effects, *added], bonds=bonds)


def _read(log: Log) -> _Reading:
    """Reads a log's sentences, but for those with a spoiler or a secret, which a tie or a hint would show."""
    sentences = [
        each
        for each in sentences_of(log, with_implied=True)
        if each.line.role in ("prose", "speech", "fact", "item", "field")
    ]
    ties = [(index, told) for index, each in enumerate(sentences) for told in ties_in(each) if each.is_open]
    deaths = [
        (index, dead)
        for index, each in enumerate(sentences)
        for dead in deaths_in(each)
        if each.is_open and not (each.line.implied or each.is_foreign)
    ]
    leads = [(index, lead) for index, each in enumerate(sentences) for lead in leads_in(each) if each.is_open]
    return _Reading(sentences, ties, deaths, leads)


class _Prose:
    def __init__(self, readings: Sequence[tuple[Log, _Reading]], entries: Mapping[str, Entry]) -> None:
        self._readings = readings
        self._entries = entries
        self._beings = {name for name, entry in entries.items() if entry.traits.mortal and not entry.reference}
        self._pronouns = Pronouns((reading.sentences for _, reading in readings), self._beings)
        self._votes = Votes({name: entries[name] for name in self._beings}, self._pronouns)
        self._understood: set[tuple[Sentence, str]] = set()  # each with the family of what a pattern read in it

    def ties(self, stated: set[frozenset[str]]) -> Iterator[Tie | Untie | Problem]:
        """Makes one tie of a family for each pair, from its first sure sentence. A pair with none may get a hint."""
        made: dict[tuple[frozenset[str], str], Tie] = {}
        doubtful: dict[frozenset[str], Tie] = {}
        settled = set(stated)
        for tie, told in self._told_ties():
            pair = _pair(tie)
            if pair in stated:
                continue
            if told.ends:
                if tie.basis == "found" and (standing := made.pop((pair, told.family), None)):
                    yield Untie(replace(standing, at=tie.at))
            elif tie.basis == "doubtful":
                doubtful.setdefault(pair, tie)
            elif made.setdefault((pair, told.family), tie) is tie:
                settled.add(pair)
                yield tie
        known = {(tie.source, tie.type) for tie in made.values()}  # whose commander he is has been told for sure
        for pair, tie in doubtful.items():
            if pair not in settled and pair <= self._beings and (tie.source, tie.type) not in known:
                settled.add(pair)
                yield self._tie_hint(tie)
        for (source, target), _, place in self._votes.guesses(self._places(of_deaths=False)):
            lead, sentence = place.lead, place.sentence
            tie = Tie(sentence.at, source, lead.type, target, STATED, lead.mutual)
            if _pair(tie) not in settled and (source, lead.type) not in known:
                settled.add(_pair(tie))
                yield self._tie_hint(replace(tie, quote=sentence.plain))

    def deaths(self) -> Iterator[Problem]:
        """Asks once about each being, at the first death after which they do no more."""
        asked = {name for name in self._beings if self._entries[name].died}
        for number, (log, reading) in enumerate(self._readings):
            for index, end in reading.deaths:
                sentence = reading.sentences[index]
                meant = partial(self._referent, log, reading, index, end)
                killers = killers_in(sentence, end)
                dead = meant([*killers, *struck_before(reading.sentences, index)]) or meant(killers)
                if dead:
                    self._understood.add((sentence, DEATH))
                is_new = dead and dead.name in self._beings and dead.name not in asked
                if dead and is_new and not self._lives_on(dead.name, number, index):
                    asked.add(dead.name)
                    yield self._death_hint(dead.name, sentence)
        numbers = {id(reading.sentences): number for number, (_, reading) in enumerate(self._readings)}
        for (name,), _, place in self._votes.guesses(self._places(of_deaths=True)):
            if name not in asked and not self._lives_on(name, numbers[id(place.told)], place.number):
                asked.add(name)
                yield self._death_hint(name, place.sentence)

    def _places(self, *, of_deaths: bool) -> Iterator[Place]:
        """Gives the words of ties, or else of deaths, that no pattern has made sense of."""
        for log, reading in self._readings:
            for index, lead in reading.leads:
                sentence = reading.sentences[index]
                if (lead.family == DEATH) == of_deaths and (sentence, lead.family) not in self._understood:
                    owner = _owner(log, sentence)
                    is_someone = owner in self._beings and _has_a_kind(self._entries[owner])
                    yield Place(reading.sentences, index, lead, owner if is_someone else None)

    def _told_ties(self) -> Iterator[tuple[Tie, Told]]:
        for log, reading in self._readings:
            couple: list[End] = []
            couple_until = 0
            for index, told in reading.ties:
                targets = [told.target] if told.target != COUPLE else couple * (index <= couple_until)
                for target in targets:
                    if tie := self._tie(log, reading, index, told._replace(target=target)):
                        self._understood.add((reading.sentences[index], told.family))
                        yield tie, told
                        if (told.family == "love" or told.mutual) and tie.basis == "found":
                            couple, couple_until = [tie.source, tie.target], index + COUPLE_LASTS

    def _tie(self, log: Log, reading: _Reading, index: int, told: Told) -> Tie | None:
        named = [end for end in (told.source, told.target) if isinstance(end, str)]
        source = self._referent(log, reading, index, told.source, named)
        target = self._referent(log, reading, index, told.target, [source.name]) if source else None
        if not (source and target and self._may_tie(source.name, target.name, told.family)):
            return None
        sentence = reading.sentences[index]
        doubts = [told.is_sure, source.is_sure, target.is_sure].count(False)
        if doubts > (0 if sentence.line.implied else 1):  # a hint must quote the writer, and have a fair chance
            return None
        tie = Tie(sentence.at, source.name, told.type, target.name, STATED, told.mutual)
        return replace(tie, basis="doubtful" if doubts else "found", quote=sentence.plain)

    def _referent(self, log: Log, reading: _Reading, index: int, end: End, others: Sequence[str]) -> Referent | None:
        if isinstance(end, str):
            return Referent(end, True)
        line = reading.sentences[index].line
        owner = _owner(log, reading.sentences[index])
        opens = index < OPENING or reading.sentences[index - OPENING].line.card != line.card
        if line.role in ("field", "item") or (end == CARD and opens and owner):
            return Referent(owner, True) if owner else None
        if end == CARD:
            return _topic(reading.sentences, index)
        is_someone = owner is not None and (opens or _has_a_kind(self._entries[owner]))
        return self._pronouns.referent(reading.sentences, index, end, others, owner if is_someone else None)

    def _may_tie(self, source: str, target: str, family: str) -> bool:
        """Whether the two can be tied so. One may lead or serve a place or a faction, and not be its sister."""
        if source == target or source not in self._beings or self._entries[target].reference:
            return False
        return target in self._beings or family in ("group", "service", "office")

    def _lives_on(self, name: str, number: int, index: int) -> bool:
        (own_log, own), appears = self._readings[number], self._entries[name].appears
        later = (reading.sentences for log, reading in self._readings[number + 1 :] if log.path in appears)
        deeds = [sum(_acts(name, each) for each in sentences) for sentences in later]
        that_evening = sum(_acts(name, each) for each in own.sentences[index + 1 :]) if own_log.is_session else 0
        return sum(map(bool, deeds)) >= LIVES_IN_SESSIONS or that_evening + sum(deeds) >= LIVES_IN_SENTENCES

    def _tie_hint(self, tie: Tie) -> Problem:
        shape = "{} and {} are {kind}" if tie.mutual else "{} {kind} {}"
        answer = "Relationship: " + shape.format(_link(tie.source), _link(tie.target), kind=literal(tie.type))
        claim = shape.format(self._entries[tie.source].title, self._entries[tie.target].title, kind=tie.type)
        message = f"This may tell of a tie: {quoted(claim)}. If so, say it with a “Relationship:” line."
        return Problem(tie.at, "maybe-tie", message, "hint", (tie.source, tie.target), tie.quote, answer)

    def _death_hint(self, name: str, sentence: Sentence) -> Problem:
        message = f"{quoted(self._entries[name].title)} may have died here. If so, say it with a “Dies:” line."
        return Problem(sentence.at, "maybe-dead", message, "hint", (name,), sentence.plain, f"Dies: {_link(name)}")


def _owner(log: Log, sentence: Sentence) -> str | None:
    """Gives the entry on whose card or note a sentence stands."""
    card = sentence.line.card
    return log.entry if card is None else log.cards[card].entry


def _topic(sentences: Sequence[Sentence], index: int) -> Referent | None:
    """Gives whom a scrap such as "Ismar's sister." is about: the name that opens its short paragraph, item or row."""
    own = sentences[index]
    near = (each for each in sentences[max(index - TOPIC_LASTS, 0) : index] if each.is_open)
    first = next((each for each in near if not each.offset and _are_together(each, own)), None)
    return Referent(first.names[0].name, True) if first and first.names and not first.names[0].start else None


def _are_together(one: Sentence, other: Sentence) -> bool:
    is_a_row = one.line.source.shape == other.line.source.shape == "cell" and one.at == other.at
    return is_a_row or one.passage is other.passage


def _has_a_kind(entry: Entry) -> bool:
    """Whether its type, its card or its folder says what it is. A note of lore has none, and is nobody's `her`."""
    return bool(entry.kinds) or (entry.note is not None and any(map(kind_of, entry.note.document.folder.split("/"))))


def _acts(name: str, sentence: Sentence) -> bool:
    """Whether a sentence opens with this name, and tells neither of something of theirs nor of a death."""
    if not sentence.names or sentence.names[0].start or sentence.names[0].name != name:
        return False
    return sentence.plain[sentence.names[0].stop :].startswith(" ") and not any(deaths_in(sentence))


def _pair(tie: Tie) -> frozenset[str]:
    return frozenset((tie.source, tie.target))


def _link(name: str) -> str:
    """Writes a name for an answer. Brackets make sure that it is read whole, where it can stand in them."""
    return f"[[{name}]]" if literal(name) == name else literal(name)
