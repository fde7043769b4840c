"""The output folder. A build is written beside it, and takes its place only when it is whole.

A folder that cannot be renamed, such as a mount point, has the build written inside it, and its files exchanged.
"""

import errno
import logging
import os
import shutil
from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout
from mkdocs.exceptions import PluginError

from chronicle.log.folder import SITE_MARKER
from chronicle.myth.campaign import Campaign

_MARKER_TEXT = "Chronicle made this folder. Each build replaces all that is in it, apart from dot files.\n"
_OF_THE_DISK = ("lost+found", "System Volume Information", "$RECYCLE.BIN")  # at the top of a mounted disk

log = logging.getLogger("mkdocs.plugins.chronicle")


class Output:
    """Call `begin`, write the site to `staging`, call `commit` if it is whole, and in any case call `tidy`."""

    def __init__(self, site: Path, campaign: Path) -> None:
        self.site = site.resolve()
        if campaign.resolve().is_relative_to(self.site):
            raise PluginError(f"The site cannot go in {site}, which holds the campaign. Choose another folder.")
        self._stays = self.site.is_dir() and (os.path.ismount(self.site) or not os.access(self.site.parent, os.W_OK))
        place = self._inside if self._stays else self._beside
        self.staging = self._new = place("new")
        self._lock = FileLock(place("lock"), thread_local=False)

    def begin(self) -> None:
        """Waits for any other build of this site, and makes an empty folder for this one."""
        self.site.parent.mkdir(parents=True, exist_ok=True)
        try:
            self._lock.acquire(timeout=0)
        except Timeout:
            log.info("Another build is writing to %s. Waiting for it to end.", self.site)
            self._lock.acquire()
        for folder in (self.site, self._beside("new"), self._beside("old")):
            if folder.exists() and not _is_ours(folder):
                self._unlock()
                raise PluginError(
                    f"{folder} has files that Chronicle did not make, and a build would delete them. "
                    "Choose an empty or new folder."
                )
        self._finish_last()
        self._new.mkdir()
        (self._new / SITE_MARKER).write_text(_MARKER_TEXT, "utf-8")

    def commit(self, campaign: Campaign) -> None:
        """Puts the new site of a campaign in the old one's place."""
        try:
            if self._stays or not self._rename():
                self._exchange()
        except PermissionError as error:
            raise PluginError(
                f"{self.site} cannot be replaced, and the last site stays. A file in it may be open in another "
                "program, or a window or terminal may be in that folder. Close it, and build again."
            ) from error
        self._finish_last()

    def tidy(self) -> None:
        """Clears up after a build, however far it got, and lets the next one begin."""
        if self._lock.is_locked:
            try:
                self._finish_last()
            finally:
                self._unlock()

    def _beside(self, purpose: str) -> Path:
        return self.site.with_name(f".{self.site.name}.chronicle-{purpose}")

    def _inside(self, purpose: str) -> Path:
        return self.site / f".chronicle-{purpose}"

    def _rename(self) -> bool:
        """False for a folder that is mounted from the same disk, which shows only now."""
        if self.site.exists():
            shutil.copymode(self.site, self._new)
            try:
                self.site.rename(self._beside("old"))
            except OSError as error:
                if error.errno in (errno.EBUSY, errno.EXDEV):
                    return False
                raise
        self._new.rename(self.site)
        return True

    def _exchange(self) -> None:
        """Takes away what the new site lacks. Once the new files are `ready`, `_finish_last` moves them in."""
        if self._new != self._inside("new"):
            shutil.move(self._new, self._inside("new"))
        shutil.copyfile(self._inside("new") / SITE_MARKER, self.site / SITE_MARKER)
        stale = [path for path in _visible(self.site) if not (self._inside("new") / path.name).exists()]
        self._inside("new").rename(self._inside("ready"))
        for path in stale:
            _delete(path)

    def _finish_last(self) -> None:
        """Completes or undoes the last change of place, also that of a build which was killed."""
        old = self._beside("old")
        if old.exists() and not self.site.exists():
            old.rename(self.site)
        for kept in list(old.glob(".*")):
            if not (self.site / kept.name).exists():
                kept.rename(self.site / kept.name)
        for ready in list(self._inside("ready").glob("*")):
            if ready.name != SITE_MARKER:
                _delete(self.site / ready.name)
                ready.rename(self.site / ready.name)
        for folder in (old, self._beside("new"), self._inside("new"), self._inside("ready")):
            _remove(folder)

    def _unlock(self) -> None:
        """The lock's file goes while it is held, so that a waiting build locks a new one. Windows does that itself."""
        with suppress(OSError):
            Path(self._lock.lock_file).unlink()
        self._lock.release()


def explain_full_disk(error: BaseException) -> None:
    """Raises a plain error in place of one that names whichever file was being copied when the disk filled."""
    causes = (os.strerror(errno.ENOSPC), os.strerror(errno.EDQUOT))  # a folder's copy gives its errors as text alone
    if isinstance(error, OSError) and (error.errno == errno.ENOSPC or any(cause in str(error) for cause in causes)):
        raise PluginError("The disk is full, and the last site stays. Make room, and build again.") from error


def _visible(folder: Path) -> list[Path]:
    return [path for path in folder.iterdir() if not path.name.startswith(".") and path.name not in _OF_THE_DISK]


def _is_ours(folder: Path) -> bool:
    return folder.is_dir() and ((folder / SITE_MARKER).exists() or not _visible(folder))


def _remove(folder: Path) -> None:
    """Deletes a folder. The marker goes last, so that a folder that is half gone is still known as ours."""
    if folder.exists():
        for path in sorted(folder.iterdir(), key=lambda path: path.name == SITE_MARKER):
            _delete(path)
        folder.rmdir()


def _delete(path: Path) -> None:
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)
