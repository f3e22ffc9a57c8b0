"""Who may see and do what. A series answers to its organiser, and each leg to its own directors."""

from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.db.models import Q, QuerySet
from django.shortcuts import get_object_or_404

from tournaments.actor import SPECTATOR, Actor
from tournaments.models import Leg, Role, Series, Staff, Tournament
from tournaments.web.access import Visitor, may_start_tournaments

# A private tournament counts for nobody, even in what its own staff see: there is one table.
COUNTS = Q(accepted=True, tournament__published=True)


def actor_of(user: Visitor) -> Actor:
    """What an account may do here depends on what it organises and directs."""
    if not isinstance(user, User):
        return SPECTATOR
    return Actor.account(user, Role.ADMIN if user.is_superuser else Role.DIRECTOR)


def find_series(user: Visitor, slug: str) -> tuple[Series, Actor]:
    """Any account may open one by its link, to offer it a leg. A stranger may once it has a public leg."""
    found = Series.objects.all() if user.is_authenticated else listed_for(SPECTATOR)
    return get_object_or_404(found, slug=slug), actor_of(user)


def listed_for(actor: Actor) -> QuerySet[Series]:
    """Those that are public, and those that the actor has a part in."""
    if actor.role >= Role.ADMIN:
        return Series.objects.all()
    if actor.user is None:
        return Series.objects.filter(pk__in=Leg.objects.filter(COUNTS).values("series"))
    legs = Leg.objects.filter(COUNTS | Q(tournament__in=directed_by(actor)))
    return Series.objects.filter(Q(pk__in=legs.values("series")) | Q(organiser=actor.user))


def directed_by(actor: Actor) -> QuerySet[Tournament]:
    tournaments = Tournament.objects.filter(friendly=False)
    if actor.role >= Role.ADMIN:
        return tournaments
    posts = Staff.objects.filter(user=actor.user, role=Role.DIRECTOR)
    return tournaments.filter(pk__in=posts.values("tournament"))


def organises(actor: Actor, series: Series) -> bool:
    if actor.role >= Role.ADMIN:
        return True
    return actor.user is not None and actor.user.pk == series.organiser_id


def directs(actor: Actor, tournament: Tournament) -> bool:
    return directed_by(actor).filter(pk=tournament.pk).exists()


def may_start(actor: Actor) -> bool:
    if actor.role >= Role.ADMIN:
        return True
    return actor.user is not None and may_start_tournaments(actor.user)


def require_starter(actor: Actor) -> None:
    if not may_start(actor):
        raise PermissionDenied("Only someone who may start tournaments may start a series. Ask the admin.")


def require_organiser(actor: Actor, series: Series) -> None:
    if not organises(actor, series):
        raise PermissionDenied("Only the organiser of this series may do that.")


def require_director(actor: Actor, tournament: Tournament) -> None:
    if not directs(actor, tournament):
        raise PermissionDenied("Only a director of that tournament may do that.")
