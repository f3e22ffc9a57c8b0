"""The event that has just been logged, for a console that was not open to see it arrive."""

from typing import NamedTuple

from django.utils import timezone

from games.selectors.game_log import Position, current_plays
from tournaments.models import Match


class Latest(NamedTuple):
    client_id: str  # a device knows its own entries by it
    milliseconds_ago: int


def latest(match: Match, now: Position) -> Latest | None:
    """None if the last change to the log was an undo or an edit."""
    plays = current_plays(match.pk).filter(number=now.length, revision=now.revision, inserted=False)
    found = plays.values_list("client_id", "logged_at").first()
    if found is None:
        return None
    client_id, logged_at = found
    return Latest(client_id.hex, int(1000 * (timezone.now() - logged_at).total_seconds()))
