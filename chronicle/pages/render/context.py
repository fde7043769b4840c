"""What all pages of one site share. It is complete before the first render, and no render changes it."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from copy import copy
from functools import cached_property, wraps
from typing import Any, Concatenate, ParamSpec, TypeVar
from zlib import crc32

from jinja2 import Environment

from chronicle.log.problems import Location, Problem, in_order
from chronicle.messages import _
from chronicle.myth.campaign import Campaign
from chronicle.myth.hints import best_hints
from chronicle.myth.reading.logs import Log
from chronicle.myth.replay.ties import Bond
from chronicle.myth.rules.effects import Annotation, Aside, Effect, Inset, Phrase
from chronicle.myth.rules.kinds import traits_of
from chronicle.pages.page import Options
from chronicle.pages.render.attachments import Attachments
from chronicle.pages.render.outline import Outline
from chronicle.pages.render.summaries import Digest, of_entry
from chronicle.pages.render.templating import environment

P = ParamSpec("P")
T = TypeVar("T")

CARD_FILES = 64  # the preview cards are spread over this many files, so that a tap loads few


class SiteContext:
    """The campaign, with the addresses and the summaries that many pages need."""

    def __init__(self, campaign: Campaign, options: Options, attachments: Attachments) -> None:
        self.campaign, self.options, self.attachments = campaign, options, attachments
        self.addresses = copy(campaign.addresses)
        self.generated: dict[str, str] = {}  # the address of each generated page and file, by its key
        self.entry_urls = {name: campaign.entry_url(name) for name in campaign.entries}
        self._card_files = {name: crc32(url.encode()) % CARD_FILES for name, url in self.entry_urls.items()}
        self.log_urls = {path: campaign.log_url(path) for path in campaign.logs}
        self.results: dict[Hashable, Any] = {}  # of the functions that are marked `once_per_site`
        attached: dict[str, list[Effect]] = defaultdict(list)
        for effect in campaign.effects:
            if isinstance(effect, Inset):
                attached[effect.path].append(effect)
            elif isinstance(effect, Annotation | Phrase | Aside):
                attached[effect.line.at.path].append(effect)
        self.outlines = {path: Outline(log, attached[path]) for path, log in campaign.logs.items()}

    def place_url(self, at: Location) -> str:
        """The address, from the site's root, of the nearest anchor at or above a line."""
        url, anchor = self.log_urls[at.path], self.outlines[at.path].anchor_at(at.line)
        return f"{url}#{anchor}" if anchor else url

    def card_file(self, name: str) -> int:
        """The number of the file that holds an entry's preview card."""
        return self._card_files[name]

    def digest(self, name: str) -> Digest:
        """Sums up an entry in a few words."""
        return _digest(self, name)

    @cached_property
    def templates(self) -> Environment:
        """The site's own templates, and those of every game, since one may borrow another's."""
        return environment(*(game.templates for game in self.campaign.known_games))

    @cached_property
    def bonds(self) -> dict[str, list[Bond]]:
        """The bonds of each entry that has any."""
        found: dict[str, list[Bond]] = defaultdict(list)
        for bond in self.campaign.bonds:
            for name in {bond.tie.source, bond.tie.target}:
                found[name].append(bond)
        return dict(found)

    @cached_property
    def bonds_in(self) -> dict[str, list[tuple[Bond, Location, bool]]]:
        """The bonds that begin or end in each file: each with that place, and whether it ends there."""
        found: dict[str, list[tuple[Bond, Location, bool]]] = defaultdict(list)
        for bond in self.campaign.bonds:
            if bond.until != bond.tie.at:
                found[bond.tie.at.path].append((bond, bond.tie.at, False))
            if bond.until:
                found[bond.until.path].append((bond, bond.until, True))
        return dict(found)

    @cached_property
    def folders(self) -> dict[str, list[Log]]:
        """The logs that lie directly in each folder."""
        found: dict[str, list[Log]] = defaultdict(list)
        for log in self.campaign.logs.values():
            found[log.document.folder].append(log)
        return dict(found)

    @cached_property
    def problems(self) -> list[Problem]:
        """The campaign's problems, with those of its pictures."""
        campaign = self.campaign
        of_pictures = self.attachments.problems(campaign.logs.values()) if campaign.files else []
        return in_order(dict.fromkeys([*campaign.problems, *campaign.settings.not_ignored(of_pictures)]))

    @cached_property
    def remarks(self) -> list[Problem]:
        """The problems and the best hints that the pages show, which they do only in the writer's preview."""
        if not self.options.writer:
            return []
        return in_order([*self.problems, *best_hints(self.campaign.hints)])

    @cached_property
    def shown_problems(self) -> dict[str, dict[int, list[Problem]]]:
        """The remarks by path and line."""
        found: dict[str, dict[int, list[Problem]]] = {}
        for problem in self.remarks:
            found.setdefault(problem.at.path, {}).setdefault(problem.at.line, []).append(problem)
        return found

    def by_prominence(self, names: Iterable[str]) -> list[str]:
        """Sorts names: players' characters first, then those who appear most."""
        entries, heroes = self.campaign.entries, self.played | self.campaign.findings.heroes
        return sorted(
            names, key=lambda name: (name not in heroes, -len(entries[name].appears), -len(entries[name].mentions))
        )

    @cached_property
    def played(self) -> set[str]:
        """The names of the players' characters."""
        entries = self.campaign.entries.values()
        return {entry.name for entry in entries if entry.player and not traits_of(entry.kinds).only_a_figure}

    def numbered(self, log: Log) -> str:
        """Writes a log's number as `Session 3`, or nothing if it has none."""
        return "" if log.header.number is None else _("Session {number}", number=log.header.number)


def once_per_site(function: Callable[Concatenate[SiteContext, P], T]) -> Callable[Concatenate[SiteContext, P], T]:
    """Keeps what a pure function of the site returns, for the other pages that need it. None may change it."""

    @wraps(function)
    def kept(site: SiteContext, /, *arguments: P.args, **named: P.kwargs) -> T:
        key = (function, arguments, *named.items())
        if key not in site.results:
            site.results[key] = function(site, *arguments, **named)
        result: T = site.results[key]
        return result

    return kept


@once_per_site
def _digest(site: SiteContext, name: str) -> Digest:
    return of_entry(site.campaign.entries[name])
