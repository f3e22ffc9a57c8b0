"""The line for a board: first come, first served."""

from django.utils import timezone

from tournaments.actor import COMMAND
from tournaments.changes import changing
from tournaments.models import IN_LINE, Match, Tournament
from tournaments.selectors import fixtures, hall


def move_up(tournament_id: int) -> None:
    """After anything that may free a board or a coach. The caller holds the lock."""
    line = list(Match.objects.filter(IN_LINE, tournament=tournament_id).order_by("queued"))
    if not line:
        return
    tournament = Tournament.objects.get(pk=tournament_id)
    free = hall.free_boards(tournament)
    absent = hall.absent(tournament, fixtures.entrants(tournament))
    for match in line:
        match.tournament = tournament
        if free and _can_start(match, absent):
            _call(match, free.pop(0))


def put_on_board(match: Match, board: int | None) -> None:
    """Either way it leaves the line."""
    if board:
        Match.objects.filter(tournament=match.tournament_id, last_board=board).update(last_board=None)
    Match.objects.filter(pk=match.pk).update(
        board=board, last_board=board, left_board=None, queued=None, touched_at=timezone.now()
    )


def _can_start(match: Match, absent: set[int]) -> bool:
    if not absent.isdisjoint(match.pair) or hall.clash(match):
        return False
    return match.begun or not fixtures.barred(match)


def _call(match: Match, board: int) -> None:
    # A change of its own, since whatever freed the board may announce only its own game.
    with changing(match.tournament_id) as change:
        put_on_board(match, board)
        change.note(COMMAND, f"Put {match.named}, which was next in line, on board {board}.")
