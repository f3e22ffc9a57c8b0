"""Play that is spread over weeks: when a stage's rounds fall, and a coach's wish to move a game."""

from datetime import timedelta
from functools import cache
from typing import Any

from django.db import models
from django.db.models import Exists, FilteredRelation, Max, Min, Q

from tournaments.models.stage import Stage
from tournaments.models.team import Team
from tournaments.models.tournament import Tournament
from tournaments.support.prepared import Blank, Select

PLACE_LENGTH = 100


class Dating(models.Model):
    """What the director last asked for. Each game keeps its own time and place."""

    stage = models.OneToOneField(Stage, models.CASCADE, related_name="dating")
    first_round = models.PositiveSmallIntegerField(default=1)  # those before it are left alone
    first_day = models.DateField()
    time = models.TimeField()  # by the tournament's clock
    every_days = models.PositiveSmallIntegerField(default=7)
    left_out = models.JSONField(default=list)  # days, as in 2030-12-25
    place = models.CharField(max_length=PLACE_LENGTH, blank=True)  # with none, the home coach hosts

    def __str__(self) -> str:
        return f"The dates of {self.stage}"


class Proposal(models.Model):
    """The latest new time and place that a coach has asked for. See seasons/moving.py."""

    class Answer(models.TextChoices):
        AGREED = "agreed"
        DECLINED = "declined"

    match = models.OneToOneField("Match", models.CASCADE, related_name="proposal")
    by = models.ForeignKey(Team, models.CASCADE, related_name="+")
    device = models.CharField(max_length=64)  # the digest of that browser's secret
    instead_of = models.CharField(max_length=64)  # the digest of the game's teams, time and place then
    starts_at = models.DateTimeField()
    place = models.CharField(max_length=PLACE_LENGTH, blank=True)
    answer = models.CharField(max_length=8, choices=Answer, blank=True)

    def __str__(self) -> str:
        return f"A new time for {self.match.named}"


def is_season(tournament: Tournament) -> bool:
    """Its coaches meet at their own boards, not in a hall.

    It has a league, or rounds that are days apart, or games outside any draw that are a week apart.
    Those games are not enough where coaches check in, since one of their dates may be a slip.
    """
    found: Any = _signs_of_a_season().first(tournament_id=tournament.pk)
    if found is None:
        return False
    if found.has_a_stage_over_weeks:
        return True
    if tournament.check_in:
        return False
    days = [day for day in (found.first_day, found.last_day) if day]
    days += [tournament.local(time).date() for time in (found.first_time, found.last_time) if time]
    return bool(days) and max(days) - min(days) >= timedelta(weeks=1)


@cache
def _signs_of_a_season() -> Select[Tournament]:
    """Every pass asks. It cannot be written until all the models are loaded."""
    over_weeks = Q(format=Stage.Format.LEAGUE) | Q(dating__every_days__gt=1)
    stages = Stage.objects.filter(over_weeks, tournament=Blank("tournament_id"))
    tournament = Tournament.objects.filter(pk=Blank("tournament_id")).only("pk").order_by()
    with_games = tournament.annotate(undrawn=FilteredRelation("matches", condition=Q(matches__stage=None)))
    signs = with_games.annotate(
        has_a_stage_over_weeks=Exists(stages),
        first_day=Min("undrawn__played_on"),
        last_day=Max("undrawn__played_on"),
        first_time=Min("undrawn__starts_at"),
        last_time=Max("undrawn__starts_at"),
    )
    return Select(signs)
