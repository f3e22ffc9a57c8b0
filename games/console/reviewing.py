"""Showing what a draft would change, and saving it once every event fits."""

from functools import partial
from typing import NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from games.console import drafting, history, saved_drafts
from games.console.log_editor import LogEditor
from games.reports.differences import differences
from games.rules import amending
from games.rules.core.errors import Refused
from games.rules.engine import Event
from games.selectors import game_log
from games.services import scorekeeping
from tournaments.changes import changing
from tournaments.errors import Problem
from tournaments.services import previews
from tournaments.web.access import Scorer
from tournaments.web.confirming import seal
from tournaments.web.pages import page

MOVED_ON = "Not saved yet: the game has moved on since you looked. Check this again."


class Misfit(NamedTuple):
    """The first event that no longer fits."""

    at: int
    event: Event
    line: game_log.Line | None  # as the log has it now; none if the draft put it in


@drafting.with_editor
def review(request: HttpRequest, editor: LogEditor) -> HttpResponse:
    if request.method == "POST":
        return _save(request, editor)
    drafting.require_current(request, editor)
    return _preview(request, editor)


def _save(request: HttpRequest, editor: LogEditor) -> HttpResponse:
    """The button sends a seal of what was shown, and nothing else is saved."""
    if saved_drafts.has(request, editor.base, editor.edits):
        return drafting.saved_already(request, editor)
    drafting.require_current(request, editor)
    if not editor.edits:
        return _preview(request, editor)
    try:
        with changing(editor.match.tournament_id, everything=False):
            consequences = _amend(editor)
            if request.POST.get("save") != seal(editor.now.revision, consequences):
                raise scorekeeping.Stale
    except (scorekeeping.Stale, Refused, Problem):
        return _preview(request, editor, MOVED_ON)
    saved_drafts.note(request, editor.base, editor.edits)
    return drafting.to_console(editor)


def _amend(editor: LogEditor) -> list[str]:
    """Gives what follows in the tournament. Only a result can move anything there."""
    save = partial(editor.save, editor.edits)
    if editor.now.state.result or editor.draft.state.result:
        return [str(line) for line in previews.consequences(editor.match.tournament, save)]
    save()
    return []


def _preview(request: HttpRequest, editor: LogEditor, error: str = "") -> HttpResponse:
    if not editor.edits:
        return history.show(request, Scorer(editor.match, editor.actor))
    draft = editor.draft
    consequences: list[str] = []
    try:
        editor.rights.check(draft)
        if draft.misfit is None:
            consequences = previews.rehearse(editor.match.tournament, partial(_amend, editor))
    except scorekeeping.Stale:
        return redirect(editor.review_url())
    except (Refused, Problem) as refusal:
        return _show(request, editor, refusal=refusal)
    short = amending.shortfall(editor.old, draft)
    return _show(
        request,
        editor,
        error=error,
        consequences=consequences,
        short=short,
        ended_by_ruling=_ended_by_ruling(editor) if short else "",
        seen=seal(editor.now.revision, consequences),
        misfit=_misfit(editor),
    )


def _misfit(editor: LogEditor) -> Misfit | None:
    if editor.draft.misfit is None:
        return None
    at = len(editor.draft.steps)
    was, event = editor.draft.slots[at]
    if was is None:
        return Misfit(at, event, None)
    return Misfit(at, event, game_log.line(at + 1, editor.old[was], editor.names))


def _ended_by_ruling(editor: LogEditor) -> str:
    """The address of this draft with its short half ended, if that is open to the actor."""
    if editor.actor.is_coach or len(editor.edits) >= amending.MOST_EDITS:
        return ""
    return editor.review_url_with(amending.ending_the_half(editor.draft))


def _show(request: HttpRequest, editor: LogEditor, **context: object) -> HttpResponse:
    return page(
        request,
        "console/review.html",
        editor.match.tournament,
        editor.actor,
        follows=None,
        editor=editor,
        match=editor.match,
        names=editor.names,
        differences=list(differences(editor.old, editor.draft, editor.names)),
        **context,
    )
