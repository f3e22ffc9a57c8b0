"""What one row of a file of results says, once its teams are known."""

from datetime import date
from typing import NamedTuple

from tournaments import scores
from tournaments.coaches.labels import Directory
from tournaments.errors import Problem
from tournaments.models import Team, name_key
from tournaments.sheets.rows import ResultRow

NO = ("no", "false", "0", "n")


class Result(NamedTuple):
    row: int
    home: Team
    away: Team
    score: scores.Score
    pool: str
    day: date | None
    counts: bool

    def __str__(self) -> str:
        said = f"{self.home} {self.score.home_score}, {self.away} {self.score.away_score}"
        if self.score.ending:
            return f"{said} ({self.score.progress.lower()})"
        return said

    @property
    def pair(self) -> frozenset[int | None]:
        return frozenset((self.home.pk, self.away.pk))

    @property
    def winner_id(self) -> int | None:
        return {"home": self.home.pk, "away": self.away.pk}.get(self.score.winner)


def read_result(number: int, row: ResultRow, home: Team, away: Team, day: date | None) -> Result:
    if home == away:
        raise Problem(f"{home} cannot play itself.")
    pool = row.cleaned_data["pool"]
    if not pool and home.pool == away.pool:
        pool = home.pool
    counts = row.cleaned_data["counts"].lower() not in NO
    return Result(number, home, away, _score(row, home, away), pool, day, counts)


def _side(text: str, home: Team, away: Team) -> str:
    if name_key(text) in ("home", "away"):
        return name_key(text)
    team = Directory((home, away)).find(text) if text else None
    return {home: "home", away: "away", None: ""}[team]


def _score(row: ResultRow, home: Team, away: Team) -> scores.Score:
    data = row.cleaned_data
    ending = data["ending"].lower().replace("-", "_").replace(" ", "_")
    winner = _side(data["winner"], home, away)
    awarded_to_a_stranger = ending and data["winner"] and not winner
    if ending not in scores.FINALS or ending == scores.BYE or awarded_to_a_stranger:
        raise Problem(
            "An ending is forfeit, tap_out or disqualification, and its winner is one of the two teams."
        )
    if ending and not winner and data["home_score"] != data["away_score"]:
        raise Problem("Say who was awarded this game, in a column called winner.")
    if ending in scores.AWARDED:
        ending = "forfeit"
    if ending:
        return row.score(winner, ending)
    score = row.score()
    if winner and winner != score.winner:
        raise Problem(
            "The winner does not match the score. If it was a forfeit, say so in a column called ending."
        )
    return score
