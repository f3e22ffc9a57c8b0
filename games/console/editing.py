"""Adding one edit to a draft: changing, replacing or deleting an event, or inserting one before it."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from games.console import drafting, entry, saved_drafts, sheet
from games.console.log_editor import LogEditor
from games.rules.amending import Edit
from games.rules.core.errors import Refused
from games.rules.engine import Event, apply
from games.rules.offers import offers
from games.rules.variant.offer import Offer
from games.selectors import game_log
from games.services import rights, scorekeeping
from tournaments.errors import Problem
from tournaments.web.pages import as_id, page


@drafting.with_editor
def edit(request: HttpRequest, editor: LogEditor) -> HttpResponse:
    """In the address, `at` is the event in hand, counting from 1, and `do` the way that it is edited."""
    drafting.require_current(request, editor)
    at, way = as_id(request.GET.get("at", "")) - 1, request.GET.get("do", "change")
    if at < 0:
        return redirect(editor.review_url())
    length = len(editor.draft.slots)
    if at >= length or at > len(editor.draft.steps):
        raise Refused("The log has no such event")
    if way == "delete":
        return redirect(editor.review_url_with(Edit(at, drop=1)))
    if way == "cut":
        return redirect(editor.review_url_with(Edit(at, drop=length - at)))
    if way not in editor.ways(at):
        return _show(request, editor, at, way, locked=editor.rights.why_closed(editor.draft, at))
    if request.method == "POST":
        return _enter(request, editor, at, way)
    if way == "change":
        return _show(request, editor, at, way, asking=_as_it_was_entered(editor, at))
    return _show(request, editor, at, way)


def _as_it_was_entered(editor: LogEditor, at: int) -> sheet.Sheet | None:
    found = entry.as_entered(editor.draft.slots[at].event, _offers(editor, at, "change"))
    if found is None:
        return None
    offer, answers = found
    header, earlier = game_log.header(editor.match), editor.draft.steps[:at]
    return sheet.sheet_for(offer, answers, editor.state_before(at), header, editor.names, earlier)


def _enter(request: HttpRequest, editor: LogEditor, at: int, way: str) -> HttpResponse:
    """Puts the entry in the draft, or asks for what it leaves unsaid."""
    state = editor.state_before(at)
    entered = sheet.read(request.POST.dict(), state, editor.names)
    if entered.event is not None:
        try:
            apply(state, entered.event)
            if way == "insert":
                return redirect(editor.review_url_with(Edit(at, put=entered.event)))
            return _replace(request, editor, at, entered.event)
        except (Refused, Problem) as error:
            entered = entered._replace(error=error)
    header, earlier = game_log.header(editor.match), editor.draft.steps[:at]
    asking, why = sheet.asking(entered, state, header, editor.names, earlier)
    return _show(request, editor, at, way, asking=asking, error=why)


def _replace(request: HttpRequest, editor: LogEditor, at: int, event: Event) -> HttpResponse:
    """A first edit that only names players is saved at once, since a review would have nothing to show."""
    old = editor.draft.slots[at].event
    new = event.replacing(old)
    change = Edit(at, drop=1, put=new)
    review = redirect(editor.review_url_with(change))
    if editor.edits:
        return review
    if new == old:
        return drafting.to_console(editor)
    if not entry.differ_only_in_players(new, old) or editor.draft_of([change]).misfit:
        return review
    try:
        editor.save([change])
    except (scorekeeping.Stale, Refused):
        return review
    saved_drafts.note(request, editor.base, [change])
    return drafting.to_console(editor)


def _offers(editor: LogEditor, at: int, way: str) -> list[Offer]:
    actor, state = editor.actor, editor.state_before(at)
    possible = rights.allowed(actor, state, offers(state, editor.names, official=actor.is_official))
    if actor.on_two_phones and way != "change":  # the server flips for new plays only
        return [offer for offer in possible if not offer.takes_flips]
    return possible


def _show(
    request: HttpRequest,
    editor: LogEditor,
    at: int,
    way: str,
    *,
    asking: sheet.Sheet | None = None,
    error: Exception | None = None,
    locked: str = "",
) -> HttpResponse:
    line = None  # an event that no longer fits cannot be put into words
    if at < len(editor.draft.steps):
        line = game_log.line(at + 1, editor.draft.steps[at], editor.names)
    return page(
        request,
        "console/edit.html",
        editor.match.tournament,
        editor.actor,
        editor=editor,
        match=editor.match,
        names=editor.names,
        at=at,
        do=way,
        state=editor.state_before(at),
        event=editor.draft.slots[at].event,
        line=line,
        offers=_offers(editor, at, way),
        sheet=asking,
        error=error,
        locked=locked,
    )
