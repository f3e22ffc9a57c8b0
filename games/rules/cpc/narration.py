"""CPC's plays in words."""

from games.rules.core.roles import side_of
from games.rules.core.state import State
from games.rules.core.values import Names, other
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
from games.rules.field.spots import kick_length, scrimmage, yard_of
from games.rules.variant import phrases
from games.rules.variant.grammar import does
from games.rules.variant.phrases import at, foul_name, place, player, some, who

ONSIDE = {
    "kicking_team": "recovered by {kickers}",
    "receiving_team": "recovered by {receivers}",
    "simultaneous": "touched by both sides at once",
    "untouched": "untouched",
    "out_of_bounds": "out of bounds",
    "illegal_possession": "touched too soon by {kickers}",
}
LANDINGS = {"fair_catch": "fair catch", "downed": "downed", "out_of_bounds": "out of bounds"}


def action(state: State, play: DeadBallFoul | Play, names: Names) -> str:
    if isinstance(play, DeadBallFoul):
        return ""  # the walk-off says it all
    said = [_play(state, play, names), _fumble(state, play, names)]
    if isinstance(play, Run | Pass) and play.fake:
        said.insert(0, f"Fake {play.fake.replace('_', ' ')}.")
    if play.foul and play.foul.accepted:
        said.append("The play is called back.")
    elif play.foul:
        said.append(f"Flag on {names[play.foul.against]}, {foul_name(play.foul.name)}: declined.")
    return " ".join(filter(None, said))


def is_lined_up(event: object) -> bool:
    return isinstance(event, Play) and players.lined_up(event)


def whose_ball(event: object, team: str, where: str) -> str:
    """As much as the play's own words have left unsaid about a change of possession."""
    assert isinstance(event, Play)
    if players.carrier(event) or (isinstance(event, Onside) and event.result.endswith("_team")):
        return ""
    if isinstance(event, Punt) or getattr(event, "at", None) not in (None, "H0", "A0"):
        return f"{team} ball."
    return f"{team} ball {where}."


def _play(state: State, play: Play, names: Names) -> str:
    by, team = who("by", "player", state, play, names), names[state.offense]
    match play:
        case Run():
            return _run(state, play, names)
        case Pass():
            return _pass(state, play, names)
        case Try():
            what = "Extra point" if play.kind == "kick" else f"Two-point {play.kind}"
            caught = who("to", "receiver", state, play, names)
            return f"{what}{by}{caught} is {phrases.good_or_not(play.good)}."
        case Kickoff(result="automatic_touchback"):
            return f"{does(state.defense, 'take', names)} the automatic touchback."
        case Kickoff(result="touchback"):
            return f"{does(state.offense, 'kick off', names)}, and it is downed in the end zone."
        case Kickoff():
            return f"{does(state.offense, 'kick off', names)}.{_return(state, play, play.to, names)}"
        case SafetyKick():
            return f"Safety kick by {team}.{_return(state, play, play.to, names) or ' Fair catch.'}"
        case Onside():
            result = ONSIDE[play.result].format(kickers=team, receivers=names[state.defense])
            return f"Onside kick, {result} {at(play.at, names)}.{_return(state, play, play.to, names)}"
        case Punt():
            return _kick(state, f"Punt{by}", play, play.at or kicks.punt_spot(state), names)
    length = kick_length(state, play.depth)
    what = "field goal" if isinstance(play, FieldGoal) else "fair-catch kick"
    kick = f"{length}-yard {what}{by}"
    if play.result == "good":
        return f"{kick} is good."
    if play.result != "blocked":
        kick += " is no good"
    return _kick(state, kick, play, play.at or "", names)


def _run(state: State, play: Run, names: Names) -> str:
    gain = yard_of(state.offense, play.to) - scrimmage(state)
    runs = play.player and f"{player(state.offense, play.player, names)} runs"
    tackled = _tackler(state, play, names)
    if gain <= 0:
        return f"{runs or 'Run'} {_gain(state, play.to, names)}{tackled}."
    return f"{runs or 'Run of'} {some(gain, 'yard')} to the {place(play.to, names)}{tackled}."


def _pass(state: State, play: Pass, names: Names) -> str:
    thrown = f"Pass{who('by', 'player', state, play, names)}"
    if play.result == "incomplete":
        return f"{thrown}{who('for', 'receiver', state, play, names)} is incomplete."
    if play.result == "intercepted":
        assert play.at is not None
        by = names[state.defense]
        if play.defender:
            by += f" {phrases.numbered(state.defense, play.defender, names)}"
        returned = _return(state, play, play.to, names)
        return f"{thrown} is intercepted by {by} {at(play.at, names)}.{returned}"
    assert play.to is not None
    if play.result == "sack":
        sacked = f"{player(state.offense, play.player, names)} is sacked" if play.player else "Sacked"
        return f"{sacked}{who('by', 'defender', state, play, names)} {_gain(state, play.to, names)}."
    caught = who("to", "receiver", state, play, names)
    return f"{thrown} complete{caught} {_gain(state, play.to, names)}{_tackler(state, play, names)}."


def _kick(state: State, kick: str, play: Punt | FieldGoal | FairCatchKick, spot: str, names: Names) -> str:
    match play.result:
        case "through_end_zone":
            return f"{kick}, out of the end zone."
        case "touchback":
            return f"{kick}, dead in the end zone."
        case "blocked":
            return f"{kick} is blocked{who('by', 'defender', state, play, names)} {at(spot, names)}."
        case "return":
            return f"{kick}, fielded {at(spot, names)}.{_return(state, play, play.to, names)}"
    return f"{kick}, {LANDINGS[play.result]}{who('by', 'returner', state, play, names)} {at(spot, names)}."


def _fumble(state: State, play: Play, names: Names) -> str:
    fumble, role = play.fumble, players.carrier(play)
    if fumble is None or role is None:
        return ""
    side = side_of(state, role)
    if fumble.cause == "tackle":
        return f"Fumble! {does(other(side), 'recover', names)}."
    if fumble.to is None:
        return "The lateral is dropped."
    if fumble.recovered_by is None:
        return f"The lateral is dropped, and goes out of bounds {at(fumble.to, names)}."
    recovery = does(fumble.recovered_by, "end up with it", names)
    return f"The lateral is dropped! {recovery} {at(fumble.to, names)}."


def _gain(state: State, to: str, names: Names) -> str:
    return phrases.gain(yard_of(state.offense, to) - scrimmage(state), to, names)


def _return(state: State, play: Play, to: str | None, names: Names) -> str:
    by = who("by", "returner", state, play, names)
    if to and to == getattr(play, "at", None):
        return f" No return{by}."
    return f" Returned{by} to the {place(to, names)}." if to else ""


def _tackler(state: State, play: Play, names: Names) -> str:
    return f", tackled by {player(state.defense, play.defender, names)}" if play.defender else ""
