from uuid import uuid4

from games.rules.log import read_event
from games.selectors import game_log
from games.services import scorekeeping
from tournaments.actor import Actor
from tournaments.models import Role


def acting(by=None, coach=False):
    """The holder of the game's code, or else an official, who need have no account."""
    return Actor.code() if coach else Actor(by, Role.OFFICIAL)


def log_events(match, events, by=None, coach=False):
    now = game_log.position(match)
    for event in events:
        now, _ = scorekeeping.log_event(
            match=match,
            event=read_event(event, now.state.rules),
            client_id=uuid4(),
            revision=now.revision,
            actor=acting(by, coach),
        )
    return now


def undo_to(match, keep, by=None):
    return scorekeeping.undo(
        match=match, keep=keep, revision=game_log.position(match).revision, actor=acting(by)
    )
