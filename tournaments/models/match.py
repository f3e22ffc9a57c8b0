from decimal import Decimal

import msgspec
from django.db import models
from django.db.models import F, Q

from tournaments.draws.knockout import Pairing
from tournaments.models.season import PLACE_LENGTH, is_season
from tournaments.models.stage import Stage
from tournaments.models.team import POOL_LENGTH, Team
from tournaments.models.tournament import Tournament
from tournaments.ranking.records import counted_score
from tournaments.scores import AWARDED, BYE, UNPLAYED, Score


class Match(models.Model):
    """A fixture and its score, however that score was reached."""

    class Status(models.TextChoices):
        WAITING = "waiting"  # for its teams
        SCHEDULED = "scheduled"
        LIVE = "live"
        FINAL = "final"
        VOID = "void"  # a bracket's bye, or a replay that is not needed

    class Mover(models.TextChoices):
        DIRECTOR = "director", "the director"
        COACHES = "coaches", "its coaches"

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="matches")
    number = models.PositiveIntegerField(null=True)  # a bye has none
    title = models.CharField(max_length=60, blank=True)
    stage = models.ForeignKey(Stage, models.CASCADE, null=True, related_name="matches")
    pool = models.CharField(max_length=POOL_LENGTH, blank=True)
    round = models.PositiveSmallIntegerField(null=True)
    key = models.CharField(max_length=10, blank=True)  # in a bracket: see draws/knockout.py
    home_source = models.CharField(max_length=20, blank=True)  # in a stage
    away_source = models.CharField(max_length=20, blank=True)

    championship = models.BooleanField(default=False)  # overtime until someone scores
    counts = models.BooleanField(default=True)  # in the standings
    rules = models.JSONField(null=True)  # by agreement, in place of the tournament's
    weight_limit = models.DecimalField(max_digits=5, decimal_places=3, null=True)
    starts_at = models.DateTimeField(null=True)
    played_on = models.DateField(null=True)
    place = models.CharField(max_length=PLACE_LENGTH, blank=True)  # with none, a season's home coach hosts
    moved_by = models.CharField(max_length=8, choices=Mover, blank=True)  # from its round's time or place
    board = models.PositiveSmallIntegerField(null=True)  # while it is on one
    last_board = models.PositiveSmallIntegerField(null=True)  # from then until the next is called there
    left_board = models.PositiveSmallIntegerField(null=True)  # where it ended, in case that is taken back
    queued = models.PositiveBigIntegerField(
        null=True
    )  # while in line for one: the tournament's revision then

    # What people have said. A typed score stands over a logged one.
    logged = models.JSONField(null=True)
    typed = models.JSONField(null=True)
    advances = models.ForeignKey(Team, models.SET_NULL, null=True, related_name="+", db_index=False)
    reinstated = models.BooleanField(default=False)  # its loser goes on, as its winner was expelled
    touched_at = models.DateTimeField(null=True)

    # From the coaches at the board: see services/signing.py.
    signed_by = models.CharField(max_length=4, blank=True)  # the side that has signed a provisional result
    signed_on = models.CharField(max_length=64, blank=True)  # the digest of that browser's secret
    disputed_by = models.CharField(max_length=4, blank=True)  # a side, or "both"
    called_at = models.DateTimeField(null=True)  # while they wait for an official
    codes_revoked = models.PositiveIntegerField(default=0)

    # What follows from all that: services/settling.py keeps it so.
    home = models.ForeignKey(Team, models.RESTRICT, null=True, related_name="+")
    away = models.ForeignKey(Team, models.RESTRICT, null=True, related_name="+")
    home_awaits = models.CharField(max_length=60, blank=True)
    away_awaits = models.CharField(max_length=60, blank=True)
    through = models.CharField(max_length=7, blank=True)
    status = models.CharField(max_length=9, choices=Status, default=Status.SCHEDULED)
    home_score = models.PositiveIntegerField(default=0)
    away_score = models.PositiveIntegerField(default=0)
    winner = models.CharField(max_length=4, blank=True)
    ending = models.CharField(max_length=16, blank=True)
    home_touchdowns = models.PositiveIntegerField(null=True)
    away_touchdowns = models.PositiveIntegerField(null=True)
    home_yards = models.IntegerField(null=True)
    away_yards = models.IntegerField(null=True)
    progress = models.CharField(max_length=80, blank=True)
    ball = models.CharField(max_length=4, blank=True)
    provisional = models.BooleanField(default=False)

    class Meta:
        indexes = [models.Index(fields=["tournament", "status", "number"], name="matches_by_status")]
        constraints = [
            models.UniqueConstraint(fields=["tournament", "number"], name="one_match_a_number"),
            models.UniqueConstraint(fields=["tournament", "board"], name="one_match_a_board"),
            models.CheckConstraint(condition=~Q(home=F("away")), name="two_teams_to_a_match"),
            models.CheckConstraint(
                condition=Q(winner="") | Q(status="final", winner__in=["home", "away"]),
                name="only_a_final_has_a_winner",
            ),
        ]

    def __str__(self) -> str:
        return f"Game {self.number}"

    @property
    def named(self) -> str:
        """For the middle of a sentence."""
        if self.title:
            return f"game {self.number} ({self.title})"
        return f"game {self.number}"

    @property
    def teams(self) -> tuple[Team, Team]:
        assert self.home is not None
        assert self.away is not None
        return self.home, self.away

    @property
    def pair(self) -> frozenset[int | None]:
        return frozenset((self.home_id, self.away_id))

    @property
    def begun(self) -> bool:
        return bool(self.logged or self.typed)

    @property
    def in_a_season(self) -> bool:
        """It takes a query."""
        return is_season(self.tournament)

    @property
    def signed(self) -> bool:
        """Its result is confirmed, so its coaches have no more to do with it."""
        return self.status == self.Status.FINAL and not self.provisional

    @property
    def disputers(self) -> list[str]:
        """The sides that dispute its result."""
        return [side for side in ("home", "away") if self.disputed_by in (side, "both")]

    @property
    def is_bye(self) -> bool:
        """In a Swiss round, where it counts as a win."""
        return self.ending == BYE

    @property
    def seal(self) -> str:
        """What a signature is for. A game that is under way may move on meanwhile."""
        teams = f"{self.home_id}:{self.away_id}"
        if self.status != self.Status.FINAL:
            return f"{teams}:"
        result = [self.home_score, self.away_score, self.winner, self.home_touchdowns, self.away_touchdowns]
        result += [self.home_yards, self.away_yards]
        return f"{teams}:" + "-".join(str(part) for part in result)

    @property
    def overrides_log(self) -> bool:
        """A typed score, a withdrawal or an expulsion stands over whatever was logged."""
        return bool(self.typed) or self.ending in AWARDED

    @property
    def on_the_field(self) -> Score:
        return msgspec.convert(self.typed or self.logged, Score) if self.begun else UNPLAYED

    @property
    def counted(self) -> tuple[int, int]:
        score = self.home_score, self.away_score
        return counted_score(*score, self.winner) if self.ending else score

    @property
    def limit(self) -> Decimal:
        return self.weight_limit or self.tournament.weight_limit

    @property
    def as_drawn(self) -> Pairing:
        return Pairing(self.key or str(self.pk), self.home_source, self.away_source)

    @property
    def feeds(self) -> set[str]:
        """The sources by which later games of its bracket name it."""
        return {f"winner:{self.key}", f"loser:{self.key}"}

    def id_of(self, side: str) -> int | None:
        """The team on that side; none for a winner who is not known, or for "neither"."""
        return {"home": self.home_id, "away": self.away_id}.get(side)

    def stand(self, score: Score) -> None:
        vars(self).update(msgspec.structs.asdict(score))


BEGUN = Q(logged__isnull=False) | Q(typed__isnull=False)
STARTED = BEGUN | Q(board__isnull=False)  # a game on paper shows no other sign
PLAYING = Q(board__isnull=False) | Q(status=Match.Status.LIVE)
IN_LINE = Q(queued__isnull=False)
OPEN = (Match.Status.WAITING, Match.Status.SCHEDULED, Match.Status.LIVE)
IN_EARNEST = Q(counts=True) | Q(championship=True)  # not an exhibition
UNDECIDED = Q(status__in=OPEN) | Q(provisional=True)  # nobody advances on the strength of these
