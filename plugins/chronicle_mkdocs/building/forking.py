"""Spreads a build's work over the computer's cores.

A forked process has the whole campaign at once. Only Linux forks safely, and elsewhere a process would have to read
the campaign again, so there a task runs in a thread.
"""

import multiprocessing
import os
import pickle
import signal
import sys
import traceback
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from itertools import islice
from multiprocessing.connection import Connection
from typing import Generic, Protocol, TypeVar

from chronicle_mkdocs.report import progress

T = TypeVar("T", covariant=True)
Item = TypeVar("Item")

MOST_CORES = 4  # each process comes to hold a copy of much of the campaign
ITEMS_FOR_A_CORE = 100  # fewer are done before another process has got going
BATCHES = 100  # that items are shared out in; a batch's number must fit in a byte


class Task(Protocol[T]):
    def result(self) -> T:
        """Waits for the task, and returns or raises what it did."""

    def close(self) -> None:
        """Returns once the task has ended, however far it got."""


class _Forked(Generic[T]):
    def __init__(self, work: Callable[[], T]) -> None:
        context = multiprocessing.get_context("fork")
        self._answers, sending = context.Pipe(duplex=False)
        self._process = context.Process(target=_answer, args=[work, sending, self._answers], daemon=True)
        self._process.start()
        sending.close()

    def result(self) -> T:
        try:
            answer: T | Exception = self._answers.recv()
        except EOFError:
            raise OSError("A part of the build has been stopped. The computer may be short of memory") from None
        if isinstance(answer, Exception):
            raise answer
        return answer

    def close(self) -> None:
        self._process.terminate()
        self._process.join()
        self._answers.close()


class _Threaded(Generic[T]):
    def __init__(self, work: Callable[[], T]) -> None:
        self._thread = ThreadPoolExecutor(1)
        self._future = self._thread.submit(work)

    def result(self) -> T:
        return self._future.result()

    def close(self) -> None:
        self._thread.shutdown()


def start(work: Callable[[], T], *, fork: bool) -> Task[T]:
    """Starts a task. To `fork`, a process must have `spare_cores`, and no other thread at work."""
    return _Forked(work) if fork else _Threaded(work)


def share(
    title: str, work: Callable[[Item], T], items: Sequence[Item], own_work: Callable[[], object] = lambda: None
) -> list[T]:
    """Maps a function over items, here and in forked processes, which take the next batch whenever they are free.

    What `work` changes in memory is lost, and what it returns must be fit to pickle. This process does its `own_work`
    before it joins in.
    """

    def batch(number: int) -> list[T]:
        return [work(item) for item in items[number * len(items) // BATCHES : (number + 1) * len(items) // BATCHES]]

    def help_out() -> dict[int, bytes]:
        return {number: pickle.dumps(batch(number)) for number in _taken(queue)}

    with ExitStack() as stack:
        queue, filling = os.pipe()
        stack.callback(os.close, queue)
        os.write(filling, bytes(range(BATCHES)))
        os.close(filling)
        count = min(spare_cores(), len(items) // ITEMS_FOR_A_CORE)
        helpers = [stack.enter_context(closing(start(help_out, fork=True))) for _ in range(count)]
        own_work()
        done = {number: batch(number) for number in _with_progress(title, _taken(queue))}
        for helper in helpers:
            done |= {number: pickle.loads(results) for number, results in helper.result().items()}
    return [result for number in range(BATCHES) for result in done[number]]


def spare_cores() -> int:
    """How many forked processes could work beside this one."""
    return min(len(os.sched_getaffinity(0)), MOST_CORES) - 1 if sys.platform == "linux" else 0


def _taken(queue: int) -> Iterator[int]:
    """Reads the numbers of batches from a pipe, each of which goes to one process alone."""
    while number := os.read(queue, 1):
        yield number[0]


def _with_progress(title: str, batches: Iterable[int]) -> Iterator[int]:
    """Moves the bar past the batches that other processes have taken too."""
    bar, shown = iter(progress(title, range(BATCHES))), 0
    for number in batches:
        list(islice(bar, number - shown))
        shown = number
        yield number
    list(bar)


def _answer(work: Callable[[], object], sending: Connection, other_end: Connection) -> None:
    """Runs in the new process. Ctrl+C is for the build itself, which then stops this, and lets it tidy up."""
    other_end.close()  # so that sending fails, and does not wait for ever, if the build has been killed
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt, BrokenPipeError):
        try:
            answer = work()
        except Exception as error:
            error.add_note(traceback.format_exc())  # its own traceback stays in this process
            answer = error
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
        sending.send(answer)
