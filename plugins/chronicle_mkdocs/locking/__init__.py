"""Locked sites: each reader's edition is built in a temporary folder, and only its encrypted files are published."""

from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig

from chronicle.log.audience import EVERYONE
from chronicle.myth.settings import Settings
from chronicle_mkdocs.locking.locked_output import LockedOutput
from chronicle_mkdocs.locking.passwords import find_passphrases
from chronicle_mkdocs.output import Output


def output_for(config: MkDocsConfig, settings: Settings, folder: Path, *, serving: bool) -> Output:
    """Where a build goes. A preview is not locked, and nor is one reader's edition when it is asked for by name."""
    if settings.locked and not serving:
        root = Path(config.config_file_path).parent if config.config_file_path else folder
        passphrases = find_passphrases(root, folder)
        if settings.audience == EVERYONE:
            return LockedOutput(config, folder, passphrases)
    return Output(Path(config.site_dir), folder)
