"""Finished games, and what they add up to for each team."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from msgspec import Struct

from tournaments.ranking.scheme import ZERO, Scheme

LOST, TIED, WON = 0, 1, 2
RESULTS = {"home": (WON, LOST), "away": (LOST, WON), "": (TIED, TIED)}  # for home and away, by the winner
TAP_OUT = "tap_out"


# A table makes thousands of these two, and a Struct is far quicker to make than a NamedTuple.
class Played(Struct, frozen=True, gc=False):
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


class Outing(Struct, frozen=True, gc=False):
    """One game, as one team saw it."""

    opponent: str | None
    result: int
    scored: int
    allowed: int
    touchdowns: int | None
    yards: int | None
    ending: str

    @property
    def tapped_out(self) -> bool:
        return self.ending == TAP_OUT and self.result == LOST

    @property
    def awarded(self) -> bool:
        """It was not decided on the board."""
        return self.ending not in ("", TAP_OUT)


class Earning(NamedTuple):
    """One part of a team's standings points."""

    source: str  # a field of the Scheme
    times: int
    points: Decimal


@dataclass(slots=True)
class Record:
    team: str
    outings: list[Outing] = field(default_factory=list)
    wins: int = 0
    losses: int = 0
    ties: int = 0
    points_for: int = 0
    points_against: int = 0
    division: str = ""
    quality_wins: int = 0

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
        if scheme.loss or scheme.per_point or scheme.per_touchdown or scheme.bands or scheme.quality_win:
            return sum((earning.points for earning in self.earnings(scheme)), ZERO)
        return scheme.win * self.wins + scheme.tie * self.ties

    def earnings(self, scheme: Scheme) -> list[Earning]:
        """What its points add up from. A percentage has no parts."""
        if scheme.by_percentage:
            return []
        earning = self.outings
        if scheme.tap_out_earns_nothing:
            earning = [outing for outing in earning if not outing.tapped_out]
        parts = [
            Earning("win", self.wins, scheme.win * self.wins),
            Earning("tie", self.ties, scheme.tie * self.ties),
        ]
        if scheme.loss:
            losses = sum(outing.result == LOST for outing in earning)
            parts.append(Earning("loss", losses, scheme.loss * losses))
        if scheme.per_point:
            scored = sum(outing.scored for outing in earning)
            parts.append(Earning("per_point", scored, scheme.per_point * scored))
        if scheme.per_touchdown:
            touchdowns = sum(outing.touchdowns or 0 for outing in earning)
            parts.append(Earning("per_touchdown", touchdowns, scheme.per_touchdown * touchdowns))
        if scheme.bands:
            # Else a team would earn the lowest band by staying at home.
            scores = [outing.scored for outing in earning if outing.result == WON or not outing.awarded]
            parts.append(Earning("bands", len(scores), sum(map(scheme.band_points, scores), ZERO)))
        parts.append(Earning("quality_win", self.quality_wins, scheme.quality_win * self.quality_wins))
        return [part for part in parts if part.points]


def counted_score(home: int, away: int, winner: str) -> tuple[int, int]:
    """After a forfeit the score stands if the winner was ahead, else it counts 1-0; 0-0 if both lose."""
    if (winner == "home" and home > away) or (winner == "away" and away > home):
        return home, away
    return int(winner == "home"), int(winner == "away")


def records(
    teams: Iterable[str], games: Iterable[Played], scheme: Scheme, divisions: Mapping[str, str] | None = None
) -> dict[str, Record]:
    """`games` are in the order played, which decides those that count under a cap."""
    by_team = {team: Record(team) for team in teams}
    for team, division in (divisions or {}).items():
        by_team[team].division = division
    capped = scheme.counted_games or scheme.counted_meetings
    for game in games:
        scored, allowed, ending = game.home_score, game.away_score, game.ending
        home_tds, away_tds = game.home_touchdowns, game.away_touchdowns
        if (
            ending
            and game.away
            and (counted := counted_score(scored, allowed, game.winner)) != (scored, allowed)
        ):
            scored, allowed = counted
            home_tds = away_tds = 0
        at_home, visiting = RESULTS[game.winner]
        if ending and not game.winner:  # both lose a double forfeit
            at_home = visiting = LOST
        outing = Outing(game.away, at_home, scored, allowed, home_tds, game.home_yards, ending)
        if not capped or _has_room(by_team[game.home], outing, scheme):
            by_team[game.home].add(outing)
        outing = Outing(game.home, visiting, allowed, scored, away_tds, game.away_yards, ending)
        if game.away and (not capped or _has_room(by_team[game.away], outing, scheme)):
            by_team[game.away].add(outing)
    if scheme.quality_win:
        _count_quality_wins(by_team, scheme)
    return by_team


def _count_quality_wins(by_team: dict[str, Record], scheme: Scheme) -> None:
    """By the opponents' records as they stand, so one can be gained or lost long after the game."""
    least = Fraction(scheme.quality_percentage)
    strong = {team for team, record in by_team.items() if record.percentage >= least}
    for record in by_team.values():
        beaten = {outing.opponent for outing in record.outings if outing.result == WON and not outing.awarded}
        record.quality_wins = len(beaten & strong)


def _has_room(record: Record, outing: Outing, scheme: Scheme) -> bool:
    if scheme.counted_games and record.played >= scheme.counted_games:
        return False
    meetings = sum(earlier.opponent == outing.opponent for earlier in record.outings)
    return not scheme.counted_meetings or meetings < scheme.counted_meetings
