"""Whether a team is through or out, whatever happens in the games that are left.

A tie on points is assumed to go whichever way spoils the claim, so a claim may come late but is never wrong.
"""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from itertools import product
from typing import Literal

from msgspec.structs import replace

from tournaments.ranking.records import Record
from tournaments.ranking.scheme import ZERO, Scheme

Outlook = Literal["clinched", "out", ""]
MOST_ENUMERATED = 7  # games among rivals: 2,187 ways for them to go
BOUNDLESS = Fraction(10**9)


def is_foreseeable(scheme: Scheme) -> bool:
    """Every game counts, and none can cost points."""
    if scheme.counted_games or scheme.counted_meetings:
        return False
    if scheme.by_percentage:
        return True
    bonuses = (scheme.per_point, scheme.per_touchdown, scheme.quality_win, *(b.points for b in scheme.bands))
    return scheme.win >= scheme.tie >= scheme.loss >= 0 and min(bonuses) >= 0


class Reach:
    """The least and the most that each team can end with."""

    def __init__(
        self, records: Mapping[str, Record], left: Sequence[tuple[str, str]], scheme: Scheme
    ) -> None:
        if scheme.by_percentage:
            scheme = Scheme(by_percentage=True)  # which counts in half wins
        self.games = Counter(name for game in left for name in game)
        self.records, self.scheme = records, scheme
        self.win, self.tie, self.loss = map(Fraction, (scheme.win, scheme.tie, scheme.loss))
        self.top_band = max((band.points for band in scheme.bands), default=ZERO)
        certain = replace(scheme, quality_win=ZERO)  # a quality win is lost if that opponent fades
        self.points = {name: Fraction(record.points(certain)) for name, record in records.items()}

    def floor(self, name: str) -> Fraction:
        """Both sides of a game can forfeit it, so every team may earn nothing more."""
        return self._with(name, Fraction(0))

    def ceiling(self, name: str) -> Fraction:
        return self.best(name, self.win * self.games[name])

    def best(self, name: str, earned: Fraction) -> Fraction:
        """With so much `earned` by its results, and every bonus that it could have."""
        scheme, games = self.scheme, self.games[name]
        if games and (scheme.per_point or scheme.per_touchdown):
            return BOUNDLESS
        if bonus := self.top_band * games + scheme.quality_win * (self.records[name].wins + games):
            earned += Fraction(bonus)
        return self._with(name, earned)

    def _with(self, name: str, earned: Fraction) -> Fraction:
        record = self.records[name]
        if self.scheme.by_percentage:
            return (record.half_wins + earned) / (record.played + self.games[name] or 1)
        return self.points[name] + earned


def outlook(
    team: str,
    records: Mapping[str, Record],
    left: Sequence[tuple[str, str]],
    scheme: Scheme,
    sure: int,
    last: int,
) -> Outlook:
    """The first `sure` places go through, and none after `last`."""
    if not is_foreseeable(scheme):
        return ""
    reach = Reach(records, left, scheme)
    win, tie, loss, games = reach.win, reach.tie, reach.loss, reach.games
    rivals = [name for name in records if name != team]
    ceiling, floor = reach.ceiling(team), reach.floor(team)
    if sum(reach.floor(rival) > ceiling for rival in rivals) >= last:
        return "out"

    threats = [rival for rival in rivals if reach.ceiling(rival) >= floor]
    if len(threats) < sure:
        return "clinched"
    # Threats who still have to meet cannot all win.
    among = [game for game in left if set(game) <= set(threats)]
    if len(among) > MOST_ENUMERATED:
        return ""
    elsewhere = {rival: win * (games[rival] - sum(rival in game for game in among)) for rival in threats}
    for results in product(((win, loss), (loss, win), (tie, tie)), repeat=len(among)):
        earned = dict(elsewhere)
        for game, result in zip(among, results, strict=True):
            for name, points in zip(game, result, strict=True):
                earned[name] += points
        if sum(reach.best(rival, earned[rival]) >= floor for rival in threats) >= sure:
            return ""
    return "clinched"


def league_outlooks(
    divisions: Iterable[Sequence[str]], reach: Reach, sure: int, last: int
) -> dict[str, Outlook]:
    """The first `sure` seeds go through, and none after `last`. Division winners are seeded first."""
    divisions = [teams for teams in divisions if teams]
    # A float may make two near values equal, which only spoils a claim. It compares far faster.
    floor = {team: float(reach.floor(team)) for teams in divisions for team in teams}
    ceiling = {team: float(reach.ceiling(team)) for team in floor}
    floors = [sorted(floor[team] for team in teams) for teams in divisions]
    ceilings = [sorted(ceiling[team] for team in teams) for teams in divisions]
    found: dict[str, Outlook] = {}
    for own, teams in enumerate(divisions):
        for team in teams:
            threats = [len(most) - bisect_left(most, floor[team]) for most in ceilings]
            threats[own] -= 1  # itself
            beyond = [len(least) - bisect_right(least, ceiling[team]) for least in floors]
            if _seed(threats, own) <= sure:
                found[team] = "clinched"
            elif _seed(beyond, own) > last:
                found[team] = "out"
    return found


def _seed(ahead: list[int], own: int) -> int:
    """Of a team that ends behind so many of each division. The best of those wins that division."""
    if not ahead[own]:
        return 1 + sum(teams > 0 for teams in ahead)
    return 1 + sum(max(1, teams) for teams in ahead)
