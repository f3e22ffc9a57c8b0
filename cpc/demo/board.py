from random import Random
from uuid import uuid4

from django.contrib.auth.models import User

from cpc.demo import coach
from games.rules.engine import Event
from games.selectors import game_log
from games.selectors.game_log import Position
from games.services import scorekeeping
from tournaments.actor import Actor
from tournaments.errors import Problem
from tournaments.models import Match, Role


class Board:
    """One game being played by the dice."""

    def __init__(self, match: Match, dice: Random, official: User) -> None:
        self.match, self.dice = match, dice
        self.actor = Actor.account(official, Role.OFFICIAL)
        self.now: Position = game_log.position(match)

    def log(self, event: Event) -> None:
        self.now, _new = scorekeeping.log_event(
            match=self.match, event=event, client_id=uuid4(), revision=self.now.revision, actor=self.actor
        )

    def play(self, events: int = 1) -> bool:
        """False once the game is over, or a visitor has taken it over."""
        for _ in range(events):
            try:
                self.log(coach.next_event(self.dice, self.now.state))
            except (scorekeeping.Stale, Problem):
                return False
            if self.now.state.result:
                return False
        return True
