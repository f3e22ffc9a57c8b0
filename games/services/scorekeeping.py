"""Writing to a game's log."""

from collections.abc import Sequence
from typing import NamedTuple
from uuid import UUID

from django.db import IntegrityError
from msgspec.structs import replace

from games.models import Game, Phones, Play, encode, sql
from games.rules.amending import Edit, draft
from games.rules.core.errors import Refused
from games.rules.core.events import Attributed, Correction, Forfeit, Role
from games.rules.core.state import State
from games.rules.engine import Event, apply
from games.rules.field import corrections
from games.rules.log import MOST_EVENTS, Step, check_room
from games.selectors import game_log, trail
from games.selectors.game_log import Position
from games.services import rights, storing
from tournaments import changes
from tournaments.actor import Actor
from tournaments.changes import Change, changing
from tournaments.errors import Problem
from tournaments.models import Match
from tournaments.scores import Score
from tournaments.services import matches, signing

MOST_ROWS = 5 * MOST_EVENTS  # the audit trail's, with all that was struck out
OFFICIALS_LOG = (
    "An official is logging this game, so its score cannot be reported. "
    "Log it to the end, or ask an official to type the score."
)
BY_PASS = (
    "A coach who uses a pass reports the score with it. Open your pass on this phone, or call an official."
)
OFFICIALS_UNDO = "An official undid that, so only an official may redo it. Call one"


class Stale(Exception):
    """The game has moved on since the sender last saw it."""


class Logged(NamedTuple):
    position: Position
    new: bool  # false if this id had been stored before


def log_event(*, match: Match, event: Event, client_id: UUID, revision: int, actor: Actor) -> Logged:
    """Raises Stale, Refused, or a Problem if a team may not start."""
    try:
        with changing(match.tournament_id, everything=False) as change:
            now = game_log.position(match)
            check_revision(now, revision)
            rights.refuse(rights.why_not_log(actor, now.state, event))
            if isinstance(event, Correction):
                corrections.check_new(now.state, event)
            return append(match=match, now=now, event=event, client_id=client_id, actor=actor, change=change)
    except (Stale, Refused, Problem, IntegrityError):
        # An id is stored once, so a repeat always fails, and only then need it be looked for.
        if game_log.stored_at(match, client_id) is None:
            raise
        return Logged(game_log.position(match), new=False)


def append(
    *, match: Match, now: Position, event: Event, client_id: UUID, actor: Actor, change: Change
) -> Logged:
    """The caller holds `change`, and has checked the revision and the actor's right to this event."""
    check_room(now.length)
    before = now.state if now.length else _begin(match, event)
    step = Step(before, event, apply(before, event))
    # To log again what was last undone is to redo it. Anything else ends the redoing.
    redo = now.redo[1:] if now.redo[:1] == (event,) else ()
    after = Position(now.revision + 1, now.length + 1, step.after, redo)
    play = storing.new_play(
        match.pk, step, number=after.length, revision=after.revision, client_id=client_id, actor=actor
    )
    sql.add_play(play)
    storing.store(match.pk, after, change, actor)
    return Logged(after, new=True)


def undo(*, match: Match, keep: int, revision: int, actor: Actor) -> Position:
    """Takes back every event after the first `keep`."""
    length = game_log.position(match).length  # if this is out of date, so is the revision
    return amend(match=match, edits=[Edit(keep, length - keep)], revision=revision, actor=actor)


def withdraw(*, match: Match, client_id: UUID, revision: int, actor: Actor) -> int:
    """Takes back an event, sent on that revision, that may or may not have arrived. Gives the one after."""
    with changing(match.tournament_id, everything=False) as change:
        play = Play.objects.filter(game_id=match.pk, client_id=client_id).first()
        if play and play.undone_at:
            return play.undone_in
        if play:
            return undo(match=match, keep=play.number - 1, revision=play.revision, actor=actor).revision
        # It may still be on its way. With the revision spent, it will be too late; an onlooker's is refused.
        if game_log.position(match).revision != revision or not actor.sides:
            return revision
        Game.objects.update_or_create(match=match, defaults={"revision": revision + 1})
        change.topics.add(changes.match(match.pk))
        return revision + 1


