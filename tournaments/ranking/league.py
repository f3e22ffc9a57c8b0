"""The order in which a league's teams reach its playoff: the division winners, and then the wild cards."""

from collections.abc import Iterable
from typing import NamedTuple

from tournaments.ranking.table import Level, Ranking


class Seeding(NamedTuple):
    winners: list[Level]
    others: list[Level]
    level_leaders: list[Level]  # at the top of a division. The first of each stands as its winner for now

    @property
    def levels(self) -> list[Level]:
        return self.winners + self.others

    def holders(self, seed: int) -> Level:
        """More than one is a tie, which must be broken before that seed is known."""
        if self.level_leaders:
            return self.level_leaders[0]
        for level in self.winners:
            seed -= len(level)
            if seed <= 0:
                return level
        for level in self.others:
            seed -= len(level)
            if seed <= 0 or len(level) > 1:  # how a tie is broken decides who is compared next
                return level
        return []


def seeding(ranking: Ranking, divisions: Iterable[list[Level]]) -> Seeding:
    """Only the best that each division has left are compared, so nobody passes a team that is above it."""
    tables = [levels for levels in divisions if levels]
    if len(tables) == 1:
        return Seeding([], tables[0], [])
    queues = [[[row.record.team for row in level] for level in levels] for levels in tables]
    winners = [queue[0][0] for queue in queues]
    others = []
    taken = set(winners)
    while queues := _without(taken, queues):
        best = ranking.best(team for queue in queues for team in queue[0])
        others.append(best)
        taken = {row.record.team for row in best}
    return Seeding(ranking.order(winners), others, [levels[0] for levels in tables if len(levels[0]) > 1])


def _without(taken: set[str], queues: list[list[list[str]]]) -> list[list[list[str]]]:
    """Those who are taken were at the front."""
    left = []
    for front, *behind in queues:
        if still := [team for team in front if team not in taken]:
            left.append([still, *behind])
        elif behind:
            left.append(behind)
    return left
