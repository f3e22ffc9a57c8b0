from collections.abc import Iterable
from importlib.util import find_spec

Edges = list[tuple[int, int, int]]


def cheapest_pairs(size: int, costs: Iterable[tuple[int, int, int]]) -> list[tuple[int, int]]:
    """As many pairs of 0..size-1 as (a, b, cost) allows, at the least total cost; each lowest first."""
    edges = list(costs)
    ceiling = max((cost for _, _, cost in edges), default=0) + 1
    worths = [(a, b, ceiling - cost) for a, b, cost in edges]
    pairs = _in_rust(size, worths) if find_spec("rustworkx") else _in_python(worths)
    return sorted((min(pair), max(pair)) for pair in pairs)


def _in_rust(size: int, worths: Edges) -> Iterable[tuple[int, int]]:
    import rustworkx  # brings numpy, which only a draw should have to wait for

    graph: rustworkx.PyGraph[None, int] = rustworkx.PyGraph()
    graph.add_nodes_from([None] * size)
    graph.add_edges_from(worths)
    return rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)


def _in_python(worths: Edges) -> Iterable[tuple[int, int]]:
    """Slower, for Windows on ARM, where rustworkx has no wheel."""
    import networkx

    graph = networkx.Graph()
    graph.add_weighted_edges_from(worths)
    return list(networkx.max_weight_matching(graph, maxcardinality=True))
