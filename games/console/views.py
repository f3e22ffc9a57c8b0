"""The console. A reply that has the `Saved` header tells the phone's queue to let an entry go."""

from uuid import UUID

from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from games.console import entry, screen, sheet
from games.console.door import at_the_board
from games.rules.core.errors import Malformed, Refused
from games.rules.core.events import ROLES
from games.rules.engine import Event
from games.rules.offers import offers
from games.selectors import game_log, trail
from games.selectors.game_log import Position
from games.services import phones, rights, scorekeeping
from tournaments.errors import Problem
from tournaments.web.access import Scorer
from tournaments.web.pages import posted_id

MOVED_ON = "The game had already moved on."


@at_the_board
def console(request: HttpRequest, scorer: Scorer) -> HttpResponse:
    """Phones send what they have queued to the page's own address, so it only chooses the view."""
    if request.method != "POST":
        return screen.show(request, scorer, game_log.position(scorer.match))
    if "withdrawn" in request.POST:
        return _withdraw(request, scorer)
    return _enter(request, scorer)


@at_the_board
@require_POST
def undo(request: HttpRequest, scorer: Scorer) -> HttpResponse:
    scorer.require_unsigned()
    match, keep, revision = scorer.match, posted_id(request, "from") - 1, posted_id(request, "revision")
    try:
        now = scorekeeping.undo(match=match, keep=keep, revision=revision, actor=scorer.actor)
    except scorekeeping.Stale:
        if not trail.was_undone(match, keep=keep, revision=revision):
            why = "Nothing was undone: the game had already moved on. Check the last event."
            return screen.not_done(request, scorer, why)
        now = game_log.position(match)
    except (Refused, Problem) as error:
        return screen.not_done(request, scorer, error)
    match.refresh_from_db(fields=["status", "provisional"])
    return screen.done(request, scorer, now)


@at_the_board
@require_POST
def name_player(request: HttpRequest, scorer: Scorer) -> HttpResponse:
    """A chip sends such as "receiver:88", or "receiver:" to name nobody."""
    scorer.require_unsigned()
    role, _, typed = request.POST.get("who", "").partition(":")
    if role not in ROLES:
        raise BadRequest("That names no part in a play.")
    at, revision = posted_id(request, "at"), posted_id(request, "revision")
    try:
        number = entry.jersey(typed, role) if typed else None
        now = scorekeeping.name_player(
            match=scorer.match, at=at, role=role, number=number, revision=revision, actor=scorer.actor
        )
    except scorekeeping.Stale:
        why = "Nobody was named: the log had changed on another device. Check the last event."
        return screen.not_done(request, scorer, why)
    except (Malformed, Refused, Problem) as error:
        return screen.not_done(request, scorer, error)
    return screen.done(request, scorer, now)


@at_the_board
@require_POST
def lock(request: HttpRequest, scorer: Scorer) -> HttpResponse:
    scorer.require_unsigned()
    call, revision = request.POST.get("call", ""), posted_id(request, "revision")
    try:
        phones.lock(match=scorer.match, actor=scorer.actor, call=call, revision=revision)
    except Problem as error:
        return screen.not_done(request, scorer, error)
    return screen.done(request, scorer, game_log.position(scorer.match))


def _enter(request: HttpRequest, scorer: Scorer) -> HttpResponse:
    """Logs an entry, or asks for what it leaves unsaid."""
    match, now = scorer.match, game_log.position(scorer.match)
    same_teams = request.POST.get("teams") == f"{match.home_id}:{match.away_id}"
    if posted_id(request, "revision") != now.revision or not same_teams:
        return _too_late(request, scorer)
    scorer.require_unsigned()
    try:
        if request.POST.get("offer") == "redo" and now.redo:
            return _redo(request, scorer, now)
        entered = _read(request, scorer, now)
    except Refused as error:
        return screen.show(request, scorer, now, status=422, error=error)
    if entered.event is None:
        return _ask(request, scorer, now, entered)
    server_flips = entered.offer.takes_flips and scorer.actor.on_two_phones
    try:
        return _log(request, scorer, entered.event, server_flips=server_flips)
    except (Refused, Problem) as error:
        if "sheet" in request.POST:
            return _ask(request, scorer, now, entered._replace(error=error))
        return screen.show(request, scorer, now, status=422, error=error)


