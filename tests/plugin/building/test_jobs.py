import errno
import os
import sys
from functools import partial

import pytest

from chronicle_mkdocs.building.jobs import run_jobs
from tests.support import build, contents, write

forks = pytest.mark.skipif(sys.platform != "linux" or len(os.sched_getaffinity(0)) < 2, reason="Nothing is forked.")
both_ways = pytest.mark.parametrize("fork", [False, pytest.param(True, marks=forks)])


@both_ways
@pytest.mark.parametrize("count", [0, 7, 300])
def test_results_come_back_whole_and_in_order(count, fork):
    jobs = [partial(str, number) for number in range(count)]
    assert run_jobs("Testing", jobs, fork=fork) == [str(number) for number in range(count)]


@both_ways
def test_what_a_job_raises_is_raised(fork):
    def fill_the_disk():
        raise OSError(errno.ENOSPC, "Full")

    with pytest.raises(OSError, match="Full") as raised:
        run_jobs("Testing", [list, fill_the_disk, list], fork=fork)
    assert raised.value.errno == errno.ENOSPC


@forks
def test_a_process_that_dies_fails_the_build():
    with pytest.raises(OSError, match="has been stopped"):
        run_jobs("Testing", [lambda: os._exit(9)], fork=True)


def test_a_site_that_is_shared_among_cores_equals_one_that_is_not(tmp_path):
    notes = {f"docs/Oru{n}.md": f"Knows [[Oru{n // 2}]] and [[{n}.pdf]]." for n in range(120)}
    write(tmp_path, notes | {f"docs/{n}.pdf": "x" for n in range(130)} | {"idle.py": ""})
    for name, more in (("shared", ""), ("hooked", "hooks: [idle.py]")):
        write(tmp_path, {"mkdocs.yml": f"site_name: A\nplugins: [chronicle]\n{more}"})
        assert build(tmp_path, tmp_path / name).returncode == 0
    assert contents(tmp_path / "shared") == contents(tmp_path / "hooked")
    assert len(list((tmp_path / "shared").glob("*.pdf"))) == 120
