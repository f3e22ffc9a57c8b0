"""CPC's own events, as the log holds them."""

from typing import Annotated, Literal

from msgspec import Meta

from games.rules.core.events import Attributed, BaseEvent
from games.rules.core.values import Player, Side, Spot, Value

Fake = Literal["punt", "field_goal"]
PuntResult = Literal["fair_catch", "return", "touchback", "downed", "out_of_bounds", "blocked"]
GoalKickResult = Literal["good", "through_end_zone", PuntResult]
FoulName = Literal[
    "offside",
    "illegal_formation",
    "neutral_zone",
    "too_many_men",
    "illegal_forward_pass",
    "roughing_the_kicker",
    "illegal_receiver",
    "pass_interference",
]
Depth = Annotated[int, Meta(ge=0, le=50)]
LEAST_DEPTH = 7


class Fumble(Value, frozen=True, omit_defaults=True):
    cause: Literal["tackle", "lateral"]
    recovered_by: Side | None = None
    out_of_bounds: bool = False
    to: Spot | None = None


class Foul(Value, frozen=True, omit_defaults=True):
    name: FoulName
    against: Side
    accepted: bool
    at: Spot | None = None


class DeadBallFoul(BaseEvent, frozen=True, tag="penalty"):
    foul: FoulName
    against: Side


class BasePlay(Attributed, frozen=True, kw_only=True):
    fumble: Fumble | None = None
    foul: Foul | None = None
    injured: Annotated[tuple[Player, ...], Meta(max_length=22)] = ()


class Kickoff(BasePlay, frozen=True, tag="kickoff"):
    result: Literal["automatic_touchback", "touchback", "return"]
    to: Spot | None = None


class SafetyKick(BasePlay, frozen=True, tag="safety_kick"):
    result: Literal["fair_catch", "return"]
    to: Spot | None = None


class Onside(BasePlay, frozen=True, tag="onside"):
    result: Literal[
        "kicking_team", "receiving_team", "simultaneous", "untouched", "out_of_bounds", "illegal_possession"
    ]
    at: Spot
    to: Spot | None = None
    rekick: bool | None = None


class Run(BasePlay, frozen=True, tag="run"):
    to: Spot
    fake: Fake | None = None


class Pass(BasePlay, frozen=True, tag="pass"):
    result: Literal["complete", "sack", "incomplete", "intercepted"]
    at: Spot | None = None
    to: Spot | None = None
    fake: Fake | None = None


class Punt(BasePlay, frozen=True, tag="punt"):
    result: PuntResult
    at: Spot | None = None
    to: Spot | None = None


class FieldGoal(BasePlay, frozen=True, tag="field_goal"):
    result: GoalKickResult
    at: Spot | None = None
    to: Spot | None = None
    depth: Depth = LEAST_DEPTH


class FairCatchKick(BasePlay, frozen=True, tag="fair_catch_kick"):
    result: GoalKickResult
    at: Spot | None = None
    to: Spot | None = None
    depth: Depth = 0


class Try(BasePlay, frozen=True, tag="try"):
    kind: Literal["kick", "run", "pass"]
    good: bool


Snap = Run | Pass | Punt | FieldGoal | Try
Play = Snap | Kickoff | SafetyKick | Onside | FairCatchKick
