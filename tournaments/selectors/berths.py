"""Who holds each place in a league's playoff as things stand, and who is sure of one."""

from typing import Literal, NamedTuple

from tournaments.models import Match, Seat, Stage
from tournaments.ranking.league import Seeding, seeding
from tournaments.ranking.outlook import Outlook, Reach, is_foreseeable, league_outlooks
from tournaments.ranking.records import Played, records
from tournaments.ranking.scheme import Scheme
from tournaments.ranking.table import Level, Ranking
from tournaments.selectors.fixtures import Entrants

Hold = Literal["division", "wild_card", "place", "level", "stand_in", ""]
HOLDS: dict[Hold, str] = {
    "division": "Division leader",
    "wild_card": "Wild card",
    "place": "Playoff place",  # where the league has one table
    "level": "Level for a place",
    "stand_in": "Stand-in",
}


class Berth(NamedTuple):
    holds: Hold
    outlook: Outlook
    final: bool  # the season is over
    reason: str = ""  # the tie-breaker that won its wild card

    @property
    def words(self) -> str:
        if self.holds == "division" and self.final:
            return "Division winner"
        return HOLDS.get(self.holds, "")


class _Season(NamedTuple):
    signed: list[Played]
    left: list[tuple[str, str]]


def berths(
    league: Stage,
    stages: list[Stage],
    scheme: Scheme,
    teams: Entrants,
    ranking: Ranking,
    orders: dict[str, list[Level]],
) -> dict[int, Berth]:
    """By team. Withdrawals, corrections and games that are yet to be added are not reckoned with."""
    fed = [stage for stage in stages if stage.source_id == league.pk]
    playoff = next((stage for stage in fed if not stage.skips), None)
    season = _season(league, teams) if playoff else None
    if playoff is None or season is None:
        return {}
    every_seat = list(Seat.objects.filter(stage__in=fed))
    seats = [seat for seat in every_seat if seat.stage_id == playoff.pk]
    seated = {seat.team_id for seat in seats}
    given = {seat.team_id for seat in every_seat if seat.given}
    open_places = {seat.place.place for seat in seats if seat.place and not seat.given}
    is_filled = all(seat.team_id or seat.vacant for seat in seats)

    # Whoever left once the playoff was under way keeps the place that it had.
    gone = {team.label for team in teams.values() if team.left and team.left_in < fed[0].order}
    staying = [_without(gone, levels) for levels in orders.values()]
    seeds = seeding(ranking, staying)
    reasons = {level[0].record.team: level[0].reason for level in seeds.others if len(level) == 1}
    holds: dict[str, Hold] = {}
    if any(record.played for record in ranking.everyone.values()):
        places = {seat.place.place for seat in seats if seat.place}
        holds = _holds(seeds, open_places if season.left else places)
    outlooks = _outlooks(season, scheme, ranking, staying, open_places)

    found = {}
    for pk, team in teams.items():
        hold, outlook = holds.get(team.label, ""), outlooks.get(team.label, "")
        if team.left or team.label not in ranking.everyone:
            continue
        if pk in seated:
            hold, outlook = hold or "stand_in", "clinched"
        elif is_filled or pk in given:
            hold, outlook = "", "out"
        reason = reasons.get(team.label, "") if hold == "wild_card" else ""
        found[pk] = Berth(hold, outlook, not season.left, reason)
    return found


def _season(league: Stage, teams: Entrants) -> _Season | None:
    """None while a game does not know its teams. It is one query, so that no game falls between two."""
    season = _Season([], [])
    labels = {pk: team.label for pk, team in teams.items()}
    games = league.matches.filter(counts=True).exclude(status=Match.Status.VOID)
    for status, provisional, home, away, *score in games.values_list(
        "status", "provisional", *Played.__struct_fields__
    ):
        if home not in labels or away not in labels:
            return None
        if status == Match.Status.FINAL and not provisional:
            season.signed.append(Played(labels[home], labels[away], *score))
        else:
            season.left.append((labels[home], labels[away]))
    return season


def _without(gone: set[str], levels: list[Level]) -> list[Level]:
    staying = ([row for row in level if row.record.team not in gone] for level in levels)
    return [level for level in staying if level]


def _holds(seeds: Seeding, places: set[int]) -> dict[str, Hold]:
    holds: dict[str, Hold] = {}
    seed = 1
    for n, level in enumerate(seeds.levels):
        shared = set(range(seed, seed + len(level)))
        seed += len(level)
        if not shared & places:
            continue
        hold: Hold = "wild_card" if seeds.winners else "place"
        if not shared <= places:
            hold = "level"
        elif n < len(seeds.winners):
            hold = "division"
        holds |= {row.record.team: hold for row in level}
    for level in seeds.level_leaders:
        if any(row.record.team in holds for row in level):
            holds |= {row.record.team: "level" for row in level}
    return holds


def _outlooks(
    season: _Season, scheme: Scheme, ranking: Ranking, staying: list[list[Level]], places: set[int]
) -> dict[str, Outlook]:
    if not is_foreseeable(scheme):
        return {}
    names = set(ranking.everyone).union(
        *season.left, *((game.home, game.away or "") for game in season.signed)
    )
    reach = Reach(records(names, season.signed, scheme), season.left, scheme)
    divisions = [[row.record.team for level in levels for row in level] for levels in staying]
    sure = next(n for n in range(len(places) + 1) if n + 1 not in places)
    return league_outlooks(divisions, reach, sure, last=max(places, default=0))
