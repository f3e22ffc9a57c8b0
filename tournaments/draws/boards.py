"""Fitting games onto boards."""

from collections.abc import Hashable, Iterable, Mapping
from typing import NamedTuple, TypeVar

T = TypeVar("T")


class Due(NamedTuple):
    game: int
    players: tuple[Hashable, Hashable]  # a coach, or what stands in for one
    after: tuple[int, ...] = ()  # the games that feed it


def sessions(games: Iterable[Due], boards: int) -> list[list[int]]:
    """The games of each sitting. Nobody is on two boards, and no game starts before those that feed it."""
    plan: list[list[int]] = []
    free_from: dict[Hashable, int] = {}
    done_by: dict[int, int] = {}
    first_open = 0
    for game, players, after in games:
        players_free = [free_from.get(player, 0) for player in players]
        feeders_done = [done_by.get(feeder, 0) for feeder in after]
        n = max(first_open, *players_free, *feeders_done)
        while n < len(plan) and len(plan[n]) == boards:
            n += 1
        if n == len(plan):
            plan.append([])
        plan[n].append(game)
        done_by[game] = n + 1
        free_from |= dict.fromkeys(players, n + 1)
        while first_open < len(plan) and len(plan[first_open]) == boards:
            first_open += 1
    return plan


def next_up(ready: Iterable[tuple[T, int, int]]) -> list[T]:
    """The first games, given with their two coaches, that can all start now."""
    taken, chosen = set[int](), list[T]()
    for game, home, away in ready:
        if taken.isdisjoint((home, away)):
            taken.update((home, away))
            chosen.append(game)
    return chosen


def challenges(
    waiting: list[int],
    met: Mapping[frozenset[int], int],
    most_meetings: int | None,
    coach_of: Mapping[int, int],
) -> Iterable[tuple[int, int]]:
    """Pairs for an open challenge: the team first in line, with the next whom it has met least.

    A coach's own two teams meet only if no other rival is as new, and a coach is in one pair at most.
    """
    line = list(waiting)
    while line:
        team = line.pop(0)
        times = {rival: met.get(frozenset((team, rival)), 0) for rival in line}
        if rivals := [rival for rival in line if not most_meetings or times[rival] < most_meetings]:
            others_first = sorted(rivals, key=lambda rival: coach_of[rival] == coach_of[team])
            rival = min(others_first, key=times.__getitem__)
            line = [other for other in line if coach_of[other] not in (coach_of[team], coach_of[rival])]
            yield team, rival
