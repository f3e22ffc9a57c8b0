"""Starting, stopping and setting the clock. None of it is an event, so none of it can be undone."""

from datetime import datetime, timedelta

from django.utils import timezone

from games.clock.finding import clock_of, reading
from games.clock.reading import NO_TIME, Reading, untouched
from games.models import Clock
from games.rules.core.state import State
from games.selectors import game_log
from games.selectors.game_log import Position
from tournaments import changes
from tournaments.actor import Actor
from tournaments.changes import changing
from tournaments.errors import Problem
from tournaments.models import Match


def set_clock(
    *,
    match: Match,
    actor: Actor,
    running: bool | None = None,
    left: timedelta | None = None,
    period: str = "",
    at: datetime | None = None,
) -> Reading:
    """What is not given stays as it is.

    A device that was out of touch says `at` what time this was done, and in which `period`. Of two
    changes, the one that was made later stands, whichever arrives first.
    """
    with changing(match.tournament_id, everything=False) as change:
        state = _state_of_a_timed_game(match, actor)
        if period not in ("", state.period):
            raise Problem(f"The clock was not changed: the game is now in {state.period}, not {period}.")
        whole = untouched(state)
        if left is not None and not NO_TIME <= left <= whole.left:
            raise Problem(f"The clock can be set from 0:00 to {whole.face}.")
        was, now = clock_of(match, state) or whole, timezone.now()
        if at and at < min(was.changed_at, now):
            return was
        clock = was.changed(min(at or now, now), running=running, left=left)
        _save(match.pk, state.quarter, clock)
        change.topics.update((changes.match(match.pk), changes.scores(match.tournament_id), changes.PLAY))
    return clock


def follow_the_log(match_id: int, now: Position) -> None:
    """A period's clock stops when the game leaves that period, and keeps its time for an undo."""
    state = now.state
    if state.rules.length != "timed":
        return
    clocks = Clock.objects.filter(game_id=match_id)
    if not now.length:
        clocks.delete()
        return
    for clock in clocks.filter(running=True):
        if state.result or clock.quarter != state.quarter:
            _save(match_id, clock.quarter, reading(state, clock).changed(timezone.now(), running=False))


def _state_of_a_timed_game(match: Match, actor: Actor) -> State:
    if not actor.sides:
        raise Problem("Only whoever keeps this game may work its clock.")
    now = game_log.position(match)
    if now.state.rules.length != "timed":
        raise Problem("This game is not timed, so it has no clock.")
    if not now.length:
        raise Problem("The clock waits for the coin toss.")
    if not Match.objects.filter(pk=match.pk, status=Match.Status.LIVE).exists():
        raise Problem("The game is over, and so is its clock.")
    return now.state


def _save(match_id: int, quarter: int, clock: Reading) -> None:
    columns = {"left": clock.left, "running": clock.running, "changed_at": clock.changed_at}
    Clock.objects.update_or_create(game_id=match_id, quarter=quarter, defaults=columns)
