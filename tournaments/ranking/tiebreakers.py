"""Each tie-breaker marks a whole tied group at once, higher being better, or passes if it cannot."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import NamedTuple

from tournaments.ranking.records import LOST, WON, Record
from tournaments.ranking.scheme import ratio


class Mark(NamedTuple):
    value: Fraction | int
    shown: str
    is_count: bool = False  # two of these are written like a score


Everyone = Mapping[str, Record]
Marker = Callable[[list[Record], Everyone], list[Mark] | None]


class TieBreaker(NamedTuple):
    name: str
    marks: Marker
    restarts: bool = True  # those whom it leaves level go back to the first rule


def _each(mark: Callable[[Record], Mark]) -> Marker:
    return lambda group, _: [mark(record) for record in group]


def _among_themselves(mark: Callable[[Record], Mark]) -> Marker:
    """Marks their records against each other, if each pair has met."""

    def marks(group: list[Record], _: Everyone) -> list[Mark] | None:
        teams = {record.team for record in group}
        for record in group:
            if len(teams & {outing.opponent for outing in record.outings}) < len(teams) - 1:
                return None
        return [mark(record.against(teams)) for record in group]

    return marks


def _strength(least_result: int) -> Marker:
    """The combined winning percentage of the opponents against whom a team did at least so well."""

    def mark(record: Record, everyone: Everyone) -> Mark:
        rivals = [everyone[o.opponent] for o in record.outings if o.opponent and o.result >= least_result]
        value = Fraction(sum(r.half_wins for r in rivals), 2 * sum(r.played for r in rivals) or 1)
        return Mark(value, str(ratio(value.numerator, value.denominator, 3)))

    return lambda group, everyone: [mark(record, everyone) for record in group]


def _division_record(group: list[Record], everyone: Everyone) -> list[Mark] | None:
    """Only between teams of one division, each of which has played in it."""
    divisions = {record.division for record in group}
    if len(divisions) > 1 or "" in divisions:
        return None
    return _against(group, {team for team, record in everyone.items() if record.division in divisions})


def _common_games(group: list[Record], _: Everyone) -> list[Mark] | None:
    """Against the opponents that every one of them has played."""
    met = [{outing.opponent for outing in record.outings if outing.opponent} for record in group]
    return _against(group, set.intersection(*met))


def _against(group: list[Record], opponents: set[str]) -> list[Mark] | None:
    parts = [record.against(opponents) for record in group]
    if not all(part.played for part in parts):
        return None
    return [Mark(part.percentage, f"{part.wins}-{part.losses}-{part.ties}") for part in parts]


def _total_yards(group: list[Record], _: Everyone) -> list[Mark] | None:
    if any(outing.yards is None for record in group for outing in record.outings):
        return None
    return [_count(sum(outing.yards or 0 for outing in record.outings)) for record in group]


def _count(n: int) -> Mark:
    return Mark(n, str(n), is_count=n >= 0)


def _results(r: Record) -> Mark:
    if r.played == 1:
        return Mark(r.percentage, str(r.points_for), is_count=True)
    return Mark(r.percentage, f"{r.wins}-{r.losses}-{r.ties}")


def _points_allowed(r: Record) -> Mark:
    return Mark(-r.points_against, str(r.points_against), is_count=True)


def _difference(r: Record) -> Mark:
    return Mark(r.difference, f"{r.difference:+}" if r.difference else "0")


TIEBREAKERS = {
    "head_to_head": TieBreaker("head-to-head", _among_themselves(_results)),
    "head_to_head_difference": TieBreaker("head-to-head difference", _among_themselves(_difference)),
    "difference": TieBreaker("difference", _each(_difference)),
    "points_for": TieBreaker("points scored", _each(lambda r: _count(r.points_for))),
    "points_against": TieBreaker("points allowed", _each(_points_allowed)),
    "wins": TieBreaker("wins", _each(lambda r: _count(r.wins))),
    "strength_of_schedule": TieBreaker("strength of schedule", _strength(LOST)),
    "strength_of_victory": TieBreaker("strength of victory", _strength(WON)),
    "total_yards": TieBreaker("total yards", _total_yards),
    "division_record": TieBreaker("division record", _division_record),
    "common_games": TieBreaker("common games", _common_games),
}
