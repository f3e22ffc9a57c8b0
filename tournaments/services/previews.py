"""What a change would do, found by making it and rolling it back."""

from collections.abc import Callable, Iterator
from typing import NamedTuple, TypeVar

from django.db import transaction

from tournaments.changes import changing
from tournaments.draws.qualifying import ordinal
from tournaments.models import Stage, Tournament
from tournaments.selectors import fixtures, standings

T = TypeVar("T")


class GameLine(NamedTuple):
    play: str  # its teams, with the score if it has begun
    awarded_to: str = ""

    def __str__(self) -> str:
        if self.awarded_to:
            return f"{self.play}, awarded to {self.awarded_to}"
        return self.play


class TableLine(NamedTuple):
    whose: str
    standing: str


class Consequence(NamedTuple):
    subject: str  # the champion, a game, or a team in a table
    change: str

    def __str__(self) -> str:
        return f"{self.subject}: {self.change}"


class Snapshot(NamedTuple):
    games: dict[int, GameLine]  # by number
    rows: dict[tuple[Stage | None, str, int], TableLine]  # by stage, pool and team
    champion: str


def rehearse(tournament: Tournament, action: Callable[[], T]) -> T:
    with changing(tournament.pk):
        result = action()
        transaction.set_rollback(True)
    return result


def consequences(tournament: Tournament, action: Callable[[], object]) -> list[Consequence]:
    """Really does `action`. The caller holds the lock, and rolls back if this is only a preview."""
    before = _snapshot(tournament)
    action()
    return list(_differences(before, _snapshot(tournament)))


def _snapshot(tournament: Tournament) -> Snapshot:
    tournament = Tournament.objects.get(pk=tournament.pk)
    teams = fixtures.entrants(tournament)
    listed = fixtures.with_entrants(fixtures.listed(tournament), teams)
    games = {game.match.number or 0: _game_line(game) for game in listed}
    tables = standings.tables(tournament, teams)
    rows = {}
    for table in tables:
        for row in table.rows:
            rows[table.stage, table.pool, row.team.pk] = _table_line(table, row)
    champion = standings.champion(list(tournament.stages.all()), tables)
    return Snapshot(games, rows, champion.label if champion else "nobody yet")


def _game_line(game: fixtures.Fixture) -> GameLine:
    match, home, away = game
    play = f"{home.label} v {away.label}"
    if match.begun:
        play = f"{home.label} {match.home_score}, {away.label} {match.away_score}"
    if not match.ending:
        return GameLine(play)
    winner = {"home": home.label, "away": away.label}.get(match.winner, "nobody")
    return GameLine(play, awarded_to=winner)


def _table_line(table: standings.Table, row: standings.Standing) -> TableLine:
    title = table.title or "Standings"
    record = f"{row.record.wins}-{row.record.losses}-{row.record.ties}"
    return TableLine(f"{title}, {row.team.label}", f"{ordinal(row.rank)} ({record}, {row.points} pts)")


def _differences(before: Snapshot, after: Snapshot) -> Iterator[Consequence]:
    if before.champion != after.champion:
        yield Consequence("Champion", f"{before.champion} → {after.champion}")
    for number in sorted(before.games.keys() | after.games.keys()):
        was, now = before.games.get(number), after.games.get(number)
        if was == now:
            continue
        if now is None:
            yield Consequence(f"Game {number}", f"{was} → off the schedule")
        elif was is None or (was.play == now.play and not was.awarded_to):  # it is new, or newly awarded
            yield Consequence(f"Game {number}", str(now))
        else:
            yield Consequence(f"Game {number}", f"{was} → {now}")
    for key, line in after.rows.items():
        earlier = before.rows.get(key)
        if earlier and earlier.standing != line.standing:
            yield Consequence(line.whose, f"{earlier.standing} → {line.standing}")
