"""Table Top Football's own events, as the log holds them."""

from typing import Annotated, Literal, Self

from msgspec import Meta
from msgspec.structs import replace

from games.rules.core.events import Attributed, BaseEvent
from games.rules.core.values import Spot
from games.rules.ttf.chart import Defense, Offense

MOST_FLIPS = 200


class Flipped(Attributed, frozen=True, kw_only=True):
    flips: Annotated[tuple[Literal["HH", "HT", "TH", "TT"], ...], Meta(max_length=MOST_FLIPS)] = ()
    flipped_by_server: bool = False
    flipped_again: bool = False  # since flips that the server had made were undone

    @property
    def throw(self) -> tuple[object, ...]:
        return (self.tag, *self.flips) if self.flips else ()

    def replacing(self, old: BaseEvent) -> Self:
        if isinstance(old, Flipped) and old.throw == self.throw:
            return replace(self, flipped_by_server=old.flipped_by_server, flipped_again=old.flipped_again)
        return self


class Snap(Flipped, frozen=True, tag="snap"):
    offense: Offense
    defense: Defense

    @property
    def throw(self) -> tuple[object, ...]:
        return self.offense, self.defense, *self.flips


class KickoffSlide(Flipped, frozen=True, tag="kickoff"):
    result: Literal["touchback", "out_of_bounds", "return"]
    at: Spot | None = None


class SafetySlide(KickoffSlide, frozen=True, tag="safety_kick"):
    pass


class PuntSlide(Flipped, frozen=True, tag="punt"):
    result: Literal["touchback", "out_of_bounds", "return", "off_mat"]
    at: Spot | None = None


class GoalSlide(Flipped, frozen=True, tag="field_goal"):
    result: Literal["good", "missed"]


class Conversion(Flipped, frozen=True, tag="try"):
    kind: Literal["kick", "flip"]
    good: bool | None = None


Play = Snap | KickoffSlide | SafetySlide | PuntSlide | GoalSlide | Conversion
