"""Changing earlier events of a log, and finding what then follows from them."""

from collections.abc import Sequence
from typing import Annotated, Generic, NamedTuple, TypeVar

from msgspec import Meta

from games.rules.core import count
from games.rules.core.errors import Refused
from games.rules.core.events import Correction
from games.rules.core.lengths import policy_of
from games.rules.core.state import State
from games.rules.core.values import Value
from games.rules.engine import Event, apply
from games.rules.log import Step
from games.rules.variant import phrases

MOST_EDITS = 100

E = TypeVar("E", covariant=True)  # the events of a variant, so that a draft can be read back
Count = Annotated[int, Meta(ge=0)]


class Edit(Value, Generic[E], frozen=True, omit_defaults=True):
    """At a place in the log as earlier edits left it, counting from 0: take events out, and put one in."""

    at: Count
    drop: Count = 0
    put: E | None = None


class Slot(NamedTuple):
    was: int | None  # its place before the edits; none if it is new
    event: Event


class Draft(NamedTuple):
    slots: list[Slot]
    steps: list[Step]  # as far as the events fit
    state: State  # after those
    misfit: Refused | None  # why the next does not

    @property
    def kept(self) -> set[int]:
        return {slot.was for slot in self.slots if slot.was is not None}


def draft(opening: State, events: Sequence[Event], edits: Sequence[Edit[Event]]) -> Draft:
    slots = [Slot(n, event) for n, event in enumerate(events)]
    for edit in edits:
        if edit.at + edit.drop > len(slots):
            raise Refused("The log has no such event")
        slots[edit.at : edit.at + edit.drop] = [Slot(None, edit.put)] if edit.put is not None else []
    state, steps = opening, list[Step]()
    for _, event in slots:
        try:
            steps.append(Step(state, event, apply(state, event)))
        except Refused as misfit:
            return Draft(slots, steps, state, misfit)
        state = steps[-1].after
    return Draft(slots, steps, state, None)


def unedited(steps: Sequence[Step], state: State) -> Draft:
    return Draft([Slot(n, step.event) for n, step in enumerate(steps)], list(steps), state, None)


def shortfall(old: Sequence[Step], new: Draft) -> str:
    """Such as "2 plays": what is still to be played in a half that had ended where the draft stops."""
    if new.state.next in ("toss", "options", "over") or not new.slots:
        return ""
    if new.misfit:
        was = new.slots[len(new.steps)].was
        had_ended = was is not None and was > 0 and old[was].before.next in ("toss", "options")
    else:
        last = old[-1].after
        had_ended = (
            new.slots[-1].was == len(old) - 1 and last.next == "over" and policy_of(last).is_spent(last)
        )
    return _still_to_play(new.state) if had_ended else ""


def ending_the_half(new: Draft) -> Edit[Event]:
    """The ruling that ends a short half where it was ended at the board."""
    reason = f"The {count.stretch(new.state)} ended {_still_to_play(new.state)} early"
    if new.state.possessions_left:
        return Edit(len(new.steps), put=Correction(reason, possessions_left=0))
    return Edit(len(new.steps), put=Correction(reason, plays_left=0))


def _still_to_play(state: State) -> str:
    if state.plays_left:
        return phrases.some(state.plays_left, "play")
    if state.possessions_left:
        return phrases.some(state.possessions_left, "possession")
    return ""
