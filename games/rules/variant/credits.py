"""What a statistician writes down for each kind of play. A variant says which of them a play held."""

from collections.abc import Iterator
from typing import NamedTuple

from games.rules.core.values import Side, other

Who = str | None  # a jersey number, if one was logged
FOR_SCORING = (
    "touchdowns",
    "rushing_touchdowns",
    "passing_touchdowns",
    "receiving_touchdowns",
    "field_goals",
    "longest_field_goal",
    "extra_points",
)


class Credit(NamedTuple):
    side: Side
    player: Who
    figures: dict[str, int]  # those whose names start with `longest_` do not add up

    def without_its_score(self) -> "Credit":
        kept = {name: amount for name, amount in self.figures.items() if name not in FOR_SCORING}
        return self._replace(figures=kept)


def rush(side: Side, runner: Who, yards: int, *, scored: bool) -> Credit:
    figures = {"rushes": 1, "rushing_yards": yards, "longest_rush": yards}
    return Credit(side, runner, figures | {"rushing_touchdowns": scored, "touchdowns": scored})


def completion(side: Side, passer: Who, receiver: Who, yards: int, *, scored: bool) -> Iterator[Credit]:
    thrown = {"passes": 1, "completions": 1, "passing_yards": yards, "passing_touchdowns": scored}
    yield Credit(side, passer, thrown)
    caught = {"receptions": 1, "receiving_yards": yards, "longest_reception": yards}
    yield Credit(side, receiver, caught | {"receiving_touchdowns": scored, "touchdowns": scored})


def incompletion(side: Side, passer: Who) -> Credit:
    return Credit(side, passer, {"passes": 1})


def interception(side: Side, passer: Who, defender: Who, yards: int, *, scored: bool) -> Iterator[Credit]:
    yield Credit(side, passer, {"passes": 1, "intercepted": 1})
    yield Credit(
        other(side), defender, {"interceptions": 1, "interception_yards": yards, "touchdowns": scored}
    )


def sack(side: Side, passer: Who, defender: Who, yards: int) -> Iterator[Credit]:
    yield Credit(side, passer, {"sacked": 1, "sack_yards": -yards})
    yield Credit(other(side), defender, {"sacks": 1, "tackles": 1})


def fumble(side: Side, carrier: Who, *, lost: bool) -> Credit:
    return Credit(side, carrier, {"fumbles": 1, "fumbles_lost": lost})


def punt(side: Side, kicker: Who, yards: int) -> Credit:
    return Credit(side, kicker, {"punts": 1, "punt_yards": yards})


def field_goal(side: Side, kicker: Who, yards: int, *, good: bool) -> Credit:
    made = {"field_goals": 1, "longest_field_goal": yards} if good else {}
    return Credit(side, kicker, {"field_goals_tried": 1, **made})


def blocked_field_goal(side: Side, kicker: Who) -> Credit:
    return Credit(side, kicker, {"field_goals_tried": 1, "field_goals_blocked": 1})


def extra_point(side: Side, kicker: Who, *, good: bool) -> Credit:
    return Credit(side, kicker, {"extra_points_tried": 1, "extra_points": good})


def returned(kick: str, side: Side, returner: Who, yards: int, *, scored: bool) -> Credit:
    """`kick` is "kick" for a free kick, or "punt"."""
    return Credit(side, returner, {f"{kick}_returns": 1, f"{kick}_return_yards": yards, "touchdowns": scored})
