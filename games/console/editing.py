"""The full log, and amending it. A draft is a list of edits in the page's address, saved once all fit."""

from functools import partial
from typing import Any
from urllib.parse import urlencode

import msgspec
from django.contrib import messages
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_safe

from games.console import entry, saved_drafts, sheet
from games.console.door import at_the_board
from games.reports.differences import Difference, differences
from games.rules import amending
from games.rules.amending import MOST_EDITS, Draft, Edit
from games.rules.core.errors import Refused
from games.rules.core.state import State
from games.rules.engine import Event, apply
from games.rules.log import EVENTS, Step
from games.rules.offers import offers
from games.rules.variant.offer import Offer
from games.selectors import game_log
from games.selectors.trail import officials_places, trail
from games.services import rights, scorekeeping
from tournaments.changes import changing
from tournaments.errors import Problem
from tournaments.services import previews
from tournaments.web.access import Scorer
from tournaments.web.confirming import seal
from tournaments.web.pages import as_id, page

OVERTAKEN = "The log was changed after you opened it, so your draft was not applied. Look at it again"
CHANGED = "The log has changed since you opened that page. Choose the event again"
SAVED = "Your change was saved. This is the log as it stands now."

Edits = list[Edit[Event]]
_DRAFTS = {preset: msgspec.json.Decoder(list[Edit[events]]) for preset, events in EVENTS.items()}  # type: ignore[valid-type]


class SavedAlready(Exception):
    """Back, or a second tap, has come to a draft that this browser saved."""


@at_the_board
@require_safe
def history(request: HttpRequest, scorer: Scorer) -> HttpResponse:
    return _history(request, scorer)


@at_the_board
def edit(request: HttpRequest, scorer: Scorer) -> HttpResponse:
    """`at` is the event in hand, counting from 1, and `do` what is being done to it."""
    scorer.require_unsigned()
    try:
        bench = Bench(request, scorer)
        at, do = as_id(request.GET.get("at", "")) - 1, request.GET.get("do", "change")
        if "save" in request.POST:
            return bench.save()
        if at < 0:
            return bench.review()
        if at >= len(bench.draft.slots) or at > len(bench.draft.steps):
            raise Refused("The log has no such event")
        if do in ("delete", "cut"):
            return bench.then(Edit(at, 1 if do == "delete" else len(bench.draft.slots) - at))
        return bench.enter(at, do)
    except SavedAlready:
        messages.success(request, SAVED)
        return redirect("history", scorer.match.tournament.slug, scorer.match.pk)
    except Refused as error:
        return _history(request, scorer, error=str(error))


def _history(request: HttpRequest, scorer: Scorer, error: str = "") -> HttpResponse:
    scorer.require_unsigned()
    match, now = scorer.match, game_log.position(scorer.match)
    plays, steps = game_log.tail(match, now)
    mine, whole = _rights(scorer, steps), amending.unedited(steps, now.state)
    return page(
        request,
        "console/history.html",
        match.tournament,
        scorer.actor,
        match=match,
        names=game_log.names(match),
        trail=trail(match, now),
        base=_base(plays),
        ways={n + 1: mine.ways(whole, n) for n in range(len(steps))},
        error=error,
    )


def _rights(scorer: Scorer, steps: list[Step]) -> rights.LogRights:
    return rights.LogRights(scorer.actor, steps, officials_places(scorer.match))


def _base(plays: list[int]) -> str:
    """Names the log that a draft was begun on. Plays that are added at its end meanwhile do no harm."""
    return f"{len(plays)}-{seal(plays)}"


