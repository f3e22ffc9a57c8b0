import unicodedata
from decimal import Decimal

from django.conf import settings
from django.core.validators import MinValueValidator, RegexValidator
from django.db import models
from django.db.models import F, Q

from tournaments.colours import PALETTE, ink_on
from tournaments.ranking.records import counted_score

COLOUR = RegexValidator(r"\A#[0-9a-fA-F]{6}\Z", "A colour is written like #1d4ed8.")
NAME_LENGTH = 60
SHORT_LENGTH = 14


def name_key(name: str) -> str:
    """Two names with one key are the same name, however they were typed."""
    return unicodedata.normalize("NFKC", " ".join(name.split())).casefold().replace("’", "'")


class Role(models.IntegerChoices):
    """Each may do all that those before it may."""

    SPECTATOR = 0
    OFFICIAL = 1
    DIRECTOR = 2
    ADMIN = 3


class Tournament(models.Model):
    slug = models.SlugField(unique=True)
    name = models.CharField(max_length=100)
    venue = models.CharField(max_length=100, blank=True)
    starts_on = models.DateField("first day", null=True, blank=True)
    weight_limit = models.DecimalField(
        "weight limit, in grams",
        max_digits=5,
        decimal_places=3,
        default=Decimal("4.0"),
        validators=[MinValueValidator(Decimal("0.1"))],
    )
    published = models.BooleanField(default=False)
    revision = models.PositiveBigIntegerField(default=0)  # see changes.py

    def __str__(self) -> str:
        return self.name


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
    """A link that works once. Without a tournament it makes an admin, or a director who may start his own."""

    digest = models.CharField(max_length=64, unique=True)
    role = models.PositiveSmallIntegerField(choices=Role)
    tournament = models.ForeignKey(Tournament, models.CASCADE, null=True, related_name="invitations")
    note = models.CharField(max_length=NAME_LENGTH, blank=True)
    invited_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="+")
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return self.note or self.get_role_display()


class Coach(models.Model):
    name = models.CharField(max_length=NAME_LENGTH)
    key = models.TextField(unique=True)

    def __str__(self) -> str:
        return self.name


class Team(models.Model):
    class Passing(models.TextChoices):
        TTQB = "ttqb", "Passer figure (TTQB)"
        STICKS = "sticks", "Passing sticks"

    class Equipment(models.TextChoices):
        UNCHECKED = "unchecked", "Not checked yet"
        PASSED = "passed", "Passed"
        FAILED = "failed", "Failed"

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="teams")
    name = models.CharField("team name", max_length=NAME_LENGTH)
    key = models.TextField()
    short_name = models.CharField(max_length=SHORT_LENGTH, blank=True)
    coach = models.ForeignKey(Coach, models.PROTECT, null=True, related_name="teams")
    contact = models.CharField(max_length=200, blank=True)  # on the entry, so other directors never see it
    colour = models.CharField("main colour", max_length=7, default=PALETTE[0], validators=[COLOUR])
    trim = models.CharField("second colour", max_length=7, default="#ffffff", validators=[COLOUR])
    passing = models.CharField("passing method", max_length=6, choices=Passing, default=Passing.TTQB)

    spare_bases = models.PositiveSmallIntegerField(default=0)
    equipment = models.CharField(max_length=9, choices=Equipment, default=Equipment.UNCHECKED)
    roster_revision = models.PositiveIntegerField(default=0)
    overridden_faults = models.JSONField(default=list)
    override_reason = models.CharField(max_length=200, blank=True)
    overridden_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["tournament", "key"], name="one_team_a_name"),
            models.UniqueConstraint(fields=["tournament", "coach"], name="one_team_a_coach"),
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def short(self) -> str:
        """For "the Jets 31": the name if it is short, and otherwise its last word."""
        if self.short_name or len(self.name) <= SHORT_LENGTH:
            return self.short_name or self.name
        last = self.name.rpartition(" ")[2]
        return (last if len(last) > 2 and last.isalpha() else self.name)[:SHORT_LENGTH].strip()

    @property
    def ink(self) -> str:
        return ink_on(self.colour)


class Player(models.Model):
    team = models.ForeignKey(Team, models.CASCADE, related_name="players")
    number = models.CharField(max_length=3)
    name = models.CharField(max_length=NAME_LENGTH, blank=True)
    position = models.CharField(max_length=20, blank=True)
    weight = models.DecimalField(max_digits=5, decimal_places=3, null=True)

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(fields=["team", "number"], name="one_player_a_number"),
            models.CheckConstraint(condition=Q(weight__gt=0), name="players_have_weight"),
        ]

    def __str__(self) -> str:
        return f"#{self.number}"


class Match(models.Model):
    """A fixture and its score, however that score was reached."""

    class Status(models.TextChoices):
        SCHEDULED = "scheduled"
        LIVE = "live"
        FINAL = "final"

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="matches")
    number = models.PositiveIntegerField()
    round = models.PositiveSmallIntegerField(null=True)
    home = models.ForeignKey(Team, models.RESTRICT, related_name="+")
    away = models.ForeignKey(Team, models.RESTRICT, related_name="+")
    championship = models.BooleanField(default=False)  # overtime until someone scores
    counts = models.BooleanField(default=True)  # in the standings
    rules = models.JSONField(default=dict)  # where this game departs from the CPC's

    status = models.CharField(max_length=9, choices=Status, default=Status.SCHEDULED)
    home_score = models.PositiveIntegerField(default=0)  # as on the field, even after a forfeit
    away_score = models.PositiveIntegerField(default=0)
    winner = models.CharField(max_length=4, blank=True)
    forfeited = models.BooleanField(default=False)
    progress = models.CharField(max_length=80, blank=True)
    ball = models.CharField(max_length=4, blank=True)
    reported_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["tournament", "number"], name="one_match_a_number"),
            models.CheckConstraint(condition=~Q(home=F("away")), name="two_teams_to_a_match"),
            models.CheckConstraint(
                condition=Q(winner="") | Q(status="final", winner__in=["home", "away"]),
                name="only_a_final_has_a_winner",
            ),
        ]

    def __str__(self) -> str:
        return f"Game {self.number}"

    @property
    def counted(self) -> tuple[int, int]:
        return counted_score(self.home_score, self.away_score, self.winner if self.forfeited else "")

    @property
    def title(self) -> str:
        if not self.counts:
            return "Championship" if self.championship else "Exhibition"
        return f"Round {self.round}" if self.round else ""
