"""Coaches' records across the tournaments that the visitor may see.

Only confirmed results count, without byes or exhibitions. A game between two of a coach's own teams counts
for those teams, but is neither a win nor a loss for the coach.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from django.db.models import F, Q, QuerySet

from tournaments.models import IN_EARNEST, Coach, Match, Team, Tournament
from tournaments.ranking.records import Outing, Played, Record, records
from tournaments.ranking.scheme import Scheme
from tournaments.selectors.finishes import Finish, finishes
from tournaments.selectors.standings import SCORE_COLUMNS

CONFIRMED = IN_EARNEST & Q(status=Match.Status.FINAL, provisional=False, away__isnull=False)


class Entry(NamedTuple):
    team: Team
    record: Record
    finish: Finish


class Career(NamedTuple):
    overall: Record
    entries: list[Entry]  # the latest first
    rivals: list[tuple[Coach, Record]]  # the most often met first
    among_own_teams: int  # games

    @property
    def titles(self) -> list[Team]:
        return [entry.team for entry in self.entries if entry.finish.champion]

    @property
    def tournament_ids(self) -> set[int]:
        return {entry.team.tournament_id for entry in self.entries}


class Listing(NamedTuple):
    """A coach's line in the list of all."""

    coach: Coach
    teams: list[str]  # each name once, the latest first
    tournament_ids: set[int]
    record: Record


class _Side(NamedTuple):
    """One team's part in one game."""

    team_id: int
    coach_id: int
    rival_id: int | None
    outing: Outing


def listings(coaches: Sequence[Coach], visible: QuerySet[Tournament]) -> list[Listing]:
    names, tournament_ids = defaultdict(list), defaultdict(set)
    for coach, name, tournament in _entered(coaches, visible).values_list("coach", "name", "tournament"):
        names[coach].append(name)
        tournament_ids[coach].add(tournament)
    overall = {coach.pk: Record(coach.name) for coach in coaches}
    for side in _sides(overall.keys(), visible):
        if side.rival_id != side.coach_id:
            overall[side.coach_id].add(side.outing)
    return [
        Listing(coach, list(dict.fromkeys(names[coach.pk])), tournament_ids[coach.pk], overall[coach.pk])
        for coach in coaches
    ]


def career(coach: Coach, visible: QuerySet[Tournament]) -> Career:
    teams = list(_entered([coach], visible).select_related("tournament"))
    overall, own_sides = Record(coach.name), 0
    by_team: dict[int, Record] = defaultdict(lambda: Record(coach.name))
    by_rival: dict[int, Record] = defaultdict(lambda: Record(coach.name))
    for side in _sides({coach.pk}, visible):
        by_team[side.team_id].add(side.outing)
        if side.rival_id == coach.pk:
            own_sides += 1
            continue
        overall.add(side.outing)
        if side.rival_id:
            by_rival[side.rival_id].add(side.outing)

    ended: dict[int, Finish] = {}
    for tournament in {team.tournament for team in teams}:
        ended |= finishes(tournament)
    rivals = [(rival, by_rival[rival.pk]) for rival in Coach.objects.filter(pk__in=by_rival).order_by("key")]
    return Career(
        overall,
        [Entry(team, by_team[team.pk], ended.get(team.pk, Finish())) for team in teams],
        sorted(rivals, key=lambda rival: -rival[1].played),
        own_sides // 2,
    )


def _entered(coaches: Sequence[Coach], visible: QuerySet[Tournament]) -> QuerySet[Team]:
    teams = Team.objects.filter(coach__in=coaches, tournament__in=visible)
    return teams.order_by(F("tournament__starts_on").desc(nulls_last=True), "-tournament", "key")


def _sides(coach_ids: Collection[int], visible: QuerySet[Tournament]) -> Iterator[_Side]:
    teams = Team.objects.filter(coach__in=coach_ids, tournament__in=visible)
    games = Match.objects.filter(CONFIRMED, Q(home__in=teams) | Q(away__in=teams))
    rows = games.values_list("home", "home__coach", "away", "away__coach", *SCORE_COLUMNS)
    for home, home_coach, away, away_coach, *score in rows:
        seen_by = records(("home", "away"), [Played("home", "away", *score)], Scheme())
        if home_coach in coach_ids:
            yield _Side(home, home_coach, away_coach, seen_by["home"].outings[0])
        if away_coach in coach_ids:
            yield _Side(away, away_coach, home_coach, seen_by["away"].outings[0])
