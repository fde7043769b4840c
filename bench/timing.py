"""How long a command takes, and how long a preview takes to show a saved file."""

import os
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from statistics import median
from typing import NamedTuple
from urllib.request import ProxyHandler, build_opener

CHRONICLE, MKDOCS = (Path(sys.executable).with_name(name) for name in ("chronicle", "mkdocs"))
PATIENCE = 600  # seconds


class Run(NamedTuple):
    seconds: float
    megabytes: float  # the peak of its largest process
    output: str


def timed(*command: str | Path) -> Run:
    """Runs a command to its end."""
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, encoding="utf-8") as process:
        assert process.stdout is not None
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"This failed: {' '.join(map(str, command))}")
    return Run(time.perf_counter() - start, usage.ru_maxrss / 1024, output.strip())


def timed_build(campaign: Path) -> Run:
    """Builds a campaign into a new folder `site` beside it, as the peer is built into a new folder."""
    site = campaign.with_name("site")
    shutil.rmtree(site, ignore_errors=True)
    return timed(CHRONICLE, "build", campaign, "--out", site)


def empty_cache() -> None:
    """Deletes the benchmark's own cache, so that the next build is a cold one."""
    shutil.rmtree(os.environ["CHRONICLE_CACHE"], ignore_errors=True)


def usual_time(runs: Sequence[Run]) -> float:
    return median(run.seconds for run in runs)


def report(task: str, seconds: float, other_task: str, others_seconds: float) -> None:
    print(
        f"{task}  {seconds:.2f} s; {other_task} {others_seconds:.2f} s; ratio {seconds / others_seconds:.3f}",
        flush=True,
    )


def save_to_reload(
    command: Sequence[str | Path], source: Path, page: str, sentences: Sequence[str], runs: int
) -> list[float]:
    """For each sentence, the median time from adding it to a page that has it. `command` is completed with a port."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    url = f"http://127.0.0.1:{port}/{page}"
    server = subprocess.Popen(
        [*command[:-1], f"{command[-1]}{port}"], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    )
    try:
        _wait_for(url, "<html")
        return [median(_save(source, url, sentence.format(run)) for run in range(runs)) for sentence in sentences]
    finally:
        server.terminate()
        server.wait()


def _save(source: Path, url: str, sentence: str) -> float:
    time.sleep(2)
    mark = f"at {time.monotonic_ns()}"
    start = time.perf_counter()
    with source.open("a", encoding="utf-8") as file:
        file.write(f"\n{sentence} It was {mark}.\n")
    _wait_for(url, mark)
    return time.perf_counter() - start


def _wait_for(url: str, words: str) -> None:
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        try:
            with build_opener(ProxyHandler({})).open(url, timeout=PATIENCE) as response:
                if words in response.read().decode():
                    return
        except OSError:
            pass  # it is not listening yet
        time.sleep(0.03)
    raise SystemExit(f"{url} never showed “{words}”.")