class Bench:
    """A log with a draft's edits made to it."""

    def __init__(self, request: HttpRequest, scorer: Scorer) -> None:
        self.request, self.scorer, self.match = request, scorer, scorer.match
        self.now, self.names = game_log.position(self.match), game_log.names(self.match)
        plays, self.old = game_log.tail(self.match, self.now)
        self.base = request.GET.get("base") or _base(plays)
        try:
            self.edits: Edits = _DRAFTS[self.now.state.rules.preset].decode(request.GET.get("edits", "[]"))
        except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
            raise BadRequest("That is no draft.") from error
        if len(self.edits) > MOST_EDITS:
            raise BadRequest("That draft is too long.")
        self._check_base(plays)
        self.draft, self.rights = self._drafted(self.edits), _rights(scorer, self.old)

    def address(self, edits: Edits | None = None, **more: object) -> str:
        drafted = msgspec.json.encode(self.edits if edits is None else edits).decode()
        return f"{self.request.path}?{urlencode({'base': self.base, 'edits': drafted, **more})}"

    def ways(self, at: int) -> list[str]:
        return self.rights.ways(self.draft, at)

    def then(self, edit: Edit[Event]) -> HttpResponse:
        if len(self.edits) >= MOST_EDITS:
            raise Refused(f"One amendment holds at most {MOST_EDITS} edits")
        return redirect(self.address([*self.edits, edit]))

    def enter(self, at: int, do: str) -> HttpResponse:
        """Changes the event's details, replaces it with another, or inserts one before it."""
        state, event = self._state_before(at), self.draft.slots[at].event
        possible, ways = self._offers(state, do), self.ways(at)
        context: dict[str, Any] = {"at": at, "do": do, "state": state, "offers": possible, "event": event}
        context["line"] = at < len(self.draft.steps) and game_log.line(
            at + 1, self.draft.steps[at], self.names
        )
        if do not in ways:
            return self._show(locked=self.rights.why_closed(self.draft, at), **context)
        earlier, header = self.draft.steps[:at], game_log.header(self.match)
        if self.request.method != "POST":
            if do == "change" and (found := entry.as_entered(event, possible)):
                context["sheet"] = sheet.sheet_for(*found, state, header, self.names, earlier)
            return self._show(**context)

        entered = sheet.read(self.request.POST.dict(), state, self.names)
        if entered.event is not None:
            try:
                apply(state, entered.event)
                inserted = do == "insert"
                return self._put(
                    Edit(at, int(not inserted), entered.event if inserted else entered.event.replacing(event))
                )
            except (Refused, Problem) as error:
                entered = entered._replace(error=error)
        asking, why = sheet.asking(entered, state, header, self.names, earlier)
        return self._show(sheet=asking, error=why, **context)

    def review(self, error: object = None) -> HttpResponse:
        """What would change; or the first event that no longer fits."""
        if not self.edits:
            return _history(self.request, self.scorer)
        follows: list[str] = []
        try:
            self.rights.check(self.draft)
            if self.draft.misfit is None:
                follows = previews.rehearse(self.match.tournament, self._amend)
        except scorekeeping.Stale:
            return redirect(self.address())
        except (Refused, Problem) as refusal:
            return self._show(refusal=refusal, differences=self._differences())
        short = amending.plays_short(self.old, self.draft)
        at = len(self.draft.steps)
        event = self.draft.slots[at].event if self.draft.misfit else None
        was = self.draft.slots[at].was if self.draft.misfit else None
        return self._show(
            error=error,
            differences=self._differences(),
            consequences=follows,
            short=short,
            ended_by_ruling=short and self._ended_by_ruling(),
            seen=seal(self.now.revision, follows),
            misfit=event
            and (at + 1, event, was is not None and game_log.line(at + 1, self.old[was], self.names)),
        )

    def save(self) -> HttpResponse:
        try:
            with changing(self.match.tournament_id, everything=False):
                if not self.edits or self.request.POST["save"] != seal(self.now.revision, self._amend()):
                    raise scorekeeping.Stale
        except (scorekeeping.Stale, Refused, Problem):
            return self.review("Not saved yet: the game has moved on since you looked. Check this again.")
        saved_drafts.note(self.request, self.base, self.edits)
        return self._back()

    def _put(self, edit: Edit[Event]) -> HttpResponse:
        """A first edit that only names players changes nothing that a preview could show."""
        if self.edits or not edit.drop:
            return self.then(edit)
        if edit.put == self.old[edit.at].event:
            return self._back()
        new = self._drafted([edit])
        if new.misfit or not entry.differ_only_in_players(new.slots[edit.at].event, self.old[edit.at].event):
            return self.then(edit)
        try:
            self._write([edit])
        except (scorekeeping.Stale, Refused):
            return self.then(edit)
        saved_drafts.note(self.request, self.base, [edit])
        return self._back()

    def _amend(self) -> list[str]:
        """Gives what follows in the tournament. Only a result can move anything there."""
        action = partial(self._write, self.edits)
        if self.now.state.result or self.draft.state.result:
            return previews.consequences(self.match.tournament, action)
        action()
        return []

    def _write(self, edits: Edits) -> None:
        scorekeeping.amend(match=self.match, edits=edits, revision=self.now.revision, actor=self.scorer.actor)

    def _check_base(self, plays: list[int]) -> None:
        looking = self.request.method != "POST"
        if (looking or "save" in self.request.POST) and saved_drafts.has(self.request, self.base, self.edits):
            raise SavedAlready
        if self.base == _base(plays[: as_id(self.base.partition("-")[0])]):
            return
        if looking and saved_drafts.led_to_one(self.request, self.base, self.edits):
            raise SavedAlready
        raise Refused(CHANGED if looking and not self.edits else OVERTAKEN)

    def _offers(self, state: State, do: str) -> list[Offer]:
        actor = self.scorer.actor
        possible = rights.allowed(actor, state, offers(state, self.names, official=actor.is_official))
        if actor.on_two_phones and do != "change":  # the server flips for new plays only
            return [offer for offer in possible if not offer.takes_flips]
        return possible

    def _ended_by_ruling(self) -> str:
        """The address of this draft with its short half ended, if that is open to the actor."""
        if self.scorer.actor.is_coach or len(self.edits) >= MOST_EDITS:
            return ""
        return self.address([*self.edits, amending.ending_the_half(self.draft)])

    def _drafted(self, edits: Edits) -> Draft:
        return amending.draft(game_log.before_all(self.now.state), [step.event for step in self.old], edits)

    def _differences(self) -> list[Difference]:
        return list(differences(self.old, self.draft, self.names))

    def _state_before(self, at: int) -> State:
        return self.draft.steps[at].before if at < len(self.draft.steps) else self.draft.state

    def _back(self) -> HttpResponse:
        return redirect("console", self.match.tournament.slug, self.match.pk)

    def _show(self, **context: Any) -> HttpResponse:
        match, template = self.match, "console/edit.html" if "do" in context else "console/review.html"
        context |= {"bench": self, "match": match, "names": self.names}
        return page(self.request, template, match.tournament, self.scorer.actor, **context)
