"""The console's keys for the clock of a timed game."""

from datetime import timedelta
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from games.clock.reading import MILLISECOND, NEVER
from games.clock.setting import set_clock
from games.console import screen
from games.console.door import at_the_board
from games.rules.core.settings import MOST_MINUTES
from games.selectors import game_log
from tournaments.errors import Problem
from tournaments.forms.fields import CountField, LineField
from tournaments.web.access import Scorer

LATEST = 10**14  # milliseconds, well within what a date can hold


class ClockForm(forms.Form):
    """How the clock should stand. static/console/clock.js sends `left` and `at`, in milliseconds."""

    period = LineField(max_length=4)
    running = forms.NullBooleanField()
    minutes = CountField(0, MOST_MINUTES, required=False)
    seconds = CountField(0, 59, required=False)
    left = CountField(0, LATEST, required=False)
    at = CountField(0, LATEST, required=False)

    def chosen(self) -> dict[str, Any]:
        if not self.is_valid():
            raise Problem("The clock was not changed: give whole minutes, and from 0 to 59 seconds.")
        data = self.cleaned_data
        at = None if data["at"] is None else NEVER + data["at"] * MILLISECOND
        return {"period": data["period"], "running": data["running"], "left": self._left(), "at": at}

    def _left(self) -> timedelta | None:
        left, minutes, seconds = (self.cleaned_data[name] for name in ("left", "minutes", "seconds"))
        if left is not None:
            return timedelta(milliseconds=left)
        if minutes is None and seconds is None:
            return None
        return timedelta(minutes=minutes or 0, seconds=seconds or 0)


@at_the_board
@require_POST
def change(request: HttpRequest, scorer: Scorer) -> HttpResponse:
    scorer.require_unsigned()
    try:
        set_clock(match=scorer.match, actor=scorer.actor, **ClockForm(request.POST).chosen())
    except Problem as error:
        return screen.not_done(request, scorer, error)
    return screen.done(request, scorer, game_log.position(scorer.match))
