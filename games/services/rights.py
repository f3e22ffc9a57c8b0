"""Nobody does another's part: what an actor may log, and what it may change in a log.

The services refuse by these rules, and the pages offer only what they allow.
"""

from collections.abc import Collection, Iterable, Sequence

import msgspec

from games.rules.amending import Draft
from games.rules.choosers import Fields, choosers, is_ruling
from games.rules.core.errors import Refused
from games.rules.core.events import Attributed, OfficialTimeout
from games.rules.core.state import State
from games.rules.engine import Event
from games.rules.log import Step
from games.rules.variant.offer import Offer
from tournaments.actor import Actor

RULING = "Only an official may log or change a flag for conduct, a forfeit or a ruling. Call one"
OFFICIALS = "Only an official may undo or change what an official logged. Call one"
WATCHING = "This game is being played on two phones, and the server flips. This browser can only watch"
NO_TALLY = "On two phones, only an official may switch to a tally. Call one"
OTHER_SIDES = "That is for the other side to choose, on its own phone"
FLIPS = "On two phones the server flips, and only an official may undo or change its flips"
KNOCK_ON = "That would alter a later event, which is not yours to change. Call an official"

WAYS = ("change", "replace", "insert", "delete", "cut")  # of editing a log at one of its events


def why_not_choose(actor: Actor, state: State, event: Fields) -> str:
    if actor.is_official:
        return ""
    if is_ruling(event):
        return RULING
    if not actor.on_two_phones:
        return ""
    if not actor.sides:
        return WATCHING
    if event["type"] == "tally_mode":
        return NO_TALLY
    if choosers(state, event).isdisjoint(actor.sides):
        return OTHER_SIDES
    return ""


def why_not_log(actor: Actor, state: State, event: Event) -> str:
    """For a whole event, with whatever flips it has."""
    if actor.is_official:
        return ""
    if why := why_not_choose(actor, state, msgspec.to_builtins(event)):
        return why
    return FLIPS if _is_the_servers(actor, event) else ""


def why_not_change(actor: Actor, step: Step, *, by_official: bool) -> str:
    if actor.is_coach and by_official:
        return OFFICIALS
    return why_not_choose(actor, step.before, msgspec.to_builtins(step.event))


def may_undo(actor: Actor, step: Step, *, by_official: bool) -> bool:
    return not why_not_change(actor, step, by_official=by_official) and not _is_the_servers(actor, step.event)


def refuse(why: str) -> None:
    if why:
        raise Refused(why)


def allowed(actor: Actor, state: State, offers: Iterable[Offer]) -> list[Offer]:
    return [offer for offer in offers if not why_not_choose(actor, state, offer.event)]


class LogRights:
    """An actor's rights over some steps of a log. `officials` has the places of those that are theirs."""

    def __init__(self, actor: Actor, steps: Sequence[Step], officials: Collection[int]) -> None:
        self.actor, self.steps = actor, steps
        self.why_not = [
            why_not_change(actor, step, by_official=n in officials) for n, step in enumerate(steps)
        ]

    def check(self, new: Draft) -> None:
        """Refuses a draft that strikes out, adds or alters what is another's."""
        if self.actor.is_official:
            return
        kept = new.kept
        struck = [n for n in range(len(self.steps)) if n not in kept]
        for n in struck:
            refuse(self.why_not[n])
        for slot, step in zip(new.slots, new.steps, strict=False):
            if slot.was is None:
                refuse(why_not_choose(self.actor, step.before, msgspec.to_builtins(step.event)))
            elif self._is_altered(slot.was, step):
                refuse(KNOCK_ON)
        added = [slot.event for slot in new.slots if slot.was is None]
        if self.actor.on_two_phones and _throws(added) != _throws(self.steps[n].event for n in struck):
            refuse(FLIPS)

    def ways(self, draft: Draft, at: int) -> list[str]:
        """Those of WAYS that are open at this place in a draft."""
        if self.actor.is_official:
            return list(WAYS)
        was, event = draft.slots[at]
        own = was is None or not self.why_not[was]
        later = [slot.was for slot in draft.slots[at + 1 :] if slot.was is not None]
        free = not any(map(self._pins, later))
        removable = own and free and not _is_the_servers(self.actor, event)
        is_open = {
            "change": own and (free or isinstance(event, Attributed)),  # to name players alters nothing
            "replace": removable,
            "insert": bool(self.actor.sides) and free and (was is None or not self._pins(was)),
            "delete": removable,
            "cut": removable and not any(self.why_not[n] for n in later),
        }
        return [way for way in WAYS if is_open[way]]

    def why_closed(self, draft: Draft, at: int) -> str:
        """Why the other ways are not."""
        was, event = draft.slots[at]
        if was is not None and self.why_not[was]:
            return self.why_not[was]
        return FLIPS if _is_the_servers(self.actor, event) else KNOCK_ON

    def _is_altered(self, n: int, now: Step) -> bool:
        """Whether an event that stays would read differently though it must not, or become another's."""
        if self._pins(n):
            return now.before != self.steps[n].before
        return not self.why_not[n] and bool(why_not_change(self.actor, now, by_official=False))

    def _pins(self, n: int) -> bool:
        """Whether the game must stand as it did when this event was logged."""
        event = self.steps[n].event
        if isinstance(event, OfficialTimeout):  # it says nothing of the game
            return False
        return bool(self.why_not[n]) or _is_the_servers(self.actor, event)


def _is_the_servers(actor: Actor, event: Event) -> bool:
    return actor.on_two_phones and bool(event.throw)


def _throws(events: Iterable[Event]) -> list[tuple[object, ...]]:
    return [event.throw for event in events if event.throw]
