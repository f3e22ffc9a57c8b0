"""Where a coach stands in each series, for their career."""

from typing import NamedTuple

from tournaments.draws.qualifying import ordinal
from tournaments.models import Coach, Leg, Series, Tournament
from tournaments.series import rights, selectors, wording
from tournaments.series.selectors import Row, SeriesTable


class Line(NamedTuple):
    leg: Tournament
    finish: str
    points: str


class Standing(NamedTuple):
    series: Series
    lines: list[Line]
    rank: str
    total: str
    has_a_berth: bool


class InSeries(NamedTuple):
    standings: list[Standing]  # the latest series first
    topics: list[str]  # a leg that the coach missed can still move their rank


def in_series(coach: Coach) -> InSeries:
    entered = Leg.objects.filter(rights.COUNTS, tournament__teams__coach=coach)
    standings, topics = [], set()
    for series in Series.objects.filter(pk__in=entered.values("series")).order_by("-pk"):
        table = selectors.table(series)
        standings += [_standing(table, row) for row in table.rows if row.coach_id == coach.pk]
        topics.update(table.topics)
    return InSeries(standings, sorted(topics))


def _standing(table: SeriesTable, row: Row) -> Standing:
    lines = [
        Line(table.legs[index].tournament, wording.finish(score.result), wording.earned(score))
        for index, score in row.scores.items()
    ]
    rank = f"{ordinal(row.rank)} of {len(table.rows)}"
    if sum(other.rank == row.rank for other in table.rows) > 1:
        rank = f"Joint {rank}"
    return Standing(table.series, lines, rank, wording.figure(row.points), row.berth is not None)
