"""Publishing from the desk, to a repository on this machine, and the downloads."""

import subprocess
import zipfile

import pytest
from playwright.sync_api import expect

from tests.browser.desk import go
from tests.support import contents, write

LOG = "# The Ferry\n\nWe met. %% Heir. %%\n\n## Constellation: The Oar\nIt rose.\n\n## Spoilers\nHarl swims.\n"
SLOW = 120_000


def git(folder, *arguments):
    return subprocess.run(["git", "-C", folder, *arguments], capture_output=True, text=True, check=True).stdout


@pytest.fixture
def remote(tmp_path):
    git(tmp_path, "init", "--bare", "remote.git")
    git(tmp_path, "init", "myth")
    return tmp_path / "remote.git"


def test_what_becomes_public_is_shown_and_then_that_is_sent(desk_of, remote, tmp_path):
    git(tmp_path / "myth", "remote", "add", "origin", str(remote))
    served, page = desk_of({"session 1.md": LOG, "chronicle.yml": "site_url: https://example.org/myth/"})
    go(page, "Publish")
    page.get_by_role("button", name="See what becomes public").click()
    expect(page.get_by_role("progressbar")).to_be_visible()
    expect(page.locator(".news").first).to_contain_text("We met.", timeout=SLOW)
    expect(page.locator(".doubt")).to_contain_text("Harl swims.")
    assert git(remote, "branch") == ""

    write(served.folder, LOG.replace("We met.", "We met. (secret)\n\nWe left."))
    page.get_by_role("button", name="See what becomes public").click()
    page.get_by_role("button", name="Send the site").click(timeout=SLOW)
    expect(page.locator(".sent").get_by_role("link")).to_have_text("https://example.org/myth/", timeout=SLOW)
    sent = git(remote, "show", "gh-pages:session 1/index.html")
    assert [words in sent for words in ("We left.", "We met.", "Heir", "swims", "desk")] == [True] + [False] * 4


def test_a_repository_can_be_typed_and_gits_error_is_put_in_plain_words(desk_of, remote, tmp_path):
    git(tmp_path / "myth", "config", f"url.{tmp_path}/.insteadOf", "https://git.invalid/")
    _, page = desk_of(LOG)
    go(page, "Publish")
    for typed, shown in [(str(remote), "whole address"), ("https://git.invalid/none.git", "no such repository")]:
        page.get_by_label("The repository’s address").fill(typed)
        page.get_by_role("button", name="See what becomes public").click()
        expect(page.locator("main")).to_contain_text(shown, timeout=SLOW)
    page.reload()
    expect(page.get_by_label("The repository’s address")).to_have_value("https://git.invalid/none.git")


def test_with_no_remote_there_is_the_zip_and_the_book_and_poster_are_downloads(desk_of):
    served, page = desk_of(LOG)
    go(page, "Publish")
    files = {}
    for button in ("Download the site as a zip", "The book", "The poster"):
        with page.expect_download(timeout=SLOW) as download:
            page.get_by_role("button", name=button).click()
        files[download.value.suggested_filename] = download.value.path()
    assert [files[name].read_bytes()[:4] for name in ("myth.pdf", "myth-sky.pdf")] == [b"%PDF"] * 2
    with zipfile.ZipFile(files["myth.zip"]) as site:
        assert b"We met." in site.read("session 1.html")
        traces = (b"Desk-Key", b"bridge.js", b"Open the desk", b"Heir.")
        assert [name for name in site.namelist() if any(trace in site.read(name) for trace in traces)] == []
    assert list(contents(served.folder)) == ["session 1.md"]
