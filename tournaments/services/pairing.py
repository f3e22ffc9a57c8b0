"""Two coaches who are ready to play each other."""

from tournaments.actor import COMMAND, Actor
from tournaments.changes import changing
from tournaments.errors import Problem
from tournaments.models import IN_LINE, Match, Stage, Team
from tournaments.selectors import hall, offers
from tournaments.services import boards, matches


def pair(*, one: Team, other: Team, board: int | None = None, actor: Actor = COMMAND) -> Match:
    """Calls the game that they are due, or else a new one. With no board free, it gets in line."""
    with changing(one.tournament_id):
        for team in (one, other):
            team.refresh_from_db()
            if team.left:
                raise Problem(f"{team} has left the tournament.")
        tournament = one.tournament
        match = offers.due_between(tournament, one.pk, other.pk) or _new_game(one, other, actor)
        if match.board:
            raise Problem(f"{one} and {other} are on board {match.board} already.")
        if queued := hall.clash(match, IN_LINE):
            raise Problem(f"One of them is in line for {queued.named}. Take that out of the line first.")
        if board is None:
            board = min(hall.free_boards(tournament), default=None)
        if board is None:
            matches.check_may_start(match, on_a_board=True)
            boards.queue_for_a_board(match=match, actor=actor)
        else:
            boards.call_to_board(match=match, board=board, actor=actor)
        match.refresh_from_db()
    return match


def _new_game(home: Team, away: Team, actor: Actor) -> Match:
    """Adding it finds its stage. A refusal rolls it back."""
    match = matches.add_match(tournament=home.tournament, home=home, away=away, actor=actor)
    if why := _why_not(match):
        raise Problem(f"{home} and {away} have no game due, and {why}. You can add one under Schedule.")
    return match


def _why_not(match: Match) -> str:
    stage = match.stage
    if stage is None:
        return "the draw has no place for one" if match.tournament.stages.exists() else ""
    if stage.format != Stage.Format.CHALLENGE:
        return f"in {stage} the draw says who plays whom"
    return f"{stage} is closed" if stage.closed else ""
