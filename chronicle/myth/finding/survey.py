"""What the finding of names starts from: the phrases that may be names, and what the group has said of some."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, replace
from functools import cached_property, partial

from chronicle.keeping import Keeper
from chronicle.log.problems import Location
from chronicle.log.spelling import key
from chronicle.log.titles import untitled
from chronicle.myth.finding.candidates import NameCandidate, gather_candidates, with_company
from chronicle.myth.finding.prose.evidence import gather_evidence
from chronicle.myth.finding.prose.phrases import HONORIFICS, find_phrases
from chronicle.myth.finding.prose.usage import PhraseUse, Usage
from chronicle.myth.names.autolink import stated_spellings
from chronicle.myth.names.index import Names
from chronicle.myth.reading.logs import Log
from chronicle.myth.reading.vocabulary import Lexicon
from chronicle.myth.reading.words import kind_of
from chronicle.myth.rules.game import Game
from chronicle.myth.rules.kinds import traits_of
from chronicle.myth.settings import Settings


@dataclass(frozen=True)
class Survey:
    """A campaign's prose, beside the names that have a note or a card."""

    usage: Usage
    candidates: Mapping[str, NameCandidate]  # the most used first
    strays: Mapping[str, str]  # a name with a stray word before it, and the name
    declared: Set[str]  # the spellings that notes and cards state
    kinds: Mapping[str, str]  # `person` or another kind, for each entry whose card, type or folder says one
    refused: Mapping[str, str]  # the keys of the words that are no names, each with the reason
    labels: Set[str]  # the keys of the words that a game or the calendar has, which are no new names

    def refusal(self, candidate: NameCandidate) -> str:
        """Says why a candidate must be no name, if the group has ruled it out."""
        return next(
            (self.refused[key(form)] for form in (candidate.name, *candidate.forms) if key(form) in self.refused), ""
        )

    def first(self, uses: Iterable[PhraseUse]) -> PhraseUse:
        """Finds the first use in the order of play, and one in a note only if no session has any."""
        return min(uses, key=lambda use: (not use.file.is_session, self._ranks[use.file.path], use.start))

    def use_at(self, at: Location, spelling: str) -> PhraseUse | None:
        """Finds where a line has a spelling, in a link or out of one."""
        uses = list(self.candidates[spelling].uses) if spelling in self.candidates else []
        for file in (file for file in self.usage.files if file.path == at.path):
            uses += [
                PhraseUse(file, start, start + 1, opens=False)
                for start, link, _ in file.links
                if link.target == spelling
            ]
        return next((use for use in uses if use.at == at), None)

    @cached_property
    def company(self) -> Counter[str]:
        """For each word, the number of different pairs that it stands in."""
        return Counter(word for each in self.candidates.values() if len(each.words) == 2 for word in each.words)

    @cached_property
    def _ranks(self) -> dict[str, int]:
        return {file.path: rank for rank, file in enumerate(self.usage.files)}


def survey_prose(
    logs: Sequence[Log], names: Names, games: Iterable[Game], settings: Settings, keeper: Keeper, players: Iterable[str]
) -> Survey:
    """Reads the sessions and the notes of the story for phrases that may be names."""
    story = [log for log in logs if log.header.sort != "plain" and log.entry not in names.reference]
    files = [
        keeper.keep("evidence", log.path, (log.lines, log.is_session), partial(gather_evidence, log)) for log in story
    ]
    usage, kinds = Usage(files, settings.language, keeper), _kinds(story)
    declared = {spelling.text for spelling in stated_spellings(names)}
    unnumbered = {text.rstrip(" 0123456789") for text in declared}  # Room is no name beside Room 12
    phrases = find_phrases(usage, declared | unnumbered)
    candidates = gather_candidates(phrases.uses, usage)
    parts = list(_parts(story, names))
    for name in {untitled(part, HONORIFICS)[1] for _, part in parts} & candidates.keys():
        candidates[name] = replace(candidates[name], known=Counter(is_played=len(candidates[name].uses)))

    def kind_of_name(text: str) -> str:
        if candidate := candidates.get(untitled(text, HONORIFICS)[1]):
            return candidate.verdict.kind if candidate.verdict.is_name else ""
        return kinds.get(names.find(text) or "", "")

    ranked = sorted(candidates.values(), key=lambda each: (-len(each.uses), each.name))
    labels = {word for lexicon in {log.lexicon for log in story} for word in _labels(lexicon)}
    labels |= {key(word) for game in games for word in (game.id, game.title, *game.terms, *game.labels)} | {
        *map(key, settings.calendar)
    }
    refused = _players(story, parts, players) | dict.fromkeys(_keys(settings.not_names), "the group has struck it")
    weighed = {each.name: with_company(each, kind_of_name) for each in ranked}
    return Survey(usage, weighed, phrases.strays, declared, kinds, refused, labels)


def _kinds(logs: Iterable[Log]) -> dict[str, str]:
    kinds = {}
    for log in logs:
        if log.entry:
            words = [*log.header.kinds, *reversed(log.document.folder.split("/"))]
            if kind := next(filter(None, map(kind_of, words)), None):
                kinds[log.entry] = _roughly(kind)
        for card in log.cards:
            if card.entry and card.level and card.kind and kinds.get(card.entry) != "person":
                kinds[card.entry] = _roughly(card.kind)
    return kinds


def _roughly(kind: str) -> str:
    return "person" if traits_of([kind]).mortal else kind


def _parts(logs: Iterable[Log], names: Names) -> Iterator[tuple[str, str]]:
    """Gives each player with the name of someone whom they play."""
    for log in logs:
        yield from ((player.name, part) for player in log.header.table.players for part in player.plays)
        yield from ((card.player, names.titles[card.entry]) for card in log.cards if card.player and card.entry)


def _players(logs: Sequence[Log], parts: Iterable[tuple[str, str]], in_prose: Iterable[str]) -> dict[str, str]:
    """Refuses the players' names and first names, but for one that a player has given to their own character."""
    players = {player.name for log in logs for player in (*log.header.table.players, *log.header.table.guests)}
    players |= {*in_prose}
    players |= {card.player for log in logs for card in log.cards if card.player}
    players |= {line.value.plain for log in logs for line in log.lines if line.term and line.term.holds == "player"}
    namesakes = {_first_name(player) for player, part in parts if _first_name(player) == _first_name(part)}
    return dict.fromkeys({*_keys(players), *map(_first_name, players)} - namesakes, "it is a player's name")


def _first_name(name: str) -> str:
    return untitled(key(name))[1].partition(" ")[0]


def _keys(words: Iterable[str]) -> Iterator[str]:
    return (key(form) for word in words for form in (word, untitled(word)[1]))


def _labels(lexicon: Lexicon) -> Iterator[str]:
    yield from (*lexicon.header, *lexicon.events, *lexicon.roles, *lexicon.cards)
    for kind in lexicon.cards:
        yield from lexicon.fields(kind)
