"""Who in an open challenge still wants a game that counts, and whom each can play."""

from collections import Counter
from collections.abc import Mapping

from tournaments.draws.boards import challenges
from tournaments.models import Stage


class Ladder:
    """An open challenge as it stands."""

    def __init__(self, stage: Stage) -> None:
        games = list(stage.matches.values_list("home", "away"))
        self.stage = stage
        self.played = Counter(team for game in games for team in game)
        self.met = Counter(map(frozenset, games))
        self.seated = list(stage.seats.filter(team__left="").values_list("team", flat=True))
        due = stage.counted_games
        self.short = [team for team in self.seated if not due or self.played[team] < due]

    def line(self, idle: list[int]) -> list[int]:
        """Those of `idle` who want a game, fewest played first."""
        short = set(self.short)
        return sorted((team for team in idle if team in short), key=self.played.__getitem__)

    def pairs(
        self, idle: list[int], coach_of: Mapping[int, int], *, by_wait: bool = False
    ) -> list[tuple[int, int]]:
        """The games that could start now. A team with no short rival left meets one that is not short.

        `by_wait` keeps the order of `idle`, however many games each has played.
        """
        line = self.line(idle)
        if by_wait:
            line.sort(key=idle.index)
        pairs = list(challenges(line, self.met, self.stage.most_meetings, coach_of))
        paired = {coach_of[team] for pair in pairs for team in pair}
        done = set(self.seated) - set(self.short)
        spare = sorted((team for team in idle if team in done), key=self.played.__getitem__)
        for team in line:
            if coach_of[team] in paired or self.rivals(team, self.short):
                continue
            if rivals := self.rivals(team, [other for other in spare if coach_of[other] not in paired]):
                paired.update((coach_of[team], coach_of[rivals[0]]))
                pairs.append((team, rivals[0]))
        return pairs

    def rivals(self, team: int, among: list[int]) -> list[int]:
        """Those whom it may still meet, least met first."""
        most = self.stage.most_meetings
        times = {rival: self.met[frozenset((team, rival))] for rival in among if rival != team}
        return sorted((rival for rival in times if not most or times[rival] < most), key=times.__getitem__)

    @property
    def has_run_out(self) -> bool:
        """No game is left that would count for both its teams."""
        return not any(self.rivals(team, self.short) for team in self.short)
