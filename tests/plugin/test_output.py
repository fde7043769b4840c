"""No build may harm the logs, or the site that a group has."""

import resource
import signal
import subprocess
import time

import pytest

from chronicle_mkdocs.output import Output
from tests.support import build, contents, launch, write


@pytest.fixture
def built(tmp_path):
    """A campaign that has changed since its site was built."""
    write(tmp_path, {"myth/session 1.md": "First words of [[Oru]] and [[Tam]].", "site/.gitkeep": ""})
    assert build(tmp_path / "myth", tmp_path / "site").returncode == 0
    write(tmp_path, {f"myth/session {number}.md": "Second words." for number in range(1, 500)})
    return tmp_path


@pytest.mark.parametrize("out", ["other", "myth", ".", "link", "parent-link", "myth/people"])
def test_a_folder_that_is_not_ours_is_never_emptied(out, tmp_path):
    write(tmp_path, {"myth/people/Oru.md": "Oru", "myth/.chronicle-site": "", "other/taxes.txt": "mine"})
    (tmp_path / "link").symlink_to("other")
    (tmp_path / "parent-link").symlink_to(".")
    before = contents(tmp_path)
    done = build(tmp_path / "myth", tmp_path / out)
    assert (done.returncode, "Choose" in done.stderr, "Traceback" in done.stderr) == (1, True, False)
    assert contents(tmp_path) == before


@pytest.mark.parametrize(
    ("stop", "moment"),
    [
        (signal.SIGINT, ".chronicle-site"),
        (signal.SIGTERM, "assets"),
        (signal.SIGKILL, ".chronicle-site"),
        (signal.SIGKILL, "session 1"),
    ],
)
def test_a_stopped_build_leaves_the_last_good_site(built, stop, moment):
    before = contents(built / "site")
    process = launch("build", built / "myth", "--out", built / "site", stderr=subprocess.PIPE, text=True)
    while process.poll() is None and not (built / ".site.chronicle-new" / moment).exists():
        time.sleep(0.002)
    process.send_signal(stop)
    assert "Traceback" not in process.communicate()[1]
    assert (process.returncode != 0, contents(built / "site")) == (True, before)
    assert build(built / "myth", built / "site").returncode == 0
    assert sorted(path.name for path in built.iterdir()) == ["myth", "site"]
    assert (built / "site/.gitkeep").exists()


@pytest.mark.parametrize("limit", [10, 4_000, 60_000])
def test_a_build_that_cannot_write_leaves_the_last_good_site(built, limit):
    before = contents(built)
    done = build(
        built / "myth", built / "site", preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (limit, limit))
    )
    assert (done.returncode, "Traceback" in done.stderr, contents(built) == before) == (1, False, True)


def test_a_build_killed_between_its_two_renames_is_undone(tmp_path):
    write(tmp_path, {".site.chronicle-old/.chronicle-site": "", ".site.chronicle-old/index.html": "good"})
    Output(tmp_path / "site", tmp_path / "myth").begin()
    assert (tmp_path / "site/index.html").read_text() == "good"
