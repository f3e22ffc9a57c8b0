"""From each leg's results to a series' table. No official formula is known to us, so none is called so."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from decimal import Decimal
from math import inf
from typing import NamedTuple

Points = int | Decimal


class Formula(NamedTuple):
    place_points: Sequence[int] | None  # None adds up the legs' own points instead
    other_points: int = 0  # for any place after those
    best_of: int | None = None


class Result(NamedTuple):
    """How a coach did in one leg, with one team."""

    coach: int
    place: int | None  # None until the leg is over, and for an expelled team
    own_points: Points = 0
    status: str = ""  # how the team left, if it did


class Score(NamedTuple):
    result: Result
    points: Points | None  # None if it has earned nothing yet
    counted: bool


class Total(NamedTuple):
    rank: int
    coach: int
    points: Points
    scores: dict[int, Score]  # by the leg's index, in order


class Berth(NamedTuple):
    coach: int
    passed_down: bool


def totals(formula: Formula, legs: Sequence[Sequence[Result]]) -> list[Total]:
    """Best first. Equal totals share a rank, and are listed by their best place."""
    scores_of: dict[int, dict[int, Score]] = defaultdict(dict)
    for index, leg in enumerate(legs):
        for result in leg:
            points, scores = _points(formula, result), scores_of[result.coach]
            score = Score(result, points, points is not None)
            if index in scores:  # of a coach's teams, only the best counts
                score = max(scores[index], score, key=_merit)
            scores[index] = score

    unranked = []
    for coach, scores in scores_of.items():
        if formula.best_of and len(scores) > formula.best_of:
            scores |= _beyond_the_best(scores, formula.best_of)
        total = sum([score.points or 0 for score in scores.values() if score.counted])
        best_place = min([score.result.place or inf for score in scores.values()])
        unranked.append((-total, best_place, coach, scores))

    table: list[Total] = []
    for position, (deficit, _, coach, scores) in enumerate(sorted(unranked), 1):
        is_level = table and table[-1].points == -deficit
        table.append(Total(table[-1].rank if is_level else position, coach, -deficit, scores))
    return table


def berths(legs: Sequence[Sequence[Result]], *, pass_down: bool) -> dict[int, Berth]:
    """By the leg's index. Nobody has two, and nobody gets one from a place that is shared."""
    found: dict[int, Berth] = {}
    holders: set[int] = set()
    spare = []
    for index, leg in enumerate(legs):
        winner = _best_placed([result for result in leg if result.place == 1])
        if winner in holders:
            spare.append(index)
        elif winner is not None:
            found[index] = Berth(winner, passed_down=False)
            holders.add(winner)
    if not pass_down:
        return found

    # Only now, so that none is passed to a coach who wins a later leg.
    for index in spare:
        eligible = [result for result in legs[index] if result.coach not in holders and not result.status]
        heir = _best_placed(eligible)
        if heir is not None:
            found[index] = Berth(heir, passed_down=True)
            holders.add(heir)
    return found


def _points(formula: Formula, result: Result) -> Points | None:
    if formula.place_points is None:
        return result.own_points
    if result.place is None:
        return None
    if result.place > len(formula.place_points):
        return formula.other_points
    return formula.place_points[result.place - 1]


def _merit(score: Score) -> tuple[Points, float]:
    return score.points or 0, -(score.result.place or inf)


def _beyond_the_best(scores: Mapping[int, Score], best_of: int) -> dict[int, Score]:
    """Of two equal legs, the earlier is the one that counts."""
    earning = sorted((-score.points, index) for index, score in scores.items() if score.points is not None)
    return {index: scores[index]._replace(counted=False) for _, index in earning[best_of:]}


def _best_placed(results: Sequence[Result]) -> int | None:
    best = min((result.place for result in results if result.place), default=0)
    coaches = {result.coach for result in results if result.place == best}
    return coaches.pop() if len(coaches) == 1 else None
