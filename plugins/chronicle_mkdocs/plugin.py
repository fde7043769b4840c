"""The hooks. MkDocs calls them in this order: startup, config, pre_build, files, env, post_page, post_build."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Literal

from jinja2 import Environment
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin, CombinedEvent, event_priority
from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page

from chronicle.keeping import Memory
from chronicle.myth.campaign import Campaign
from chronicle.myth.settings import Settings
from chronicle_mkdocs.building.edition import Edition
from chronicle_mkdocs.building.making import EditionMaker
from chronicle_mkdocs.building.writing import hand_to_mkdocs, write_edition
from chronicle_mkdocs.config import ChronicleConfig, settings_of
from chronicle_mkdocs.locking import output_for
from chronicle_mkdocs.other_plugins import needs_mkdocs_loop, refuse_unfit_plugins, switch_off_search
from chronicle_mkdocs.output import Output, explain_full_disk
from chronicle_mkdocs.report import progress, report
from chronicle_mkdocs.settings_file import apply_settings_files
from chronicle_mkdocs.theming import configure_theme


class ChroniclePlugin(BasePlugin[ChronicleConfig]):  # type: ignore[no-untyped-call]
    # Set by the `chronicle` command. No setting chooses the audience, so no secret can be published by accident.
    folder: Path | None = None  # a bare folder, for which MkDocs is given an empty `docs_dir`
    reveal = False
    player: str | None = None
    players: Sequence[str] | None = None  # all of them, if they are known already
    memory: Memory | None = None  # of the editions that this process has built before
    has_all_cores = True  # unless other editions are being built beside this one

    def __init__(self) -> None:
        self.campaign: Campaign | None = None  # of the last build
        self.page_count = 0
        self._serving = False
        self._maker: EditionMaker | None = None
        self._edition: Edition | None = None
        self._output: Output | None = None
        self._writing: Iterator[object] = iter(())

    def campaign_folder(self, config: MkDocsConfig) -> Path:
        return self.folder or Path(config.docs_dir)

    def settings(self, config: MkDocsConfig) -> Settings:
        return settings_of(self.config, config, reveal=self.reveal, player=self.player)

    def on_startup(self, *, command: Literal["build", "gh-deploy", "serve"], dirty: bool) -> None:
        """Having this hook keeps the plugin, and what it has read, alive across the rebuilds of `serve`."""
        if dirty:
            raise PluginError("Chronicle cannot build with --dirty, which would keep a page that has become secret.")
        self._serving = command == "serve"

    @event_priority(1000)
    def _choose_plugins(self, config: MkDocsConfig) -> None:
        """First, so that a plugin which is refused has changed nothing."""
        refuse_unfit_plugins(config)
        switch_off_search(config)

    def _configure(self, config: MkDocsConfig) -> None:
        configure_theme(config)
        apply_settings_files(self.config, config, self.campaign_folder(config))

    on_config = CombinedEvent(_choose_plugins, _configure)

    def on_pre_build(self, *, config: MkDocsConfig) -> None:
        """MkDocs empties `site_dir` next, so it is pointed at a new folder."""
        self._output = output_for(config, self.settings(config), self.campaign_folder(config), serving=self._serving)
        self._output.begin()
        config.site_dir = str(self._output.staging)

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        """Hands the pages to MkDocs if another plugin may want them. Otherwise it writes them, which is quicker."""
        self._maker = self._maker or EditionMaker(previewing=self._serving, memory=self.memory)
        folder, settings = self.campaign_folder(config), self.settings(config)
        self.campaign = campaign = self._maker.read(folder, settings, self.players)
        self._edition = edition = self._maker.edition(campaign, folder, config, noindex=self.config.noindex)
        self.page_count = edition.page_count
        config.nav = None  # it is in the frame now; Material would list every page on every page
        report(campaign, edition.plan.context.problems)
        if config.strict and edition.plan.context.problems:
            raise PluginError("Nothing was written, since a strict build allows no warning.")
        if needs_mkdocs_loop(config):
            self._writing = iter(progress("Writing", range(edition.page_count)))
            return hand_to_mkdocs(edition, files, config)
        write_edition(
            edition, Path(config.site_dir), fork=self.has_all_cores and not self._serving
        )  # a server has threads
        config.theme.static_templates = set()
        return Files([])

    def on_env(self, env: Environment, /, *, config: MkDocsConfig, files: Files) -> Environment:
        assert self._edition is not None
        return self._edition.frame.equip(env)

    def on_post_page(self, output: str, /, *, page: Page, config: MkDocsConfig) -> str:
        next(self._writing, None)
        return output

    @event_priority(-1000)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        """Last, so that what other plugins write is part of the site that takes the old one's place."""
        assert self._output is not None and self.campaign is not None
        next(self._writing, None)
        self._output.commit(self.campaign)
        config.site_dir = str(self._output.site)
        self._clean_up()
        if not self._serving and any(problem.level == "error" for problem in self.campaign.problems):
            raise PluginError("The site was built without the files that could not be read.")

    def on_build_error(self, *, error: Exception) -> None:
        self.on_shutdown()
        explain_full_disk(error)

    def on_shutdown(self) -> None:
        maker, self._maker = self._maker, None
        if maker:
            maker.close()
        self._clean_up()

    def _clean_up(self) -> None:
        output, self._output = self._output, None
        if output:
            output.tidy()
