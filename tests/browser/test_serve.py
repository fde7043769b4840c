"""The preview, as a writer uses it."""

import re
import signal
import socket
import time
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import pytest
from playwright.sync_api import expect

from tests.support import build, contents, launch, run, write

SETTINGS = "site_name: Test\nplugins: [chronicle]"
FILES = {"mkdocs.yml": SETTINGS, "docs/session 1.md": "First words on [[Plot]].", "docs/Plot.md": "Zz and [[Oru]]"}


def fetch(url):
    try:
        with urlopen(url) as response:
            return response.read()
    except HTTPError:
        return None


def eventually(condition):
    for _ in range(600):
        try:
            if condition():
                return
        except OSError:
            pass
        time.sleep(0.1)
    pytest.fail("It never came to pass.")


@pytest.fixture
def serve(tmp_path):
    processes = []

    def start(program, folder, *flags):
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            port = probe.getsockname()[1]
        option = f"--port={port}" if program == "chronicle" else f"--dev-addr=127.0.0.1:{port}"
        with (tmp_path / "said").open("w") as said:
            processes.append(launch("serve", option, *flags, program=program, cwd=folder, stdout=said, stderr=said))
        eventually(lambda: fetch(f"http://127.0.0.1:{port}/"))
        return f"http://127.0.0.1:{port}/"

    yield start
    for process in processes:
        process.send_signal(signal.SIGINT)
        assert process.wait(30) == 0
    assert "Traceback" not in (tmp_path / "said").read_text()


@pytest.mark.parametrize("program", ["chronicle", "mkdocs"])
def test_a_save_reloads_the_page_shows_its_problem_and_hides_what_became_secret(program, serve, visit, tmp_path):
    folder = write(tmp_path / "myth", FILES)
    url = serve(program, folder)
    page = visit(url + "session 1/")
    assert b"Zz" in fetch(url + "Plot/")
    write(folder, {"docs/Plot.md": "Draft: yes\nZz", "docs/session 1.md": "Second words.\n\nRelationship: what?"})
    expect(page.locator(".event .problem")).to_contain_text("Line 3 Two names cannot be found", timeout=60_000)
    eventually(lambda: fetch(url + "Plot/") is None)
    assert fetch(url + "wiki/plot/") is fetch(url + "wiki/oru/") is None


def test_it_outlives_bad_saves_and_then_equals_a_cold_build(serve, tmp_path):
    folder = write(tmp_path / "myth", FILES)
    url = serve("chronicle", folder)
    write(folder, {"mkdocs.yml": "site_name: ["})
    eventually(lambda: "The preview is as it was" in (tmp_path / "said").read_text())
    assert b"First words" in fetch(url + "session%201/")
    write(folder, {"mkdocs.yml": f"{SETTINGS}\nsite_url: {url}", "docs/Plot.md": b"\xff"})
    eventually(lambda: b"not-utf8" in (fetch(url + "problems/") or b""))
    write(folder, {"docs/Plot.md": "Aliases: First\n\nMended, with [[Tam]].\nRelationship: loves Tam"})
    eventually(lambda: b"Mended" in (fetch(url + "Plot/") or b""))
    assert build(folder, tmp_path / "cold").returncode == 0
    (tmp_path / "cold/.chronicle-site").unlink()
    for name, cold in contents(tmp_path / "cold").items():
        served = fetch(url + name.replace(" ", "%20"))
        assert re.sub(rb'<script type="module" src="/.preview/[^>]*></script>', b"", served) == cold, name


