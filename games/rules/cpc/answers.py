"""A play's fumble, foul and injuries, to and from the answers on the console's sheet."""

import re
from typing import Any

from games.rules.core.errors import Malformed
from games.rules.core.values import SIDES
from games.rules.cpc.events import BasePlay
from games.rules.variant.offer import Answers, Fumbling, ReadJersey

FUMBLES = (
    Fumbling("tackle", "Knocked over by the tackle", has_spot=False),
    Fumbling("home", "Dropped lateral, {home_recovers}"),
    Fumbling("away", "Dropped lateral, {away_recovers}"),
    Fumbling("out_of_bounds", "Dropped lateral, out of bounds"),
)


def read(answers: Answers, jersey: ReadJersey) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    if answers.get("fumble"):
        fields["fumble"] = _fumble(answers)
    if answers.get("foul"):
        fields["foul"] = _foul(answers)
    if injured := _injured(answers, jersey):
        fields["injured"] = injured
    return fields


def write(play: object) -> Answers:
    if not isinstance(play, BasePlay):
        return {}
    answers = {}
    for side in SIDES:
        answers[f"injured.{side}"] = ", ".join(hurt.player for hurt in play.injured if hurt.side == side)
    if fumble := play.fumble:
        answers["fumble"] = "tackle" if fumble.cause == "tackle" else fumble.recovered_by or "out_of_bounds"
        answers["fumble.to"] = fumble.to or ""
    if foul := play.foul:
        answers["foul"] = f"{foul.name}:{foul.against}"
        answers[f"foul.at.{foul.against}"] = foul.at or ""
    return answers


def _fumble(answers: Answers) -> dict[str, Any]:
    how, to = answers["fumble"], answers.get("fumble.to") or None
    if how == "tackle":
        return {"cause": "tackle"}
    if how == "out_of_bounds":
        return {"cause": "lateral", "to": to, "out_of_bounds": True}
    return {"cause": "lateral", "to": to, "recovered_by": how}


def _foul(answers: Answers) -> dict[str, Any]:
    name, _, against = answers["foul"].partition(":")
    if not (accepted := answers.get("foul.accepted")):
        raise Malformed("Say whether the foul was accepted or declined.", "foul.accepted")
    at = answers.get(f"foul.at.{against}") if name == "pass_interference" else None
    return {"name": name, "against": against, "accepted": accepted, "at": at or None}


def _injured(answers: Answers, jersey: ReadJersey) -> list[dict[str, str]]:
    return [
        {"side": side, "player": jersey(number, f"injured.{side}")}
        for side in SIDES
        for number in re.findall(r"[^\s,;]+", answers.get(f"injured.{side}", ""))
    ]
