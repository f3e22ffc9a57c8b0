"""The log file: reading it, writing it and replaying it."""

import json
from collections.abc import Iterable, Iterator
from decimal import Decimal
from typing import Annotated, Any, Literal, NamedTuple

import msgspec
from msgspec import Meta, Struct

from games.rules.core import count
from games.rules.core.errors import Malformed, Refused
from games.rules.core.events import SharedEvent
from games.rules.core.settings import FOULS, Rules, settings_for
from games.rules.core.state import State
from games.rules.core.values import SIDES, Jersey, Names, Rostered, Side, Text, Value
from games.rules.engine import Event, apply
from games.rules.variants import VARIANTS

MOST_EVENTS = 2_000
STANDARD = Rules()
EVENTS: dict[str, Any] = {preset: SharedEvent | variant.plays for preset, variant in VARIANTS.items()}

SPOT = "must be a spot: H0 to H49, 50, or A49 to A0"
JERSEY = 'must be a jersey number of one to three digits, as text: "22"'
TEXT = "must be plain text: at most 500 characters, and no control characters"
HINTS = {
    **dict.fromkeys(("to", "at", "spot"), SPOT),
    **dict.fromkeys(("player", "receiver", "defender", "returner", "number"), JERSEY),
    **dict.fromkeys(("note", "reason", "name", "coach", "position"), TEXT),
    "period": 'must be a period: "Q1" to "Q4", "OT1" and so on, or in other lengths "1H", "2H" or "Reg"',
}


class RosterEntry(Struct, frozen=True, omit_defaults=True):
    number: Jersey
    name: Text = ""
    position: Text = ""
    weight: Decimal | None = None


class TeamHeader(Struct, frozen=True):
    name: Text
    coach: Text = ""
    passing: Literal["ttqb", "sticks"] = "ttqb"
    roster: Annotated[tuple[RosterEntry, ...], Meta(max_length=100)] = ()

    @property
    def names(self) -> dict[str, str]:
        """Its players', by number."""
        return {player.number: player.name for player in self.roster}


class Header(Value, frozen=True, kw_only=True):
    """What is fixed for the whole game."""

    format: Literal[1] = 1
    rules: Rules = Rules()
    championship: bool = False
    home: TeamHeader
    away: TeamHeader

    def __getitem__(self, side: Side) -> TeamHeader:
        return self.home if side == "home" else self.away

    @property
    def names(self) -> Rostered:
        rosters = {side: self[side].names for side in SIDES}
        coaches: Names = {"home": self.home.coach, "away": self.away.coach}
        return Rostered({"home": self.home.name, "away": self.away.name}, rosters, coaches)

    def opening(self) -> State:
        return count.new_game(self.rules, championship=self.championship)


class Step(NamedTuple):
    before: State
    event: Event
    after: State


class BadEvent(Exception):
    def __init__(self, index: int, cause: Exception) -> None:
        super().__init__(f"Event {index} (counting from 0): {cause}")
        self.index, self.message = index, str(cause)


def read_event(data: object, rules: Rules = STANDARD, *, typed: bool = True) -> Event:
    """With `typed` off, numbers and booleans may be given as text, as a form sends them."""
    try:
        event: Event = msgspec.convert(data, EVENTS[rules.preset], strict=typed)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise _malformed(error) from error
    return event


def read_log(text: str) -> tuple[Header, list[object]]:
    """The events are left unread, so that a replay can get as far as the first bad one."""
    try:
        log = json.loads(text.removeprefix("\N{BYTE ORDER MARK}"))
    except (ValueError, RecursionError) as error:
        raise Malformed(f"This is not a JSON file: {error}.") from error
    if not isinstance(log, dict) or not isinstance(events := log.pop("events", None), list):
        raise Malformed("A log is a JSON object with `home`, `away` and a list of `events`.")
    if log.get("format", 1) != 1:
        raise Malformed(f"This version reads log format 1, not {log['format']!r}.")
    try:
        return msgspec.convert(log, Header), events
    except (msgspec.ValidationError, UnicodeError) as error:
        raise _malformed(error) from error


def write_log(header: Header, events: Iterable[Event]) -> dict[str, Any]:
    log, variant = msgspec.to_builtins(header), VARIANTS[header.rules.preset]
    names = ("preset", *settings_for(header.rules.length), *variant.settings)
    rules = {name: getattr(header.rules, name) for name in names}
    if header.rules.length == "plays":  # so that a release which knows no other length can read it
        del rules["length"]
    rules["penalty_yards"] = {foul: header.rules.penalty_yards[foul] for foul in (*variant.fouls, *FOULS)}
    return {**log, "rules": rules, "events": msgspec.to_builtins(list(events))}


def check_room(length: int) -> None:
    if length >= MOST_EVENTS:
        raise Refused(f"A game's log holds at most {MOST_EVENTS:,} events")


def replay(header: Header, events: Iterable[object]) -> Iterator[Step]:
    state = header.opening()
    for index, data in enumerate(events):
        try:
            check_room(index)
            event = read_event(data, header.rules)
            step = Step(state, event, apply(state, event))
        except (Malformed, Refused) as error:
            raise BadEvent(index, error) from error
        yield step
        state = step.after


def _malformed(error: Exception) -> Malformed:
    problem, _, path = str(error).partition(" - at `$")
    field = path.strip(".`")
    if not field:
        return Malformed(f"{problem}.")
    hint = HINTS.get(field.rpartition(".")[2])
    if hint and problem.startswith("Expected `str"):
        return Malformed(f"`{field}` {hint}.", field)
    return Malformed(f"`{field}`: {problem}.", field)
