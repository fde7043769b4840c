import networkx as nx

from chronicle.graph.communities import communities_of


def graph_of(edges):
    graph = nx.Graph()
    graph.add_weighted_edges_from(edges)
    return graph


def test_two_triangles_are_two_communities():
    edges = [(0, 1, 1), (1, 2, 1), (0, 2, 1), (2, 3, 0.5), (3, 4, 1), (4, 5, 1), (3, 5, 1)]
    assert sorted(map(sorted, communities_of(graph_of(edges)))) == [[0, 1, 2], [3, 4, 5]]


def test_a_node_that_two_communities_want_equally_comes_to_rest():
    """With these weights as they stand, networkx never returns."""
    edges = [(0, 2, 2), (1, 0, 2), (1, 3, 1), (1, 7, 1), (1, 10, 1), (2, 3, 1), (3, 7, 1), (10, 3, 1)]
    assert sorted(node for nodes in communities_of(graph_of(edges)) for node in nodes) == [0, 1, 2, 3, 7, 10]
