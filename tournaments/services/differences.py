"""What changed in a tournament's settings, in words for its audit trail."""

from collections.abc import Iterator, Mapping
from typing import Any

from tournaments.models import Tournament
from tournaments.ranking.wording import in_words
from tournaments.selectors.eligibility import grams


def differences(was: Tournament, now: Tournament) -> str:
    said = []
    before = dict(_settings(was))
    changed = [f"{name} to {value}" for name, value in _settings(now) if before.get(name) != value]
    if changed:
        said.append(f"Set {'; '.join(changed)}.")
    if now.scheme != was.scheme:
        said.append(f"Changed the ranking. {in_words(now.scheme)}")
    if now.published != was.published:
        said.append("Published the tournament." if now.published else "Made the tournament private.")
    return " ".join(said)


def _settings(tournament: Tournament) -> Iterator[tuple[str, object]]:
    yield "the name", tournament.name
    yield "the game", tournament.get_game_display()
    yield "the venue", tournament.venue or "none"
    yield "the first day", tournament.starts_on or "none"
    yield "the time zone", tournament.time_zone
    yield "boards", tournament.boards
    yield "minutes a game", tournament.minutes_a_game
    yield "several teams a coach", "yes" if tournament.several_teams else "no"
    yield "the weight limit", f"{grams(tournament.weight_limit)} g"
    yield from _rules(tournament.rules)


def _rules(rules: Mapping[str, Any], heading: str = "") -> Iterator[tuple[str, object]]:
    for key, value in sorted(rules.items()):  # PostgreSQL does not keep their order
        name = heading + key.replace("_", " ")
        if isinstance(value, Mapping):
            yield from _rules(value, f"{name} for ")
        elif isinstance(value, bool):
            yield name, "yes" if value else "no"
        else:
            yield name, value