def test_a_page_keeps_its_place_through_a_save_its_absence_and_a_wrong_encoding(serve, visit, tmp_path):
    text = "\n\n".join(f"Paragraph {number}." for number in range(200))
    folder = write(tmp_path / "myth", text)
    page = visit(serve("chronicle", folder) + "session 1/", expect_missing=True)
    page.evaluate("scrollTo({top: 3000, behavior: 'instant'})")
    for saved, shown in [
        (f"{text} More.", "More."),
        (f"Draft: yes\n\n{text}", "No such star"),
        (f"{text} Café.".encode("cp1252") + b"\x81", "session 1.md:399: error"),
        (f"{text} Mended.", "Mended."),
    ]:
        write(folder, {"session 1.md": saved})
        expect(page.locator("article")).to_contain_text(shown, timeout=60_000)
    page.wait_for_function("scrollY === 3000", timeout=5000)


def test_it_goes_on_watching_a_folder_that_was_moved_away(serve, visit, tmp_path):
    folder = write(tmp_path / "myth", "First words.")
    page = visit(serve("chronicle", folder) + "session 1/")
    folder.rename(tmp_path / "away")
    expect(page.get_by_role("alert")).to_contain_text("The preview is as it was", timeout=60_000)
    (tmp_path / "away").rename(folder)
    expect(page.get_by_role("alert")).to_have_count(0, timeout=60_000)
    write(folder, "Second words.")
    expect(page.locator("article")).to_contain_text("Second words.", timeout=60_000)


def test_one_players_edition(serve, tmp_path):
    log = "Players: Ada, Ben\n\nOpen words.\n\nSecret (Ada): Hers.\n\nSecret (Ben): His."
    folder = write(tmp_path / "myth", log)
    html = fetch(serve("chronicle", folder, "--as", "ada") + "session%201/")
    assert (b"Hers." in html, b"His." in html, b"The edition of Ada" in html) == (True, False, True)
    assert (b"bridge.js" in html, "key=" in (tmp_path / "said").read_text()) == (False, False)
    done = run("serve", folder, "--as", "Cleo")
    assert (done.returncode, "They are Ada, Ben." in done.stderr) == (1, True)


def test_with_a_hook_the_whole_site_is_built_again(serve, tmp_path):
    hook = "def on_post_page(html, **_):\n    return html.replace('words', 'verses')"
    folder = write(tmp_path / "myth", FILES | {"mkdocs.yml": f"{SETTINGS}\nhooks: [hook.py]", "hook.py": hook})
    url = serve("chronicle", folder)
    write(folder, {"docs/session 1.md": "Second words."})
    assert b"Second verses." in fetch(url + "session%201/")
    assert fetch(url + "%2e%2e/%2e%2e/") is fetch(url + "%00") is None


def test_a_bare_folder_is_not_written_to(serve, tmp_path):
    folder = write(tmp_path / "myth", "First words.")
    url = serve("chronicle", folder)
    write(folder, {"session 2.md": "Second words."})
    eventually(lambda: fetch(url + "session%202/"))
    assert sorted(contents(folder)) == ["session 1.md", "session 2.md"]


def test_it_answers_only_under_this_computers_own_names_and_changes_nothing(serve, tmp_path):
    url = serve("chronicle", write(tmp_path / "myth", "First words.")) + "session%201/"
    assert b"First words." in fetch(Request(url, headers={"Host": "localhost"}))
    assert fetch(Request(url, headers={"Host": "elsewhere.invalid"})) is fetch(Request(url, b"text")) is None


def test_open_shows_the_desk_in_the_browser(serve, tmp_path, monkeypatch):
    write(tmp_path, {"browser": f'#!/bin/sh\necho "$1" > {tmp_path}/opened'})
    (tmp_path / "browser").chmod(0o700)
    monkeypatch.setenv("BROWSER", str(tmp_path / "browser"))
    serve("chronicle", write(tmp_path / "myth", "First words."), "--open")
    eventually(lambda: "#key=" in (tmp_path / "opened").read_text())
    assert f"open your desk: {(tmp_path / 'opened').read_text()}" in (tmp_path / "said").read_text()


def test_a_port_that_is_taken_is_explained(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = run("serve", tmp_path, "--port", taken.getsockname()[1])
    assert (done.returncode, "is not free" in done.stderr, done.stdout) == (1, True, "")
