"""Tournaments to time, made through the services."""

from random import Random
from uuid import uuid4

from django.contrib.auth.models import User
from django.db import transaction

from cpc.demo.tournament import Board
from games import services
from games.rules.events import OfficialTimeout
from tournaments.changes import changing
from tournaments.models import Match, Role, Staff, Tournament
from tournaments.scores import final
from tournaments.services import matches, results, stages, teams, tournaments


@transaction.atomic
def tournament_of(size: int, games: int, official: User, dice: Random) -> Tournament:
    """`games` results, and a quarter of the teams playing."""
    tournament = tournaments.create_tournament(
        director=None, slug=f"of-{size}", name=f"Field of {size}", published=True
    )
    Staff.objects.create(tournament=tournament, user=official, role=Role.DIRECTOR)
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
        Board(match, dice, official).play(40)
    return tournament


@transaction.atomic
def unplayed(tournament: Tournament, official: User, *, padding: int = 0) -> Match:
    """A new game, whose log already holds `padding` events that change nothing."""
    home, away = tournament.teams.all()[:2]
    match = matches.add_match(tournament=tournament, home=home, away=away, counts=False)
    for revision in range(padding):
        services.log_event(
            match=match, event=OfficialTimeout(), client_id=uuid4(), revision=revision, by=official
        )
    return match
