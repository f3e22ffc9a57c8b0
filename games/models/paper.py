"""What was written down of a game whose score was typed."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

from django.db import models
from django.db.models import F, Q

from games.models.tables import FIGURES, Figures
from games.reports.box_score import PLAYER_TABLES, PlayerTable
from tournaments.models import NAME_LENGTH, Match, Team

# Derived, so that no correction of a result has to know of papers: each comes back when its result does.
_NO_FORFEIT = ~Q(match__typed__has_key="ending") | ~Q(match__typed__ending="forfeit")
PAPER_COUNTS = Q(_NO_FORFEIT, match__typed__isnull=False, home=F("match__home"), away=F("match__away"))

TABLES = {**PLAYER_TABLES, "Touchdowns scored": {"TD": "touchdowns"}}


class Period(NamedTuple):
    name: str
    home: int
    away: int


class Paper(models.Model):
    match = models.OneToOneField(Match, models.CASCADE, primary_key=True, related_name="paper")
    home = models.ForeignKey(Team, models.CASCADE, related_name="+")  # the match's, when this was saved
    away = models.ForeignKey(Team, models.CASCADE, related_name="+")
    periods = models.JSONField(default=list)  # the line score: each is a Period

    def __str__(self) -> str:
        return f"Paper of match {self.pk}"

    @cached_property
    def counts(self) -> bool:
        return Paper.objects.filter(PAPER_COUNTS, pk=self.pk).exists()

    @property
    def as_written(self) -> list[Period]:
        return [Period(*period) for period in self.periods]

    @property
    def line_score(self) -> list[Period]:
        """Nothing, while a corrected score disagrees with it."""
        periods = self.as_written
        totals = sum(period.home for period in periods), sum(period.away for period in periods)
        return periods if self.counts and totals == (self.match.home_score, self.match.away_score) else []

    @cached_property
    def players(self) -> list["PaperLine"]:
        """Those who count, in the order that they were written."""
        return list(self.lines.exclude(player="").order_by("pk")) if self.counts else []

    def player_tables(self, team_id: int, roster: Mapping[str, str]) -> Iterator[PlayerTable]:
        """A box score's, with only the columns that a paper has."""
        for title, every_column in TABLES.items():
            columns = {heading: name for heading, name in every_column.items() if name in FIGURES}
            rows = []
            for line in self.players:
                figures = [getattr(line, name) for name in columns.values()]
                if line.team_id == team_id and any(figures):
                    rows.append((f"#{line.player} {roster.get(line.player) or line.name}".strip(), figures))
            if rows:
                yield PlayerTable(title, list(columns), rows)


class PaperLine(Figures):
    """A team's is worked out from its players'."""

    paper = models.ForeignKey(Paper, models.CASCADE, related_name="lines", db_index=False)
    name = models.CharField(max_length=NAME_LENGTH, blank=True)  # for a player whom the roster does not name

    class Meta:
        constraints = [models.UniqueConstraint(fields=["paper", "team", "player"], name="one_line_a_player")]
