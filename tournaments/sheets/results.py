"""What one row of a file of games says, once its teams are known."""

from datetime import date, datetime
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo

from tournaments import scores
from tournaments.coaches.labels import Directory
from tournaments.errors import Problem
from tournaments.forms.results import TOTALS
from tournaments.models import Team, name_key
from tournaments.sheets.reading import Place

NO = ("no", "false", "0", "n")


class Game(NamedTuple):
    at: Place
    home: Team
    away: Team
    score: scores.Score | None  # none until it is played
    pool: str
    day: date | None
    starts_at: datetime | None
    place: str
    counts: bool

    def __str__(self) -> str:
        if self.score is None:
            return ", ".join(filter(None, (f"{self.home} v {self.away}", self.when_and_where)))
        said = f"{self.home} {self.score.home_score}, {self.away} {self.score.away_score}"
        if self.score.ending:
            return f"{said} ({self.score.progress.lower()})"
        return said

    @property
    def when_and_where(self) -> str:
        parts = []
        if self.day:
            parts.append(f"{self.day.day} {self.day:%B %Y}")
        if self.starts_at:
            parts.append(f"{self.starts_at:%H:%M}")
        return ", ".join(filter(None, (" at ".join(parts), self.place)))

    @property
    def pair(self) -> frozenset[int | None]:
        return frozenset((self.home.pk, self.away.pk))

    @property
    def winner_id(self) -> int | None:
        return {"home": self.home.pk, "away": self.away.pk}.get(self.score.winner if self.score else "")


def read_game(at: Place, row: dict[str, Any], home: Team, away: Team, zone: ZoneInfo) -> Game:
    if home == away:
        raise Problem(f"{home} cannot play itself.")
    pool = row["pool"]
    if not pool and home.pool == away.pool:
        pool = home.pool
    starts_at = datetime.combine(row["day"], row["time"], zone) if row["day"] and row["time"] else None
    score = None if row["home_score"] is None else _score(row, home, away)
    return Game(
        at, home, away, score, pool, row["day"], starts_at, row["place"], row["counts"].lower() not in NO
    )


def _side(text: str, home: Team, away: Team) -> str:
    if name_key(text) in ("home", "away"):
        return name_key(text)
    team = Directory((home, away)).find(text) if text else None
    return {home: "home", away: "away", None: ""}[team]


def _score(row: dict[str, Any], home: Team, away: Team) -> scores.Score:
    ending = row["ending"].lower().replace("-", "_").replace(" ", "_")
    winner = _side(row["winner"], home, away)
    awarded_to_a_stranger = ending and row["winner"] and not winner
    if ending not in scores.FINALS or ending == scores.BYE or awarded_to_a_stranger:
        raise Problem(
            "An ending is forfeit, tap_out or disqualification, and its winner is one of the two teams."
        )
    if ending and not winner and row["home_score"] != row["away_score"]:
        raise Problem("Say who was awarded this game, in a column called winner.")
    if ending in scores.AWARDED:
        ending = "forfeit"
    totals = {name: row[name] for name in TOTALS}
    awarded_to = winner if ending else ""
    score = scores.final(row["home_score"], row["away_score"], winner=awarded_to, ending=ending, **totals)
    if winner and winner != score.winner:
        raise Problem(
            "The winner does not match the score. If it was a forfeit, say so in a column called ending."
        )
    return score
