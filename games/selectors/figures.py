"""The figures of finished games, from their logs or from paper. A game that has both counts once."""

from collections import Counter, defaultdict
from collections.abc import Collection
from typing import NamedTuple

from django.db.models import Count, QuerySet, Sum

from games.models import FIGURES, PAPER_COUNTS, Paper, PaperLine, StatLine
from games.reports.summary import NOBODY
from tournaments.models import Match, Player, Team

Who = tuple[int, str]  # a team's id, and a player's number or NOBODY
Totals = dict[Who, Counter[str]]  # `games`, and each of FIGURES


class Lines(NamedTuple):
    logged: QuerySet[StatLine]
    on_paper: QuerySet[PaperLine]

    def of_teams(self) -> "Lines":
        """A log under a typed score is not the whole game."""
        return Lines(self.logged.filter(player=NOBODY), self.on_paper.filter(player=NOBODY)).not_typed_over()

    def of_players(self) -> "Lines":
        return Lines(self.logged.exclude(player=NOBODY), self.on_paper.exclude(player=NOBODY))

    def not_typed_over(self) -> "Lines":
        return self._replace(logged=self.logged.filter(game__match__typed__isnull=True))

    def among(self, teams: QuerySet[Team] | Collection[int]) -> "Lines":
        return Lines(self.logged.filter(team__in=teams), self.on_paper.filter(team__in=teams))

    def added_up(self, figures: Collection[str] = FIGURES) -> Totals:
        totals: Totals = defaultdict(Counter)
        for lines in (self.logged.values_list("team", "player"), self.on_paper.values_list("team", "player")):
            for team, number, *sums in lines.annotate(Count("pk"), *(Sum(name) for name in figures)):
                totals[team, number].update(dict(zip(("games", *figures), sums, strict=True)))
        return dict(totals)


def lines_of(matches: QuerySet[Match]) -> Lines:
    """A paper's lines stand in place of its game's log's, as its typed score does."""
    on_paper = PaperLine.objects.filter(paper__in=Paper.objects.filter(PAPER_COUNTS, match__in=matches))
    logged = StatLine.objects.filter(game__match__in=matches).exclude(game__in=on_paper.values("paper"))
    return Lines(logged, on_paper)


def player_names(teams: QuerySet[Team] | Collection[int]) -> dict[Who, str]:
    """The roster's, or else the latest that a paper gave."""
    written = PaperLine.objects.filter(team__in=teams).exclude(name="").order_by("paper")
    rostered = Player.objects.filter(team__in=teams).exclude(name="")
    rows = [*written.values_list("team", "player", "name"), *rostered.values_list("team", "number", "name")]
    return {(team, number): name for team, number, name in rows}
