import threading
from collections.abc import Callable
from contextlib import suppress
from decimal import Decimal
from functools import partial
from random import Random

from django.conf import settings
from django.contrib.auth.models import User
from django.db import close_old_connections, transaction
from django.urls import reverse
from django.utils import timezone

from cpc.demo import coach, friendly, league, lengths, paper, series, sign_in
from cpc.demo.board import Board
from cpc.demo.challenge import Regulars
from tournaments.actor import Actor
from tournaments.errors import Problem
from tournaments.models import OPEN, Match, Player, Role, Staff, Team, Tournament
from tournaments.services import boards, rosters, stages, teams, tournaments
from tournaments.web import passes

SLUG, TABLE_TOP, CHALLENGE, LENGTHS = "demo", "demo-coins", "demo-challenge", "demo-lengths"
BOARDS = 4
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

_stopping = threading.Event()
_threads: list[threading.Thread] = []


def start() -> dict[str, str]:
    """Gives the links to print."""
    settings.DEMO = True
    dice = Random(48)
    with transaction.atomic():
        director = User.objects.create_superuser("demo-director")
        official = User.objects.create_user("demo-official")
        mine = _begin(_set_up(director, official, dice), director, official, dice)
        coins = _begin(_set_up_table_top(director, official), director, official, Random(36))
        visitor = _open_the_challenge(director, official, Random(24))
        paper.write_up(league.build(director, official), Random(12))
        one_game = friendly.build(official).tournament
        tour = series.set_up(director, mine.tournament, Random(12))
        timed, counted = lengths.build(_set_up_other_lengths(director, official), official, Random(30))
    return {
        "Watch": reverse("home", args=[SLUG]),
        "Sign in as the director": sign_in.link(director, reverse("floor", args=[SLUG])),
        "Sign in as an official, and score a game": sign_in.link(
            official, reverse("console", args=[SLUG, mine.pk])
        ),
        "Use a coach's pass in an open challenge": passes.path_of(visitor),
        "Follow a league in mid-season": reverse("standings", args=[league.SLUG]),
        "Share a friendly, or play its rematch": sign_in.link(
            official, reverse("friendly", args=[one_game.slug])
        ),
        "Follow a series": tour,
        "Work the clock of a timed game": sign_in.link(
            official, reverse("console", args=[LENGTHS, timed.pk])
        ),
        "Finish a game of four possessions each": sign_in.link(
            official, reverse("console", args=[LENGTHS, counted.pk])
        ),
        "Play Table Top Football": sign_in.link(official, reverse("console", args=[TABLE_TOP, coins.pk])),
    }


def stop() -> None:
    """Before the data is thrown away, or a play would be logged in a database that has gone."""
    _stopping.set()
    for thread in _threads:
        thread.join()


def _begin(tournament: Tournament, director: User, official: User, dice: Random) -> Match:
    """Plays the pools and sets the playoff going. Gives the game that is left for a visitor."""
    for match in _due(tournament):
        Board(match, dice, official).play(1000)
    yours, *others = _due(tournament)
    playing = [Board(match, dice, official) for match in others]
    for n, board in enumerate(playing):
        boards.call_to_board(match=board.match, board=n + 1, actor=Actor.account(director, Role.DIRECTOR))
        board.play(12 + 15 * n)
    _in_the_background(partial(_play_on, tournament, playing, dice, official))
    return yours


def _in_the_background(work: Callable[[], None]) -> None:
    thread = threading.Thread(target=work, daemon=True)
    _threads.append(thread)
    transaction.on_commit(thread.start)


