"""From what was tapped and typed to an event of the log."""

from collections.abc import Iterable, Mapping
from typing import Any

import msgspec
from django.core.exceptions import ValidationError
from msgspec.structs import replace

from games.rules.core.errors import Malformed
from games.rules.core.events import ROLES, Attributed
from games.rules.core.state import State
from games.rules.engine import Event
from games.rules.log import read_event
from games.rules.variant.offer import Answers, Offer
from games.rules.variants import VARIANTS, variant_of
from tournaments.forms.fields import JerseyField


def from_pad(offer: Offer, picked: str) -> Answers:
    """The pad has one spot: where the ball ended."""
    return {ask.field: picked for ask in offer.asks if ask.tapped}


def is_answered(offer: Offer, answers: Answers) -> bool:
    return all(answers.get(ask.field) for ask in offer.asks if ask.required)


def as_entered(event: Event, possible: Iterable[Offer]) -> tuple[Offer, Answers] | None:
    """The other way: the sheet that gives this event, if one of these offers has it."""
    data = msgspec.to_builtins(event)
    fitting = [offer for offer in possible if offer.event.items() <= data.items()]
    if not fitting:
        return None
    offer = max(fitting, key=lambda offer: len(offer.event))
    answers = _as_answers(offer, data)
    if isinstance(event, Attributed):
        answers |= {f"who.{role}": data[role] for role in ROLES if role in data}
    for variant in VARIANTS.values():
        if isinstance(event, variant.plays):
            answers |= variant.write_details(event)
    return offer, answers


def _as_answers(offer: Offer, data: Mapping[str, Any]) -> dict[str, str]:
    answers = {}
    for ask in offer.asks:
        outer, _, inner = ask.field.partition(".")
        if ask.kind == "flips":
            answers[ask.field] = " ".join(data.get(outer, ()))
        elif outer in data:
            answers[ask.field] = str(data[outer][inner] if inner else data[outer])
    return answers


def event_from(offer: Offer, answers: Answers, state: State) -> Event:
    data: dict[str, Any] = dict(offer.event)
    for ask in offer.asks:
        if answer := answers.get(ask.field, "").strip():
            outer, _, inner = ask.field.partition(".")
            if inner:  # one side's number was given, so the other's stays
                data.setdefault(outer, state.public()[outer])[inner] = answer
            else:
                data[outer] = answer.split() if ask.kind == "flips" else answer
        elif ask.required:
            raise Malformed(f"“{ask.label}” is needed.", ask.field)
    for role in ROLES:
        if typed := answers.get(f"who.{role}", "").strip():
            data[role] = jersey(typed, f"who.{role}")
    data |= variant_of(state).read_details(answers, jersey)
    try:
        return read_event(data, state.rules, typed=False)
    except Malformed as error:
        asked = {ask.field: ask for ask in offer.asks}.get(error.field)
        if asked and asked.kind == "number":
            raise Malformed(f"“{asked.label}” cannot be {answers[asked.field]}.", asked.field) from error
        raise


def jersey(typed: str, field: str) -> str:
    try:
        return str(JerseyField().clean(typed))
    except ValidationError as error:
        raise Malformed(f"“{typed}” is not a jersey number. {error.messages[0]}", field) from error


def differ_only_in_players(one: Event, another: Event) -> bool:
    if not (isinstance(one, Attributed) and isinstance(another, Attributed)):
        return False
    nobody = dict.fromkeys(ROLES)
    return replace(one, **nobody) == replace(another, **nobody)
