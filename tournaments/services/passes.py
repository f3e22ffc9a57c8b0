"""A coach's pass: taking it into use, and ending it."""

from typing import NamedTuple

from django.contrib.auth import SESSION_KEY
from django.contrib.auth.models import User
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.db.models import F
from django.utils import timezone

from tournaments.actor import Actor
from tournaments.changes import changing
from tournaments.models import Team, Tournament

HELD = "passes"  # in the session: a list of Holdings


class Holding(NamedTuple):
    """One pass in one browser."""

    team_id: int
    revoked: int  # the team's `passes_revoked` when its link was opened
    used: bool  # not only looked at
    accounts: list[int]  # those that had been signed in there when it was last used


def start_using(*, team: Team, actor: Actor) -> None:
    """From now on, only the pass signs for this team."""
    if team.uses_pass:
        return
    with changing(team.tournament_id) as change:
        same_pass = Team.objects.filter(pk=team.pk, passes_revoked=team.passes_revoked)
        if same_pass.filter(uses_pass=False).update(uses_pass=True):
            change.note(actor, f"The coach of {team} began to use its pass.")
            team.uses_pass = True


def revoke(*, team: Team, actor: Actor) -> None:
    """Its link and every phone that opened it are shut out, and the team has a new one."""
    with changing(team.tournament_id) as change:
        Team.objects.filter(pk=team.pk).update(passes_revoked=F("passes_revoked") + 1, uses_pass=False)
        change.note(actor, f"Revoked the pass of {team}.")


def take_from(*, tournament: Tournament, director: User, actor: Actor) -> None:
    """Every link changes, since a director has seen them all. Phones that are using a pass keep it."""
    with changing(tournament.pk) as change:
        in_use = dict(tournament.teams.filter(uses_pass=True).values_list("pk", "passes_revoked"))
        kept: set[int] = set()
        for session in Session.objects.filter(expire_date__gt=timezone.now()):
            kept |= _carry_over(session, in_use, director)
        tournament.teams.update(passes_revoked=F("passes_revoked") + 1)
        tournament.teams.exclude(pk__in=kept).update(uses_pass=False)
        change.note(actor, f"Gave every pass a new link, to shut {director} out.")


def _carry_over(session: Session, in_use: dict[int, int], director: User) -> set[int]:
    """Moves a coach's browser on to the new passes. Gives the ids of their teams."""
    data = session.get_decoded()
    if data.get(SESSION_KEY) == str(director.pk):
        return set()
    kept, holdings = set(), []
    for holding in map(Holding._make, data.get(HELD, ())):
        works = in_use.get(holding.team_id) == holding.revoked
        if works and holding.used and director.pk not in holding.accounts:
            kept.add(holding.team_id)
            holdings.append(holding._replace(revoked=holding.revoked + 1))
        else:
            holdings.append(holding)
    if kept:
        session.session_data = SessionStore().encode(data | {HELD: holdings})
        session.save(update_fields=["session_data"])
    return kept
