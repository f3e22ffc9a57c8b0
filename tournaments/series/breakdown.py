"""How a total was reached, as the page shows it. A template is too slow for thousands of cells."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from markupsafe import Markup

from tournaments.series import wording
from tournaments.series.scoring import Points, Score

CELL = Markup('<td class="leg">{}<small>{}</small></td>')
EMPTY_CELL = Markup('<td class="leg"></td>')


class Breakdown(NamedTuple):
    total: str
    sum: str  # such as "25 + 16 + (4)", for a screen with no room for the cells
    cells: Markup  # one for each leg


def breakdown(points: Points, scores: Mapping[int, Score], leg_count: int) -> Breakdown:
    return _breakdown(points, tuple(scores.items()), leg_count)


@lru_cache(maxsize=2048)  # a result leaves most rows as they were
def _breakdown(points: Points, scores: tuple[tuple[int, Score], ...], leg_count: int) -> Breakdown:
    cells = [EMPTY_CELL] * leg_count
    for index, score in scores:
        cells[index] = _cell(wording.earned(score), wording.finish(score.result))
    parts = [wording.earned(score) for _, score in scores if score.points is not None]
    finishes = sorted({wording.finish(score.result) for _, score in scores})
    sum = "\N{NO-BREAK SPACE}+ ".join(parts) or ", ".join(finishes)
    return Breakdown(wording.figure(points), sum, Markup("".join(cells)))


@lru_cache(maxsize=2048)
def _cell(earned: str, finish: str) -> Markup:
    return CELL.format(earned, finish)
