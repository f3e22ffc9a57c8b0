from typing import Self

from django.conf import settings
from django.db import models
from django.db.models import Q

from tournaments.models import Match, Team


class Game(models.Model):
    """The log of one match, whose id it shares. Until the first event there is no row."""

    match = models.OneToOneField(Match, models.CASCADE, primary_key=True, related_name="game")
    revision = models.PositiveIntegerField(default=0)  # rises with every event, undo and amendment
    length = models.PositiveIntegerField(default=0)  # events that stand
    header = models.TextField(blank=True)  # frozen at the first event; empty again if that is undone
    state = models.TextField(blank=True)  # a cache: replaying the plays gives it
    redo = models.TextField(default="[]")  # the events that were last undone, the earliest first

    def __str__(self) -> str:
        return f"Log of match {self.pk}"


class Play(models.Model):
    """One event of the log. Undoing or amending it marks the row, and never removes it."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="plays", db_index=False)
    client_id = models.UUIDField()
    number = models.PositiveIntegerField()  # its place in the log, from 1
    revision = models.PositiveIntegerField(default=0)  # the one that it made
    inserted = models.BooleanField(default=False)  # by an amendment
    event = models.TextField()
    checkpoint = models.TextField(blank=True)  # a cache: the state after every so many events
    begins_half = models.BooleanField(default=False)  # a cache
    logged_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+", db_index=False
    )
    by_coach = models.BooleanField(default=False)
    logged_at = models.DateTimeField(auto_now_add=True)
    undone_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+", db_index=False
    )
    undone_at = models.DateTimeField(null=True)
    undone_in = models.PositiveIntegerField(default=0)  # that revision
    # Of a first event that was struck out. A log that is undone to nothing may begin again on other terms.
    terms = models.TextField(blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["game", "client_id"], name="a_play_counts_once"),
            models.UniqueConstraint(
                fields=["game", "number"], condition=Q(undone_at=None), name="one_play_stands_at_each_place"
            ),
        ]

    def __str__(self) -> str:
        return f"Event {self.number}"


class Phones(models.Model):
    """The two that a game of coins is played on: see services/phones.py."""

    match = models.OneToOneField(Match, models.CASCADE, primary_key=True, related_name="+")
    codes_revoked = models.PositiveIntegerField()  # the match's, when they joined
    home = models.CharField(max_length=64, blank=True)  # the digest of a secret in that phone's session
    away = models.CharField(max_length=64, blank=True)
    call = models.CharField(max_length=3, blank=True)  # the defense's: never to be shown
    called_in = models.PositiveIntegerField(default=0)  # that revision of the game

    def __str__(self) -> str:
        return f"Phones of match {self.pk}"

    @classmethod
    def of(cls, match: Match) -> Self | None:
        """Revoking the game's code unseats both."""
        return cls.objects.filter(pk=match.pk, codes_revoked=match.codes_revoked).first()

    @property
    def paired(self) -> bool:
        return bool(self.home and self.away)


class Figures(models.Model):
    """One player's in a finished game or, without a number, a team's."""

    team = models.ForeignKey(Team, models.CASCADE, related_name="+")
    player = models.CharField(max_length=3, blank=True)
    completions = models.IntegerField(default=0)
    passes = models.IntegerField(default=0)
    passing_yards = models.IntegerField()
    net_passing_yards = models.IntegerField()
    passing_touchdowns = models.IntegerField(default=0)
    intercepted = models.IntegerField(default=0)
    rushes = models.IntegerField(default=0)
    rushing_yards = models.IntegerField()
    rushing_touchdowns = models.IntegerField(default=0)
    receptions = models.IntegerField(default=0)
    receiving_yards = models.IntegerField()
    receiving_touchdowns = models.IntegerField(default=0)
    touchdowns = models.IntegerField()
    field_goals = models.IntegerField()
    interceptions = models.IntegerField()
    sacks = models.IntegerField()
    tackles = models.IntegerField()

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return f"#{self.player}" if self.player else "Team"


class StatLine(Figures):
    """A cache for the leaders, from the log."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="lines")


FIGURES = tuple(field.name for field in StatLine._meta.fields if type(field) is models.IntegerField)


class CacheVersion(models.Model):
    """The one row that says which version the caches were built for: see services/caches.py."""

    version = models.PositiveIntegerField()

    def __str__(self) -> str:
        return f"Caches of version {self.version}"
