"""Documents to a Campaign, one step after another."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial

from chronicle.keeping import KEEP_NOTHING, Keeper
from chronicle.log.document import Document
from chronicle.log.endings import is_markdown
from chronicle.log.problems import Location, Problem, in_order
from chronicle.myth.addresses import Addresses, addresses_of_files, wiki_path
from chronicle.myth.answers.file import Answer
from chronicle.myth.answers.verdicts import verdicts_of, with_openings
from chronicle.myth.campaign import Campaign
from chronicle.myth.hints import tale_hints
from chronicle.myth.implying import read_prose
from chronicle.myth.linking.roster import gather_roster
from chronicle.myth.linking.typos import label_slips, too_long, unclosed_links
from chronicle.myth.maps.cards import card_maps
from chronicle.myth.ordered_logs import read_logs
from chronicle.myth.passing.statements import with_passing
from chronicle.myth.reading.logs import Log
from chronicle.myth.reading.vocabulary import ICON
from chronicle.myth.replay.entries import Entry
from chronicle.myth.replay.replay import replay
from chronicle.myth.rules.cast import Cast
from chronicle.myth.rules.game import Game
from chronicle.myth.settings import Settings
from chronicle.myth.story import Story, fold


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
    answers: Sequence[Answer] = (),
) -> Campaign:
    """Reads the documents, names and links what is in them, and replays the sessions.

    `files` are the public ones that are not Markdown. `hidden` ones were not even opened, and of those the `held` ones
    are listed as secrets. `found` are problems that belong to no document.
    """
    public = [document for document in documents if not document.hidden or document.lines]
    logs, slips = read_logs(public, files, games, settings, keeper)
    played: dict[str | None, Game] = {g.id: g for g in games if any(log.header.game == g.id for log in logs)}
    verdicts = verdicts_of(answers, logs)
    logs, doubts, players, reasons = read_prose(logs, played, verdicts, keeper)
    naming = replace(settings, not_names=[*settings.not_names, *verdicts.struck])
    roster = gather_roster(logs, files, _unseen(documents, public, hidden), played, naming, keeper, players)
    cast = Cast(roster.names, roster.finder)
    chapters = list(with_openings(replay(roster.logs, played, roster.linker, cast, keeper), verdicts))
    order = list(dict.fromkeys([*roster.places, *roster.findings.found]))
    story = Story(chapters, played, roster.names, order, roster.findings)
    folded = fold(story, sum(log.is_session for log in logs), keeper=keeper)
    story, folded = with_passing(story, folded, verdicts.untied(cast), keeper, find_ties=settings.find_ties)
    linked = list(folded.logs.values())

    problems = [
        *slips,
        *verdicts.problems,
        *doubts,
        *roster.problems,
        *(problem for log in roster.logs for problem in label_slips(log, games, roster.names)),
        *found,
        *(problem for document in documents for problem in document.problems),
        *_slips(linked, public, played, keeper),
        *card_maps(linked)[1],
        *(effect for effect in folded.effects if isinstance(effect, Problem)),
    ]
    reported = _to_report(problems, settings)
    addresses = Addresses(settings.directory_urls)
    of_logs = addresses_of_files(linked, addresses)
    return Campaign(
        settings=settings,
        games=played,
        known_games=games,
        story=story,
        **folded._asdict(),
        problems=in_order(each for each in reported if each.level != "hint"),
        hints=verdicts.unanswered(problem for problem in reported if problem.level == "hint"),
        secrets=sorted(_secrets(documents, held)),
        files=files,
        addresses=addresses,
        log_addresses=of_logs,
        entry_addresses=_addresses_of_entries(folded.entries, of_logs, addresses),
        targets=roster.linker.targets,
        findings=replace(roster.findings, of_games=reasons),
    )


def _unseen(documents: Sequence[Document], public: Sequence[Document], hidden: Sequence[str]) -> dict[str, list[str]]:
    """Gives each hidden file with the names that it answers to, so that a link to it can stay plain text."""
    shown = {document.path for document in public}
    unseen: dict[str, list[str]] = {path: [] for path in hidden}
    for document in documents:
        if document.path not in shown:
            unseen[document.path] = [value for found in document.properties for value in found.values]
    return unseen


def _addresses_of_entries(
    entries: Mapping[str, Entry], of_logs: Mapping[str, str], addresses: Addresses
) -> dict[str, str]:
    """Gives each entry its note's address, or else one in the wiki."""
    return {
        name: of_logs[entry.note.path] if entry.note else addresses.page(wiki_path(name))
        for name, entry in entries.items()
    }


def _slips(
    logs: Sequence[Log], documents: Sequence[Document], games: Mapping[str | None, Game], keeper: Keeper
) -> Iterator[Problem]:
    sources = {document.path: document.source for document in documents}
    for log in logs:
        source = sources[log.file]
        inputs = (log.lines, log.header, source)
        yield from keeper.keep("slips", log.path, inputs, partial(_slips_of_one_log, log, source, games))


def _slips_of_one_log(log: Log, source: str, games: Mapping[str | None, Game]) -> list[Problem]:
    game = games.get(log.header.game)
    of_stars = game is not None and ICON.key in game.lexicon.cards
    return [*too_long(log), *unclosed_links(log, source), *tale_hints(log, of_stars=of_stars)]


def _to_report(problems: Iterable[Problem], settings: Settings) -> list[Problem]:
    """Drops repeats, and the codes that the group ignores. An error stays, since a file is missing from the site."""
    kept = (problem for problem in problems if problem.level == "error" or problem.code not in settings.ignore)
    return list(dict.fromkeys(kept))


def _secrets(documents: Sequence[Document], hidden: Sequence[str]) -> Iterator[Location]:
    yield from (Location(path, 0) for path in hidden if is_markdown(path))
    for document in documents:
        if document.hidden and not any(problem.level == "error" for problem in document.problems):
            yield Location(document.path, 0)
        yield from (Location(document.path, line) for line in document.secrets)
