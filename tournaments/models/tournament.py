from datetime import datetime
from decimal import Decimal
from zoneinfo import ZoneInfo

import msgspec
from django.conf import settings
from django.db import models
from django.db.models import Q

from tournaments.ranking.scheme import Scheme

NAME_LENGTH = 60
CPC_WEIGHT_LIMIT = Decimal("4.0")
FRIENDLY_SLUG = "game-[0-9a-f]{24}"  # no tournament has one of this shape, and nobody can guess it


class Role(models.IntegerChoices):
    """Each may do all that those before it may."""

    SPECTATOR = 0
    OFFICIAL = 1
    DIRECTOR = 2
    ADMIN = 3


class Tournament(models.Model):
    class Variant(models.TextChoices):
        CPC = "cpc", "Miniature football (CPC)"
        TTF = "ttf", "Table Top Football"

    slug = models.SlugField(unique=True)
    name = models.CharField(max_length=100)
    game = models.CharField(max_length=3, choices=Variant, default=Variant.CPC)  # a preset of games/
    venue = models.CharField(max_length=100, blank=True)
    starts_on = models.DateField("first day", null=True, blank=True)
    weight_limit = models.DecimalField(max_digits=5, decimal_places=3, default=CPC_WEIGHT_LIMIT)
    rules = models.JSONField(default=dict)  # where its games depart from the CPC's; games/ knows the keys
    ranking = models.JSONField(default=dict)
    boards = models.PositiveSmallIntegerField(default=4)
    minutes_a_game = models.PositiveSmallIntegerField(default=120)
    time_zone = models.CharField(max_length=64, default="UTC")
    several_teams = models.BooleanField(default=False)  # a coach may enter more than one
    check_in = models.BooleanField(default=False)  # the floor offers only those who are here
    published = models.BooleanField(default=False)
    friendly = models.BooleanField(default=False)  # it only holds one game: see games/friendlies/
    shut_out = models.JSONField(default=list)  # ids of former staff; each gave its games new codes
    cards_outdated = models.BooleanField(default=False)  # printed ones show codes that have changed
    revision = models.PositiveBigIntegerField(default=0)  # see changes.py

    class Meta:
        constraints = [
            models.CheckConstraint(condition=~Q(friendly=True, published=True), name="a_friendly_is_unlisted")
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def has_figures(self) -> bool:
        """If not, nothing is weighed, and nobody chooses how to pass."""
        return self.game == self.Variant.CPC

    @property
    def limit(self) -> Decimal | None:
        return self.weight_limit if self.has_figures else None

    @property
    def scheme(self) -> Scheme:
        return msgspec.convert(self.ranking, Scheme)

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone)

    def local(self, moment: datetime) -> datetime:
        return moment.astimezone(self.zone)


class RuleSet(models.Model):
    """A league's rules, kept by the admin. A tournament or game takes a copy, so an edit reaches neither."""

    name = models.CharField(max_length=NAME_LENGTH, unique=True)
    rules = models.JSONField()
    weight_limit = models.DecimalField(max_digits=5, decimal_places=3)

    def __str__(self) -> str:
        return self.name


class Note(models.Model):
    """A line of the audit trail. Without a tournament, it is the site's."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, null=True, related_name="notes")
    by = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+")
    by_coach = models.BooleanField(default=False)
    at = models.DateTimeField(auto_now_add=True)
    text = models.TextField()

    def __str__(self) -> str:
        return self.text


class Staff(models.Model):
    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="staff")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="posts")
    role = models.PositiveSmallIntegerField(choices=Role)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["tournament", "user"], name="one_post_each"),
            models.CheckConstraint(condition=Q(role__in=[Role.OFFICIAL, Role.DIRECTOR]), name="staff_role"),
        ]

    def __str__(self) -> str:
        return f"{self.user}, {self.get_role_display()}"


class Invitation(models.Model):
    """A link that works once. Without a tournament it makes an admin, or a director who may start one."""

    digest = models.CharField(max_length=64, unique=True)
    role = models.PositiveSmallIntegerField(choices=Role)
    tournament = models.ForeignKey(Tournament, models.CASCADE, null=True, related_name="invitations")
    note = models.CharField(max_length=NAME_LENGTH, blank=True)
    invited_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="+")
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return self.note or self.get_role_display()
