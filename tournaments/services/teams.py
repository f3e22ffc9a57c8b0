from collections import Counter
from collections.abc import Sequence
from typing import Any

from django.contrib.auth.models import User
from django.db.models import Q

from tournaments.changes import changing
from tournaments.colours import PALETTE
from tournaments.eligibility import eligibility
from tournaments.errors import Problem
from tournaments.models import NAME_LENGTH, Coach, Match, Player, Team, Tournament, name_key

MOST_TEAMS = 512
MOST_ROSTER_ROWS = 100


def next_colour(tournament: Tournament) -> str:
    return PALETTE[tournament.teams.count() % len(PALETTE)]


def enter_team(*, tournament: Tournament, name: str, coach: str = "", **details: Any) -> Team:
    with changing(tournament.pk):
        if tournament.teams.count() >= MOST_TEAMS:
            raise Problem(f"A tournament takes at most {MOST_TEAMS} teams.")
        team = Team(tournament=tournament, **{"colour": next_colour(tournament), **details})
        _name(team, name, coach)
        team.save()
    return team


def update_team(*, team: Team, name: str, coach: str, **details: Any) -> None:
    with changing(team.tournament_id):
        _name(team, name, coach)
        Team.objects.filter(pk=team.pk).update(name=team.name, key=team.key, coach=team.coach, **details)


def remove_team(*, team: Team) -> None:
    with changing(team.tournament_id):
        matches = Match.objects.filter(Q(home=team) | Q(away=team))
        if begun := matches.exclude(status=Match.Status.SCHEDULED).first():
            raise Problem(f"{team} cannot be removed: {str(begun).lower()} has been played or begun.")
        matches.delete()
        team.delete()


def save_roster(
    *, team: Team, players: Sequence[Player], seen: int, spare_bases: int = 0, equipment: str = "unchecked"
) -> None:
    """Replaces the roster. `seen` is the revision of it that was edited."""
    if len(players) > MOST_ROSTER_ROWS:
        raise Problem(f"A roster holds at most {MOST_ROSTER_ROWS} players.")
    if twice := [f"#{number}" for number, n in Counter(p.number for p in players).items() if n > 1]:
        raise Problem(f"{team} has more than one {', '.join(twice)}.")
    with changing(team.tournament_id):
        current = Team.objects.filter(pk=team.pk, roster_revision=seen)
        if not current.update(roster_revision=seen + 1, spare_bases=spare_bases, equipment=equipment):
            raise Problem(
                "Someone else saved this roster while you were editing, so yours was not saved. "
                "Open it in a new tab to see theirs; your entries are still here to copy."
            )
        team.players.all().delete()
        for player in players:
            player.team = team
        Player.objects.bulk_create(players)


def override_eligibility(*, team: Team, reason: str, by: User) -> None:
    with changing(team.tournament_id):
        team.refresh_from_db()
        faults = eligibility(team, list(team.players.all()), team.tournament.weight_limit).faults
        Team.objects.filter(pk=team.pk).update(
            overridden_faults=faults, override_reason=reason, overridden_by=by
        )


def withdraw_override(*, team: Team) -> None:
    with changing(team.tournament_id):
        Team.objects.filter(pk=team.pk).update(overridden_faults=[], override_reason="", overridden_by=None)


def _name(team: Team, name: str, coach: str) -> None:
    name, coach = " ".join(name.split()), " ".join(coach.split())
    if not name or max(len(name), len(coach)) > NAME_LENGTH:
        raise Problem(f"A team needs a name, and a name has at most {NAME_LENGTH} characters.", "name")
    rivals = Team.objects.filter(tournament=team.tournament_id).exclude(pk=team.pk)
    if rival := rivals.filter(key=name_key(name)).first():
        raise Problem(f"{rival} is already entered.", "name")
    if coach and (rival := rivals.filter(coach__key=name_key(coach)).first()):
        raise Problem(f"{coach} already coaches {rival}.", "coach")
    team.name, team.key, team.coach = name, name_key(name), _coach(coach, team) if coach else None


def _coach(name: str, team: Team) -> Coach:
    coach, _ = Coach.objects.get_or_create(key=name_key(name), defaults={"name": name})
    if coach.name != name and not coach.teams.exclude(pk=team.pk).exists():
        coach.name = name  # nobody else relies on the old spelling
        coach.save()
    return coach
