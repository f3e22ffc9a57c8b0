from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.rules.core.values import SIDES, Side
from games.rules.field.spots import GOAL
from games.rules.ttf import chart as the_chart
from games.rules.ttf.narration import called, entry_words
from games.rules.ttf.odds import Odds, odds
from games.rules.variants import variant_of
from games.selectors import game_log
from games.services import phones
from tournaments import changes
from tournaments.actor import SPECTATOR
from tournaments.errors import Problem
from tournaments.models import Match
from tournaments.web import codes
from tournaments.web.access import coach_at
from tournaments.web.pages import as_id, following, page


@never_cache
def join(request: HttpRequest, match_id: int, side: str, code: str) -> HttpResponse:
    """It asks first, so that a chat app's preview of the link does not take the seat."""
    if side not in SIDES:
        raise Http404
    match = codes.admit(match_id, code, side)
    if not variant_of(game_log.position(match).state).flipping:
        raise Http404
    phone = codes.phone(request, new=True)  # before the POST, whose cookie a double tap would lose
    if request.method == "POST":
        try:
            phones.join(match=match, side=side, phone=phone, actor=coach_at(request, match))
        except Problem as problem:
            return _ask(request, match, side, error=problem)
        return _let_in(request, match)
    return _ask(request, match, side)


@never_cache
def move(request: HttpRequest, match_id: int, side: str, code: str) -> HttpResponse:
    """It asks first, as `join` does."""
    if side not in SIDES:
        raise Http404
    match = get_object_or_404(Match.objects.select_related("tournament"), pk=match_id)
    if _is_seated(request, match, side):
        return redirect("console", match.tournament.slug, match.pk)
    try:
        phones.check_move(match, side, code)
        phone = codes.phone(request, new=True)
        if request.method == "POST":
            phones.move(match=match, side=side, code=code, phone=phone, actor=coach_at(request, match))
            return _let_in(request, match)
    except Problem as problem:
        raise PermissionDenied(str(problem)) from problem
    return _ask(request, match, side, moving=True)


def _is_seated(request: HttpRequest, match: Match, side: Side) -> bool:
    return phones.seat(match, codes.phone(request), revision=0).side == side


def _ask(
    request: HttpRequest, match: Match, side: Side, *, moving: bool = False, error: Problem | None = None
) -> HttpResponse:
    actor = coach_at(request, match)
    is_open = side in phones.open_sides(match, actor) or _is_seated(request, match, side)
    taken = not is_open and not actor.passes
    response = page(
        request,
        "table_top/join.html",
        match.tournament,
        SPECTATOR,
        match=match,
        team=getattr(match, side),
        moving=moving,
        taken=taken,
        error=error,
    )
    response.status_code = 403 if error else 200
    return response


def _let_in(request: HttpRequest, match: Match) -> HttpResponse:
    if not coach_at(request, match).passes:  # a pass lets it in, and only until it is revoked
        codes.hold(request, match)
    request.session.save()  # with the seat, since a second tap may be answered before this one
    return redirect("console", match.tournament.slug, match.pk)


@require_safe
def chart(request: HttpRequest) -> HttpResponse:
    line = min(GOAL - 1, as_id(request.GET.get("from", "")) or 20)
    run_back = "no_run_back" not in request.GET
    rows = {
        called(offense): [_cell(offense, defense, line, run_back=run_back) for defense in the_chart.DEFENSES]
        for offense in the_chart.OFFENSES
    }
    response = render(request, "table_top/chart.html", {"rows": rows, "line": line, "run_back": run_back})
    return following(request, response, changes.SITE)


def _cell(
    offense: the_chart.Offense, defense: the_chart.Defense, line: int, *, run_back: bool
) -> tuple[str, dict[str, str], Odds | None]:
    """A call that is not allowed from this line has no odds."""
    entries: dict[str, str] = {
        coins: entry_words(the_chart.CHART[offense, defense, coins]) for coins in the_chart.COINS
    }
    if offense == "long_pass" and GOAL - line < the_chart.LONG_PASS_FROM:
        return defense, entries, None
    return defense, entries, odds(offense, defense, line, fumble_run_back=run_back)