def _redo(request: HttpRequest, scorer: Scorer, now: Position) -> HttpResponse:
    """What needed a warning the first time opens its sheet again, filled in as it was."""
    event = now.redo[0]
    rights.refuse(scorekeeping.why_not_redo(scorer.match, now, scorer.actor))
    if found := entry.as_entered(event, offers(now.state, game_log.names(scorer.match))):
        offer, answers = found
        if offer.warning:
            return _ask(request, scorer, now, sheet.Entered(offer, answers, None))
    try:
        return _log(request, scorer, event)
    except Problem as error:
        return screen.show(request, scorer, now, status=422, error=error)


def _log(request: HttpRequest, scorer: Scorer, event: Event, *, server_flips: bool = False) -> HttpResponse:
    match, actor = scorer
    client_id, revision = _client_id(request), posted_id(request, "revision")
    try:
        if server_flips:
            logged = phones.play(
                match=match, actor=actor, begun=event, client_id=client_id, revision=revision
            )
        else:
            logged = scorekeeping.log_event(
                match=match, event=event, client_id=client_id, revision=revision, actor=actor
            )
    except scorekeeping.Stale:
        return _too_late(request, scorer)
    if not logged.new:
        return _too_late(request, scorer)
    return screen.done(request, scorer, logged.position, saved=logged.position.revision)


def _read(request: HttpRequest, scorer: Scorer, now: Position) -> sheet.Entered:
    """Opens no sheet for what would be refused once it was filled in."""
    match, actor = scorer
    own_coins = not actor.on_two_phones
    entered = sheet.read(request.POST.dict(), now.state, game_log.names(match), own_coins=own_coins)
    rights.refuse(rights.why_not_choose(actor, now.state, entered.offer.event))
    return entered


def _ask(request: HttpRequest, scorer: Scorer, now: Position, entered: sheet.Entered) -> HttpResponse:
    match = scorer.match
    header = game_log.header(match)
    _, earlier = game_log.tail(match, now)
    asking, error = sheet.asking(entered, now.state, header, game_log.names(match), earlier)
    status = 422 if error else 200
    return screen.show(
        request, scorer, now, status=status, sheet=asking, error=error, client_id=_client_id(request)
    )


def _too_late(request: HttpRequest, scorer: Scorer) -> HttpResponse:
    match, now = scorer.match, game_log.position(scorer.match)
    if (saved := game_log.stored_at(match, _client_id(request))) is not None:
        return screen.done(request, scorer, now, saved)
    scorer.require_unsigned()
    missed = game_log.logged_since(match, now, posted_id(request, "revision"))
    return screen.show(request, scorer, now, status=409, error=MOVED_ON, missed=missed)


def _withdraw(request: HttpRequest, scorer: Scorer) -> HttpResponse:
    """An entry that was taken back while it could not be known whether it had arrived."""
    match, actor = scorer
    client_id, revision = _client_id(request), posted_id(request, "revision")
    scorer.require_unsigned()
    try:
        after = scorekeeping.withdraw(match=match, client_id=client_id, revision=revision, actor=actor)
    except (scorekeeping.Stale, Refused, Problem) as error:
        why = f"That was saved before you took it back. {str(error) or 'Delete it in the full log.'}"
        return screen.not_done(request, scorer, why)
    return screen.done(request, scorer, game_log.position(match), after)


def _client_id(request: HttpRequest) -> UUID:
    try:
        return UUID(request.POST.get("id", ""))
    except ValueError as error:
        raise BadRequest("The play has no id.") from error
