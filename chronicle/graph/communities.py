"""Who belongs together, by the Louvain method."""

from __future__ import annotations

import networkx as nx

_TOTAL_WEIGHT = 2**22
_BALLAST = -1  # a node of no entry


def communities_of(graph: nx.Graph[int]) -> list[set[int]]:
    """networkx moves a node for any gain at all, so rounding can pass one between two equal communities for ever.

    With whole weights that add up to a power of two, all of its arithmetic is exact.
    """
    if not graph:
        return []
    scale = _TOTAL_WEIGHT / graph.size(weight="weight")
    edges = [(one, other, int(data["weight"] * scale)) for one, other, data in graph.edges(data=True)]
    exact: nx.Graph[int] = nx.Graph()
    exact.add_nodes_from(graph)
    exact.add_weighted_edges_from([*edges, (_BALLAST, _BALLAST, _TOTAL_WEIGHT - sum(edge[2] for edge in edges))])
    found = nx.community.louvain_communities(exact, seed=1, threshold=1e-3)
    return [nodes for nodes in found if _BALLAST not in nodes]
