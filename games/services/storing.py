"""Putting a log into its rows. The caller holds the tournament's lock, and has checked the events."""

from uuid import UUID, uuid4

from django.db.models import F
from django.utils import timezone

from games.clock.setting import follow_the_log
from games.models import Play, StatLine, Terms, begins_half, checkpoint, encode, sql
from games.rules.amending import Draft
from games.rules.log import MOST_EVENTS, Step
from games.selectors import game_log
from games.selectors.game_log import Position
from games.selectors.outcome import outcome
from tournaments.actor import Actor
from tournaments.changes import Change
from tournaments.services import results


def new_play(match_id: int, step: Step, *, number: int, revision: int, client_id: UUID, actor: Actor) -> Play:
    return Play(
        game_id=match_id,
        client_id=client_id,
        number=number,
        revision=revision,
        event=encode(step.event),
        checkpoint=checkpoint(number, step.after),
        begins_half=begins_half(step.event),
        logged_by_id=actor.user.pk if actor.user else None,
        by_coach=actor.is_coach,
    )


def store(match_id: int, now: Position, change: Change, actor: Actor, *, was_final: bool = False) -> None:
    """Saves where the game stands, and reports its score to the tournament."""
    sql.update_game(
        match_id, revision=now.revision, length=now.length, state=encode(now.state), redo=encode(now.redo)
    )
    follow_the_log(match_id, now)
    if was_final:
        StatLine.objects.filter(game_id=match_id).delete()
    score, lines = outcome(match_id, now)
    StatLine.objects.bulk_create(lines)
    results.report(match_id=match_id, score=score, was_final=was_final, change=change, actor=actor)


def strike(plays: list[int], revision: int, actor: Actor) -> None:
    struck = Play.objects.filter(pk__in=plays)
    struck.update(undone_by=actor.user, undone_at=timezone.now(), undone_in=revision)


def keep_terms(first_play: int, now: Position) -> None:
    """For a first event that is being struck out."""
    terms = Terms(now.state.rules, now.state.championship)
    Play.objects.filter(pk=first_play).update(terms=encode(terms))


def rewrite(match_id: int, first: int, plays: list[int], new: Draft, revision: int, actor: Actor) -> None:
    """The plays that stay keep their rows, and with them who logged them and when."""
    moved, added = [], []
    for number, (slot, step) in enumerate(zip(new.slots, new.steps, strict=True), first + 1):
        if slot.was is None:
            play = new_play(match_id, step, number=number, revision=revision, client_id=uuid4(), actor=actor)
            play.inserted = True
            added.append(play)
        else:
            moved.append((number, checkpoint(number, step.after), plays[slot.was]))
    if moved:
        # Out of each other's way first: no two may hold one place, even for a moment.
        later = game_log.current_plays(match_id).filter(number__gt=first)
        later.update(number=F("number") + 2 * MOST_EVENTS)
        sql.move_plays(moved)
    Play.objects.bulk_create(added)
