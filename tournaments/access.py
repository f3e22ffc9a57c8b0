"""Look-up and permission in one step. To a stranger, a private tournament does not exist."""

from django.contrib.auth.models import AnonymousUser, User
from django.core.exceptions import PermissionDenied
from django.db.models import Q, QuerySet
from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404

from tournaments.models import Match, Role, Tournament
from tournaments.sql import rows

Visitor = User | AnonymousUser


class SignedIn(HttpRequest):
    user: User


def role_in(user: Visitor, tournament_id: int) -> Role:
    if not isinstance(user, User):
        return Role.SPECTATOR
    if user.is_superuser:
        return Role.ADMIN
    post = rows(
        "SELECT role FROM tournaments_staff WHERE tournament_id = %s AND user_id = %s", tournament_id, user.pk
    )
    return Role(post[0][0]) if post else Role.SPECTATOR


def find_tournament(user: Visitor, slug: str, need: Role = Role.SPECTATOR) -> tuple[Tournament, Role]:
    tournament = get_object_or_404(Tournament, slug=slug)
    return tournament, _admit(user, tournament, need)


def find_match(
    user: Visitor, match_id: int, need: Role = Role.SPECTATOR, slug: str | None = None
) -> tuple[Match, Role]:
    match = get_object_or_404(Match.objects.select_related("tournament", "home", "away"), pk=match_id)
    if slug not in (None, match.tournament.slug) or not (match.home_id and match.away_id):
        raise Http404
    return match, _admit(user, match.tournament, need)


def visible_tournaments(user: Visitor) -> QuerySet[Tournament]:
    if not isinstance(user, User):
        return Tournament.objects.filter(published=True)
    if user.is_superuser:
        return Tournament.objects.all()
    return Tournament.objects.filter(Q(published=True) | Q(pk__in=user.posts.values("tournament")))


def may_start_tournaments(user: Visitor) -> bool:
    return user.has_perm("tournaments.add_tournament")


def require_admin(user: User) -> None:
    if not user.is_superuser:
        raise PermissionDenied("Only the site's admin may do that.")


def _admit(user: Visitor, tournament: Tournament, need: Role) -> Role:
    role = role_in(user, tournament.pk)
    if role == Role.SPECTATOR and not tournament.published:
        raise Http404
    if role < need:
        who = "a director" if need == Role.DIRECTOR else "an official"
        raise PermissionDenied(f"Only {who} of this tournament may do that.")
    return role
