"""The full-text index. Pagefind reads a bare copy of the text, in its own process, while the pages are written."""

import shutil
import subprocess
import tempfile
from collections.abc import Iterable, Iterator
from html import escape
from pathlib import Path

from pagefind_bin import get_executable

from chronicle.myth.campaign import Campaign
from chronicle.myth.logs import Line, Log
from chronicle.pages.page import ASSETS

FOLDER = f"{ASSETS}/pagefind"
MOST_FRAGMENTS = 600  # files; past that, a few pages share one

_UNUSED = ("pagefind-*ui.*", "pagefind-highlight.js")  # Pagefind's own search boxes


class Indexer:
    def __init__(self, campaign: Campaign, language: str) -> None:
        self._scratch = Path(tempfile.mkdtemp(prefix="chronicle-search-"))
        self._process: subprocess.Popen[bytes] | None = None
        try:
            self._start(campaign, language)
        except BaseException:
            self.close()
            raise

    def _start(self, campaign: Campaign, language: str) -> None:
        (source := self._scratch / "text").mkdir()
        (source / "0.html").write_text(_document("", "Home", [], ""), "utf-8")  # Pagefind refuses an empty site
        for number, html in enumerate(_documents(campaign), 1):
            (source / f"{number}.html").write_text(html, "utf-8")
        command = [get_executable(), "--site", source, "--output-path", self._scratch / "index", "--silent"]
        command += ["--max-fragments", str(MOST_FRAGMENTS)]
        self._process = subprocess.Popen(
            [*command, "--force-language", language],
            cwd=self._scratch,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )

    def finish(self, site: Path) -> None:
        assert self._process is not None
        output, _ = self._process.communicate()
        if self._process.returncode:
            reason = " ".join(output.decode(errors="replace").split())[:200]
            raise OSError(f"the search index could not be written. {reason}")
        for file in [file for pattern in _UNUSED for file in (self._scratch / "index").glob(pattern)]:
            file.unlink()
        shutil.move(self._scratch / "index", site / FOLDER)

    def close(self) -> None:
        if self._process and self._process.returncode is None:
            self._process.kill()
            self._process.communicate()
        shutil.rmtree(self._scratch, ignore_errors=True)


def _documents(campaign: Campaign) -> Iterator[str]:
    for log in campaign.logs.values():
        if log.entry is None:
            yield _document(campaign.log_url(log.path), log.header.title, log.header.aliases, _text(log, log.lines))
    for name, entry in campaign.entries.items():
        parts = [_text(entry.note, entry.note.lines)] if entry.note else []
        parts += [_text(log, log.own_lines(card), own=False) for log, card in entry.cards if log is not entry.note]
        yield _document(campaign.entry_url(name), entry.title, entry.aliases, "".join(parts))


def _document(url: str, title: str, aliases: Iterable[str], text: str) -> str:
    head = f'<meta data-pagefind-meta="address[content]" content="./{escape(url)}">'
    names = f"<h1>{escape(title)}</h1><p>{escape(', '.join(aliases))}</p>"
    return f"<html><head>{head}</head><body>{names}{text}</body></html>"


def _text(log: Log, lines: Iterable[Line], *, own: bool = True) -> str:
    parts = []
    for line in lines:
        if line.source.shape == "heading" and line.role != "title" and own and log.header.sort != "plain":
            parts.append(f'<h2 id="{line.source.anchor}">{escape(line.text.plain)}</h2>')
        elif line.source.shape not in ("code", "property") and line.role not in ("header", "title"):
            parts.append(f"<p>{escape(line.text.plain, False)}</p>")
        elif line.role in ("fact", "property") and log.entry and line.label.lower() != "aliases":
            parts.append(f"<p>{escape(line.label)}: {escape(log.value(line).plain, False)}</p>")
    return "".join(parts)
