"""The one fold: from all that the logs have said, to the myth as it stood after any session."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from chronicle.keeping import KEEP_NOTHING, Keeper
from chronicle.myth.constellations.constellations import Constellation, fill_sky
from chronicle.myth.constellations.namesakes import unknown_stars
from chronicle.myth.finding.results import NameFindings
from chronicle.myth.names.index import Names
from chronicle.myth.reading.logs import Log
from chronicle.myth.replay.entries import Entry, fold_entry
from chronicle.myth.replay.events import stated_deaths
from chronicle.myth.replay.replay import Chapter
from chronicle.myth.replay.statements import Dated, HasAliases, HasCard, IsNamed
from chronicle.myth.replay.ties import Bond, history
from chronicle.myth.rules.effects import Death, Effect, Exhibit, Kind, Sheet
from chronicle.myth.rules.game import Game
from chronicle.sky.base.figures import Sky


class Story(NamedTuple):
    """All that has been said, in the order of play."""

    chapters: Sequence[Chapter]
    games: Mapping[str | None, Game]
    names: Names
    order: Sequence[str]  # of the entries
    findings: NameFindings


class Folded(NamedTuple):
    """The parts of a campaign that depend on how far it has been played."""

    logs: Mapping[str, Log]
    entries: Mapping[str, Entry]
    bonds: Sequence[Bond]
    effects: Sequence[Effect]
    sky: Sky
    constellations: Mapping[str, Constellation]


def fold(story: Story, session: int, final: Mapping[str, Entry] | None = None, keeper: Keeper = KEEP_NOTHING) -> Folded:
    """Gives the myth after a session. For an earlier one than the last, `final` are the entries at the end."""
    chapters = [chapter for chapter in story.chapters if chapter.session <= session]
    logs = [chapter.log for chapter in chapters]
    closing = list(_closing(story, chapters)) if chapters else []
    effects = [*(effect for chapter in chapters for effect in chapter.effects), *closing]
    sky, constellations, drawn = fill_sky(logs, effects, keeper)
    effects += [*drawn, *unknown_stars(effects)]

    said: dict[str, list[Dated]] = defaultdict(list)
    for dated in _statements(chapters, [*closing, *drawn], session):
        said[dated.statement.name].append(dated)
    entries = {
        name: fold_entry(
            final[name] if final else _unfolded(story, name, said[name]),
            [*said[name], *_from_prose(story.findings, name, said[name])],
        )
        for name in story.order
        if said[name] or not final
    }
    reference = story.names.reference
    bonds = [bond for bond in history(effects) if reference.isdisjoint((bond.tie.source, bond.tie.target))]
    return Folded({log.path: log for log in logs}, entries, bonds, effects, sky, constellations)


def _closing(story: Story, chapters: Sequence[Chapter]) -> Iterator[Effect]:
    """Yields how things stand. A note tells of the present, so its `status: dead` counts only at the end."""
    last = chapters[-1]
    notes = [chapter.log for chapter in chapters if not chapter.session and last is story.chapters[-1]]
    deaths = [death for log in notes for death in stated_deaths(log) if death.name not in last.cast.deaths]
    yield from deaths
    cast = replace(last.cast, deaths={**{death.name: death.at for death in deaths}, **last.cast.deaths})
    for name, game in story.games.items():
        if name in last.states:
            yield from game.rules.conclude(last.states[name], cast)


def _statements(chapters: Sequence[Chapter], closing: Iterable[Effect], last: int) -> Iterator[Dated]:
    """Yields what the logs say of entries. Cards come first, since an entry's first kind is the one that it shows."""
    sessions = {chapter.log.path: chapter.session for chapter in chapters}
    for chapter in chapters:
        yield from (Dated(chapter.session, statement) for statement in chapter.statements)
    for chapter in chapters:
        told = (effect for effect in chapter.effects if isinstance(effect, Kind | Death | Sheet | Exhibit))
        yield from (Dated(chapter.session, effect) for effect in told)
    for effect in closing:
        if isinstance(effect, Kind):
            yield Dated(sessions[effect.at.path] if effect.at else last, effect)
        elif isinstance(effect, Death | Sheet | Exhibit):
            yield Dated(last, effect)


def _unfolded(story: Story, name: str, said: Sequence[Dated]) -> Entry:
    names = story.names
    bases = {statement.basis for _, statement in said if isinstance(statement, HasCard)}
    return Entry(
        name,
        names.titles[name],
        spellings=[*names.spellings[name], *names.inferred[name]],
        reference=name in names.reference,
        found=name in story.findings.found or bases == {"found"},
    )


def _from_prose(findings: NameFindings, name: str, said: Sequence[Dated]) -> Iterator[Dated]:
    """Dates what the prose makes of a name: its kind from its first mention, and each spelling from its first use."""
    named = [(session, statement) for session, statement in said if isinstance(statement, IsNamed)]
    if name in findings.kinds:
        session, at = (named[0][0], named[0][1].at) if named else (0, None)
        yield Dated(session, Kind(name, findings.kinds[name], if_new=True, at=at, basis="found"))
    for alias in findings.found[name].aliases if name in findings.found else findings.aliases.get(name, ()):
        uses = ((session, line) for session, each in named for line in each.lines if alias in line.text.plain)
        if use := next(uses, None):
            yield Dated(use[0], HasAliases(use[1].at, name, "found", [alias]))
