"""What a variant must say. The count, downs, scoring, the toss, conduct and rulings are not its business."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from games.rules.core.state import State
from games.rules.core.values import Names
from games.rules.variant.credits import Credit
from games.rules.variant.offer import Answers, Details, Flipping, Offer, Prompt, ReadJersey


@dataclass(frozen=True, kw_only=True, eq=False)
class Variant:
    """Where a function takes `Any`, that is one of the variant's own `plays`."""

    plays: Any  # a union of event types
    settings: tuple[str, ...] = ()  # of Rules, beyond the count's
    fouls: tuple[str, ...]  # of PenaltyYards, beyond conduct's
    run: Callable[[State, Any], State]

    # For whoever reads the game
    action: Callable[[State, Any, Names], str]
    whose_ball: Callable[[Any, str, str], str]
    is_lined_up: Callable[[Any], bool] = lambda play: True
    credited: Callable[[State, Any], Iterable[Credit]]

    # For whoever logs it
    offers: Callable[[State, Names], Iterable[Offer]]
    unseen_offers: Callable[[Names], Iterable[Offer]]
    tries: tuple[Offer, ...]
    details: Callable[..., Details | None]
    read_details: Callable[[Answers, ReadJersey], dict[str, Any]] = lambda answers, jersey: {}
    write_details: Callable[[Any], Answers] = lambda play: {}
    spot: str = "Ball ended at"  # what a tap on the field says
    aside: str = ""  # the key that asks for a play's details
    prompts: Callable[[State, Names, bool], Iterable[Prompt]]
    counts: Mapping[str, int] = field(default_factory=dict)
    sticks: Mapping[str, int | None] = field(default_factory=dict)
    fair_catches: bool = False
    flipping: Callable[[State, Any, Names], Flipping] | None = None  # in a game of coins
