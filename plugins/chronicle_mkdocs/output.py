"""The output folder. A build is written beside it and takes its place only when it is whole."""

import shutil
import tempfile
import threading
from pathlib import Path

from mkdocs.exceptions import PluginError

from chronicle.log.folder import SITE_MARKER

_MARKER_TEXT = "Chronicle made this folder. Each build replaces all that is in it, apart from dot files.\n"


class Output:
    def __init__(self, site: Path, campaign: Path) -> None:
        self.site = site.resolve()
        if campaign.resolve().is_relative_to(self.site):
            raise PluginError(f"The site cannot go in {site}, which holds the campaign. Choose another folder.")
        self.staging = self.site.with_name(f".{self.site.name}.chronicle-new")
        self._retired = self.site.with_name(f".{self.site.name}.chronicle-old")
        for folder in (self.site, self.staging, self._retired):
            if folder.exists() and not _is_ours(folder):
                raise PluginError(
                    f"{folder} has files that Chronicle did not make, and a build would delete them. "
                    "Choose an empty or new folder."
                )

    def begin(self) -> None:
        self.tidy()
        self.staging.mkdir(parents=True)
        (self.staging / SITE_MARKER).write_text(_MARKER_TEXT, "utf-8")

    def commit(self, *, hurry: bool = False) -> None:
        """In a `hurry`, for a preview, the old site is deleted while the new one is already being served."""
        if self.site.exists():
            shutil.copymode(self.site, self.staging)
            self.site.rename(self._retired)
        self.staging.rename(self.site)
        if hurry and self._retired.exists():
            rubbish = Path(tempfile.mkdtemp(prefix=self._retired.name, dir=self.site.parent))
            self._retired.rename(rubbish / "site")
            threading.Timer(0.3, shutil.rmtree, [rubbish, True]).start()
        self.tidy()

    def tidy(self) -> None:
        """After a build, however far it got. It also finishes for one that was killed."""
        if self._retired.exists() and not self.site.exists():
            self._retired.rename(self.site)
        for kept in self._retired.glob(".*") if self._retired.exists() else ():
            if not (self.site / kept.name).exists():
                kept.rename(self.site / kept.name)
        for folder in (self._retired, self.staging):
            _remove(folder)


def _is_ours(folder: Path) -> bool:
    return folder.is_dir() and (
        (folder / SITE_MARKER).exists() or all(path.name[0] == "." for path in folder.iterdir())
    )


def _remove(folder: Path) -> None:
    """The marker goes last, so that a folder that is half gone is still known as ours."""
    if folder.exists():
        for path in sorted(folder.iterdir(), key=lambda path: path.name == SITE_MARKER):
            if path.is_dir() and not path.is_symlink():
                shutil.rmtree(path)
            else:
                path.unlink()
        folder.rmdir()
