"""The plugin's options, which are the campaign's settings."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any

from mkdocs.config import config_options as options
from mkdocs.config.base import Config
from mkdocs.config.defaults import MkDocsConfig

from chronicle.log.problems import Location
from chronicle.myth.settings import Settings


class CalendarConfig(Config):  # type: ignore[no-untyped-call]
    months = options.ListOfItems(options.Type(str), default=[])


class ChronicleConfig(Config):  # type: ignore[no-untyped-call]
    sessions = options.Optional(options.ListOfItems(options.Type(str)))
    plain_pages = options.ListOfItems(options.Type(str), default=[])
    secret_headings = options.ListOfItems(options.Type(str), default=[])
    autolink = options.Type(bool, default=True)
    ignore = options.ListOfItems(options.Type(str), default=[])
    noindex = options.Type(bool, default=False)
    public = options.ListOfItems(options.Type(str), default=[])
    find_names = options.Type(bool, default=True)
    not_names = options.ListOfItems(options.Type(str), default=[])
    reference = options.Optional(options.ListOfItems(options.Type(str)))
    calendar = options.SubConfig(CalendarConfig)
    locked = options.Type(bool, default=False)
    downloads = options.ListOfItems(options.Choice(("epub", "pdf")), default=[])
    game = options.Optional(options.Type(str))
    find_ties = options.Type(bool, default=True)
    kinds = options.ListOfItems(options.Type(str), default=[])

    given: frozenset[str] = frozenset()  # the options that `mkdocs.yml` sets
    pattern_locations: Mapping[str, Location] = MappingProxyType({})  # where each excluded pattern is typed

    def load_dict(self, patch: dict[str, Any]) -> None:
        super().load_dict(patch)
        self.given |= frozenset(patch)


def settings_of(
    own: ChronicleConfig, site: MkDocsConfig, *, reveal: bool = False, player: str | None = None
) -> Settings:
    """The core's settings. Drafts are held back under `serve` too, where MkDocs itself would show them."""
    return Settings(
        sessions=own.sessions,
        plain_pages=own.plain_pages,
        secret_headings=own.secret_headings,
        autolink=own.autolink,
        ignore=own.ignore,
        exclusions=exclusions_of(site),
        pattern_locations=dict(own.pattern_locations),
        directory_urls=site.use_directory_urls,
        reveal=reveal,
        player=player,
        public=own.public,
        find_names=own.find_names,
        not_names=own.not_names,
        reference=own.reference,
        calendar=own.calendar.months,
        language=str(site.theme.get("language") or "en"),
        locked=own.locked,
        downloads=own.downloads,
        game=own.game,
        find_ties=own.find_ties,
        kinds=own.kinds,
    )


def exclusions_of(site: MkDocsConfig) -> list[list[str]]:
    """The patterns of `exclude_docs`, and those of `draft_docs`."""
    specs = [spec for spec in (site.exclude_docs, site.draft_docs) if spec]
    return [[str(line.pattern) for line in spec.patterns if line.include is not None] for spec in specs]
