"""The coaches whom a visitor may read about: those with a team in a tournament that the visitor may see."""

from django.db.models import Q, QuerySet

from tournaments.coaches.names import coach_key
from tournaments.models import Coach, Team, Tournament


def coaches_in(visible: QuerySet[Tournament], name: str = "") -> QuerySet[Coach]:
    """In alphabetical order. `name` is any part of theirs."""
    entered = Team.objects.filter(tournament__in=visible).values("coach")
    found = Coach.objects.filter(pk__in=entered).order_by("key", "pk")
    if not name:
        return found
    return found.filter(Q(name__icontains=name) | Q(key__contains=coach_key(name)))
