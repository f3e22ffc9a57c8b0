"""Whose players a play names."""

from games.rules.core.events import ROLES, Attributed, Role
from games.rules.core.state import State
from games.rules.core.values import Player, Side


def side_of(state: State, role: Role) -> Side:
    return state.offense if role in ("player", "receiver") else state.defense


def named(state: State, play: Attributed) -> dict[Role, Player]:
    return {role: Player(side_of(state, role), number) for role in ROLES if (number := getattr(play, role))}
