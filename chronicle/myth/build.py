"""Documents to a Campaign, one step after another."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial

from chronicle.keeping import KEEP_NOTHING, Keeper
from chronicle.log.document import Document
from chronicle.log.problems import Location, Problem, in_order
from chronicle.log.secrets.marks.flags import is_no
from chronicle.myth.addresses import Addresses, addresses_of_files, wiki_path
from chronicle.myth.campaign import Campaign
from chronicle.myth.constellations.constellations import fill_sky
from chronicle.myth.constellations.namesakes import unknown_stars
from chronicle.myth.finding.findings import Findings
from chronicle.myth.finding.hints import language_hints, name_hints
from chronicle.myth.finding.start import start_naming
from chronicle.myth.hints import tale_hints
from chronicle.myth.implying import read_prose
from chronicle.myth.linking.declare import collect, declare
from chronicle.myth.linking.linking import Linker
from chronicle.myth.linking.mentions import Mentions
from chronicle.myth.linking.typos import label_slips, name_slips, too_long, unclosed_links
from chronicle.myth.maps.cards import card_maps
from chronicle.myth.names.index import Names
from chronicle.myth.names.targets import Targets
from chronicle.myth.read import read_logs
from chronicle.myth.reading.logs import Log
from chronicle.myth.reading.vocabulary import ICON
from chronicle.myth.reference import find_reference, names_nobody
from chronicle.myth.replay.entries import Entry, complete_names, gather_entries
from chronicle.myth.replay.replay import replay
from chronicle.myth.replay.ties import history
from chronicle.myth.rules.cast import Cast
from chronicle.myth.rules.game import Game
from chronicle.myth.settings import Settings


def build_campaign(
    documents: Sequence[Document],
    files: Sequence[str],
    hidden: Sequence[str],
    games: Sequence[Game],
    settings: Settings,
    keeper: Keeper = KEEP_NOTHING,
    *,
    held: Sequence[str] = (),
    found: Iterable[Problem] = (),
    on_declared: Callable[[Sequence[Log], Names], None] | None = None,
) -> Campaign:
    """Reads the documents, names and links what is in them, and replays the sessions.

    `files` are the public ones that are not Markdown. `hidden` ones were not even opened, and of those the `held` ones
    are listed as secrets. `found` are problems that belong to no document. `on_declared` is shown the logs and the
    names before anything is linked.
    """
    public = [document for document in documents if not document.hidden or document.lines]
    shown = {document.path for document in public}
    unseen: dict[str, Iterable[str]] = dict.fromkeys(hidden, ())
    unseen |= {
        d.path: [value for found in d.properties for value in found.values] for d in documents if d.path not in shown
    }
    logs, problems = read_logs(public, files, games, settings, keeper)
    played: dict[str | None, Game] = {g.id: g for g in games if any(log.header.game == g.id for log in logs)}
    logs, doubts = read_prose(logs, played)
    problems += doubts

    reference = find_reference(logs, settings.reference)
    names, logs = declare(logs, reference)
    if on_declared:
        on_declared(logs, names)
    pages = {log.path: () if log.entry else (log.header.title, log.document.stem, *log.header.aliases) for log in logs}
    targets = Targets(names, pages, files, unseen)
    naming = start_naming(logs, names, settings, keeper)
    mentions = Mentions(played, keeper)
    mentioned = collect(logs, mentions, targets, naming)
    if settings.reference is None:
        names.reference |= _links_to_nobody(logs, mentioned)
    problems += name_slips(names, mentioned)
    problems += [problem for log in logs for problem in label_slips(log, games, names)]
    naming.find(targets, new_names=settings.find_names and settings.autolink)

    unlinked = _unlinked(logs)
    linker = Linker(targets, settings.autolink, unlinked, mentions, keeper)
    logs, effects, cast = replay(logs, played, linker, Cast(names, naming.finder()))
    sky, constellations, drawn = fill_sky(logs, effects, keeper)
    effects += [*drawn, *unknown_stars(effects)]
    places = _first_places(logs, mentioned)
    entries = gather_entries(logs, cast, effects, places, naming.found, keeper)
    complete_names(entries, naming.full_names)

    problems += found
    problems += [problem for document in documents for problem in document.problems]
    sources = {document.path: document.source for document in public}
    for log in logs:
        source = sources[log.file]
        inputs = (log.lines, log.header, source)
        problems += keeper.keep("slips", log.path, inputs, partial(_of_one_log, log, source, played))
    problems += card_maps(logs)[1]
    problems += name_hints(naming, places, unlinked) if settings.autolink else []
    problems += language_hints(naming.usage, settings.language)
    problems += [effect for effect in effects if isinstance(effect, Problem)]
    reported = _to_report(problems, settings)
    addresses = Addresses(settings.directory_urls)
    of_logs = addresses_of_files(logs, addresses)
    return Campaign(
        settings=settings,
        games=played,
        logs={log.path: log for log in logs},
        entries=entries,
        bonds=[bond for bond in history(effects) if names.reference.isdisjoint((bond.tie.source, bond.tie.target))],
        effects=effects,
        problems=in_order(each for each in reported if each.level != "hint"),
        hints=[problem for problem in reported if problem.level == "hint"],
        secrets=sorted(_secrets(documents, held)),
        files=files,
        addresses=addresses,
        log_addresses=of_logs,
        targets=targets,
        findings=Findings(naming.found, naming.inferred, reference),
        sky=sky,
        constellations=constellations,
        entry_addresses=addresses_of_entries(entries, of_logs, addresses),
    )


def addresses_of_entries(
    entries: Mapping[str, Entry], of_logs: Mapping[str, str], addresses: Addresses
) -> dict[str, str]:
    """An entry with a note has that note's address."""
    return {
        name: of_logs[entry.note.path] if entry.note else addresses.page(wiki_path(name))
        for name, entry in entries.items()
    }


