"""Lays the web out in a process of its own, so that loading networkx and placing run beside the writing of pages."""

import gc
import json
import subprocess
import sys
from collections.abc import Callable, Sequence
from typing import NamedTuple

Edges = Sequence[tuple[int, int, float]]  # two nodes, and how hard they draw together


class Layout(NamedTuple):
    communities: list[list[int]]  # the largest first
    places: list[tuple[int, float, float]]  # node, x and y, by node


class Worker:
    """It answers one question after another, so that `serve` loads networkx only once."""

    def __init__(self) -> None:
        command = [sys.executable, "-P", "-m", __name__]  # -P, or a campaign's own files could be taken for modules
        pipe = subprocess.PIPE
        self._process = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL, encoding="ascii")

    def ask(self, edges: Edges) -> Callable[[], Layout]:
        """Returns at once. Call what it returns, to wait for the answer."""
        assert self._process.stdin is not None
        print(json.dumps(edges), file=self._process.stdin, flush=True)
        return self._answer

    def _answer(self) -> Layout:
        assert self._process.stdout is not None
        if not (line := self._process.stdout.readline()):
            raise OSError("The process that lays out the web has stopped")
        return Layout(*json.loads(line))

    def close(self) -> None:
        if self._process.returncode is None:
            self._process.kill()
            self._process.communicate()


def lay_out_here(edges: Edges) -> Callable[[], Layout]:
    from chronicle.graph.layout import lay_out

    return lambda: Layout(*lay_out(edges))


if __name__ == "__main__":
    gc.set_threshold(1_000_000)  # as in the command itself
    lay_out_here([])  # load it while the campaign is still being read
    for question in sys.stdin:
        print(json.dumps(lay_out_here(json.loads(question))()), flush=True)
