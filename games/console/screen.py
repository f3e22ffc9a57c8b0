"""Drawing the console: the game as it stands, and what this actor may do to it."""

from collections.abc import Sequence
from typing import NamedTuple
from uuid import UUID, uuid4

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.utils.crypto import salted_hmac

from games.console import naming
from games.console.sheet import Sheet
from games.rules import reckoning
from games.rules.core.state import State
from games.rules.core.values import Names
from games.rules.log import Step
from games.rules.offers import offers, unseen_offers
from games.rules.prompts import prompts
from games.rules.variant.offer import Offer
from games.rules.variants import variant_of
from games.selectors import game_log, rosters, trail
from games.selectors.game_log import Line, Position
from games.selectors.latest import latest
from games.services import phones, rights, scorekeeping
from tournaments import changes
from tournaments.actor import Actor
from tournaments.models import Match
from tournaments.selectors.fixtures import barred
from tournaments.services import signing
from tournaments.web import codes
from tournaments.web.access import Scorer
from tournaments.web.pages import is_htmx, page

SAVED = "Saved"  # its value is the revision that the entry made
RECENT = 5
QUEUE_SALT = "games.console.views"  # phones keep their unsent plays under a key that is made with it


class May(NamedTuple):
    edit: bool  # the last event
    undo: bool
    redo: bool
    report: bool
    take_back: bool


class Signatures(NamedTuple):
    """A provisional result, as one browser sees it. The lists are of sides."""

    given: list[str]
    given_here: bool
    on_one_device: bool
    may_sign: list[str]
    may_dispute: list[str]


def show(
    request: HttpRequest,
    scorer: Scorer,
    now: Position,
    *,
    status: int = 200,
    error: object = None,
    sheet: Sheet | None = None,
    client_id: UUID | None = None,
    missed: Sequence[Line] | None = None,
) -> HttpResponse:
    match, actor = scorer
    state, names, variant = now.state, game_log.names(match), variant_of(now.state)
    seat = _seat(request, scorer, now)
    _, steps = game_log.tail(match, now, max(0, now.length - RECENT))
    last = steps[-1] if seat and steps else None
    fell = None
    if last and last.event.throw and variant.flipping:  # both coaches see how the last play's coins fell
        fell = variant.flipping(last.before, last.event, names)
    began = game_log.half_began(match) if state.next not in ("toss", "options", "over") else None
    whole_page = not is_htmx(request)
    opening = whole_page and not _is_for_a_stream(request)
    response = page(
        request,
        "console/console.html" if whole_page else "console/live.html",
        match.tournament,
        actor,
        follows=changes.match(match.pk),
        match=match,
        may=_may(scorer, now, last),
        names=names,
        seat=seat,
        fell=fell,
        now=now,
        state=state,
        shown=game_log.as_it_stands(match, state),
        lines=game_log.last_lines(steps, now, names),
        parts=naming.parts(steps[-1]) if steps else [],
        offers=_offers(actor, state, names),
        unseen=_unseen_offers(actor, state, names) if whole_page else {},
        standing=reckoning.standing(state),
        reckoning=reckoning.table(state.rules, championship=state.championship) if opening else None,
        # Another site at this address, such as a demo, may have a game with the same id.
        queue=salted_hmac(QUEUE_SALT, str(match.pk)).hexdigest()[:12] if whole_page else "",
        latest=latest(match, now) if opening and not actor.on_two_phones else None,
        squads=rosters.squads(names) if opening else {},
        prompts=prompts(state, names, sticks=game_log.uses_sticks(names, state)),
        half_seconds=began and int((timezone.now() - began).total_seconds()),
        signatures=_signatures(match, actor) if match.provisional else None,
        barred=() if now.length else barred(match),
        client_id=client_id.hex if client_id else uuid4(),
        error=error,
        sheet=sheet,
        missed=missed,
    )
    response.status_code = status
    return response


def done(request: HttpRequest, scorer: Scorer, now: Position, saved: int | None = None) -> HttpResponse:
    match = scorer.match
    if not is_htmx(request):
        return redirect("console", match.tournament.slug, match.pk)
    if now.state.result:
        match.refresh_from_db()
    response = show(request, scorer, now)
    if saved is not None:
        response[SAVED] = saved
    return response


def not_done(request: HttpRequest, scorer: Scorer, why: object) -> HttpResponse:
    scorer.match.refresh_from_db()
    return show(request, scorer, game_log.position(scorer.match), status=409, error=why)


def _seat(request: HttpRequest, scorer: Scorer, now: Position) -> phones.Seat | None:
    """None in a game without coins, and for an official who has not joined as a coach."""
    if not variant_of(now.state).flipping or (scorer.actor.is_official and not codes.phone(request)):
        return None
    seat = phones.seat(scorer.match, codes.phone(request), now.revision)
    return seat if seat.side or scorer.actor.on_two_phones else None


def _is_for_a_stream(request: HttpRequest) -> bool:
    """A stream draws the whole page after every play, but sends only the live part."""
    return request.headers.get("Accept", "").startswith("text/event-stream")


def _may(scorer: Scorer, now: Position, last: Step | None) -> May:
    """`last` is known only on two phones. Elsewhere it is enough to know who logged it."""
    match, actor = scorer
    officials_last = trail.officials_last(match) if actor.is_coach else 0
    by_official = officials_last == now.length
    edit = undo = actor.is_official or not by_official
    if last:
        edit = not rights.why_not_change(actor, last, by_official=by_official)
        undo = rights.may_undo(actor, last, by_official=by_official)
    return May(
        edit=edit,
        undo=undo,
        redo=bool(now.redo) and not scorekeeping.why_not_redo(match, now, actor),
        report=actor.is_coach and not officials_last and bool(signing.spoken_for(match, actor)),
        take_back=bool(match.typed) and signing.may_take_back(match, actor),
    )


def _signatures(match: Match, actor: Actor) -> Signatures:
    own = signing.spoken_for(match, actor) if actor.is_coach else ()
    return Signatures(
        given=signing.signers(match),
        given_here=bool(match.signed_by) and match.signed_on == actor.device,
        on_one_device=signing.on_one_device(match),
        may_sign=[side for side in own if signing.may_sign(match, actor, side)],
        may_dispute=[side for side in own if side not in match.disputers],
    )


def _offers(actor: Actor, state: State, names: Names) -> list[Offer]:
    possible = offers(state, names, official=actor.is_official)
    if not actor.on_two_phones:
        return possible
    # The chart's cells stay: on two phones each side's own calls are drawn from them.
    return [offer for offer in possible if offer.row or not rights.why_not_choose(actor, state, offer.event)]


def _unseen_offers(actor: Actor, state: State, names: Names) -> dict[bool, list[Offer]]:
    """For each of the offline pads. Two phones have none, since neither could know whose turn it was."""
    if actor.on_two_phones:
        return {}
    return {
        tally: rights.allowed(actor, state, unseen_offers(state.rules, names, tally=tally))
        for tally in (False, True)
    }
