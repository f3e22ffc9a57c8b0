"""What a coach does from the pass."""

from contextlib import suppress

from django.contrib import messages
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from games.passes import challenges
from games.passes.door import button, for_its_holder
from tournaments.actor import Actor
from tournaments.models import Match, Team
from tournaments.services import signing
from tournaments.web import passes
from tournaments.web.access import coach_at
from tournaments.web.actions import chosen


@button
def claim(request: HttpRequest, team: Team, actor: Actor) -> None:
    messages.success(request, "This is your pass now. Keep this page open.")


@button
def say_where(request: HttpRequest, team: Team, actor: Actor) -> None:
    challenges.say_where(team=team, presence=request.POST.get("presence", ""), actor=actor)


@button
def challenge(request: HttpRequest, team: Team, actor: Actor) -> None:
    challenges.challenge(team=team, rival=_other(request, team), actor=actor)


@button
def accept(request: HttpRequest, team: Team, actor: Actor) -> None:
    challenges.accept(team=team, challenger=_other(request, team), actor=actor)


@button
def decline(request: HttpRequest, team: Team, actor: Actor) -> None:
    challenges.decline(team=team, challenger=_other(request, team))


@button
def withdraw(request: HttpRequest, team: Team, actor: Actor) -> None:
    challenges.withdraw(team=team, rival=_other(request, team))


@button
def call_off(request: HttpRequest, team: Team, actor: Actor, match_id: int) -> None:
    challenges.call_off(team=team, match=own_game(team, match_id), actor=actor)


@button
def keep_score(request: HttpRequest, team: Team, actor: Actor, match_id: int) -> HttpResponse:
    """The way to the console for a pass that is not in use yet."""
    return redirect("console", team.tournament.slug, own_game(team, match_id).pk)


@button
def report_score(request: HttpRequest, team: Team, actor: Actor, match_id: int) -> HttpResponse:
    """And to the form for a final score."""
    return redirect("report", team.tournament.slug, own_game(team, match_id).pk)


@button
def sign(request: HttpRequest, team: Team, actor: Actor, match_id: int) -> None:
    match, seen = own_game(team, match_id), request.POST.get("seen", "")
    with suppress(signing.DoneAlready):
        signing.sign(match=match, side=_side(team, match), seen=seen, actor=coach_at(request, match))


@button
def dispute(request: HttpRequest, team: Team, actor: Actor, match_id: int) -> None:
    match, seen = own_game(team, match_id), request.POST.get("seen", "")
    signing.dispute(match=match, side=_side(team, match), seen=seen, actor=coach_at(request, match))


@for_its_holder
def forget(request: HttpRequest, team: Team) -> HttpResponse:
    """For a borrowed phone, or a director who has had a look. It does not count as using the pass."""
    if request.method == "POST":
        passes.forget(request, team.pk)
    return redirect("pass", team.tournament.slug, team.pk)


def _other(request: HttpRequest, team: Team) -> Team:
    return chosen(team.tournament.teams.all(), request.POST.get("team"))


def own_game(team: Team, match_id: int) -> Match:
    games = team.tournament.matches.filter(Q(home=team) | Q(away=team)).exclude(home=None).exclude(away=None)
    return chosen(games.select_related("home", "away"), str(match_id))


def _side(team: Team, match: Match) -> str:
    return "home" if match.home_id == team.pk else "away"
