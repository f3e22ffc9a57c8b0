"""The audit trail of a game: who logged each event that stands, and every change to the log."""

from datetime import datetime
from typing import NamedTuple

from games.models import Play, decode_event, decode_state
from games.rules.log import Step
from games.selectors import game_log
from games.selectors.game_log import Line, Position
from tournaments.models import Match
from tournaments.support.sql import rows

COACH, IMPORT = "a coach", "an import"


class Entry(NamedTuple):
    line: Line
    by: str
    at: datetime


class Amendment(NamedTuple):
    by: str
    at: datetime
    struck: list[Entry]
    added: list[Line]


class Trail(NamedTuple):
    events: list[Entry]  # newest first, as are the amendments
    amendments: list[Amendment]


def trail(match: Match, now: Position) -> Trail:
    names, state = game_log.names(match), (opening := game_log.before_all(now.state))
    events: list[Entry] = []
    amendments: dict[int, Amendment] = {}
    for play in (
        Play.objects.filter(game_id=match.pk).select_related("logged_by", "undone_by").order_by("number")
    ):
        before = decode_state(play.came_after) if play.came_after else state if play.number > 1 else opening
        after = decode_state(play.state)  # what was struck out may be of a game that has since been changed
        line = game_log.line(play.number, Step(before, decode_event(play.event, after.rules), after), names)
        by = play.logged_by.username if play.logged_by else COACH if play.by_coach else IMPORT
        entry = Entry(line, by, play.logged_at)
        if play.inserted:
            amendments.setdefault(play.revision, Amendment(by, entry.at, [], [])).added.append(line)
        if play.undone_at:
            undoer = play.undone_by.username if play.undone_by else COACH
            amendments.setdefault(play.undone_in, Amendment(undoer, play.undone_at, [], [])).struck.append(
                entry
            )
        else:
            events.append(entry)
            state = line.after
    return Trail(events[::-1], [amendments[revision] for revision in sorted(amendments, reverse=True)])


def officials_places(match: Match, first: int = 0) -> set[int]:
    """Where the events that officials logged or imported stand, counting from 0 after the `first` so many."""
    theirs = game_log.current_plays(match.pk).filter(by_coach=False, number__gt=first)
    return {number - first - 1 for number in theirs.values_list("number", flat=True)}


def officials_last(match: Match) -> int:
    """The number of the last of those, or 0. A coach's every play asks."""
    ((number,),) = rows(
        "SELECT MAX(number) FROM games_play WHERE game_id = %s AND undone_at IS NULL AND NOT by_coach",
        match.pk,
    )
    return int(number or 0)


def was_undone(match: Match, *, keep: int, revision: int) -> bool:
    """Whether what followed that revision was this very undo."""
    plays = Play.objects.filter(game_id=match.pk)
    struck = plays.filter(undone_in=revision + 1).values_list("number", flat=True)
    return min(struck, default=None) == keep + 1 and not plays.filter(revision=revision + 1).exists()
