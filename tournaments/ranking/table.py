"""The order of the standings, with the reason for each place."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from itertools import groupby, pairwise

from tournaments.ranking.records import Played, Record, records
from tournaments.ranking.scheme import Scheme
from tournaments.ranking.tiebreakers import TIEBREAKERS, Everyone, Mark, TieBreaker

Decisions = Sequence[Sequence[str]]  # each an order that the director gave to teams that were level


@dataclass(slots=True)
class Row:
    record: Record
    points: Decimal
    rank: int = 0
    reason: str = ""  # empty where points alone decided


Level = list[Row]  # rows that nothing can part


class Ranking:
    """Puts any of its teams in order, by their whole records: a division, or the winners of several."""

    def __init__(
        self,
        everyone: Everyone,
        scheme: Scheme,
        decisions: Decisions = (),
        championships: Sequence[Played] = (),
    ) -> None:
        """`championships` are no part of any record, but part teams that nothing else does."""
        self.everyone = everyone
        self.points = {team: record.points(scheme) for team, record in everyone.items()}
        self.rules = [TIEBREAKERS[name] for name in scheme.tiebreakers]
        self.rules += [_by_championship(championships), _by_decision(decisions)]

    def order(self, teams: Iterable[str]) -> list[Level]:
        rows = [Row(self.everyone[team], self.points[team]) for team in teams]
        rows.sort(key=lambda row: (-row.points, row.record.team.casefold()))
        tied_on_points = (list(tied) for _, tied in groupby(rows, key=lambda row: row.points))
        return ranked([level for tied in tied_on_points for level in _split(tied, self.rules, self.everyone)])

    def best(self, teams: Iterable[str]) -> Level:
        points = {team: self.points[team] for team in teams}
        most = max(points.values())
        return self.order(team for team in points if points[team] == most)[0]


def table(
    teams: Iterable[str],
    games: Iterable[Played],
    scheme: Scheme,
    decisions: Decisions = (),
    championships: Sequence[Played] = (),
) -> list[Level]:
    everyone = records(teams, games, scheme)
    return Ranking(everyone, scheme, decisions, championships).order(everyone)


def across_pools(rows: Iterable[Row], scheme: Scheme, decisions: Decisions = ()) -> list[Level]:
    """Teams from pools of any size: by points, difference, then points scored, each per game."""

    def averages(row: Row) -> tuple[Fraction, ...]:
        games, r = row.record.played or 1, row.record
        points = Fraction(row.points) / (1 if scheme.by_percentage else games)
        return points, Fraction(r.difference, games), Fraction(r.points_for, games)

    ordered = sorted((Row(row.record, row.points) for row in rows), key=averages, reverse=True)
    rules = [_by_decision(decisions)]
    return [level for _, tied in groupby(ordered, key=averages) for level in _split(list(tied), rules, {})]


def ranked(levels: list[Level]) -> list[Level]:
    rank = 1
    for level in levels:
        for row in level:
            row.rank = rank
        rank += len(level)
    return levels


def _by_championship(games: Sequence[Played]) -> TieBreaker:
    latest = {frozenset((game.home, game.away)): game for game in games if game.winner}

    def marks(group: list[Record], _: Everyone) -> list[Mark]:
        level = {record.team for record in group}
        between = [game for pair, game in latest.items() if pair <= level]
        beaten = {game.away if game.winner == "home" else game.home for game in between}
        return [Mark(0 if record.team in beaten else 1, "") for record in group]

    # Else, of three that are level, one could take the title on a tie-breaker while the others play for it.
    return TieBreaker("the Championship game", marks, restarts=False)


def _by_decision(decisions: Decisions) -> TieBreaker:
    def marks(group: list[Record], _: Everyone) -> list[Mark] | None:
        for order in reversed(decisions):
            if all(record.team in order for record in group):
                return [Mark(-order.index(record.team), "") for record in group]
        return None

    return TieBreaker("the director's decision", marks)


def _split(group: list[Row], rules: list[TieBreaker], everyone: Everyone) -> list[Level]:
    """Each part that is still tied starts again from the first rule."""
    if len(group) == 1:
        return [group]
    for position, rule in enumerate(rules):
        marks = rule.marks([row.record for row in group], everyone)
        if marks and len({mark.value for mark in marks}) > 1:
            mark_of = {row.record.team: mark for row, mark in zip(group, marks, strict=True)}
            next_rules = rules if rule.restarts else rules[position:]
            parts = [_split(part, next_rules, everyone) for part in _parts(group, mark_of)]
            _explain(parts, mark_of, rule.name)
            return [level for part in parts for level in part]
    for row in group:
        if row.record.played:
            partner = group[1] if row is group[0] else group[0]
            others = partner.record.team
            if len(group) > 2:
                others += f" and {len(group) - 2} more"
            row.reason = f"level with {others} on every tie-breaker"
    return [group]


def _parts(group: list[Row], mark_of: dict[str, Mark]) -> list[list[Row]]:
    def value(row: Row) -> Fraction | int:
        return mark_of[row.record.team].value

    return [list(rows) for _, rows in groupby(sorted(group, key=value, reverse=True), key=value)]


def _explain(parts: list[list[Level]], mark_of: dict[str, Mark], rule: str) -> None:
    def tell(row: Row, relation: str, rival: Row) -> None:
        # The closest call is the one worth telling, so a reason found within a part stands.
        if not row.reason:
            figures = _figures(mark_of[row.record.team], mark_of[rival.record.team])
            row.reason = f"{relation} {rival.record.team} on {rule}{figures}"

    for upper, lower in pairwise(parts):
        tell(upper[-1][-1], "ahead of", lower[0][0])
    tell(parts[-1][0][0], "behind", parts[-2][-1][-1])


def _figures(ours: Mark, theirs: Mark) -> str:
    if not ours.shown:
        return ""
    if ours.is_count and theirs.is_count:
        return f", {ours.shown}-{theirs.shown}"
    return f", {ours.shown} to {theirs.shown}"
