"""Who did what in a CPC play. One that was wiped out holds nothing."""

from collections.abc import Iterator

from games.rules.core.roles import side_of
from games.rules.core.state import State
from games.rules.cpc import kicks, players
from games.rules.cpc.events import (
    DeadBallFoul,
    FairCatchKick,
    FieldGoal,
    Kickoff,
    Onside,
    Pass,
    Play,
    Punt,
    Run,
    SafetyKick,
    Try,
)
from games.rules.cpc.free_kicks import SAFETY_KICK_TO, rekick_yards
from games.rules.field.spots import GOAL, kick_length, scrimmage, yard_of
from games.rules.variant import credits
from games.rules.variant.credits import Credit


def credited(state: State, play: DeadBallFoul | Play) -> Iterator[Credit]:
    if isinstance(play, DeadBallFoul) or (play.foul and play.foul.accepted):
        return
    if isinstance(play, Try):
        if play.kind == "kick":
            yield credits.extra_point(state.offense, play.player, good=play.good)
        return
    if isinstance(play, Run | Pass):
        yield from _snap(state, play)
    else:
        yield from _kick(state, play)
    if play.fumble and (role := players.carrier(play)):
        side, fumble = side_of(state, role), play.fumble
        through_end_zone = fumble.out_of_bounds and fumble.to and yard_of(side, fumble.to) == GOAL
        lost = fumble.cause == "tackle" or fumble.recovered_by not in (None, side) or bool(through_end_zone)
        yield credits.fumble(side, getattr(play, role), lost=lost)


def _snap(state: State, play: Run | Pass) -> Iterator[Credit]:
    side = state.offense
    if isinstance(play, Pass) and play.at:
        caught, ended = (yard_of(state.defense, spot) for spot in (play.at, play.to or play.at))
        yield from credits.interception(
            side, play.player, play.defender, ended - caught, scored=ended == GOAL
        )
        return
    if play.to is None:
        yield credits.incompletion(side, play.player)
        return
    yards, scored = yard_of(side, play.to) - scrimmage(state), yard_of(side, play.to) == GOAL
    if isinstance(play, Run):
        yield credits.rush(side, play.player, yards, scored=scored)
    elif play.result == "sack":
        yield from credits.sack(side, play.player, play.defender, yards)
        return
    else:
        yield from credits.completion(side, play.player, play.receiver, yards, scored=scored)
    if play.defender and not scored:  # without a tackler, the carrier may have run out of bounds
        yield Credit(state.defense, play.defender, {"tackles": 1})


def _kick(
    state: State, play: Punt | FieldGoal | FairCatchKick | Kickoff | SafetyKick | Onside
) -> Iterator[Credit]:
    if isinstance(play, Kickoff | SafetyKick):
        caught = 0 if isinstance(play, Kickoff) else SAFETY_KICK_TO
    elif play.at:
        caught = yard_of(state.defense, play.at)
    else:
        caught = 0 if play.result == "touchback" else yard_of(state.defense, kicks.punt_spot(state))

    if isinstance(play, Onside) and (yards := rekick_yards(state, play)):
        yield Credit(state.offense, None, {"penalty_yards": yards})
    elif isinstance(play, FieldGoal) and play.result == "blocked":
        yield credits.blocked_field_goal(state.offense, play.player)
    elif isinstance(play, FieldGoal | FairCatchKick):
        length = kick_length(state, play.depth)
        yield credits.field_goal(state.offense, play.player, length, good=play.result == "good")
    elif isinstance(play, Punt) and play.result != "blocked":
        yield credits.punt(state.offense, play.player, GOAL - caught - scrimmage(state))
    if play.to:
        kick = "kick" if state.spot is None else "punt"
        ended = yard_of(state.defense, play.to)
        yield credits.returned(kick, state.defense, play.returner, ended - caught, scored=ended == GOAL)
