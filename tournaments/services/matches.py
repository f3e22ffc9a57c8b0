"""Putting games on the schedule, and taking them off."""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime
from decimal import Decimal
from typing import Any, TypedDict, Unpack

from django.db.models import Q

from tournaments.actor import COMMAND, Actor
from tournaments.changes import changing
from tournaments.draws.round_robin import round_robin
from tournaments.errors import Problem
from tournaments.limits import MOST_MATCHES
from tournaments.models import PLAYING, Match, Seat, Stage, Team, Tournament
from tournaments.selectors import hall
from tournaments.selectors.eligibility import check_may_play
from tournaments.services import bulk, line
from tournaments.services.settling import last_number, settle, settle_after


class MatchDetails(TypedDict, total=False):
    starts_at: datetime | None
    place: str
    rules: dict[str, Any] | None  # with none, the tournament's apply
    weight_limit: Decimal | None


def add_match(
    *,
    tournament: Tournament,
    home: Team,
    away: Team,
    championship: bool = False,
    counts: bool = True,
    actor: Actor = COMMAND,
    **details: Unpack[MatchDetails],
) -> Match:
    with changing(tournament.pk) as change:
        match = Match(home=home, away=away, championship=championship, counts=counts, **details)
        add_matches(tournament, [match])
        change.note(actor, f"Added {match.named}: {home} v {away}.")
    return match


def add_championship(*, home: Team, away: Team, actor: Actor = COMMAND) -> None:
    """It is in no table, and decides between two that are level at the top."""
    add_match(tournament=home.tournament, home=home, away=away, championship=True, counts=False, actor=actor)


def add_matches(tournament: Tournament, matches: list[Match]) -> list[Match]:
    """A game that counts joins the latest table that both its teams are in. The caller holds the lock."""
    check_room(tournament.matches.count() + len(matches))
    seats = (
        Seat.objects.filter(stage__tournament=tournament).select_related("stage").order_by("-stage__order")
    )
    tables: dict[tuple[Stage, str], dict[int | None, Seat]] = {}
    for seat in seats.exclude(stage__format__in=(Stage.Format.SINGLE, Stage.Format.DOUBLE)):
        tables.setdefault((seat.stage, seat.pool), {})[seat.team_id] = seat
    for number, match in enumerate(matches, last_number(tournament) + 1):
        if match.home_id == match.away_id:
            raise Problem("A team cannot play itself.", "away")
        match.tournament, match.number = tournament, number
        if not match.counts:
            match.title = "Championship" if match.championship else "Exhibition"
            continue
        for (stage, pool), seated in tables.items():
            if match.home_id in seated and match.away_id in seated:
                match.stage, match.pool = stage, pool
                match.championship = match.championship or stage.no_ties
                match.home_source = seated[match.home_id].source
                match.away_source = seated[match.away_id].source
                break
    bulk.insert(matches)
    for stage in {match.stage for match in matches if match.stage and match.stage.most_meetings}:
        _check_meetings(stage, matches)
    settle_after(tournament, matches)
    return matches


def add_round_robin(*, tournament: Tournament, double: bool = False, actor: Actor = COMMAND) -> int:
    """Adds the games that are missing, so it is safe to do again after a late entry. Gives how many."""
    with changing(tournament.pk) as change:
        teams = list(tournament.teams.filter(left="").order_by("pk").values_list("pk", flat=True))
        if len(teams) < 2:
            raise Problem("A round robin needs at least two teams.")
        existing = tournament.matches.filter(counts=True).values_list("home", "away", "round")
        matches = [
            bulk.new_match(home_id=home, away_id=away, round=number, title=f"Round {number}")
            for number, home, away in missing_games(teams, list(existing), double=double)
        ]
        change.note(actor, f"Added a round robin of {len(matches)} games.")
        return len(add_matches(tournament, matches))


def missing_games(
    teams: Sequence[Any], existing: Sequence[tuple[Any, ...]], *, double: bool
) -> list[tuple[Any, ...]]:
    """(round, home, away) for what a round robin needs beyond the `existing` (home, away, round)."""
    check_room(len(teams) * (len(teams) - 1) // (1 if double else 2))
    met = Counter(frozenset((home, away)) for home, away, _ in existing)
    number = max((n or 0 for _, _, n in existing), default=0)
    missing = []
    for games in round_robin(teams, double=double):
        due = [game for game in games if met[frozenset(game)] <= 0]
        met.subtract(frozenset(game) for game in games)
        if due:
            number += 1
        missing += [(number, home, away) for home, away in due]
    return missing


def update_match(*, match: Match, actor: Actor = COMMAND, **details: Unpack[MatchDetails]) -> None:
    """Its time and place, or the rules that its coaches have agreed on."""
    with changing(match.tournament_id) as change:
        match.refresh_from_db()
        if "rules" in details and match.begun:
            raise Problem(f"{match} has begun, and keeps the rules that it began with.")
        new_time = details.get("starts_at", match.starts_at) != match.starts_at
        new_place = details.get("place", match.place) != match.place
        moved_by = Match.Mover.DIRECTOR if new_time or new_place else match.moved_by
        # The day that was imported for a game still to play would overrule its new time.
        played_on = None if new_time and not match.begun else match.played_on
        Match.objects.filter(pk=match.pk).update(moved_by=moved_by, played_on=played_on, **details)
        what = "rules" if "rules" in details else "time"
        if new_place:
            what = "time and place" if new_time else "place"
        change.note(actor, f"Changed the {what} of {match.named}.")
        line.move_up(match.tournament_id)


def remove_match(*, match: Match, actor: Actor = COMMAND) -> None:
    with changing(match.tournament_id) as change:
        match.refresh_from_db()
        if match.begun:
            raise Problem(f"{match} has begun. Undo its plays or clear its score first if it really must go.")
        if match.key:
            raise Problem(f"{match} is part of a bracket. Record a forfeit instead.")
        change.note(actor, f"Removed {match.named}: {match.home} v {match.away}.")
        Match.objects.filter(pk=match.pk).delete()
        if match.stage_id:
            settle(match.tournament)
        else:
            line.move_up(match.tournament_id)


def check_eligible(match: Match) -> None:
    if match.begun:
        return
    for team in match.teams:
        check_may_play(team, match)


def check_may_start(match: Match, *, on_a_board: bool = False) -> None:
    check_eligible(match)
    # Outside a draw, a log that is unfinished may only have been imported: it holds up no other log.
    among = PLAYING if on_a_board or match.stage_id else Q(board__isnull=False)
    if other := hall.clash(match, among):
        where = f"on board {other.board}" if other.board else "under way"
        raise Problem(f"{_who_is_in_both(match, other)} is already in {other.named}, which is {where}.")


def _who_is_in_both(match: Match, other: Match) -> str:
    for team in other.teams:
        if team.pk in match.pair:
            return team.label
    people = {hall.person(team) for team in match.teams}
    return next(f"{team.coach}, with {team.name}," for team in other.teams if hall.person(team) in people)


def check_room(games: int) -> None:
    if games > MOST_MATCHES:
        raise Problem(f"That makes {games:,} games. A tournament takes at most {MOST_MATCHES:,}.")


def _check_meetings(stage: Stage, added: list[Match]) -> None:
    met = Counter(map(frozenset, stage.matches.values_list("home", "away")))
    for match in added:
        if stage.most_meetings and met[frozenset(team.pk for team in match.teams)] > stage.most_meetings:
            pair = " and ".join(sorted(team.label for team in match.teams))
            raise Problem(f"{pair} have met as often as {stage} allows. They may play an exhibition.")
