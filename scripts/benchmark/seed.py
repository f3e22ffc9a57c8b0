"""Tournaments to time, made through the services."""

from collections.abc import Iterator
from decimal import Decimal
from itertools import islice
from random import Random
from uuid import uuid4

from django.db import transaction

from benchmark.staff import official
from cpc.demo.board import Board
from cpc.demo.coach import POSITIONS, next_event
from games.rules.core.events import OfficialTimeout
from games.rules.core.state import State
from games.rules.engine import apply
from games.rules.log import Step
from games.selectors import game_log
from games.services import scorekeeping
from games.services.imports import store_log
from tournaments.actor import Actor
from tournaments.changes import changing
from tournaments.models import Match, Player, Role, Staff, Team, Tournament
from tournaments.ranking.scheme import PRESETS
from tournaments.scores import final
from tournaments.services import boards, matches, presence, results, rosters, stages, teams, tournaments


@transaction.atomic
def tournament_of(size: int, games: int, dice: Random) -> Tournament:
    """`games` results, and a quarter of the teams playing."""
    tournament = tournaments.create_tournament(
        director=None, slug=f"of-{size}", name=f"Field of {size}", published=True
    )
    Staff.objects.create(tournament=tournament, user=official(), role=Role.DIRECTOR)
    for n in range(size):
        teams.enter_team(tournament=tournament, name=f"Bench Team {n}", coach=f"Bench Coach {size}-{n}")
    pools = stages.add_stage(tournament=tournament, format="pools", pool_count=1)
    stages.add_stage(tournament=tournament, format="single", source=pools, takes=size // 2)
    schedule = list(tournament.matches.select_related("home", "away").order_by("number")[: games + size // 8])
    with changing(tournament.pk) as change:
        for match in schedule[:games]:
            home, away = 7 * dice.randint(0, 4), 7 * dice.randint(0, 4) + 3 * dice.randint(0, 1)
            results.report(match_id=match.pk, score=final(home, away), was_final=False, change=change)
    for match in schedule[games:]:
        Board(match, dice, official()).play(40)
    return tournament


@transaction.atomic
def league_of(size: int, dice: Random) -> Tournament:
    """Divisions of four and a season of 20 games each, of which the last 64 are still to be played."""
    tournament = tournaments.create_tournament(
        director=None,
        slug=f"league-of-{size}",
        name=f"League of {size}",
        published=True,
        ranking=PRESETS["Divisions"].stored(),
    )
    Staff.objects.create(tournament=tournament, user=official(), role=Role.DIRECTOR)
    for n in range(size):
        teams.enter_team(
            tournament=tournament,
            name=f"Bench Team {n}",
            coach=f"League Coach {size}-{n}",
            division=str(n // 4 + 1),
        )
    season = stages.add_stage(tournament=tournament, format="league", season_games=20, division_meetings=2)
    stages.add_stage(tournament=tournament, format="single", source=season, takes=size // 2 - 2)
    with changing(tournament.pk) as change:
        for match in list(season.matches.order_by("number"))[:-64]:
            home, away = 7 * dice.randint(0, 4), 7 * dice.randint(0, 4) + 3 * dice.randint(0, 1)
            results.report(match_id=match.pk, score=final(home, away), was_final=False, change=change)
    return tournament


@transaction.atomic
def open_challenge(coaches: int, slug: str = "challenge") -> Tournament:
    """Everyone has checked in."""
    tournament = tournaments.create_tournament(
        director=None, slug=slug, name="Open Challenge", published=True, boards=coaches // 2
    )
    Staff.objects.create(tournament=tournament, user=official(), role=Role.DIRECTOR)
    for n in range(coaches):
        team = teams.enter_team(tournament=tournament, name=f"Bench Team {n}", coach=f"Coach {slug} {n}")
        presence.set_presence(team=team, presence=Team.Presence.HERE)
    stages.add_stage(tournament=tournament, format="challenge")
    return tournament


@transaction.atomic
def unplayed(
    tournament: Tournament, *, padding: int = 0, pair: int = 0, preset: str = "cpc", counts: bool = False
) -> Match:
    """A new game, whose log already holds `padding` events that change nothing."""
    home, away = tournament.teams.order_by("-pk")[2 * pair : 2 * pair + 2]
    rules = {"preset": preset}
    match = matches.add_match(tournament=tournament, home=home, away=away, counts=counts, rules=rules)
    actor = Actor.account(official(), Role.OFFICIAL)
    for revision in range(padding):
        scorekeeping.log_event(
            match=match, event=OfficialTimeout(), client_id=uuid4(), revision=revision, actor=actor
        )
    return match


@transaction.atomic
def weekend(coaches: int, slug: str) -> Tournament:
    """Pools of eight, every game logged with its players, and a playoff that has begun."""
    dice, tournament = Random(), _with_rosters(coaches, slug)
    pools = stages.add_stage(tournament=tournament, format="pools", pool_count=coaches // 8, no_ties=True)
    playoff = stages.add_stage(tournament=tournament, format="double", source=pools, takes=coaches // 3)
    with changing(tournament.pk) as change:
        for stage, events in ((pools, None), (playoff, 40)):
            due = stage.matches.filter(status=Match.Status.SCHEDULED).select_related(
                "tournament", "home", "away"
            )
            for board, match in enumerate(due[: events and 8], 1):
                if events:
                    boards.call_to_board(match=match, board=board)
                header = game_log.fresh_header(match)
                store_log(
                    match, header, list(islice(called_at_random(header.opening(), dice), events)), change
                )
    return tournament


@transaction.atomic
def hall(coaches: int) -> Tournament:
    """Pools of eight in their third round: two are logged in full, and every coach is at a board."""
    dice, tournament = Random(), _with_rosters(coaches, "full-hall")
    pools = stages.add_stage(tournament=tournament, format="pools", pool_count=coaches // 8)
    stages.add_stage(tournament=tournament, format="double", source=pools, takes=coaches // 3)
    games = pools.matches.select_related("tournament", "home", "away").order_by("number")
    with changing(tournament.pk) as change:
        for team in tournament.teams.all():
            presence.set_presence(team=team, presence=Team.Presence.HERE)
        for match in games.filter(round__lt=3):
            header = game_log.fresh_header(match)
            store_log(match, header, list(called_at_random(header.opening(), dice)), change)
        for board, match in enumerate(games.filter(round=3), 1):
            boards.call_to_board(match=match, board=board)
    return tournament


def _with_rosters(coaches: int, slug: str) -> Tournament:
    tournament = tournaments.create_tournament(
        director=official(),
        slug=slug,
        name=f"Weekend of {coaches}",
        published=True,
        boards=24,
    )
    for n in range(coaches):
        team = teams.enter_team(tournament=tournament, name=f"Bench Team {n}", coach=f"Coach {slug} {n}")
        players = [
            Player(number=number, weight=Decimal("3.9"))
            for numbers in POSITIONS.values()
            for number in numbers
        ]
        rosters.save_roster(team=team, players=players, seen=0)
    return tournament


def called_at_random(state: State, dice: Random) -> Iterator[Step]:
    while not state.result:
        event = next_event(dice, state)
        yield (step := Step(state, event, apply(state, event)))
        state = step.after
