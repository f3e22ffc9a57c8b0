"""A pair of dice that calls a believable game."""

from random import Random
from typing import Any

import msgspec

from games.rules.core import count
from games.rules.core.state import State
from games.rules.core.values import SIDES, Side
from games.rules.cpc import kicks
from games.rules.engine import Event
from games.rules.field.spots import GOAL, scrimmage, spot_at
from games.rules.log import read_event
from games.rules.ttf import plays as ttf
from games.rules.ttf.chart import DEFENSES, OFFENSES
from games.rules.ttf.events import Play as TableTopPlay

PASSERS = ("7", "12")
BACKS = ("22", "34")
ENDS = ("80", "84", "88")
DEFENDERS = ("21", "55", "99")
KICKERS = ("3",)
POSITIONS = {
    "QB": PASSERS,
    "RB": BACKS,
    "WR": ENDS,
    "OL": ("61", "66", "70", "74", "78"),
    "D": DEFENDERS,
    "K": KICKERS,
}

Call = dict[str, Any]


def next_event(dice: Random, state: State) -> Event:
    return read_event(_any_game(dice, state) or CALLERS[state.rules.preset](dice, state), state.rules)


def _any_game(dice: Random, state: State) -> Call | None:
    match state.next:
        case "toss":
            return {"type": "toss", "winner": dice.choice(SIDES), "choice": "receive"}
        case "options":
            return {"type": "options", "choice": "receive"}
        case "try":
            return {"type": "try", "kind": "kick", "good": dice.random() < 0.9}
    return None


def _table_top(dice: Random, state: State) -> Call:
    call: Call = {"type": state.next, "result": "return", "at": _spot(state.defense, dice.randint(2, 25))}
    if state.next == "scrimmage" and state.down == 4:
        if ttf.in_range(state):
            return {"type": "field_goal", "result": dice.choice(["good", "good", "missed"])}
        call |= {
            "type": "punt",
            "at": _spot(state.offense, min(GOAL - 1, scrimmage(state) + dice.randint(25, 45))),
        }
    elif state.next == "scrimmage":
        offenses = OFFENSES if ttf.may_throw_long(state) else OFFENSES[:-1]
        call = {"type": "snap", "offense": dice.choice(offenses), "defense": dice.choice(DEFENSES)}
    play = ttf.flipped_out(state, msgspec.convert(call, TableTopPlay), dice.choice)
    return dict(msgspec.to_builtins(play))


def _miniature(dice: Random, state: State) -> Call:
    match state.next:
        case "fair_catch_kick":
            return {"type": "waive"}
        case "kickoff" if dice.random() < 0.5:
            return {"type": "kickoff", "result": "automatic_touchback"}
        case "kickoff" | "safety_kick":
            to = _spot(state.defense, 18 + dice.expovariate(1 / 16))
            return {"type": state.next, "result": "return", "to": to, "returner": _fit(dice, state, ENDS)}
    behind = min(SIDES, key=lambda side: state.score[side])
    if state.plays_left in range(4) and dice.random() < 0.4 and not count.why_no_timeout(state, behind):
        return {"type": "timeout", "side": behind}
    if dice.random() < 0.04:
        foul, side = dice.choice([("offside", state.offense), ("neutral_zone", state.defense)])
        return {"type": "penalty", "foul": foul, "against": side}
    if state.down == 4 and (state.to_go or 0) > 2:
        return _kick(dice, state)
    return _snap(dice, state)


def _kick(dice: Random, state: State) -> Call:
    if kicks.in_range(state):
        return {"type": "field_goal", "result": "good" if dice.random() < 0.65 else "through_end_zone"}
    punt = {"type": "punt", "at": kicks.punt_spot(state)}
    if dice.random() < 0.4:
        return punt | {"result": "fair_catch"}
    caught = GOAL - scrimmage(state) - kicks.PUNT_YARDS
    return punt | {"result": "return", "to": _spot(state.defense, caught + dice.expovariate(1 / 9))}


def _snap(dice: Random, state: State) -> Call:
    line, roll = scrimmage(state), dice.random()
    if roll < 0.5:
        to = _spot(state.offense, line - 2 + dice.expovariate(1 / 9))
        fumble = {"cause": "tackle"} if roll < 0.015 and to not in ("H0", "A0") else None
        return {"type": "run", "to": to, "player": _fit(dice, state, BACKS), "fumble": fumble}
    thrown = {"type": "pass", "player": _fit(dice, state, PASSERS)}
    if roll < 0.79:
        to = _spot(state.offense, line + 4 + dice.expovariate(1 / 17))
        return thrown | {"result": "complete", "to": to, "receiver": _fit(dice, state, ENDS)}
    if roll < 0.93:
        return thrown | {"result": "incomplete"}
    thrown["defender"] = _fit(dice, state, DEFENDERS)
    if roll < 0.97:
        return thrown | {"result": "sack", "to": _spot(state.offense, line - dice.randint(2, 9))}
    return thrown | {"result": "intercepted", "at": _spot(state.offense, line + dice.randint(8, 25))}


def _spot(side: Side, yard: float) -> str:
    return spot_at(side, max(0, min(GOAL, round(yard))))


def _fit(dice: Random, state: State, numbers: tuple[str, ...]) -> str:
    return dice.choice([number for number in numbers if number not in {hurt.player for hurt in state.out}])


CALLERS = {"cpc": _miniature, "ttf": _table_top}
