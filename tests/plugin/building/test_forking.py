import errno
import os

import pytest

from chronicle_mkdocs.building.forking import share, spare_cores, start
from tests.support import build, contents, write

forks = pytest.mark.skipif(not spare_cores(), reason="Nothing is forked here.")


@pytest.mark.parametrize("fork", [False, pytest.param(True, marks=forks)])
def test_a_task_returns_or_raises_what_its_work_did(fork):
    def fill_the_disk():
        raise OSError(errno.ENOSPC, "Full")

    good, bad = start(lambda: [1], fork=fork), start(fill_the_disk, fork=fork)
    with pytest.raises(OSError, match="Full") as raised:
        bad.result()
    assert (good.result(), raised.value.errno) == ([1], errno.ENOSPC)
    good.close()
    bad.close()


@forks
def test_a_process_that_dies_fails_the_build():
    task = start(lambda: os._exit(9), fork=True)
    with pytest.raises(OSError, match="has been stopped"):
        task.result()
    task.close()


@pytest.mark.parametrize("count", [0, 7, 1234])
def test_shared_work_comes_back_whole_and_in_order(count):
    assert share("Testing", str, range(count)) == [str(number) for number in range(count)]


@pytest.mark.parametrize("count", [0, 1234])
def test_the_builds_own_work_is_done_once_and_in_its_own_process(count):
    done_in = []
    share("Testing", str, range(count), lambda: done_in.append(os.getpid()))
    assert done_in == [os.getpid()]


def test_an_index_that_was_started_from_a_wrong_draft_is_made_again(tmp_path):
    """A name that is only mentioned takes the address that the draft gives to a later card."""
    write(tmp_path, "[[Or-u]] came.\n\n## Person: Or u\nShe keeps bees.")
    assert build(tmp_path, tmp_path / "site").returncode == 0
    index = b"".join(contents(tmp_path / "site/assets/chronicle/pagefind", unpack=True).values())
    assert b"bees" in (tmp_path / "site/wiki/or-u-2/index.html").read_bytes()
    assert b"wiki/or-u-2/" in index


def test_a_site_that_is_shared_among_cores_equals_one_that_is_not(tmp_path):
    notes = {f"docs/Oru{n}.md": f"Knows [[Oru{n // 2}]] and [[{n}.pdf]]." for n in range(120)}
    write(tmp_path, notes | {f"docs/{n}.pdf": "x" for n in range(130)} | {"idle.py": ""})
    for name, more in (("shared", ""), ("hooked", "hooks: [idle.py]")):
        write(tmp_path, {"mkdocs.yml": f"site_name: A\nplugins: [chronicle]\n{more}"})
        assert build(tmp_path, tmp_path / name).returncode == 0
    assert contents(tmp_path / "shared") == contents(tmp_path / "hooked")
    assert len(list((tmp_path / "shared").glob("*.pdf"))) == 120
