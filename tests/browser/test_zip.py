"""The site as one file: from disk, and on a host."""

import zipfile
from urllib.parse import unquote, urljoin, urlsplit

import pytest
from playwright.sync_api import expect

from tests.support import contents, run, write

LOG = """
# The Ford
[[Oru]] and [[Tam]] crossed the ford. %% Zzhidden %%

Relationship: Oru is the sister of Tam

## Constellation: The Ladle
It pours the night.
"""


@pytest.fixture(scope="module")
def unpacked(tmp_path_factory):
    folder = tmp_path_factory.mktemp("zip")
    write(folder / "myth", {"sessions/session 1.md": LOG})
    done = run("export", "zip", folder / "myth", "--out", folder / "new/myth.zip")
    assert done.returncode == 0, done.stderr
    assert list(contents(folder / "new")) == ["myth.zip"]
    zipfile.ZipFile(folder / "new/myth.zip").extractall(folder / "site")
    return folder / "site"


def test_from_disk_every_link_opens_a_page_and_nothing_is_dead(unpacked, browser):
    faults, seen, waiting = [], set(), {(unpacked / "index.html").as_uri()}

    def note_failure(request):
        # Leaving a page cancels what it still waits for, such as its icon. That file is looked for with the links.
        if request.failure != "net::ERR_ABORTED":
            faults.append(f"{request.url}: {request.failure}")

    with browser.new_context() as context:
        page = context.new_page()
        page.on("console", lambda message: message.type == "error" and faults.append(message.text))
        page.on("requestfailed", note_failure)
        while waiting:
            seen.add(address := waiting.pop())
            assert (unpacked / unquote(urlsplit(address).path)).is_file(), address
            if address.endswith(".html"):
                page.goto(address)
                assert page.locator(".needs-script:visible").count() == 0
                links = page.locator("body a[href], link[href]").evaluate_all(
                    "(links) => links.map((link) => link.getAttribute('href'))"
                )
                waiting |= {urljoin(address, link).partition("#")[0] for link in links if ":" not in link} - seen
    assert faults == []
    names = {address.rpartition("/")[2] for address in seen}
    assert names & {"oru.html", "sky.html", "web.html", "tracer.html"} == {"oru.html", "sky.html", "web.html"}
    assert "star.svg" in names
    assert not any(b"Zzhidden" in content for content in contents(unpacked, unpack=True).values())


def test_on_a_host_the_scripts_run(unpacked, host, visit):
    page = visit(host(unpacked))
    page.get_by_role("button", name="Search").click()
    page.get_by_role("searchbox").fill("crossed the ford")
    page.locator("dialog .results a", has_text="The Ford").first.click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("The Ford")
