"""Checking in, stepping out, and going home."""

from django.db.models import Q
from django.utils import timezone

from tournaments.actor import COMMAND, Actor
from tournaments.changes import changing
from tournaments.errors import Problem
from tournaments.models import Team, Tournament
from tournaments.services import line


def set_presence(*, team: Team, presence: str, actor: Actor = COMMAND) -> None:
    """For all the teams of its coach. To say it again changes nothing, so it costs nobody their turn."""
    if presence not in Team.Presence.values:
        raise Problem("A coach is here, away or done for today.", "presence")
    with changing(team.tournament_id):
        team.refresh_from_db(fields=["coach"])
        entries = Team.objects.filter(tournament=team.tournament_id)
        theirs = entries.filter(Q(coach=team.coach_id) if team.coach_id else Q(pk=team.pk))
        # Only an arrival is timed, so the times also tell whether anybody has ever checked in.
        if presence == Team.Presence.HERE and not theirs.filter(presence=presence).exists():
            is_first = not entries.exclude(presence_at=None).exists()
            theirs.update(presence_at=timezone.now())
            if is_first:
                use_check_in(tournament=team.tournament, on=True, actor=actor)
        theirs.update(presence=presence)
        line.move_up(team.tournament_id)
        team.refresh_from_db(fields=["presence", "presence_at"])


def use_check_in(*, tournament: Tournament, on: bool, actor: Actor = COMMAND) -> None:
    """Once it has been turned off, only a director turns it on again."""
    with changing(tournament.pk) as change:
        if Tournament.objects.filter(pk=tournament.pk, check_in=not on).update(check_in=on):
            change.note(actor, "Started check-in." if on else "Turned check-in off.")
        tournament.check_in = on
        line.move_up(tournament.pk)
