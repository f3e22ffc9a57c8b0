"""A coach's pass: a signed link that opens one entry, and no other, without an account."""

from django.contrib.auth.signals import user_logged_in
from django.core.exceptions import PermissionDenied
from django.dispatch import receiver
from django.http import HttpRequest
from django.urls import reverse
from django.utils.crypto import constant_time_compare, salted_hmac

from tournaments.models import Team
from tournaments.services.passes import HELD, Holding
from tournaments.web import codes
from tournaments.web.reach import link_for_phones

MOST_HELD = 300
KEPT_SECONDS = 365 * 24 * 60 * 60  # a league lasts a season
SALT = "tournaments.passes"  # printed badges depend on it


def code_of(team: Team) -> str:
    return salted_hmac(SALT, f"{team.pk}:{team.passes_revoked}", algorithm="sha256").hexdigest()[:24]


def path_of(team: Team) -> str:
    return reverse("open-pass", args=[team.pk, code_of(team)])


def link(request: HttpRequest, team: Team) -> str:
    return link_for_phones(request, path_of(team))


def admit(team_id: int, code: str) -> Team:
    team = Team.objects.select_related("tournament").filter(pk=team_id).first()
    if team is None or not constant_time_compare(code, code_of(team)):
        raise PermissionDenied("This pass has been replaced, or was misread. Ask the director for yours.")
    return team


def hold(request: HttpRequest, team: Team) -> None:
    codes.phone(request, new=True)
    if not holds(request, team):
        _keep(request, Holding(team.pk, team.passes_revoked, used=False, accounts=[]))


def note_use(request: HttpRequest, team: Team) -> None:
    """This browser is the coach's, so it keeps the pass when a director leaves."""
    accounts = set(request.session.get(codes.ACCOUNTS, ()))
    if request.user.is_authenticated:
        accounts.add(request.user.pk)
    else:
        request.session.set_expiry(KEPT_SECONDS)
    _keep(request, Holding(team.pk, team.passes_revoked, used=True, accounts=sorted(accounts)))


def holds(request: HttpRequest, team: Team) -> bool:
    """Whether this browser has the pass that now works."""
    holding = _holdings(request).get(team.pk)
    return holding is not None and holding.revoked == team.passes_revoked


def has_used(request: HttpRequest, team: Team) -> bool:
    return holds(request, team) and _holdings(request)[team.pk].used


def held(request: HttpRequest) -> list[int]:
    """The ids of the teams whose passes this browser has opened, revoked since or not."""
    return list(_holdings(request))


def forget(request: HttpRequest, team_id: int) -> None:
    request.session[HELD] = [other for other in _holdings(request).values() if other.team_id != team_id]


@receiver(user_logged_in)
def _keep_no_account_so_long(request: HttpRequest, **_: object) -> None:
    request.session.set_expiry(None)


def _holdings(request: HttpRequest) -> dict[int, Holding]:
    return {holding.team_id: holding for holding in map(Holding._make, request.session.get(HELD, ()))}


def _keep(request: HttpRequest, holding: Holding) -> None:
    forget(request, holding.team_id)
    request.session[HELD] = [*request.session[HELD], holding][-MOST_HELD:]
