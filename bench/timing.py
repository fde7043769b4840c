"""How long a command takes, and how long a preview takes to show a saved file."""

import os
import socket
import subprocess
import time
from collections.abc import Sequence
from pathlib import Path
from statistics import median
from typing import NamedTuple
from urllib.request import ProxyHandler, build_opener

PATIENCE = 600  # seconds


class Run(NamedTuple):
    seconds: float
    megabytes: float  # the peak of its largest process


def timed(*command: str | Path) -> Run:
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"This failed: {' '.join(map(str, command))}")
    return Run(time.perf_counter() - start, usage.ru_maxrss / 1024)


def save_to_reload(command: Sequence[str | Path], source: Path, page: str, runs: int) -> float:
    """`command` is completed with a free port. The median, from a write to a page that has the new words."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    url, times = f"http://127.0.0.1:{port}/{page}", []
    server = subprocess.Popen(
        [*command[:-1], f"{command[-1]}{port}"], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    )
    try:
        _wait_for(url, "<html")
        for run in range(runs):
            time.sleep(2)
            start = time.perf_counter()
            with source.open("a", encoding="utf-8") as file:
                file.write(f"\nThis is save number {run}.\n")
            _wait_for(url, f"save number {run}.")
            times.append(time.perf_counter() - start)
    finally:
        server.terminate()
        server.wait()
    return median(times)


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