def amend(*, match: Match, edits: Sequence[Edit[Event]], revision: int, actor: Actor) -> Position:
    """Strikes out and adds events anywhere in the log, wholly or not at all. Raises as `log_event` does."""
    with changing(match.tournament_id, everything=False) as change:
        now, first = game_log.position(match), min(edit.at for edit in edits)
        check_revision(now, revision)
        if not 0 <= first < now.length:
            raise Refused("The log has no such event")
        plays, old = game_log.tail(match, now, first)
        new = draft(old[0].before, [s.event for s in old], [replace(e, at=e.at - first) for e in edits])
        if actor.is_coach:
            rights.LogRights(actor, old, trail.officials_places(match, first)).check(new)
        if new.misfit:
            raise Refused(f"Event {first + len(new.steps) + 1} no longer fits: {str(new.misfit).rstrip('.')}")
        kept, length = new.kept, first + len(new.slots)
        check_room(length - 1)
        if len(kept) < len(new.slots) and Play.objects.filter(game_id=match.pk).count() >= MOST_ROWS:
            raise Refused(f"A game's audit trail holds at most {MOST_ROWS:,} events")

        redo = () if new.slots else (*(step.event for step in old), *now.redo)
        after = Position(now.revision + 1, length, new.state, redo)
        storing.strike([pk for n, pk in enumerate(plays) if n not in kept], after.revision, actor)
        if first == 0 and 0 not in kept:
            storing.keep_terms(plays[0], now)
        storing.rewrite(match.pk, first, plays, new, after.revision, actor)
        _note_amendment(match, now, after, actor, change)
        storing.store(match.pk, after, change, actor, was_final=now.state.result is not None)
        if not length:
            Game.objects.filter(pk=match.pk).update(header="", state="")
    return after


def name_player(
    *, match: Match, at: int, role: Role, number: str | None, revision: int, actor: Actor
) -> Position:
    """Names a player in event `at`, or nobody. A repeat does nothing. Raises as `amend` does."""
    with changing(match.tournament_id, everything=False):
        now = game_log.position(match)
        steps = game_log.tail(match, now, at - 1)[1] if 0 < at <= now.length else []
        play = steps[0].event if steps else None
        if isinstance(play, Attributed) and getattr(play, role) == number:
            return now
        check_revision(now, revision)
        if not isinstance(play, Attributed):
            raise Refused("That event has no players")
        edit = Edit(at - 1, drop=1, put=replace(play, **{role: number}))
        after = amend(match=match, edits=[edit], revision=revision, actor=actor)
        # On two phones, the defense's call for the next play still stands.
        Phones.objects.filter(pk=match.pk, called_in=revision).update(called_in=after.revision)
    return after


def why_not_redo(match: Match, now: Position, actor: Actor) -> str:
    """For the first of the events that were last undone."""
    if actor.is_coach and trail.undone_by_official(match, now.length + 1):
        return OFFICIALS_UNDO
    return rights.why_not_log(actor, now.state, now.redo[0])


def why_not_report(match: Match, actor: Actor) -> str:
    """A coach's word may close the coaches' own log, but not one that an official has had a hand in."""
    if not (actor.sides or actor.passes):
        return f"{rights.WATCHING}."
    if not signing.spoken_for(match, actor):
        return BY_PASS
    return OFFICIALS_LOG if trail.officials_last(match) else ""


def report_score(*, match: Match, score: Score, side: str, seen: str, actor: Actor) -> None:
    with changing(match.tournament_id):
        if why := why_not_report(match, actor):
            raise Problem(why)
        signing.report_score(match=match, score=score, side=side, seen=seen, actor=actor)


def check_revision(now: Position, revision: int) -> None:
    if revision != now.revision:
        raise Stale


def _note_amendment(match: Match, was: Position, now: Position, actor: Actor, change: Change) -> None:
    """The tournament's trail has only those that take away or change a result, or leave nothing."""
    if not now.length:
        did = "Undid the whole log of"
    elif was.state.result is None:
        return
    elif now.state.result:
        did = "Amended the log of"
    else:
        did = "Reopened"
    where = ", from its board" if actor.is_coach else ""
    change.note(actor, f"{did} {match.named}{where}.")


def _begin(seen: Match, event: Event) -> State:
    """Freezes the rules and rosters, as they are now that the lock is held."""
    match = (
        Match.objects.select_related("tournament", "home__coach", "away__coach").filter(pk=seen.pk).first()
    )
    if match is None or (match.home_id, match.away_id) != (seen.home_id, seen.away_id):
        raise Problem("This game has been taken off the schedule, or its teams have changed.")
    if not isinstance(event, Forfeit):
        matches.check_may_start(match)
    header = game_log.header(match)
    Game.objects.update_or_create(match=match, defaults={"header": encode(header)})
    return header.opening()
