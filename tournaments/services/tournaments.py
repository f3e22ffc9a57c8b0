import re
from datetime import date
from decimal import Decimal
from typing import Any, TypedDict, Unpack

from django.contrib.auth.models import User
from django.db import IntegrityError, transaction
from django.db.models import Count

from tournaments.actor import COMMAND, Actor
from tournaments.changes import changing
from tournaments.errors import Problem
from tournaments.models import BEGUN, FRIENDLY_SLUG, Coach, Note, Role, RuleSet, Staff, Tournament
from tournaments.services import line
from tournaments.services.differences import differences
from tournaments.services.settling import settle


class TournamentDetails(TypedDict, total=False):
    name: str
    game: str
    venue: str
    starts_on: date | None
    time_zone: str
    boards: int
    minutes_a_game: int
    weight_limit: Decimal
    rules: dict[str, Any]
    ranking: dict[str, Any]
    several_teams: bool
    published: bool


def create_tournament(
    *, director: User | None, slug: str, **details: Unpack[TournamentDetails]
) -> Tournament:
    if re.fullmatch(FRIENDLY_SLUG, slug):
        raise Problem("Addresses of that shape are kept for friendlies. Choose another.", "slug")
    try:
        with transaction.atomic():
            tournament = Tournament.objects.create(slug=slug, **details)
            if director:
                Staff.objects.create(tournament=tournament, user=director, role=Role.DIRECTOR)
    except IntegrityError as error:
        raise Problem(f"Another tournament has the address “{slug}”.", "slug") from error
    return tournament


def update_tournament(
    *, tournament: Tournament, actor: Actor = COMMAND, **details: Unpack[TournamentDetails]
) -> None:
    with changing(tournament.pk) as change:
        was = Tournament.objects.get(pk=tournament.pk)
        if was.friendly:
            raise Problem("This is a friendly. It cannot be published or made into a tournament.")
        if details.get("game", was.game) != was.game and was.matches.filter(BEGUN).exists():
            raise Problem("Play has begun, so the game cannot be changed. Start another tournament.", "game")
        if was.several_teams and details.get("several_teams") is False:
            _check_one_team_each(was)
        Tournament.objects.filter(pk=tournament.pk).update(**details)
        now = Tournament.objects.get(pk=tournament.pk)
        if said := differences(was, now):
            change.note(actor, said)
        if "ranking" in details:
            settle(now)
        line.move_up(tournament.pk)


def _check_one_team_each(tournament: Tournament) -> None:
    coaches = Coach.objects.filter(teams__tournament=tournament).annotate(entries=Count("teams"))
    if coach := coaches.filter(entries__gt=1).order_by("key").first():
        raise Problem(f"{coach} has several teams here, so that must stay allowed.", "several_teams")


def publish(*, tournament: Tournament, published: bool = True, actor: Actor = COMMAND) -> None:
    update_tournament(tournament=tournament, published=published, actor=actor)


@transaction.atomic
def keep_rule_set(*, name: str, rules: dict[str, Any], weight_limit: Decimal, actor: Actor) -> None:
    RuleSet.objects.update_or_create(name=name, defaults={"rules": rules, "weight_limit": weight_limit})
    Note.objects.create(by=actor.user, text=f"Saved the rule set {name}.")


@transaction.atomic
def remove_rule_set(*, rule_set_id: int, actor: Actor) -> None:
    for rule_set in RuleSet.objects.filter(pk=rule_set_id):
        Note.objects.create(by=actor.user, text=f"Removed the rule set {rule_set}.")
        rule_set.delete()
