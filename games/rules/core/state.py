"""Where a game stands between two events."""

from typing import Any, Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from games.rules.core.settings import Length, Rules
from games.rules.core.values import NIL, Pair, Player, Side, other

Next = Literal[
    "toss", "options", "kickoff", "safety_kick", "scrimmage", "try", "fair_catch_kick", "tally", "over"
]
Notice = Literal["two_minute_warning", "pace_warning", "on_the_clock"]
Ending = Literal["regulation", "overtime", "disqualification", "forfeit", "tap_out"]
ScoreKind = Literal["touchdown", "field_goal", "safety", "extra_point", "two_points"]
Signal = Literal[
    ScoreKind,
    "touchback",
    "first_down",
    "turnover_on_downs",
    "change_of_possession",
    "walked_off",
    "spot_foul",
    "carried",
    "flagged",
    "served",
    "loss_of_down",
    "rekick",
    "extra_snap",
]

# The periods before overtime, each by the quarter that it starts with.
PERIODS: dict[Length, dict[int, str]] = {
    "plays": {1: "Q1", 2: "Q2", 3: "Q3", 4: "Q4"},
    "timed": {1: "1H", 3: "2H"},
    "possessions": {1: "Reg"},
}

PUBLIC_KEYS = (
    "next",
    "period",
    "plays",
    "plays_left",
    "ball",
    "spot",
    "down",
    "to_go",
    "score",
    "line",
    "timeouts",
    "out",
    "carried",
    "notices",
    "result",
    "tally",
)


class Result(Struct, frozen=True):
    winner: Side | None
    by: Ending


class Penalty(Struct, frozen=True):
    foul: str
    against: Side


class Call(Struct, frozen=True, omit_defaults=True):
    """What an official would signal. Narration reads these, so it need not know the rules."""

    signal: Signal
    side: Side
    spot: str = ""
    foul: str = ""
    yards: int = 0


class State(Struct, frozen=True, kw_only=True):
    rules: Rules
    championship: bool
    next: Next = "toss"
    ball: Side | None = None
    result: Result | None = None

    # The count
    quarter: int = 1  # overtime periods count on from 5
    plays: int = 0
    plays_left: int | None  # none in a game of another length
    possessions_left: int | None = None  # of both sides, with the one that is under way
    holder: Side | None = None  # whose that one is
    timeouts: Pair
    added: int = 0  # plays that timeouts have added to this half
    warned: bool = False
    extra_snap: bool = False
    second_choice: Side | None = None  # who chooses first after the break

    # Scoring and conduct
    score: Pair = NIL
    line: tuple[Pair, ...] = ()  # points in each period, up to the last that had any
    slow_plays: Pair = NIL
    flags: Pair = NIL

    # The field
    tally: bool = False  # nobody is logging it
    spot: str | None = None
    down: int | None = None
    to_go: int | None = None
    fair_catch: bool = False  # the fair-catch kick is open
    rekicks: int = 0
    carried: tuple[Penalty, ...] = ()
    out: tuple[Player, ...] = ()

    # What the last event set off
    notices: tuple[Notice, ...] = ()
    calls: tuple[Call, ...] = ()

    @property
    def period(self) -> str:
        return period_name(self.quarter, self.rules.length)

    @property
    def periods(self) -> list[str]:
        """Those of regulation, and any overtime so far."""
        overtimes = map(period_name, range(5, self.quarter + 1))
        return [*PERIODS[self.rules.length].values(), *overtimes]

    @property
    def overtime(self) -> int:
        """Which overtime period this is; 0 in regulation."""
        return max(0, self.quarter - 4)

    @property
    def offense(self) -> Side:
        """The side that snaps, kicks or chooses."""
        assert self.ball is not None
        return self.ball

    @property
    def defense(self) -> Side:
        return other(self.offense)

    def awaiting(self, next: Next, ball: Side | None) -> "State":
        """The ball is off the field until `next`."""
        return replace(
            self, next=next, ball=ball, spot=None, down=None, to_go=None, fair_catch=False, rekicks=0
        )

    def ended(self, winner: Side | None, by: Ending) -> "State":
        return replace(self.awaiting("over", None), result=Result(winner, by), notices=(), extra_snap=False)

    def calling(self, call: Call) -> "State":
        return replace(self, calls=(*self.calls, call))

    def noting(self, notice: Notice) -> "State":
        return replace(self, notices=(*self.notices, notice))

    def public(self) -> dict[str, Any]:
        """The documented keys, as JSON has them."""
        keys: dict[str, Any] = msgspec.json.decode(
            msgspec.json.encode({key: getattr(self, key) for key in PUBLIC_KEYS})
        )
        if self.possessions_left is not None:
            keys["possessions_left"] = self.possessions_left
        return keys


def period_name(quarter: int, length: Length = "plays") -> str:
    return PERIODS[length][quarter] if quarter <= 4 else f"OT{quarter - 4}"


def opening_quarter(quarter: int) -> int:
    """The quarter that opens this one's half. An overtime period opens itself."""
    return quarter - 1 if quarter in (2, 4) else quarter
