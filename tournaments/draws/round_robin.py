from collections.abc import Sequence
from typing import TypeVar

from tournaments.draws.resting import rested_order

T = TypeVar("T")


def round_robin(teams: Sequence[T], *, double: bool = False) -> list[list[tuple[T, T]]]:
    """Rounds of (home, away), by the circle method. Home games are shared out to within one."""
    if len(teams) < 2:
        return []
    ring = len(teams) - 1 + len(teams) % 2  # odd; in an even field the last team stays off the ring
    rounds = []
    for turn in range(ring):
        pairs = []
        for n in range(1, ring // 2 + 1):
            ahead, behind = (turn + n) % ring, (turn - n) % ring
            pairs.append((ahead, behind) if n % 2 else (behind, ahead))
        if ring < len(teams):
            pairs.insert(0, (turn, ring) if turn % 2 else (ring, turn))
        rounds.append([(teams[home], teams[away]) for home, away in pairs])
    laps = [rounds]
    if double:
        laps.append([[(away, home) for home, away in games] for games in rounds])
    if len(teams) == 5:
        return _with_rests(laps)
    return [games for lap in laps for games in lap]


def _with_rests(laps: list[list[list[tuple[T, T]]]]) -> list[list[tuple[T, T]]]:
    """Five is the one field in which the circle has a team play twice running, though it need not."""
    ordered: list[tuple[T, T]] = []
    for lap in laps:
        games = [game for games in lap for game in games]
        ordered += [games[n] for n in rested_order(games, ordered[-1] if ordered else ())]
    return [ordered[n : n + 2] for n in range(0, len(ordered), 2)]