def _open_the_challenge(director: User, official: User, dice: Random) -> Team:
    """Gives the entry that is left for a visitor. It has no name or roster yet."""
    tournament = _new(CHALLENGE, "Demo Open Challenge", director, official, game=Tournament.Variant.CPC)
    tournaments.update_tournament(tournament=tournament, boards=2, rules={"plays_per_quarter": 4})
    tournament.refresh_from_db()
    regulars = Regulars(_enter_with_rosters(tournament, dice), dice, official)
    visitor = teams.enter_team(tournament=tournament, name="Coach Visitor", coach="Coach Visitor")
    actor = Actor.account(director, Role.DIRECTOR)
    challenge = stages.add_stage(
        tournament=tournament, format="challenge", counted_games=6, most_meetings=2, actor=actor
    )
    stages.add_stage(tournament=tournament, format="single", source=challenge, takes=4, actor=actor)
    regulars.arrive()
    _in_the_background(partial(_mingle, regulars))
    return visitor


def _mingle(regulars: Regulars) -> None:
    while not _stopping.wait(SECONDS_A_PLAY):
        regulars.take_a_turn()
        close_old_connections()


def _set_up_table_top(director: User, official: User) -> Tournament:
    tournament = _new(TABLE_TOP, "Demo Coin Cup", director, official, game=Tournament.Variant.TTF)
    for name, coach_name, colour, trim in TEAMS[::2]:
        teams.enter_team(tournament=tournament, name=name, coach=coach_name, colour=colour, trim=trim)
    pools = stages.add_stage(
        tournament=tournament, format="pools", pool_count=1, actor=Actor.account(director, Role.DIRECTOR)
    )
    stages.add_stage(
        tournament=tournament,
        format="single",
        source=pools,
        no_ties=True,
        actor=Actor.account(director, Role.DIRECTOR),
    )
    return tournament


def _set_up_other_lengths(director: User, official: User) -> Tournament:
    tournament = _new(LENGTHS, "Demo House Rules Night", director, official, game=Tournament.Variant.CPC)
    for name, coach_name, colour, trim in TEAMS[1::2]:
        teams.enter_team(tournament=tournament, name=name, coach=coach_name, colour=colour, trim=trim)
    return tournament


def _new(slug: str, name: str, director: User, official: User, *, game: str) -> Tournament:
    tournament = tournaments.create_tournament(
        director=director,
        slug=slug,
        name=name,
        venue="The Imaginary Hall",
        starts_on=timezone.localdate(),
        boards=BOARDS,
        published=True,
        game=game,
    )
    Staff.objects.create(tournament=tournament, user=official, role=Role.OFFICIAL)
    return tournament


def _set_up(director: User, official: User, dice: Random) -> Tournament:
    tournament = _new(SLUG, "Demo Buzz Bowl", director, official, game=Tournament.Variant.CPC)
    _enter_with_rosters(tournament, dice)
    pools = stages.add_stage(
        tournament=tournament, format="pools", pool_count=2, actor=Actor.account(director, Role.DIRECTOR)
    )
    stages.add_stage(
        tournament=tournament,
        format="double",
        source=pools,
        no_ties=True,
        actor=Actor.account(director, Role.DIRECTOR),
    )
    return tournament


def _enter_with_rosters(tournament: Tournament, dice: Random) -> list[Team]:
    entered = []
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
        rosters.save_roster(team=team, players=players, seen=0, spare_bases=n, equipment="passed")
        entered.append(team)
    return entered


def _due(tournament: Tournament) -> list[Match]:
    due = tournament.matches.filter(status=Match.Status.SCHEDULED, board=None)
    return list(due.select_related("home", "away").order_by("number"))


def _play_on(tournament: Tournament, playing: list[Board], dice: Random, official: User) -> None:
    """The game that was left for a visitor is the last to be taken, when all else waits on it."""
    while tournament.matches.filter(status__in=OPEN).exists():
        if _stopping.wait(SECONDS_A_PLAY):
            return
        if playing and (board := playing.pop(0)).play():
            playing.append(board)
        free = set(range(1, BOARDS + 1)) - set(tournament.matches.values_list("board", flat=True))
        if free and (due := _due(tournament)) and (len(due) > 1 or not playing):
            with suppress(Problem):
                boards.call_to_board(
                    match=due[-1], board=min(free), actor=Actor.account(official, Role.OFFICIAL)
                )
                playing.append(Board(due[-1], dice, official))
        close_old_connections()
