"""How a log would read after a draft, where that is not how it reads now."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from games.reports.narration import narrate
from games.rules.amending import Draft
from games.rules.core.values import Names
from games.rules.log import Step
from games.rules.variant import phrases


class Difference(NamedTuple):
    how: Literal["Taken out", "Put in", "Changes"]
    was: str
    now: str


def differences(old: Sequence[Step], new: Draft, names: Names) -> Iterator[Difference]:
    """What was edited, then each other event that no longer reads as it did."""

    def told(step: Step) -> str:
        return f"{step.before.period}, {phrases.situation(step.before, names)}: {narrate(step, names)}"

    kept = new.kept
    yield from (Difference("Taken out", told(step), "") for n, step in enumerate(old) if n not in kept)
    fitted = list(zip(new.slots, new.steps, strict=False))
    yield from (Difference("Put in", "", told(step)) for slot, step in fitted if slot.was is None)
    for slot, step in fitted:
        if slot.was is not None and (was := told(old[slot.was])) != (now := told(step)):
            yield Difference("Changes", was, now)
