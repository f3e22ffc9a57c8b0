"""Which scores a ruling took away. A correction gives only the new score, so the points must say."""

from collections.abc import Sequence
from typing import NamedTuple

from games.rules.core.scoring import POINTS
from games.rules.core.values import SIDES, Side
from games.rules.log import Step

TRIES = ("extra_point", "two_points")


class Points(NamedTuple):
    number: int  # of the event that gave them
    worth: int
    how: str = "ruling"


def ruled_off(steps: Sequence[Step]) -> set[int]:
    """The numbers of the events whose points no longer stand."""
    return {points.number for side in SIDES for points in _taken_from(side, steps)}


def _taken_from(side: Side, steps: Sequence[Step]) -> list[Points]:
    on_the_board: list[Points] = []
    taken: list[list[Points]] = []  # by each ruling
    for number, (before, _, after) in enumerate(steps, 1):
        change = after.score[side] - before.score[side]
        if not change:
            continue
        how = next((call.signal for call in after.calls if call.signal in POINTS), None)
        if how:
            on_the_board.append(Points(number, change, how))
        elif change < 0:
            taken.append(_meant(on_the_board, -change))
            on_the_board = [points for points in on_the_board if points not in taken[-1]]
            if left_over := _worth(taken[-1]) + change:
                on_the_board.append(Points(number, left_over))
        elif taken and change == _worth(taken[-1]):  # the ruling is reversed
            on_the_board = sorted(on_the_board + taken.pop())
        else:
            on_the_board.append(Points(number, change))
    return [points for ruling in taken for points in ruling]


def _meant(on_the_board: list[Points], owed: int) -> list[Points]:
    """The latest score, or touchdown with its try, that is worth just that. Failing one, the latest few."""
    for n in reversed(range(len(on_the_board))):
        if on_the_board[n].worth == owed:
            return [on_the_board[n]]
        pair = on_the_board[n : n + 2]
        if pair[0].how == "touchdown" and pair[-1].how in TRIES and _worth(pair) == owed:
            return pair
    latest: list[Points] = []
    for points in reversed(on_the_board):
        if _worth(latest) < owed:
            latest.append(points)
    return latest


def _worth(scores: list[Points]) -> int:
    return sum(points.worth for points in scores)
