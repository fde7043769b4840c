"""Communities, and a place for every node. Each community is laid out by itself, which is quick and keeps it apart."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import networkx as nx
import numpy as np
from numpy.typing import NDArray

from chronicle.cache import cached
from chronicle.graph.communities import communities_of

Points = NDArray[np.float64]
Edges = Sequence[tuple[int, int, float]]  # two nodes, and how hard they draw together

LARGEST = 400  # networkx needs scipy for more, and nobody can read more
GAP = 0.5  # round each community, where neighbouring nodes are about 1 apart
CLEARANCE = 1.7  # between the nodes of two communities
WIDENING = 1.2  # names are wider than they are high, and so are screens


class Layout(NamedTuple):
    communities: list[list[int]]  # the largest first
    places: list[tuple[int, float, float]]  # node, x and y, by node


@cached
def lay_out(edges: Edges) -> Layout:
    """Groups the nodes and places them. They are numbers, so that no set's order depends on the hash seed."""
    graph: nx.Graph[int] = nx.Graph()
    for one, other, weight in sorted(edges):
        graph.add_edge(one, other, weight=weight + graph.get_edge_data(one, other, {"weight": 0})["weight"])
    found = communities_of(graph)
    communities = sorted((part for nodes in found for part in _parts(sorted(nodes))), key=lambda c: (-len(c), c[0]))
    places: dict[int, Points] = {}
    discs: list[tuple[Points, float]] = []
    settled: Points = np.zeros((0, 2))
    for nodes in communities:
        points = _spread(graph, nodes)
        outside = [(row, places[other]) for row, node in enumerate(nodes) for other in graph[node] if other in places]
        radius = float(np.hypot(*points.T).max()) + GAP
        pull = np.mean([place for _, place in outside], axis=0) if outside else np.zeros(2)
        centre = _free_spot(discs, radius, pull)
        points = _turned(points, centre, outside)
        shift = _slide_inwards(points, centre, radius, settled)
        discs.append((centre + shift, radius))
        settled = np.vstack([settled, points + shift])
        places |= dict(zip(nodes, points + shift, strict=True))
    widened = [(node, round(float(x) * WIDENING, 2), round(float(y), 2)) for node, (x, y) in sorted(places.items())]
    return Layout(communities, widened)


def _parts(nodes: list[int]) -> Iterator[list[int]]:
    return (nodes[start : start + LARGEST] for start in range(0, len(nodes), LARGEST))


def _spread(graph: nx.Graph[int], nodes: list[int]) -> Points:
    """Lays a community out by springs, and eases it until no two nodes are too close for their names."""
    inner: nx.Graph[int] = nx.Graph()
    inner.add_nodes_from(nodes)
    inner.add_edges_from((node, other) for node in nodes for other in graph[node] if other in inner)
    sprung = nx.spring_layout(inner, seed=1, iterations=60 if len(nodes) < 60 else 25)
    points = np.array([sprung[node] for node in nodes], dtype=float) * 0.6 * len(nodes) ** 0.5
    for _ in range(20 if len(nodes) < 60 else 8):
        apart = points[:, None] - points[None]
        distance = np.hypot(apart[..., 0], apart[..., 1]) + 1e-9
        points += 0.45 * (apart * (np.clip(1.3 - distance, 0, None) / distance)[..., None]).sum(axis=1)
    centred: Points = points - (points.max(axis=0) + points.min(axis=0)) / 2
    return centred


def _free_spot(discs: list[tuple[Points, float]], radius: float, pull: Points) -> Points:
    """Finds a centre beside an earlier community: near the middle, and near those that this one is tied to."""
    if not discs:
        return np.zeros(2)
    centres, radii = np.array([centre for centre, _ in discs]), np.array([size for _, size in discs])
    turns = np.linspace(0, 2 * np.pi, 18, endpoint=False)
    ring = np.stack([np.cos(turns), np.sin(turns)], axis=1)
    spots = (centres[-40:, None] + ring[None] * (radii[-40:, None, None] + radius)).reshape(-1, 2)
    spots = np.vstack([spots, [[(centres[:, 0] + radii).max() + radius, 0]]])
    apart = spots[:, None] - centres[None]
    spots = spots[(np.hypot(apart[..., 0], apart[..., 1]) >= radii + radius - 1e-6).all(axis=1)]
    best: Points = spots[np.argmin(np.hypot(*(spots * (1, 1.15)).T) + 0.4 * np.hypot(*(spots - pull).T))]
    return best


def _slide_inwards(points: Points, centre: Points, radius: float, settled: Points) -> Points:
    """How far a community can move towards the middle before it touches another. Few fill their whole disc."""
    near = settled[np.hypot(*(settled - centre).T) < 3 * radius + CLEARANCE]
    distance = float(np.hypot(*centre))
    if not len(near) or not distance:
        return np.zeros(2)
    inwards: Points = -centre / distance
    apart = near[:, None] - points[None]
    ahead, aside = apart @ inwards, apart @ np.array([-inwards[1], inwards[0]])
    in_the_way = (np.abs(aside) < CLEARANCE) & (ahead > 0)
    room = ahead[in_the_way] - np.sqrt(CLEARANCE**2 - aside[in_the_way] ** 2)
    return inwards * max(float(room.min(initial=min(distance, 2 * radius))), 0)


def _turned(points: Points, centre: Points, outside: list[tuple[int, Points]]) -> Points:
    """Turns a community about its centre, so that its ties to the others are shortest."""
    if not outside:
        return points + centre
    rows, ends = [row for row, _ in outside], np.array([place for _, place in outside])
    turns = np.linspace(0, 2 * np.pi, 12, endpoint=False)
    options: list[Points] = [
        points @ np.array([[np.cos(a), np.sin(a)], [-np.sin(a), np.cos(a)]]) + centre for a in turns
    ]
    return min(options, key=lambda moved: float(np.hypot(*(moved[rows] - ends).T).sum()))
