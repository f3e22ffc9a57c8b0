from typing import TypedDict, Unpack

from django.db.models import Q

from tournaments.actor import COMMAND, Actor
from tournaments.changes import changing
from tournaments.errors import Problem
from tournaments.limits import MOST_TEAMS
from tournaments.models import BEGUN, NAME_LENGTH, Coach, Match, Team, Tournament, name_key
from tournaments.selectors.conduct import sanction_on
from tournaments.support.colours import PALETTE


class TeamDetails(TypedDict, total=False):
    short_name: str
    contact: str
    colour: str
    trim: str
    passing: str
    seed: int | None
    pool: str


def next_colour(tournament: Tournament) -> str:
    return PALETTE[tournament.teams.count() % len(PALETTE)]


def enter_team(
    *,
    tournament: Tournament,
    name: str,
    coach: str = "",
    actor: Actor = COMMAND,
    **details: Unpack[TeamDetails],
) -> Team:
    with changing(tournament.pk) as change:
        if tournament.teams.count() >= MOST_TEAMS:
            raise Problem(f"A tournament takes at most {MOST_TEAMS} teams.")
        details.setdefault("colour", next_colour(tournament))
        team = Team(tournament=tournament, **details)
        _name(team, name, coach)
        team.save()
        change.note(actor, f"Entered {team}.")
    return team


def update_team(
    *, team: Team, name: str, coach: str, actor: Actor = COMMAND, **details: Unpack[TeamDetails]
) -> None:
    with changing(team.tournament_id) as change:
        change.note(actor, f"Edited {team}." if team.name == name else f"Renamed {team} to {name}.")
        _name(team, name, coach)
        Team.objects.filter(pk=team.pk).update(name=team.name, key=team.key, coach=team.coach, **details)


def remove_team(*, team: Team, actor: Actor = COMMAND) -> None:
    with changing(team.tournament_id) as change:
        matches = Match.objects.filter(Q(home=team) | Q(away=team))
        if begun := matches.filter(BEGUN).first():
            raise Problem(f"{team} cannot be removed: {begun.named} has begun. Withdraw it instead.")
        if seat := team.seats.first():
            raise Problem(
                f"{team} is in the draw of {seat.stage}. Withdraw or replace it, or remove the stage."
            )
        change.note(actor, f"Removed {team}.")
        matches.delete()
        team.delete()


def _name(team: Team, name: str, coach: str) -> None:
    name, coach = " ".join(name.split()), " ".join(coach.split())
    if not name or max(len(name), len(coach)) > NAME_LENGTH:
        raise Problem(f"A team needs a name, and a name has at most {NAME_LENGTH} characters.", "name")
    rivals = Team.objects.filter(tournament=team.tournament_id).exclude(pk=team.pk)
    if rival := rivals.filter(key=name_key(name)).first():
        raise Problem(f"{rival} is already entered.", "name")
    if coach and (rival := rivals.filter(coach__key=name_key(coach)).first()):
        raise Problem(f"{coach} already coaches {rival}.", "coach")
    team.name, team.key = name, name_key(name)
    team.coach = _coach(coach, team) if coach else None


def _coach(name: str, team: Team) -> Coach:
    coach, new = Coach.objects.get_or_create(key=name_key(name), defaults={"name": name})
    if not new and coach.pk != team.coach_id and (barred := sanction_on(coach)):
        raise Problem(f"{coach} is {barred}, and cannot be entered (rule V).", "coach")
    if coach.name != name and not coach.teams.exclude(pk=team.pk).exists():
        coach.name = name  # nobody else relies on the old spelling
        coach.save()
    return coach
