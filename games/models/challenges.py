from django.db import models
from django.db.models import F, Q

from tournaments.models import Match, Stage, Team


class Challenge(models.Model):
    """One coach's offer of a game to another. Whether it still stands is derived: see passes/lobby.py."""

    stage = models.ForeignKey(Stage, models.CASCADE, related_name="+")
    challenger = models.ForeignKey(Team, models.CASCADE, related_name="+")
    rival = models.ForeignKey(Team, models.CASCADE, related_name="+")
    made_at = models.DateTimeField(auto_now_add=True)
    declined = models.BooleanField(default=False)
    match = models.OneToOneField(Match, models.CASCADE, null=True, related_name="+")  # once it is accepted

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["challenger", "rival"], condition=Q(match=None), name="one_offer_to_a_rival"
            ),
            models.CheckConstraint(condition=~Q(challenger=F("rival")), name="two_teams_to_a_challenge"),
        ]

    def __str__(self) -> str:
        return f"Challenge {self.pk}"
