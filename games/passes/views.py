"""The pass's own page."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.passes.door import find_own_team


@require_safe
@never_cache
def show(request: HttpRequest, slug: str, team_id: int) -> HttpResponse:
    return render(request, "passes/pass.html", {"team": find_own_team(request, slug, team_id)})
