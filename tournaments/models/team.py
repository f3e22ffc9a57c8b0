import unicodedata

from django.conf import settings
from django.core.validators import RegexValidator
from django.db import models
from django.db.models import Q

from tournaments.models.tournament import NAME_LENGTH, Tournament
from tournaments.support.colours import PALETTE, PLAIN_TRIM, ink_on
from tournaments.support.short_names import SHORT_LENGTH, shortened

COLOUR = RegexValidator(r"\A#[0-9a-fA-F]{6}\Z", "A colour is written like #1d4ed8.")
POOL_LENGTH = 20


def name_key(name: str) -> str:
    """Two names with one key are the same name, however they were typed."""
    return unicodedata.normalize("NFKC", " ".join(name.split())).casefold().replace("’", "'")


def label(name: str, coach_tag: str) -> str:
    """What tells a team from every other in its tournament, such as "Cowboys (Coach Prong)"."""
    return f"{name} ({coach_tag})" if coach_tag else name


class Coach(models.Model):
    name = models.CharField(max_length=NAME_LENGTH)
    key = models.TextField(db_index=True)  # its coaches.names.coach_key, which namesakes share
    hometown = models.CharField(max_length=NAME_LENGTH, blank=True)  # tells namesakes apart

    def __str__(self) -> str:
        return self.name

    @property
    def in_full(self) -> str:
        return f"{self.name} ({self.hometown})" if self.hometown else self.name


class FormerName(models.Model):
    """What a coach was called before being renamed or merged, so that no sanction is lost with it."""

    coach = models.ForeignKey(Coach, models.CASCADE, related_name="former_names")
    name = models.CharField(max_length=NAME_LENGTH)
    key = models.TextField(db_index=True)
    former_id = models.PositiveBigIntegerField(null=True)  # of the coach who was merged into this one

    def __str__(self) -> str:
        return self.name


class Sanction(models.Model):
    """The association's, against a coach in every tournament (V). Without an end, it is a ban."""

    coach = models.ForeignKey(Coach, models.CASCADE, related_name="sanctions")
    starts_on = models.DateField()
    ends_on = models.DateField(null=True)  # the last day of it
    reason = models.CharField(max_length=200)
    lifted = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"suspended until {self.ends_on}" if self.ends_on else "banned"


class Team(models.Model):
    class Passing(models.TextChoices):
        TTQB = "ttqb", "Passer figure (TTQB)"
        STICKS = "sticks", "Passing sticks"

    class Equipment(models.TextChoices):
        UNCHECKED = "unchecked", "Not checked yet"
        PASSED = "passed", "Passed"
        FAILED = "failed", "Failed"

    class Presence(models.TextChoices):
        HERE = "here", "Here"
        AWAY = "away", "Away"
        DONE = "done", "Done for today"

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="teams")
    name = models.CharField("team name", max_length=NAME_LENGTH)
    coach_tag = models.TextField(blank=True)  # its coach, while another entry has the same name
    key = models.TextField()  # of its label
    short_name = models.CharField(max_length=SHORT_LENGTH, blank=True)
    coach = models.ForeignKey(Coach, models.PROTECT, null=True, related_name="teams")
    contact = models.CharField(max_length=200, blank=True)  # on the entry, so other directors never see it
    colour = models.CharField("main colour", max_length=7, default=PALETTE[0], validators=[COLOUR])
    trim = models.CharField("second colour", max_length=7, default=PLAIN_TRIM, validators=[COLOUR])
    passing = models.CharField("passing method", max_length=6, choices=Passing, default=Passing.TTQB)

    seed = models.PositiveSmallIntegerField(null=True)  # wishes, for when the draw is made
    pool = models.CharField(max_length=POOL_LENGTH, blank=True)
    division = models.CharField(max_length=POOL_LENGTH, blank=True)  # with no draw, also its table
    left = models.CharField(max_length=10, blank=True)  # by withdrawal or expulsion
    left_when = models.PositiveBigIntegerField(default=0)  # the tournament's revision then
    left_in = models.PositiveSmallIntegerField(default=0)  # stages up to this one keep their qualifiers

    presence = models.CharField(max_length=4, choices=Presence, blank=True)  # empty until it checks in
    presence_at = models.DateTimeField(null=True)
    passes_revoked = models.PositiveIntegerField(default=0)
    uses_pass = models.BooleanField(default=False)  # its coach has opened the one that now works

    spare_bases = models.PositiveSmallIntegerField(default=0)
    equipment = models.CharField(max_length=9, choices=Equipment, default=Equipment.UNCHECKED)
    roster_revision = models.PositiveIntegerField(default=0)
    overridden_faults = models.JSONField(default=list)  # each is an eligibility.Fault, as a dict
    override_reason = models.CharField(max_length=200, blank=True)
    overridden_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["tournament", "key"], name="one_team_a_name"),
        ]

    def __str__(self) -> str:
        return self.label

    @property
    def label(self) -> str:
        return label(self.name, self.coach_tag)

    @property
    def short(self) -> str:
        return self.short_name or shortened(self.name)

    @property
    def last_check(self) -> str:
        """The equipment check as it stands, for a form to say which one it was filled in over."""
        return f"{self.equipment}:{self.spare_bases}"

    @property
    def is_among_divisions(self) -> bool:
        """If its tournament has none, nobody is asked for one."""
        seated = self.tournament.stages.filter(seats__division__gt="")
        return self.tournament.teams.exclude(division="").exists() or seated.exists()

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


class Weighing(models.Model):
    """Every weight that a figure has been given. It outlasts the player's place on the roster."""

    class Source(models.TextChoices):
        DECLARED = "declared"  # by its coach, on the pass
        SHEET = "sheet"  # an imported file
        ROSTER = "roster"  # an official's entry in the roster, on its page or by the API
        SCALE = "scale"

    team = models.ForeignKey(Team, models.CASCADE, related_name="weighings")
    number = models.CharField(max_length=3)
    weight = models.DecimalField(max_digits=5, decimal_places=3)
    source = models.CharField(max_length=8, choices=Source, default=Source.ROSTER)
    by = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+")
    at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"#{self.number}: {self.weight} g"
