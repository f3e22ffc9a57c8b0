from uuid import uuid4

from games import selectors, services
from games.rules.log import read_event
from tournaments.actor import Actor
from tournaments.models import Role


def acting(by=None, coach=False):
    """The holder of the game's code, or else an official, who need have no account."""
    return Actor.code() if coach else Actor(by, Role.OFFICIAL)


def log_events(match, events, by=None, coach=False):
    now = selectors.position(match)
    for event in events:
        now, _ = services.log_event(
            match=match,
            event=read_event(event, now.state.rules),
            client_id=uuid4(),
            revision=now.revision,
            actor=acting(by, coach),
        )
    return now


def undo_to(match, keep, by=None):
    return services.undo(
        match=match, keep=keep, revision=selectors.position(match).revision, actor=acting(by)
    )