def _unlinked(logs: Sequence[Log]) -> set[str]:
    fields = ((card.entry, log.field(card, "autolink")) for log in logs for card in log.cards if card.entry)
    last_word = {name: line.value.plain for name, line in fields if line}
    return {name for name, word in last_word.items() if is_no(word)}


def _links_to_nobody(logs: Sequence[Log], mentioned: Mapping[str, Location]) -> set[str]:
    """`[[Perception]]` in a sentence is nobody, but in a field or an event it would be."""
    words = {name: at for name, at in mentioned.items() if names_nobody(name)}
    paths = {at.path for at in words.values()}
    stating = {line.at for log in logs if log.path in paths for line in log.lines if line.term or line.role == "item"}
    return {name for name, at in words.items() if at not in stating}


def _of_one_log(log: Log, source: str, games: Mapping[str | None, Game]) -> list[Problem]:
    game = games.get(log.header.game)
    of_stars = game is not None and ICON.key in game.lexicon.cards
    return [*too_long(log), *unclosed_links(log, source), *tale_hints(log, of_stars=of_stars)]


def _first_places(logs: Sequence[Log], mentioned: Mapping[str, Location]) -> dict[str, Location]:
    """Each entry by its note, else its first card, else its first mention."""
    ranks = {log.path: rank for rank, log in enumerate(logs)}
    places = [(card.at, card.entry) for log in logs for card in log.cards if card.entry]
    places += [(at, name) for name, at in mentioned.items()]
    places.sort(key=lambda pair: (ranks[pair[0].path], pair[0].line))
    firsts: dict[str, Location] = {}
    for at, name in places:
        firsts.setdefault(name, at)
    return firsts


def _to_report(problems: Iterable[Problem], settings: Settings) -> list[Problem]:
    """An error cannot be ignored, since a file is missing from the site."""
    kept = (problem for problem in problems if problem.level == "error" or problem.code not in settings.ignore)
    return list(dict.fromkeys(kept))


def _secrets(documents: Sequence[Document], hidden: Sequence[str]) -> Iterator[Location]:
    yield from (Location(path, 0) for path in hidden if path.lower().endswith(".md"))
    for document in documents:
        if document.hidden and not any(problem.level == "error" for problem in document.problems):
            yield Location(document.path, 0)
        yield from (Location(document.path, line) for line in document.secrets)
