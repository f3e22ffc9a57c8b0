"""Handing a game to its coaches, and their report of one that they did not log."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from games.console.door import at_the_board
from games.rules.core.values import SIDES, Side
from games.rules.variants import variant_of
from games.selectors import game_log
from games.services import phones, scorekeeping
from tournaments.actor import Actor
from tournaments.forms.fields import problems_on
from tournaments.forms.results import ReportForm
from tournaments.models import Match
from tournaments.services import signing
from tournaments.web import codes
from tournaments.web.access import Scorer, for_scorers
from tournaments.web.pages import page
from tournaments.web.reach import link_for_phones


@at_the_board
def report(request: HttpRequest, scorer: Scorer) -> HttpResponse:
    scorer.require_unsigned()
    match, actor = scorer
    form = ReportForm(request.POST or None, match, signing.spoken_for(match, actor))
    if form.is_valid():
        with problems_on(form):
            side, seen = form.cleaned_data["side"], request.POST.get("seen", "")
            scorekeeping.report_score(match=match, score=form.score(), side=side, seen=seen, actor=actor)
            codes.phone(request, new=True)  # kept, as it is for any signature
            return redirect("console", match.tournament.slug, match.pk)
        match.refresh_from_db()
    closed = scorekeeping.why_not_report(match, actor)
    return page(
        request, "console/report.html", match.tournament, actor, match=match, form=form, closed=closed
    )


@for_scorers
def code(request: HttpRequest, scorer: Scorer) -> HttpResponse:
    """One coach may show it to the other. An official who has taken a seat can still revoke it."""
    scorer.require_unsigned()
    match, actor = scorer
    if request.method == "POST":
        signing.revoke_code(match=match, actor=actor)
        return redirect(request.path)
    coins = variant_of(game_log.position(match).state).flipping
    seated = phones.seat(match, codes.phone(request), revision=0).side
    joinable = _to_hand_out(match, actor, seated)
    return page(
        request,
        "console/code.html",
        match.tournament,
        actor,
        match=match,
        link=codes.link(request, match) if _may_see_code(match, actor) else "",
        coins=coins,
        joins={side: codes.link(request, match, side) for side in joinable},
        free=phones.free_sides(match),
        move=_move_link(request, match, seated),
    )


def _may_see_code(match: Match, actor: Actor) -> bool:
    """The code would outlast a revoked pass, so a pass is shown it only for an opponent who has none."""
    return not actor.passes or not all(team.uses_pass for team in match.teams)


def _to_hand_out(match: Match, actor: Actor, seated: Side | None) -> list[Side]:
    """The seats that this browser may take, and a free one whose coach has no pass to join from."""
    own = [side for side in phones.open_sides(match, actor) if side != seated]
    free = [side for side in phones.free_sides(match) if not getattr(match, side).uses_pass]
    return [side for side in SIDES if side in own or side in free]


def _move_link(request: HttpRequest, match: Match, side: Side | None) -> str:
    """Only the browser that has a seat is shown the link that moves it."""
    if side is None:
        return ""
    path = reverse("move-seat", args=[match.pk, side, phones.move_code(match, side)])
    return link_for_phones(request, path)
