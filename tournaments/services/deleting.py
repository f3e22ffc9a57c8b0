"""Deleting a tournament that was made by mistake."""

from typing import NamedTuple

from django.db.models import QuerySet

from tournaments import changes
from tournaments.actor import Actor
from tournaments.errors import Problem
from tournaments.models import BEGUN, Coach, Note, Sanction, Team, Tournament, name_key
from tournaments.selectors import fixtures


class Losses(NamedTuple):
    """What goes with a tournament."""

    teams: int
    games: int
    played: int  # of those games, with a result or a log
    coaches: list[str]  # who have no other entry
    series: list[str]  # of which it is a leg

    def __str__(self) -> str:
        counts = f"teams: {self.teams}; games: {self.games}; games with a score: {self.played}"
        return "; ".join([counts, *(f"a leg of {name}" for name in self.series)])


def losses(tournament: Tournament) -> Losses:
    games = fixtures.listed(tournament)
    coaches = _coaches_only_in(tournament).order_by("key", "pk").values_list("name", flat=True)
    legs = tournament.legs.filter(accepted=True).order_by("series__name")
    return Losses(
        teams=tournament.teams.count(),
        games=games.count(),
        played=games.filter(BEGUN).count(),
        coaches=list(coaches),
        series=list(legs.values_list("series__name", flat=True)),
    )


def delete_tournament(*, tournament: Tournament, name: str, seen: int | None = None, actor: Actor) -> None:
    """`name` must be its own, against a slip. `seen` is its revision when the losses were shown."""
    with changes.changing(tournament.pk, everything=False) as change:
        tournament = Tournament.objects.get(pk=tournament.pk)
        lost = losses(tournament)
        if name_key(name) != name_key(tournament.name):
            raise Problem(
                f"To delete it, give its name: {tournament}. This would go with it ({lost}).", "name"
            )
        if seen not in (None, change.revision - 1):
            raise Problem("Something in it has changed since you looked, so it was not deleted. Look again.")
        change.topics.update((changes.whole(tournament.pk), changes.SITE))
        Note.objects.create(
            by=actor.user, text=f"Deleted the tournament {tournament}, at /t/{tournament.slug}/ ({lost})."
        )
        # Locked, so that another tournament cannot enter one of them meanwhile.
        coaches = list(_coaches_only_in(tournament).select_for_update().values_list("pk", flat=True))
        tournament.delete()
        Coach.objects.filter(pk__in=coaches).exclude(pk__in=_with_an_entry(Team.objects.all())).delete()


def _coaches_only_in(tournament: Tournament) -> QuerySet[Coach]:
    """One who has ever been sanctioned stays, since the sanction is the association's."""
    here = Coach.objects.filter(pk__in=_with_an_entry(tournament.teams.all()))
    elsewhere = _with_an_entry(Team.objects.exclude(tournament=tournament))
    return here.exclude(pk__in=elsewhere).exclude(pk__in=Sanction.objects.values("coach"))


def _with_an_entry(teams: QuerySet[Team]) -> QuerySet[Team, int]:
    return teams.exclude(coach=None).values_list("coach", flat=True)
