"""A coach's teams and players over a career, from the figures that each logged game stored."""

from collections import Counter, defaultdict
from typing import NamedTuple

from django.db.models import Count, QuerySet, Sum

from games.models import FIGURES, StatLine
from games.reports.summary import NOBODY
from tournaments.models import Coach, Match, Player, Team, Tournament
from tournaments.selectors.careers import CONFIRMED


class Total(NamedTuple):
    team: str
    number: str  # a player's
    name: str
    figures: Counter[str]  # `games`, and those of a StatLine


class Totals(NamedTuple):
    teams: list[Total]  # the most games first
    players: list[Total]  # the most yards first


def totals(coach: Coach, visible: QuerySet[Tournament]) -> Totals:
    """Teams of one name are added up, and so are their players of one number and name.

    A game counts if its log gave its result, and that is confirmed.
    """
    teams = Team.objects.filter(coach=coach, tournament__in=visible)
    logged = Match.objects.filter(CONFIRMED, tournament__in=teams.values("tournament"), typed__isnull=True)
    lines = StatLine.objects.filter(team__in=teams, game__match__in=logged)
    rostered = Player.objects.filter(team__in=teams).values_list("team", "number", "name")
    names = {(team, number): name for team, number, name in rostered}

    added: dict[tuple[str, str, str], Counter[str]] = defaultdict(Counter)
    sums = [Sum(figure) for figure in FIGURES]
    rows = lines.values_list("team", "team__name", "player").annotate(Count("pk"), *sums)
    for team, team_name, number, *figures in rows:
        who = team_name, number, names.get((team, number), "")
        added[who].update(dict(zip(("games", *FIGURES), figures, strict=True)))
    found = [Total(*who, added[who]) for who in sorted(added)]
    return Totals(
        sorted((one for one in found if one.number == NOBODY), key=lambda one: -one.figures["games"]),
        sorted((one for one in found if one.number != NOBODY), key=_prominence, reverse=True),
    )


def _prominence(player: Total) -> tuple[int, int]:
    figures = player.figures
    yards = figures["passing_yards"] + figures["rushing_yards"] + figures["receiving_yards"]
    return yards, figures["games"]
