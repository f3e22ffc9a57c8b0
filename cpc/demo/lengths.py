"""A timed game and a game of possessions, each left half played for a visitor to finish."""

from datetime import timedelta
from random import Random

from django.contrib.auth.models import User

from cpc.demo.board import Board
from games.clock.setting import set_clock
from games.rules.core import count
from games.rules.core.events import EndHalf
from tournaments.models import Match, Tournament
from tournaments.services import matches

EVENTS_A_HALF = 20


def build(tournament: Tournament, official: User, dice: Random) -> tuple[Match, Match]:
    """Between the tournament's four teams. Gives the timed game, and then the other."""
    first, second, third, fourth = tournament.teams.order_by("pk")
    timed = matches.add_match(tournament=tournament, home=first, away=second, rules={"length": "timed"})
    _play_into_the_second_half(Board(timed, dice, official))
    counted = matches.add_match(
        tournament=tournament, home=third, away=fourth, rules={"length": "possessions"}
    )
    Board(counted, dice, official).play(EVENTS_A_HALF)
    return timed, counted


def _play_into_the_second_half(board: Board) -> None:
    board.play(EVENTS_A_HALF)
    while not count.may_end_half(board.now.state):
        board.play()
    board.log(EndHalf())
    board.play(EVENTS_A_HALF // 2)
    set_clock(match=board.match, actor=board.actor, left=timedelta(minutes=20), running=True)
