"""Who did what in a play of Table Top Football."""

from collections.abc import Iterator

from games.rules.core.state import State
from games.rules.field.spots import GOAL, kick_length, scrimmage, yard_of
from games.rules.ttf.carries import Carry, carries
from games.rules.ttf.events import Conversion, GoalSlide, Play, PuntSlide
from games.rules.ttf.plays import DEPTH, course
from games.rules.variant import credits
from games.rules.variant.credits import Credit


def credited(state: State, play: Play) -> Iterator[Credit]:
    if isinstance(play, Conversion):
        if play.kind == "kick":
            yield credits.extra_point(state.offense, play.player, good=bool(play.good))
        return
    if isinstance(play, GoalSlide):
        yield credits.field_goal(
            state.offense, play.player, kick_length(state, DEPTH), good=play.result == "good"
        )
    if isinstance(play, PuntSlide) and play.result != "off_mat":
        stopped = yard_of(state.offense, play.at) if play.at else GOAL
        yield credits.punt(state.offense, play.player, stopped - scrimmage(state))
    held = carries(course(state, play)) if play.flips else []
    carriers = {"run": play.player, "sack": play.player, "catch": play.receiver}
    carriers |= {"return": play.returner, "interception": play.defender}
    for carry in held:
        yield from _carry(state, play, carry)
        if carry.fumbled:
            yield credits.fumble(carry.side, carriers.get(carry.kind), lost=carry is not held[-1])


def _carry(state: State, play: Play, carry: Carry) -> Iterator[Credit]:
    side, yards, scored = carry.side, carry.end - carry.start, carry.end == GOAL
    match carry.kind:
        case "run":
            yield credits.rush(side, play.player, yards, scored=scored)
        case "catch":
            yield from credits.completion(side, play.player, play.receiver, yards, scored=scored)
        case "sack":
            yield from credits.sack(side, play.player, play.defender, yards)
        case "incomplete":
            yield credits.incompletion(side, play.player)
        case "interception":
            yield from credits.interception(state.offense, play.player, play.defender, yards, scored=scored)
        case "return":
            yield credits.returned(
                "punt" if state.spot else "kick", side, play.returner, yards, scored=scored
            )
    if carry.kind in ("run", "catch") and play.defender and not scored:
        yield Credit(state.defense, play.defender, {"tackles": 1})
