"""A coach's record across the tournaments that the visitor may see."""

from collections import defaultdict
from typing import NamedTuple

from django.db.models import F, Q, QuerySet

from tournaments.models import IN_EARNEST, Coach, Match, Team, Tournament
from tournaments.ranking.records import Played, Record, records
from tournaments.ranking.scheme import Scheme
from tournaments.selectors.standings import SCORE_COLUMNS

COACH, RIVAL = "coach", "rival"


class Career(NamedTuple):
    overall: Record
    entries: list[tuple[Team, Record]]
    rivals: list[tuple[int, str, Record]]  # a coach's id and name; the most often met first


def career(coach: Coach, visible: QuerySet[Tournament]) -> Career:
    """Confirmed results only, without byes or exhibitions."""
    entries = coach.teams.filter(tournament__in=visible).select_related("tournament")
    teams = list(entries.order_by(F("tournament__starts_on").desc(nulls_last=True), "-pk"))
    finals = Match.objects.filter(IN_EARNEST, status=Match.Status.FINAL, provisional=False)
    own = finals.filter(
        Q(home__in=teams) | Q(away__in=teams), tournament__in=[team.tournament_id for team in teams]
    )
    rows = own.exclude(away=None).values_list(
        "tournament", "home__coach", "home__coach__name", "away__coach", "away__coach__name", *SCORE_COLUMNS
    )
    by_entry, by_rival = defaultdict(list), defaultdict(list)
    for tournament, home_coach, home_name, away_coach, away_name, *score in rows:
        if home_coach == coach.pk:
            game = Played(COACH, RIVAL, *score)
            by_rival[away_coach, away_name].append(game)
        else:
            game = Played(RIVAL, COACH, *score)
            by_rival[home_coach, home_name].append(game)
        by_entry[tournament].append(game)
    rivals = [(pk, name, _record(games)) for (pk, name), games in by_rival.items() if pk]
    return Career(
        _record([game for games in by_entry.values() for game in games]),
        [(team, _record(by_entry[team.tournament_id])) for team in teams],
        sorted(rivals, key=lambda rival: (-rival[2].played, rival[1])),
    )


def _record(games: list[Played]) -> Record:
    return records((COACH, RIVAL), games, Scheme())[COACH]
