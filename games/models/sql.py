"""The games app's hand-written SQL.

Each of these runs for every play, or for every row of an amendment, and the ORM takes several times
longer to write such a query than the database takes to run it. Anything else uses the ORM.
"""

from collections.abc import Sequence
from datetime import UTC, datetime
from uuid import UUID

from django.db import connection
from django.utils import timezone

from games.models.tables import Play
from tournaments.support.sql import cursor_for_repeats, rows


def game(match_id: int) -> tuple[int, int, str, str] | None:
    """Its revision, length, state and redo."""
    found = rows("SELECT revision, length, state, redo FROM games_game WHERE match_id = %s", match_id)
    return found[0] if found else None


def header(match_id: int) -> str:
    found = rows("SELECT header FROM games_game WHERE match_id = %s", match_id)
    return str(found[0][0]) if found else ""


def header_and_players(match_id: int, home_id: int, away_id: int) -> list[tuple[int, str, str]]:
    """Each player's team, number and name. The header comes as the name in a row whose team is 0."""
    return rows(
        "SELECT 0, '', header FROM games_game WHERE match_id = %s"
        " UNION ALL SELECT team_id, number, name FROM tournaments_player WHERE team_id IN (%s, %s)",
        match_id,
        home_id,
        away_id,
    )


def plays(match_id: int, first: int, last: int) -> list[tuple[int, str, str]]:
    """The id, event and checkpoint of each that stands between those numbers."""
    return rows(
        "SELECT id, event, checkpoint FROM games_play"
        " WHERE game_id = %s AND undone_at IS NULL AND number BETWEEN %s AND %s ORDER BY number",
        match_id,
        first,
        last,
    )


def revision_made_by(match_id: int, client_id: UUID) -> int | None:
    found = rows(
        "SELECT revision FROM games_play WHERE game_id = %s AND client_id = %s", match_id, client_id.hex
    )
    return found[0][0] if found else None


def half_began(match_id: int) -> datetime | None:
    found = rows(
        "SELECT logged_at FROM games_play"
        " WHERE game_id = %s AND undone_at IS NULL AND begins_half ORDER BY number DESC LIMIT 1",
        match_id,
    )
    return found[0][0].replace(tzinfo=UTC) if found else None


def officials_last(match_id: int) -> int:
    ((number,),) = rows(
        "SELECT MAX(number) FROM games_play WHERE game_id = %s AND undone_at IS NULL AND NOT by_coach",
        match_id,
    )
    return int(number or 0)


def add_play(play: Play) -> None:
    now = connection.ops.adapt_datetimefield_value(timezone.now())
    with cursor_for_repeats() as cursor:
        cursor.execute(
            "INSERT INTO games_play (game_id, client_id, number, revision, event, checkpoint, begins_half,"
            " logged_by_id, by_coach, logged_at, inserted, undone_in, terms)"
            " VALUES (%s, %s, %s, %s, %s, %s, %s, %s, %s, %s, FALSE, 0, '')",
            [
                play.game_id,
                play.client_id.hex,
                play.number,
                play.revision,
                play.event,
                play.checkpoint,
                play.begins_half,
                play.logged_by_id,
                play.by_coach,
                now,
            ],
        )


def update_game(match_id: int, *, revision: int, length: int, state: str, redo: str) -> None:
    with cursor_for_repeats() as cursor:
        cursor.execute(
            "UPDATE games_game SET revision = %s, length = %s, state = %s, redo = %s WHERE match_id = %s",
            [revision, length, state, redo, match_id],
        )


def move_plays(moves: Sequence[tuple[int, str, int]]) -> None:
    """Each is a new number, a checkpoint, and the id of the play that gets them."""
    with connection.cursor() as cursor:
        cursor.executemany("UPDATE games_play SET number = %s, checkpoint = %s WHERE id = %s", moves)
