from collections.abc import Iterable


def cheapest_pairs(size: int, costs: Iterable[tuple[int, int, int]]) -> list[tuple[int, int]]:
    """As many pairs of 0..size-1 as (a, b, cost) allows, at the least total cost; each lowest first."""
    import rustworkx  # brings numpy, which only a draw should have to wait for

    graph: rustworkx.PyGraph[None, int] = rustworkx.PyGraph()
    graph.add_nodes_from([None] * size)
    edges = list(costs)
    graph.add_edges_from(edges)
    ceiling = max((cost for _, _, cost in edges), default=0) + 1
    pairs = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=lambda cost: ceiling - cost)
    return sorted((min(pair), max(pair)) for pair in pairs)
