"""The links that still let someone join."""

from django.contrib.auth.models import User
from django.db.models import QuerySet
from django.utils import timezone

from tournaments.models import Invitation, Role
from tournaments.support.secrets import digest


def open_invitations() -> QuerySet[Invitation]:
    return Invitation.objects.filter(expires_at__gt=timezone.now()).order_by("pk")


def find_invitation(secret: str) -> Invitation | None:
    invitation = open_invitations().select_related("tournament").filter(digest=digest(secret)).first()
    if invitation and invitation.role == Role.ADMIN and has_admin():
        return None
    return invitation


def has_admin() -> bool:
    return User.objects.filter(is_superuser=True, is_active=True).exists()
