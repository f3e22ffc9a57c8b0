"""What each key of the offline pads can do to the count and the score, found by trying it on the engine.

A console that is out of touch knows the game only roughly, as a phase. So a key may have several effects.
"""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from msgspec.structs import replace

from games.rules.core import count
from games.rules.core.errors import Malformed, Refused
from games.rules.core.lengths import whose_turn
from games.rules.core.settings import Rules
from games.rules.core.state import Next, Penalty, State
from games.rules.core.values import SIDES, Names, Pair
from games.rules.engine import Event, apply
from games.rules.field.downs import DOWNS, new_series
from games.rules.field.spots import GOAL, MIDFIELD, SPOTS, spot_at, yard_of
from games.rules.log import read_event
from games.rules.offers import offers, unseen_offers
from games.rules.variant.offer import Offer
from games.rules.variants import variant_of

NAMES: Names = {"home": "Home", "away": "Away"}
LINES = ("H1", "50", "A49", "A1")  # the edges of each half of the field
LANDINGS = ("H0", *LINES, "A0")
ENDED = "ended"  # the phase after `end_half`, until the next period is opened
PLENTY = 10  # so that no key ends the period
WITHOUT_A_SNAP: tuple[Next, ...] = ("options", "kickoff", "safety_kick", "fair_catch_kick")


class Effect(NamedTuple):
    phase: str  # that it leads to
    left: int  # plays or possessions; each of these is added
    home_points: int
    away_points: int
    home_timeouts: int
    away_timeouts: int


class Key(NamedTuple):
    spots: list[str]  # its fields that hold one; the last that is given is where the ball landed
    has_flips: bool  # then only its effect on the count can be relied on
    effects: dict[str, dict[str, list[Effect]]]  # by landing, and then by phase


def _zone(spot: str) -> str:
    yard = yard_of("home", spot)
    if yard in (0, GOAL):
        return spot
    return "H" if yard <= MIDFIELD else "A"


ZONES = {spot: _zone(spot) for spot in SPOTS}


def phase(state: State) -> str:
    """Such as "scrimmage home A". The half of the field tells who could be kicking a field goal."""
    words: list[str | None] = [state.next, state.ball]
    if state.next == "scrimmage" and state.spot:
        words.append(ZONES[state.spot])
    if state.tally:
        words.append("tallied")
    if state.next == "tally":
        words.append(state.holder)
    return " ".join(word for word in words if word)


def key_effects(rules: Rules) -> dict[str, Key]:
    keys = {}
    for tally in (False, True):
        for offer in unseen_offers(rules, NAMES, tally=tally):
            keys[offer.key] = Key([ask.field for ask in offer.spots], offer.takes_flips, {})
    for state in samples(rules):
        for offer in offers(state, NAMES):
            if offer.key in keys:
                _try_out(keys[offer.key], offer, state)
    return keys


def left(state: State) -> int:
    """What a console counts down. A timed half is one thing, which `end_half` uses up."""
    if state.plays_left is not None:
        return state.plays_left
    if state.possessions_left is not None:
        return state.possessions_left
    return 1


def samples(rules: Rules) -> Iterator[State]:
    """States of every phase, which between them bring out all that a key can do there."""
    start = replace(count.new_game(rules), timeouts=Pair(1, 1))
    if rules.length == "plays":
        yield from _of_every_phase(replace(start, plays_left=PLENTY))
    elif rules.length == "timed":
        yield from _of_every_phase(start)
    else:
        for state in _of_every_phase(replace(start, possessions_left=PLENTY)):
            if state.next == "tally":
                yield from (replace(state, holder=side) for side in SIDES)
            elif state.next != "fair_catch_kick":
                yield replace(state, holder=whose_turn(state))


def _of_every_phase(start: State) -> Iterator[State]:
    tallied = replace(start, tally=True)
    yield from (start, tallied, tallied.awaiting("tally", None))
    for side in SIDES:
        for spot in LINES:
            first_down = new_series(start, side, yard_of(side, spot))
            yield first_down
            yield replace(first_down, down=DOWNS, slow_plays=Pair(9, 9))
        for state in (start, tallied):
            yield replace(state.awaiting("try", side), spot=spot_at(side, GOAL - 2))
        yield tallied.awaiting("options", side)
        yield tallied.awaiting("fair_catch_kick", side)
        for awaited in WITHOUT_A_SNAP:
            yield start.awaiting(awaited, side)
        for kick in (start.awaiting("kickoff", side), start.awaiting("safety_kick", side)):
            yield from _with_yards_owed(kick)


def _with_yards_owed(kick: State) -> Iterator[State]:
    """Enough of them to take the ball into the other half of the field."""
    fouls = (*variant_of(kick).fouls, "slow_play", "unsportsmanlike")
    dearest = max(fouls, key=lambda foul: kick.rules.penalty_yards[foul])
    for side in SIDES:
        yield replace(kick, carried=(Penalty(dearest, side),) * 12)
    if kick.next == "kickoff":
        yield replace(kick, carried=(Penalty("illegal_kick", kick.offense),), rekicks=1)


def _try_out(key: Key, offer: Offer, state: State) -> None:
    for answers in _ways_to_answer(offer):
        try:
            after = apply(state, _event(offer, answers, state))
        except (Malformed, Refused):
            continue
        given = [field for field in key.spots if field in answers]
        landing = f"{given[-1]} {ZONES[answers[given[-1]]]}" if given else ""
        known = key.effects.setdefault(landing, {}).setdefault(phase(state), [])
        effect = _effect(state, after)
        if effect not in known:
            known.append(effect)


def _ways_to_answer(offer: Offer) -> Iterator[dict[str, str]]:
    choices: dict[str, list[str]] = {}
    for ask in offer.asks:
        if ask.kind == "spot":
            choices[ask.field] = [*LANDINGS] if ask.required else [*LANDINGS, ""]
        elif ask.kind == "side":
            choices[ask.field] = [*SIDES]
    for answers in product(*choices.values()):
        yield {field: answer for field, answer in zip(choices, answers, strict=True) if answer}


def _event(offer: Offer, answers: dict[str, str], state: State) -> Event:
    data = {**offer.event, **answers}
    event = read_event(data, state.rules)
    flipping = variant_of(state).flipping
    flips = []
    while flipping and offer.takes_flips and flipping(state, event, NAMES).side:
        flips.append("HT")  # however the coins fall, the play counts the same
        event = read_event({**data, "flips": flips}, state.rules)
    return event


def _effect(before: State, after: State) -> Effect:
    if before.rules.length == "timed" and after.quarter != before.quarter:
        return Effect(ENDED, -1, 0, 0, 0, 0)
    return Effect(
        phase(after),
        left(after) - left(before),
        after.score.home - before.score.home,
        after.score.away - before.score.away,
        after.timeouts.home - before.timeouts.home,
        after.timeouts.away - before.timeouts.away,
    )
