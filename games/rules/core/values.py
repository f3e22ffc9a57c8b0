"""The values that events and states are made of."""

from collections.abc import Mapping
from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta, Struct

Side = Literal["home", "away"]
SIDES: tuple[Side, Side] = ("home", "away")
Names = Mapping[Side, str]

# `$` alone would let a trailing newline through, and `\Z` means nothing in a JSON schema.
Spot = Annotated[str, Meta(pattern=r"^([HA][1-4]?[0-9]|50)$(?!\n)")]
Jersey = Annotated[str, Meta(pattern=r"^[0-9]{1,3}$(?!\n)")]
Text = Annotated[str, Meta(max_length=500, pattern=r"^[^\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff]*$")]


class Value(Struct, frozen=True, forbid_unknown_fields=True):
    """A misspelt field is an error: to drop `fumbel` in silence would change the game."""


class Rostered(dict[Side, str]):
    """The teams' names, with those of their players and coaches."""

    def __init__(
        self, teams: Names, rosters: Mapping[Side, Mapping[str, str]], coaches: Names | None = None
    ) -> None:
        super().__init__(teams)
        self._rosters = rosters
        self._coaches = coaches or {}

    def coach_of(self, side: Side) -> str:
        return self._coaches.get(side, "")

    @cached_property
    def rosters(self) -> Mapping[Side, Mapping[str, str]]:
        """For each side, names by jersey number."""
        return self._rosters


def other(side: Side) -> Side:
    return "away" if side == "home" else "home"


class Pair(Value, frozen=True):
    """A number for each side."""

    home: Annotated[int, Meta(ge=0, le=9999)]
    away: Annotated[int, Meta(ge=0, le=9999)]

    def __getitem__(self, side: Side) -> int:
        return self.home if side == "home" else self.away

    def plus(self, side: Side, n: int) -> "Pair":
        return Pair(self.home + n, self.away) if side == "home" else Pair(self.home, self.away + n)

    @property
    def leader(self) -> Side | None:
        if self.home == self.away:
            return None
        return "home" if self.home > self.away else "away"


NIL = Pair(0, 0)


class Player(Value, frozen=True):
    side: Side
    player: Jersey
