"""A folder and its configuration to an edition, keeping what a later edition can use again."""

from __future__ import annotations

import gc
import tempfile
import threading
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from mkdocs.config.defaults import MkDocsConfig

from chronicle.graph.worker import Edges, Layout, Worker
from chronicle.keeping import KEEP_NOTHING, Memory
from chronicle.load import Helpers, load
from chronicle.myth.settings import Settings
from chronicle.pages.page import Options
from chronicle.pages.render.attachments import PictureStore
from chronicle_mkdocs.report import progress
from chronicle_mkdocs.theming import files_in_settings

if TYPE_CHECKING:
    from chronicle.myth.campaign import Campaign
    from chronicle_mkdocs.building.edition import Edition


class EditionMaker:
    def __init__(self, *, previewing: bool, worker: Worker | None = None) -> None:
        """A preview keeps each step's result, shows problems at their lines, and lays the web out only when asked."""
        self._previewing = previewing
        self._memory = Memory()
        self._scratch = tempfile.TemporaryDirectory(prefix="chronicle-pictures-", ignore_cleanup_errors=True)
        self._pictures = PictureStore(Path(self._scratch.name), lazy=previewing)
        self._worker = worker or Worker()
        self._layouts = Memory()
        self._one_layout_at_a_time = threading.Lock()

    def read(self, folder: Path, settings: Settings, helpers: Helpers | None = None) -> Campaign:
        self._memory.begin_round()
        keeper = self._memory if self._previewing else KEEP_NOTHING
        gc.disable()  # reading makes millions of small objects, and almost no garbage
        try:
            campaign = load(folder, settings, keeper=keeper, progress=partial(progress, "Reading"), helpers=helpers)
            if not self._previewing:
                gc.freeze()  # the campaign lasts as long as the build, so no collection need look through it
        finally:
            gc.enable()
        return campaign

    def edition(self, campaign: Campaign, folder: Path, config: MkDocsConfig, *, noindex: bool) -> Edition:
        from chronicle.pages.site import plan_site  # not sooner, since a build loads these while files are parsed
        from chronicle_mkdocs.building.edition import Edition

        used = files_in_settings(config, folder, set(campaign.files))
        options = Options(config.site_name, config.site_url or None, self._previewing, used)
        lay_out = self._lay_out_later if self._previewing else self._worker.ask
        plan = plan_site(campaign, folder, options, pictures=self._pictures, lay_out=lay_out)
        return Edition(plan, config, noindex=noindex)

    def close(self) -> None:
        self._worker.close()
        self._scratch.cleanup()

    def _lay_out_later(self, edges: Edges) -> Callable[[], Layout]:
        def layout() -> Layout:
            with self._one_layout_at_a_time:
                return self._layouts.keep("layout", None, edges, lambda: self._worker.ask(edges)())

        return layout
