"""What a change would do, found by making it and rolling it back."""

from collections.abc import Callable, Iterator
from typing import NamedTuple, TypeVar

from django.db import transaction

from tournaments.changes import changing
from tournaments.draws.qualifying import ordinal
from tournaments.models import Tournament
from tournaments.selectors import fixtures, standings

T = TypeVar("T")


class Snapshot(NamedTuple):
    games: dict[int, str]
    rows: dict[tuple[str, str], str]
    champion: str


def rehearse(tournament: Tournament, action: Callable[[], T]) -> T:
    with changing(tournament.pk):
        result = action()
        transaction.set_rollback(True)
    return result


def consequences(tournament: Tournament, action: Callable[[], object]) -> list[str]:
    """Really does `action`. The caller holds the lock, and rolls back if this is only a preview."""
    before = _snapshot(tournament)
    action()
    return list(_differences(before, _snapshot(tournament)))


def _snapshot(tournament: Tournament) -> Snapshot:
    tournament = Tournament.objects.get(pk=tournament.pk)
    teams, games = fixtures.entrants(tournament), {}
    for match, home, away in fixtures.with_entrants(fixtures.listed(tournament), teams):
        said = f"{home.name} v {away.name}"
        if match.begun:
            said = f"{home.name} {match.home_score}, {away.name} {match.away_score}"
        if match.ending:
            winner = {"home": home.name, "away": away.name}.get(match.winner, "nobody")
            said += f", awarded to {winner}"
        games[match.number or 0] = said
    tables = standings.tables(tournament, teams)
    rows = {
        (table.title or "Standings", row.team.name): (
            f"{ordinal(row.rank)} ({row.record.wins}-{row.record.losses}-{row.record.ties}, {row.points} pts)"
        )
        for table in tables
        for row in table.rows
    }
    champion = standings.champion(list(tournament.stages.all()), tables)
    return Snapshot(games, rows, champion.name if champion else "nobody yet")


def _differences(before: Snapshot, after: Snapshot) -> Iterator[str]:
    if before.champion != after.champion:
        yield f"Champion: {before.champion} → {after.champion}"
    for number in sorted(before.games.keys() | after.games.keys()):
        was, now = before.games.get(number), after.games.get(number)
        if was is None or (now and now != was and now.startswith(was)):
            yield f"Game {number}: {now}"
        elif was != now:
            yield f"Game {number}: {was} → {now or 'off the schedule'}"
    for (table, team), now in after.rows.items():
        if (was := before.rows.get((table, team), now)) != now:
            yield f"{table}, {team}: {was} → {now}"
