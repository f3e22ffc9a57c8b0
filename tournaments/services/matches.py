from collections import Counter
from typing import Any, NamedTuple

from django.db.models import Max
from django.utils import timezone

from tournaments import changes, selectors
from tournaments.changes import Change, changing
from tournaments.draws.round_robin import round_robin
from tournaments.errors import Problem
from tournaments.models import Match, Team, Tournament

MOST_MATCHES = 10_000


class Report(NamedTuple):
    """How a match stands, from whoever is keeping its score."""

    status: Match.Status
    home_score: int = 0
    away_score: int = 0
    winner: str = ""
    forfeited: bool = False
    progress: str = ""
    ball: str = ""


def add_match(*, tournament: Tournament, home: Team, away: Team, **details: Any) -> Match:
    if home == away:
        raise Problem("A team cannot play itself.", "away")
    with changing(tournament.pk):
        (match,) = _schedule(tournament, [Match(home=home, away=away, **details)])
    return match


def add_round_robin(*, tournament: Tournament, double: bool = False) -> int:
    """Adds the games that are missing, so it is safe to do again after a late entry. Gives how many."""
    with changing(tournament.pk):
        teams = list(tournament.teams.order_by("pk").values_list("pk", flat=True))
        if len(teams) < 2:
            raise Problem("A round robin needs at least two teams.")
        _check_room(len(teams) * (len(teams) - 1) // (1 if double else 2))
        existing = tournament.matches.filter(counts=True).values_list("home", "away", "round")
        met = Counter(frozenset((home, away)) for home, away, _ in existing)
        number, matches = max((n or 0 for _, _, n in existing), default=0), []
        for games in round_robin(teams, double=double):
            due = [game for game in games if met[frozenset(game)] <= 0]
            met.subtract(frozenset(game) for game in games)
            number += bool(due)
            matches += [Match(home_id=home, away_id=away, round=number) for home, away in due]
        return len(_schedule(tournament, matches))


def remove_match(*, match: Match) -> None:
    with changing(match.tournament_id):
        if not Match.objects.filter(pk=match.pk, status=Match.Status.SCHEDULED).delete()[0]:
            raise Problem(f"{match} has begun. Undo its plays first if it really must go.")


def check_may_start(match: Match) -> None:
    for team, faults in selectors.barred(match):
        raise Problem(f"{team} cannot start: {'; '.join(faults)} (rule I.B). Mend or override its roster.")


def report(*, match_id: int, score: Report, was_final: bool, change: Change) -> None:
    """The one road by which a score reaches the standings. The caller holds `change`."""
    Match.objects.filter(pk=match_id).update(**score._asdict(), reported_at=timezone.now())
    change.topics.update((changes.match(match_id), changes.scores(change.tournament_id)))
    if was_final or score.status == Match.Status.FINAL:
        change.topics.add(changes.results(change.tournament_id))


def _schedule(tournament: Tournament, matches: list[Match]) -> list[Match]:
    _check_room(tournament.matches.count() + len(matches))
    last = tournament.matches.aggregate(last=Max("number", default=0))["last"]
    for number, match in enumerate(matches, last + 1):
        match.tournament, match.number = tournament, number
    return Match.objects.bulk_create(matches)


def _check_room(games: int) -> None:
    if games > MOST_MATCHES:
        raise Problem(f"That makes {games:,} games. A tournament takes at most {MOST_MATCHES:,}.")
