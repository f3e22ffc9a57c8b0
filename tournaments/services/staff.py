from datetime import timedelta

from django.contrib.auth.models import Permission, User
from django.db import transaction
from django.db.models import F
from django.utils import timezone

from tournaments.actor import COMMAND, Actor
from tournaments.changes import changing
from tournaments.errors import Problem
from tournaments.models import OPEN, STARTED, Invitation, Note, Role, Staff, Tournament
from tournaments.selectors.invitations import has_admin
from tournaments.services import passes
from tournaments.support.secrets import digest, new_secret

INVITATION_DAYS = 14
SPENT = "This link has been used, has expired or was withdrawn. Ask for a new one."


def invite(
    *, role: Role, tournament: Tournament | None, actor: Actor, note: str = "", secret: str = ""
) -> str:
    """Gives the link's secret, which is not kept."""
    secret = secret or new_secret()[0]
    expires_at = timezone.now() + timedelta(days=INVITATION_DAYS)
    Invitation.objects.create(
        digest=digest(secret),
        role=role,
        tournament=tournament,
        note=note,
        invited_by=actor.user,
        expires_at=expires_at,
    )
    return secret


def invite_first_admin() -> str | None:
    """A fresh set-up link for as long as the site has no admin."""
    Invitation.objects.filter(role=Role.ADMIN).delete()
    return None if has_admin() else invite(role=Role.ADMIN, tournament=None, actor=COMMAND)


def withdraw_invitation(*, tournament: Tournament | None, invitation_id: int) -> None:
    Invitation.objects.filter(tournament=tournament, pk=invitation_id).delete()


@transaction.atomic
def accept_invitation(*, invitation: Invitation, user: User) -> None:
    """Saves `user` if the account is new. Of two who race for one link, the database picks one."""
    deleted, _ = Invitation.objects.filter(pk=invitation.pk).delete()
    if not deleted:
        raise Problem(SPENT)
    if invitation.role == Role.ADMIN:
        user.is_superuser = True
    user.save()
    if invitation.tournament:
        post, _ = Staff.objects.get_or_create(
            tournament=invitation.tournament, user=user, defaults={"role": invitation.role}
        )
        post.role = max(post.role, invitation.role)
        post.save()
        Note.objects.create(tournament=invitation.tournament, by=user, text=f"Joined: {post}.")
    elif invitation.role == Role.DIRECTOR:
        user.user_permissions.add(Permission.objects.get(codename="add_tournament"))


def dismiss(*, tournament: Tournament, post_id: int, actor: Actor) -> None:
    with changing(tournament.pk) as change:
        post = tournament.staff.filter(pk=post_id).first()
        if post is None:
            return
        if post.user == actor.user:
            raise Problem("You cannot remove yourself. Another director can.")
        change.note(actor, f"Removed {post}.")
        shut_out(tournament=tournament, user=post.user, actor=actor)
        post.delete()


def shut_out(*, tournament: Tournament, user: User, actor: Actor) -> None:
    """Ends every link and game code that this person may have seen. Coaches in mid-game stay in."""
    with changing(tournament.pk) as change:
        tournament.refresh_from_db()
        tournament.invitations.filter(invited_by=user).delete()
        tournament.matches.exclude(STARTED).update(codes_revoked=F("codes_revoked") + 1)
        tournament.shut_out.append(user.pk)
        tournament.cards_outdated = tournament.matches.filter(status__in=OPEN).exists()
        tournament.save(update_fields=["shut_out", "cards_outdated"])
        change.note(actor, f"Gave every game a new code, to shut {user} out.")
        if user.is_superuser or tournament.staff.filter(user=user, role=Role.DIRECTOR).exists():
            passes.take_from(tournament=tournament, director=user, actor=actor)


def cards_replaced(*, tournament: Tournament) -> None:
    with changing(tournament.pk):
        Tournament.objects.filter(pk=tournament.pk).update(cards_outdated=False)
