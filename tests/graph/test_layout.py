import random
from itertools import combinations
from math import dist

from chronicle.graph.layout import lay_out


def test_communities_keep_apart_and_every_node_has_room():
    rng = random.Random(1)
    edges = [(group * 12 + a, group * 12 + rng.randrange(a), 1.0) for group in range(9) for a in range(1, 12)]
    communities, places = lay_out(edges)
    own = {node: number for number, nodes in enumerate(communities) for node in nodes}
    assert len(places) == 108
    for (one, *here), (other, *there) in combinations(places, 2):
        assert dist(here, there) > (0.5 if own[one] == own[other] else 0.95)
    assert lay_out(edges[::-1]) == (communities, places)
