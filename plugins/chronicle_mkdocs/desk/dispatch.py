"""One round of publishing, which goes on in the background: the site is built, looked over, and sent."""

import logging
import threading
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from chronicle_mkdocs.desk.chores import ChoreError, Chores, Notes, ReadySite

log = logging.getLogger("mkdocs.plugins.chronicle")


class Dispatch:
    def __init__(self) -> None:
        self.version = ""  # the name of the preview's, when the site was built
        self.step = ""  # that is under way
        self.share: float | None = None
        self.ready: ReadySite | None = None
        self.sent: Notes | None = None
        self.failure: ChoreError | None = None
        self._scratch: TemporaryDirectory[str] | None = None

    def prepare(self, chores: Chores, remote: str | None, version: str) -> None:
        """Starts to build the site, in place of any earlier one."""
        self.close()
        self._scratch = TemporaryDirectory(prefix="chronicle-", ignore_cleanup_errors=True)
        folder = Path(self._scratch.name)
        self.version, self.ready, self.sent = version, None, None

        def build() -> None:
            self.ready = chores.prepare(folder, remote, self._reach)

        self._start("looking", build)

    def send(self, ready: ReadySite) -> None:
        def push() -> None:
            self.sent = ready.send(self._reach)

        self._start("sending", push)

    def close(self) -> None:
        if self._scratch:
            self._scratch.cleanup()

    def _reach(self, step: str, share: float | None) -> None:
        self.step, self.share = step, share

    def _start(self, step: str, work: Callable[[], None]) -> None:
        self.failure = None
        self._reach(step, None)
        threading.Thread(target=self._run, args=[work], daemon=True).start()

    def _run(self, work: Callable[[], None]) -> None:
        try:
            work()
        except ChoreError as error:
            self.failure = error
        except Exception as error:  # or the desk would show its progress for ever
            log.exception("Chronicle has met a fault of its own.")
            self.failure = ChoreError(repr(error), "other")
        finally:
            self._reach("", None)
