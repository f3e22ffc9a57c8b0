"""What a console needs to keep the count without the server: a table, and where the game last stood."""

from functools import lru_cache
from typing import NamedTuple

from games.rules.core import count
from games.rules.core.settings import Rules
from games.rules.core.state import State
from games.rules.key_effects import ZONES, key_effects, phase, samples


class Stretch(NamedTuple):
    """A half, or an overtime period."""

    name: str
    plays: int
    timeouts: int
    warnings: dict[int, str]  # by the plays that are left
    opens_with: list[str]  # phases
    then: str | None = None  # the stretch that follows, where that can be known
    runs_on: bool = False  # into the next, without a break


class Phases(NamedTuple):
    toss: list[str]
    options: list[str]
    last_kick: list[str]
    in_play: list[str]


def standing(state: State) -> str:
    """It goes with every play's reply, so it is short. Empty where the table does not apply."""
    if state.result or state.extra_snap:
        return ""
    score, timeouts = state.score, state.timeouts
    figures = f"{state.plays_left},{score.home},{score.away},{timeouts.home},{timeouts.away},{state.warned:d}"
    return f"{phase(state)},{_stretch_of(state)},{figures}"


@lru_cache(maxsize=32)
def table(rules: Rules, *, championship: bool) -> dict[str, object]:
    """For static/console/reckoning.js. It is shared, so it must not be changed."""
    keys, phases = key_effects(rules), _phases(rules)
    stretches = _stretches(rules, phases, championship=championship)
    return {
        "keys": {name: key._asdict() for name, key in keys.items()},
        "opening_keys": [name for name in keys if name.startswith(("toss:", "options:"))],
        "zones": ZONES,
        "stretches": {name: stretch._asdict() for name, stretch in stretches.items()},
        "in_play": phases.in_play,
        "with_no_play_left": phases.last_kick,
        "warning_at": count.WARNING_AT,
        "warning": "Two-minute warning.",
    }


def _stretch_of(state: State) -> str:
    if state.overtime:
        return "odd" if count.carries_on(state) else "ot"
    return "1st" if state.quarter <= 2 else "2nd"


def _phases(rules: Rules) -> Phases:
    awaited = {phase(state): state.next for state in samples(rules)}
    return Phases(
        toss=[name for name in awaited if awaited[name] == "toss"],
        options=[name for name in awaited if awaited[name] == "options"],
        last_kick=[name for name in awaited if awaited[name] == "fair_catch_kick"],
        in_play=[name for name in awaited if awaited[name] not in ("toss", "options")],
    )


def _stretches(rules: Rules, phases: Phases, *, championship: bool) -> dict[str, Stretch]:
    half, half_timeouts = count.allowance(rules, quarter=1)
    overtime, overtime_timeouts = count.allowance(rules, quarter=5)
    first_overtime = "odd" if championship else "ot"
    no_break = {0: "The next overtime follows at once."}
    return {
        "1st": Stretch("1st half", half, half_timeouts.home, _warnings("half"), phases.toss, "2nd"),
        "2nd": Stretch(
            "2nd half", half, half_timeouts.home, _warnings("half"), phases.options, first_overtime
        ),
        "ot": Stretch("overtime", overtime, overtime_timeouts.home, _warnings("overtime"), phases.toss),
        "odd": Stretch("overtime", overtime, overtime_timeouts.home, no_break, phases.toss, runs_on=True),
    }


def _warnings(stretch: str) -> dict[int, str]:
    return {1: f"Last play of the {stretch}.", 0: f"No plays left in the {stretch}."}
