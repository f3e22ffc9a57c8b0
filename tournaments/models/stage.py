from django.db import models

from tournaments.draws.pools import division_title, pool_title
from tournaments.draws.qualifying import Place, ordinal
from tournaments.models.team import POOL_LENGTH, Team
from tournaments.models.tournament import NAME_LENGTH, Tournament


class Stage(models.Model):
    class Format(models.TextChoices):
        POOLS = "pools", "Pools"
        CHALLENGE = "challenge", "Open challenge"
        SWISS = "swiss", "Swiss"
        LEAGUE = "league", "League"
        SINGLE = "single", "Single elimination"
        DOUBLE = "double", "Double elimination"

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="stages")
    order = models.PositiveSmallIntegerField()
    name = models.CharField(max_length=NAME_LENGTH)
    format = models.CharField(max_length=9, choices=Format)
    source = models.ForeignKey("self", models.RESTRICT, null=True, related_name="+")  # whose places feed it
    skips = models.PositiveSmallIntegerField(default=0)  # the places passed over, as by a consolation

    twice = models.BooleanField(default=False)  # pools: home and away
    rounds = models.PositiveSmallIntegerField(null=True)  # Swiss
    counted_games = models.PositiveSmallIntegerField(null=True)  # open challenge
    most_meetings = models.PositiveSmallIntegerField(null=True)
    season_games = models.PositiveSmallIntegerField(null=True)  # league: for each team
    division_meetings = models.PositiveSmallIntegerField(null=True)
    closed = models.BooleanField(default=False)
    third_place = models.BooleanField(default=False)
    no_ties = models.BooleanField(default=False)  # every game has the Championship's overtime
    seeds_by_record = models.BooleanField(default=False)  # a bracket after pools, until seeds are swapped
    decisions = models.JSONField(default=list)  # orders of team ids that the director gave to break ties

    class Meta:
        ordering = ["order"]
        constraints = [models.UniqueConstraint(fields=["tournament", "order"], name="one_stage_a_place")]

    def __str__(self) -> str:
        return self.name

    @property
    def is_knockout(self) -> bool:
        return self.format in (self.Format.SINGLE, self.Format.DOUBLE)

    @property
    def is_league(self) -> bool:
        return self.format == self.Format.LEAGUE


class Seat(models.Model):
    """One seed of a stage. Games name seats, not teams, so that a new team takes over the old one's games."""

    stage = models.ForeignKey(Stage, models.CASCADE, related_name="seats")
    seed = models.PositiveSmallIntegerField()
    pool = models.CharField(max_length=POOL_LENGTH, blank=True)
    division = models.CharField(max_length=POOL_LENGTH, blank=True)  # of a league, which is all one pool
    earned_by = models.JSONField(null=True)  # a Place in the stage's source
    given = models.BooleanField(default=False)  # to its team by the director, whatever the places
    team = models.ForeignKey(Team, models.RESTRICT, null=True, related_name="seats")
    vacant = models.BooleanField(default=False)  # nobody is left to earn it

    class Meta:
        ordering = ["seed"]
        constraints = [models.UniqueConstraint(fields=["stage", "seed"], name="one_seat_a_seed")]

    def __str__(self) -> str:
        if self.place and self.awaits_the_draw:
            return f"Seed {self.seed} ({self.earned_for})"
        return self.earned_for or f"Seed {self.seed}"

    @property
    def awaits_the_draw(self) -> bool:
        """Only its rank is known: records will say which pool it goes to."""
        return not (self.team_id or self.vacant) and self.stage.seeds_by_record

    @property
    def earned_for(self) -> str | None:
        if self.place is None:
            return None
        return f"{ordinal(self.place.place)} in a pool" if self.awaits_the_draw else str(self.place)

    @property
    def place(self) -> Place | None:
        return Place(*self.earned_by) if self.earned_by else None

    @property
    def table_title(self) -> str:
        """Of its pool or division. Empty if its stage has just one table."""
        return division_title(self.division) or pool_title(self.pool)

    @property
    def source(self) -> str:
        return f"seed:{self.seed}"


class UndividedGame(models.Model):
    """A game from before teams had divisions. It stays in the table where it has always counted."""

    match = models.OneToOneField("Match", models.CASCADE, related_name="+")

    def __str__(self) -> str:
        return str(self.match)
