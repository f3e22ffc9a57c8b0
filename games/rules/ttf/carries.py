"""A play as one stretch for each side that held the ball in it."""

from dataclasses import dataclass
from typing import Literal

from games.rules.core.values import Side
from games.rules.ttf.chart import CHART, PASSES
from games.rules.ttf.plays import Course, Move

Kind = Literal["run", "catch", "sack", "incomplete", "intercepted", "return", "interception", "recovery"]


@dataclass(slots=True)
class Carry:
    kind: Kind
    side: Side
    start: int
    end: int
    broke_away: bool = False
    fumbled: bool = False  # at its end


def carries(course: Course) -> list[Carry]:
    first = course.moves[0].before
    found = [Carry(_opening(course.moves[0]), first.side, first.yard, first.yard)]
    for before, _, after in course.moves:
        carry = found[-1]
        if after.side != carry.side:
            if before.awaits == "interception":
                carry.kind = "intercepted"
            kind: Kind = "recovery" if carry.fumbled else "interception"
            found.append(Carry(kind, after.side, after.yard, after.yard))
            continue
        carry.end = after.yard
        if after.awaits == "fumble":
            carry.fumbled = True
        if before.awaits in ("call", "interception") and after.awaits == "carrier":
            carry.broke_away = True
    return found


def _opening(move: Move) -> Kind:
    if move.before.calls is None:
        return "return"
    offense, defense = move.before.calls
    entry = CHART[offense, defense, move.coins]
    if offense not in PASSES:
        return "run"
    if entry.yards < 0:
        return "sack"
    return "catch" if entry.yards and entry.caught else "incomplete"
