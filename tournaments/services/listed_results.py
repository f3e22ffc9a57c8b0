"""Several results that were typed on one list."""

from collections.abc import Iterable
from typing import NamedTuple

from tournaments.actor import Actor
from tournaments.changes import changing
from tournaments.errors import Problem
from tournaments.models import Match, Tournament
from tournaments.scores import Score
from tournaments.services import results


class Typed(NamedTuple):
    match: Match
    teams: str  # as the list showed them: their ids, as in 3:7
    score: Score


def type_all(*, tournament: Tournament, typed: Iterable[Typed], actor: Actor) -> None:
    """All or none. It corrects nothing, since a correction has a preview."""
    with changing(tournament.pk):
        for match, teams, score in typed:
            match.refresh_from_db()
            if teams != f"{match.home_id}:{match.away_id}":
                raise Problem(f"The teams in {match.named} have just changed.")
            if match.status != Match.Status.SCHEDULED:
                said = results.described(match, match.on_the_field)
                raise Problem(f"{match} has a score from someone else now: {said}.")
            results.type_score(match=match, score=score, actor=actor)
