"""Rosters and the weigh-in (I.B)."""

from collections import Counter
from collections.abc import Sequence
from decimal import Decimal

from django.db.models import F

from tournaments.actor import COMMAND, Actor
from tournaments.changes import changing
from tournaments.errors import Problem
from tournaments.limits import MOST_ROSTER_ROWS
from tournaments.models import OPEN, Player, Team, Weighing
from tournaments.selectors.eligibility import declared_in, faults_of, grams
from tournaments.selectors.fixtures import matches_of
from tournaments.services import line

STANDS_OVER = {
    Weighing.Source.DECLARED: (Weighing.Source.SHEET, Weighing.Source.ROSTER, Weighing.Source.SCALE),
    Weighing.Source.SHEET: (Weighing.Source.ROSTER, Weighing.Source.SCALE),
    Weighing.Source.ROSTER: (Weighing.Source.SCALE,),
}


class WeighedSince(Problem):
    """The figure has a weight that the official was not shown."""


def save_roster(
    *,
    team: Team,
    players: Sequence[Player],
    seen: int,
    spare_bases: int | None = None,
    equipment: str | None = None,
    source: Weighing.Source = Weighing.Source.ROSTER,
    actor: Actor = COMMAND,
) -> None:
    """Replaces the roster. `seen` is the revision of it that was edited."""
    check_size(len(players))
    if twice := [f"#{number}" for number, n in Counter(p.number for p in players).items() if n > 1]:
        raise Problem(f"{team} has more than one {', '.join(twice)}.")
    with changing(team.tournament_id) as change:
        if not Team.objects.filter(pk=team.pk, roster_revision=seen).update(
            roster_revision=seen + 1,
            spare_bases=F("spare_bases") if spare_bases is None else spare_bases,
            equipment=equipment or F("equipment"),
        ):
            raise Problem("Someone else saved this roster since you read it, so yours was not saved.")
        _record_weights(team, players, source, actor)
        team.players.all().delete()
        for player in players:
            player.pk, player.team = None, team
        Player.objects.bulk_create(players)
        change.note(actor, f"Saved the roster of {team}: {len(players)} players.")
        line.move_up(team.tournament_id)


def weights_that_stand(team: Team, against: Weighing.Source) -> dict[str, Decimal]:
    """By number. Only the scale changes the scale's weight, and a sheet changes only a sheet's."""
    latest = {weighing.number: weighing for weighing in team.weighings.order_by("pk")}
    return {number: last.weight for number, last in latest.items() if last.source in STANDS_OVER[against]}


def weigh(
    *, team: Team, number: str, weight: Decimal, seen: str | None = None, actor: Actor = COMMAND
) -> None:
    """The latest weight stands, and the earlier ones are kept. The same one again is no new weighing.

    `seen` is the weight that the official was shown, which may be empty.
    """
    with changing(team.tournament_id):
        if seen is not None:
            _check_not_weighed_since(team, number, weight, seen)
        _, new = team.players.update_or_create(number=number, defaults={"weight": weight})
        last = team.weighings.filter(number=number).order_by("pk").last()
        if new:
            check_size(team.players.count())
        elif last and (last.weight, last.source) == (weight, Weighing.Source.SCALE):
            return
        Weighing.objects.create(
            team=team, number=number, weight=weight, source=Weighing.Source.SCALE, by=actor.user
        )
        Team.objects.filter(pk=team.pk).update(roster_revision=F("roster_revision") + 1)
        line.move_up(team.tournament_id)


def _check_not_weighed_since(team: Team, number: str, weight: Decimal, seen: str) -> None:
    stands = team.players.filter(number=number).values_list("weight", flat=True).first()
    if stands and stands != weight and grams(stands) != seen and number not in declared_in(team):
        raise WeighedSince(
            f"#{number} was weighed at {grams(stands)} g since you opened this page, and that stands."
            f" To replace it, type {grams(weight)} again."
        )


def check_equipment(
    *, team: Team, spare_bases: int, equipment: str, seen: str, actor: Actor = COMMAND
) -> None:
    """`seen` is the team's `last_check`, as the official was shown it."""
    with changing(team.tournament_id) as change:
        team.refresh_from_db()
        if (team.spare_bases, team.equipment) == (spare_bases, equipment):
            return
        if seen != team.last_check:
            raise Problem(
                f"Someone else has saved a check meanwhile: {team.equipment}, with {team.spare_bases} spare"
                " bases. Yours was not saved. Save it again to replace theirs."
            )
        Team.objects.filter(pk=team.pk).update(
            spare_bases=spare_bases, equipment=equipment, roster_revision=F("roster_revision") + 1
        )
        change.note(actor, f"Equipment check of {team}: {equipment}, with {spare_bases} spare bases.")
        line.move_up(team.tournament_id)


def override_eligibility(*, team: Team, reason: str, seen: int | None = None, actor: Actor) -> None:
    """`seen` is the revision of the roster whose faults the official was shown."""
    with changing(team.tournament_id) as change:
        team.refresh_from_db()
        if seen not in (None, team.roster_revision):
            raise Problem(
                f"The roster or weigh-in of {team} has changed since you looked, so nothing was overridden."
                " Look at its faults again."
            )
        agreed = matches_of(team).filter(status__in=OPEN).exclude(weight_limit=None)
        limit = min([team.tournament.weight_limit, *(match.limit for match in agreed)])
        faults = faults_of(team, list(team.players.all()), limit, declared_in(team))
        Team.objects.filter(pk=team.pk).update(
            overridden_faults=[fault._asdict() for fault in faults],
            override_reason=reason,
            overridden_by=actor.user,
        )
        although = "; ".join(fault.said(limit) for fault in faults)
        change.note(actor, f"Let {team} play although {although}. Reason: {reason}")
        line.move_up(team.tournament_id)


def withdraw_override(*, team: Team, actor: Actor = COMMAND) -> None:
    with changing(team.tournament_id) as change:
        Team.objects.filter(pk=team.pk).update(overridden_faults=[], override_reason="", overridden_by=None)
        change.note(actor, f"Withdrew the override of {team}.")


def _record_weights(team: Team, players: Sequence[Player], source: Weighing.Source, actor: Actor) -> None:
    """Each player takes the weight that stands, if there is one, and any other that is new is a weighing."""
    fixed, known = weights_that_stand(team, source), dict(team.players.values_list("number", "weight"))
    weighings = []
    for player in players:
        if weight := fixed.get(player.number):
            if player.weight not in (None, weight):
                raise Problem(
                    f"Nothing was saved: {player} weighed {grams(weight)} g at the scale,"
                    " and only a new weighing there can change that."
                )
            player.weight = weight
        elif player.weight and player.weight != known.get(player.number):
            weighings.append(
                Weighing(team=team, number=player.number, weight=player.weight, source=source, by=actor.user)
            )
    Weighing.objects.bulk_create(weighings)


def check_size(players: int) -> None:
    if players > MOST_ROSTER_ROWS:
        raise Problem(f"A roster holds at most {MOST_ROSTER_ROWS} players.")
