"""Settles every name of a campaign before anything is linked: those that are stated, and those that the prose shows."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from chronicle.keeping import Keeper
from chronicle.log.problems import Location, Problem
from chronicle.log.secrets.marks.flags import is_no
from chronicle.myth.finding.discovery import discover, with_strays
from chronicle.myth.finding.name_hints import NameHints, language_hints
from chronicle.myth.finding.respelling import respell
from chronicle.myth.finding.results import NameFindings
from chronicle.myth.finding.spellings import finder_for
from chronicle.myth.finding.stating import weigh_stated
from chronicle.myth.finding.survey import survey_prose
from chronicle.myth.linking.collect import collect
from chronicle.myth.linking.declare import declare
from chronicle.myth.linking.linking import Linker
from chronicle.myth.linking.mentions import Mentions
from chronicle.myth.linking.typos import name_slips
from chronicle.myth.names.autolink import Finder
from chronicle.myth.names.index import Names
from chronicle.myth.names.targets import Targets
from chronicle.myth.reading.logs import Log
from chronicle.myth.reading.words import plain_key, word_set
from chronicle.myth.reference import find_reference
from chronicle.myth.rules.game import Game
from chronicle.myth.settings import Settings

_HEROES = word_set(
    "pc, pcs, player character, player characters, player, players, party, the party, heroes, adventurers",
    "sc, scs, spielercharakter, spielercharaktere, spieler, helden, gruppe",
    "pj, pjs, personnages joueurs, joueurs, héros",
    "personajes jugadores, jugadores, héroes",
    "pg, personaggi giocanti, giocatori, eroi",
)


class Roster(NamedTuple):
    """Who and what a campaign has, and the means to link their names."""

    logs: list[Log]  # each card has its entry
    names: Names
    finder: Finder
    linker: Linker
    places: Mapping[str, Location]  # where each entry that is not just found is first stated, in the order of play
    findings: NameFindings
    problems: list[Problem]  # and hints


def gather_roster(
    logs: Sequence[Log],
    files: Sequence[str],
    unseen: Mapping[str, Iterable[str]],
    played: Mapping[str | None, Game],
    settings: Settings,
    keeper: Keeper,
    players: Iterable[str],
) -> Roster:
    """Settles all the names of a campaign, stated and found.

    `files` are the public ones that are not Markdown, and `unseen` the hidden ones with the names they answer to.
    `players` are those whom only the prose shows at the table.
    """
    reference = find_reference(logs, settings.reference)
    declared, logs = declare(logs, reference)
    pages = {log.path: () if log.entry else (log.header.title, log.document.stem, *log.header.aliases) for log in logs}
    targets, mentions = Targets(declared, pages, files, unseen), Mentions(played, keeper)
    survey = survey_prose(logs, declared, played.values(), settings, keeper, players)

    stated, mentioned = collect(logs, mentions, targets, survey, guesses_reference=settings.reference is None)
    respelled, unknown = respell(stated, survey, targets.with_names(stated.names), mentioned)
    finds_names = settings.find_names and settings.autolink
    naming, found, refused = discover(respelled, unknown if finds_names else (), survey)
    names = with_strays(naming.names, survey)

    undescribed = names.titles.keys() - found.keys() - names.reference - _described(logs)
    weighed = weigh_stated(undescribed if finds_names else (), naming, survey)
    heroes = {name for name, each in {**weighed, **found}.items() if "is_played" in each.verdict.cues}
    heroes |= {log.entry for log in logs if log.entry and _is_a_heros_note(log)}
    findings = NameFindings(found, naming.inferred, reference, weighed, refused, heroes)

    unlinked, places = _unlinked(logs), _first_places(logs, mentioned)
    problems = [*name_slips(stated.names, mentioned), *language_hints(survey.usage, settings.language)]
    if settings.autolink:
        problems += NameHints(naming, findings, survey).all(places, unlinked)
    linker = Linker(targets.with_names(names), settings.autolink, unlinked, mentions, keeper)
    return Roster(logs, names, finder_for(naming, found, survey.usage), linker, places, findings, problems)


def _described(logs: Sequence[Log]) -> set[str | None]:
    """Gives the entries that the group has given a card of its own, a type, or a folder."""
    carded = {card.entry for log in logs for card in log.cards if card.level and not card.implied}
    return carded | {log.entry for log in logs if log.header.kinds or log.document.folder}


def _is_a_heros_note(log: Log) -> bool:
    """Whether a note's type, a tag or its own folder says that it is a player's character."""
    words = (*log.header.kinds, *log.header.tags, log.document.folder.rpartition("/")[2].lstrip("0123456789 ._-"))
    return not _HEROES.isdisjoint(map(plain_key, words))


def _unlinked(logs: Sequence[Log]) -> set[str]:
    """Gives the entries whose last `Autolink:` line says no."""
    fields = ((card.entry, log.field(card, "autolink")) for log in logs for card in log.cards if card.entry)
    last_word = {name: line.value.plain for name, line in fields if line}
    return {name for name, word in last_word.items() if is_no(word)}


def _first_places(logs: Sequence[Log], mentioned: Mapping[str, Location]) -> dict[str, Location]:
    """Places each entry by its note, else its first card, else its first mention."""
    ranks = {log.path: rank for rank, log in enumerate(logs)}
    places = [(card.at, card.entry) for log in logs for card in log.cards if card.entry]
    places += [(at, name) for name, at in mentioned.items()]
    places.sort(key=lambda pair: (ranks[pair[0].path], pair[0].line))
    firsts: dict[str, Location] = {}
    for at, name in places:
        firsts.setdefault(name, at)
    return firsts
