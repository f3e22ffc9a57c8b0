"""Who is in each game of a draw, given the results so far, and where everyone finished."""

from collections.abc import Callable, Iterable, Mapping
from typing import Literal, NamedTuple

from tournaments.draws.knockout import (
    GRAND_FINAL,
    LOSERS,
    REPLAY,
    THIRD_PLACE,
    WINNERS,
    Pairing,
    section_and_round,
)

# A team; the source that is still awaited; or None, a bye.
Slot = int | str | None
Through = Literal["home", "away", "neither", ""]


class Meeting(NamedTuple):
    home: Slot
    away: Slot
    through: Through = ""

    @property
    def void(self) -> bool:
        return self.home is None or self.away is None


def play_out(
    games: Iterable[Pairing], seeds: Mapping[int, int | None], through: Callable[[str, int, int], Through]
) -> dict[str, Meeting]:
    """A seed that maps to None is awaited. `through` says who got past a game between two known teams."""
    slots: dict[str, Slot] = {f"seed:{seed}": team or f"seed:{seed}" for seed, team in seeds.items()}
    meetings, replay = {}, True
    for key, home_source, away_source in games:
        home, away = slots.get(home_source), slots.get(away_source)
        if key == REPLAY and not replay:
            home = away = None
        known = isinstance(home, int) and isinstance(away, int)
        result = through(key, home, away) if known else ""  # type: ignore[arg-type]
        meetings[key] = Meeting(home, away, result)

        winner, loser = f"winner:{key}", f"loser:{key}"
        if meetings[key].void:
            slots[winner], slots[loser] = home or away, None
        else:
            outcomes = {
                "home": (home, away),
                "away": (away, home),
                "neither": (None, None),
                "": (winner, loser),
            }
            slots[winner], slots[loser] = outcomes[result]
        if key.startswith(GRAND_FINAL):
            unbeaten = home if home_source.startswith(f"winner:{WINNERS}") else away
            replay = slots[winner] != unbeaten
    return meetings


def places(meetings: Mapping[str, Meeting]) -> list[list[int]]:
    """Teams that share a place, best first. The bracket must be finished, and in order of play."""
    rounds = max((section_and_round(key)[1] for key in meetings if key.startswith(WINNERS)), default=0)
    double, reached = REPLAY in meetings, {}
    for key, meeting in meetings.items():
        section, number = section_and_round(key)
        depths = {WINNERS: 0 if double else number, THIRD_PLACE: rounds - 0.5, LOSERS: number}
        for side, team in (("home", meeting.home), ("away", meeting.away)):
            if isinstance(team, int):
                reached[team] = (depths.get(section, 2 * rounds), meeting.void or meeting.through == side)
    marks = sorted(set(reached.values()), reverse=True)
    return [[team for team, mark in reached.items() if mark == level] for level in marks]
