"""Who took part in a play, and who must sit out the next (III.G.3)."""

from games.rules.core.errors import Refused
from games.rules.core.events import Role
from games.rules.core.roles import named
from games.rules.core.state import State
from games.rules.core.values import Player
from games.rules.cpc.events import Kickoff, Onside, Pass, Play, Run, Try


def carrier(play: Play) -> Role | None:
    """Who carried the ball at the end, and so could have fumbled it."""
    match play:
        case Run() | Pass(result="sack") | Try(kind="run", good=False):
            return "player"
        case Pass(result="complete") | Try(kind="pass", good=False):
            return "receiver"
        case Pass(result="intercepted"):
            return "defender"
        case Try():
            return None
        case Onside():
            return "returner" if play.to else None
    return "returner" if play.result == "return" else None


def lined_up(play: Play) -> bool:
    return not (isinstance(play, Kickoff) and play.result == "automatic_touchback")


def sitting_out(state: State, play: Play) -> tuple[Player, ...]:
    """Who is out once this play is over. Refuses a play that names someone who is out of it."""
    if not lined_up(play):
        if play.injured:
            raise Refused("Nobody lines up for an automatic touchback, so nobody is injured", "III.B.1")
        return state.out
    took_part = named(state, play)
    for player in (*took_part.values(), *play.injured):
        if player in state.out:
            raise Refused(f"#{player.player} was injured and must sit out this play", "III.G.3")
    injured = list(play.injured)
    if play.fumble and play.fumble.cause == "tackle" and (role := carrier(play)) in took_part:
        injured.append(took_part[role])  # it was being knocked over that cost the carrier the ball
    return tuple(dict.fromkeys(injured))
