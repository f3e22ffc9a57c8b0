"""What the admin can do to an account."""

from django.contrib.auth import SESSION_KEY
from django.contrib.auth.models import User
from django.contrib.sessions.models import Session
from django.db import transaction

from cpc.accounts.tokens import revoke_tokens
from tournaments.actor import Actor
from tournaments.models import Invitation, Note, Tournament
from tournaments.services import staff


@transaction.atomic
def reset_password(*, person: User, actor: Actor) -> None:
    """The old password, sessions, tokens and any earlier link all stop working."""
    person.set_unusable_password()
    person.save(update_fields=["password"])
    revoke_tokens(person)
    Note.objects.create(by=actor.user, text=f"Reset the password of {person}.")


@transaction.atomic
def close_account(*, person: User, actor: Actor) -> None:
    if not person.is_active:
        return
    _set_open(person, False)
    tournaments = (
        Tournament.objects.all() if person.is_superuser else Tournament.objects.filter(staff__user=person)
    )
    for tournament in tournaments.order_by("pk"):
        staff.shut_out(tournament=tournament, user=person, actor=actor)
    Note.objects.create(by=actor.user, text=f"Closed the account of {person}.")


@transaction.atomic
def open_account(*, person: User, actor: Actor) -> None:
    if person.is_active:
        return
    _set_open(person, True)
    Note.objects.create(by=actor.user, text=f"Opened the account of {person}.")


def _set_open(person: User, is_open: bool) -> None:
    """Either way, nothing but its password opens it afterwards."""
    person.is_active = is_open
    if not person.has_usable_password():
        person.set_unusable_password()  # a reset link is tied to the one before
    person.save(update_fields=["is_active", "password"])
    revoke_tokens(person)
    Invitation.objects.filter(invited_by=person).delete()
    for session in Session.objects.all():
        if session.get_decoded().get(SESSION_KEY) == str(person.pk):
            session.delete()
