"""The layout, for callers that ask for it before they need it."""

from collections.abc import Callable
from functools import partial

from chronicle.graph.layout import Edges, Layout, lay_out

__all__ = ["Edges", "Layout", "lay_out_here"]


def lay_out_here(edges: Edges) -> Callable[[], Layout]:
    return partial(lay_out, edges)
