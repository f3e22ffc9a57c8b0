from django.conf import settings
from django.db import models

from tournaments.models.tournament import Tournament


class Series(models.Model):
    """Tournaments whose results add up, coach by coach. No total is stored: see tournaments/series/."""

    class Scoring(models.TextChoices):
        PLACES = "places", "Points by final place"
        STANDINGS = "standings", "Each leg's own standings points"

    class Berths(models.TextChoices):
        NONE = "none", "No berths"
        WINNERS = "winners", "Winning a leg earns one"
        PASSED_DOWN = "passed_down", "Winning a leg earns one, and a spare is passed down"

    slug = models.SlugField(unique=True)
    name = models.CharField(max_length=100)
    organiser = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+")
    scoring = models.CharField(max_length=9, choices=Scoring, default=Scoring.PLACES)
    place_points = models.JSONField(default=list)  # for first, second and so on
    other_points = models.PositiveSmallIntegerField(default=0)  # for any place after those
    best_of = models.PositiveSmallIntegerField(null=True)  # how many of a coach's legs count
    berths = models.CharField(max_length=11, choices=Berths, default=Berths.NONE)

    def __str__(self) -> str:
        return self.name


class Leg(models.Model):
    """A director's offer of a tournament. It is a leg once the series' organiser has accepted it."""

    series = models.ForeignKey(Series, models.CASCADE, related_name="legs")
    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="legs")
    offered_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+")
    offered_at = models.DateTimeField(auto_now_add=True)
    accepted = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["series", "tournament"], name="a_leg_once")]

    def __str__(self) -> str:
        return f"{self.tournament} in {self.series}"
