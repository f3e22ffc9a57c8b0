"""What a console needs to keep the count without the server: a table, and where the game last stood."""

from functools import lru_cache
from typing import NamedTuple

from games.rules.core import count
from games.rules.core.settings import Rules
from games.rules.core.state import State
from games.rules.field.downs import DISTANCE, DOWNS
from games.rules.field.spots import line_to_gain
from games.rules.key_effects import ZONES, key_effects, left, phase, samples

WARNINGS = {
    "plays": {1: "Last play of the {}.", 0: "No plays left in the {}."},
    "timed": {0: "The {} has ended."},
    "possessions": {1: "Last possession of the {}.", 0: "No possessions left in the {}."},
}
SERIES = {
    "downs": DOWNS,
    "distance": DISTANCE,
    "plain_downs": ["run", "pass:complete", "pass:incomplete", "pass:sack"],  # keys
}


class Stretch(NamedTuple):
    """A half, or an overtime period."""

    name: str
    left: int  # at its start
    timeouts: int
    warnings: dict[int, str]  # by what is left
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
    figures = f"{left(state)},{score.home},{score.away},{timeouts.home},{timeouts.away},{state.warned:d}"
    if state.rules.length == "possessions" and state.next == "scrimmage":
        figures += f",{state.down},{line_to_gain(state)}"  # only here does a fourth down change the count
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
        "with_no_play_left": phases.last_kick if rules.length == "plays" else [],
        "series": SERIES if rules.length == "possessions" else None,
        "game_length": rules.length,
        "warning_at": count.WARNING_AT if rules.length == "plays" else None,
        "warning": "Two-minute warning.",
    }


def _stretch_of(state: State) -> str:
    if state.overtime:
        return "odd" if count.carries_on(state) else "ot"
    if state.rules.length == "possessions":
        return "game"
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
    def stretch(name: str, quarter: int, opens_with: list[str], then: str | None = None) -> Stretch:
        start = count.begin_period(count.new_game(rules), quarter)
        what = "overtime" if start.overtime else count.stretch(start)
        warnings = {n: words.format(what) for n, words in WARNINGS[rules.length].items()}
        return Stretch(name, left(start), start.timeouts.home, warnings, opens_with, then)

    overtime = stretch("overtime", 5, phases.toss)
    running_on = overtime._replace(warnings={0: "The next overtime follows at once."}, runs_on=True)
    overtimes, first_overtime = {"ot": overtime, "odd": running_on}, "odd" if championship else "ot"
    if rules.length == "possessions":
        return {"game": stretch("the game", 1, phases.toss, first_overtime), **overtimes}
    return {
        "1st": stretch("1st half", 1, phases.toss, "2nd"),
        "2nd": stretch("2nd half", 3, phases.options, first_overtime),
        **overtimes,
    }
