"""Placing a bracket's qualifiers: each among the seeds of its own rank, and away from its pool-mates."""

from collections import defaultdict, deque
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from tournaments.draws.knockout import seed_order
from tournaments.draws.qualifying import apart


class Rank(NamedTuple):
    """Those who finished in one place of their pools, so no two are pool-mates."""

    seeds: list[int]  # in order
    pools: list[str]  # best record first


def openers(teams: int) -> dict[int, int]:
    """Whom each seed meets first, where that waits on no result. Two with a bye may meet in round two."""
    size, rivals = len(seed_order(teams)), {}
    for seed in range(1, teams + 1):
        if size + 1 - seed <= teams:
            rivals[seed] = size + 1 - seed
        elif size // 2 + seed > teams:
            rivals[seed] = size // 2 + 1 - seed
    return rivals


def draw(teams: int, ranks: Sequence[Rank], fixed: Mapping[int, str]) -> dict[int, str]:
    """The pool at each seed. No two pool-mates open against each other, if any such draw exists."""
    line_of = {seed: line for line, seed in enumerate(seed_order(teams))}
    pool_at, lines_of = dict(fixed), defaultdict(list)
    for seed, pool in fixed.items():
        lines_of[pool].append(line_of[seed])
    for rank in ranks:
        pools = apart(rank.pools, [line_of[seed] for seed in rank.seeds], lines_of)
        for seed, pool in zip(rank.seeds, pools, strict=True):
            pool_at[seed] = pool
            lines_of[pool].append(line_of[seed])

    rivals = openers(teams)
    peers = {seed: rank.seeds for rank in ranks for seed in rank.seeds}
    for seed in sorted(peers, reverse=True):  # the lower seed gives way, if it can
        if seed in rivals and pool_at[seed] == pool_at.get(rivals[seed]):
            for one, other in _way_out(seed, pool_at, peers, rivals):
                pool_at[one], pool_at[other] = pool_at[other], pool_at[one]
    return pool_at


def _way_out(
    start: int, pool_at: Mapping[int, str], peers: Mapping[int, list[int]], rivals: Mapping[int, int]
) -> list[tuple[int, int]]:
    """The fewest swaps that part a seed from the pool-mate whom it faces; none if that cannot be done.

    It moves to another seed of its rank. If it faces a pool-mate there too, that one moves on, and so on.
    Whoever makes room ends up facing this pool, and not its own, so no new clash is made.
    """
    pool, seen = pool_at[start], {start, rivals[start]}
    paths = deque([(start, list[tuple[int, int]]())])
    while paths:
        mover, swaps = paths.popleft()
        for _, seed in sorted((abs(seed - mover), seed) for seed in peers.get(mover, ())):
            if seed in seen:
                continue
            rival = rivals.get(seed)
            if rival is None or pool_at.get(rival) != pool:
                return [*swaps, (mover, seed)]
            seen |= {seed, rival}
            paths.append((rival, [*swaps, (mover, seed)]))
    return []
