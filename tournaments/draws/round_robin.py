from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")


def round_robin(teams: Sequence[T], *, double: bool = False) -> list[list[tuple[T, T]]]:
    """Rounds of (home, away), by the circle method. Home games are shared out to within one."""
    ring = len(teams) - 1 + len(teams) % 2  # odd; in an even field the last team stays off the ring
    rounds = []
    for turn in range(ring if len(teams) > 1 else 0):
        pairs = [
            ((turn + n) % ring, (turn - n) % ring)[:: 1 if n % 2 else -1] for n in range(1, ring // 2 + 1)
        ]
        if ring < len(teams):
            pairs.insert(0, (turn, ring) if turn % 2 else (ring, turn))
        rounds.append([(teams[home], teams[away]) for home, away in pairs])
    if double:
        rounds += [[(away, home) for home, away in games] for games in rounds]
    return rounds
