"""How the rules describe something that may happen next, and what a scorer must add to log it."""

from collections.abc import Mapping
from typing import Literal, NamedTuple


class Ask(NamedTuple):
    """One field of the event. A dot in `field` reaches into a nested object."""

    field: str
    label: str
    kind: Literal["spot", "side", "jersey", "number", "text"] = "spot"
    required: bool = True


class Offer(NamedTuple):
    group: str  # empty for the likeliest things
    label: str
    event: Mapping[str, object]
    asks: tuple[Ask, ...] = ()
    warning: str = ""  # to be read before it is logged

    @property
    def key(self) -> str:
        """Such as `pass:complete`: the same for the same offer in any state."""
        return ":".join(str(value).lower() for value in self.event.values())
