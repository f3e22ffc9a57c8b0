"""Writing to a game's log."""

from typing import NamedTuple
from uuid import UUID

from django.contrib.auth.models import User
from django.utils import timezone
from msgspec.structs import replace

from games import selectors
from games.models import Game, Play, decode_state, encode
from games.rules import phrases
from games.rules.engine import Event, apply
from games.rules.errors import Refused
from games.rules.events import Forfeit
from games.rules.log import check_room
from games.rules.state import State
from games.rules.totals import totals
from games.selectors import Position
from tournaments import scores
from tournaments.changes import Change, changing
from tournaments.errors import Problem
from tournaments.models import Match
from tournaments.scores import Score
from tournaments.services import matches, results


class Stale(Exception):
    """The game has moved on since the sender last saw it."""


class Logged(NamedTuple):
    position: Position
    new: bool  # false if this id had been stored before


def log_event(*, match: Match, event: Event, client_id: UUID, revision: int, by: User | None) -> Logged:
    """Raises Stale, Refused by the rules, or a Problem if a team may not start."""
    with changing(match.tournament_id, everything=False) as change:
        now = selectors.position(match)
        if selectors.is_stored(match, client_id):
            return Logged(now, new=False)
        if revision != now.revision:
            raise Stale
        check_room(now.length)
        state = apply(now.state if now.length else _begin(match, event), event)
        after = Position(now.revision + 1, now.length + 1, state)
        Play.objects.create(
            game_id=match.pk,
            client_id=client_id,
            number=after.length,
            event=encode(event),
            state=encode(state),
            logged_by=by,
        )
        store(match.pk, after, change)
    return Logged(after, new=True)


def undo(*, match: Match, keep: int, revision: int, by: User | None) -> Position:
    """Takes back every event after the first `keep`."""
    with changing(match.tournament_id, everything=False) as change:
        now = selectors.position(match)
        if revision != now.revision:
            raise Stale
        if not 0 <= keep < now.length:
            raise Refused("There is no such event to undo")
        plays = selectors.standing(match.pk)
        plays.filter(number__gt=keep).update(undone_by=by, undone_at=timezone.now())
        state = decode_state(plays.get(number=keep).state) if keep else selectors.header(match).opening()
        after = Position(now.revision + 1, keep, state)
        if was_final := now.state.result is not None:
            change.note(by, f"Reopened {match.named} by an undo.")
        store(match.pk, after, change, was_final=was_final)
        if not keep:
            Game.objects.filter(pk=match.pk).update(header="", state="")
    return after


def store(match_id: int, now: Position, change: Change, *, was_final: bool = False) -> None:
    Game.objects.filter(pk=match_id).update(revision=now.revision, length=now.length, state=encode(now.state))
    results.report(match_id=match_id, score=_score(match_id, now), was_final=was_final, change=change)


def _begin(seen: Match, event: Event) -> State:
    """Freezes the rules and rosters, as they are now that the lock is held."""
    match = (
        Match.objects.select_related("tournament", "home__coach", "away__coach").filter(pk=seen.pk).first()
    )
    if match is None or (match.home_id, match.away_id) != (seen.home_id, seen.away_id):
        raise Problem("This game has been taken off the schedule, or its teams have changed.")
    if not isinstance(event, Forfeit):
        matches.check_may_start(match)
    header = selectors.header(match)
    Game.objects.update_or_create(match=match, defaults={"header": encode(header)})
    return header.opening()


def _score(match_id: int, now: Position) -> Score:
    state, result = now.state, now.state.result
    if not now.length:
        return scores.UNPLAYED
    if result is None:
        ball = state.offense if state.spot else ""
        return Score("live", state.score.home, state.score.away, progress=phrases.progress(state), ball=ball)
    ((_, steps),) = selectors.logs(game=match_id)
    home, away = totals(steps).values()
    final = scores.final(
        state.score.home,
        state.score.away,
        winner=result.winner or "",
        ending="" if result.by in ("regulation", "overtime") else result.by,
        home_touchdowns=home.touchdowns,
        away_touchdowns=away.touchdowns,
        home_yards=home.yards,
        away_yards=away.yards,
    )
    return replace(final, progress=phrases.progress(state))
