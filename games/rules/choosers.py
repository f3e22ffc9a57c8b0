"""Whose choice an event is. It reads an event's fields, so that an offer can be judged before it is taken."""

from collections.abc import Mapping
from typing import get_args

from games.rules.core.events import Ruling
from games.rules.core.state import State
from games.rules.core.values import SIDES

Fields = Mapping[str, object]
RULINGS = {ruling.__struct_config__.tag for ruling in get_args(Ruling)}


def is_ruling(event: Fields) -> bool:
    return event["type"] in RULINGS


def choosers(state: State, event: Fields) -> set[str]:
    """The sides that may each choose it alone."""
    if is_ruling(event) or event["type"] == "tally_mode":
        return set()
    match event["type"]:
        case "toss":
            side = event["winner"]
        case "timeout" | "tally":
            side = event.get("side")
        case "end_half":
            side = None
        case _:
            side = state.ball
    return {str(side)} if side else set(SIDES)
