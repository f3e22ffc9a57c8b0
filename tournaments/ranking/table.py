"""The order of the standings, with the reason for each place."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby, pairwise

from tournaments.ranking.records import Played, Record, records
from tournaments.ranking.tiebreakers import TIEBREAKERS, Mark


@dataclass(slots=True)
class Row:
    record: Record
    rank: int = 0
    reason: str = ""  # empty where points alone decided


def table(teams: Iterable[str], games: Iterable[Played]) -> list[Row]:
    ordered = sorted(records(teams, games), key=lambda r: (-r.points, r.team.casefold()))
    rows: list[Row] = []
    for _, tied in groupby(ordered, key=lambda r: r.points):
        for level in _split([Row(record) for record in tied]):
            for row in level:
                row.rank = len(rows) + 1
            rows += level
    return rows


def _split(group: list[Row]) -> list[list[Row]]:
    """Sets of rows that nothing can part, best first. Each part starts again from the first rule."""
    if len(group) == 1:
        return [group]
    for rule in TIEBREAKERS.values():
        marks = rule.marks([row.record for row in group])
        if marks and len({mark.value for mark in marks}) > 1:
            return _part(group, marks, rule.name)
    for row in group:
        if row.record.played:
            partner = group[row is group[0]].record.team
            others = f"{partner}{f' and {len(group) - 2} more' if len(group) > 2 else ''}"
            row.reason = f"level with {others} on every tie-breaker"
    return [group]


def _part(group: list[Row], marks: list[Mark], rule: str) -> list[list[Row]]:
    mark_of = {row.record.team: mark for row, mark in zip(group, marks, strict=True)}

    def value(row: Row) -> object:
        return mark_of[row.record.team].value

    def reason(row: Row, relation: str, rival: Row) -> str:
        ours, theirs = mark_of[row.record.team].shown, mark_of[rival.record.team].shown
        figures = f"{ours}-{theirs}" if f"{ours}{theirs}".isdigit() else f"{ours} to {theirs}"
        return f"{relation} {rival.record.team} on {rule}, {figures}"

    ordered = sorted(group, key=lambda row: mark_of[row.record.team].value, reverse=True)
    parts = [_split(list(rows)) for _, rows in groupby(ordered, key=value)]
    # The closest call is the one worth telling, so a reason found within a part stands.
    for upper, lower in pairwise(parts):
        above = upper[-1][-1]
        above.reason = above.reason or reason(above, "ahead of", lower[0][0])
    last = parts[-1][0][0]
    last.reason = last.reason or reason(last, "behind", parts[-2][-1][-1])
    return [level for part in parts for level in part]
