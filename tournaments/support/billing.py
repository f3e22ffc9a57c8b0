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
    return _byline(team.name, str(team.coach or ""), team.coach_tag)


def billing(team: Entry) -> str:
    """Both in one string."""
    coach = byline(team)
    return f"{team.name} ({coach})" if coach else team.name


def person_first(team: Entry) -> tuple[str, str]:
    """For a title or a call: whom to name large, and what goes under that, if anything."""
    coach = byline(team)
    if coach and not _says_who(team.name, str(team.coach)):
        return coach, team.name
    return team.name, coach


@lru_cache(maxsize=4096)
def _byline(name: str, coach: str, tag: str) -> str:
    if _says_who(name, coach):
        return tag.removeprefix(coach).strip(", ")  # what tells namesakes apart, such as a hometown
    return tag or coach


def _says_who(name: str, coach: str) -> bool:
    named_after_them = _letters(name) == _letters(coach)
    has_them_in_brackets = name.casefold().endswith(f"({coach.casefold()})")
    return named_after_them or has_them_in_brackets


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold())) or name
