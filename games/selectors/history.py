"""How each event of a game read when it last stood, worked out from the events alone.

The log is wound back one amendment at a time: what that amendment added goes out, and what it struck out
goes back to the number that it had. Replaying the log as it then was gives the struck-out events' steps.
"""

from collections import defaultdict
from collections.abc import Sequence

import msgspec

from games.models import Play, decode_event, decode_terms
from games.rules.core.errors import Refused
from games.rules.core.state import State
from games.rules.engine import apply
from games.rules.log import Step


def last_steps(plays: Sequence[Play], opening: State) -> dict[int, Step]:
    """By id, for all of a game's plays in order of number. One that the rules now refuse is left out."""
    log = [play for play in plays if not play.undone_at]
    struck_in = defaultdict(list)
    for play in plays:
        if play.undone_at:
            struck_in[play.undone_in].append(play)

    steps: list[Step] = []  # of as much of `log` as has been needed
    _extend(steps, log, opening)
    found = {play.pk: step for play, step in zip(log, steps, strict=False)}
    for revision in sorted(struck_in, reverse=True):
        struck = struck_in[revision]
        earlier = [play for play in log if play.revision < revision]
        for play in struck:
            earlier.insert(play.number - 1, play)
        if struck[0].terms:
            opening = decode_terms(struck[0].terms).opening()
        del steps[_shared(log, earlier) :]
        log = earlier
        _extend(steps, log[: struck[-1].number], opening)
        found |= {play.pk: steps[play.number - 1] for play in struck if play.number <= len(steps)}
    return found


def _shared(one: list[Play], other: list[Play]) -> int:
    """How many plays two logs begin with alike."""
    for count, (mine, theirs) in enumerate(zip(one, other, strict=False)):
        if mine is not theirs:
            return count
    return min(len(one), len(other))


def _extend(steps: list[Step], log: list[Play], opening: State) -> None:
    state = steps[-1].after if steps else opening
    for play in log[len(steps) :]:
        try:
            event = decode_event(play.event, state.rules)
            steps.append(Step(state, event, apply(state, event)))
        except (msgspec.DecodeError, Refused):
            return
        state = steps[-1].after
