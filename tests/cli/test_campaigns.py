"""`session` and the books, in a world with two campaigns."""

import zipfile

import pytest

from chronicle.cli.campaign_option import site_context
from chronicle.cli.exporting import export_file
from chronicle.cli.project import Project
from chronicle.cli.refusal import RefusalError
from chronicle.cli.session_command import start_session
from chronicle.pages.book.compose import compose
from chronicle.pages.book.downloads import offers
from chronicle.pages.book.volumes import in_volumes
from chronicle.pages.threads import threads
from tests.support import run, write


@pytest.fixture
def world(tmp_path):
    fen, peak = "Campaign: The Fen\nPlayers: Ada\n", "Campaign: The Peak\nPlayers: Ben\n"
    files = {
        "sessions/session-1.md": f"{fen}Date: 2026-01-01\n\nWe waded.\n\n## Constellation: Ladle\nIt pours.",
        "sessions/session-2.md": f"{fen}Date: 2026-01-08\n\nWe swam.\n\nNext time: eels",
        "sessions/peak.md": f"{peak}Session: 1\nDate: 2026-01-03\n\nWe climbed.\n\nNext time: goats",
        "chronicle.yml": "downloads: [epub, pdf]",
    }
    return Project.at(write(tmp_path / "world", files))


def test_a_new_session_is_of_the_campaign_last_played_or_of_the_one_named(world):
    latest = (world.root / start_session(world).path).read_text()
    assert all(words in latest for words in ("Session: 3", "Campaign: The Fen", "Players: Ada", "eels"))
    assert run("session", world.root, "--campaign", "the peak").returncode == 0
    named = (world.root / "sessions/session-2-the-peak.md").read_text()
    assert all(words in named for words in ("Session: 2", "Campaign: The Peak", "Players: Ben", "goats"))
    with pytest.raises(RefusalError, match="“The Fen”, “The Peak”"):
        start_session(world, "The Moor")


def test_each_campaign_has_its_own_book(world, tmp_path):
    site = site_context(world)
    fen, peak = (compose(site, binding)[0] for binding in in_volumes(threads(site)))
    assert [(book.title, book.authors, len(book.chapters), len(book.sky.maps)) for book in (fen, peak)] == [
        ("The Fen", ["Ada"], 2, 1),
        ("The Peak", ["Ben"], 1, 0),
    ]
    assert [chapter.arc for chapter in compose(site)[0].chapters] == ["The Fen", "", "The Peak"]
    assert list(offers(site, threads(site)[1].sessions)) == ["myth.epub", "myth-2.pdf"]
    assert [file.name for file in export_file("pdf", world, tmp_path / "a.pdf").files] == ["a.pdf", "a-2.pdf"]
    assert run("export", "epub", world.root, "--campaign", "The Peak", "--out", tmp_path / "a.epub").returncode == 0
    assert b"We climbed." in zipfile.ZipFile(tmp_path / "a.epub").read("book/chapter-1.xhtml")
