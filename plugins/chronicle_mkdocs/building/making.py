"""A folder and its configuration to an edition, keeping what a later edition can use again."""

import tempfile
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig

from chronicle.keeping import KEEP_NOTHING, Memory
from chronicle.load import load
from chronicle.myth.campaign import Campaign
from chronicle.myth.settings import Settings
from chronicle.pages.page import Options
from chronicle.pages.render.attachments import PictureStore
from chronicle.pages.site import plan_site
from chronicle_mkdocs.building.edition import Edition
from chronicle_mkdocs.report import progress
from chronicle_mkdocs.theming import files_in_settings


class EditionMaker:
    """Reads a campaign and plans its edition, once for a build, or after each save for a preview."""

    def __init__(self, *, previewing: bool, memory: Memory | None = None) -> None:
        """A preview keeps each step's result, shows problems at their lines, and scales a picture only when asked.

        Builds that are given one `memory` share the steps whose inputs are the same.
        """
        self._previewing = previewing
        self._memory = Memory() if previewing else memory
        self._scratch = tempfile.TemporaryDirectory(prefix="chronicle-pictures-", ignore_cleanup_errors=True)
        self._pictures = PictureStore(Path(self._scratch.name), lazy=previewing)

    def read(self, folder: Path, settings: Settings, players: Sequence[str] | None = None) -> Campaign:
        if self._memory:
            self._memory.begin_round()
        keeper = self._memory or KEEP_NOTHING
        return load(folder, settings, keeper=keeper, players=players, progress=partial(progress, "Reading"))

    def edition(self, campaign: Campaign, folder: Path, config: MkDocsConfig, *, noindex: bool) -> Edition:
        used = files_in_settings(config, folder, set(campaign.files))
        options = Options(config.site_name, config.site_url or None, self._previewing, used)
        plan = plan_site(campaign, folder, options, pictures=self._pictures)
        return Edition(plan, config, noindex=noindex)

    def close(self) -> None:
        self._scratch.cleanup()
