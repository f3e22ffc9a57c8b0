"""The reminders that come from CPC's own plays."""

from collections.abc import Iterator

from games.rules.core.state import State
from games.rules.core.values import Names
from games.rules.cpc import free_kicks, kicks
from games.rules.cpc.events import LEAST_DEPTH
from games.rules.field.downs import DOWNS
from games.rules.field.spots import kick_length, spot_at
from games.rules.variant import groups
from games.rules.variant.offer import Prompt
from games.rules.variant.phrases import foul_name, numbered, place

STICKS = {"red": 20, "white": 40, "blue": None}  # and the longest pass for each (III.C.4.b)
COUNTS = {"Set": 10, "Hut": 5}  # the seconds that the defense has after each call (III.C.2, III.C.3)


def prompts(state: State, names: Names, sticks: bool) -> Iterator[Prompt]:
    if state.out:
        who = " and ".join(
            f"{names[hurt.side]} {numbered(hurt.side, hurt.player, names)}" for hurt in state.out
        )
        yield Prompt(f"{who} must sit out the next play.", "injuries", urgent=True)
    if state.rekicks:
        line = place(spot_at(state.offense, free_kicks.onside_line(state)), names)
        yield Prompt(f"An onside re-kick is from the {line}.", "kicks")
    else:
        for owed in state.carried:
            foul = foul_name(owed.foul)
            yield Prompt(f"Still to walk off against {names[owed.against]}: {foul}.", "fouls")
    if state.next == "scrimmage":
        yield from _kicks(state, names)
    if sticks and state.next in ("scrimmage", "try"):
        reach = (f"{stick} to {most}" if most else f"{stick} beyond" for stick, most in STICKS.items())
        yield Prompt(f"Sticks: {', '.join(reach)}.", "passing-sticks")


def _kicks(state: State, names: Names) -> Iterator[Prompt]:
    """On a last down, or a last play, they come out of their drawers."""
    kicking = state.down == DOWNS
    if kicks.punt_is_automatic(state):
        punt = f"A punt goes {kicks.PUNT_YARDS} yards, to the {place(kicks.punt_spot(state), names)}."
        yield Prompt(punt, "kicks", None if kicking else groups.PUNT)
    if kicks.in_range(state):
        reach = f"In field-goal range: {kick_length(state, LEAST_DEPTH)} yards."
        yield Prompt(reach, "kicks", None if kicking or state.plays_left in (0, 1) else groups.FIELD_GOAL)
    else:
        needed = place(spot_at(state.defense, kicks.FIELD_GOAL_RANGE), names)
        yield Prompt(f"Field-goal range starts at the {needed}.", "kicks", groups.PUNT)
    if state.fair_catch:
        yield Prompt(f"{names[state.offense]} may try a fair-catch kick, uncounted.", "kicks")
