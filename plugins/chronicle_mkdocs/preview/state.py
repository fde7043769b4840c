"""Keeps the preview's site up to date with the files."""

import logging
import secrets
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from types import ModuleType
from urllib.parse import unquote, urlsplit

from markupsafe import Markup
from mkdocs.commands.build import build
from mkdocs.config.defaults import MkDocsConfig

from chronicle.myth.addresses import HOME
from chronicle.myth.campaign import Campaign
from chronicle.myth.listing import picture_folder
from chronicle.pages.page import Page
from chronicle_mkdocs.building.making import EditionMaker
from chronicle_mkdocs.other_plugins import needs_mkdocs_loop, switch_off_search
from chronicle_mkdocs.plugin import ChroniclePlugin
from chronicle_mkdocs.preview.sites import BuiltSite, LiveSite
from chronicle_mkdocs.preview.watching import Stamps, stamps_of
from chronicle_mkdocs.report import report

Configure = Callable[[], AbstractContextManager[tuple[MkDocsConfig, ChroniclePlugin]]]

# All in seconds.
POLL = 0.15  # between two looks at the files, or more in a folder where a look takes long
SETTLE = 0.02  # for an editor to finish writing a file
PREPARE_AFTER = 4.0  # longer than the pause of an editor that saves as one types
LONGEST_WAIT = 30.0  # of a browser for the next version

_UNREADABLE = Markup('<header class="head"><h1>This file cannot be read</h1></header><p class="problem">{}</p>')

log = logging.getLogger("mkdocs.plugins.chronicle")


class NoPreviewError(Exception):
    """The settings or the folder cannot be read. The terminal has been told why, and so does its text."""


@dataclass(frozen=True)
class Version:
    """The site as of one save."""

    site: BuiltSite | LiveSite
    campaign: Campaign
    folder: Path  # the campaign's
    site_name: str
    mount: str  # the path under which it is served
    errors: Sequence[str]
    unreadable: Mapping[str, str]  # the error of each file that cannot be read, by the address of its page
    name: str = field(default_factory=lambda: secrets.token_hex(8))

    def address_of(self, path: str) -> str:
        """The address in the site of a path that the browser asks for."""
        return path.removeprefix(self.mount) + (HOME if path.endswith("/") else "")

    def error_page(self, address: str) -> bytes | None:
        """What stands in for the page of a file that cannot be read."""
        if address not in self.unreadable or not isinstance(self.site, LiveSite):
            return None
        html = _UNREADABLE.format(self.unreadable[address])
        return self.site.edition.frame.fill(Page(address, "This file cannot be read", html))


class Preview:
    def __init__(self, configure: Configure, project: Path, scratch: Path) -> None:
        """`configure` loads the settings anew, with `scratch/site` for the output. It may raise `NoPreviewError`."""
        self._configure, self._project, self._scratch = configure, project, scratch
        self._maker = EditionMaker(previewing=True)
        self._addresses: dict[str, str] = {}  # the last that each log had
        self._changed = threading.Condition()
        self._last_config: MkDocsConfig | None = None
        self._saved_at = time.monotonic()
        try:
            with configure() as (config, plugin):
                self._watched = _paths_to_watch(config, plugin)
                self._stamps = self._look()
                self.version = self._make(config, plugin)
        except BaseException:
            self._maker.close()
            raise

    def refresh(self) -> Version:
        """Returns the site as the files now are. After a bad save, that is the last good one with the error."""
        with self._changed:
            if self._look() != self._stamps:
                time.sleep(SETTLE)
                self._stamps = self._look()
                self.version = self._next()
                self._saved_at = time.monotonic()
                self._changed.notify_all()
            return self.version

    def next_version(self, known: str) -> str:
        """Waits a while for a version other than the one named, and returns the name of the latest."""
        with self._changed:
            self._changed.wait_for(lambda: self.version.name != known, LONGEST_WAIT)
            return self.version.name

    def watch(self) -> None:
        """Refreshes until it is interrupted. When the writer pauses, it prepares what is slow."""
        prepared = None
        while True:
            start = time.thread_time()
            version = self.refresh()
            quiet = time.monotonic() - self._saved_at
            time.sleep(min(max(POLL, 10 * (time.thread_time() - start)), 1))
            if quiet > PREPARE_AFTER and prepared != version.name:
                prepared = version.name
                threading.Thread(target=_prepare, args=[version.site], daemon=True).start()

    def close(self) -> None:
        self.version.site.close()
        self._maker.close()
        if self._last_config:
            self._last_config.plugins.on_shutdown()

    def _look(self) -> Stamps:
        return stamps_of([*self._watched, *self._project.glob("*.[yY]*[lL]*")])

    def _next(self) -> Version:
        try:
            with self._configure() as (config, plugin):
                if (watched := _paths_to_watch(config, plugin)) != self._watched:
                    self._watched = watched
                    self._stamps = self._look()
                version = self._make(config, plugin)
        except NoPreviewError as error:
            cause = str(error)
        except Exception as error:  # whatever a save brings about, the next one may mend
            log.exception("Chronicle has met a fault of its own.")
            cause = repr(error)
        else:
            self.version.site.close()
            return version
        advice = "The preview is as it was. Save again when that is mended."
        log.error(advice)
        return replace(self.version, errors=[cause, advice], name=secrets.token_hex(8))

    def _make(self, config: MkDocsConfig, plugin: ChroniclePlugin) -> Version:
        switch_off_search(config)
        if needs_mkdocs_loop(config):
            if self._last_config is None:
                config.plugins.on_startup(command="serve", dirty=False)
            self._last_config = config
            build(config)
            assert plugin.campaign is not None
            return self._version(
                BuiltSite(self._scratch / "site"), plugin.campaign, plugin.campaign_folder(config), config
            )
        config = config.plugins.on_config(config)
        folder = plugin.campaign_folder(config)
        campaign = self._maker.read(folder, plugin.settings(config))
        edition = self._maker.edition(campaign, folder, config, noindex=plugin.config.noindex)
        report(campaign, edition.plan.context.problems)
        return self._version(LiveSite(edition), campaign, folder, config)

    def _version(self, site: BuiltSite | LiveSite, campaign: Campaign, folder: Path, config: MkDocsConfig) -> Version:
        self._addresses |= campaign.log_addresses
        errors = [problem for problem in campaign.problems if problem.level == "error"]
        ending = f"/{HOME}" if config.use_directory_urls else ".html"
        unreadable = {}
        for error in errors:
            likely = error.at.path.rpartition(".")[0] + ending
            unreadable[self._addresses.get(error.at.path, likely)] = str(error)
        mount = unquote(urlsplit(config.site_url or "/").path)
        return Version(site, campaign, folder, config.site_name, mount, [str(error) for error in errors], unreadable)


def _paths_to_watch(config: MkDocsConfig, plugin: ChroniclePlugin) -> list[Path]:
    hooks = [hook.__file__ for hook in config.plugins.values() if isinstance(hook, ModuleType)]
    folder = plugin.campaign_folder(config)
    named = [folder, picture_folder(folder), config.theme.custom_dir, *config.watch, *hooks]
    return [Path(path) for path in named if path]


def _prepare(site: BuiltSite | LiveSite) -> None:
    with suppress(OSError):  # a request for the same thing will report it
        site.prepare()
