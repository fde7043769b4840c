"""Runs a build's jobs side by side, in one of the standard library's executors.

A forked process has the whole campaign at once. Only Linux forks safely, and elsewhere a process would have to read
the campaign again, so there the jobs run in threads, and only Pagefind and Pillow gain by it.
"""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor, ThreadPoolExecutor
from functools import partial
from typing import Any, TypeVar

from chronicle_mkdocs.report import progress

T = TypeVar("T")

MOST_PROCESSES = 4  # each comes to hold a copy of much of the campaign
THREADS = 2  # one waits for Pagefind while the other writes pages

_inherited_jobs: list[Callable[[], Any]] = []  # filled only in a forked process, to which no job need be pickled


def run_jobs(title: str, jobs: Sequence[Callable[[], T]], *, fork: bool) -> list[T]:
    """Runs jobs, beginning with the first, and returns their results in order. A terminal shows how far it has got.

    To `fork`, this process must have no other thread at work. What a job changes in memory may then be lost, and
    what it returns must be fit to pickle.
    """
    processes = min(len(os.sched_getaffinity(0)), MOST_PROCESSES) if fork and sys.platform == "linux" else 1
    executor: Executor
    if processes > 1:
        executor = ProcessPoolExecutor(processes, multiprocessing.get_context("fork"), _begin_process, (jobs,))
        jobs = [partial(_run_inherited, number) for number in range(len(jobs))]
    else:
        executor = ThreadPoolExecutor(THREADS)
    try:
        futures = [executor.submit(job) for job in jobs]
        return [future.result() for future in progress(title, futures)]
    except BrokenExecutor:
        raise OSError("A part of the build has been stopped. The computer may be short of memory") from None
    finally:
        executor.shutdown(cancel_futures=True)


def _begin_process(jobs: Sequence[Callable[[], Any]]) -> None:
    _inherited_jobs[:] = jobs
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=_end_with_the_build, daemon=True).start()


def _end_with_the_build() -> None:
    """Ends this process if the build is killed. It would wait for ever, and hold the lock on the output folder."""
    build = multiprocessing.parent_process()
    assert build is not None
    build.join()
    os._exit(1)


def _run_inherited(number: int) -> Any:
    """Runs one job. Ctrl+C stops it, but not the process, which would print a traceback between two jobs."""
    signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        return _inherited_jobs[number]()
    finally:
        signal.signal(signal.SIGINT, signal.SIG_IGN)
