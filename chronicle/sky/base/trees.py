"""Joining stars by the shortest tree."""

from collections.abc import Callable, Sequence
from itertools import combinations, pairwise
from math import dist

import shapely

from chronicle.sky.base.figures import Line, Point, RealStar
from chronicle.sky.base.projection import Projection, separation

_FEW = 12


def shortest_tree(points: Sequence[Point]) -> tuple[Line, ...]:
    return _tree(neighbours(points), lambda a, b: dist(points[a], points[b]))


def shortest_real_tree(stars: Sequence[RealStar]) -> tuple[Line, ...]:
    """Joins real stars by the shortest tree.

    A stereographic projection keeps circles, and so keeps the triangulation of which the tree is a part.
    """
    projection = Projection.centred_on(stars)
    pairs = neighbours([projection.project(star.ra, star.dec) for star in stars])
    return _tree(pairs, lambda a, b: separation(stars[a].ra, stars[a].dec, stars[b].ra, stars[b].dec))


def neighbours(points: Sequence[Point]) -> list[Line]:
    """The pairs of points that are worth joining: those of their Delaunay triangulation, or all of a few."""
    if len(points) <= _FEW:
        return list(combinations(range(len(points)), 2))
    index = {point: number for number, point in enumerate(points)}
    edges = shapely.get_coordinates(shapely.delaunay_triangles(shapely.MultiPoint(points), only_edges=True))
    pairs = [(index[ax, ay], index[bx, by]) for ax, ay, bx, by in edges.reshape(-1, 4).tolist()]
    in_a_row = pairwise(sorted(range(len(points)), key=points.__getitem__))  # a row has no triangles
    return sorted({(min(pair), max(pair)) for pair in (*pairs, *in_a_row)})


def _tree(pairs: list[Line], length: Callable[[int, int], float]) -> tuple[Line, ...]:
    import networkx as nx  # slow to import, and seldom needed

    graph: nx.Graph[int] = nx.Graph()
    graph.add_weighted_edges_from((a, b, round(length(a, b), 6)) for a, b in pairs)
    return tuple(sorted((min(a, b), max(a, b)) for a, b in nx.minimum_spanning_edges(graph, data=False)))
