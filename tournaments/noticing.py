"""What a write has changed, found by watching the database, so that no service has to say.

Games, teams and rosters are read just before the first statement that writes to them, and compared
afterwards. A write to any other table may show on any page.
"""

import re
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

from django.db import connection
from django.db.models import Q

from tournaments.models import UNDECIDED, Match, Note, Player, Team, Weighing
from tournaments.support import sql

GAMES, TEAMS, NOTES = Match._meta.db_table, Team._meta.db_table, Note._meta.db_table
ROSTERS = (Player._meta.db_table, Weighing._meta.db_table)
COMPARED = (GAMES, TEAMS, *ROSTERS)
READING = re.compile(r"[\s(]*(SELECT|SAVEPOINT|RELEASE|ROLLBACK)\b")
WRITING = re.compile(r'\s*(?:UPDATE|INSERT INTO|DELETE FROM)\s+"?(\w+)')
MOST_ROWS = 600  # to compare more would hold the lock for long, and spare few pages

# Of a team's columns, those that show only on its own pages and the desk's; and those and its games'.
PRESENCE = {"presence", "presence_at"}
WEIGH_IN = {"roster_revision", "spare_bases", "equipment", "overridden_faults", "override_reason"}
ITS_OWN = PRESENCE | WEIGH_IN | {"overridden_by_id", "uses_pass", "passes_revoked"}
# Of a game's columns, those on which no table depends; and all on which one does while it has no result.
ASIDE = {"board", "last_board", "left_board", "signed_by", "signed_on", "disputed_by", "called_at"}
OF_A_FIXTURE = ("stage_id", "pool", "round", "home_id", "away_id", "counts", "championship")

Row = dict[str, Any]
Difference = tuple[Row, Row]  # as it was and as it is; empty where it did not exist
Pool = tuple[int | None, str]  # with its stage


@dataclass
class Touched:
    anything: bool = False  # if so, the rest is not filled in
    results: bool = False
    matches: set[int] = field(default_factory=set)
    boards: set[int] = field(default_factory=set)
    teams: set[int] = field(default_factory=set)  # whose games, table, roster or presence have changed


class Watch:
    def __init__(self, tournament_id: int) -> None:
        self.tournament_id = tournament_id
        self.before: dict[str, sql.Table] = {}
        self.wrote = self.wrote_elsewhere = False

    def __call__(self, execute: Callable[..., Any], statement: str, *details: Any) -> Any:
        """Django passes each statement through this."""
        if self.wrote_elsewhere or statement == sql.NEXT_REVISION or READING.match(statement):
            return execute(statement, *details)
        self.wrote = True
        writing = WRITING.match(statement)
        table = writing[1] if writing else ""
        if table in COMPARED and table not in self.before:
            self.before[table] = self._read(table)
        result = execute(statement, *details)
        if table not in (*COMPARED, NOTES) and not _found_no_row(statement, details[-1]["cursor"]):
            self.wrote_elsewhere = True
        return result

    def touched(self) -> Touched:
        """A frame that writes nothing is there to tell of a change that was made outside it."""
        if self.wrote_elsewhere or not self.wrote:
            return Touched(anything=True)
        changed = {table: list(islice(self._changed(table), MOST_ROWS)) for table in COMPARED}
        if any(len(rows) == MOST_ROWS for rows in changed.values()):
            return Touched(anything=True)
        if any(_without(ITS_OWN, was) != _without(ITS_OWN, now) for was, now in changed[TEAMS]):
            return Touched(anything=True)
        if any(_undrawn_dates(was) != _undrawn_dates(now) for was, now in changed[GAMES]):
            return Touched(anything=True)
        touched = Touched()
        self._add_teams(touched, changed)
        self._add_games(touched, changed[GAMES])
        return touched

    def _add_teams(self, touched: Touched, changed: dict[str, list[Difference]]) -> None:
        teams = {row["team_id"] for table in ROSTERS for pair in changed[table] for row in pair if row}
        for was, now in changed[TEAMS]:
            touched.teams.add(now["id"])
            if _without(PRESENCE, was) != _without(PRESENCE, now):
                teams.add(now["id"])
        if teams:
            touched.teams |= teams
            theirs = Match.objects.filter(Q(home__in=teams) | Q(away__in=teams))
            touched.matches.update(theirs.values_list("pk", flat=True))

    def _add_games(self, touched: Touched, changed: list[Difference]) -> None:
        pools: set[Pool] = set()
        results: set[int] = set()  # the ids of the games that changed those
        for was, now in changed:
            for game in filter(None, (was, now)):
                touched.matches.add(game["id"])
                touched.teams.update(filter(None, (game["home_id"], game["away_id"])))
                touched.boards.update(filter(None, (game["board"], game["last_board"])))
                if _as_tables_see(was) != _as_tables_see(now):
                    pools.add((game["stage_id"], game["pool"]))
                    results.add(game["id"])
        if pools:
            touched.results = True
            touched.teams |= self._teams_in(pools, results)

    def _read(self, table: str) -> sql.Table:
        return sql.whole_table(table, self.tournament_id, by_team=table in ROSTERS)

    def _changed(self, table: str) -> Iterator[Difference]:
        if table not in self.before:
            return
        before, after = self.before[table], self._read(table)
        for pk in before.rows.keys() | after.rows.keys():
            if before.rows.get(pk) != after.rows.get(pk):
                yield before.named(pk), after.named(pk)

    def _teams_in(self, pools: set[Pool], results: set[int]) -> set[int]:
        """A stage that has no other game left may have ended, or be open again, for all of its pools."""
        stages = {stage for stage, _ in pools}
        if None in stages:  # such games are in tables that have no seats, or decide the title
            return set(Team.objects.filter(tournament=self.tournament_id).values_list("pk", flat=True))
        undecided = Match.objects.filter(UNDECIDED, stage__in=stages).values_list("pk", "stage")
        at_an_end = stages - {stage for pk, stage in undecided if pk not in results}
        return {
            team
            for stage, pool, team in sql.seats(self.tournament_id)
            if team and (stage in at_an_end or (stage, pool) in pools)
        }


class _Watching(threading.local):
    def __init__(self) -> None:
        self.tournaments: set[int] = set()


_watching = _Watching()


@contextmanager
def watching(tournament_id: int) -> Iterator[Watch | None]:
    """None inside another watch of the same tournament, which sees it all. The caller holds the lock."""
    if tournament_id in _watching.tournaments:
        yield None
        return
    watch = Watch(tournament_id)
    _watching.tournaments.add(tournament_id)
    try:
        with connection.execute_wrapper(watch):
            yield watch
    finally:
        _watching.tournaments.remove(tournament_id)


def _found_no_row(statement: str, cursor: Any) -> bool:
    """SQLite counts the rows of a RETURNING only as they are fetched."""
    return cursor.rowcount == 0 and "RETURNING" not in statement


def _without(columns: set[str], row: Row) -> Row:
    return {column: value for column, value in row.items() if column not in columns}


def _undrawn_dates(game: Row) -> Row:
    """They may make the tournament a season, which shows on every page."""
    if game.get("stage_id"):
        return {}
    return {column: game[column] for column in ("starts_at", "played_on") if game.get(column)}


def _as_tables_see(game: Row) -> Row:
    if game.get("status") in (Match.Status.SCHEDULED, Match.Status.LIVE):
        return {column: game[column] for column in OF_A_FIXTURE}
    return _without(ASIDE, game)
