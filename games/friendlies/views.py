"""The maker's pages: starting a friendly, the list of their own, and what they can do to one."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache

from games.friendlies import services
from games.friendlies.finding import find_own_friendly, friendlies_of
from games.friendlies.forms import FriendlyForm
from tournaments.forms.fields import problems_on
from tournaments.forms.results import ScoreForm
from tournaments.models import Match
from tournaments.services import results
from tournaments.web.access import SignedIn
from tournaments.web.actions import action_on
from tournaments.web.confirming import check_seen
from tournaments.web.pages import page

GAMES_A_PAGE = 24


@login_required
@never_cache
def own(request: SignedIn) -> HttpResponse:
    form = FriendlyForm(request.POST or None)
    if form.is_valid():
        with problems_on(form):
            return _to_the_console(services.start(maker=request.user, **form.chosen()))
    sheet = Paginator(friendlies_of(request.user), GAMES_A_PAGE).get_page(request.GET.get("page"))
    context = {"form": form, "sheet": sheet, "most": services.MOST_FRIENDLIES}
    return render(request, "friendlies/own.html", context)


@action_on("friendly")
def rematch(request: SignedIn, key: str) -> HttpResponse:
    match, actor = find_own_friendly(request.user, key)
    return _to_the_console(services.rematch(match=match, actor=actor))


@action_on("friendly")
def delete(request: SignedIn, key: str) -> HttpResponse:
    match, actor = find_own_friendly(request.user, key)
    services.delete(match=match, actor=actor)
    messages.success(request, f"{match.home} v {match.away} is deleted.")
    return redirect("friendlies")


@login_required
@never_cache
def type_score(request: SignedIn, key: str, match_id: int) -> HttpResponse:
    match, actor = find_own_friendly(request.user, key)
    form = ScoreForm(request.POST or None, match)
    seen = check_seen(form, "this game's score", match.seal)
    if form.is_valid():
        with problems_on(form):
            results.type_score(match=match, score=form.typed(), actor=actor)
            return redirect("friendly", key)
    return page(request, "friendlies/score.html", match.tournament, actor, match=match, form=form, seen=seen)


@action_on("friendly")
def clear_score(request: SignedIn, key: str) -> HttpResponse:
    match, actor = find_own_friendly(request.user, key)
    results.type_score(match=match, score=None, actor=actor)
    return _to_the_console(match)


def _to_the_console(match: Match) -> HttpResponse:
    return redirect("console", match.tournament.slug, match.pk)
