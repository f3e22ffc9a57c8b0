"""The director's side: handing passes out, and revoking them."""

from collections import defaultdict
from typing import NamedTuple

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.db.models.functions import Coalesce
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.passes import sending
from tournaments.errors import Problem
from tournaments.models import Role, Team, Tournament
from tournaments.selectors import hall
from tournaments.services.passes import revoke as revoke_pass
from tournaments.web import passes
from tournaments.web.access import SignedIn, find_tournament
from tournaments.web.actions import action_on, chosen
from tournaments.web.pages import as_id, page

BADGES_A_PAGE = 48


class Handout(NamedTuple):
    team: Team
    link: str
    by_text: str
    by_mail: str


@login_required
@require_safe
@never_cache
def show(request: SignedIn, slug: str) -> HttpResponse:
    tournament, actor = find_tournament(request.user, slug, Role.DIRECTOR)
    handouts = _handouts(request, tournament)
    return page(request, "passes/desk.html", tournament, actor, handouts=handouts)


@login_required
@require_safe
@never_cache
def badges(request: SignedIn, slug: str) -> HttpResponse:
    tournament, actor = find_tournament(request.user, slug, Role.DIRECTOR)
    teams = _entries(tournament)
    if wanted := as_id(request.GET.get("team", "")):
        teams = teams.filter(pk=wanted)
    sheet = Paginator(teams, BADGES_A_PAGE).get_page(request.GET.get("page"))
    links = [(team, passes.link(request, team)) for team in sheet]
    return page(request, "passes/badges.html", tournament, actor, sheet=sheet, badges=links)


@action_on("passes")
def revoke(request: SignedIn, slug: str) -> HttpResponse:
    tournament, actor = find_tournament(request.user, slug, Role.DIRECTOR)
    team = chosen(tournament.teams.all(), request.POST.get("team"))
    if request.POST.get("seen") != str(team.passes_revoked):
        raise Problem(
            f"The pass of {team} has been replaced since you looked, so the new one was left alone."
        )
    revoke_pass(team=team, actor=actor)
    messages.success(request, f"The old pass of {team} no longer works. Send or print the new one.")
    return redirect("passes", slug)


def _entries(tournament: Tournament) -> QuerySet[Team]:
    """By coach, as a director looks for them at the door."""
    return tournament.teams.select_related("coach").order_by(Coalesce("coach__key", "key"), "key")


def _handouts(request: HttpRequest, tournament: Tournament) -> list[Handout]:
    """One message carries all of a coach's passes."""
    links = {team: passes.link(request, team) for team in _entries(tournament)}
    lines = defaultdict(list)
    for team, link in links.items():
        lines[hall.person(team)].append(f"{team}: {link}")
    subject, handouts = f"Your pass for {tournament}", []
    for team, link in links.items():
        message = "\n".join([f"{subject}. Keep it to yourself.", *lines[hall.person(team)]])
        by_text = sending.text_link(team.contact, message)
        handouts.append(Handout(team, link, by_text, sending.mail_link(team.contact, subject, message)))
    return handouts
