"""A team and its coach, as the hobby names them: "Oakland (Travers)"."""

from functools import lru_cache
from typing import Protocol


class Entry(Protocol):
    """A `Team` whose coach is loaded, or an `Entrant`."""

    @property
    def name(self) -> str: ...
    @property
    def coach(self) -> object: ...
    @property
    def coach_tag(self) -> str: ...


def byline(team: Entry) -> str:
    """The coach to show beside its name. Empty if it has none, or its name already says who."""
    return _byline(team.name, team.coach_tag or str(team.coach or ""))


def billing(team: Entry) -> str:
    """Both in one string."""
    coach = byline(team)
    return f"{team.name} ({coach})" if coach else team.name


@lru_cache(maxsize=4096)
def _byline(name: str, coach: str) -> str:
    named_after_them = _letters(name) == _letters(coach)
    has_them_in_brackets = name.casefold().endswith(f"({coach.casefold()})")
    return "" if named_after_them or has_them_in_brackets else coach


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold())) or name
