from django.db import models

from games.models.tables import Game


class Clock(models.Model):
    """One period's clock, as it was last started, stopped or set. Until then there is no row."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="clocks", db_index=False)
    quarter = models.PositiveSmallIntegerField()  # as `State` numbers its periods
    left = models.DurationField()  # at that moment
    running = models.BooleanField()
    changed_at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "quarter"], name="one_clock_a_period")]

    def __str__(self) -> str:
        return f"Clock of match {self.game_id}"
