"""All of this app's hand-written SQL.

The ORM takes about 0.4 ms to write a query that then runs in a tenth of that. So a query belongs here only
if every play or every drawing of the standings makes it, or if the ORM has no good way to say it.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

from django.db import connection
from django.db.backends.utils import CursorWrapper
from msgspec import json

Row = tuple[Any, ...]

# The fields of `fixtures.Entrant`.
ENTRANTS = """
    SELECT team.id, team.name, colour, "trim", coach.name, short_name, pool, "left", left_when, left_in,
        coach_id, coach_tag, presence
    FROM tournaments_team team LEFT JOIN tournaments_coach coach ON coach.id = coach_id
"""
NEXT_REVISION = "UPDATE tournaments_tournament SET revision = revision + 1 WHERE id = %s RETURNING revision"


class Table(NamedTuple):
    columns: list[str]
    rows: dict[int, Row]  # by id

    def named(self, pk: int) -> dict[str, Any]:
        """Empty if there is no such row."""
        return dict(zip(self.columns, self.rows.get(pk, ()), strict=False))


def cursor_for_repeats() -> CursorWrapper:
    """For SQL whose text never changes. PostgreSQL then plans it once, where planning is most of its time.

    Django's own cursor puts the values into the text, so that no two of its queries are alike.
    """
    wrapper = connection.cursor()
    # Django's log of queries cannot read the text of one that was planned earlier.
    if connection.vendor == "postgresql" and not connection.queries_logged:
        from psycopg import Cursor  # a laptop on SQLite may be unable to load it

        wrapper.cursor = Cursor(connection.connection)
    return wrapper


def rows(sql: str, *params: int | str) -> list[Row]:
    with cursor_for_repeats() as cursor:
        cursor.execute(sql, params)
        return list(cursor.fetchall())


def next_revision(tournament_id: int) -> int | None:
    """Counts a change, and so takes the tournament's lock. None if there is no such tournament."""
    found = rows(NEXT_REVISION, tournament_id)
    return found[0][0] if found else None


def whole_table(name: str, tournament_id: int, *, by_team: bool) -> Table:
    """A tournament's rows, with every column as it is stored."""
    its_own = "tournament_id = %s"
    if by_team:
        its_own = f"team_id IN (SELECT id FROM tournaments_team WHERE {its_own})"
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT * FROM {name} WHERE {its_own}", [tournament_id])
        columns = [column[0] for column in cursor.description]
        pk = columns.index("id")
        return Table(columns, {row[pk]: row for row in cursor.fetchall()})


def staff_role(tournament_id: int, user_id: int) -> int | None:
    found = rows(
        "SELECT role FROM tournaments_staff WHERE tournament_id = %s AND user_id = %s", tournament_id, user_id
    )
    return found[0][0] if found else None


def entrants(tournament_id: int) -> list[Row]:
    """In order of entry."""
    return rows(f"{ENTRANTS} WHERE tournament_id = %s ORDER BY team.id", tournament_id)


def two_entrants(home_id: int, away_id: int) -> list[Row]:
    return rows(f"{ENTRANTS} WHERE team.id IN (%s, %s)", home_id, away_id)


def finished_games(tournament_id: int) -> Sequence[Sequence[Any]]:
    """By number, without the exhibitions. From `home_score` on, the columns are those of `records.Played`."""
    columns = """
        number, id, stage_id, pool, counts, provisional, home_id, away_id,
        home_score, away_score, winner, ending, home_touchdowns, away_touchdowns, home_yards, away_yards
    """
    games = "tournaments_match WHERE tournament_id = %s AND status = 'final' AND (counts OR championship)"
    if connection.vendor != "sqlite":
        return rows(f"SELECT {columns} FROM {games} ORDER BY number", tournament_id)
    # Python's driver is slow for each cell that it fetches, so they come as one.
    ((text,),) = rows(f"SELECT json_group_array(json_array({columns})) FROM {games}", tournament_id)
    return sorted(json.decode(text), key=lambda game: game[0] or 0)


def seats(tournament_id: int) -> list[Row]:
    return rows(
        """
        SELECT stage_id, pool, team_id
        FROM tournaments_seat JOIN tournaments_stage stage ON stage.id = stage_id
        WHERE tournament_id = %s ORDER BY seed
        """,
        tournament_id,
    )


def seats_by_table(tournament_id: int) -> list[Row]:
    """As `seats`, with a league's divisions in place of pools."""
    return rows(
        """
        SELECT stage_id, COALESCE(NULLIF(division, ''), pool), team_id
        FROM tournaments_seat JOIN tournaments_stage stage ON stage.id = stage_id
        WHERE tournament_id = %s ORDER BY seed
        """,
        tournament_id,
    )


def divisions(tournament_id: int) -> list[Row]:
    """Of the teams that have one."""
    return rows(
        "SELECT id, division FROM tournaments_team WHERE tournament_id = %s AND division <> ''", tournament_id
    )


def insert_matches(columns: Sequence[str], new: Sequence[Row]) -> None:
    names = ", ".join(f'"{column}"' for column in columns)
    blanks = ", ".join("%s" for _ in columns)
    with connection.cursor() as cursor:
        cursor.executemany(f"INSERT INTO tournaments_match ({names}) VALUES ({blanks})", new)


def update_matches(columns: Sequence[str], changed: Sequence[Row]) -> None:
    """Each row is a value for each column, and then the match's id.

    For a large draw, saving each match takes ten times as long, and `bulk_update` a hundred times.
    """
    assignments = ", ".join(f'"{column}" = %s' for column in columns)
    with connection.cursor() as cursor:
        cursor.executemany(f"UPDATE tournaments_match SET {assignments} WHERE id = %s", changed)


def advisory_lock(key: int) -> None:
    """PostgreSQL only. It is held until the transaction ends."""
    rows("SELECT pg_advisory_xact_lock(%s)", key)


def notify(channel: str, payload: str) -> None:
    """PostgreSQL only. It is delivered when the transaction commits, and never if it does not."""
    rows("SELECT pg_notify(%s, %s)", channel, payload)
