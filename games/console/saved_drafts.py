"""The drafts that a browser has saved, so that going Back to one does not look like a draft that failed."""

from collections.abc import Sequence

from django.http import HttpRequest

from games.rules.amending import Edit
from games.rules.engine import Event
from tournaments.web.confirming import seal

KEY = "saved_drafts"  # in the session: for each, a seal of every stage that it went through
MOST_KEPT = 10

Edits = Sequence[Edit[Event]]


def note(request: HttpRequest, base: str, edits: Edits) -> None:
    stages = [seal(base, *edits[:n]) for n in range(len(edits) + 1)]
    request.session[KEY] = [*request.session.get(KEY, ()), stages][-MOST_KEPT:]


def has(request: HttpRequest, base: str, edits: Edits) -> bool:
    return any(stages[-1] == seal(base, *edits) for stages in request.session.get(KEY, ()))


def led_to_one(request: HttpRequest, base: str, edits: Edits) -> bool:
    return any(seal(base, *edits) in stages for stages in request.session.get(KEY, ()))
