"""Writes a build's search index beside the rest. It is the longest single task, so it starts as early as it can."""

from __future__ import annotations

import hashlib
import shutil
from collections.abc import Callable, Iterable
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from chronicle.pages.search import FOLDER, Indexer
from chronicle.pages.search.documents import documents
from chronicle_mkdocs.building.forking import Task, start

if TYPE_CHECKING:
    from chronicle.myth.campaign import Campaign


class Indexing:
    def __init__(self, site: Path, *, fork: bool) -> None:
        self._site, self._fork = site, fork
        self._task: Task[bytes] | None = None
        self._wanted = b""

    def start(self, campaign: Callable[[], Campaign]) -> None:
        """Starts on a campaign, or on the draft of one, unless it has started already."""
        self._task = self._task or start(partial(_write, campaign, self._site), fork=self._fork)

    def expect(self, campaign: Campaign) -> None:
        """Takes in the whole campaign, and starts on it if there was no draft."""
        self.start(lambda: campaign)
        self._wanted = _fingerprint(documents(campaign))

    def finish(self, campaign: Campaign) -> None:
        """Waits for the index. If it was made from a draft whose text is not the campaign's, it is made again."""
        if self._task is None or self._task.result() != self._wanted:
            shutil.rmtree(self._site / FOLDER, ignore_errors=True)
            _write(lambda: campaign, self._site)

    def close(self) -> None:
        if self._task:
            self._task.close()


def _write(get_campaign: Callable[[], Campaign], site: Path) -> bytes:
    campaign = get_campaign()
    texts = list(documents(campaign))
    with closing(Indexer(texts, campaign.settings.language)) as indexer:
        (site / FOLDER).parent.mkdir(parents=True, exist_ok=True)
        indexer.finish(site)
    return _fingerprint(texts)


def _fingerprint(texts: Iterable[str]) -> bytes:
    """A hash of all that the index is made from."""
    digest = hashlib.sha256()
    for document in texts:
        digest.update(document.encode(errors="replace"))
    return digest.digest()
