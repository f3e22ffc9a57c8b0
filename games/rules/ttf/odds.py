"""What each pair of calls is worth, found by following every way that the coins can fall."""

from functools import cache
from typing import NamedTuple

from games.rules.field.spots import GOAL
from games.rules.ttf.chart import FAIR, Defense, Offense
from games.rules.ttf.coins import Ball, flip

CHANCES = {coins: FAIR.count(coins) / len(FAIR) for coins in FAIR}
NEGLIGIBLE = 1e-13


class Odds(NamedTuple):
    yards: float  # gained by the offense; a turnover counts as none
    turnover: float
    touchdown: float  # by the offense


class _Worth(NamedTuple):
    kept_at: float  # the yard line, weighted by the chance that the offense ends with the ball there
    turnover: float
    touchdown: float


def odds(offense: Offense, defense: Defense, line: int, *, fumble_run_back: bool = True) -> Odds:
    worth = _worth(
        Ball("call", "home", line, calls=(offense, defense)), _run_backs(fumble_run_back), fumble_run_back
    )
    return Odds(worth.kept_at - line * (1 - worth.turnover), worth.turnover, worth.touchdown)


def _worth(ball: Ball, known: dict[Ball, _Worth], fumble_run_back: bool) -> _Worth:
    if not ball.awaits:
        return _Worth(ball.yard, 0, ball.yard == GOAL) if ball.side == "home" else _Worth(0, 1, 0)
    return known.get(ball._replace(changed_hands=True)) or _one_flip_on(ball, known, fumble_run_back)


def _one_flip_on(ball: Ball, known: dict[Ball, _Worth], fumble_run_back: bool) -> _Worth:
    after = [
        _worth(flip(ball, coins, fumble_run_back=fumble_run_back), known, fumble_run_back)
        for coins in CHANCES
    ]
    chances = list(zip(CHANCES.values(), after, strict=True))
    return _Worth(
        kept_at=sum(chance * worth.kept_at for chance, worth in chances),
        turnover=sum(chance * worth.turnover for chance, worth in chances),
        touchdown=sum(chance * worth.touchdown for chance, worth in chances),
    )


@cache
def _run_backs(fumble_run_back: bool) -> dict[Ball, _Worth]:
    """Fumbles can pass the ball to and fro without end, so these are refined until they stop changing."""
    balls = [Ball("carrier", side, yard, True) for yard in reversed(range(GOAL)) for side in ("home", "away")]
    known, change = dict.fromkeys(balls, _Worth(0, 0, 0)), 1.0
    while change > NEGLIGIBLE:
        change = 0
        for ball in balls:
            was, known[ball] = known[ball], _one_flip_on(ball, known, fumble_run_back)
            change = max(
                change,
                abs(known[ball].turnover - was.turnover),
                abs(known[ball].kept_at - was.kept_at) / GOAL,
            )
    return known
