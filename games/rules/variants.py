"""The variants, by the name that a log gives them."""

from games.rules.core.state import State
from games.rules.cpc.variant import CPC
from games.rules.ttf.variant import TTF
from games.rules.variant.variant import Variant

VARIANTS = {"cpc": CPC, "ttf": TTF}


def variant_of(state: State) -> Variant:
    return VARIANTS[state.rules.preset]
