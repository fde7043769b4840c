"""Settles every name of a campaign before anything is linked: those that are stated, and those that the prose shows."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from chronicle.keeping import Keeper
from chronicle.log.problems import Location, Problem
from chronicle.log.secrets.marks.flags import is_no
from chronicle.myth.finding.findings import Findings
from chronicle.myth.finding.hints import language_hints, name_hints
from chronicle.myth.finding.start import start_naming
from chronicle.myth.linking.declare import collect, declare
from chronicle.myth.linking.linking import Linker
from chronicle.myth.linking.mentions import Mentions
from chronicle.myth.linking.typos import name_slips
from chronicle.myth.names.autolink import Finder
from chronicle.myth.names.index import Names
from chronicle.myth.names.targets import Targets
from chronicle.myth.reading.logs import Log
from chronicle.myth.reference import find_reference, names_nobody
from chronicle.myth.rules.game import Game
from chronicle.myth.settings import Settings


class Roster(NamedTuple):
    """Who and what a campaign has, and the means to link their names."""

    logs: list[Log]  # each card has its entry
    names: Names
    finder: Finder
    linker: Linker
    places: Mapping[str, Location]  # where each entry that is not just found is first stated, in the order of play
    findings: Findings
    problems: list[Problem]  # and hints


def gather_roster(
    logs: Sequence[Log],
    files: Sequence[str],
    unseen: Mapping[str, Iterable[str]],
    played: Mapping[str | None, Game],
    settings: Settings,
    keeper: Keeper,
) -> Roster:
    """`files` are the public ones that are not Markdown, and `unseen` the hidden ones with the names they answer to."""
    reference = find_reference(logs, settings.reference)
    names, logs = declare(logs, reference)
    pages = {log.path: () if log.entry else (log.header.title, log.document.stem, *log.header.aliases) for log in logs}
    targets = Targets(names, pages, files, unseen)
    naming = start_naming(logs, names, settings, keeper)
    mentions = Mentions(played, keeper)
    mentioned = collect(logs, mentions, targets, naming)
    if settings.reference is None:
        names.reference |= _links_to_nobody(logs, mentioned)
    problems = list(name_slips(names, mentioned))
    naming.find(targets, new_names=settings.find_names and settings.autolink)
    unlinked, places = _unlinked(logs), _first_places(logs, mentioned)
    problems += name_hints(naming, places, unlinked) if settings.autolink else []
    problems += language_hints(naming.usage, settings.language)
    kinds = dict.fromkeys(naming.full_names, "person") | {name: found.kind for name, found in naming.found.items()}
    findings = Findings(naming.found, naming.inferred, reference, {name: kind for name, kind in kinds.items() if kind})
    linker = Linker(targets, settings.autolink, unlinked, mentions, keeper)
    return Roster(logs, names, naming.finder(), linker, places, findings, problems)


def _unlinked(logs: Sequence[Log]) -> set[str]:
    """Gives the entries whose last `Autolink:` line says no."""
    fields = ((card.entry, log.field(card, "autolink")) for log in logs for card in log.cards if card.entry)
    last_word = {name: line.value.plain for name, line in fields if line}
    return {name for name, word in last_word.items() if is_no(word)}


def _links_to_nobody(logs: Sequence[Log], mentioned: Mapping[str, Location]) -> set[str]:
    """Gives the words of the rules that are only linked. In a field or an event, Perception would be somebody."""
    words = {name: at for name, at in mentioned.items() if names_nobody(name)}
    paths = {at.path for at in words.values()}
    stating = {line.at for log in logs if log.path in paths for line in log.lines if line.term or line.role == "item"}
    return {name for name, at in words.items() if at not in stating}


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
