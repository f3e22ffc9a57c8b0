"""How the rules describe something that may happen next, and what a scorer must add to log it."""

from collections.abc import Callable, Mapping, Sequence
from typing import Literal, NamedTuple

from games.rules.core.events import Role
from games.rules.core.roles import Post
from games.rules.core.state import Penalty
from games.rules.core.values import SIDES, Names, Side
from games.rules.variant.grammar import does
from games.rules.variant.groups import Group

Answers = Mapping[str, str]  # what a scorer typed or chose, by its field
ReadJersey = Callable[[str, str], str]  # from what was typed, and its field


class Ask(NamedTuple):
    """One field of the event. A dot in `field` reaches into a nested object."""

    field: str
    label: str
    kind: Literal["spot", "side", "jersey", "number", "text", "choice", "flips"] = "spot"
    required: bool = True
    tapped: bool = False  # it takes the spot that was tapped on the field
    gain: bool = False  # the spot is a gain or a loss from the line of scrimmage
    choices: tuple[str, ...] = ()


class Offer(NamedTuple):
    group: Group | None  # none for the likeliest things
    label: str
    event: Mapping[str, object]
    asks: tuple[Ask, ...] = ()
    warning: str = ""  # to be read before it is logged
    row: str = ""  # its heading, where the likeliest things make a table
    previewed: bool = False  # the scorer sees where it leaves the game before it is logged

    def __hash__(self) -> int:
        return hash((self.group, self.label))  # its event cannot be hashed

    @property
    def title(self) -> str:
        """Its label, for where it stands alone."""
        if self.row:
            return f"{self.row} v {self.label}"
        if self.group and self.group.names_its_offers:
            return f"{self.group.title}: {self.label}"
        return self.label

    @property
    def key(self) -> str:
        """Such as `pass:complete`: the same for the same offer in any state."""
        return ":".join(map(str, self.event.values())).lower()

    @property
    def takes_spot(self) -> bool:
        return any(ask.tapped for ask in self.asks)

    @property
    def spots(self) -> list[Ask]:
        """Where there are two, the ball was taken at the first and returned to the second."""
        return [ask for ask in self.asks if ask.kind == "spot"]

    @property
    def takes_flips(self) -> bool:
        return any(ask.kind == "flips" for ask in self.asks)

    @property
    def asks_more(self) -> bool:
        """Whether a spot and a tap are too little."""
        more = [ask for ask in self.asks if ask.required or ask.kind not in ("number", "flips")]
        return bool(self.warning) or len(more) > self.takes_spot


class Prompt(NamedTuple):
    text: str
    rule: str  # its heading in that `page` of the manual
    group: Group | None = None  # of the offers that it stands beside; none to be always in view
    urgent: bool = False
    seconds: int = 0  # of a timer that goes with it
    page: str = "rules"


class Fumbling(NamedTuple):
    """One way to lose the ball."""

    code: str
    label: str  # with {home_recovers} or {away_recovers}
    has_spot: bool = True

    def worded(self, names: Names) -> str:
        return self.label.format_map({f"{side}_recovers": does(side, "recover", names) for side in SIDES})


class Details(NamedTuple):
    """What a play may carry besides its spots."""

    players: Mapping[Role, Post]
    carrier: Side | None = None  # whoever could fumble
    fouls: Sequence[Penalty] = ()
    spot_fouls: Sequence[Penalty] = ()
    injuries: bool = False
    fumbles: Sequence[Fumbling] = ()


class Flipping(NamedTuple):
    """A play of coins, as far as it has got."""

    cell: Mapping[str, str] = {}  # what the chart gives for each flip
    made: Sequence[tuple[Side, str, str]] = ()  # whose flip, how it fell, and what it did
    side: Side | None = None  # whose is next
    why: str = ""
    run: tuple[Side, str, str] | None = None  # who has the ball, and from where to where it has gone
