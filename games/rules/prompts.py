"""What a scorer should know now, so that nobody has to know the rulebook."""

from collections.abc import Iterator

from games.rules.core import conduct, count
from games.rules.core.state import State
from games.rules.core.values import SIDES, Names
from games.rules.variant import groups, phrases
from games.rules.variant.grammar import does
from games.rules.variant.offer import Prompt
from games.rules.variants import variant_of

SET_UP_SECONDS = 90
HALF_MINUTES = 90
TALLYING = {
    "plays": Prompt("A score counts its own play. A touchback is none.", "the-count"),
    "timed": Prompt("Only the scores matter. Count the other plays if you wish.", "a-timed-game"),
    "possessions": Prompt("Tap each score, and each time the ball is lost without one.", "possessions"),
}


def prompts(state: State, names: Names, *, sticks: bool) -> list[Prompt]:
    """`sticks` is how the side with the ball passes."""
    if state.result:
        return []
    found = [*_choice(state, names), *LENGTHS[state.rules.length](state, names), *_conduct(state, names)]
    if not state.tally:
        found += variant_of(state).prompts(state, names, sticks)
    elif state.next == "tally":
        found.append(TALLYING[state.rules.length])
    return found


def _choice(state: State, names: Names) -> Iterator[Prompt]:
    if state.next == "toss":
        sudden = "Overtime: the first score wins. " if state.overtime else ""
        yield Prompt(f"{sudden}{does('away', 'call', names)} the toss.", "the-toss")
    if state.next == "options":
        yield Prompt(f"{does(state.offense, 'choose', names)} first: receive, kick or an end.", "the-toss")


def _count(state: State, names: Names) -> Iterator[Prompt]:
    stretch = count.stretch(state)
    if "two_minute_warning" in state.notices:
        yield Prompt(f"Two-minute warning: {phrases.what_is_left(state)}.", "the-end-of-a-half", urgent=True)
    elif state.extra_snap:
        yield Prompt("One more snap, uncounted, for the defense's foul.", "the-end-of-a-half", urgent=True)
    elif state.next == "fair_catch_kick":
        kick = f"{names[state.offense]} may try a fair-catch kick before the {stretch} ends."
        yield Prompt(kick, "the-end-of-a-half", urgent=True)
    elif count.is_last_play(state) and state.next not in ("try", "toss", "options"):
        more = state.rules.timeout_adds_play and (state.timeouts.home or state.timeouts.away)
        unless = ", unless a timeout adds one" if more else ""
        yield Prompt(f"Last play of the {stretch}{unless}.", "the-end-of-a-half", urgent=True)

    if not state.rules.timeout_adds_play:
        yield Prompt("A timeout adds no play in this game.", "timeouts", groups.TIMEOUT)
    elif state.plays_left:
        then = phrases.some(state.plays_left + 1, "play")
        yield Prompt(
            f"A timeout adds a play, to make {then} left in the {stretch}.", "timeouts", groups.TIMEOUT
        )
    else:
        yield Prompt(f"A timeout needs a play left in the {stretch}.", "timeouts", groups.TIMEOUT)


def _clock(state: State, names: Names) -> Iterator[Prompt]:
    yield Prompt("Stop the clock for a timeout.", "a-timed-game", groups.TIMEOUT)
    yield Prompt("First finish the play that is under way, and any try.", "a-timed-game", groups.END_OF_HALF)


def _possessions(state: State, names: Names) -> Iterator[Prompt]:
    if state.holder and state.next != "try" and not count.carries_on(state):
        if state.possessions_left == 1:
            last = f"Last possession of the {count.stretch(state)}."
            yield Prompt(last, "possessions", urgent=True)
        elif state.possessions_left == 2:
            yield Prompt(f"The last possession for {names[state.holder]}.", "possessions")
    yield Prompt("A timeout adds nothing in this game.", "possessions", groups.TIMEOUT)


LENGTHS = {"plays": _count, "timed": _clock, "possessions": _possessions}


def _conduct(state: State, names: Names) -> Iterator[Prompt]:
    for side in SIDES:
        if conduct.is_on_the_clock(state, side):
            yield Prompt(
                f"{does(side, 'are', names)} on the 1:30 set-up clock.", "conduct", seconds=SET_UP_SECONDS
            )
        elif state.slow_plays[side]:
            yield Prompt(f"{does(side, 'have', names)} been warned for slow play.", "conduct", groups.CONDUCT)
        if conduct.flag_disqualifies(state, side):
            flagged = f"{does(side, 'have', names)} one unsportsmanlike flag. Another loses the game."
            yield Prompt(flagged, "conduct", groups.CONDUCT)
