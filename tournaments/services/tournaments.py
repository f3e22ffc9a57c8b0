from typing import Any

from django.contrib.auth.models import User
from django.db import IntegrityError, transaction

from tournaments.changes import changing
from tournaments.errors import Problem
from tournaments.models import Role, Staff, Tournament


def create_tournament(*, director: User | None, slug: str, **details: Any) -> Tournament:
    try:
        with transaction.atomic():
            tournament = Tournament.objects.create(slug=slug, **details)
            if director:
                Staff.objects.create(tournament=tournament, user=director, role=Role.DIRECTOR)
    except IntegrityError as error:
        raise Problem(f"Another tournament has the address “{slug}”.", "slug") from error
    return tournament


def update_tournament(*, tournament: Tournament, **details: Any) -> None:
    with changing(tournament.pk):
        Tournament.objects.filter(pk=tournament.pk).update(**details)


def publish(*, tournament: Tournament, published: bool = True) -> None:
    update_tournament(tournament=tournament, published=published)
