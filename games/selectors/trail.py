"""The audit trail of a game: who logged each event that stands, and every change to the log."""

from datetime import datetime
from typing import NamedTuple

from games.models import Play, sql
from games.selectors import game_log, history
from games.selectors.game_log import Line, Position
from tournaments.models import Match

COACH, IMPORT = "a coach", "an import"
UNREADABLE = "The rules of this release cannot read this event."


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
    names, opening = game_log.names(match), game_log.before_all(now.state)
    rows = Play.objects.filter(game_id=match.pk).select_related("logged_by", "undone_by")
    plays = list(rows.order_by("number"))
    steps = history.last_steps(plays, opening)
    events: list[Entry] = []
    amendments: dict[int, Amendment] = {}
    for play in plays:
        if play.pk in steps:
            line = game_log.line(play.number, steps[play.pk], names)
        else:
            line = Line(play.number, "", "", "", "", UNREADABLE, False, False, opening)
        entry = Entry(line, _logger(play), play.logged_at)
        if play.inserted:
            amendment = amendments.setdefault(play.revision, Amendment(entry.by, entry.at, [], []))
            amendment.added.append(line)
        if play.undone_at:
            undoer = play.undone_by.username if play.undone_by else COACH
            amendment = amendments.setdefault(play.undone_in, Amendment(undoer, play.undone_at, [], []))
            amendment.struck.append(entry)
        else:
            events.append(entry)
    return Trail(events[::-1], [amendments[revision] for revision in sorted(amendments, reverse=True)])


def _logger(play: Play) -> str:
    if play.logged_by:
        return play.logged_by.username
    return COACH if play.by_coach else IMPORT


def officials_places(match: Match, first: int = 0) -> set[int]:
    """Where the events that officials logged or imported stand, counting from 0 after the `first` so many."""
    theirs = game_log.current_plays(match.pk).filter(by_coach=False, number__gt=first)
    return {number - first - 1 for number in theirs.values_list("number", flat=True)}


def officials_last(match: Match) -> int:
    """The number of the last of those, or 0. A coach's every play asks."""
    return sql.officials_last(match.pk)


def undone_by_official(match: Match, number: int) -> bool:
    """Of the event that was last struck out at that place."""
    struck = Play.objects.filter(game_id=match.pk, number=number, undone_at__isnull=False)
    return struck.order_by("-undone_in").values_list("undone_by", flat=True).first() is not None


def was_undone(match: Match, *, keep: int, revision: int) -> bool:
    """Whether what followed that revision was this very undo."""
    plays = Play.objects.filter(game_id=match.pk)
    struck = plays.filter(undone_in=revision + 1).values_list("number", flat=True)
    return min(struck, default=None) == keep + 1 and not plays.filter(revision=revision + 1).exists()
