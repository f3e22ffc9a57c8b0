"""A made-up league, half-way through its season."""

from datetime import time, timedelta
from random import Random

from django.contrib.auth.models import User

from tournaments import scores
from tournaments.actor import Actor
from tournaments.changes import changing
from tournaments.models import Role, Staff, Tournament
from tournaments.ranking.scheme import PRESETS
from tournaments.seasons import dating, weeks
from tournaments.services import results, stages, teams, tournaments

SLUG = "demo-league"
GAMES_EACH, WEEKS_PLAYED = 8, 5
DIVISIONS = {
    "Attic": (
        ("Rafter Ridge Bats", "Coach Ampere"),
        ("Dormer Dust Devils", "Coach Prong"),
        ("Trunk Town Moths", "Coach Dial"),
        ("Skylight Swifts", "Coach Magnet"),
    ),
    "Basement": (
        ("Furnace Falls Sparks", "Coach Tweak"),
        ("Sump Lake Newts", "Coach Switch"),
        ("Fuse Box Crickets", "Coach Coil"),
        ("Stairwell Spiders", "Coach Rookie"),
    ),
}


def build(director: User, official: User) -> Tournament:
    actor = Actor.account(director, Role.DIRECTOR)
    tournament = tournaments.create_tournament(
        director=director,
        slug=SLUG,
        name="Demo Household League",
        published=True,
        ranking=PRESETS["Divisions"].stored(),
    )
    Staff.objects.create(tournament=tournament, user=official, role=Role.OFFICIAL)
    for division, members in DIVISIONS.items():
        for name, coach in members:
            teams.enter_team(tournament=tournament, name=name, coach=coach, division=division)
    season = stages.add_stage(tournament=tournament, format="league", season_games=GAMES_EACH, actor=actor)
    stages.add_stage(tournament=tournament, format="single", source=season, takes=4, actor=actor)
    first_day = weeks.today(tournament) - timedelta(weeks=WEEKS_PLAYED)
    dating.date_rounds(stage=season, first_day=first_day, time=time(19), actor=actor)

    dice = Random(12)
    with changing(tournament.pk):
        for match in season.matches.filter(round__lte=WEEKS_PLAYED).order_by("number"):
            home, away = (7 * dice.randint(0, 4) + 3 * dice.randint(0, 2) for _ in range(2))
            results.type_score(match=match, score=scores.final(home, away), actor=actor)
    return tournament
