"""Finished games, and what they add up to for each team."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from tournaments.ranking.scheme import Scheme

LOST, TIED, WON = 0, 1, 2


class Played(NamedTuple):
    home: str
    away: str | None  # None for a bye
    home_score: int
    away_score: int
    winner: str
    ending: str = ""  # empty if it was played out
    home_touchdowns: int | None = None
    away_touchdowns: int | None = None
    home_yards: int | None = None
    away_yards: int | None = None


class Outing(NamedTuple):
    """One game, as one team saw it."""

    opponent: str | None
    result: int
    scored: int
    allowed: int
    touchdowns: int | None
    yards: int | None
    tapped_out: bool


@dataclass(slots=True)
class Record:
    team: str
    outings: list[Outing] = field(default_factory=list)
    wins: int = 0
    losses: int = 0
    ties: int = 0
    points_for: int = 0
    points_against: int = 0

    def add(self, outing: Outing) -> None:
        self.outings.append(outing)
        if outing.result == WON:
            self.wins += 1
        elif outing.result == LOST:
            self.losses += 1
        else:
            self.ties += 1
        self.points_for += outing.scored
        self.points_against += outing.allowed

    def against(self, opponents: set[str]) -> "Record":
        record = Record(self.team)
        for outing in self.outings:
            if outing.opponent in opponents:
                record.add(outing)
        return record

    @property
    def played(self) -> int:
        return len(self.outings)

    @property
    def difference(self) -> int:
        return self.points_for - self.points_against

    @property
    def half_wins(self) -> int:
        return 2 * self.wins + self.ties

    @property
    def percentage(self) -> Fraction:
        return Fraction(self.half_wins, 2 * self.played or 1)

    def points(self, scheme: Scheme) -> Decimal:
        if scheme.by_percentage:
            return Decimal(self.half_wins) / (2 * self.played or 1)
        points = scheme.win * self.wins + scheme.tie * self.ties
        if not (scheme.loss or scheme.per_point or scheme.per_touchdown):
            return points
        earning = [o for o in self.outings if not (o.tapped_out and scheme.tap_out_earns_nothing)]
        points += scheme.loss * sum(outing.result == LOST for outing in earning)
        points += scheme.per_point * sum(outing.scored for outing in earning)
        return points + scheme.per_touchdown * sum(outing.touchdowns or 0 for outing in earning)


def counted_score(home: int, away: int, winner: str) -> tuple[int, int]:
    """After a forfeit the score stands if the winner was ahead, else it counts 1-0; 0-0 if both lose."""
    if (winner == "home" and home > away) or (winner == "away" and away > home):
        return home, away
    return int(winner == "home"), int(winner == "away")


def records(teams: Iterable[str], games: Iterable[Played], scheme: Scheme) -> dict[str, Record]:
    """`games` are in the order played, which decides those that count under a cap."""
    by_team = {team: Record(team) for team in teams}
    capped = scheme.counted_games or scheme.counted_meetings
    for home, away, scored, allowed, winner, ending, home_tds, away_tds, home_yards, away_yards in games:
        if ending and away and (counted := counted_score(scored, allowed, winner)) != (scored, allowed):
            scored, allowed = counted
            home_tds = away_tds = 0
        at_home, visiting = _results(winner, ending)
        home_tapped = ending == "tap_out" and at_home == LOST
        away_tapped = ending == "tap_out" and visiting == LOST
        home_outing = Outing(away, at_home, scored, allowed, home_tds, home_yards, home_tapped)
        away_outing = Outing(home, visiting, allowed, scored, away_tds, away_yards, away_tapped)
        for team, outing in ((home, home_outing), (away, away_outing)):
            if team and (not capped or _has_room(by_team[team], outing, scheme)):
                by_team[team].add(outing)
    return by_team


def _results(winner: str, ending: str) -> tuple[int, int]:
    """For home and away. Both lose a double forfeit."""
    if winner == "home":
        return WON, LOST
    if winner == "away":
        return LOST, WON
    if ending:
        return LOST, LOST
    return TIED, TIED


def _has_room(record: Record, outing: Outing, scheme: Scheme) -> bool:
    if scheme.counted_games and record.played >= scheme.counted_games:
        return False
    meetings = sum(earlier.opponent == outing.opponent for earlier in record.outings)
    return not scheme.counted_meetings or meetings < scheme.counted_meetings
