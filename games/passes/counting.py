"""Which games of an open challenge count. Pure."""

from collections import Counter
from collections.abc import Iterable


class Count:
    """Of the games between these pairs of teams. Either limit may be None."""

    def __init__(self, pairs: Iterable[frozenset[int]], most_games: int | None, most_meetings: int | None):
        self.most_games, self.most_meetings = most_games, most_meetings
        self.met = Counter(pairs)
        self.counted = Counter[int]()
        for pair, times in self.met.items():
            for team in pair:
                self.counted[team] += min(times, most_meetings or times)

    def meetings(self, team: int, rival: int) -> int:
        return self.met[frozenset((team, rival))]

    def may_meet(self, team: int, rival: int) -> bool:
        return not self.most_meetings or self.meetings(team, rival) < self.most_meetings

    def left(self, team: int) -> int | None:
        """None where every game counts."""
        if not self.most_games:
            return None
        return max(self.most_games - self.counted[team], 0)

    def wants_more(self, team: int) -> bool:
        return self.left(team) != 0
