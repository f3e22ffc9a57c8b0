"""Who gets in to a pass: the browsers that opened its link, and nobody else, whatever their role."""

from collections.abc import Callable
from functools import wraps

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from tournaments.actor import Actor
from tournaments.models import Team
from tournaments.services.passes import start_using
from tournaments.web import codes, passes
from tournaments.web.pages import PRIVATE, problems_shown

View = Callable[..., HttpResponse]


@require_safe
@never_cache
def open_pass(request: HttpRequest, team_id: int, code: str) -> HttpResponse:
    """A chat app's preview comes here too, so this does not count as using the pass."""
    team = passes.admit(team_id, code)
    passes.hold(request, team)
    return redirect("pass", team.tournament.slug, team.pk)


def for_its_holder(view: View) -> View:
    """Calls the view with the team in place of the slug and the id."""

    @wraps(view)
    def admitting(request: HttpRequest, slug: str, team_id: int, **parts: int) -> HttpResponse:
        team = None
        if team_id in passes.held(request):
            team = Team.objects.select_related("tournament", "coach").filter(pk=team_id).first()
        if team is None or team.tournament.slug != slug:
            why = "Open the link that you were sent, or scan your badge, again."
            response = _turn_away(request, 404, "This phone does not have that pass", why)
        elif not passes.holds(request, team):
            response = _turn_away(
                request, 403, "This pass has been replaced", "Ask the director for the new one."
            )
        else:
            response = view(request, team, **parts)
        response["Cache-Control"] = PRIVATE
        return response

    return admitting


def button(act: Callable[..., HttpResponse | None]) -> View:
    """For a POST from the pass, to which it leads back unless `act` answers. A Problem is shown there."""

    @wraps(act)
    def view(request: HttpRequest, team: Team, **parts: int) -> HttpResponse:
        if request.method == "POST":
            with problems_shown(request):
                if response := act(request, team, use(request, team), **parts):
                    return response
        return redirect("pass", team.tournament.slug, team.pk)

    return for_its_holder(view)


def use(request: HttpRequest, team: Team) -> Actor:
    """The coach has done something with the pass. Gives who they are, outside any game."""
    actor = Actor.with_pass(device=codes.device(request))
    start_using(team=team, actor=actor)
    passes.note_use(request, team)
    return actor


def _turn_away(request: HttpRequest, status: int, title: str, why: str) -> HttpResponse:
    return render(request, "error.html", {"title": title, "why": why}, status=status)
