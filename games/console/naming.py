"""Naming the last play's players, with a tap for each."""

from collections.abc import Mapping
from typing import NamedTuple

import msgspec

from games.rules.core.events import Attributed, Role
from games.rules.core.roles import Post, side_of
from games.rules.core.state import State
from games.rules.core.values import Player, Side
from games.rules.log import Step
from games.rules.variant.offer import Answers, Offer
from games.rules.variants import variant_of

USUAL = "usual."  # then a side and a post: whom this phone last named there


class Part(NamedTuple):
    """One player's in a play."""

    role: Role
    post: Post
    side: Side
    number: str  # empty until somebody is named
    out: list[str]  # the numbers of that side's injured


def parts(step: Step) -> list[Part]:
    before, event, _ = step
    if not isinstance(event, Attributed):
        return []
    found = []
    for role, post in _posts(before, Offer(None, "", msgspec.to_builtins(event))).items():
        side = side_of(before, role)
        out = [hurt.player for hurt in before.out if hurt.side == side]
        found.append(Part(role, post, side, getattr(event, role) or "", out))
    return found


def usual(form: Mapping[str, str], offer: Offer, state: State) -> Answers:
    """The passer or kicker whom the phone remembers, unless that player must sit this play out."""
    if not any(field.startswith(USUAL) for field in form):
        return {}
    answers = {}
    for role, post in _posts(state, offer).items():
        side = side_of(state, role)
        number = form.get(f"{USUAL}{side}.{post.code}", "")
        if post.kept and number and Player(side, number) not in state.out:
            answers[f"who.{role}"] = number
    return answers


def _posts(state: State, offer: Offer) -> Mapping[Role, Post]:
    details = variant_of(state).details(state, offer, sticks=False)
    return details.players if details else {}
