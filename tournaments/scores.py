"""A match's score, from whoever kept it, and what stands once withdrawals and expulsions are reckoned."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

WITHDRAWAL, EXPULSION, BYE = "withdrawal", "expulsion", "bye"
OTHER_SIDE = {"home": "away", "away": "home"}
AWARDED = (WITHDRAWAL, EXPULSION)
DEPARTED = {WITHDRAWAL: "Withdrawn", EXPULSION: "Expelled"}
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
    provisional: bool = False  # a final from the coaches, until both or an official confirm it


UNPLAYED = Score()


def final(
    home_score: int,
    away_score: int,
    *,
    winner: str = "",
    ending: str = "",
    home_touchdowns: int | None = None,
    away_touchdowns: int | None = None,
    home_yards: int | None = None,
    away_yards: int | None = None,
) -> Score:
    """Without an `ending`, the score says who won."""
    if not ending and home_score != away_score:
        winner = "home" if home_score > away_score else "away"
    progress = FINALS[ending]
    if ending and not winner:
        progress = "Final, double forfeit"
    return Score(
        status="final",
        home_score=home_score,
        away_score=away_score,
        winner=winner,
        ending=ending,
        home_touchdowns=home_touchdowns,
        away_touchdowns=away_touchdowns,
        home_yards=home_yards,
        away_yards=away_yards,
        progress=progress,
    )


def unplayed_final(winner: str, ending: str) -> Score:
    return final(
        0, 0, winner=winner, ending=ending, home_touchdowns=0, away_touchdowns=0, home_yards=0, away_yards=0
    )


def after_departures(score: Score, departures: Iterable[tuple[str, str]]) -> Score:
    """`departures` are (side, how), in the order that they happened.

    A team that withdraws forfeits the games that it has not finished; one that is expelled, all of them.
    """
    for side, how in departures:
        winner = OTHER_SIDE[side]
        if score.status == "scheduled":
            score = unplayed_final(winner, how)
        elif score.status == "live" or how == EXPULSION:
            if score.ending and score.winner != winner:
                winner = ""  # the other side had forfeited this one already
            score = replace(
                score,
                status="final",
                ball="",
                provisional=False,
                winner=winner,
                ending=how,
                progress=FINALS[how],
            )
    return score


def turned(score: Score) -> Score:
    """The same score, with home and away the other way round."""
    return replace(
        score,
        winner=OTHER_SIDE.get(score.winner, ""),
        home_score=score.away_score,
        away_score=score.home_score,
        home_touchdowns=score.away_touchdowns,
        away_touchdowns=score.home_touchdowns,
        home_yards=score.away_yards,
        away_yards=score.home_yards,
    )
