"""A match's score, from whoever kept it, and what stands once withdrawals and expulsions are reckoned."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

WITHDRAWAL, EXPULSION, BYE = "withdrawal", "expulsion", "bye"
AWARDED = (WITHDRAWAL, EXPULSION)
FINALS = {
    "": "Final",
    "forfeit": "Final, forfeit",
    "tap_out": "Final, tap-out",
    "disqualification": "Final, disqualification",
    WITHDRAWAL: "Forfeit, by withdrawal",
    EXPULSION: "Forfeit, by expulsion",
    BYE: "Bye",
}


class Score(Struct, frozen=True, omit_defaults=True):
    status: str = "scheduled"
    home_score: int = 0  # as on the field, even after a forfeit
    away_score: int = 0
    winner: str = ""  # a final without one is a tie or, if it has an ending, a double forfeit
    ending: str = ""  # one of FINALS
    home_touchdowns: int | None = None
    away_touchdowns: int | None = None
    home_yards: int | None = None
    away_yards: int | None = None
    progress: str = ""
    ball: str = ""


UNPLAYED = Score()


def final(home_score: int, away_score: int, *, winner: str = "", ending: str = "", **totals: Any) -> Score:
    """Without an `ending`, the score says who won."""
    if not ending and home_score != away_score:
        winner = "home" if home_score > away_score else "away"
    progress = FINALS[ending] if winner or not ending else "Final, double forfeit"
    return Score("final", home_score, away_score, winner, ending, progress=progress, **totals)


def unplayed_final(winner: str, ending: str) -> Score:
    nothing = dict.fromkeys(("home_touchdowns", "away_touchdowns", "home_yards", "away_yards"), 0)
    return final(0, 0, winner=winner, ending=ending, **nothing)


def standing(score: Score, home_left: str, away_left: str) -> Score:
    """A team that withdraws forfeits the games that it has not finished; one that is expelled, all."""
    counts = (EXPULSION,) if score.status == "final" else AWARDED
    home_out, away_out = home_left in counts, away_left in counts
    if not (home_out or away_out):
        return score
    winner = "" if home_out and away_out else "away" if home_out else "home"
    if score.ending and score.winner != winner:
        winner = ""  # the other side had forfeited this one itself
    ending = EXPULSION if EXPULSION in (home_left, away_left) else WITHDRAWAL
    if score.status == "scheduled":
        return unplayed_final(winner, ending)
    return replace(score, status="final", winner=winner, ending=ending, progress=FINALS[ending], ball="")


def turned(score: Score) -> Score:
    """The same score, with home and away the other way round."""
    swap = {"home": "away", "away": "home"}
    figures = ("score", "touchdowns", "yards")
    swapped = {
        f"{side}_{name}": getattr(score, f"{other}_{name}")
        for side, other in swap.items()
        for name in figures
    }
    return replace(score, winner=swap.get(score.winner, ""), **swapped)
