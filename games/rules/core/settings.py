"""What a league may vary. The defaults are the CPC's."""

from typing import Annotated, Literal

from msgspec import Meta

from games.rules.core.values import Value

Yards = Annotated[int, Meta(ge=0, le=50)]
Plays = Annotated[int, Meta(ge=1, le=100)]
Timeouts = Annotated[int, Meta(ge=0, le=10)]


class PenaltyYards(Value, frozen=True):
    offside: Yards = 5
    illegal_formation: Yards = 5
    neutral_zone: Yards = 5
    too_many_men: Yards = 5
    illegal_forward_pass: Yards = 5
    roughing_the_kicker: Yards = 15
    illegal_receiver: Yards = 5
    pass_interference: Yards = 10
    illegal_kick: Yards = 5
    illegal_possession: Yards = 5
    off_mat: Yards = 10
    slow_play: Yards = 5
    unsportsmanlike: Yards = 15

    def __getitem__(self, foul: str) -> int:
        yards: int = getattr(self, foul)
        return yards


class Rules(Value, frozen=True):
    preset: Literal["cpc", "ttf"] = "cpc"
    plays_per_quarter: Plays = 12
    overtime_plays: Plays = 12
    timeouts_per_half: Timeouts = 3
    timeouts_per_overtime: Timeouts = 2
    timeout_adds_play: bool = True
    fumble_run_back: bool = True
    penalty_yards: PenaltyYards = PenaltyYards()


# What every rule set has. Each rulebook names its own.
SETTINGS = (
    "plays_per_quarter",
    "overtime_plays",
    "timeouts_per_half",
    "timeouts_per_overtime",
    "timeout_adds_play",
)
FOULS = ("slow_play", "unsportsmanlike")
