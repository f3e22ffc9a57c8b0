"""A made-up series. The demo's own tournament is its last leg, so the table moves when that ends."""

from collections.abc import Sequence
from datetime import timedelta
from random import Random

from django.contrib.auth.models import User
from django.urls import reverse
from django.utils import timezone

from tournaments.actor import Actor
from tournaments.changes import changing
from tournaments.models import Match, Role, Series, Team, Tournament
from tournaments.scores import final
from tournaments.series import services
from tournaments.services import results, stages, teams, tournaments

EARLIER_LEGS = {"demo-attic": "Imaginary Attic Open", "demo-porch": "Make-Believe Porch Bowl"}
FIELD = 6


def set_up(director: User, last_leg: Tournament, dice: Random) -> str:
    """Gives the address of its table."""
    actor = Actor.account(director, Role.ADMIN)
    series = services.start_series(
        slug="demo-tour",
        name="Demo Make-Believe Tour",
        place_points=[10, 7, 5, 4],
        other_points=2,
        best_of=2,
        berths=Series.Berths.PASSED_DOWN,
        actor=actor,
    )
    regulars = list(last_leg.teams.select_related("coach").order_by("pk"))
    for number, (slug, name) in enumerate(EARLIER_LEGS.items()):
        day = timezone.localdate() - timedelta(weeks=4 * (len(EARLIER_LEGS) - number))
        leg = tournaments.create_tournament(
            director=director, slug=slug, name=name, starts_on=day, published=True
        )
        _play_a_knockout(leg, dice.sample(regulars, FIELD), dice)
        services.offer_leg(series=series, tournament=leg, actor=actor)
    services.offer_leg(series=series, tournament=last_leg, actor=actor)
    return reverse("series", args=[series.slug])


def _play_a_knockout(leg: Tournament, field: Sequence[Team], dice: Random) -> None:
    with changing(leg.pk):
        for team in field:
            coach = str(team.coach)
            teams.enter_team(tournament=leg, name=team.name, coach=coach, colour=team.colour, trim=team.trim)
        stages.add_stage(tournament=leg, format="single")
        while match := leg.matches.filter(status=Match.Status.SCHEDULED).order_by("number").first():
            results.type_score(match=match, score=final(*dice.sample([3, 7, 10, 14, 17, 21, 28], 2)))
