"""A game whose result is taken back goes on at the board where it was."""

from django.db.models import Q

from tournaments.models import Match, Tournament


def return_to_board(tournament: Tournament, match: Match) -> None:
    """If the board is taken or one of the teams is busy, `left_board` stays set and the floor asks."""
    board, pair = match.left_board, (match.home_id, match.away_id)
    if board is None or board > tournament.boards:
        return
    playing = Q(board__isnull=False) | Q(status=Match.Status.LIVE)
    its_teams = Q(home__in=pair) | Q(away__in=pair)
    others = tournament.matches.exclude(pk=match.pk)
    if others.filter(Q(board=board) | (playing & its_teams)).exists():
        return
    others.filter(last_board=board).update(last_board=None)
    match.board, match.last_board, match.left_board = board, board, None
    match.save(update_fields=["board", "last_board", "left_board"])
