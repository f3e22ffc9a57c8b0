"""A coach's teams and players over a career, from the figures of each game."""

from collections import Counter, defaultdict
from typing import NamedTuple

from django.db.models import QuerySet

from games.reports.summary import NOBODY
from games.selectors.figures import lines_of, player_names
from tournaments.models import Coach, Match, Team, Tournament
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

    A game counts if its result is confirmed, and its log gave that result or it has lines from paper.
    """
    teams = Team.objects.filter(coach=coach, tournament__in=visible)
    confirmed = Match.objects.filter(CONFIRMED, tournament__in=teams.values("tournament"))
    team_names, names = dict(teams.values_list("pk", "name")), player_names(teams)

    added: dict[tuple[str, str, str], Counter[str]] = defaultdict(Counter)
    for (team, number), sums in lines_of(confirmed).not_typed_over().among([*team_names]).added_up().items():
        added[team_names[team], number, names.get((team, number), "")].update(sums)
    found = [Total(*who, added[who]) for who in sorted(added)]
    return Totals(
        sorted((one for one in found if one.number == NOBODY), key=lambda one: -one.figures["games"]),
        sorted((one for one in found if one.number != NOBODY), key=_prominence, reverse=True),
    )


def _prominence(player: Total) -> tuple[int, int]:
    figures = player.figures
    yards = figures["passing_yards"] + figures["rushing_yards"] + figures["receiving_yards"]
    return yards, figures["games"]
