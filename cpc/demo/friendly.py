"""A friendly that has been played, so that it has a recap to share and a rematch to start."""

from random import Random

from django.contrib.auth.models import User

from cpc.demo.board import Board
from games.friendlies import services
from tournaments.models import Match


def build(maker: User) -> Match:
    home, away = "Kitchen Kings", "Attic Aces"
    match = services.start(maker=maker, home=home, away=away, game="cpc", rules={}, time_zone="UTC")
    Board(match, Random(12), maker).play(1000)
    return match
