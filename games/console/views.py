from typing import Any
from uuid import UUID, uuid4

from django.contrib.auth.decorators import login_required
from django.core.exceptions import BadRequest
from django.http import HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST, require_safe

from games import selectors, services
from games.console import entry
from games.rules.cpc.offers import details
from games.rules.errors import Malformed, Refused
from games.rules.offer import Offer
from games.rules.offers import offers
from games.selectors import Position
from tournaments import changes
from tournaments.access import SignedIn, find_match
from tournaments.errors import Problem
from tournaments.models import Match, Role
from tournaments.pages import is_htmx, page, posted_id
from tournaments.selectors import barred

RECENT = 5
STALE = "Not saved: the game had already moved on. Check the last event before you go on."
REPEATED = "That tap added nothing: one for this play had already been saved. Check the last event."


@login_required
def console(request: SignedIn, slug: str, match_id: int) -> HttpResponse:
    match, role = find_match(request.user, match_id, Role.OFFICIAL, slug)
    now = selectors.position(match)
    if request.method != "POST":
        return _show(request, match, role, now)

    client_id, revision = _client_id(request), posted_id(request, "revision")
    if revision != now.revision:
        return _too_late(request, match, role, client_id)
    offer, on_sheet = _offer(request, match, now), "sheet" in request.POST
    if offer is None:
        raise BadRequest("That is not on offer.")
    answers = request.POST.dict() if on_sheet else entry.from_pad(offer, request.POST.get("picked", ""))
    if not on_sheet and ("details" in request.POST or entry.needs_sheet(offer, answers)):
        return _show(request, match, role, now, **_sheet(match, now, offer, answers))
    try:
        event = entry.event_from(offer, answers, now.state)
        logged = services.log_event(
            match=match, event=event, client_id=client_id, revision=revision, by=request.user
        )
    except services.Stale:
        return _too_late(request, match, role, client_id)
    except (Malformed, Refused, Problem) as error:
        sheet = _sheet(match, now, offer, answers) if on_sheet or offer.asks else {}
        return _show(request, match, role, now, status=422, error=error, **sheet)
    return _done(request, match, role, logged.position)


@login_required
@require_POST
def undo(request: SignedIn, slug: str, match_id: int) -> HttpResponse:
    match, role = find_match(request.user, match_id, Role.OFFICIAL, slug)
    keep, revision = posted_id(request, "from") - 1, posted_id(request, "revision")
    try:
        now = services.undo(match=match, keep=keep, revision=revision, by=request.user)
    except (services.Stale, Refused, Problem) as error:
        why = str(error) or "Nothing was undone: the game had already moved on. Check the last event."
        return _show(request, match, role, selectors.position(match), status=409, error=why)
    return _done(request, match, role, now)


@login_required
@require_safe
def history(request: SignedIn, slug: str, match_id: int) -> HttpResponse:
    match, role = find_match(request.user, match_id, Role.OFFICIAL, slug)
    now = selectors.position(match)
    entries = selectors.audit_trail(match, now)
    return page(
        request, "console/history.html", match.tournament, role, match=match, now=now, entries=entries
    )


def _show(
    request: SignedIn, match: Match, role: Role, now: Position, status: int = 200, **context: Any
) -> HttpResponse:
    names = selectors.names(match)
    response = page(
        request,
        "console/live.html" if is_htmx(request) else "console/console.html",
        match.tournament,
        role,
        follows=changes.match(match.pk),
        match=match,
        names=names,
        now=now,
        state=now.state,
        lines=selectors.play_by_play(match, now, last=RECENT),
        offers=offers(now.state, names),
        client_id=uuid4(),
        closed=match.decided_at_the_desk,
        barred=() if now.length else barred(match),
        **context,
    )
    response.status_code = status
    return response


def _done(request: SignedIn, match: Match, role: Role, now: Position) -> HttpResponse:
    if is_htmx(request):
        return _show(request, match, role, now)
    return redirect("console", match.tournament.slug, match.pk)


def _too_late(request: SignedIn, match: Match, role: Role, client_id: UUID) -> HttpResponse:
    now = selectors.position(match)
    if selectors.is_stored(match, client_id):
        return _show(request, match, role, now, error=REPEATED)
    # What was typed is kept for a second look, if it is still possible.
    offer = _offer(request, match, now) if "sheet" in request.POST else None
    sheet = _sheet(match, now, offer, request.POST.dict()) if offer else {}
    return _show(request, match, role, now, status=409, error=STALE, stale=True, **sheet)


def _sheet(match: Match, now: Position, offer: Offer, answers: entry.Answers) -> dict[str, Any]:
    header, ball = selectors.header(match), now.state.ball
    sticks = ball is not None and header[ball].passing == "sticks"
    return {
        "offer": offer,
        "answers": answers,
        "header": header,
        "details": details(now.state, offer, sticks=sticks),
    }


def _offer(request: SignedIn, match: Match, now: Position) -> Offer | None:
    key = request.POST.get("offer")
    return next((offer for offer in offers(now.state, selectors.names(match)) if offer.key == key), None)


def _client_id(request: SignedIn) -> UUID:
    try:
        return UUID(request.POST.get("id", ""))
    except ValueError as error:
        raise BadRequest("The play has no id.") from error
