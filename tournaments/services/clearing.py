"""Confirming the coaches' results, many at a time."""

from collections.abc import Iterable
from typing import NamedTuple

from tournaments.actor import Actor
from tournaments.changes import changing
from tournaments.errors import Problem
from tournaments.models import Match
from tournaments.services import signing


class Shown(NamedTuple):
    """A result as the official saw it."""

    match: Match
    seal: str
    disputed_by: str


def confirm_all(*, results: Iterable[Shown], actor: Actor) -> dict[Match, str]:
    """Each stands alone. Gives those that were left as they are, with the reason."""
    left = {}
    for shown in results:
        try:
            _confirm(shown, actor)
        except signing.DoneAlready:
            continue
        except Problem as problem:
            left[shown.match] = str(problem)
    return left


def _confirm(shown: Shown, actor: Actor) -> None:
    match = shown.match
    with changing(match.tournament_id, everything=False):
        match.refresh_from_db()
        if match.disputed_by not in ("", shown.disputed_by):
            raise Problem("A coach has disputed it since you looked.")
        if match.status == Match.Status.FINAL and match.seal != shown.seal:
            raise Problem(
                f"Its score has changed since you looked, to {match.home_score}-{match.away_score}."
            )
        signing.confirm(match=match, seen=shown.seal, actor=actor)
