"""Look-up and permission in one step. To a stranger, a private tournament does not exist."""

from collections.abc import Callable
from functools import wraps
from typing import NamedTuple

from django.contrib.auth.models import AnonymousUser, User
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.db.models import BigAutoField, OuterRef, Q, QuerySet, Subquery
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from tournaments.actor import SPECTATOR, Actor
from tournaments.models import Match, Role, Staff, Team, Tournament
from tournaments.scores import WITHDRAWAL
from tournaments.support import sql
from tournaments.support.prepared import Blank, Select
from tournaments.web import codes, passes
from tournaments.web.pages import PRIVATE

Visitor = User | AnonymousUser

LARGEST_ID = BigAutoField.MAX_BIGINT  # SQLite cannot be asked for a larger one
_POST = Staff.objects.filter(tournament=OuterRef("tournament"), user=Blank("user_id")).values("role")
_MATCH = Select(
    Match.objects.select_related("tournament", "home__coach", "away__coach")
    .annotate(visitors_post=Subquery(_POST))
    .filter(pk=Blank("match_id"))
)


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


def find_tournament(user: Visitor, slug: str, need: Role = Role.SPECTATOR) -> tuple[Tournament, Actor]:
    tournament = get_object_or_404(Tournament, slug=slug)
    post = sql.staff_role(tournament.pk, user.pk) if user.pk else None
    return tournament, _admit(_actor(user, post), tournament, need)


def find_team(user: Visitor, slug: str, team_id: int, need: Role = Role.SPECTATOR) -> tuple[Team, Actor]:
    tournament, actor = find_tournament(user, slug, need)
    return get_object_or_404(tournament.teams.select_related("coach"), pk=team_id), actor


def find_match(
    user: Visitor, match_id: int, need: Role = Role.SPECTATOR, slug: str | None = None
) -> tuple[Match, Actor]:
    match, actor = _match(user, match_id, slug)
    return match, _admit(actor, match.tournament, need)


def for_scorers(view: Callable[[HttpRequest, Scorer], HttpResponse]) -> Callable[..., HttpResponse]:
    """Lets in the tournament's staff, and whoever holds this game's code or a pass of one of its teams."""

    @wraps(view)
    def admitting(request: HttpRequest, slug: str, match_id: int) -> HttpResponse:
        user, code = request.user, codes.held(request, match_id)
        if code or user.is_authenticated:
            match, actor = _match(user, match_id, slug)
        elif opened := _opened_by_pass(request, match_id, slug):
            match, actor = opened, SPECTATOR
        else:
            return redirect_to_login(request.get_full_path())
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
        match, _ = _match(request.user, match_id, slug)
    except Http404:
        return None
    return match if _passes_at(request, match) else None


def _require_code(request: HttpRequest, match: Match, code: str) -> None:
    if not code:
        _admit(SPECTATOR, match.tournament, Role.OFFICIAL)
    if not codes.lets_in(request, match):
        raise PermissionDenied("This game's code has been revoked. Ask an official for the new one.")


def _match(user: Visitor, match_id: int, slug: str | None) -> tuple[Match, Actor]:
    match = _MATCH.first(match_id=match_id, user_id=user.pk or 0) if match_id <= LARGEST_ID else None
    if not (match and match.home_id and match.away_id) or slug not in (None, match.tournament.slug):
        raise Http404
    return match, _actor(user, vars(match)["visitors_post"])


def _actor(user: Visitor, post: int | None) -> Actor:
    """`post` is their role on the tournament's staff, if they have one."""
    if not isinstance(user, User):
        return SPECTATOR
    if user.is_superuser:
        return Actor.account(user, Role.ADMIN)
    return SPECTATOR if post is None else Actor.account(user, Role(post))


def _admit(actor: Actor, tournament: Tournament, need: Role) -> Actor:
    if not (actor.is_official or tournament.published):
        raise Http404
    require(actor, need)
    return actor
