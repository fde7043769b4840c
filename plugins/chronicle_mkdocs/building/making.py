"""A folder and its configuration to an edition, keeping what a later edition can use again."""

from __future__ import annotations

import gc
import tempfile
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from mkdocs.config.defaults import MkDocsConfig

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
    def __init__(self, *, previewing: bool) -> None:
        """A preview keeps each step's result, shows problems at their lines, and lays the web out only when asked."""
        self._previewing = previewing
        self._memory = Memory()
        self._scratch = tempfile.TemporaryDirectory(prefix="chronicle-pictures-", ignore_cleanup_errors=True)
        self._pictures = PictureStore(Path(self._scratch.name), lazy=previewing)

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
        plan = plan_site(campaign, folder, options, pictures=self._pictures)
        return Edition(plan, config, noindex=noindex)

    def close(self) -> None:
        self._scratch.cleanup()
