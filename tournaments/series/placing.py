"""One order for a whole tournament, from the places in each of its stages."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

Mark = tuple[int, ...]  # the lower, the better


class Phase(NamedTuple):
    """A stage, or the entry to the first stages."""

    places: Mapping[int, int]  # by team; in a stage of pools, within its pool
    feeds: Sequence["Phase"] = ()  # in the order that they were drawn
    skips: int = 0  # the places of its source that it passed over, as a consolation does


def final_places(entry: Phase, teams: Collection[int]) -> dict[int, int]:
    """Among `teams`. Those who went out at the same step share a place, as every pool's third does."""
    marks = {team: mark for team, mark in _marks(entry).items() if team in teams}
    first_at: dict[Mark, int] = {}
    for place, mark in enumerate(sorted(marks.values()), 1):
        first_at.setdefault(mark, place)
    return {team: first_at[mark] for team, mark in marks.items()}


def _marks(phase: Phase) -> dict[int, Mark]:
    """Whoever went on is ahead of all who did not. A consolation stands where its best team came from."""
    went_on: dict[int, Mark] = {}
    for order, later in enumerate(phase.feeds):
        marks = _marks(later)
        start = 0
        if later.skips:
            start = min((phase.places[team] for team in marks if team in phase.places), default=0)
        for team, mark in marks.items():
            here = (start, 0, later.skips, -order, *mark)
            went_on[team] = min(here, went_on.get(team, here))
    stayed: dict[int, Mark] = {team: (place, 1) for team, place in phase.places.items()}
    return stayed | went_on
