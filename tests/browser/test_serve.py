"""The preview, as a writer uses it."""

import signal
import socket
import time
from urllib.error import HTTPError
from urllib.request import urlopen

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

    def start(program, folder):
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            port = probe.getsockname()[1]
        option = f"--port={port}" if program == "chronicle" else f"--dev-addr=127.0.0.1:{port}"
        with (tmp_path / "said").open("w") as said:
            processes.append(launch("serve", option, program=program, cwd=folder, stdout=said, stderr=said))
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
    for name, cold in contents(tmp_path / "cold").items():
        served = fetch(url + name.replace(" ", "%20"))
        if name.endswith(".html"):  # the server adds its script for reloading
            served = served.rpartition(b"<script>\nvar livereload")[0] + served.rpartition(b"</script>")[2]
        assert served == cold, name


def test_a_bare_folder_is_not_written_to(serve, tmp_path):
    folder = write(tmp_path / "myth", "First words.")
    url = serve("chronicle", folder)
    write(folder, {"session 2.md": "Second words."})
    eventually(lambda: fetch(url + "session%202/"))
    assert sorted(contents(folder)) == ["session 1.md", "session 2.md"]


def test_a_port_that_is_taken_is_explained(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = run("serve", tmp_path, "--port", taken.getsockname()[1])
    assert (done.returncode, "is not free" in done.stderr, done.stdout) == (1, True, "")
