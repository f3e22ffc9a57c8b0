"""Look-up and permission in one step. To a stranger, a private tournament does not exist."""

from collections.abc import Callable
from functools import wraps
from typing import NamedTuple

from django.contrib.auth.models import AnonymousUser, User
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.db.models import BigAutoField, Q, QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from tournaments.actor import SPECTATOR, Actor
from tournaments.models import Match, Role, Team, Tournament
from tournaments.scores import WITHDRAWAL
from tournaments.support import sql
from tournaments.support.prepared import Blank, Select
from tournaments.web import codes, passes
from tournaments.web.pages import PRIVATE

Visitor = User | AnonymousUser

LARGEST_ID = BigAutoField.MAX_BIGINT  # SQLite cannot be asked for a larger one
_MATCH = Select(Match.objects.select_related("tournament", "home", "away").filter(pk=Blank("match_id")))


class SignedIn(HttpRequest):
    user: User


class Scorer(NamedTuple):
    match: Match
    actor: Actor

    def require_unsigned(self) -> None:
        if self.actor.is_coach and self.match.signed:
            if self.actor.passes:
                raise PermissionDenied("This game has been signed. Only an official can change it now.")
            raise PermissionDenied("This game has been signed, so its code no longer works.")


def role_in(user: Visitor, tournament_id: int) -> Role:
    if not isinstance(user, User):
        return Role.SPECTATOR
    if user.is_superuser:
        return Role.ADMIN
    role = sql.staff_role(tournament_id, user.pk)
    return Role.SPECTATOR if role is None else Role(role)


def find_tournament(user: Visitor, slug: str, need: Role = Role.SPECTATOR) -> tuple[Tournament, Actor]:
    tournament = get_object_or_404(Tournament, slug=slug)
    return tournament, _admit(user, tournament, need)


def find_team(user: Visitor, slug: str, team_id: int, need: Role = Role.SPECTATOR) -> tuple[Team, Actor]:
    tournament, actor = find_tournament(user, slug, need)
    return get_object_or_404(tournament.teams.select_related("coach"), pk=team_id), actor


def find_match(
    user: Visitor, match_id: int, need: Role = Role.SPECTATOR, slug: str | None = None
) -> tuple[Match, Actor]:
    match = _match(match_id, slug)
    return match, _admit(user, match.tournament, need)


def for_scorers(view: Callable[[HttpRequest, Scorer], HttpResponse]) -> Callable[..., HttpResponse]:
    """Lets in the tournament's staff, and whoever holds this game's code or a pass of one of its teams."""

    @wraps(view)
    def admitting(request: HttpRequest, slug: str, match_id: int) -> HttpResponse:
        user, code = request.user, codes.held(request, match_id)
        if code or user.is_authenticated:
            match = _match(match_id, slug)
        elif opened := _opened_by_pass(request, match_id, slug):
            match = opened
        else:
            return redirect_to_login(request.get_full_path())
        actor = _actor(user, match.tournament)
        if not actor.is_official:
            if not _passes_at(request, match):
                _require_code(request, match, code)
            actor = coach_at(request, match)
        response = view(request, Scorer(match, actor))
        response["Cache-Control"] = PRIVATE
        return response

    return admitting


def coach_at(request: HttpRequest, match: Match) -> Actor:
    """This browser as one of the game's coaches. It does not check that it is let in."""
    sides, device = _passes_at(request, match), codes.device(request)
    return Actor.with_pass(*sides, device=device) if sides else Actor.code(device)


def visible_tournaments(user: Visitor) -> QuerySet[Tournament]:
    if not isinstance(user, User):
        return Tournament.objects.filter(published=True)
    if user.is_superuser:
        return Tournament.objects.all()
    return Tournament.objects.filter(Q(published=True) | Q(pk__in=user.posts.values("tournament")))


def may_start_tournaments(user: Visitor) -> bool:
    return user.has_perm("tournaments.add_tournament")


def require(actor: Actor, need: Role) -> None:
    if actor.role < need:
        who = "a director" if need == Role.DIRECTOR else "an official"
        raise PermissionDenied(f"Only {who} of this tournament may do that.")


def role_to_readmit(team: Team) -> Role:
    """Whoever could have taken it out."""
    return Role.DIRECTOR if team.left == WITHDRAWAL else Role.OFFICIAL


def require_admin(user: User) -> Actor:
    if not user.is_superuser:
        raise PermissionDenied("Only the site's admin may do that.")
    return Actor.account(user, Role.ADMIN)


def _passes_at(request: HttpRequest, match: Match) -> list[str]:
    """The sides whose passes this browser holds."""
    teams = {"home": match.home, "away": match.away}
    return [side for side, team in teams.items() if team and passes.holds(request, team)]


def _opened_by_pass(request: HttpRequest, match_id: int, slug: str) -> Match | None:
    """A game that is not its own looks the same to a pass as one that does not exist."""
    if not passes.held(request):
        return None
    try:
        match = _match(match_id, slug)
    except Http404:
        return None
    return match if _passes_at(request, match) else None


def _require_code(request: HttpRequest, match: Match, code: str) -> None:
    if not code:
        _admit(request.user, match.tournament, Role.OFFICIAL)
    if not codes.lets_in(request, match):
        raise PermissionDenied("This game's code has been revoked. Ask an official for the new one.")


def _match(match_id: int, slug: str | None) -> Match:
    match = _MATCH.first(match_id=match_id) if match_id <= LARGEST_ID else None
    if not (match and match.home_id and match.away_id) or slug not in (None, match.tournament.slug):
        raise Http404
    return match


def _actor(user: Visitor, tournament: Tournament) -> Actor:
    role = role_in(user, tournament.pk)
    return Actor.account(user, role) if role and isinstance(user, User) else SPECTATOR


def _admit(user: Visitor, tournament: Tournament, need: Role) -> Actor:
    actor = _actor(user, tournament)
    if not (actor.is_official or tournament.published):
        raise Http404
    require(actor, need)
    return actor
