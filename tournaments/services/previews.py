"""What a change would do, found by making it and rolling it back."""

from collections.abc import Callable, Iterator
from typing import NamedTuple, TypeVar

from django.db import transaction

from tournaments.changes import changing
from tournaments.draws.qualifying import ordinal
from tournaments.models import BEGUN, Stage, Tournament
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
    games = dict(_game_lines(tournament, teams))
    tables = standings.tables(tournament, teams)
    rows = {}
    for table in tables:
        for row in table.rows:
            rows[table.stage, table.pool, row.team.pk] = _table_line(table, row)
    champion = standings.champion(list(tournament.stages.all()), tables)
    return Snapshot(games, rows, champion.label if champion else "nobody yet")


def _game_lines(tournament: Tournament, teams: fixtures.Entrants) -> Iterator[tuple[int, GameLine]]:
    """From a few columns, since thousands of whole matches take long to load."""
    labels = {pk: team.label for pk, team in teams.items()}
    listed = fixtures.listed(tournament).order_by().annotate(has_begun=BEGUN)
    sides = ("home", "home_awaits", "home_score", "away", "away_awaits", "away_score")
    for row in listed.values_list("number", "has_begun", "ending", "winner", *sides):
        number, begun, ending, winner, home, home_awaits, home_score, away, away_awaits, away_score = row
        home, away = labels.get(home, home_awaits), labels.get(away, away_awaits)
        play = f"{home} {home_score}, {away} {away_score}" if begun else f"{home} v {away}"
        awarded_to = {"home": home, "away": away}.get(winner, "nobody") if ending else ""
        yield number, GameLine(play, awarded_to)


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
