"""Everything that pages and exports read. No query count here grows with the tournament."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from django.db.models import QuerySet

from tournaments.eligibility import Eligibility, eligibility
from tournaments.models import Match, Player, Team, Tournament
from tournaments.ranking.records import Played, Record, counted_score
from tournaments.ranking.table import table


class Entrant(NamedTuple):
    """As much of a team as a list shows. Far cheaper to load than the model."""

    pk: int
    name: str
    colour: str
    trim: str
    coach: str | None


class Standing(NamedTuple):
    rank: int
    team: Entrant
    record: Record
    reason: str


class Fixture(NamedTuple):
    match: Match
    home: Entrant
    away: Entrant


Entrants = dict[int, Entrant]


def entrants(tournament: Tournament) -> Entrants:
    rows = tournament.teams.values_list("pk", "name", "colour", "trim", "coach__name")
    return {row[0]: Entrant(*row) for row in rows}


def fixtures(matches: Iterable[Match], teams: Entrants) -> list[Fixture]:
    # A team that was entered between the two queries is shown by the render that its entry sets off.
    return [
        Fixture(match, teams[match.home_id], teams[match.away_id])
        for match in matches
        if match.home_id in teams and match.away_id in teams
    ]


def standings(tournament: Tournament, teams: Entrants) -> list[Standing]:
    finals = tournament.matches.filter(status=Match.Status.FINAL, counts=True)
    games = []
    for home, away, home_score, away_score, winner, forfeited in finals.values_list(
        "home", "away", "home_score", "away_score", "winner", "forfeited"
    ):
        score = counted_score(home_score, away_score, winner if forfeited else "")
        if home in teams and away in teams:
            games.append(Played(teams[home].name, teams[away].name, *score))
    by_name = {team.name: team for team in teams.values()}
    return [
        Standing(row.rank, by_name[row.record.team], row.record, row.reason) for row in table(by_name, games)
    ]


def matches_of(team: Team) -> QuerySet[Match]:
    return (Match.objects.filter(home=team) | Match.objects.filter(away=team)).order_by("number")


def eligibilities(tournament: Tournament) -> list[tuple[Team, int, Eligibility]]:
    """Each team, the size of its roster, and whether it may play."""
    rosters = defaultdict(list)
    for player in Player.objects.filter(team__tournament=tournament).only("team", "number", "weight"):
        rosters[player.team_id].append(player)
    return [
        (team, len(rosters[team.pk]), eligibility(team, rosters[team.pk], tournament.weight_limit))
        for team in tournament.teams.select_related("coach").order_by("key")
    ]


def barred(match: Match) -> list[tuple[Team, list[str]]]:
    """Whichever of its two teams may not start, and why."""
    limit = match.tournament.weight_limit
    verdicts = (
        (team, eligibility(team, list(team.players.all()), limit)) for team in (match.home, match.away)
    )
    return [(team, verdict.faults) for team, verdict in verdicts if not verdict.may_play]
