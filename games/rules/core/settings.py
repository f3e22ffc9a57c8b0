"""What a league may vary. The defaults are the CPC's.

A setting is declared here alone: the desk's form and the API's fields are made from its type and its `About`.
"""

from collections.abc import Iterator
from typing import Annotated, Literal, NamedTuple, get_args

from msgspec import Meta, structs

from games.rules.core.values import Value

MOST_YARDS = 50
MOST_MINUTES = 99  # a scoreboard has room for two digits

Yards = Annotated[int, Meta(ge=0, le=MOST_YARDS)]
Plays = Annotated[int, Meta(ge=1, le=100)]
Timeouts = Annotated[int, Meta(ge=0, le=10)]
Minutes = Annotated[int, Meta(ge=1, le=MOST_MINUTES)]
Possessions = Annotated[int, Meta(ge=1, le=30)]
Length = Literal["plays", "timed", "possessions"]

LENGTHS: dict[Length, str] = {
    "plays": "A number of plays",
    "timed": "A clock",
    "possessions": "A number of possessions",
}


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


class About(NamedTuple):
    label: str
    only_in: str = ""  # the one rulebook that has it, by name
    length: Length | None = None  # the one length of game that it applies to


# Every stored state holds its rules, so what is standard is left out.
class Rules(Value, frozen=True, omit_defaults=True):
    preset: Literal["cpc", "ttf"] = "cpc"
    length: Annotated[Length, About("A game is played to")] = "plays"
    plays_per_quarter: Annotated[Plays, About("Plays a quarter", length="plays")] = 12
    overtime_plays: Annotated[Plays, About("Plays in overtime", length="plays")] = 12
    minutes_per_half: Annotated[Minutes, About("Minutes a half", length="timed")] = 30
    overtime_minutes: Annotated[Minutes, About("Minutes in overtime", length="timed")] = 10
    possessions_each: Annotated[Possessions, About("Possessions each", length="possessions")] = 4
    timeouts_per_half: Annotated[Timeouts, About("Timeouts a half")] = 3
    timeouts_per_overtime: Annotated[Timeouts, About("Timeouts in overtime")] = 2
    timeout_adds_play: Annotated[bool, About("A timeout adds a play", length="plays")] = True
    fumble_run_back: Annotated[bool, About("A recovered fumble is run back", "Table Top Football")] = True
    penalty_yards: PenaltyYards = PenaltyYards()


class Setting(NamedTuple):
    name: str
    label: str
    only_in: str
    length: Length | None
    bounds: tuple[int, int] | None  # the least and the most, if it is a number


def _bounds(annotation: object) -> tuple[int, int] | None:
    for part in get_args(annotation):
        if isinstance(part, Meta) and isinstance(part.ge, int) and isinstance(part.le, int):
            return part.ge, part.le
    return None


def _declared() -> Iterator[Setting]:
    for field in structs.fields(Rules):
        for part in get_args(field.type):
            if isinstance(part, About):
                yield Setting(field.name, part.label, part.only_in, part.length, _bounds(field.type))


EVERY_SETTING = tuple(_declared())
# What every variant has. Each names its own.
SETTINGS = tuple(setting.name for setting in EVERY_SETTING if not setting.only_in)
FOULS = ("slow_play", "unsportsmanlike")


def settings_for(length: Length) -> list[str]:
    """Those of SETTINGS that have a bearing on a game of this length."""
    return [one.name for one in EVERY_SETTING if not one.only_in and one.length in (None, length)]
