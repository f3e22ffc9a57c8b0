"""The parts that players take in a play, and whose players they are."""

from typing import NamedTuple

from games.rules.core.events import ROLES, Attributed, Role
from games.rules.core.state import State
from games.rules.core.values import Player, Side


class Post(NamedTuple):
    """A role, as it is called in one kind of play."""

    label: str
    positions: tuple[str, ...]  # on a roster, of those who are likeliest to take it
    kept: bool = False  # one player keeps it from play to play

    @property
    def code(self) -> str:
        return self.label.lower()


BACKS = ("RB", "HB", "TB", "FB")
CATCHERS = ("WR", "TE", "SE", "FL")
LINEBACKERS = ("LB", "MLB", "ILB", "OLB")
LINE = ("DE", "DT", "NT", "DL")
SECONDARY = ("CB", "DB", "S", "FS", "SS")

PASSER = Post("Passer", ("QB",), kept=True)
KICKER = Post("Kicker", ("K", "PK", "P"), kept=True)
PUNTER = Post("Punter", ("P", "K", "PK"), kept=True)
RUNNER = Post("Runner", (*BACKS, "QB", *CATCHERS))
RECEIVER = Post("Receiver", CATCHERS + BACKS)
RETURNER = Post("Returner", ("KR", "PR", "WR", *BACKS, *SECONDARY))
FAKER = Post("Thrower", ("P", "K", "PK", "QB"))  # on a fake kick
TACKLER = Post("Tackler", LINEBACKERS + LINE + SECONDARY)
DEFENDER = Post("Defender", SECONDARY + LINEBACKERS + LINE)
INTERCEPTOR = Post("Interceptor", SECONDARY + LINEBACKERS)
BLOCKER = Post("Blocker", LINE + LINEBACKERS)


def side_of(state: State, role: Role) -> Side:
    return state.offense if role in ("player", "receiver") else state.defense


def named(state: State, play: Attributed) -> dict[Role, Player]:
    return {role: Player(side_of(state, role), number) for role in ROLES if (number := getattr(play, role))}
