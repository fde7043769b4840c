"""Makes the files of the search index with Pagefind, in parts, each of which is kept for as long as its text stays."""

import subprocess
import tempfile
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

from pagefind_bin import get_executable

from chronicle.cache import cached
from chronicle.myth.campaign import Campaign
from chronicle.pages.page import ASSETS
from chronicle.pages.search.documents import document, entry_documents, log_documents

FOLDER = f"{ASSETS}/pagefind"
PART = 2_500_000  # characters. Pagefind needs about 50 times that in memory, and each part costs a reader a few files.
MOST_FRAGMENTS = 200  # files of a part; past that, a few pages share one

_UNUSED = ("pagefind-*ui.*", "pagefind-highlight.js")  # Pagefind's own search boxes
_LONGEST_CAUSE = 200  # characters of what Pagefind says when it fails


def index_parts(campaign: Campaign) -> list[Callable[[], dict[str, bytes]]]:
    """Lists functions that each return some of the index's files, by address. They may run in any order, or at once.

    In a long myth the sessions and the entries have parts of their own, so that a new session leaves most as they are.
    """
    of_logs, of_entries = list(log_documents(campaign)), list(entry_documents(campaign))
    first = document("", "Home", [], "")  # Pagefind refuses an empty site
    parts = list(_in_parts([first, *of_logs, *of_entries]))
    if len(parts) > 1:
        parts = [*_in_parts([first, *of_logs]), *_in_parts(of_entries)]
    makers = [partial(_part, number, pages, campaign.settings.language) for number, pages in enumerate(parts)]
    return [*makers, lambda: {f"{FOLDER}/parts.json": str(len(parts)).encode()}]


def _in_parts(pages: Sequence[str]) -> Iterator[Sequence[str]]:
    start = size = 0
    for stop, page in enumerate(pages, 1):
        size += len(page)
        if size > PART or stop == len(pages):
            yield pages[start:stop]
            start, size = stop, 0


def _part(number: int, pages: Sequence[str], language: str) -> dict[str, bytes]:
    return {f"{FOLDER}/{number}/{name}": content for name, content in _run_pagefind(pages, language).items()}


@cached
def _run_pagefind(pages: Sequence[str], language: str) -> dict[str, bytes]:
    with tempfile.TemporaryDirectory(prefix="chronicle-search-", ignore_cleanup_errors=True) as scratch:
        source, output = Path(scratch, "text"), Path(scratch, "index")
        source.mkdir()
        for name, html in enumerate(pages):
            (source / f"{name}.html").write_text(html, "utf-8")
        command = [str(get_executable()), "--site", str(source), "--output-path", str(output), "--silent"]
        command += ["--force-language", language, "--max-fragments", str(MOST_FRAGMENTS)]
        done = subprocess.run(command, cwd=scratch, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=False)
        if done.returncode:
            cause = " ".join(done.stdout.decode(errors="replace").split())[:_LONGEST_CAUSE]
            raise OSError(f"The search index could not be written. {cause}")
        used = (file for file in output.rglob("*") if file.is_file() and not any(map(file.match, _UNUSED)))
        return {file.relative_to(output).as_posix(): file.read_bytes() for file in sorted(used)}
