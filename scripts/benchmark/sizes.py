"""What a logged game adds to a backup, with its indexes, its figures for the leaders and its match."""

from decimal import Decimal
from random import Random

from django.conf import settings
from django.db import transaction

from benchmark import staff
from cpc.backups.copying import back_up
from cpc.demo.board import Board
from cpc.demo.coach import POSITIONS
from games.rules.log import MOST_EVENTS
from tournaments.models import Player
from tournaments.services import matches, rosters, teams, tournaments

GAMES = 60
MOST_KILOBYTES = 25


def kilobytes_a_game(game: str) -> float:
    dice = Random()
    tournament = tournaments.create_tournament(director=None, slug=f"size-{game}", name="Sizes", game=game)
    home, away = (teams.enter_team(tournament=tournament, name=name) for name in ("Hawks", "Bears"))
    for team in (home, away):
        rosters.save_roster(team=team, players=_players(), seen=0)
    before = _backup_bytes()
    with transaction.atomic():
        for _ in range(GAMES):
            match = matches.add_match(tournament=tournament, home=home, away=away)
            Board(match, dice, staff.official()).play(MOST_EVENTS)
    return (_backup_bytes() - before) / GAMES / 1000


def report() -> None:
    staff.limit("a logged game in a backup", kilobytes_a_game("cpc"), MOST_KILOBYTES, "kB")
    staff.limit("a Table Top Football game in a backup", kilobytes_a_game("ttf"), MOST_KILOBYTES, "kB")


def _players() -> list[Player]:
    return [
        Player(number=number, name=f"Bench Player {number}", position=position, weight=Decimal("3.85"))
        for position, numbers in POSITIONS.items()
        for number in numbers
    ]


def _backup_bytes() -> int:
    file = settings.DATA_DIR / "size.sqlite3"
    back_up(file)
    size: int = file.stat().st_size
    file.unlink()
    return size
