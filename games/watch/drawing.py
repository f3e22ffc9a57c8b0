"""The field's geometry, in the yards of its SVG: home's end zone on the left, ten yards deep."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import zip_longest
from typing import NamedTuple

from django.utils.html import format_html_join
from django.utils.safestring import SafeString

from games.rules.core.state import State
from games.rules.core.values import SIDES, Names, Side
from games.rules.field.spots import END_ZONE, GOAL, SPOTS, line_to_gain, spot_at, yard_of
from games.rules.log import Step
from games.rules.variant import phrases

RETURN_FROM = 17  # few returns of a free kick end much short of this
UNCOUNTED_ROOM = 8  # plays, beside the chart of a game that may have any number more
TAG_LENGTH = 5  # the letters that fit under a yard's number on a phone


class Marks(NamedTuple):
    ball: int
    heading: int  # 1 to the right, -1 to the left
    line_to_gain: int | None


def marks(state: State) -> Marks | None:
    if state.spot is None:
        return None
    chains = None
    if state.to_go and line_to_gain(state) < GOAL:
        chains = x_of(spot_at(state.offense, line_to_gain(state)))
    return Marks(x_of(state.spot), 1 if state.ball == "home" else -1, chains)


def loose(side: Side, spot: str) -> Marks:
    """The ball in the middle of a play."""
    return Marks(x_of(spot), 1 if side == "home" else -1, None)


def aim(state: State) -> tuple[int, int]:
    """From where, in home's yards, and which way the ball is likeliest to go."""
    if state.spot:
        return yard_of("home", state.spot), 1 if state.ball == "home" else -1
    return (GOAL - RETURN_FROM, -1) if state.ball == "home" else (RETURN_FROM, 1)


@lru_cache(maxsize=1024)
def spot_options(home: str, away: str, chosen: str = "") -> SafeString:
    """Every spot from left to right, for a <select>."""
    names: Names = {"home": home, "away": away}
    options = ((spot, " selected" if spot == chosen else "", phrases.place(spot, names)) for spot in SPOTS)
    return format_html_join("", '<option value="{}"{}>{}</option>', options)


@lru_cache(maxsize=1024)
def yard_tags(home: str, away: str) -> Names:
    """A few letters for each team's half, from the first word in which their names differ."""
    for words in zip_longest(home.split(), away.split(), fillvalue=""):
        if words[0].casefold() == words[1].casefold():
            continue
        shared = _shared_letters(*words)
        tags = {
            side: _tag(word, shared) or name.split()[0][:TAG_LENGTH]
            for side, word, name in zip(SIDES, words, (home, away), strict=True)
        }
        if tags["home"].casefold() != tags["away"].casefold():
            return tags
    return {"home": "Home", "away": "Away"}


def _shared_letters(one: str, another: str) -> int:
    for index, (mine, theirs) in enumerate(zip(one, another, strict=False)):
        if mine.casefold() != theirs.casefold():
            return index
    return min(len(one), len(another))


def _tag(word: str, shared: int) -> str:
    """Where the two words start alike, "Wildcats" and "Wildcards" give "W…ts" and "W…rd"."""
    if shared < TAG_LENGTH or len(word) == shared:
        return word[:TAG_LENGTH]
    return f"{word[0]}…{word[shared : shared + 2].lower()}"


def x_of(spot: str) -> int:
    return END_ZONE + yard_of("home", spot)


class Lead(NamedTuple):
    """In the units of its chart: a play across, a point down, with home's lead above nought."""

    path: str
    plays: int  # that the chart has room for
    reach: int  # points either side of nought
    most: dict[Side, int]
    periods: list[tuple[int, str]]  # the play at which each began


def lead(steps: Sequence[Step]) -> Lead:
    state = steps[-1].after
    margins = [
        (s.after.plays, s.after.score.home - s.after.score.away)
        for s in steps
        if s.after.score != s.before.score
    ]
    most: dict[Side, int] = {
        "home": max((0, *(margin for _, margin in margins))),
        "away": max((0, *(-margin for _, margin in margins))),
    }
    periods = [
        (0, steps[0].before.period),
        *((s.after.plays, s.after.period) for s in steps if s.after.quarter > s.before.quarter),
    ]
    # A score on the last play needs some width to show.
    changes = "".join(f"H{max(0, play - 1)}V{-margin}" for play, margin in margins)
    path = f"M0 0{changes}H{state.plays}V0z"
    return Lead(path, max(1, state.plays + _to_come(state)), max(8, *most.values()), most, periods)


def _to_come(state: State) -> int:
    """The plays that the chart leaves room for."""
    if state.result:
        return 0
    if state.plays_left is None:
        return UNCOUNTED_ROOM
    if state.quarter <= 2:
        return state.plays_left + 2 * state.rules.plays_per_quarter
    return state.plays_left
