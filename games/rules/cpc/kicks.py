"""Punts, field goals and fair-catch kicks (III.D)."""

from msgspec.structs import replace

from games.rules.core import scoring
from games.rules.core.errors import Refused
from games.rules.core.state import State
from games.rules.cpc.carry import carry, given
from games.rules.cpc.events import LEAST_DEPTH, FairCatchKick, FieldGoal, Punt
from games.rules.field import ball
from games.rules.field.spots import GOAL, MIDFIELD, TOUCHBACK, scrimmage, spot_at, yard_of

PUNT_YARDS = 45
FIELD_GOAL_RANGE = 48
AUTOMATIC_PUNT_RESULTS = ("fair_catch", "return", "blocked")


def punt_is_automatic(state: State) -> bool:
    return scrimmage(state) <= MIDFIELD


def punt_spot(state: State) -> str:
    return spot_at(state.offense, min(GOAL, scrimmage(state) + PUNT_YARDS))


def punt(state: State, play: Punt) -> State:
    lands_elsewhere = play.result != "blocked" and play.at not in (None, punt_spot(state))
    if punt_is_automatic(state) and (play.result not in AUTOMATIC_PUNT_RESULTS or lands_elsewhere):
        raise Refused(
            f"A punt from the kickers' own half goes exactly {PUNT_YARDS} yards: "
            "it is fair-caught there, returned or blocked",
            "III.D.1",
        )
    if play.at is None and play.result in ("fair_catch", "return"):
        return _come_down(state, play, punt_spot(state))
    return _come_down(state, play, play.at)


def in_range(state: State) -> bool:
    return GOAL - scrimmage(state) <= FIELD_GOAL_RANGE


def field_goal(state: State, play: FieldGoal) -> State:
    if not in_range(state):
        raise Refused(f"A field goal needs the ball on the defense's {FIELD_GOAL_RANGE} or nearer", "III.D.2")
    if play.depth < LEAST_DEPTH:
        raise Refused(f"The kicker must stand at least {LEAST_DEPTH} yards behind the line", "III.D.2")
    return _kick_at_goal(state, play)


def fair_catch_kick(state: State, play: FairCatchKick) -> State:
    if play.result == "blocked" or play.depth:
        raise Refused(
            "A fair-catch kick is taken from the spot with no rush, and cannot be blocked", "II.B.2"
        )
    return _kick_at_goal(state, play)


def fair_catch(state: State, at: str) -> State:
    return replace(ball.awarded(state, state.defense, at), fair_catch=yard_of(state.defense, at) > 0)


def check_landing(state: State, at: str) -> None:
    if yard_of(state.offense, at) == 0:
        raise Refused("A kick does not come down in the kickers' own end zone", "III.D")


def _kick_at_goal(state: State, play: FieldGoal | FairCatchKick) -> State:
    end_zone = spot_at(state.offense, GOAL)
    if play.result in ("good", "through_end_zone") and play.at not in (None, end_zone):
        raise Refused("A kick that is good, or goes through the end zone, has no spot", "III.D.2")
    if play.result == "good":
        return scoring.score(state, state.offense, "field_goal")
    if play.result == "through_end_zone" or (play.result == "out_of_bounds" and play.at == end_zone):
        kicked_from = GOAL - scrimmage(state) + play.depth  # in the defense's yards
        return ball.awarded(state, state.defense, spot_at(state.defense, max(TOUCHBACK, kicked_from)))
    return _come_down(state, play, play.at)


def _come_down(state: State, play: Punt | FieldGoal | FairCatchKick, at: str | None) -> State:
    """A missed field goal is live, and is played as a punt (III.D.2.c)."""
    if play.result == "touchback":
        if at and yard_of(state.defense, at):
            raise Refused("A kick is a touchback only when it is dead in the receivers' end zone", "III.D.1")
        return ball.touchback(state, state.defense)
    if play.result == "blocked":
        at = given(at, "where the kick was blocked")
        if yard_of(state.offense, at) > scrimmage(state):
            raise Refused("A kick is blocked at the kicker, behind the line of scrimmage", "III.D.1")
        return ball.awarded(state, state.defense, at)
    at = given(at, "where the kick came down")
    check_landing(state, at)
    if play.result == "return":
        return carry(
            state, state.defense, given(play.to, "where the return ended"), play.fumble, caught_at=at
        )
    return fair_catch(state, at) if play.result == "fair_catch" else ball.awarded(state, state.defense, at)
