import threading
import time
from decimal import Decimal
from random import Random
from uuid import uuid4

from django.conf import settings
from django.contrib.auth.models import User
from django.db import close_old_connections, transaction
from django.urls import reverse
from django.utils import timezone

from cpc.demo import coach, sign_in
from games import selectors, services
from games.selectors import Position
from tournaments.errors import Problem
from tournaments.models import Match, Player, Role, Staff, Tournament
from tournaments.services import matches, teams, tournaments

SLUG = "demo"
BOARDS = 3
SECONDS_A_PLAY = 1.5
TEAMS = (
    ("Buzztown Hornets", "Coach Ampere", "#f5b301", "#111827"),
    ("Felt City Foxes", "Coach Prong", "#c2410c", "#fff7ed"),
    ("Tin Harbor Gulls", "Coach Dial", "#0e7490", "#e0f2fe"),
    ("Rattle Creek Rams", "Coach Magnet", "#1d4ed8", "#fde047"),
    ("Humming Hills Elk", "Coach Tweak", "#047857", "#fef3c7"),
    ("Port Pivot Comets", "Coach Switch", "#6d28d9", "#ede9fe"),
    ("Shaky Flats Bison", "Coach Coil", "#b91c1c", "#ffffff"),
    ("Motor Bay Owls", "Coach Rookie", "#334155", "#94a3b8"),
)


class Board:
    """One game being played by the dice."""

    def __init__(self, match: Match, dice: Random, official: User) -> None:
        self.match, self.dice, self.official = match, dice, official
        self.now: Position = selectors.position(match)

    def play(self, events: int = 1) -> bool:
        """False once the game is over, or a visitor has taken it over."""
        for _ in range(events):
            event = coach.next_event(self.dice, self.now.state)
            try:
                self.now, _new = services.log_event(
                    match=self.match,
                    event=event,
                    client_id=uuid4(),
                    revision=self.now.revision,
                    by=self.official,
                )
            except (services.Stale, Problem):
                return False
            if self.now.state.result:
                return False
        return True


def start() -> dict[str, str]:
    """Plays three rounds, sets the rest going, and gives the links to print."""
    settings.DEMO = True
    dice = Random(48)
    with transaction.atomic():
        director = User.objects.create_superuser("demo-director")
        official = User.objects.create_user("demo-official")
        tournament = _set_up(director, official, dice)
        schedule = list(tournament.matches.select_related("home", "away").order_by("number"))
        for match in schedule[:12]:
            Board(match, dice, official).play(1000)
        yours, *waiting = schedule[12:]
        boards = [Board(waiting.pop(0), dice, official) for _ in range(BOARDS)]
        for n, board in enumerate(boards):
            board.play(12 + 15 * n)
    threading.Thread(target=_play_on, args=(boards, waiting, dice, official), daemon=True).start()
    return {
        "Watch": reverse("home", args=[SLUG]),
        "Sign in as the director": sign_in.link(director, reverse("desk", args=[SLUG])),
        "Sign in as an official, and score a game": sign_in.link(
            official, reverse("console", args=[SLUG, yours.pk])
        ),
    }


def _set_up(director: User, official: User, dice: Random) -> Tournament:
    tournament = tournaments.create_tournament(
        director=director,
        slug=SLUG,
        name="Demo Buzz Bowl",
        venue="The Imaginary Hall",
        starts_on=timezone.localdate(),
        published=True,
    )
    Staff.objects.create(tournament=tournament, user=official, role=Role.OFFICIAL)
    for n, (name, coach_name, colour, trim) in enumerate(TEAMS):
        passing = "sticks" if n % 3 == 0 else "ttqb"
        team = teams.enter_team(
            tournament=tournament, name=name, coach=coach_name, colour=colour, trim=trim, passing=passing
        )
        players = [
            Player(number=number, position=position, weight=Decimal(dice.randint(355, 400)) / 100)
            for position, numbers in coach.POSITIONS.items()
            for number in numbers
        ]
        teams.save_roster(team=team, players=players, seen=0, spare_bases=n, equipment="passed")
    matches.add_round_robin(tournament=tournament, double=True)
    return tournament


def _play_on(boards: list[Board], waiting: list[Match], dice: Random, official: User) -> None:
    while boards:
        time.sleep(SECONDS_A_PLAY)
        board = boards.pop(0)
        if board.play():
            boards.append(board)
        for match in list(waiting):
            busy = {team for other in boards for team in (other.match.home_id, other.match.away_id)}
            if len(boards) < BOARDS and not busy & {match.home_id, match.away_id}:
                waiting.remove(match)
                if not (free := Board(match, dice, official)).now.revision:
                    boards.append(free)
        close_old_connections()
