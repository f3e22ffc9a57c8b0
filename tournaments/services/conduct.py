"""Withdrawals, and the steps of the conduct ladder that come after a game's own (V). Each can be reversed."""

from django.db import transaction
from django.db.models import Max, Q

from tournaments.actor import COMMAND, Actor
from tournaments.changes import Change, changing
from tournaments.errors import Problem
from tournaments.models import STARTED, Coach, Match, Note, Sanction, Seat, Team
from tournaments.scores import EXPULSION, WITHDRAWAL
from tournaments.selectors.conduct import last_beaten, next_sanction
from tournaments.services.settling import settle


def withdraw(*, team: Team, reason: str = "", actor: Actor = COMMAND) -> None:
    """It keeps a seat that it has already earned, so that the director can choose who takes it."""
    seated = Seat.objects.filter(stage__tournament=team.tournament_id).exclude(team=None)
    with changing(team.tournament_id) as change:
        _leave(team, change, WITHDRAWAL, seated.aggregate(last=Max("stage__order", default=0))["last"])
        change.note(actor, f"Withdrew {team}. {reason}".strip())


def expel(*, team: Team, reason: str, actor: Actor = COMMAND) -> None:
    """Its forfeits change the tables, and so the draw of any stage that has not begun."""
    begun = Match.objects.filter(STARTED, tournament=team.tournament_id)
    with changing(team.tournament_id) as change:
        _leave(team, change, EXPULSION, begun.aggregate(last=Max("stage__order", default=0))["last"])
        change.note(actor, f"Expelled {team}. {reason}")


def readmit(*, team: Team, reason: str = "", actor: Actor = COMMAND) -> None:
    with changing(team.tournament_id) as change:
        team.refresh_from_db()
        if not team.left:
            raise Problem(f"{team} has not left.")
        change.note(actor, f"Reversed the {team.left} of {team}. {reason}".strip())
        Team.objects.filter(pk=team.pk).update(left="", left_when=0, left_in=0)
        Match.objects.filter(Q(home=team, through="away") | Q(away=team, through="home")).update(
            reinstated=False
        )
        settle(team.tournament)


def reinstate(*, expelled: Team, actor: Actor = COMMAND) -> None:
    with changing(expelled.tournament_id) as change:
        expelled.refresh_from_db()
        if (match := last_beaten(expelled)) is None:
            raise Problem(f"Nobody whom {expelled} beat can be reinstated: the next game has begun.")
        Match.objects.filter(pk=match.pk).update(reinstated=True)
        settle(expelled.tournament)
        change.note(actor, f"Reinstated the team that {expelled} beat in {match.named}.")


@transaction.atomic
def sanction(*, coach: Coach, reason: str, actor: Actor = COMMAND) -> Sanction:
    imposed = next_sanction(coach, reason)
    imposed.save()
    Note.objects.create(by=actor.user, text=f"{coach.in_full} is {imposed}. {reason}")
    return imposed


@transaction.atomic
def lift(*, sanction: Sanction, actor: Actor = COMMAND) -> None:
    """It no longer bars the coach, nor counts as an earlier offence."""
    Sanction.objects.filter(pk=sanction.pk).update(lifted=True)
    Note.objects.create(by=actor.user, text=f"{sanction.coach.in_full} is no longer {sanction}.")


def _leave(team: Team, change: Change, how: str, stage: int) -> None:
    team.refresh_from_db()
    if team.left:
        raise Problem(f"{team} has already left, by {team.left}. Reverse that first.")
    Team.objects.filter(pk=team.pk).update(left=how, left_when=change.revision, left_in=stage)
    settle(team.tournament)
