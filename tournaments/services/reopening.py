"""A game whose result is taken back goes on at the board where it was."""

from tournaments.models import Match, Tournament
from tournaments.selectors import hall


def return_to_board(tournament: Tournament, match: Match) -> None:
    """If the board is taken or one of the coaches is busy, `left_board` stays set and the floor asks."""
    board = match.left_board
    if board is None or board not in hall.free_boards(tournament) or hall.clash(match):
        return
    tournament.matches.filter(last_board=board).update(last_board=None)
    match.board, match.last_board, match.left_board = board, board, None
    match.save(update_fields=["board", "last_board", "left_board"])
