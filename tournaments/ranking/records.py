"""Finished games, and what they add up to for each team."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

WIN, TIE, LOSS = 2, 1, 0


class Outing(NamedTuple):
    """One game, as one team saw it."""

    opponent: str
    scored: int
    allowed: int


class Played(NamedTuple):
    home: str
    away: str
    home_score: int
    away_score: int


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
        self.wins += outing.scored > outing.allowed
        self.losses += outing.scored < outing.allowed
        self.ties += outing.scored == outing.allowed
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
    def points(self) -> int:
        return WIN * self.wins + TIE * self.ties + LOSS * self.losses


def counted_score(home: int, away: int, awarded_to: str) -> tuple[int, int]:
    """After a forfeit the score stands if the winner was ahead, and otherwise counts 1-0."""
    if awarded_to == "home" and home <= away:
        return 1, 0
    if awarded_to == "away" and away <= home:
        return 0, 1
    return home, away


def records(teams: Iterable[str], games: Iterable[Played]) -> list[Record]:
    by_team = {team: Record(team) for team in teams}
    for home, away, home_score, away_score in games:
        by_team[home].add(Outing(away, home_score, away_score))
        by_team[away].add(Outing(home, away_score, home_score))
    return list(by_team.values())
