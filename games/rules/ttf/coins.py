"""A live ball, and what one flip does to it. The engine, the console and the odds all go by this."""

from collections import Counter
from typing import Literal, NamedTuple

from games.rules.core.values import Side, other
from games.rules.field.spots import GOAL
from games.rules.ttf.chart import CHART, Coins, Defense, Entry, Offense

Awaits = Literal["call", "interception", "fumble", "carrier", "chaser", "try", ""]
GAINS = {"H": 10, "T": 6}
SUCCESS: Coins = "HH"


class Ball(NamedTuple):
    """All that the rest of the play depends on."""

    awaits: Awaits  # which flip; none once it is dead
    side: Side  # that has it
    yard: int  # in that side's yards; the line of scrimmage while a pass is in the air
    changed_hands: bool = False
    calls: tuple[Offense, Defense] | None = None  # until the play-call flip
    thrown: Entry | None = None  # until the interception flip
    carried: Coins | None = None  # until the chaser's flip

    @property
    def flipper(self) -> Side:
        return self.side if self.awaits in ("call", "carrier", "try") else other(self.side)


def flip(ball: Ball, coins: Coins, *, fumble_run_back: bool) -> Ball:
    match ball:
        case Ball(awaits="call", calls=(offense, defense)):
            entry = CHART[offense, defense, coins]
            if entry.contested:
                return Ball("interception", ball.side, ball.yard, thrown=entry)
            return _gained(ball, entry)
        case Ball(awaits="interception", thrown=Entry() as entry):
            if coins == SUCCESS:
                return Ball(
                    "carrier", other(ball.side), max(0, GOAL - ball.yard - entry.yards), changed_hands=True
                )
            return _gained(ball, entry) if entry.caught else _held(ball, "")
        case Ball(awaits="fumble") if coins == SUCCESS:
            recovered = Ball("", other(ball.side), GOAL - ball.yard, changed_hands=True)
            return _held(recovered, "carrier" if fumble_run_back else "")
        case Ball(awaits="carrier"):
            return ball._replace(awaits="chaser", carried=coins)
        case Ball(awaits="chaser", carried=str(carried)) if carried != coins:
            unmatched = (Counter(carried) - Counter(coins)).elements()
            return _held(ball, "carrier", sum(GAINS[coin] for coin in unmatched))
        case Ball(awaits="chaser") if coins == "TT":
            return _held(ball, "fumble")
        case Ball(awaits="try") if coins == SUCCESS:
            return Ball("", ball.side, GOAL)
    return _held(ball, "")


def _gained(ball: Ball, entry: Entry) -> Ball:
    if entry.fumble:
        return _held(ball, "fumble", entry.yards)
    return _held(ball, "carrier" if entry.breakaway else "", entry.yards)


def _held(ball: Ball, awaits: Awaits, gain: int = 0) -> Ball:
    """A touchdown ends the play, whatever was to come."""
    yard = max(0, min(GOAL, ball.yard + gain))
    return Ball(awaits if yard < GOAL else "", ball.side, yard, ball.changed_hands)
