"""Play that is spread over weeks: when a stage's rounds fall, and a coach's wish to move a game."""

from functools import cache

from django.db import models
from django.db.models import Q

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
    """It has a league, or rounds that are days apart. Its coaches meet at their own boards, not in a hall."""
    return _a_stage_over_weeks().first(tournament_id=tournament.pk) is not None


@cache
def _a_stage_over_weeks() -> Select[Stage]:
    """Every pass asks. It cannot be written until all the models are loaded."""
    over_weeks = Q(format=Stage.Format.LEAGUE) | Q(dating__every_days__gt=1)
    return Select(Stage.objects.filter(over_weeks, tournament=Blank("tournament_id")))
