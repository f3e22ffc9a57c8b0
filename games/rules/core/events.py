"""The events that every variant shares. Each variant adds its own plays."""

from typing import Annotated, Literal, Self

from msgspec import Meta

from games.rules.core.values import Jersey, Pair, Side, Spot, Text, Value


class BaseEvent(Value, frozen=True, tag_field="type", omit_defaults=True):
    @property
    def tag(self) -> str:
        """Its `type` in the log."""
        return str(self.__struct_config__.tag)

    @property
    def throw(self) -> tuple[object, ...]:
        """What chance had a part in, if anything: in a game of coins, the calls and how they fell."""
        return ()

    def replacing(self, old: "BaseEvent") -> Self:
        """This in place of `old`, with whatever of it no form asks for."""
        return self


Role = Literal["player", "receiver", "defender", "returner"]
ROLES: tuple[Role, ...] = ("player", "receiver", "defender", "returner")


class Attributed(BaseEvent, frozen=True, kw_only=True):
    """A play, which may name who took part. The first two are of the side that snaps or kicks."""

    player: Jersey | None = None
    receiver: Jersey | None = None
    defender: Jersey | None = None
    returner: Jersey | None = None


class Toss(BaseEvent, frozen=True, tag="toss"):
    winner: Side
    choice: Literal["receive", "kick", "end", "defer"]
    receiver: Side | None = None


class Options(BaseEvent, frozen=True, tag="options"):
    choice: Literal["receive", "kick", "end"]
    receiver: Side | None = None


class Waive(BaseEvent, frozen=True, tag="waive"):
    pass


class EndHalf(BaseEvent, frozen=True, tag="end_half"):
    """Time is up, in a half or an overtime period of a timed game."""


class Timeout(BaseEvent, frozen=True, tag="timeout"):
    side: Side


class OfficialTimeout(BaseEvent, frozen=True, tag="official_timeout"):
    note: Text = ""


class SlowPlay(BaseEvent, frozen=True, tag="slow_play"):
    side: Side


class Unsportsmanlike(BaseEvent, frozen=True, tag="unsportsmanlike"):
    side: Side


class Forfeit(BaseEvent, frozen=True, tag="forfeit"):
    side: Side
    reason: Text = ""


Period = Annotated[str, Meta(pattern=r"^(Q[1-4]|[12]H|Reg|OT[1-9][0-9]?)$(?!\n)")]


class Correction(BaseEvent, frozen=True, tag="correction"):
    reason: Text
    ball: Side | None = None
    spot: Spot | None = None
    down: Annotated[int, Meta(ge=1, le=4)] | None = None
    to_go: Annotated[int, Meta(ge=1, le=99)] | None = None
    plays_left: Annotated[int, Meta(ge=0)] | None = None
    score: Pair | None = None
    period: Period | None = None
    timeouts: Pair | None = None
    possessions_left: Annotated[int, Meta(ge=0)] | None = None


class TallyMode(BaseEvent, frozen=True, tag="tally_mode"):
    pass


class Tally(BaseEvent, frozen=True, tag="tally"):
    """One play without its spots. `side` scored, made the catch, was fouled or took the ball."""

    result: Literal[
        "play",
        "touchdown",
        "field_goal",
        "safety",
        "fair_catch",
        "fair_catch_kick",
        "defensive_foul",
        "takeover",
    ] = "play"
    side: Side | None = None


Ruling = OfficialTimeout | SlowPlay | Unsportsmanlike | Forfeit | Correction  # for an official alone
SharedEvent = Toss | Options | Waive | EndHalf | Timeout | TallyMode | Tally | Ruling
