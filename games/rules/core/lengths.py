"""What ends a period: a count of plays, the scorer's word that time is up, or both sides' possessions."""

from msgspec.structs import replace

from games.rules.core.settings import Length
from games.rules.core.state import State, opening_quarter
from games.rules.core.values import Side

FREE_KICKS = ("kickoff", "safety_kick")


class Policy:
    def begin(self, state: State) -> State:
        """With all that a half, or an overtime period, starts with."""
        return state

    def follow(self, state: State) -> State:
        """After any event."""
        return state

    def is_spent(self, state: State) -> bool:
        return False


class Timed(Policy):
    """Nothing in the log runs out. The clock is kept beside it, and the scorer logs `end_half`."""


class Plays(Policy):
    def begin(self, state: State) -> State:
        plays = state.rules.overtime_plays if state.overtime else 2 * state.rules.plays_per_quarter
        return replace(state, plays_left=plays, added=0, warned=False)

    def follow(self, state: State) -> State:
        if state.overtime or state.next == "try":  # a try belongs to its touchdown's quarter
            return state
        assert state.plays_left is not None
        # Timeouts add their plays at the end of the half, so they never lengthen its first quarter (II.B.3).
        in_second = state.plays_left - state.added <= state.rules.plays_per_quarter
        first = opening_quarter(state.quarter)
        return replace(state, quarter=first + 1 if in_second else first)

    def is_spent(self, state: State) -> bool:
        return state.plays_left == 0 and not state.extra_snap


class Possessions(Policy):
    """The sides take strict turns, so one number counts for both."""

    def begin(self, state: State) -> State:
        each = 1 if state.overtime else state.rules.possessions_each
        return replace(state, possessions_left=2 * each, holder=whose_turn(state))

    def follow(self, state: State) -> State:
        assert state.possessions_left is not None
        left = max(0, state.possessions_left - self._ended(state))
        return replace(state, possessions_left=left, holder=whose_turn(state))

    def is_spent(self, state: State) -> bool:
        return state.possessions_left == 0

    def _ended(self, state: State) -> int:
        """How many possessions the last event ended."""
        if state.holder is None:
            return 0
        if whose_turn(state) != state.holder:
            return 1
        # The other side had the ball within the play, as when a returner gives up a safety.
        scored = any(call.signal in ("safety", "field_goal") for call in state.calls)
        return 2 if scored else 0


POLICIES: dict[Length, Policy] = {"plays": Plays(), "timed": Timed(), "possessions": Possessions()}


def policy_of(state: State) -> Policy:
    return POLICIES[state.rules.length]


def whose_turn(state: State) -> Side | None:
    """A possession is the receivers' from the moment that a free kick is due."""
    if state.next in ("toss", "options"):
        return None
    if state.next in FREE_KICKS:
        return state.defense
    return state.ball or state.holder


def possession_number(state: State) -> tuple[int, int]:
    """Which of its possessions the side in turn is having, and of how many."""
    assert state.possessions_left is not None
    each = 1 if state.overtime else state.rules.possessions_each
    return each - max(0, state.possessions_left - 1) // 2, each
