"""Runs Pagefind, in a process of its own, while the pages are written."""

import shutil
import subprocess
import tempfile
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from pagefind_bin import get_executable

from chronicle.pages.page import ASSETS
from chronicle.pages.search.documents import document

FOLDER = f"{ASSETS}/pagefind"
PART = 3_500_000  # characters. Pagefind needs about 50 times that in memory, so a long myth is indexed in parts.
MOST_FRAGMENTS = 200  # files; past that, a few pages share one

_UNUSED = ("pagefind-*ui.*", "pagefind-highlight.js")  # Pagefind's own search boxes


class Indexer:
    """Starts on the index as soon as it is made. `finish` waits for it, and moves it into a site."""

    def __init__(self, documents: Iterable[str], language: str) -> None:
        self._scratch = Path(tempfile.mkdtemp(prefix="chronicle-search-"))
        self._process: subprocess.Popen[bytes] | None = None
        self._closed = False
        self._thread = ThreadPoolExecutor(1)
        self._parts = [self._thread.submit(self._index, *part, language) for part in enumerate(_parts(documents))]

    def _index(self, number: int, pages: list[str], language: str) -> None:
        source, output = self._scratch / f"text{number}", self._scratch / "index" / str(number)
        source.mkdir()
        for name, html in enumerate(pages):
            (source / f"{name}.html").write_text(html, "utf-8")
        command = [str(get_executable()), "--site", str(source), "--output-path", str(output), "--silent"]
        command += ["--force-language", language, "--max-fragments", str(MOST_FRAGMENTS)]
        if self._closed:
            return
        self._process = subprocess.Popen(command, cwd=self._scratch, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        said, _ = self._process.communicate()
        if self._process.returncode:
            raise OSError(
                f"The search index could not be written. {' '.join(said.decode(errors='replace').split())[:200]}"
            )
        for file in [file for pattern in _UNUSED for file in output.glob(pattern)]:
            file.unlink()
        shutil.rmtree(source)

    def finish(self, site: Path) -> None:
        for part in self._parts:
            part.result()
        (self._scratch / "index" / "parts.json").write_text(str(len(self._parts)), "utf-8")
        shutil.move(self._scratch / "index", site / FOLDER)

    def close(self) -> None:
        self._closed = True
        if self._process:
            self._process.kill()
        self._thread.shutdown(cancel_futures=True)
        shutil.rmtree(self._scratch, ignore_errors=True)


def _parts(pages: Iterable[str]) -> Iterator[list[str]]:
    part, size = [document("", "Home", [], "")], 0  # Pagefind refuses an empty site
    for page in pages:
        if size > PART:
            yield part
            part, size = [], 0
        part.append(page)
        size += len(page)
    yield part
