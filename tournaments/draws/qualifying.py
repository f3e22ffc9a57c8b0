"""Which places of one stage become which seeds of the next."""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from tournaments.draws.knockout import seed_order
from tournaments.draws.matching import cheapest_pairs
from tournaments.draws.pools import pool_title


class Place(NamedTuple):
    pool: str
    place: int
    best: int = 0  # where only some who finish in this place go through: which of them, across the pools
    divisions: int = 0  # of a league, whose first places go to their winners

    def __str__(self) -> str:
        place = ordinal(self.place)
        if self.place <= self.divisions:
            return "Best division winner" if self.place == 1 else f"{place} best division winner"
        if self.divisions:
            return f"{ordinal(self.place - self.divisions)} wild card"
        if self.best == 1:
            return f"Best {place} place"
        if self.best:
            return f"{ordinal(self.best)} best {place} place"
        if pool := pool_title(self.pool):
            return f"{place} in {pool[0].lower()}{pool[1:]}"
        return f"{place} place"


def ordinal(n: int) -> str:
    if n % 100 in (11, 12, 13):
        return f"{n}th"
    suffix = {1: "st", 2: "nd", 3: "rd"}.get(n % 10, "th")
    return f"{n}{suffix}"


def qualifiers(pool_sizes: Mapping[str, int], upto: int, *, skip: int = 0, bracket: bool) -> list[Place]:
    """By seed: pool winners, then runners-up, and so on. A bracket keeps pool-mates apart."""
    seeds: list[Place] = []
    lines = {seed: line for line, seed in enumerate(seed_order(upto - skip))}
    lines_of: dict[str, list[int]] = defaultdict(list)
    before = 0
    for place in range(1, max(pool_sizes.values()) + 1):
        pools = [pool for pool, size in pool_sizes.items() if size >= place]
        taken = range(max(0, skip - before), min(len(pools), upto - before))
        before += len(pools)
        if len(taken) < len(pools):
            seeds += [Place("", place, n + 1) for n in taken]
            continue
        free = [lines[len(seeds) + n + 1] for n in taken]
        if bracket and lines_of and len(pools) > 1:
            pools = apart(pools, free, lines_of)
        for pool, line in zip(pools, free, strict=True):
            lines_of[pool].append(line)
            seeds.append(Place(pool, place))
    return seeds


def apart(pools: list[str], free: list[int], lines_of: Mapping[str, list[int]]) -> list[str]:
    """A pool for each free line of the bracket, so that pool-mates meet as late as can be."""
    size = len(pools)

    def cost(n: int, p: int) -> int:
        # Two lines meet in the round that is the length of their differing bits.
        too_soon = sum(1 << 2 * (12 - (free[n] ^ line).bit_length()) for line in lines_of[pools[p]])
        return too_soon * size**3 + (n - p) ** 2

    pairs = cheapest_pairs(2 * size, ((n, size + p, cost(n, p)) for n in range(size) for p in range(size)))
    return [pools[p - size] for _, p in pairs]
