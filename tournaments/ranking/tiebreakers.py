"""Each tie-breaker marks a whole tied group at once, higher being better, or passes if it cannot."""

from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple

from tournaments.ranking.records import Record


class Mark(NamedTuple):
    value: Fraction | int
    shown: str


class TieBreaker(NamedTuple):
    name: str
    marks: Callable[[list[Record]], list[Mark] | None]


def _among_themselves(group: list[Record]) -> list[Record] | None:
    """Their records against each other, if each pair has met."""
    teams, among = {record.team for record in group}, []
    for record in group:
        among.append(record.against(teams))
        if len({outing.opponent for outing in among[-1].outings}) < len(teams) - 1:
            return None
    return among


def _head_to_head(group: list[Record]) -> list[Mark] | None:
    if not (among := _among_themselves(group)):
        return None
    return [
        Mark(
            Fraction(2 * r.wins + r.ties, 2 * r.played),
            str(r.points_for) if r.played == 1 else f"{r.wins}-{r.losses}-{r.ties}",
        )
        for r in among
    ]


def _head_to_head_difference(group: list[Record]) -> list[Mark] | None:
    among = _among_themselves(group)
    return _difference(among) if among else None


def _difference(group: list[Record]) -> list[Mark]:
    return [Mark(r.difference, f"{r.difference:+}" if r.difference else "0") for r in group]


def _points_for(group: list[Record]) -> list[Mark]:
    return [Mark(r.points_for, str(r.points_for)) for r in group]


TIEBREAKERS = {
    "head_to_head": TieBreaker("head-to-head", _head_to_head),
    "head_to_head_difference": TieBreaker("head-to-head difference", _head_to_head_difference),
    "difference": TieBreaker("difference", _difference),
    "points_for": TieBreaker("points scored", _points_for),
}
