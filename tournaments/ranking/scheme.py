"""How a tournament ranks its teams. No official CPC formula is known to us, so none is called official."""

from decimal import ROUND_HALF_UP, Decimal
from typing import Any

from msgspec import Struct, json

ZERO = Decimal(0)


class Band(Struct, frozen=True):
    scored: int  # this many or more in a game, up to the next band
    points: Decimal


class Scheme(Struct, frozen=True):
    win: Decimal = Decimal(2)
    tie: Decimal = Decimal(1)
    loss: Decimal = ZERO
    per_point: Decimal = ZERO
    per_touchdown: Decimal = ZERO
    bands: tuple[Band, ...] = ()  # lowest first
    quality_win: Decimal = ZERO  # once an opponent
    quality_percentage: Decimal = Decimal("0.5")  # the least that such an opponent has
    by_percentage: bool = False
    tap_out_earns_nothing: bool = False
    counted_games: int | None = None  # only this many of a team's games count, the earliest
    counted_meetings: int | None = None  # with any one opponent
    tiebreakers: tuple[str, ...] = ("head_to_head", "head_to_head_difference", "difference", "points_for")

    def band_points(self, scored: int) -> Decimal:
        return next((band.points for band in reversed(self.bands) if scored >= band.scored), ZERO)

    @property
    def needs_explaining(self) -> bool:
        """A total cannot be worked out from the other columns of the table."""
        return bool(self.bands or self.quality_win) and not self.by_percentage

    def stored(self) -> dict[str, Any]:
        """As JSON gives it back, so that one that has not changed compares equal."""
        return json.decode(json.encode(self), type=dict[str, Any])


# The last two are adapted from posts on the MFCA forum in 2009.
PRESETS = {
    "Standard": Scheme(),
    "Winning percentage": Scheme(by_percentage=True),
    "Divisions": Scheme(
        by_percentage=True,
        tiebreakers=("head_to_head", "division_record", "common_games", "difference", "points_for"),
    ),
    "National League": Scheme(
        win=Decimal(20),
        tie=Decimal(10),
        per_point=Decimal(1),
        tap_out_earns_nothing=True,
        counted_games=8,
        counted_meetings=1,
    ),
    "Miggle": Scheme(per_touchdown=Decimal(1), tiebreakers=("total_yards", *Scheme().tiebreakers)),
}


def ratio(part: Decimal | int, whole: int, places: int) -> Decimal:
    """Halves round up, as in the sports pages: 4.5 wins in 8 is .563."""
    return (Decimal(part) / whole).quantize(Decimal(1).scaleb(-places), ROUND_HALF_UP)


def plain(number: Decimal) -> str:
    return f"{number.normalize():f}"
