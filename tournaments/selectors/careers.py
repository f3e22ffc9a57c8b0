"""A coach's record across the tournaments that the visitor may see."""

from collections import defaultdict
from typing import NamedTuple

from django.db.models import F, Q, QuerySet

from tournaments.models import IN_EARNEST, Coach, Match, Team, Tournament
from tournaments.ranking.records import Played, Record, records
from tournaments.ranking.scheme import Scheme
from tournaments.selectors.standings import SCORE_COLUMNS

HIM, THEM = "him", "them"


class Career(NamedTuple):
    overall: Record
    entries: list[tuple[Team, Record]]
    rivals: list[tuple[int, str, Record]]  # a coach's id and name; the most often met first


def career(coach: Coach, visible: QuerySet[Tournament]) -> Career:
    """Confirmed results only, without byes or exhibitions."""
    entries = coach.teams.filter(tournament__in=visible).select_related("tournament")
    teams = list(entries.order_by(F("tournament__starts_on").desc(nulls_last=True), "-pk"))
    finals = Match.objects.filter(IN_EARNEST, status=Match.Status.FINAL, provisional=False)
    his = finals.filter(
        Q(home__in=teams) | Q(away__in=teams), tournament__in=[t.tournament_id for t in teams]
    )
    by_entry, by_rival = defaultdict(list), defaultdict(list)
    coaches = ("home__coach", "home__coach__name", "away__coach", "away__coach__name")
    for tournament, *row in his.exclude(away=None).values_list("tournament", *coaches, *SCORE_COLUMNS):
        home, away, score = tuple(row[:2]), tuple(row[2:4]), row[4:]
        game, rival = (
            (Played(HIM, THEM, *score), away) if home[0] == coach.pk else (Played(THEM, HIM, *score), home)
        )
        by_entry[tournament].append(game)
        by_rival[rival].append(game)
    rivals = [(pk, name, _record(games)) for (pk, name), games in by_rival.items() if pk]
    return Career(
        _record([game for games in by_entry.values() for game in games]),
        [(team, _record(by_entry[team.tournament_id])) for team in teams],
        sorted(rivals, key=lambda rival: (-rival[2].played, rival[1])),
    )


def _record(games: list[Played]) -> Record:
    return records((HIM, THEM), games, Scheme())[HIM]
