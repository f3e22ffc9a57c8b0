"""From what was tapped and typed to an event of the log."""

import re
from collections.abc import Mapping
from typing import Any

from django.core.exceptions import ValidationError

from games.rules.cpc.events import ROLES
from games.rules.engine import Event
from games.rules.errors import Malformed
from games.rules.log import read_event
from games.rules.offer import Ask, Offer
from games.rules.state import State
from games.rules.words import SIDES
from tournaments.forms.fields import JerseyField

Answers = Mapping[str, str]


def from_pad(offer: Offer, picked: str) -> Answers:
    """The pad has one spot: where the ball ended. Where a return is optional, none is assumed."""
    return {ask.field: picked for ask in [ask for ask in _spots(offer) if ask.required][-1:]}


def needs_sheet(offer: Offer, answers: Answers) -> bool:
    unanswered = any(
        ask.kind == "text" or (ask.required and not answers.get(ask.field)) for ask in offer.asks
    )
    return unanswered or bool(offer.warning) or len(_spots(offer)) > 1


def _spots(offer: Offer) -> list[Ask]:
    return [ask for ask in offer.asks if ask.field in ("at", "to")]


def event_from(offer: Offer, answers: Answers, state: State) -> Event:
    data: dict[str, Any] = dict(offer.event)
    for ask in offer.asks:
        if answer := answers.get(ask.field, "").strip():
            outer, _, inner = ask.field.partition(".")
            if inner:  # one side's score was given, so the other's stays
                data.setdefault(outer, state.public()[outer])[inner] = answer
            else:
                data[outer] = answer
        elif ask.required:
            raise Malformed(f"“{ask.label}” is needed.", ask.field)
    for role in ROLES:
        if typed := answers.get(f"who.{role}", "").strip():
            data[role] = _jersey(typed, f"who.{role}")
    data |= _fumble(answers) | _foul(answers) | _injured(answers)
    try:
        return read_event(data, typed=False)
    except Malformed as error:
        asked = {ask.field: ask for ask in offer.asks}.get(error.field)
        if asked and asked.kind == "number":
            raise Malformed(f"“{asked.label}” cannot be {answers[asked.field]}.", asked.field) from error
        raise


def _jersey(typed: str, field: str) -> str:
    try:
        return str(JerseyField().clean(typed))
    except ValidationError as error:
        raise Malformed(f"“{typed}” is not a jersey number. {error.messages[0]}", field) from error


def _fumble(answers: Answers) -> dict[str, Any]:
    match answers.get("fumble", ""):
        case "":
            return {}
        case "tackle":
            return {"fumble": {"cause": "tackle"}}
        case outcome:
            how = {"out_of_bounds": True} if outcome == "out_of_bounds" else {"recovered_by": outcome}
            return {"fumble": {"cause": "lateral", "to": answers.get("fumble.to") or None, **how}}


def _foul(answers: Answers) -> dict[str, Any]:
    name, _, against = answers.get("foul", "").partition(":")
    if not name:
        return {}
    if not (accepted := answers.get("foul.accepted")):
        raise Malformed("Say whether the foul was accepted or declined.", "foul.accepted")
    at = answers.get(f"foul.at.{against}") if name == "pass_interference" else None
    return {"foul": {"name": name, "against": against, "accepted": accepted, "at": at or None}}


def _injured(answers: Answers) -> dict[str, Any]:
    injured = [
        {"side": side, "player": _jersey(number, f"injured.{side}")}
        for side in SIDES
        for number in re.findall(r"[^\s,;]+", answers.get(f"injured.{side}", ""))
    ]
    return {"injured": injured} if injured else {}
