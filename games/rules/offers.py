"""What may happen next. The console shows these, and nothing else."""

from collections.abc import Iterator

from games.rules import conduct, count, toss
from games.rules.cpc import offers as cpc
from games.rules.offer import Ask, Offer
from games.rules.state import State
from games.rules.words import SIDES, Names, Side, other

PACE = {"pace_warning": "warning", "on_the_clock": "on the clock", None: "delay of game"}
WAIVE = Offer("", "Waive", {"type": "waive"})
OFFICIAL_TIMEOUT = Offer(
    "Timeout",
    "Official's timeout",
    {"type": "official_timeout"},
    (Ask("note", "Public note", "text", False),),
)
CORRECTION = Offer(
    "Ruling",
    "Correction",
    {"type": "correction"},
    (
        Ask("reason", "Public reason", "text"),
        Ask("ball", "Whose ball", "side", False),
        Ask("spot", "Spot the ball at", "spot", False),
        Ask("down", "Down", "number", False),
        Ask("to_go", "Yards to go", "number", False),
        Ask("plays_left", "Plays left", "number", False),
    ),
    "Fill in only what changes. A new spot starts 1st and 10 unless you give the down and distance.",
)


def offers(state: State, names: Names) -> list[Offer]:
    if state.next == "over":
        return []
    plays = list(cpc.plays(state))
    # The groups that come and go are last, so that the others keep their places under the thumb.
    return [
        *_choices(state, names),
        *(offer for offer in plays if not offer.group),
        *([WAIVE] if state.next in ("try", "fair_catch_kick") else []),
        *_timeouts(state, names),
        *cpc.dead_ball_fouls(state, names),
        *_conduct(state, names),
        *_rulings(names),
        *(offer for offer in plays if offer.group),
    ]


def _choices(state: State, names: Names) -> Iterator[Offer]:
    if state.next == "toss":
        for winner in SIDES:
            event = {"type": "toss", "winner": winner}
            yield from _options(f"{names[winner]} won the toss", event, winner, names, toss.may_defer(state))
    elif state.next == "options":
        yield from _options("", {"type": "options"}, state.offense, names, may_defer=False)


def _options(group: str, event: dict[str, str], side: Side, names: Names, may_defer: bool) -> Iterator[Offer]:
    yield Offer(group, "Receive", {**event, "choice": "receive"})
    yield Offer(group, "Kick", {**event, "choice": "kick"})
    who = (Ask("receiver", f"After {names[other(side)]} choose, who receives?", "side"),)
    yield Offer(group, "Choose an end", {**event, "choice": "end"}, who)
    if may_defer:
        yield Offer(group, "Defer", {**event, "choice": "defer"}, who)


def _timeouts(state: State, names: Names) -> Iterator[Offer]:
    for side in SIDES:
        if not count.why_no_timeout(state, side):
            yield Offer("Timeout", f"{names[side]} timeout", {"type": "timeout", "side": side})
    yield OFFICIAL_TIMEOUT


def _conduct(state: State, names: Names) -> Iterator[Offer]:
    for side in SIDES:
        label = f"{names[side]}: slow play, {PACE[conduct.pace_step(state, side)]}"
        yield Offer("Conduct", label, {"type": "slow_play", "side": side})
    for side in SIDES:
        warning = ""
        if conduct.flag_disqualifies(state, side):
            warning = f"This second flag disqualifies the coach: {names[side]} lose, whatever the score."
        event = {"type": "unsportsmanlike", "side": side}
        yield Offer("Conduct", f"{names[side]}: unsportsmanlike", event, warning=warning)


def _rulings(names: Names) -> Iterator[Offer]:
    scores = tuple(Ask(f"score.{side}", f"{names[side]} score", "number", False) for side in SIDES)
    yield CORRECTION._replace(asks=CORRECTION.asks + scores)
    for side in SIDES:
        event, warning = {"type": "forfeit", "side": side}, f"This ends the game: {names[other(side)]} win."
        yield Offer("Ruling", f"{names[side]} tap out", {**event, "reason": "tap_out"}, warning=warning)
        reason = Ask("reason", "Public reason", "text", False)
        yield Offer("Ruling", f"{names[side]} forfeit", event, (reason,), warning)
