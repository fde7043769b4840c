"""The output of a locked campaign. MkDocs builds everyone's edition, and other processes build the rest."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError

from chronicle.log.audience import EVERYONE, GAME_MASTER, Audience
from chronicle.log.problems import quoted
from chronicle.log.secrets.policy import find_player
from chronicle.messages import listed, speaking
from chronicle.myth.campaign import Campaign
from chronicle.myth.players import players_of
from chronicle_mkdocs.locking import passwords
from chronicle_mkdocs.locking.gate import footer, write_gate
from chronicle_mkdocs.locking.sealing import Sealed, Sealer
from chronicle_mkdocs.other_plugins import needs_mkdocs_loop
from chronicle_mkdocs.output import Output, log
from chronicle_mkdocs.report import progress

AT_ONCE = 3  # processes, each of which needs a whole build's memory
SHORT = 16  # characters of a passphrase


class LockedOutput(Output):
    """The output of a locked site.

    `staging` is a temporary folder, so that nothing in the clear is ever in or beside the output.
    """

    def __init__(self, config: MkDocsConfig, folder: Path, passphrases: Mapping[str, str]) -> None:
        super().__init__(Path(config.site_dir), folder)
        if not config.config_file_path and folder == Path(config.docs_dir):
            raise PluginError("A locked campaign needs its settings in a file, which is read again for each reader.")
        self._passphrases = passphrases
        self._has_other_plugins = needs_mkdocs_loop(config)
        self._order = {
            "folder": str(folder),
            "config_file": config.config_file_path,
            "site_url": config.site_url,
            "use_directory_urls": config.use_directory_urls,
        }
        self._processes: list[subprocess.Popen[str]] = []
        self._scratch = tempfile.TemporaryDirectory(prefix="chronicle-", ignore_cleanup_errors=True)
        self.staging = Path(self._scratch.name, "everyone")

    def begin(self) -> None:
        super().begin()
        self.staging.mkdir()

    def commit(self, campaign: Campaign) -> None:
        audiences = _audiences(self._passphrases, campaign)
        sealer = Sealer(self._new)
        indexes = self._seal_editions(list(dict.fromkeys(audiences.values())), players_of(campaign), sealer)
        with speaking(campaign.settings.language):
            for reader, passphrase in self._passphrases.items():
                index = indexes[audiences[reader]]
                sealer.add_reader(passphrase, index, footer(reader, index.name))
            write_gate(self._new)
        sealer.finish()
        if (self.staging / "CNAME").is_file():  # the host reads the site's domain from it
            shutil.copyfile(self.staging / "CNAME", self._new / "CNAME")
        super().commit(campaign)
        log.info("Locked, with a passphrase for %s.", listed(self._passphrases))
        if short := [reader for reader, passphrase in self._passphrases.items() if len(passphrase) < SHORT]:
            log.info("Take care: a passphrase under %d letters can be guessed. Lengthen: %s.", SHORT, listed(short))

    def tidy(self) -> None:
        try:
            super().tidy()
        finally:
            self._scratch.cleanup()

    def _seal_editions(
        self, audiences: list[Audience], players: Sequence[str], sealer: Sealer
    ) -> dict[Audience, Sealed]:
        """Builds and encrypts each audience's edition, and returns their indexes.

        A process builds several in turn, and so loads Chronicle only once. But another plugin might carry a secret
        from one build to the next, so with one each edition has a process of its own.
        """
        others = [audience for audience in audiences if audience != EVERYONE]
        at_once = min(AT_ONCE, os.cpu_count() or 1)
        count = len(others) if self._has_other_plugins else min(at_once, len(others))
        shares = [others[start::count] for start in range(count)]
        builders = ThreadPoolExecutor(at_once)
        try:
            builds = [builders.submit(self._build, share, players) for share in shares]
            indexes = {EVERYONE: sealer.add_edition(self.staging)} if EVERYONE in audiences else {}
            for build in progress("Locking", builds[::-1]):  # the last has the least to do
                indexes |= {audience: sealer.add_edition(site) for audience, site in build.result().items()}
            return indexes
        finally:
            builders.shutdown(wait=False, cancel_futures=True)
            for process in self._processes:
                process.terminate()
            builders.shutdown()

    def _build(self, audiences: Sequence[Audience], players: Sequence[str]) -> dict[Audience, Path]:
        """Builds editions in another process, and returns their folders."""
        sites = {audience: Path(tempfile.mkdtemp(dir=self._scratch.name), "site") for audience in audiences}
        order = self._order | {"players": players}
        orders = [
            order | {"site_dir": str(site), "player": audience.player, "reveal": audience.game_master}
            for audience, site in sites.items()
        ]
        process = subprocess.Popen(
            [sys.executable, "-P", "-m", "chronicle.cli.edition"],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            errors="replace",
        )
        self._processes.append(process)
        _, said = process.communicate(json.dumps(orders))
        for audience, site in sites.items():
            if not site.is_dir():
                whose = audience.player or "the game master"
                cause = said.strip().rpartition("\n")[2]
                raise PluginError(f"The edition for {whose} could not be built, so nothing was written. {cause}")
        return sites


def _audiences(readers: Mapping[str, str], campaign: Campaign) -> dict[str, Audience]:
    """The edition that each reader gets. One who has been told no secret shares everyone's."""
    players, told = players_of(campaign), campaign.confidants
    found = dict.fromkeys(readers, EVERYONE)
    for reader in readers:
        if reader == passwords.GAME_MASTER:
            found[reader] = GAME_MASTER
        elif reader != passwords.EVERYONE:
            player = find_player(reader, players)
            if player is None:
                log.info("%s has a passphrase but is in no `Players:` line, and so sees no secret.", quoted(reader))
            elif player in told:
                found[reader] = Audience(player)
    if lacking := sorted(told - {audience.player for audience in found.values()}):
        log.info("No passphrase opens the secrets for %s. `chronicle lock` adds one.", listed(lacking))
    return found
