"""What the pages that edit a log share: opening the address's draft, unless it is saved or out of date."""

from collections.abc import Callable
from functools import wraps

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from games.console import history, saved_drafts
from games.console.door import at_the_board
from games.console.log_editor import LogEditor
from games.rules.core.errors import Refused
from tournaments.web.access import Scorer

OVERTAKEN = "The log was changed after you opened it, so your draft was not applied. Look at it again"
CHANGED = "The log has changed since you opened that page. Choose the event again"
SAVED = "Your change was saved. This is the log as it stands now."


def with_editor(view: Callable[[HttpRequest, LogEditor], HttpResponse]) -> Callable[..., HttpResponse]:
    """A refusal leads back to the full log, which shows it."""

    @wraps(view)
    def opening(request: HttpRequest, scorer: Scorer) -> HttpResponse:
        scorer.require_unsigned()
        editor = LogEditor(scorer, request.GET)
        looking = request.method != "POST"
        if looking and _went_back(request, editor):
            return saved_already(request, editor)
        try:
            return view(request, editor)
        except Refused as error:
            return history.show(request, scorer, str(error))

    return at_the_board(opening)


def require_current(request: HttpRequest, editor: LogEditor) -> None:
    if editor.is_overtaken:
        nothing_lost = request.method != "POST" and not editor.edits
        raise Refused(CHANGED if nothing_lost else OVERTAKEN)


def saved_already(request: HttpRequest, editor: LogEditor) -> HttpResponse:
    messages.success(request, SAVED)
    return redirect("history", editor.match.tournament.slug, editor.match.pk)


def to_console(editor: LogEditor) -> HttpResponse:
    return redirect("console", editor.match.tournament.slug, editor.match.pk)


def _went_back(request: HttpRequest, editor: LogEditor) -> bool:
    """To a draft that this browser saved, or to a step on the way to one."""
    if saved_drafts.has(request, editor.base, editor.edits):
        return True
    return editor.is_overtaken and saved_drafts.led_to_one(request, editor.base, editor.edits)
