"""Who gets in to a pass: the browsers that opened its link, and nobody else, whatever their role."""

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from tournaments.models import Team
from tournaments.web import passes


@require_safe
@never_cache
def open_pass(request: HttpRequest, team_id: int, code: str) -> HttpResponse:
    """A chat app's preview comes here too, so this does not count as using the pass."""
    team = passes.admit(team_id, code)
    passes.hold(request, team)
    return redirect("pass", team.tournament.slug, team.pk)


def find_own_team(request: HttpRequest, slug: str, team_id: int) -> Team:
    # Refused before anything is looked up, so that the answer gives no private tournament away.
    if team_id not in passes.held(request):
        raise PermissionDenied("This phone does not have that pass. Open the link, or scan the badge, again.")
    team = Team.objects.select_related("tournament", "coach").filter(pk=team_id).first()
    if team is None or team.tournament.slug != slug:
        raise Http404
    if not passes.holds(request, team):
        raise PermissionDenied("This pass has been replaced. Ask the director for the new one.")
    return team
