"""Who plays where, and when."""

from datetime import datetime, timedelta

from django.db import connection

from tournaments.actor import COMMAND, Actor
from tournaments.changes import changing
from tournaments.errors import Problem
from tournaments.models import STARTED, Match, Tournament
from tournaments.selectors import planning
from tournaments.services import line
from tournaments.services.matches import check_may_start
from tournaments.support import sql


def call_to_board(*, match: Match, board: int | None, actor: Actor = COMMAND) -> None:
    """None takes the game off its board, or out of the line for one."""
    tournament = match.tournament
    with changing(tournament.pk) as change:
        match.refresh_from_db()
        if board is not None:
            _check_can_be_played(match)
            if not 1 <= board <= tournament.boards:
                raise Problem(f"There is no board {board}.")
            if other := tournament.matches.filter(board=board).exclude(pk=match.pk).first():
                raise Problem(f"Board {board} is taken by {other.named}.")
            check_may_start(match, on_a_board=True)
        line.put_on_board(match, board)
        if board:
            change.note(actor, f"Put {match.named} on board {board}.")
        elif match.queued:
            change.note(actor, f"Took {match.named} out of the line for a board.")
        else:
            change.note(actor, f"Took {match.named} off its board.")
        line.move_up(tournament.pk)


def queue_for_a_board(*, match: Match, actor: Actor = COMMAND) -> None:
    """It takes the lowest free board now, or else the next that comes free. To ask again keeps its place."""
    with changing(match.tournament_id) as change:
        match.refresh_from_db()
        if match.board or match.queued:
            return
        _check_can_be_played(match)
        Match.objects.filter(pk=match.pk).update(queued=change.revision)
        change.note(actor, f"Put {match.named} in line for a board.")
        line.move_up(match.tournament_id)
        match.refresh_from_db()


def _check_can_be_played(match: Match) -> None:
    if match.status not in (Match.Status.SCHEDULED, Match.Status.LIVE):
        raise Problem(f"{match} is over, or does not know its teams yet.")


def set_times(
    *, tournament: Tournament, first: datetime, sessions_a_day: int, actor: Actor = COMMAND
) -> None:
    """Times every game still to begin. Each day starts at `first`'s hour by the venue's clock."""
    first = first.replace(tzinfo=tournament.zone)
    with changing(tournament.pk) as change:
        number, times = 0, list[sql.Row]()
        started = set(tournament.matches.filter(STARTED).values_list("pk", flat=True))
        for stage in planning.plan(tournament):
            for session in stage.sessions:
                day, sitting = divmod(number, sessions_a_day)
                # Adding to a zoned time moves its wall clock, so daylight saving shifts nothing.
                starts_at = first + timedelta(days=day, minutes=sitting * tournament.minutes_a_game)
                stored = connection.ops.adapt_datetimefield_value(starts_at)
                times += [(stored, pk) for pk in session if pk not in started]
                number += 1
        sql.update_matches(["starts_at"], times)
        change.note(actor, f"Set the times of the games, from {first:%Y-%m-%d %H:%M}.")
